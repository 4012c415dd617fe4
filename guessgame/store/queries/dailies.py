"""A player's days: whose puzzles they have solved, and which count for the streak."""

import sqlite3
from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from guessgame.model.entry import name_key
from guessgame.model.levels import DAILY_NUMBER
from guessgame.store.records import checked_day
from guessgame.store.trouble import DamagedError

_WINS = "who = :who AND result = 'won' AND place != 'play'"  # As the index has it.
_SOLVE = f"SELECT 1 FROM rounds AS solve INDEXED BY wins WHERE {_WINS} AND ruleset = win.ruleset"
_OWN_TRIES = "FROM rounds WHERE ruleset = win.ruleset AND who = :who"
# Lists of days: solved, with gold, and in time. A solve by its key has the day of the player's other tries.
_DAYS = f"""SELECT group_concat(day),
        group_concat(CASE WHEN EXISTS ({_SOLVE} AND slips = 0) THEN day END),
        group_concat(CASE WHEN EXISTS ({_SOLVE} AND (NOT practice OR slips IS NOT NULL) AND (
            ended_on <= win.day OR ended_on = date(win.day, '+1 day')
            AND EXISTS (SELECT 1 {_OWN_TRIES} AND substr(started_at, 1, 10) <= win.day)
        )) THEN day END)
    FROM (
        SELECT ruleset, coalesce(day, (SELECT max(day) {_OWN_TRIES})) AS day
        FROM rounds AS win INDEXED BY wins WHERE {_WINS} AND place = 'puzzles'
    ) AS win"""
_DAILY_NUMBERS = "SELECT day FROM rounds WHERE ruleset = ? AND who = ? AND result = 'won' AND NOT practice"


class Streak(NamedTuple):
    """The latest run of days, and whether today can still add to it."""

    days: int = 0
    alive: bool = False


class Dailies(NamedTuple):
    solved: Collection[date] = ()
    gold: Collection[date] = ()
    counted: Collection[date] = ()
    streak: Streak = Streak()
    longest_streak: int = 0


def of_player(connection: sqlite3.Connection, player: str, today: date) -> Dailies:
    """A day counts if its puzzle was solved by its end, or begun by then and solved on the next day.

    So does one whose Daily Number was won at the first try.
    """
    who = name_key(player)
    solved, gold, counted = map(_days_in, connection.execute(_DAYS, {"who": who}).fetchone())
    counted.update(checked_day(day) for (day,) in connection.execute(_DAILY_NUMBERS, (DAILY_NUMBER, who)))
    runs = runs_of(counted)
    # Someone who has flown west may have solved tomorrow's.
    latest = next((day for day in reversed(runs) if day <= today.toordinal() + 1), 0)
    streak = Streak(runs.get(latest, 0), alive=latest >= today.toordinal() - 1)
    return Dailies(solved, gold, counted, streak, max(runs.values(), default=0))


def _days_in(listed: str | None) -> set[date]:
    try:
        return set(map(date.fromisoformat, listed.split(",") if listed else ()))
    except ValueError as error:
        raise DamagedError("an impossible day") from error


def runs_of(days: Iterable[date]) -> dict[int, int]:
    """For each day's ordinal, how many days in a row end with it."""
    runs: dict[int, int] = {}
    for day in sorted(map(date.toordinal, days)):
        runs[day] = runs.get(day - 1, 0) + 1
    return runs
