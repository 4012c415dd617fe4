"""A round as a row of the table, and the checks of single columns for queries that replay nothing."""

import re
import sqlite3
from datetime import datetime, timedelta, timezone

from guessgame.model.entry import name_key, stored_name
from guessgame.model.refusal import InputError
from guessgame.model.review import review
from guessgame.model.rules import Rules
from guessgame.store.records import HINT, MICROSECONDS, Facts, Record, moves_of, record_of
from guessgame.store.trouble import DamagedError, damaged_unless

Row = dict[str, object]

_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_MOVES = re.compile(rf"-?[0-9]{{1,10}}( ({HINT}|-?[0-9]{{1,10}}))*")
_CODE = re.compile(r"[0-9A-Z]{4}(-[0-9A-Z]{4})+")


def to_row(record: Record) -> Row:
    played = record.round
    return {
        "uid": record.uid,
        "player": record.player,
        "level": record.level.key,
        "low": played.rules.low,
        "high": played.rules.high,
        "chances": played.rules.chances,
        "lies": played.level.lies,
        "secret": played.secret,
        "lie_turn": played.lie_turn,
        "code": record.code,
        "day": record.day.isoformat() if record.day else None,
        "moves": " ".join(map(str, moves_of(played))),
        "millis": record.millis,
        "result": played.result.value,
        "started_at": record.started_at.isoformat(timespec="seconds"),
        "begun": begun_of(record.started_at),
        "ended_on": record.ended_on.isoformat() if record.ended_on else None,
        "practice": record.practice,
        "passed_over": record.passed_over,
        "tries": record.tries,
        "slips": record.slips,
        # The rest is derived, and stored so that queries need no replay.
        "place": record.level.place.value,
        "who": name_key(record.player),
        "ruleset": record.level.ruleset,
        "attempts": played.position.attempts if played.over else None,
        "hints": played.position.hints if played.over else None,
        "skill": record.skill,
    }


def from_row(row: sqlite3.Row | Row) -> Record:
    """The round that a row's moves give, whatever its derived columns say."""
    record = record_of(facts_of(row))
    return record._replace(skill=float(review(record.round).skill)) if record.round.over else record


def facts_of(row: sqlite3.Row | Row) -> Facts:
    millis, begun, moves = row["millis"], row["begun"], row["moves"]
    if not (isinstance(millis, int) and isinstance(begun, int) and isinstance(moves, str)):
        raise DamagedError("a wrong type")
    damaged_unless(_MOVES.fullmatch(moves), "impossible moves")
    return dict(row) | {
        "moves": [move if move == HINT else int(move) for move in moves.split()],
        "seconds": millis / 1000,
        "microsecond": begun % MICROSECONDS,
        "drawn_lie": row["lie_turn"],
        "practice": bool(row["practice"]),
        "passed_over": bool(row["passed_over"]),
    }


def begun_of(started_at: datetime) -> int:
    return (started_at - _EPOCH) // timedelta(microseconds=1)


def rules_of(ruleset: str) -> Rules:
    damaged_unless(re.fullmatch(r"(-?[0-9]{1,10} ){3}[01]", ruleset), "an impossible rule set")
    try:
        return Rules(*map(int, ruleset.split()))
    except InputError as error:
        raise DamagedError("an impossible rule set") from error


def checked_name(name: object) -> str:
    try:
        return stored_name(name if isinstance(name, str) else "")
    except InputError as error:
        raise DamagedError("an impossible name") from error


def is_skill(value: object) -> bool:
    return isinstance(value, float) and 0 <= value <= 100


def is_code(value: object) -> bool:
    return isinstance(value, str) and bool(_CODE.fullmatch(value))


def is_text(value: object) -> bool:
    """Garbled text is read with its bad bytes as surrogates."""
    return isinstance(value, str) and not any("\ud800" <= char <= "\udfff" for char in value)
