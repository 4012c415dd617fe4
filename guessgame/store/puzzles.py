"""What a player's tries at puzzles add up to: stars, days and the streak. And their notes and clocks.

The try that first solves a puzzle gets the "star": its columns tries and slips, which are null on all others.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, timedelta
from enum import Enum, auto
from operator import itemgetter
from typing import NamedTuple

from guessgame.model.levels import DAILY_NUMBER, Level, family_of
from guessgame.model.notes import Notes
from guessgame.model.position import Position
from guessgame.model.verdict import FULL_SKILL
from guessgame.store import rounds
from guessgame.store.players import Player, is_millis, is_sound_side_row
from guessgame.store.records import Record, are_solve_totals, checked_day
from guessgame.store.schema import Connection, Row
from guessgame.store.trouble import DamagedError, damaged_unless

PuzzleId = str | date  # A key, or the day whose puzzle it is.

GRACE = timedelta(days=1)  # How long after its day a puzzle still counts for the streak.
DAYS_TO_A_PAGE = 100

_WHERE_SOLVED = "INDEXED BY solves WHERE player_uid = :player AND result = 'won' AND is_puzzle"
# The next three are parts of a query in which "win" is a row with a puzzle's ruleset and its day.
_SELECT_SOLVE = f"SELECT 1 FROM rounds AS solve {_WHERE_SOLVED} AND ruleset = win.ruleset"
_FROM_OWN_TRIES = "FROM rounds WHERE ruleset = win.ruleset AND player_uid = :player"
# A repeat counts only if it has the star, as when it was imported without the first solve.
_WAS_SOLVED_IN_TIME = f"""EXISTS ({_SELECT_SOLVE} AND (NOT practice OR slips IS NOT NULL)
    AND ended_on <= date(win.day, '+{GRACE.days} day'))"""
# Three lists of days: solved, with gold, and in time. A solve with no day borrows that of the other tries.
_SELECT_SOLVED_DAYS = f"""SELECT group_concat(day),
        group_concat(CASE WHEN EXISTS ({_SELECT_SOLVE} AND slips = 0) THEN day END),
        group_concat(CASE WHEN {_WAS_SOLVED_IN_TIME} THEN day END)
    FROM (
        SELECT ruleset, coalesce(day, (SELECT max(day) {_FROM_OWN_TRIES})) AS day
        FROM rounds AS win {_WHERE_SOLVED}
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
    """The sum of a player's tries at one puzzle, up to its solve. Playing it again changes nothing."""

    mark: Mark
    how_many: int
    slips: int
    uid: str  # Of the try that solved it, or else of the latest.

    @property
    def solved(self) -> bool:
        return self.mark in (Mark.GOLD, Mark.SOLVED)


class Streak(NamedTuple):
    """The latest run of days, and whether a day that is still open can add to it."""

    days: int = 0
    alive: bool = False


class DayResult(NamedTuple):
    """How a player did at one day's puzzle."""

    day: date
    tries: Tries
    millis: int  # Up to the solve, if there is one.
    is_late: bool


class Dailies(NamedTuple):
    """The days whose puzzles a player has solved, with gold, and in time for the streak."""

    solved: Collection[date] = ()
    gold: Collection[date] = ()
    streak_days: Collection[date] = ()
    streak: Streak = Streak()
    longest_streak: int = 0


def tries_at(db: Connection, player_uid: str, puzzles: Iterable[PuzzleId]) -> dict[PuzzleId, Tries]:
    """How the player has done at each of those puzzles. Any that they have never tried is left out."""
    found = {puzzle: _rows_of_tries(db, player_uid, puzzle) for puzzle in puzzles}
    return {puzzle: tally(db, rows) for puzzle, rows in found.items() if rows}


def tries_at_puzzle_of(db: Connection, record: Record) -> Tries | None:
    """How a record's player has done at its puzzle. None if it is no puzzle, or is untried."""
    key = record.level.key
    return tries_at(db, record.player_uid, [key]).get(key) if record.level.is_puzzle else None


def tally(db: Connection, rows: Sequence[Row]) -> Tries:
    """Sum up one player's rows at one puzzle, which come oldest first. Of two solves, the better stands."""
    damaged_unless(all(type(row["uid"]) is str for row in rows))
    if solves := [row for row in rows if row["tries"] is not None]:
        damaged_unless(all(are_solve_totals(row["tries"], row["slips"]) for row in solves))
        best = min(solves, key=itemgetter("slips", "tries", "uid"))
        mark = Mark.SOLVED if best["slips"] else Mark.GOLD
        return Tries(mark, best["tries"], best["slips"], best["uid"])
    slips = sum(has_slip(db, row) for row in rows)
    has_open_try = any(row["result"] == "unfinished" and not row["passed_over"] for row in rows)
    mark = Mark.FAILED if slips and not has_open_try else Mark.BEGUN
    return Tries(mark, len(rows), slips, rows[-1]["uid"])


def has_slip(db: Connection, row: Row) -> bool:
    row = rounds.with_checked_derived_columns(db, row)
    if row["result"] == "unfinished":
        played = rounds.from_row(db, row).round
        return played.level.slip_in(played.position) is not None
    return bool(row["skill"] != FULL_SKILL)  # In a puzzle, only a slip costs skill.


def with_star(db: Connection, record: Record) -> Record:
    """The record with its totals of tries and slips, if it is the first try that solves its puzzle."""
    if not (record.level.is_puzzle and record.round.position.found):
        return record
    others = [
        row for row in _rows_of_tries(db, record.player_uid, record.level.key) if row["uid"] != record.uid
    ]
    if any(row["tries"] is not None for row in others):
        return record
    return record._replace(tries=len(others) + 1, slips=sum(has_slip(db, row) for row in others))


def add_missing_stars(db: Connection) -> None:
    """Give a star to each solved puzzle that has none, as when a repeat was imported without its solve.

    Tries count in the order of play: repeats come last, and before them what came from an export.
    """
    query = """SELECT player_uid, ruleset FROM rounds WHERE result = 'won' AND is_puzzle
        GROUP BY player_uid, ruleset HAVING count(tries) = 0"""
    for player_uid, key in db.execute(query).fetchall():
        rows = _rows_of_tries(db, player_uid, key, "practice, recency IS NULL, recency, start_micros, uid")
        number = [row["result"] for row in rows].index("won") + 1
        slips = sum(has_slip(db, row) for row in rows[:number])
        db.update("rounds", rows[number - 1]["uid"], {"tries": number, "slips": slips})


def after_slips(db: Connection, record: Record) -> tuple[Position, ...]:
    """For each of the player's tries at that puzzle that has a slip, the position just after it."""
    tried = (
        rounds.from_row(db, row).round for row in _rows_of_tries(db, record.player_uid, record.level.key)
    )
    slips = ((played.position, played.level.slip_in(played.position)) for played in tried)
    return tuple(position.before(slip + 1) for position, slip in slips if slip is not None)


def any_solved(db: Connection, player_uid: str, family: str) -> bool:
    # "." follows "-" in ASCII, so this finds the keys that begin with "family-", and can use the index.
    of_family = "ruleset > :family || '-' AND ruleset < :family || '.'"
    query = f"SELECT 1 FROM rounds {_WHERE_SOLVED} AND {of_family}"
    return db.execute(query, {"player": player_uid, "family": family}).fetchone() is not None


def count_solved(db: Connection, player_uid: str) -> int:
    query = f"SELECT count(DISTINCT ruleset) FROM rounds {_WHERE_SOLVED}"
    return int(db.execute(query, {"player": player_uid}).fetchone()[0])


def set_day_of_undated_tries(db: Connection, record: Record) -> None:
    """Give a record's day to the tries that its player made at that puzzle by its key."""
    statement = "UPDATE rounds SET day = ? WHERE ruleset = ? AND player_uid = ? AND day IS NULL"
    db.execute(statement, (str(record.day), record.level.key, record.player_uid))


def dailies(db: Connection, player_uid: str, today: date) -> Dailies:
    """The player's days and their streak.

    A day counts if its puzzle was solved by the end of the next day, or if its Daily Number was won at the
    first try.
    """
    listed_days = db.execute(_SELECT_SOLVED_DAYS, {"player": player_uid}).fetchone()
    solved, gold, streak_days = map(_days_in, listed_days)
    streak_days.update(checked_day(day) for (day,) in db.execute(_DAILY_NUMBERS, (DAILY_NUMBER, player_uid)))
    run_lengths = _run_lengths(streak_days)
    longest = max(run_lengths.values(), default=0)
    return Dailies(solved, gold, streak_days, _latest_streak(run_lengths, today), longest)


def _latest_streak(run_lengths: dict[int, int], today: date) -> Streak:
    tomorrow = today.toordinal() + 1  # Someone who has flown west may have solved its puzzle.
    last_day = next((day for day in reversed(run_lengths) if day <= tomorrow), 0)
    oldest_day_that_can_count = (today - GRACE).toordinal()
    return Streak(run_lengths.get(last_day, 0), alive=last_day + 1 >= oldest_day_that_can_count)


def own_days(db: Connection, player_uid: str, skip: int = 0) -> list[DayResult]:
    """One page of the days whose puzzles the player has tried, the latest first."""
    query = f"""SELECT DISTINCT day FROM rounds INDEXED BY day_tries
        WHERE day IS NOT NULL AND player_uid = ? AND is_puzzle
        ORDER BY day DESC LIMIT {DAYS_TO_A_PAGE} OFFSET ?"""
    found = []
    for day in [checked_day(text) for (text,) in db.execute(query, (player_uid, skip))]:
        rows = _rows_of_tries(db, player_uid, day)
        tries = tally(db, rows)
        last = next(row for row in rows if row["uid"] == tries.uid)
        damaged_unless(is_millis(last["millis"]))
        was_late = tries.solved and not _counts_for_streak(db, player_uid, last["ruleset"], day)
        found.append(DayResult(day, tries, last["millis"], was_late))
    return found


def is_late(db: Connection, record: Record) -> bool:
    """Whether a record solves a day's puzzle, and that day does not count for the streak."""
    if not (record.day and record.level.is_puzzle and record.round.position.found):
        return False
    return not _counts_for_streak(db, record.player_uid, record.level.key, record.day)


def _counts_for_streak(db: Connection, player_uid: str, key: str, day: date) -> bool:
    query = f"SELECT {_WAS_SOLVED_IN_TIME} FROM (SELECT :key AS ruleset, :day AS day) AS win"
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


def both_have_notes_on_a_puzzle(db: Connection, player_uid: str, other_uid: str) -> bool:
    """Whether two players both have notes on some puzzle."""
    return not all_notes(db, player_uid).keys().isdisjoint(all_notes(db, other_uid))


def combine_notes(db: Connection, player_uid: str, into_uid: str) -> None:
    """Add one player's notes to another's, on each puzzle where both have some."""
    staying = all_notes(db, into_uid)
    for level, notes in all_notes(db, player_uid).items():
        if level in staying:
            save_notes(db, into_uid, level, staying[level].combined_with(notes))


def is_solved(db: Connection, player_uid: str, level: Level) -> bool:
    query = f"SELECT 1 FROM rounds {_WHERE_SOLVED} AND ruleset = :key"
    return db.execute(query, {"player": player_uid, "key": level.key}).fetchone() is not None


def time_spent(db: Connection, player_uid: str, level: Level) -> int:
    """The milliseconds for which a puzzle has been on show, or 0 once it is solved."""
    return 0 if is_solved(db, player_uid, level) else _clock(db, player_uid, level.key)


def advance_clock(db: Connection, player_uid: str, key: str, millis: int) -> None:
    """Store the time spent on a puzzle, unless more is stored already."""
    if millis > _clock(db, player_uid, key):
        db.execute("REPLACE INTO clocks VALUES (?, ?, ?)", (player_uid, key, millis))


def merge_clocks(db: Connection, other: Connection, owners: Mapping[str, Player]) -> None:
    """Take over another file's times on puzzles. Owners gives the player here for each uid there."""
    for row in other.rows("SELECT * FROM clocks"):
        if is_sound_side_row(row) and (owner := owners.get(row["player_uid"])):
            advance_clock(db, owner.uid, row["puzzle"], row["millis"])


def _clock(db: Connection, player_uid: str, key: str) -> int:
    millis = db.value("SELECT millis FROM clocks WHERE player_uid = ? AND puzzle = ?", player_uid, key)
    return millis if is_millis(millis) else 0


def _rows_of_tries(
    db: Connection, player_uid: str, puzzle: PuzzleId, order: str = "start_micros, uid"
) -> list[Row]:
    """The player's rows at a puzzle. A day's key is taken from their own tries, since dealing is slow."""
    own = "player_uid = :player AND is_puzzle"
    of_day = f"(SELECT ruleset FROM rounds INDEXED BY day_tries WHERE day = :puzzle AND {own})"
    key = ":puzzle" if isinstance(puzzle, str) else of_day
    query = f"{rounds.SELECT} WHERE ruleset = {key} AND {own} ORDER BY {order}"
    return [*map(dict, db.execute(query, {"puzzle": str(puzzle), "player": player_uid}))]


def _run_lengths(days: set[date]) -> dict[int, int]:
    """For each day's ordinal, in order, how many days in a row end with it."""
    runs: dict[int, int] = {}
    for ordinal in sorted(map(date.toordinal, days)):
        runs[ordinal] = runs.get(ordinal - 1, 0) + 1
    return runs


def _days_in(listed: str | None) -> set[date]:
    """Read a list of days with commas between them."""
    try:
        return set(map(date.fromisoformat, listed.split(",") if listed else ()))
    except ValueError as error:
        raise DamagedError("an impossible day") from error
