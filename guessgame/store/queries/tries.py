"""What a player's tries at one puzzle add up to. The star is written once, on the try that solves it."""

import sqlite3
from collections.abc import Iterable, Sequence
from datetime import date
from enum import Enum, auto
from operator import itemgetter
from typing import NamedTuple

from guessgame.model.entry import name_key
from guessgame.model.levels import Place
from guessgame.model.position import Position
from guessgame.store.queries.kinds import played_in
from guessgame.store.records import Record, is_star
from guessgame.store.rows import Row, from_row, is_skill, is_text
from guessgame.store.trouble import damaged_unless

PuzzleId = str | date  # A key, or the day whose puzzle it is.

IS_PUZZLE = played_in(Place.PUZZLES)


class Mark(Enum):
    """How far a player has come with a puzzle, from the best down."""

    GOLD = auto()
    SOLVED = auto()
    BEGUN = auto()
    FAILED = auto()

    @staticmethod
    def of_solve(slips: object) -> "Mark":
        return Mark.SOLVED if slips else Mark.GOLD


class Tries(NamedTuple):
    """Up to the solve. Playing a solved puzzle again changes nothing."""

    mark: Mark
    number: int
    slips: int
    uid: str  # Of the try that solved it, or else of the latest.

    @property
    def solved(self) -> bool:
        return self.mark in (Mark.GOLD, Mark.SOLVED)


def tally(rows: Sequence[Row]) -> Tries:
    """For one player's rows at one puzzle, in any order. Of two solves, the better stands."""
    damaged_unless(all(type(row["uid"]) is str and type(row["begun"]) is int for row in rows))
    if solves := [row for row in rows if row["tries"] is not None]:
        damaged_unless(all(is_star(row["tries"], row["slips"]) for row in solves))
        slips, number, uid = min(map(itemgetter("slips", "tries", "uid"), solves))
        return Tries(Mark.of_solve(slips), number, slips, uid)
    slips = sum(map(has_slip, rows))
    waits = any(row["result"] == "unfinished" and not row["passed_over"] for row in rows)
    latest = max(rows, key=itemgetter("begun", "uid"))
    return Tries(Mark.FAILED if slips and not waits else Mark.BEGUN, len(rows), slips, str(latest["uid"]))


def with_star(connection: sqlite3.Connection, record: Record) -> Record:
    """If it is the try that solves a puzzle."""
    if not (record.level.is_puzzle and record.round.position.found):
        return record
    others = [row for row in _rows(connection, record.player, record.level.key) if row["uid"] != record.uid]
    if any(row["tries"] is not None for row in others):
        return record
    return record._replace(tries=len(others) + 1, slips=sum(map(has_slip, others)))


def add_missing_star(rows: Sequence[Row]) -> Row | None:
    """For one player's rows at one puzzle. If none has a star, the first win gets one, and is returned.

    It counts in the order of play, as format 3 did: repeats come last, and before them what was imported.
    """
    if any(row["tries"] is not None for row in rows):
        return None
    damaged_unless(all(type(row["begun"]) is type(row["played"] or 0) is int for row in rows))
    in_order = sorted(
        rows, key=lambda row: (bool(row["practice"]), row["played"] is None, row["played"], row["begun"])
    )
    for number, row in enumerate(in_order, 1):
        if row["result"] == "won":
            row.update(tries=number, slips=sum(map(has_slip, in_order[:number])))
            return row
    return None


def store_missing_stars(connection: sqlite3.Connection) -> None:
    """For an older file, and wherever a repeat has been parted from the solve that went before it."""
    query = f"""SELECT who, ruleset FROM rounds WHERE result = 'won' AND {IS_PUZZLE}
        GROUP BY who, ruleset HAVING count(tries) = 0"""
    for who, key in connection.execute(query).fetchall():
        damaged_unless(is_text(who) and is_text(key))
        if solve := add_missing_star(_rows(connection, who, key)):
            connection.execute("UPDATE rounds SET tries = :tries, slips = :slips WHERE id = :id", solve)


def has_slip(row: Row) -> bool:
    if row["result"] == "unfinished":
        played = from_row(row).round
        return played.level.slip_in(played.position) is not None
    damaged_unless(is_skill(row["skill"]))
    return row["skill"] != 100


def of_player(
    connection: sqlite3.Connection, player: str, puzzles: Iterable[PuzzleId]
) -> dict[PuzzleId, Tries]:
    """Without the puzzles that were never tried."""
    found = {puzzle: _rows(connection, player, puzzle) for puzzle in puzzles}
    return {puzzle: tally(rows) for puzzle, rows in found.items() if rows}


def after_slips(connection: sqlite3.Connection, player: str, key: str) -> list[Position]:
    """For each try with a slip, the position just after it."""
    rounds = (from_row(row).round for row in _rows(connection, player, key))
    slips = ((played.position, played.level.slip_in(played.position)) for played in rounds)
    return [position.before(slip + 1) for position, slip in slips if slip is not None]


def any_solved(connection: sqlite3.Connection, player: str, family: str) -> bool:
    query = """SELECT 1 FROM rounds INDEXED BY wins
        WHERE who = ? AND ruleset > ? || '-' AND ruleset < ? || '.' AND result = 'won' AND place != 'play'"""
    return connection.execute(query, (name_key(player), family, family)).fetchone() is not None


def count_solved(connection: sqlite3.Connection, player: str) -> int:
    query = "SELECT count(DISTINCT ruleset) FROM rounds WHERE who = ? AND tries IS NOT NULL"
    return int(connection.execute(query, (name_key(player),)).fetchone()[0])


def _rows(connection: sqlite3.Connection, player: str, puzzle: PuzzleId) -> list[Row]:
    """Dealing a day's puzzle is slow, so its key is taken from the player's own tries."""
    own = f"who = :who AND {IS_PUZZLE}"
    of_day = f"(SELECT ruleset FROM rounds INDEXED BY daily_tries WHERE day = :puzzle AND {own})"
    key = ":puzzle" if isinstance(puzzle, str) else of_day
    query = f"SELECT * FROM rounds WHERE ruleset = {key} AND {own} ORDER BY begun, uid"
    return [*map(dict, connection.execute(query, {"puzzle": str(puzzle), "who": name_key(player)}))]


def any_undated(connection: sqlite3.Connection, player: str, key: str) -> bool:
    return any(row["day"] is None for row in _rows(connection, player, key))


def give_day(connection: sqlite3.Connection, player: str, key: str, day: date) -> None:
    statement = "UPDATE rounds SET day = ? WHERE ruleset = ? AND who = ? AND day IS NULL"
    connection.execute(statement, (str(day), key, name_key(player)))
