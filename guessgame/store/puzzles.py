"""What a player's tries at puzzles add up to: stars, days and the streak. And their notes and clocks.

The star is written once, on the try that solves the puzzle.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from operator import itemgetter
from typing import NamedTuple

from guessgame.model.levels import DAILY_NUMBER, Level, family_of
from guessgame.model.notes import Notes
from guessgame.model.position import Position
from guessgame.store import rounds
from guessgame.store.players import Player, is_sound_extra, is_time
from guessgame.store.records import Record, checked_day, is_star
from guessgame.store.schema import Connection, Row
from guessgame.store.trouble import DamagedError, damaged_unless

PuzzleId = str | date  # A key, or the day whose puzzle it is.

GRACE = timedelta(days=1)  # How long after its day a puzzle still counts for the streak.
DAYS_TO_A_PAGE = 100

_SOLVES = "INDEXED BY solves WHERE player_uid = :player AND result = 'won' AND is_puzzle"
_SOLVE = f"SELECT 1 FROM rounds AS solve {_SOLVES} AND ruleset = win.ruleset"
_OWN_TRIES = "FROM rounds WHERE ruleset = win.ruleset AND player_uid = :player"
_IN_TIME = f"""EXISTS ({_SOLVE} AND (NOT practice OR slips IS NOT NULL)
    AND ended_on <= date(win.day, '+{GRACE.days} day'))"""
# Lists of days: solved, with gold, and in time. A solve by its key has the day of the player's other tries.
_DAYS = f"""SELECT group_concat(day),
        group_concat(CASE WHEN EXISTS ({_SOLVE} AND slips = 0) THEN day END),
        group_concat(CASE WHEN {_IN_TIME} THEN day END)
    FROM (
        SELECT ruleset, coalesce(day, (SELECT max(day) {_OWN_TRIES})) AS day FROM rounds AS win {_SOLVES}
    ) AS win"""
_DAILY_NUMBERS = (
    "SELECT day FROM rounds WHERE ruleset = ? AND player_uid = ? AND result = 'won' AND NOT practice"
)


class Mark(Enum):
    """How far a player has come with a puzzle, from the best down."""

    GOLD = auto()
    SOLVED = auto()
    BEGUN = auto()
    FAILED = auto()


class Tries(NamedTuple):
    """Up to the solve. Playing a solved puzzle again changes nothing."""

    mark: Mark
    number: int
    slips: int
    uid: str  # Of the try that solved it, or else of the latest.

    @property
    def solved(self) -> bool:
        return self.mark in (Mark.GOLD, Mark.SOLVED)


class Streak(NamedTuple):
    """The latest run of days, and whether a day that is still open can add to it."""

    days: int = 0
    alive: bool = False


class OwnDay(NamedTuple):
    """How a player did at one day's puzzle."""

    day: date
    tries: Tries
    millis: int  # Up to the solve, if there is one.
    is_late: bool


class Dailies(NamedTuple):
    solved: Collection[date] = ()
    gold: Collection[date] = ()
    counted: Collection[date] = ()
    streak: Streak = Streak()
    longest_streak: int = 0


def tries_at(db: Connection, player_uid: str, puzzles: Iterable[PuzzleId]) -> dict[PuzzleId, Tries]:
    """Without the puzzles that were never tried."""
    found = {puzzle: _rows(db, player_uid, puzzle) for puzzle in puzzles}
    return {puzzle: tally(db, rows) for puzzle, rows in found.items() if rows}


def tries_like(db: Connection, record: Record) -> Tries | None:
    """That player's tries at the same puzzle."""
    key = record.level.key
    return tries_at(db, record.player_uid, [key]).get(key) if record.level.is_puzzle else None


def tally(db: Connection, rows: Sequence[Row]) -> Tries:
    """For one player's rows at one puzzle, oldest first. Of two solves, the better stands."""
    damaged_unless(all(type(row["uid"]) is str for row in rows))
    if solves := [row for row in rows if row["tries"] is not None]:
        damaged_unless(all(is_star(row["tries"], row["slips"]) for row in solves))
        slips, number, uid = min(map(itemgetter("slips", "tries", "uid"), solves))
        return Tries(Mark.SOLVED if slips else Mark.GOLD, number, slips, uid)
    slips = sum(has_slip(db, row) for row in rows)
    waits = any(row["result"] == "unfinished" and not row["passed_over"] for row in rows)
    return Tries(Mark.FAILED if slips and not waits else Mark.BEGUN, len(rows), slips, rows[-1]["uid"])


