"""The players. A player is an identity, the uid, and a name is only a label."""

import getpass
import os
import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, count
from typing import NamedTuple

from guessgame.model.entry import MAX_NAME, dictionary_key, name_key, parse_name, parse_stored_name
from guessgame.model.levels import CUSTOM, LEVELS, Level, Rules, custom_level
from guessgame.model.refusal import InputError
from guessgame.store import options
from guessgame.store.schema import Connection, Row
from guessgame.store.settings import Settings
from guessgame.store.trouble import DamagedError, damaged_unless

PICTURES = (
    *("cat", "flower", "fish", "rocket", "rabbit", "sun"),
    *("tree", "heart", "bear", "boat", "moon", "butterfly"),
)
# The uid of the placeholder player that a new folder begins with. They get a lasting uid at their first
# move, so that a folder which is copied to many computers does not make one player of many people.
STAND_IN = "stand-in"
UID = re.compile(r"[0-9A-Za-z][-\w]{0,63}", re.ASCII)
SERIAL = re.compile(r" \((\d+)\)$")  # The ending that tells "Sam (2)" from "Sam".
LOST_NAME = "Player"  # A rescue gives it to a player whose rounds can be read, and whose row cannot.
_PICTURES_COMPARED = 100
_LONGEST_MILLIS = 10**12  # Thirty years.
# The tables of what a player has, beside their rounds, with their columns. Their rows are not worth a rescue.
SIDE_TABLES = {
    "notes": ("puzzle", "notes"),
    "tasks": ("items", "given_at", "handed_in_at"),
    "clocks": ("puzzle", "millis"),
}
OWNED = ("rounds", *SIDE_TABLES)


class Player(NamedTuple):
    """A row of the players' table. Each field has its column's name."""

    uid: str
    name: str
    picture: str = ""
    level: str = "easy"
    custom: str = ""  # Their last custom level: low, high and chances.
    code: str = ""  # The one that was in Play, if any.
    place: str = ""
    puzzle: str = ""  # The key or the day of the one that was on show, if any.
    another: str = ""  # The key of the puzzle that Another dealt last.
    task: str = ""  # Their latest list, and any lone item since, as store/tasks.py writes them.
    follows_task: bool = False  # The game is leading them through that list.
    hand_in_folder: str = ""
    child: bool = False  # They cannot read yet.
    square: bool = True  # The tiles are shown.
    stopwatch: bool = True

    def level_called(self, key: str) -> Level | None:
        """The level of Play that has that key. For "custom" it is the player's own last, if they have one."""
        if key != CUSTOM:
            return LEVELS.get(key)
        with suppress(ValueError):
            low, high, chances = map(int, self.custom.split())
            return custom_level(Rules(low, high, chances))
        return None

    @property
    def extra_key(self) -> str:
        """The key of the extra puzzle that was dealt last. Its column is named after the button, Another."""
        return self.another


def level_columns(level: Level) -> Row:
    """The columns to store for a player who has chosen that level."""
    if level.key != CUSTOM:
        return {"level": level.key}
    rules = level.rules
    return {"level": CUSTOM, "custom": f"{rules.low} {rules.high} {rules.chances}"}


def new_uid() -> str:
    return os.urandom(8).hex()


def account_name() -> str:
    try:
        return parse_name(getpass.getuser())
    except (InputError, OSError, KeyError, ImportError):
        return "Player"


def rarest_picture(taken: Iterable[str]) -> str:
    times_taken = Counter(taken)
    return min(PICTURES, key=lambda picture: times_taken[picture])


def everyone(db: Connection) -> list[Player]:
    found = map(from_row, db.rows("SELECT * FROM players"))
    return sorted(found, key=lambda player: dictionary_key(player.name))


def get(db: Connection, uid: str) -> Player | None:
    return _where(db, "uid", uid)


def called(db: Connection, name: str) -> Player | None:
    """The player who has that name, in any letter case."""
    return _where(db, "name_key", name_key(name))


def last_active_non_child(db: Connection) -> Player | None:
    """Of the players who can read, whoever began the latest round, or else the first by name.

    A child is never picked, since whoever is at the computer would be left without menus.
    """
    latest = """SELECT player_uid FROM rounds INDEXED BY in_order
        WHERE player_uid IN (SELECT uid FROM players WHERE NOT child) ORDER BY start_micros DESC LIMIT 1"""
    readers = (player for player in everyone(db) if not player.child)
    return get(db, db.value(latest)) or next(readers, None)


def last(db: Connection, settings: Settings) -> Player | None:
    """Whoever played last on this computer, or else the last active player who is no child."""
    if player := get(db, settings[options.PLAYER]):
        return player
    name = settings[options.NAME]
    if name and (player := called(db, name)):
        return player
    return last_active_non_child(db)


