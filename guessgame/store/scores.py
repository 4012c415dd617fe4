"""High scores, the skill board, statistics, history and results: all queries, none stored."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from guessgame.model import codes
from guessgame.model.levels import LEVELS, Rules
from guessgame.model.puzzles import PUZZLES
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, TaskItem
from guessgame.model.round import Result
from guessgame.store import players, puzzles, rounds
from guessgame.store.players import Player
from guessgame.store.puzzles import PuzzleId, Tries
from guessgame.store.records import Record, checked_day, checked_moment
from guessgame.store.schema import Connection
from guessgame.store.trouble import DamagedError, damaged_unless

TOP = 10
SKILL_ROUNDS = 20
SKILL_MINIMUM = 5
TREND_POINTS = 50
HISTORY_PAGE = 100
# What High Scores can be about, beside a ruleset.
CODES, BOOK, DAYS = "codes", "book", "days"
_ROUNDS_OF = {
    CODES: "code IS NOT NULL",
    BOOK: "is_puzzle AND day IS NULL",
}

_FIGURES = "SELECT uid, moves, secret, result, attempts, skill FROM rounds"
_ENDED = "(result != 'unfinished' OR passed_over)"
# This repeats the condition of the partial indexes, which SQLite uses only on an exact match.
_RANKED = "ruleset = ? AND result = 'won' AND code IS NULL AND day IS NULL"
_BEST_FIRST = "ORDER BY hints > 0, attempts, hints, millis"
# Never by row id, since rounds arrive from rescues and other computers in any order.
_OLDEST_FIRST = "ORDER BY start_micros, uid"
_NEWEST_FIRST = "ORDER BY start_micros DESC, uid DESC"


class SkillRank(NamedTuple):
    """A row of the skill board: a player's mean skill, and over how many rounds."""

    player: str
    skill: float
    rounds: int


class Statistics(NamedTuple):
    """One player's figures on one ruleset. A streak here is of wins, and not of days."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    wins_by_attempts: tuple[tuple[int, int], ...] = ()
    skill_trend: tuple[float, ...] = ()
    rounds_per_sample: int = 1
    skill: float | None = None


class Standing(NamedTuple):
    """How a player did at one item: their first try at a code, or all their tries at a puzzle."""

    record: Record  # The try that counts.
    tries: Tries | None = None
    slipped: Sequence[Record] = ()  # At a puzzle, the other tries that have a slip.
    is_late: bool = False  # A day's puzzle was solved too late for the streak.

    @property
    def player(self) -> str:
        return self.record.player

    @property
    def result(self) -> Result:
        was_passed_over = self.record.passed_over and not self.record.round.over
        return Result.ABANDONED if was_passed_over else self.record.round.result

    @property
    def is_done(self) -> bool:
        return self.tries.solved if self.tries else self.result is not Result.UNFINISHED

    @property
    def order(self) -> tuple[float, ...]:
        """A key that sorts the best first."""
        record = self.record
        if self.tries:
            return not self.tries.solved, self.tries.slips, record.millis
        attempts = record.round.position.attempts
        return self.result is not Result.WON, -(record.skill or 0), attempts, record.millis


class Entrant(NamedTuple):
    """A row of results: a player of this folder, or a pupil of a class."""

    names: tuple[str, ...]  # Several, if the same tries were handed in under different names.
    standings: Mapping[TaskItem, Standing]
    files: tuple[Path, ...] = ()
    given_at: datetime | None = None
    handed_in_at: datetime | None = None
    try_uids: frozenset[str] = frozenset()
    other_tasks: tuple[tuple[TaskItem, ...], ...] = ()  # What they handed in, if it was not the table's task.

    @property
    def player(self) -> str:
        return " / ".join(self.names)


class BookProgress(NamedTuple):
    """How one player has done at the puzzles of the book."""

    player: str
    book: dict[PuzzleId, Tries]

    @property
    def solved(self) -> int:
        return sum(tries.solved for tries in self.book.values())


def high_scores(db: Connection, ruleset: str) -> list[Record]:
    return rounds.select(db, f"WHERE {_RANKED} {_BEST_FIRST}, start_micros, uid LIMIT {TOP}", ruleset)


def rank(db: Connection, record: Record) -> int | None:
    """A round's place among the high scores, from 1, or None if it is not among them."""
    query = f"SELECT uid FROM rounds WHERE {_RANKED} {_BEST_FIRST}, start_micros, uid LIMIT {TOP}"
    top = [uid for (uid,) in db.execute(query, (record.level.ruleset,))]
    return top.index(record.uid) + 1 if record.uid in top and record.level.offers_ranking else None


