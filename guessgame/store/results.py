"""The players, and how they compare on one code, one daily puzzle or the puzzle book."""

import sqlite3
from collections import defaultdict
from datetime import date
from typing import NamedTuple

from guessgame.model.entry import name_key
from guessgame.model.puzzles import PUZZLES
from guessgame.model.round import Result
from guessgame.store.kinds import KNOWN
from guessgame.store.rankings import RANKED, first_of_each
from guessgame.store.records import HINT, checked_day
from guessgame.store.rounds import GIVEN_UP_UNFINISHED
from guessgame.store.rows import checked_name, is_code, is_skill
from guessgame.store.trouble import require

Contest = str | date  # A code, or the day of a daily puzzle.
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
    solved: frozenset[str]


def known_players(connection: sqlite3.Connection) -> list[str]:
    return [checked_name(name) for _, name in first_of_each(connection, "who", ", player", "1")]


def spelling(connection: sqlite3.Connection, name: str) -> str | None:
    """How the player whom a name means is known, if at all."""
    query = "SELECT player FROM rounds WHERE who = ? ORDER BY begun, uid LIMIT 1"
    row = connection.execute(query, (name_key(name),)).fetchone()
    return checked_name(row[0]) if row else None


def codes(connection: sqlite3.Connection) -> list[str]:
    """The latest played first."""
    query = f"SELECT code FROM rounds WHERE code IS NOT NULL AND {KNOWN} GROUP BY code"
    found = [code for (code,) in connection.execute(f"{query} ORDER BY max(begun) DESC, code")]
    require(all(map(is_code, found)))
    return found


def days(connection: sqlite3.Connection) -> list[date]:
    query = f"SELECT DISTINCT day FROM rounds WHERE day IS NOT NULL AND {KNOWN} ORDER BY day DESC"
    return [checked_day(day) for (day,) in connection.execute(query)]


def standings(connection: sqlite3.Connection, contest: Contest) -> list[Standing]:
    """Every first try: wins first, and then by skill."""
    column = "code" if isinstance(contest, str) else "day"
    query = f"""SELECT uid, player, CASE WHEN {GIVEN_UP_UNFINISHED} THEN 'abandoned' ELSE result END,
        moves, skill, millis FROM rounds WHERE {column} = ? AND NOT practice AND {KNOWN}
        ORDER BY who, begun, uid"""
    found = []
    for uid, player, result, moves, skill, millis in connection.execute(query, (str(contest),)):
        require(result in _RESULTS and type(moves) is type(uid) is str and type(millis) is int)
        require(skill is None or is_skill(skill))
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
    # A name holds no line break, and one long text is read much faster than many rows.
    query = f"SELECT group_concat(who, char(10)) FROM rounds WHERE {RANKED}"
    solved = defaultdict[str, list[str]](list)
    for key in PUZZLES:
        for who in set((connection.execute(query, (key,)).fetchone()[0] or "").split("\n")):
            solved[who].append(key)
    found = [
        Solver(checked_name(name), frozenset(solved[who]))
        for who, name in first_of_each(connection, "who", ", player", "1")
    ]
    return sorted(found, key=lambda solver: -len(solver.solved))
