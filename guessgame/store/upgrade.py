"""Filling in what formats 1 to 4 did not store, as their releases worked it out, for score files and exports.

A round's own keys tell its format, since a damaged file may have lost the header that does.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import combinations_with_replacement, islice
from pathlib import Path

from guessgame.model.entry import name_key, parse_stored_name
from guessgame.model.hints import HINTS_PER_ROUND
from guessgame.model.levels import DAILY_NUMBER
from guessgame.model.refusal import InputError
from guessgame.model.stable_hash import stable_hash
from guessgame.store import files, players, rounds, schema
from guessgame.store.players import PICTURES, Player, is_text
from guessgame.store.records import HINT, MICROSECONDS, Entry, from_entry
from guessgame.store.schema import Connection, Row
from guessgame.store.settings import Settings, Values
from guessgame.store.trouble import DamagedError

# Each format added columns at the end.
_ADDED_COLUMNS = (
    """id uid player level low high chances lies secret lie_turn code day moves millis result started_at
    ruleset attempts hints skill""",
    "who begun",
    "practice passed_over played ended_on",
    "tries slips place",
)
OLDER_TABLE = (
    f"CREATE TABLE rounds (id INTEGER PRIMARY KEY, {', '.join(' '.join(_ADDED_COLUMNS).split()[1:])})"
)
# What settings.json held for the players: each one's in format 3, and before that the last one's alone.
_PLAYERS_SETTINGS = ("players", "level", "puzzle", "number_line", "stopwatch", "custom")
_MADE_UP_UID = "v1-"  # Format 1's export had no uids, so its rounds get made-up ones that begin with this.
_MOST_PLACINGS = 300  # Of three hints among twelve guesses.
# Before format 3, practice and passed_over went by the order of play: by row in format 1, by time in 2.
_ORDER = "(coalesce({0}.recency, {0}.start_micros), {0}.uid)"
_OWN = """SELECT 1 FROM rounds AS other
    WHERE other.player_uid = rounds.player_uid AND other.ruleset = rounds.ruleset"""
_SET_PRACTICE_AND_PASSED_OVER = f"""UPDATE rounds SET
    practice = CASE WHEN code IS NOT NULL OR level = '{DAILY_NUMBER}' THEN EXISTS (
        {_OWN} AND other.code IS rounds.code AND other.day IS rounds.day
        AND {_ORDER.format("other")} < {_ORDER.format("rounds")}) ELSE 0 END,
    passed_over = CASE WHEN result = 'unfinished' THEN EXISTS (
        {_OWN} AND {_ORDER.format("other")} > {_ORDER.format("rounds")}) ELSE 0 END
    WHERE uid = ?"""
# Format 3 knew a day's key from anyone's tries, and so starred that day for a solve by its key.
_SET_DAY_OF_SOLVES = f"""UPDATE rounds
    SET day = (SELECT max(day) FROM rounds AS other WHERE other.ruleset = rounds.ruleset)
    WHERE is_puzzle AND result = 'won' AND NOT EXISTS ({_OWN} AND other.day IS NOT NULL)"""


def is_older_format(db: Connection) -> bool:
    """Whether it is a score file whose header and columns agree on a format before the newest."""
    found = schema.format_of(db)
    columns = [row["name"] for row in db.rows("PRAGMA table_info(rounds)")]
    return (
        schema.is_ours(db)
        and 0 < found < schema.FORMAT
        and columns == " ".join(_ADDED_COLUMNS[:found]).split()
    )


def unfinished_rescue_file(read_table: Callable[[str], list[Row]], path: Path) -> Path | None:
    """The damaged file, if any, whose rounds format 2 or 3 was still carrying over into this one."""
    names = (row.get("kept_as") for row in read_table("rescue"))
    paths = (
        path.with_name(Path(str(name)).name) for name in names if is_text(name) and str(name).isprintable()
    )
    return next((kept for kept in paths if kept.is_file()), None)


def unify_made_up_uids(db: Connection, other: Connection) -> None:
    """Where both databases hold one round, in one of them under a made-up uid, give the other ours."""
    made = f"SELECT * FROM rounds WHERE uid GLOB '{_MADE_UP_UID}*'"
    same = """SELECT uid FROM rounds WHERE start_micros BETWEEN ? AND ?
        AND (started_at, level, secret, millis) = (?, ?, ?, ?)"""
    for source, counterpart in ((other, db), (db, other)):
        for row in source.rows(made):
            whole_second = row["start_micros"] - row["start_micros"] % MICROSECONDS
            facts = (row[column] for column in ("started_at", "level", "secret", "millis"))
            if twin := counterpart.value(same, whole_second, whole_second + MICROSECONDS, *facts):
                ours, theirs = (twin, row["uid"]) if source is other else (row["uid"], twin)
                other.execute("UPDATE OR IGNORE rounds SET uid = ? WHERE uid = ?", (ours, theirs))


def player_row(row: Row) -> Row:
    """A player's row in the newest format. In format 4, a list was kept only while it was followed."""
    has_list = len(str(row.get("task")).split()) > 1
    return {"follows_task": has_list} | row


