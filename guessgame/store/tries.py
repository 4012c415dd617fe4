"""What a player's tries at one puzzle add up to, and the daily streak."""

import sqlite3
from collections.abc import Iterable
from datetime import date
from enum import Enum, auto
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from guessgame.model.entry import name_key
from guessgame.model.levels import DAILY_NUMBER, Place
from guessgame.model.puzzles import PUZZLES
from guessgame.store.kinds import played_in
from guessgame.store.records import checked_day
from guessgame.store.rows import Row, checked_name, from_row, is_skill
from guessgame.store.trouble import damaged_unless

PuzzleId = str | date  # A key, or the day whose puzzle it is.

_IS_PUZZLE = played_in(Place.PUZZLES)
# Repeats of a solved puzzle come last, and then what was imported: neither takes a gold star away.
_IN_ORDER_OF_PLAY = "practice, played IS NULL, played, begun, uid"


class Mark(Enum):
    """How far a player has come with a puzzle, from the best down."""

    GOLD = auto()
    SOLVED = auto()
    BEGUN = auto()
    FAILED = auto()


class Tries(NamedTuple):
    """Up to the first solve. Playing a solved puzzle again changes nothing."""

    player: str
    mark: Mark
    number: int
    slips: int
    # Of the try that solved it, or else of the latest.
    uid: str
    millis: int

    @property
    def solved(self) -> bool:
        return self.mark in (Mark.GOLD, Mark.SOLVED)


class Streak(NamedTuple):
    """The latest run of days, and whether today can still add to it."""

    days: int = 0
    alive: bool = False


def tally(in_order_of_play: Iterable[sqlite3.Row | Row]) -> Tries:
    """For one player's rows at one puzzle, of which there is at least one."""
    number = slips = 0
    for row in in_order_of_play:
        number += 1
        slips += _has_slip(row)
        if row["result"] == "won":
            break
    if row["result"] == "won":
        mark = Mark.SOLVED if slips else Mark.GOLD
    else:
        mark = Mark.BEGUN if row["result"] == "unfinished" or not slips else Mark.FAILED
    uid, millis = row["uid"], row["millis"]
    damaged_unless(isinstance(uid, str) and isinstance(millis, int))
    return Tries(checked_name(row["player"]), mark, number, slips, str(uid), int(str(millis)))


def _has_slip(row: sqlite3.Row | Row) -> bool:
    if row["result"] == "unfinished":
        played = from_row(row).round
        return played.level.slip_in(played.position) is not None
    damaged_unless(is_skill(row["skill"]))
    return bool(row["skill"] != 100)


def of_player(
    connection: sqlite3.Connection, player: str, puzzles: Iterable[PuzzleId]
) -> dict[PuzzleId, Tries]:
    """Without the puzzles that were never tried."""
    found = {puzzle: _rows(connection, puzzle, "AND who = ?", name_key(player)) for puzzle in puzzles}
    return {puzzle: tally(rows) for puzzle, rows in found.items() if rows}


def of_everyone(connection: sqlite3.Connection, puzzle: PuzzleId) -> list[Tries]:
    """The best first."""
    found = [tally(rows) for _who, rows in groupby(_rows(connection, puzzle, ""), itemgetter("who"))]
    return sorted(found, key=lambda tries: (not tries.solved, tries.slips, tries.millis))


def of_book(connection: sqlite3.Connection) -> dict[str, dict[PuzzleId, Tries]]:
    """By the key of the player's name."""
    found: dict[str, dict[PuzzleId, Tries]] = {}
    for key in PUZZLES:
        for who, rows in groupby(_rows(connection, key, ""), itemgetter("who")):
            found.setdefault(who, {})[key] = tally(rows)
    return found


def _rows(connection: sqlite3.Connection, puzzle: PuzzleId, more: str, *values: object) -> list[sqlite3.Row]:
    """A day's puzzle is the same one when it is played by its key."""
    key = "?" if isinstance(puzzle, str) else f"(SELECT ruleset FROM rounds WHERE day = ? AND {_IS_PUZZLE})"
    condition = f"ruleset = {key} AND {_IS_PUZZLE} {more}"
    query = f"SELECT * FROM rounds WHERE {condition} ORDER BY who, {_IN_ORDER_OF_PLAY}"
    return connection.execute(query, (str(puzzle), *values)).fetchall()


def days(connection: sqlite3.Connection) -> list[date]:
    """Those whose puzzle anyone has tried, the latest first."""
    query = f"SELECT DISTINCT day FROM rounds WHERE day IS NOT NULL AND {_IS_PUZZLE} ORDER BY day DESC"
    return [checked_day(day) for (day,) in connection.execute(query)]


def streak(connection: sqlite3.Connection, player: str, today: date) -> Streak:
    """A day counts if its puzzle was solved on the day, or its Daily Number won at the first try."""
    query = """SELECT DISTINCT day FROM rounds INDEXED BY daily_tries
        WHERE day IS NOT NULL AND day <= ? AND who = ? AND result = 'won'
        AND CASE ruleset WHEN ? THEN NOT practice ELSE ended_on = day END ORDER BY day DESC"""
    won = (
        checked_day(day) for (day,) in connection.execute(query, (str(today), name_key(player), DAILY_NUMBER))
    )
    latest = next(won, None)
    if latest is None:
        return Streak()
    length = 1
    for day in won:
        if (latest - day).days != length:
            break
        length += 1
    return Streak(length, alive=(today - latest).days <= 1)
