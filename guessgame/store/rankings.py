"""High scores, the skill board, statistics and history: all queries, none stored."""

import sqlite3
from collections import Counter
from itertools import groupby
from typing import NamedTuple

from guessgame.model.entry import parse_name
from guessgame.model.levels import DAILY, LEVELS, InputError, custom_level
from guessgame.store.records import Record, is_skill, rules_of, ruleset_of
from guessgame.store.rounds import select, select_one
from guessgame.store.trouble import DamagedError

TOP = 10
SKILL_ROUNDS = 20
SKILL_MINIMUM = 5
TREND_POINTS = 50
HISTORY_PAGE = 100

# These repeat the conditions of the partial indexes, which SQLite uses only on an exact match.
_RANKED = "ruleset = ? AND result = 'won' AND code IS NULL AND day IS NULL"
_BEST_FIRST = "ORDER BY hints > 0, attempts, hints, millis, id"
_ENDED = "result != 'unfinished'"
_COUNTED = f"""{_ENDED} AND ruleset = ? AND player = ? AND (day IS NULL OR id = (
    SELECT min(id) FROM rounds AS tries WHERE tries.player = rounds.player AND tries.day = rounds.day))"""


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


def high_scores(connection: sqlite3.Connection, ruleset: str) -> list[Record]:
    return select(connection, f"WHERE {_RANKED} {_BEST_FIRST} LIMIT {TOP}", ruleset)


def place(connection: sqlite3.Connection, record: Record) -> int | None:
    query = f"SELECT uid FROM rounds WHERE {_RANKED} {_BEST_FIRST} LIMIT {TOP}"
    top = [uid for (uid,) in connection.execute(query, (ruleset_of(record.level),))]
    return top.index(record.uid) + 1 if record.uid in top else None


def personal_best(connection: sqlite3.Connection, ruleset: str, player: str) -> Record | None:
    return select_one(connection, f"WHERE {_RANKED} AND player = ? {_BEST_FIRST}", ruleset, player)


def history(connection: sqlite3.Connection, ruleset: str, skip: int) -> list[Record]:
    """One page of ended rounds, newest first."""
    page = f"ORDER BY id DESC LIMIT {HISTORY_PAGE} OFFSET ?"
    return select(connection, f"WHERE {_ENDED} AND ruleset = ? {page}", ruleset, skip)


def played_rulesets(connection: sqlite3.Connection) -> list[str]:
    """The rule sets that have an ended round: built-in levels first, in their own order."""
    played = _distinct(connection, "ruleset", _ENDED)
    leading = [*map(ruleset_of, LEVELS.values()), DAILY]
    customs = [ruleset_of(custom_level(rules_of(ruleset))) for ruleset in played if ruleset not in leading]
    return [ruleset for ruleset in leading if ruleset in played] + customs


def players(connection: sqlite3.Connection, ruleset: str) -> list[str]:
    names = _distinct(connection, "player", f"{_ENDED} AND ruleset = ?", ruleset)
    try:
        return [parse_name(name) for name in names]
    except InputError as error:
        raise DamagedError("impossible name") from error


def skill_board(connection: sqlite3.Connection, ruleset: str) -> list[SkillRank]:
    query = f"""SELECT skill FROM rounds WHERE {_COUNTED} AND result != 'abandoned'
        ORDER BY id DESC LIMIT {SKILL_ROUNDS}"""
    ranks = []
    for player in players(connection, ruleset):
        skills = [skill for (skill,) in connection.execute(query, (ruleset, player))]
        _require(all(map(is_skill, skills)))
        if len(skills) >= SKILL_MINIMUM:
            ranks.append(SkillRank(player, sum(skills) / len(skills), len(skills)))
    return sorted(ranks, key=lambda rank: (-rank.skill, -rank.rounds, rank.player))


def statistics(connection: sqlite3.Connection, ruleset: str, player: str) -> Statistics:
    query = f"SELECT result, attempts, skill, chances FROM rounds WHERE {_COUNTED} ORDER BY id"
    wins: Counter[int] = Counter()
    outcomes, skills = [], []
    for result, attempts, skill, chances in connection.execute(query, (ruleset, player)):
        _require(result in ("won", "lost", "abandoned") and is_skill(skill))
        _require(type(attempts) is type(chances) is int and 0 < attempts <= chances)
        outcomes.append(result == "won")
        if result == "won":
            wins[attempts] += 1
        if result != "abandoned":
            skills.append(skill)
    streaks = [sum(run) for _, run in groupby(outcomes)] or [0]
    stride = max(1, -(-len(skills) // TREND_POINTS))
    batches = (skills[start : start + stride] for start in range(0, len(skills), stride))
    trend = tuple(sum(batch) / len(batch) for batch in batches)
    histogram = tuple(sorted(wins.items()))
    return Statistics(len(outcomes), wins.total(), streaks[-1], max(streaks), histogram, trend, stride)


def _distinct(connection: sqlite3.Connection, column: str, condition: str, *values: object) -> list[str]:
    """Hop from value to value along an index, where DISTINCT may read every round."""
    query = f"SELECT min({column}) FROM rounds WHERE {condition} AND {column} > ?"
    found = [""]
    while (value := connection.execute(query, (*values, found[-1])).fetchone()[0]) is not None:
        _require(isinstance(value, str) and value > found[-1])
        found.append(value)
    return found[1:]


def _require(holds: bool) -> None:
    if not holds:
        raise DamagedError("impossible figure")