def drop_settings_of_players(settings: Settings) -> None:
    """Remove from the settings what the score file now holds. The old settings are kept as a copy."""
    outdated = (*_PLAYERS_SETTINGS, "hand_in_folder", "tasks")
    if not settings.values.keys().isdisjoint(outdated):
        with suppress(OSError):
            files.keep_copy(settings.path, "before-upgrade")
            settings.forget(*outdated)


class Upgrader:
    """Brings the rows of one file up to date while they are loaded into a database.

    What has the newest format passes unchanged.
    """

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._uids: dict[str, str] = {}
        self._uids_without_practice: list[tuple[str]] = []
        self._is_before_4 = False

    def round_row(self, row: Row) -> Row:
        """A row of the rounds, in the newest format's columns."""
        if "player_uid" in row:
            return row
        self._is_before_4 |= not row.get("place")
        if row.get("practice") is None:
            self._uids_without_practice.append((row["uid"],))
            recency = row.get("begun") or row["id"]
        else:
            recency = row["played"] or None  # It is 0 for a round that a Clear of format 2 left behind.
        # Format 1 kept whole seconds, and within one second the order of its rows.
        known = {
            "start_micros": row.get("begun") or row["id"],
            "recency": None if row["level"] == DAILY_NUMBER else recency,
        }
        return {"practice": 0, "passed_over": 0} | row | known | self._owner_column(row)

    def export_entry(self, entry: Entry, serial: int) -> Entry:
        """An export's round, under the newest format's keys."""
        if "player_uid" in entry:
            return entry
        self._is_before_4 |= "tries" not in entry
        if "uid" not in entry:
            uid = f"{_MADE_UP_UID}{stable_hash(json.dumps(entry, sort_keys=True)) % 2**64:016x}"
            entry = _with_moves(entry | {"uid": uid, "microsecond": serial} | self._owner_column(entry))
        if entry.get("practice") is None and is_text(entry["uid"]):
            self._uids_without_practice.append((entry["uid"],))
        return entry | self._owner_column(entry)

    def side_row(self, row: Row) -> Row:
        """A row of notes, tasks or clocks in the newest format. Only format 4's notes differ.

        There a cross had no position, so it gets the one at which the player will find it.
        """
        if "player_uid" in row:
            return row
        query = """SELECT moves FROM rounds WHERE player_uid = ? AND ruleset = ?
            AND result = 'unfinished' AND NOT passed_over ORDER BY recency DESC"""
        moves = self._db.value(query, row.get("player"), row.get("puzzle")) or ""
        with suppress(ValueError, TypeError):
            brackets, crossed = json.loads(row.get("notes") or "")
            row = row | {
                "notes": json.dumps([brackets, [[*map(int, moves.split()), tile] for tile in crossed]])
            }
        return {"player_uid": row.get("player")} | row

    def finish(self, read_table: Callable[[str], list[Row]], settings: Values) -> None:
        """Work out what needs all the rounds, and take over the players' choices from older settings."""
        db = self._db
        db.executemany(_SET_PRACTICE_AND_PASSED_OVER, self._uids_without_practice)
        for clearing in read_table("clearings") if self._uids_without_practice else ():
            # Format 2's Clear left unfinished rounds behind, and they were never to count again.
            db.execute(
                """UPDATE rounds SET passed_over = 0, recency = NULL
                WHERE result = 'unfinished' AND start_micros <= ?""",
                (clearing.get("passed_over_through"),),
            )
        if self._is_before_4:
            db.execute(_SET_DAY_OF_SOLVES)
        if not read_table("players"):
            self._add_choices(settings)
        db.execute("UPDATE players SET custom = ? WHERE custom = ''", (_custom_in(settings),))
        if is_text(folder := settings.get("hand_in_folder")) and is_text(last := settings.get("player")):
            db.update("players", str(last), {"hand_in_folder": folder})
        for uid in self._uids.values():
            self._put_in_play(uid)

    def _owner_column(self, entry: Entry) -> Row:
        """The player_uid for an older round, which named its player. A new name becomes a new player."""
        name = players.checked_name(entry.get("player")) if is_text(entry.get("player")) else ""
        if name not in self._uids and name:
            self._uids[name] = self._player_called(name).uid
        return {"player_uid": self._uids.get(name, "nobody")}

    def _player_called(self, name: str) -> Player:
        """Find or add a player. A new one gets the picture that older releases showed for that name."""
        picture = PICTURES[sum(map(ord, name_key(name))) % len(PICTURES)]
        return players.called(self._db, name) or players.add(
            self._db, Player(players.new_uid(), name, picture)
        )

    def _add_choices(self, settings: Values) -> None:
        """Store each player's level, place and picture, which the settings held before format 4."""
        for name, own in _players_in(settings).items():
            choices = {key: own[key] for key in ("level", "place", "puzzle") if is_text(own.get(key))}
            picture = {"picture": own["picture"]} if own.get("picture") in PICTURES else {}
            with suppress(InputError):
                uid = self._player_called(parse_stored_name(name)).uid
                self._db.update("players", uid, choices | picture | {"custom": _custom_in(own)})
        for column, key in (("square", "number_line"), ("stopwatch", "stopwatch")):
            if settings.get(key) is False:
                self._db.execute(f"UPDATE players SET {column} = 0")

    def _put_in_play(self, uid: str) -> None:
        """Set a player's level or code to that of their open round, which older releases went on with."""
        clauses = "WHERE player_uid = ? AND NOT is_puzzle AND recency IS NOT NULL ORDER BY recency DESC"
        if (last := rounds.select_one(self._db, clauses, uid)) and last.is_under_way:
            self._db.update(
                "players", uid, {"code": last.code} if last.code else players.level_columns(last.level)
            )


