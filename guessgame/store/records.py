"""A stored round: as a record, as a row of the table, and as an entry of an export.

Rows and entries pass one check: their moves are played again through the rules of live play.
"""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from typing import Any, NamedTuple, TypeVar

from guessgame.model import codes
from guessgame.model.clues import Guess
from guessgame.model.daily import daily_number
from guessgame.model.entry import parse_stored_name
from guessgame.model.families.base import Draw
from guessgame.model.levels import DAILY_NUMBER, Level, Rules, family_of
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, ForPuzzle, TaskItem
from guessgame.model.review import review
from guessgame.model.round import Result, Round
from guessgame.store.players import UID
from guessgame.store.schema import Row
from guessgame.store.trouble import DamagedError, damaged_unless

T = TypeVar("T")
Entry = dict[str, Any]  # A round, under the keys of the export.

HINT = "hint"
MICROSECONDS = 1_000_000
_EPOCH = datetime(1970, 1, 1, tzinfo=timezone.utc)
_LONGEST_SECONDS = 10**12
_MOST_TRIES = 10**9
_MOVES = re.compile(rf"-?[0-9]{{1,10}}( ({HINT}|-?[0-9]{{1,10}}))*")


class Record(NamedTuple):
    """A round with its player, its time and what it counts for."""

    uid: str
    player_uid: str
    player: str  # Their name when it was read.
    round: Round
    started_at: datetime
    millis: int = 0
    code: str | None = None
    day: date | None = None
    skill: float | None = None
    ended_on: date | None = None
    practice: bool = False  # The player had finished this code or puzzle before.
    passed_over: bool = False  # It was left unfinished for a newer round, and counts as given up.
    # The "star": on the try that first solved a puzzle, how many tries and slips the player had made in all.
    tries: int | None = None
    slips: int | None = None

    @property
    def level(self) -> Level:
        return self.round.level

    @property
    def item(self) -> TaskItem:
        """What a task would call it: its code, or else its level's key."""
        return ForCode(self.code) if self.code else ForPuzzle(self.level.key)

    @property
    def has_moves(self) -> bool:
        """Whether a guess has been made, which is when a round is first stored."""
        return bool(self.round.position.steps)

    @property
    def is_first_solve(self) -> bool:
        """Whether this is the try that first solved its puzzle, and so has the star."""
        return self.tries is not None

    @property
    def is_under_way(self) -> bool:
        return self.has_moves and not self.round.over

    def with_round(self, played: Round) -> "Record":
        """The record with a later state of its round, and with the skill if that has ended."""
        return self._replace(round=played, skill=float(review(played).skill) if played.over else None)


class WrongValueError(DamagedError):
    """A value is missing, or not in its proper form. str() of it is the value's key."""


def moves_of(played: Round) -> list[int | str]:
    return [step.clue.number if isinstance(step.clue, Guess) else HINT for step in played.position.steps]


def continues(later: Round, earlier: Round) -> bool:
    """Whether the later round has all the earlier one's moves and answers, and its ending if it has one."""
    steps = earlier.position.steps
    if later.level != earlier.level or later.position.steps[: len(steps)] != steps:
        return False
    return not earlier.over or (later.position, later.result) == (earlier.position, earlier.result)


def micros_of(moment: datetime) -> int:
    """The microseconds since 1970."""
    return (moment - _EPOCH) // timedelta(microseconds=1)


def to_row(record: Record) -> Row:
    played = record.round
    return {
        "uid": record.uid,
        "player_uid": record.player_uid,
        "level": record.level.key,
        "low": played.rules.low,
        "high": played.rules.high,
        "chances": played.rules.chances,
        "secret": played.secret,
        "lie_turn": played.lie_turn,
        "code": record.code,
        "day": record.day.isoformat() if record.day else None,
        "moves": " ".join(map(str, moves_of(played))),
        "millis": record.millis,
        "started_at": record.started_at.isoformat(timespec="seconds"),
        "start_micros": micros_of(record.started_at),
        "ended_on": record.ended_on.isoformat() if record.ended_on else None,
        "practice": record.practice,
        "passed_over": record.passed_over,
        "tries": record.tries,
        "slips": record.slips,
        **derived_columns(record),
    }


def derived_columns(record: Record) -> Row:
    """The columns that are stored only so that queries need not replay the round.

    The moves give all of them, except for a result of "abandoned".
    """
    played = record.round
    return {
        "result": played.result.value,
        "ruleset": record.level.ruleset,
        "is_puzzle": record.level.is_puzzle,
        "attempts": played.position.attempts if played.over else None,
        "hints": played.position.hints if played.over else None,
        "skill": record.skill,
    }


def entry_from_row(row: Row) -> Entry:
    """A row of the table under the keys of an export, so that one function can check both."""
    millis, start_micros, moves = row["millis"], row["start_micros"], row["moves"]
    damaged_unless(type(millis) is int and type(start_micros) is int and is_moves(moves))
    return row | {
        "moves": [move if move == HINT else int(move) for move in moves.split()],
        "seconds": millis / 1000,
        "microsecond": start_micros % MICROSECONDS,
        "drawn_lie": row["lie_turn"],
        "practice": bool(row["practice"]),
        "passed_over": bool(row["passed_over"]),
    }


