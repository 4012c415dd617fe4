"""The players, and how they compare on one code, one Daily Number or the puzzle book."""

import sqlite3
from datetime import date
from typing import NamedTuple

from guessgame.model.entry import name_key
from guessgame.model.round import Result
from guessgame.store.kinds import KNOWN, OFFERS_RANKING
from guessgame.store.rankings import first_of_each
from guessgame.store.records import HINT, checked_day, checked_moment
from guessgame.store.rounds import GIVEN_UP_UNFINISHED
from guessgame.store.rows import checked_name, is_code, is_skill
from guessgame.store.tries import PuzzleId, Tries, of_book
from guessgame.store.trouble import damaged_unless

Contest = str | date  # A code, or the day of a Daily Number.
_RESULTS = {result.value: result for result in Result}


class Standing(NamedTuple):
    """A player's first try. It is read without a replay, so that a thousand cost little."""

    uid: str
    player: str
    result: Result
    attempts: int
    hints: int
    skill: float | None
    millis: int


class Solver(NamedTuple):
    player: str
    tries: dict[PuzzleId, Tries]

    @property
    def solved(self) -> int:
        return sum(tries.solved for tries in self.tries.values())


def known_players(connection: sqlite3.Connection) -> list[str]:
    return [checked_name(name) for _, name in first_of_each(connection, "who", ", player", "1")]


def spelling(connection: sqlite3.Connection, name: str) -> str | None:
    """How the player whom a name means is known, if at all."""
    query = "SELECT player FROM rounds WHERE who = ? ORDER BY begun, uid LIMIT 1"
    row = connection.execute(query, (name_key(name),)).fetchone()
    return checked_name(row[0]) if row else None


def codes(connection: sqlite3.Connection) -> dict[str, date]:
    """Each with the day on which it was last played, the latest first."""
    query = (
        f"SELECT code, started_at, max(begun) FROM rounds WHERE code IS NOT NULL AND {KNOWN} GROUP BY code"
    )
    rows = connection.execute(f"{query} ORDER BY max(begun) DESC, code")
    found = {code: checked_moment(str(started_at)).date() for code, started_at, _begun in rows}
    damaged_unless(all(map(is_code, found)))
    return found


def days(connection: sqlite3.Connection) -> list[date]:
    query = f"SELECT DISTINCT day FROM rounds WHERE day IS NOT NULL AND {OFFERS_RANKING} ORDER BY day DESC"
    return [checked_day(day) for (day,) in connection.execute(query)]


def standings(connection: sqlite3.Connection, contest: Contest) -> list[Standing]:
    """Every first try: wins first, and then by skill."""
    column = "code" if isinstance(contest, str) else "day"
    query = f"""SELECT uid, player, CASE WHEN {GIVEN_UP_UNFINISHED} THEN 'abandoned' ELSE result END,
        moves, skill, millis FROM rounds WHERE {column} = ? AND NOT practice AND {OFFERS_RANKING}
        ORDER BY who, begun, uid"""
    found = []
    for uid, player, result, moves, skill, millis in connection.execute(query, (str(contest),)):
        damaged_unless(result in _RESULTS and type(moves) is type(uid) is str and type(millis) is int)
        damaged_unless(skill is None or is_skill(skill))
        hints = moves.count(HINT)
        found.append(
            Standing(
                uid, checked_name(player), _RESULTS[result], len(moves.split()) - hints, hints, skill, millis
            )
        )
    return sorted(
        found, key=lambda row: (row.result is not Result.WON, -(row.skill or 0), row.attempts, row.millis)
    )


def solvers(connection: sqlite3.Connection) -> list[Solver]:
    """Every player, those who have solved most first."""
    book = of_book(connection)
    players = first_of_each(connection, "who", ", player", "1")
    found = [Solver(checked_name(name), book.get(who, {})) for who, name in players]
    return sorted(found, key=lambda solver: -solver.solved)