def numbered(name: str, serial: int) -> str:
    """A name such as "Sam (2)", made from "Sam" or "Sam (3)". A long one is cut to leave room."""
    ending = f" ({serial})"
    stem = SERIAL.sub("", name)
    return stem[: MAX_NAME - len(ending)].rstrip() + ending


def free_name(db: Connection, name: str) -> str:
    """The name itself, or else one such as "Sam (2)"."""
    names = chain([name], (numbered(name, serial) for serial in count(2)))
    query = "SELECT 1 FROM players WHERE name_key = ?"
    return next(each for each in names if not db.value(query, name_key(each)))


def add(db: Connection, player: Player) -> Player:
    """Store a new player under a free name. Without a picture they get one that the fewest have."""
    added = player._replace(name=free_name(db, player.name), picture=player.picture or _rarest_picture_in(db))
    damaged_unless(db.insert("players", added._asdict() | {"name_key": name_key(added.name)}))
    return added


def _rarest_picture_in(db: Connection) -> str:
    """The picture that the fewest have. Only the newest players count, so that a large import is quick."""
    newest = db.execute("SELECT picture FROM players ORDER BY rowid DESC LIMIT ?", (_PICTURES_COMPARED,))
    return rarest_picture(picture for (picture,) in newest)


def rename(db: Connection, uid: str, name: str) -> None:
    if (other := called(db, name)) and other.uid != uid:
        raise InputError("{other} is already a player.", other=other.name)
    db.update("players", uid, {"name": name, "name_key": name_key(name)})


def remove(db: Connection, uid: str) -> None:
    """Delete a player, with all that is theirs."""
    db.execute("DELETE FROM players WHERE uid = ?", (uid,))


def merge(db: Connection, player: Player, into: Player) -> Player:
    """Move a player's rows to another, who is returned.

    Where both have notes or a task alike, that other's stay.
    """
    into = ensure_lasting_uid(db, into)
    for table in OWNED:
        db.execute(
            f"UPDATE OR IGNORE {table} SET player_uid = ? WHERE player_uid = ?", (into.uid, player.uid)
        )
    if not into.task:
        db.update("players", into.uid, {"task": player.task, "follows_task": player.follows_task})
    remove(db, player.uid)
    return into


def count_rounds(db: Connection, uid: str) -> int:
    return int(db.value("SELECT count(*) FROM rounds WHERE player_uid = ?", uid))


def stand_in(db: Connection) -> Player:
    """Add the placeholder player, under the account's name."""
    return add(db, Player(STAND_IN, account_name()))


def ensure_lasting_uid(db: Connection, player: Player) -> Player:
    """Return the player. If they are the stand-in, first store a uid of their own for them."""
    if player.uid == STAND_IN:
        player = player._replace(uid=new_uid())
        db.update("players", STAND_IN, {"uid": player.uid})
    return player


def owns_anything(db: Connection, player: Player) -> bool:
    """Whether the player has a round, notes or a task. Time spent looking at a puzzle does not count."""
    tables = {*OWNED} - {"clocks"}
    return any(db.value(f"SELECT 1 FROM {table} WHERE player_uid = ?", player.uid) for table in tables)


def from_row(row: Row) -> Player:
    """Check a row and make a player of it. Fields that it lacks have their defaults. Raises DamagedError."""
    given = {field: row[field] for field in Player._fields if field in row}
    switches: Row = {
        field: bool(given.pop(field))
        for field in ("follows_task", "child", "square", "stopwatch")
        if field in given
    }
    damaged_unless({"uid", "name"} <= given.keys() and all(map(is_text, given.values())))
    player = Player(**given | switches)
    damaged_unless(UID.fullmatch(player.uid) and player.picture in (*PICTURES, ""))
    return player._replace(name=checked_name(player.name))


def checked_name(name: object) -> str:
    try:
        return parse_stored_name(name if isinstance(name, str) else "")
    except InputError as error:
        raise DamagedError("an impossible name") from error


def is_text(value: object) -> bool:
    """Whether a value is text that is not garbled. Bad bytes in a file are read as surrogates."""
    return isinstance(value, str) and not re.search("[\ud800-\udfff]", value)


def is_millis(millis: object) -> bool:
    return type(millis) is int and 0 <= millis < _LONGEST_MILLIS


def is_sound_side_row(row: Row) -> bool:
    return all(is_millis(value) if column == "millis" else is_text(value) for column, value in row.items())


def _where(db: Connection, column: str, value: str) -> Player | None:
    found = db.rows(f"SELECT * FROM players WHERE {column} = ?", value) if is_text(value) else []
    return from_row(found[0]) if found else None
