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
# The uid of whoever is there only because somebody has to be. They get their own before they play,
# so that a folder which is copied to many computers does not make one player of many.
STAND_IN = "stand-in"
UID = re.compile(r"[0-9A-Za-z][-\w]{0,63}", re.ASCII)
SERIAL = re.compile(r" \((\d+)\)$")  # The ending that tells "Sam (2)" from "Sam".
LOST_NAME = "Player"  # A rescue gives it to a player whose rounds can be read, and whose row cannot.
_PICTURES_COMPARED = 100
_LONGEST_MILLIS = 10**12  # Thirty years.
# The tables of what a player has, beside their rounds, with their columns. Their rows are not worth a rescue.
EXTRAS = {
    "notes": ("puzzle", "notes"),
    "tasks": ("items", "given_at", "handed_in_at"),
    "clocks": ("puzzle", "millis"),
}
OWNED = ("rounds", *EXTRAS)


class Player(NamedTuple):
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
    child: bool = False
    square: bool = True
    stopwatch: bool = True

    def level_called(self, key: str) -> Level | None:
        """The custom one is their own last."""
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


def choice_of(level: Level) -> Row:
    """The fields of a player who has chosen that level."""
    custom = {"custom": " ".join(map(str, level.rules[:3]))} if level.key == CUSTOM else {}
    return {"level": level.key, **custom}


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
    return _where(db, "name_key", name_key(name))


def last_active_reader(db: Connection) -> Player | None:
    """Of the players who can read, whoever began the latest round, or else the first by name.

    A child is never picked, since whoever is at the computer would be left without menus.
    """
    latest = """SELECT player_uid FROM rounds INDEXED BY in_order
        WHERE player_uid IN (SELECT uid FROM players WHERE NOT child) ORDER BY start_micros DESC LIMIT 1"""
    readers = (player for player in everyone(db) if not player.child)
    return get(db, db.value(latest)) or next(readers, None)


def last(db: Connection, settings: Settings) -> Player | None:
    """Whoever played last on this computer, or else the last active reader."""
    name = settings[options.NAME]
    return get(db, settings[options.PLAYER]) or (called(db, name) if name else None) or last_active_reader(db)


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
    """Only the newest players count, or adding many would take time that grows with their square."""
    newest = db.execute("SELECT picture FROM players ORDER BY rowid DESC LIMIT ?", (_PICTURES_COMPARED,))
    return rarest_picture(picture for (picture,) in newest)


def rename(db: Connection, uid: str, name: str) -> None:
    if (other := called(db, name)) and other.uid != uid:
        raise InputError("{other} is already a player.", other=other.name)
    db.update("players", uid, {"name": name, "name_key": name_key(name)})


def remove(db: Connection, uid: str) -> None:
    """With all that is theirs."""
    db.execute("DELETE FROM players WHERE uid = ?", (uid,))


def merge(db: Connection, player: Player, into: Player) -> Player:
    """Move a player's rows to another, who is returned. Of two rows with one key, that other's stays."""
    into = with_own_uid(db, into)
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
    return add(db, Player(STAND_IN, account_name()))


def with_own_uid(db: Connection, player: Player) -> Player:
    if player.uid == STAND_IN:
        player = player._replace(uid=new_uid())
        db.update("players", STAND_IN, {"uid": player.uid})
    return player


def owns_anything(db: Connection, player: Player) -> bool:
    """To have looked at a puzzle is not enough."""
    tables = {*OWNED} - {"clocks"}
    return any(db.value(f"SELECT 1 FROM {table} WHERE player_uid = ?", player.uid) for table in tables)


def from_row(row: Row) -> Player:
    """Fields that the row lacks have their defaults."""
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
    """Garbled text is read with its bad bytes as surrogates."""
    return isinstance(value, str) and not re.search("[\ud800-\udfff]", value)


def is_time(millis: object) -> bool:
    return type(millis) is int and 0 <= millis < _LONGEST_MILLIS


def is_sound_extra(row: Row) -> bool:
    return all(is_time(value) if column == "millis" else is_text(value) for column, value in row.items())


def _where(db: Connection, column: str, value: str) -> Player | None:
    found = db.rows(f"SELECT * FROM players WHERE {column} = ?", value) if is_text(value) else []
    return from_row(found[0]) if found else None