def _with_moves(entry: Entry) -> Entry:
    """Add the moves to an entry of format 1, which only counted its hints.

    The hints are put where they give the skill that the entry states.
    """
    guesses, hints = entry.get("guesses"), entry.get("hints")
    if not (isinstance(guesses, list) and type(hints) is int and 0 <= hints <= HINTS_PER_ROUND):
        return entry
    playable = []
    for indices in islice(combinations_with_replacement(range(len(guesses), 0, -1), hints), _MOST_PLACINGS):
        moves = [*guesses]
        for index in indices:
            moves.insert(index, HINT)
        with suppress(DamagedError):
            skill = from_entry(entry | {"moves": moves}).skill
            if skill is None or round(skill, 1) == entry.get("skill"):
                return entry | {"moves": moves}
            playable.append(moves)
    return entry | {"moves": playable[0] if playable else guesses}


def _custom_in(values: Values) -> str:
    """The custom level in older settings, as the players' column holds it."""
    numbers = values.get("custom")
    return " ".join(str(each) for each in numbers if type(each) is int) if isinstance(numbers, list) else ""


def _players_in(settings: Values) -> dict[str, Values]:
    """Each player's own settings, by their name. Before format 3, there was one player's alone."""
    if isinstance(each_own := settings.get("players"), dict):
        return {name: own for name, own in each_own.items() if isinstance(own, dict)}
    if settings.keys().isdisjoint(_PLAYERS_SETTINGS):
        return {}
    name = settings.get("name")
    return {name if isinstance(name, str) and name else players.account_name(): settings}