def personal_best(db: Connection, ruleset: str, player_uid: str) -> Record | None:
    return rounds.select_one(db, f"WHERE {_RANKED} AND player_uid = ? {_BEST_FIRST}", ruleset, player_uid)


def history(db: Connection, subject: str, player_uid: str, skip: int = 0) -> list[Record]:
    """One page of a player's rounds that have ended or been passed over, newest first."""
    which = _ROUNDS_OF.get(subject, "ruleset = ?1")
    clauses = f"WHERE {which} AND player_uid = ?2 AND {_ENDED} {_NEWEST_FIRST} LIMIT {HISTORY_PAGE} OFFSET ?3"
    return rounds.select(db, clauses, subject, player_uid, skip)


def has_ended_rounds(db: Connection, ruleset: str) -> bool:
    return bool(db.value(f"SELECT 1 FROM rounds WHERE ruleset = ? AND {_ENDED}", ruleset))


def rulesets(db: Connection) -> list[str]:
    """The rulesets of Play that have an ended round: the built-in ones in their own order, then the rest."""
    # These begin with a digit or a minus sign, and so sort before "a", while puzzles' keys are words.
    # Asking for each next one uses an index, where DISTINCT would read every round.
    query = f"SELECT min(ruleset) FROM rounds WHERE ruleset > ? AND ruleset < 'a' AND {_ENDED}"
    played = []
    last = ""
    while ruleset := db.value(query, last):
        damaged_unless(players.is_text(ruleset) and ruleset > last and rules_of(ruleset))
        played.append(ruleset)
        last = ruleset
    built_in = [level.ruleset for level in LEVELS.values() if level.ruleset in played]
    return built_in + [ruleset for ruleset in played if ruleset not in built_in]


def rules_of(ruleset: str) -> Rules:
    damaged_unless(re.fullmatch(r"(-?[0-9]{1,10} ){3}[01]", ruleset), "an impossible rule set")
    try:
        return Rules(*map(int, ruleset.split()))
    except InputError as error:
        raise DamagedError("an impossible rule set") from error


def players_on(db: Connection, ruleset: str) -> list[Player]:
    """The players who have an ended round on a ruleset."""
    query = f"SELECT 1 FROM rounds WHERE ruleset = ? AND player_uid = ? AND {_ENDED}"
    found = (player for player in players.everyone(db) if db.value(query, ruleset, player.uid))
    return sorted(found, key=attrgetter("name"))


def skill_board(db: Connection, ruleset: str) -> list[SkillRank]:
    query = f"""{_FIGURES} WHERE ruleset = ? AND player_uid = ? AND result IN ('won', 'lost')
        AND NOT practice {_NEWEST_FIRST} LIMIT {SKILL_ROUNDS}"""
    ranks = []
    for player in players.everyone(db):
        rows = (rounds.with_checked_derived_columns(db, row) for row in db.rows(query, ruleset, player.uid))
        skills = [row["skill"] for row in rows if row["skill"] is not None]
        if len(skills) >= SKILL_MINIMUM:
            ranks.append(SkillRank(player.name, sum(skills) / len(skills), len(skills)))
    return sorted(ranks, key=lambda rank: (-rank.skill, -rank.rounds, rank.player))


