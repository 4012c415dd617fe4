"""A round as it is stored: the facts go in, and reading replays them through the rules of live play."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from types import NoneType
from typing import NamedTuple

from guessgame.model.clues import Guess
from guessgame.model.entry import name_key, parse_name
from guessgame.model.families.base import Draw
from guessgame.model.levels import DAILY, Level, Rules, family_of
from guessgame.model.refusal import InputError
from guessgame.model.round import Result, Round
from guessgame.store.trouble import DamagedError, require

HINT = "hint"
SECOND = 1_000_000  # The column "begun" counts microseconds.

_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_TYPES = {
    **dict.fromkeys(("uid", "player", "level", "moves", "result", "started_at"), (str,)),
    **dict.fromkeys(("id", "low", "high", "chances", "lies", "secret", "millis"), (int,)),
    **dict.fromkeys(("code", "day"), (str, NoneType)),
    "lie_turn": (int, NoneType),
}
_MOVES = re.compile(rf"-?[0-9]{{1,10}}( ({HINT}|-?[0-9]{{1,10}}))*")
_CODE = re.compile(r"[0-9A-Z]{4}(-[0-9A-Z]{4})+")
_UID = re.compile(r"[0-9A-Za-z][-\w]{0,63}", re.ASCII)


class Record(NamedTuple):
    uid: str
    player: str
    round: Round
    started_at: datetime
    millis: int = 0
    code: str | None = None
    day: date | None = None
    skill: float | None = None

    @property
    def level(self) -> Level:
        return self.round.level


def rules_of(ruleset: str) -> Rules:
    require(re.fullmatch(r"(-?[0-9]{1,10} ){3}[01]", ruleset), "an impossible rule set")
    try:
        return Rules(*map(int, ruleset.split()))
    except InputError as error:
        raise DamagedError("an impossible rule set") from error


def moves_of(played: Round) -> list[int | str]:
    return [step.clue.number if isinstance(step.clue, Guess) else HINT for step in played.position.steps]


def replay(played: Round, moves: Iterable[int | str]) -> Round:
    for move in moves:
        played = played.hint() if move == HINT else played.guess(int(move))
    return played


def begun_of(started_at: datetime) -> int:
    return (started_at - _EPOCH) // timedelta(microseconds=1)


def begun_in_format_1(started_at: str, row_id: int) -> int:
    """It kept whole seconds, and within one second the order of its rows."""
    with suppress(DamagedError):
        return begun_of(checked_moment(started_at)) + row_id % SECOND
    return 0


def to_row(record: Record) -> dict[str, object]:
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
        # The rest is derived, and stored so that rankings need no replay.
        "who": name_key(record.player),
        "ruleset": record.level.ruleset,
        "attempts": played.position.attempts if played.over else None,
        "hints": played.position.hints if played.over else None,
        "skill": record.skill,
    }


def from_row(row: sqlite3.Row) -> Record:
    """The round in a row of any format, which must be exactly what the game would write for it.

    Only a refusal by the rules counts as damage. Any other error here is a bug.
    """
    stored = dict(zip(row.keys(), row, strict=True))
    require(all(type(stored[column]) in kinds for column, kinds in _TYPES.items()), "a wrong type")
    stored["begun"] = stored.get("begun") or begun_in_format_1(stored["started_at"], stored["id"])
    started_at, day = (
        checked_moment(stored["started_at"]),
        None if stored["day"] is None else checked_day(stored["day"]),
    )
    require(type(stored["begun"]) is int)
    try:
        level = level_of(*(stored[column] for column in ("level", "low", "high", "chances")))
        played = replay(
            Round.of_level(level, Draw(stored["secret"], stored["lie_turn"])), checked_moves(stored["moves"])
        )
        if stored["result"] == Result.ABANDONED.value:
            played = played.abandon()
        player = parse_name(stored["player"])
    except InputError as error:
        raise DamagedError(f"an impossible round: {error}") from error
    started_at = started_at.replace(microsecond=stored["begun"] % SECOND)
    record = Record(
        stored["uid"],
        player,
        played,
        started_at,
        stored["millis"],
        stored["code"],
        day,
        stored["skill"],
    )
    # A later Unicode may fold a name differently, so "who" is not held against the row.
    matches = all(stored[column] == value for column, value in to_row(record).items() if column != "who")
    require(matches and is_plausible(record), "a round's figures do not match its moves")
    return record


def level_of(key: str, low: int, high: int, chances: int) -> Level:
    family = family_of(key)
    if family is None:
        raise DamagedError("an unknown level")
    return family.from_key(key, Rules(low, high, chances))


def is_plausible(record: Record) -> bool:
    return bool(
        _UID.fullmatch(record.uid)
        and (record.code is None or is_code(record.code))
        and record.millis >= 0
        and (record.day is not None) == (record.level.key == DAILY)
        and (is_skill(record.skill) if record.round.over else record.skill is None)
    )


def is_skill(value: object) -> bool:
    return isinstance(value, float) and 0 <= value <= 100


def is_code(value: object) -> bool:
    return isinstance(value, str) and bool(_CODE.fullmatch(value))


def checked_moves(text: object) -> list[int | str]:
    require(isinstance(text, str) and _MOVES.fullmatch(text), "impossible moves")
    return [move if move == HINT else int(move) for move in str(text).split()]


def checked_moment(text: str) -> datetime:
    with suppress(ValueError):
        offset = (moment := datetime.fromisoformat(text)).utcoffset()
        if offset is not None and not offset.microseconds:
            return moment
    raise DamagedError("an impossible time")


def checked_day(text: object) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text if isinstance(text, str) else "")
    raise DamagedError("an impossible day")