def to_entry(record: Record) -> Entry:
    played = record.round
    # An export must not tell an unfinished round's secret. It gets a stand-in that gives the same answers.
    stand_in = None if played.over else played.position.possible[0]
    return {
        "player": record.player,
        "level": record.level.key,
        "low": played.rules.low,
        "high": played.rules.high,
        "chances": played.rules.chances,
        "result": played.result.value,
        "secret": played.secret if played.over else None,
        "guesses": [guess.number for guess in played.position.guesses],
        "hints": played.position.hints,
        "seconds": record.millis / 1000,
        "points": played.points,
        "skill": None if record.skill is None else round(record.skill, 1),
        "started_at": record.started_at.isoformat(timespec="seconds"),
        "lie_turn": played.lie_told,  # The lie that was told. A round may end before the drawn one.
        "code": record.code,
        "day": record.day.isoformat() if record.day else None,
        "uid": record.uid,
        "moves": moves_of(played),
        "microsecond": record.started_at.microsecond,
        "drawn_lie": played.lie_turn if played.over else None,
        "practice": record.practice,
        "passed_over": record.passed_over,
        "ended_on": record.ended_on.isoformat() if record.ended_on else None,
        "stand_in": stand_in,
        "stand_in_lie": None if stand_in is None else played.position.false_turn(stand_in),
        "tries": record.tries,
        "slips": record.slips,
        "player_uid": record.player_uid,
    }


def from_entry(entry: Entry) -> Record:
    """Play an entry's moves again, and return its record. Raises DamagedError if the rules refuse it.

    An unfinished round that has neither a secret nor a stand-in cannot be replayed, and comes back with no
    moves.
    """
    seconds = _required(entry, "seconds", int, float)
    if not 0 <= seconds < _LONGEST_SECONDS:
        raise WrongValueError("seconds")
    microsecond = (_optional(entry, "microsecond", int) or 0) % MICROSECONDS
    code = _optional(entry, "code", str)
    day = _optional_day(entry, "day")
    try:
        played = _replayed(entry, code, day)
        record = Record(
            _uid(entry, "uid"),
            _uid(entry, "player_uid"),
            parse_stored_name(_required(entry, "player", str)),
            played,
            checked_moment(_required(entry, "started_at", str)).replace(microsecond=microsecond),
            round(seconds * 1000),
            code,
            day,
            ended_on=_optional_day(entry, "ended_on"),
            practice=bool(_optional(entry, "practice", bool)),
            passed_over=bool(_optional(entry, "passed_over", bool)),
            tries=_optional(entry, "tries", int),
            slips=_optional(entry, "slips", int),
        ).with_round(played)
    except InputError as error:
        raise DamagedError(f"an impossible round: {error}") from error
    if (record.tries, record.slips) != (None, None):
        damaged_unless(
            record.level.is_puzzle and played.position.found and are_solve_totals(record.tries, record.slips)
        )
    return record


def are_solve_totals(tries: object, slips: object) -> bool:
    """Whether two values can be the counts of tries and slips up to a solve."""
    return type(tries) is int and type(slips) is int and 0 <= slips <= tries and 0 < tries < _MOST_TRIES


def is_moves(value: object) -> bool:
    return isinstance(value, str) and bool(_MOVES.fullmatch(value))


def is_skill(value: object) -> bool:
    return isinstance(value, float) and 0 <= value <= 100


def _replayed(entry: Entry, code: str | None, day: date | None) -> Round:
    level = _level(entry)
    moves = _required(entry, "moves", list)
    damaged_unless(moves and all(move == HINT or type(move) is int for move in moves))
    draw = _draw(entry, level, code, day)
    if draw is None:
        return Round.of_level(level, Draw(level.rules.low))
    played = Round.of_level(level, draw)
    for move in moves:
        played = played.hint() if move == HINT else played.guess(move)
    if entry.get("result") == Result.ABANDONED.value and not played.over:
        return played.abandon()
    return played


def _uid(entry: Entry, key: str) -> str:
    if not UID.fullmatch(uid := _required(entry, key, str)):
        raise WrongValueError(key)
    return uid


def _level(entry: Entry) -> Level:
    key = _required(entry, "level", str)
    rules = Rules(*(_required(entry, name, int) for name in ("low", "high", "chances")))
    family = family_of(key)
    if family is None:
        raise DamagedError("an impossible level")
    level = family.from_key(key, rules)
    damaged_unless(level.rules.numbers == rules.numbers and level.rules.chances == rules.chances)
    return level


def _draw(entry: Entry, level: Level, code: str | None, day: date | None) -> Draw | None:
    """The secret and the lie to replay an entry with.

    None for an unfinished round that does not tell them.
    """
    secret = _optional(entry, "secret", int)
    is_daily_number = level.key == DAILY_NUMBER
    # Whether a puzzle is that day's is checked only on import, since dealing it is slow.
    if not level.is_puzzle:
        has_day = day is not None
        damaged_unless(has_day == is_daily_number)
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
        return Draw(secret, _optional(entry, "drawn_lie", int) or _optional(entry, "lie_turn", int))
    damaged_unless(entry.get("result") == Result.UNFINISHED.value)
    stand_in = _optional(entry, "stand_in", int)
    return None if stand_in is None else Draw(stand_in, _optional(entry, "stand_in_lie", int))


def _required(entry: Entry, key: str, *kinds: type[T]) -> T:
    found = entry.get(key)
    if not isinstance(found, kinds) or type(found) not in kinds:  # A bool would pass for an int.
        raise WrongValueError(key)
    return found


def _optional(entry: Entry, key: str, kind: type[T]) -> T | None:
    return None if entry.get(key) is None else _required(entry, key, kind)


def _optional_day(entry: Entry, key: str) -> date | None:
    text = _optional(entry, key, str)
    return None if text is None else checked_day(text)


def checked_moment(text: str) -> datetime:
    """Read a time with its zone. Raises WrongValueError."""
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