def has_slip(db: Connection, row: Row) -> bool:
    row = rounds.with_true_figures(db, row)
    if row["result"] == "unfinished":
        played = rounds.from_row(db, row).round
        return played.level.slip_in(played.position) is not None
    return bool(row["skill"] != 100)


def with_star(db: Connection, record: Record) -> Record:
    """If it is the try that solves a puzzle."""
    if not (record.level.is_puzzle and record.round.position.found):
        return record
    others = [row for row in _rows(db, record.player_uid, record.level.key) if row["uid"] != record.uid]
    if any(row["tries"] is not None for row in others):
        return record
    return record._replace(tries=len(others) + 1, slips=sum(has_slip(db, row) for row in others))


def add_missing_stars(db: Connection) -> None:
    """Where a player has solved a puzzle and has no star, as when a repeat has been parted from its solve.

    Tries count in the order of play: repeats come last, and before them what came from an export.
    """
    query = """SELECT player_uid, ruleset FROM rounds WHERE result = 'won' AND is_puzzle
        GROUP BY player_uid, ruleset HAVING count(tries) = 0"""
    for player_uid, key in db.execute(query).fetchall():
        rows = _rows(db, player_uid, key, "practice, recency IS NULL, recency, start_micros, uid")
        number = [row["result"] for row in rows].index("won") + 1
        slips = sum(has_slip(db, row) for row in rows[:number])
        db.update("rounds", rows[number - 1]["uid"], {"tries": number, "slips": slips})


def after_slips(db: Connection, like: Record) -> tuple[Position, ...]:
    """For each of the player's tries at that puzzle that has a slip, the position just after it."""
    tried = (rounds.from_row(db, row).round for row in _rows(db, like.player_uid, like.level.key))
    slips = ((played.position, played.level.slip_in(played.position)) for played in tried)
    return tuple(position.before(slip + 1) for position, slip in slips if slip is not None)


def any_solved(db: Connection, player_uid: str, family: str) -> bool:
    query = f"SELECT 1 FROM rounds {_SOLVES} AND ruleset > :family || '-' AND ruleset < :family || '.'"
    return db.execute(query, {"player": player_uid, "family": family}).fetchone() is not None


def count_solved(db: Connection, player_uid: str) -> int:
    query = f"SELECT count(DISTINCT ruleset) FROM rounds {_SOLVES}"
    return int(db.execute(query, {"player": player_uid}).fetchone()[0])


def give_day(db: Connection, like: Record) -> None:
    """Tries that were made by its key turn out to have been at that day's puzzle."""
    statement = "UPDATE rounds SET day = ? WHERE ruleset = ? AND player_uid = ? AND day IS NULL"
    db.execute(statement, (str(like.day), like.level.key, like.player_uid))


def dailies(db: Connection, player_uid: str, today: date) -> Dailies:
    """The player's days and their streak.

    A day counts if its puzzle was solved by the end of the next day, or if its Daily Number was won at the
    first try.
    """
    solved, gold, counted = map(_days_in, db.execute(_DAYS, {"player": player_uid}).fetchone())
    counted.update(checked_day(day) for (day,) in db.execute(_DAILY_NUMBERS, (DAILY_NUMBER, player_uid)))
    runs = _runs(counted)
    tomorrow = today.toordinal() + 1  # Someone who has flown west may have solved its puzzle.
    latest = next((day for day in reversed(runs) if day <= tomorrow), 0)
    can_go_on = latest + 1 >= (today - GRACE).toordinal()  # The day after the run is still open.
    return Dailies(
        solved, gold, counted, Streak(runs.get(latest, 0), can_go_on), max(runs.values(), default=0)
    )


def own_days(db: Connection, player_uid: str, skip: int = 0) -> list[OwnDay]:
    """One page of the days whose puzzles the player has tried, the latest first."""
    query = f"""SELECT DISTINCT day FROM rounds INDEXED BY day_tries
        WHERE day IS NOT NULL AND player_uid = ? AND is_puzzle
        ORDER BY day DESC LIMIT {DAYS_TO_A_PAGE} OFFSET ?"""
    found = []
    for day in [checked_day(text) for (text,) in db.execute(query, (player_uid, skip))]:
        rows = _rows(db, player_uid, day)
        tries = tally(db, rows)
        last = next(row for row in rows if row["uid"] == tries.uid)
        damaged_unless(is_time(last["millis"]))
        was_late = tries.solved and not _counts(db, player_uid, last["ruleset"], day)
        found.append(OwnDay(day, tries, last["millis"], was_late))
    return found


def is_late(db: Connection, record: Record) -> bool:
    """Whether it solves a day's puzzle, and that day does not count."""
    if not (record.day and record.level.is_puzzle and record.round.position.found):
        return False
    return not _counts(db, record.player_uid, record.level.key, record.day)