def statistics(db: Connection, ruleset: str, player_uid: str) -> Statistics:
    query = (
        f"""{_FIGURES} WHERE ruleset = ? AND player_uid = ? AND {_ENDED} AND NOT practice {_OLDEST_FIRST}"""
    )
    wins: Counter[int] = Counter()
    outcomes = []
    skills = []
    for stored in db.execute(query, (ruleset, player_uid)):
        row = rounds.with_checked_derived_columns(db, dict(stored))
        outcomes.append(row["result"] == "won")
        if row["result"] in ("won", "lost"):
            skills.append(row["skill"])
        if row["result"] == "won":
            wins[row["attempts"]] += 1
    streaks = [sum(run) for _, run in groupby(outcomes)] or [0]
    stride = max(1, math.ceil(len(skills) / TREND_POINTS))
    batches = (skills[start : start + stride] for start in range(0, len(skills), stride))
    return Statistics(
        len(outcomes),
        wins.total(),
        streaks[-1],
        max(streaks),
        tuple(sorted(wins.items())),
        tuple(sum(batch) / len(batch) for batch in batches),
        stride,
        sum(skills) / len(skills) if skills else None,
    )


def own_standings(db: Connection, player_uid: str, item: TaskItem) -> list[Standing]:
    """How a player stands at an item: an empty list if they have not tried it, and else usually one.

    An import or a merge can give a code two first tries, and then there is a standing for each.
    """
    if isinstance(item, ForCode):
        clauses = f"WHERE code = ? AND player_uid = ? AND NOT practice {_OLDEST_FIRST}"
        return [*map(Standing, rounds.select(db, clauses, item.code, player_uid))]
    rows = db.rows(
        f"{rounds.SELECT} WHERE ruleset = ? AND player_uid = ? {_OLDEST_FIRST}", item.key, player_uid
    )
    if not rows:
        return []
    tries = puzzles.tally(db, rows)
    shown = next(row for row in rows if row["uid"] == tries.uid)
    slipped = (row for row in rows if row is not shown and not row["practice"] and puzzles.has_slip(db, row))
    record = rounds.from_row(db, shown)
    return [
        Standing(record, tries, [rounds.from_row(db, row) for row in slipped], puzzles.is_late(db, record))
    ]


def entrants(db: Connection, item: TaskItem) -> list[Entrant]:
    """The rows of results for an item, the best first: one for each first try."""
    found = (each for player in players.everyone(db) for each in own_standings(db, player.uid, item))
    return [Entrant((each.player,), {item: each}) for each in sorted(found, key=attrgetter("order"))]


def done(db: Connection, player_uid: str, items: Iterable[TaskItem]) -> frozenset[TaskItem]:
    """Those of the items that the player has done: a code is played to its end, and a puzzle solved."""
    return frozenset(
        item for item in items if any(each.is_done for each in own_standings(db, player_uid, item))
    )


def solvers(db: Connection) -> list[BookProgress]:
    """Everyone who has played, those who have solved most of the book first."""
    query = "SELECT 1 FROM rounds WHERE player_uid = ?"
    played = (player for player in players.everyone(db) if db.value(query, player.uid))
    found = (BookProgress(player.name, puzzles.tries_at(db, player.uid, PUZZLES)) for player in played)
    return sorted(found, key=lambda solver: -solver.solved)


def played_codes(db: Connection) -> dict[str, date]:
    """Every code that anyone has played, with the day on which it was last played, the latest first."""
    query = """SELECT code, started_at, max(start_micros) FROM rounds WHERE code IS NOT NULL
        GROUP BY code ORDER BY max(start_micros) DESC, code"""
    try:
        return {
            codes.decode(str(code))[1]: checked_moment(str(at)).date()
            for code, at, _start_micros in db.execute(query)
        }
    except InputError as error:
        raise DamagedError("an impossible code") from error


def played_days(db: Connection) -> list[date]:
    """The days whose puzzle anyone has tried, the latest first."""
    query = "SELECT DISTINCT day FROM rounds WHERE day IS NOT NULL AND is_puzzle ORDER BY day DESC"
    return [checked_day(day) for (day,) in db.execute(query)]
