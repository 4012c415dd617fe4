"""A round as it is stored: the facts go in, and reading replays them through the rules of live play."""

import sqlite3
from datetime import date, datetime
from typing import NamedTuple

from guessgame.model.clues import Guess
from guessgame.model.entry import parse_name
from guessgame.model.levels import CUSTOM, DAILY, LEVELS, Level, Rules, custom_level, daily_level
from guessgame.model.round import Result, Round
from guessgame.store.trouble import DamagedError

HINT = "hint"


class Record(NamedTuple):
    uid: str
    player: str
    level: Level
    round: Round
    started_at: datetime
    millis: int = 0
    code: str | None = None
    day: date | None = None
    skill: float | None = None


def ruleset_of(level: Level) -> str:
    """The name of a level's score tables. Equal rules share one; so do all daily puzzles."""
    rules = level.rules
    return DAILY if level.key == DAILY else f"{rules.low} {rules.high} {rules.chances} {rules.lies}"


def rules_of(ruleset: str) -> Rules:
    try:
        return Rules(*map(int, ruleset.split()))
    except (ValueError, TypeError, AttributeError) as error:
        raise DamagedError(f"impossible rule set {ruleset!r}") from error


def to_row(record: Record) -> dict[str, object]:
    played = record.round
    clues = (step.clue for step in played.position.steps)
    return {
        "uid": record.uid,
        "player": record.player,
        "level": record.level.key,
        "low": played.rules.low,
        "high": played.rules.high,
        "chances": played.rules.chances,
        "lies": played.rules.lies,
        "secret": played.secret,
        "lie_turn": played.lie_turn,
        "code": record.code,
        "day": record.day.isoformat() if record.day else None,
        "moves": " ".join(str(clue.number) if isinstance(clue, Guess) else HINT for clue in clues),
        "millis": record.millis,
        "result": played.result.value,
        "started_at": record.started_at.isoformat(timespec="seconds"),
        # The rest is derived, and stored so that rankings need no replay.
        "ruleset": ruleset_of(record.level),
        "attempts": played.position.attempts if played.over else None,
        "hints": played.position.hints if played.over else None,
        "skill": record.skill,
    }


def from_row(row: sqlite3.Row) -> Record:
    """The round in a row, which must be exactly what the game would write for it."""
    try:
        record = _replay(row)
        if all(row[column] == value for column, value in to_row(record).items()) and _plausible(record):
            return record
    except (ValueError, TypeError, AttributeError, LookupError) as error:
        raise DamagedError(f"impossible round: {error}") from error
    raise DamagedError("a round's figures do not match its moves")


def _replay(row: sqlite3.Row) -> Record:
    rules = Rules(row["low"], row["high"], row["chances"], row["lies"])
    played = Round.start(rules, row["secret"], row["lie_turn"])
    for move in row["moves"].split():
        played = played.hint() if move == HINT else played.guess(int(move))
    if row["result"] == Result.ABANDONED.value:
        played = played.abandon()
    key = row["level"]
    level = custom_level(rules) if key == CUSTOM else daily_level(rules) if key == DAILY else LEVELS[key]
    day = None if row["day"] is None else date.fromisoformat(row["day"])
    started_at = datetime.fromisoformat(row["started_at"])
    player = parse_name(row["player"])
    return Record(
        row["uid"], player, level, played, started_at, row["millis"], row["code"], day, row["skill"]
    )


def _plausible(record: Record) -> bool:
    return (
        isinstance(record.uid, str)
        and (record.code is None or record.code.replace("-", "").isalnum())
        and isinstance(record.millis, int)
        and record.millis >= 0
        and record.started_at.tzinfo is not None
        and record.level.rules == record.round.rules
        and (record.day is not None) == (record.level.key == DAILY)
        and record.round.position.attempts > 0
        and (is_skill(record.skill) if record.round.over else record.skill is None)
    )


def is_skill(value: object) -> bool:
    return isinstance(value, float) and 0 <= value <= 100