def _counts(db: Connection, player_uid: str, key: str, day: date) -> bool:
    query = f"SELECT {_IN_TIME} FROM (SELECT :key AS ruleset, :day AS day) AS win"
    return bool(db.execute(query, {"key": key, "day": str(day), "player": player_uid}).fetchone()[0])


def notes_on(db: Connection, player_uid: str, level: Level) -> Notes:
    text = db.value("SELECT notes FROM notes WHERE player_uid = ? AND puzzle = ?", player_uid, level.key)
    return Notes.from_text(text or "", level.rules.numbers)


def save_notes(db: Connection, player_uid: str, level: Level, notes: Notes) -> None:
    db.execute("DELETE FROM notes WHERE player_uid = ? AND puzzle = ?", (player_uid, level.key))
    if text := notes.to_text():
        db.insert("notes", {"player_uid": player_uid, "puzzle": level.key, "notes": text})


def all_notes(db: Connection, player_uid: str) -> dict[Level, Notes]:
    """The player's notes, by their puzzle."""
    found = {}
    for (key,) in db.execute("SELECT puzzle FROM notes WHERE player_uid = ?", (player_uid,)).fetchall():
        family = family_of(str(key))
        if family and family.offers_prices:
            level = family.from_key(key)
            found[level] = notes_on(db, player_uid, level)
    return found


def share_noted_puzzle(db: Connection, player_uid: str, other_uid: str) -> bool:
    """Whether two players both have notes on some puzzle."""
    return not all_notes(db, player_uid).keys().isdisjoint(all_notes(db, other_uid))


def combine_notes(db: Connection, player_uid: str, into_uid: str) -> None:
    """Add one player's notes to another's, on each puzzle where both have some."""
    staying = all_notes(db, into_uid)
    for level, notes in all_notes(db, player_uid).items():
        if level in staying:
            save_notes(db, into_uid, level, staying[level].combined_with(notes))


def is_solved(db: Connection, player_uid: str, level: Level) -> bool:
    query = f"SELECT 1 FROM rounds {_SOLVES} AND ruleset = :key"
    return db.execute(query, {"player": player_uid, "key": level.key}).fetchone() is not None


def time_spent(db: Connection, player_uid: str, level: Level) -> int:
    """The milliseconds for which it has been on show, or 0 once it is solved."""
    return 0 if is_solved(db, player_uid, level) else _clock(db, player_uid, level.key)


def advance_clock(db: Connection, player_uid: str, key: str, millis: int) -> None:
    """A clock never goes back."""
    if millis > _clock(db, player_uid, key):
        db.execute("REPLACE INTO clocks VALUES (?, ?, ?)", (player_uid, key, millis))


def merge_clocks(db: Connection, other: Connection, owners: Mapping[str, Player]) -> None:
    """The owners say who the players of the other scores are here, by their uids there."""
    for row in other.rows("SELECT * FROM clocks"):
        if is_sound_extra(row) and (owner := owners.get(row["player_uid"])):
            advance_clock(db, owner.uid, row["puzzle"], row["millis"])


def _clock(db: Connection, player_uid: str, key: str) -> int:
    millis = db.value("SELECT millis FROM clocks WHERE player_uid = ? AND puzzle = ?", player_uid, key)
    return millis if is_time(millis) else 0


def _rows(db: Connection, player_uid: str, puzzle: PuzzleId, order: str = "start_micros, uid") -> list[Row]:
    """Dealing a day's puzzle is slow, so its key is taken from the player's own tries."""
    own = "player_uid = :player AND is_puzzle"
    of_day = f"(SELECT ruleset FROM rounds INDEXED BY day_tries WHERE day = :puzzle AND {own})"
    key = ":puzzle" if isinstance(puzzle, str) else of_day
    query = f"{rounds.SELECT} WHERE ruleset = {key} AND {own} ORDER BY {order}"
    return [*map(dict, db.execute(query, {"puzzle": str(puzzle), "player": player_uid}))]


def _runs(days: set[date]) -> dict[int, int]:
    """For each day's ordinal, in order, how many days in a row end with it."""
    runs: dict[int, int] = {}
    for ordinal in sorted(map(date.toordinal, days)):
        runs[ordinal] = runs.get(ordinal - 1, 0) + 1
    return runs


def _days_in(listed: str | None) -> set[date]:
    try:
        return set(map(date.fromisoformat, listed.split(",") if listed else ()))
    except ValueError as error:
        raise DamagedError("an impossible day") from error
