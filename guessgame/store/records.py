"""A stored round, and the one check of it: its facts are played again through the rules of live play."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime
from typing import NamedTuple, TypeVar

from guessgame.model import codes
from guessgame.model.clues import Guess
from guessgame.model.daily import daily_number
from guessgame.model.entry import stored_name
from guessgame.model.families.base import Draw
from guessgame.model.levels import Level, Place, Rules, family_of
from guessgame.model.refusal import InputError
from guessgame.model.round import Result, Round
from guessgame.store.trouble import DamagedError, damaged_unless

T = TypeVar("T")
Facts = dict[str, object]  # A round, under the keys of the export.

HINT = "hint"
MICROSECONDS = 1_000_000

_LONGEST_SECONDS = 10**12
_MOST_TRIES = 10**9
_UID = re.compile(r"[0-9A-Za-z][-\w]{0,63}", re.ASCII)
_KEY = re.compile(r"[a-z][-a-z0-9]{0,63}")


class Record(NamedTuple):
    uid: str
    player: str
    round: Round
    started_at: datetime
    millis: int = 0
    code: str | None = None
    day: date | None = None
    skill: float | None = None
    ended_on: date | None = None
    # The store writes these when they happen.
    practice: bool = False
    passed_over: bool = False
    # The star, on the try that solved a puzzle: all that the player had made at it by then.
    tries: int | None = None
    slips: int | None = None

    @property
    def level(self) -> Level:
        return self.round.level

    @property
    def counts_once(self) -> bool:
        """Whether it is a try at a code or a Daily Number, whose number is known after the first."""
        return bool(self.code or self.day) and self.level.offers_ranking


class WrongValueError(DamagedError):
    """A fact is missing, or not in its proper form. str() of it is the fact's key."""


def is_unknown_kind(key: object) -> bool:
    """Whether it could be the key of a level, but of none that this version has. That is not damage."""
    return isinstance(key, str) and bool(_KEY.fullmatch(key)) and family_of(key) is None


def moves_of(played: Round) -> list[int | str]:
    return [step.clue.number if isinstance(step.clue, Guess) else HINT for step in played.position.steps]


def replay(played: Round, moves: Iterable[int | str]) -> Round:
    for move in moves:
        played = played.hint() if move == HINT else played.guess(int(move))
    return played


def record_of(facts: Facts) -> Record:
    """The round that the moves give, without its skill. One whose number is not told has no moves.

    Raises DamagedError if the rules refuse it. Any other error here is a bug.
    """
    seconds = _required(facts, "seconds", int, float)
    uid = _required(facts, "uid", str)
    if not 0 <= seconds < _LONGEST_SECONDS:
        raise WrongValueError("seconds")
    if not _UID.fullmatch(uid):
        raise WrongValueError("uid")
    microsecond = (_optional(facts, "microsecond", int) or 0) % MICROSECONDS
    code = _optional(facts, "code", str)
    day = _optional_day(facts, "day")
    try:
        record = Record(
            uid,
            stored_name(_required(facts, "player", str)),
            _played(facts, code, day),
            checked_moment(_required(facts, "started_at", str)).replace(microsecond=microsecond),
            round(seconds * 1000),
            code,
            day,
            ended_on=_optional_day(facts, "ended_on"),
            practice=bool(_optional(facts, "practice", bool)),
            passed_over=bool(_optional(facts, "passed_over", bool)),
            tries=_optional(facts, "tries", int),
            slips=_optional(facts, "slips", int),
        )
    except InputError as error:
        raise DamagedError(f"an impossible round: {error}") from error
    if (record.tries, record.slips) != (None, None):
        is_solve = record.level.is_puzzle and record.round.position.found
        damaged_unless(is_solve and is_star(record.tries, record.slips))
    return record


def is_star(tries: object, slips: object) -> bool:
    return type(tries) is int and type(slips) is int and 0 <= slips <= tries and 0 < tries < _MOST_TRIES


def _played(facts: Facts, code: str | None, day: date | None) -> Round:
    level = _level(facts)
    moves = _required(facts, "moves", list)
    damaged_unless(moves and all(move == HINT or type(move) is int for move in moves))
    draw = _draw(facts, level, code, day)
    if draw is None:
        return Round.of_level(level, Draw(level.rules.low))
    played = replay(Round.of_level(level, draw), moves)
    if facts.get("result") == Result.ABANDONED.value and not played.over:
        return played.abandon()
    return played


def _level(facts: Facts) -> Level:
    key = _required(facts, "level", str)
    rules = Rules(*(_required(facts, name, int) for name in ("low", "high", "chances")))
    family = family_of(key)
    if family is None:
        raise DamagedError("an impossible level")
    level = family.from_key(key, rules)
    damaged_unless(level.rules[:3] == rules[:3])
    return level


def _draw(facts: Facts, level: Level, code: str | None, day: date | None) -> Draw | None:
    secret = _optional(facts, "secret", int)
    # Whether a puzzle is that day's is checked only on import, since dealing it is slow.
    is_daily_number = level.place is Place.DAILY_NUMBER
    damaged_unless((day is not None) == is_daily_number or level.is_puzzle)
    damaged_unless(code is None or level.offers_codes)
    dealt = None
    if code is not None:
        dealt, written = codes.decode(code)
        damaged_unless(written == code)
    elif day is not None and is_daily_number:
        dealt = daily_number(day)
    if dealt:
        damaged_unless(dealt.rules == level.rules and secret in (None, dealt.secret))
        return Draw(dealt.secret, dealt.lie_turn)
    if secret is not None:
        return Draw(secret, _optional(facts, "drawn_lie", int) or _optional(facts, "lie_turn", int))
    damaged_unless(facts.get("result") == Result.UNFINISHED.value)
    stand_in = _optional(facts, "stand_in", int)
    return None if stand_in is None else Draw(stand_in, _optional(facts, "stand_in_lie", int))


def _required(facts: Facts, key: str, *kinds: type[T]) -> T:
    found = facts.get(key)
    if not isinstance(found, kinds) or type(found) not in kinds:  # A bool would pass for an int.
        raise WrongValueError(key)
    return found


def _optional(facts: Facts, key: str, kind: type[T]) -> T | None:
    return None if facts.get(key) is None else _required(facts, key, kind)


def _optional_day(facts: Facts, key: str) -> date | None:
    text = _optional(facts, key, str)
    return None if text is None else checked_day(text)


def checked_moment(text: str) -> datetime:
    with suppress(ValueError):
        moment = datetime.fromisoformat(text)
        offset = moment.utcoffset()
        if offset is not None and not offset.microseconds:
            return moment
    raise WrongValueError("started_at")


def checked_day(text: object) -> date:
    with suppress(ValueError):
        return date.fromisoformat(text if isinstance(text, str) else "")
    raise DamagedError("an impossible day")
