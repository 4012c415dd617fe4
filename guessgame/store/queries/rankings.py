"""High scores, the skill board, statistics and history: all queries, none stored."""

import sqlite3
from collections import Counter
from collections.abc import Iterator
from datetime import date
from itertools import groupby
from typing import NamedTuple

from guessgame.model.entry import name_key
from guessgame.model.levels import DAILY_NUMBER, LEVELS
from guessgame.store.queries.dailies import runs_of
from guessgame.store.queries.kinds import KNOWN, OFFERS_RANKING
from guessgame.store.queries.rounds import GIVEN_UP_UNFINISHED, NEWEST_FIRST, OLDEST_FIRST, select, select_one
from guessgame.store.records import Record, checked_day
from guessgame.store.rows import checked_name, is_skill, is_text, rules_of
from guessgame.store.trouble import damaged_unless

TOP = 10
SKILL_ROUNDS = 20
SKILL_MINIMUM = 5
TREND_POINTS = 50
HISTORY_PAGE = 100

_ENDED = f"(result != 'unfinished' OR {GIVEN_UP_UNFINISHED}) AND {KNOWN}"
_COUNTS = f"NOT practice AND {KNOWN}"
# This repeats the condition of the partial indexes, which SQLite uses only on an exact match.
RANKED = f"ruleset = ? AND result = 'won' AND code IS NULL AND day IS NULL AND {KNOWN}"
_BEST_FIRST = "ORDER BY hints > 0, attempts, hints, millis"


class SkillRank(NamedTuple):
    player: str
    skill: float
    rounds: int


class Statistics(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    wins_by_attempts: tuple[tuple[int, int], ...] = ()
    skill_trend: tuple[float, ...] = ()
    rounds_per_point: int = 1
    skill: float | None = None


def high_scores(connection: sqlite3.Connection, ruleset: str) -> list[Record]:
    return select(connection, f"WHERE {RANKED} {_BEST_FIRST}, begun, uid LIMIT {TOP}", ruleset)


def rank(connection: sqlite3.Connection, record: Record) -> int | None:
    query = f"SELECT uid FROM rounds WHERE {RANKED} {_BEST_FIRST}, begun, uid LIMIT {TOP}"
    top = [uid for (uid,) in connection.execute(query, (record.level.ruleset,))]
    return top.index(record.uid) + 1 if record.uid in top else None


def personal_best(connection: sqlite3.Connection, ruleset: str, player: str) -> Record | None:
    return select_one(connection, f"WHERE {RANKED} AND who = ? {_BEST_FIRST}", ruleset, name_key(player))


def history(connection: sqlite3.Connection, ruleset: str, skip: int) -> list[Record]:
    """One page of the rounds that have ended or been passed over, newest first."""
    clauses = f"WHERE ruleset = ? AND {_ENDED} {NEWEST_FIRST} LIMIT {HISTORY_PAGE} OFFSET ?"
    return select(connection, clauses, ruleset, skip)


def played_rulesets(connection: sqlite3.Connection) -> list[str]:
    """The rule sets that have an ended round: built-in levels first, in their own order."""
    ended = f"{_ENDED} AND {OFFERS_RANKING}"
    # Those of Play are written in numbers. Asking for no others spares a walk through every puzzle's key.
    played = [
        ruleset
        for (ruleset,) in first_of_each(connection, "ruleset", "", f"ruleset < 'a' AND {ended}", order="")
    ]
    if connection.execute(f"SELECT 1 FROM rounds WHERE ruleset = ? AND {ended}", (DAILY_NUMBER,)).fetchone():
        played.append(DAILY_NUMBER)
    leading = [*(level.ruleset for level in LEVELS.values()), DAILY_NUMBER]
    customs = [ruleset for ruleset in played if ruleset not in leading and rules_of(ruleset)]
    return [ruleset for ruleset in leading if ruleset in played] + customs


def players(connection: sqlite3.Connection, ruleset: str) -> list[str]:
    """Those who have an ended round on it, each spelt as in the first."""
    firsts = first_of_each(connection, "who", ", player", f"ruleset = ? AND {_ENDED}", ruleset)
    return sorted(checked_name(name) for _, name in firsts)


def skill_board(connection: sqlite3.Connection, ruleset: str) -> list[SkillRank]:
    query = f"""SELECT skill FROM rounds WHERE ruleset = ? AND who = ? AND result IN ('won', 'lost')
        AND {_COUNTS} {NEWEST_FIRST} LIMIT {SKILL_ROUNDS}"""
    ranks = []
    for player in players(connection, ruleset):
        skills = [skill for (skill,) in connection.execute(query, (ruleset, name_key(player)))]
        damaged_unless(all(map(is_skill, skills)))
        if len(skills) >= SKILL_MINIMUM:
            ranks.append(SkillRank(player, sum(skills) / len(skills), len(skills)))
    return sorted(ranks, key=lambda rank: (-rank.skill, -rank.rounds, rank.player))


def statistics(connection: sqlite3.Connection, ruleset: str, player: str, today: date) -> Statistics:
    query = f"""SELECT result, attempts, skill, chances FROM rounds
        WHERE ruleset = ? AND who = ? AND {_ENDED} AND NOT practice {OLDEST_FIRST}"""
    wins: Counter[int] = Counter()
    outcomes = []
    skills = []
    for result, attempts, skill, chances in connection.execute(query, (ruleset, name_key(player))):
        outcomes.append(result == "won")
        if result not in ("abandoned", "unfinished"):
            damaged_unless(result in ("won", "lost") and is_skill(skill))
            damaged_unless(type(attempts) is type(chances) is int and 0 < attempts <= chances)
            skills.append(skill)
        if result == "won":
            wins[attempts] += 1
    streaks = (
        _daily_number_runs(connection, player, today)
        if ruleset == DAILY_NUMBER
        else [sum(run) for _, run in groupby(outcomes)] or [0]
    )
    stride = max(1, -(-len(skills) // TREND_POINTS))
    batches = (skills[start : start + stride] for start in range(0, len(skills), stride))
    trend = tuple(sum(batch) / len(batch) for batch in batches)
    histogram = tuple(sorted(wins.items()))
    return Statistics(
        len(outcomes),
        wins.total(),
        streaks[-1],
        max(streaks),
        histogram,
        trend,
        stride,
        sum(skills) / len(skills) if skills else None,
    )


def _daily_number_runs(connection: sqlite3.Connection, player: str, today: date) -> list[int]:
    """The lengths of the runs of calendar days won at the first try. The last is the one alive, or 0."""
    query = f"SELECT day, result FROM rounds WHERE ruleset = ? AND who = ? AND {_COUNTS}"
    tries = [
        (checked_day(day), result)
        for day, result in connection.execute(query, (DAILY_NUMBER, name_key(player)))
    ]
    runs = runs_of({day for day, result in tries if result == "won"})
    undecided = all(result == "unfinished" for day, result in tries if day == today)
    return [*runs.values(), runs.get(today.toordinal() - undecided, 0)]


def first_of_each(
    connection: sqlite3.Connection,
    column: str,
    more_columns: str,
    condition: str,
    *values: object,
    order: str = ", begun, uid",
) -> Iterator[sqlite3.Row]:
    """The earliest round for each value of a column. It hops along an index, where GROUP BY reads all."""
    query = f"""SELECT {column}{more_columns} FROM rounds WHERE {condition} AND {column} > ?
        ORDER BY {column}{order} LIMIT 1"""
    last = ""
    while row := connection.execute(query, (*values, last)).fetchone():
        damaged_unless(is_text(row[0]) and row[0] > last)
        last = row[0]
        yield row
