"""The frozen values that pass between the game and its front ends."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from guessgame.model import codes
from guessgame.model.levels import Level, Place
from guessgame.model.position import Position
from guessgame.model.review import Review
from guessgame.store import BrokenSettings, Record, Rescue, UnavailableError


class Request(NamedTuple):
    """What to play. With nothing set, it is the usual level."""

    level: Level | None = None
    code: str | None = None
    daily: bool = False
    reverse: bool = False
    puzzle: str | None = None
    afresh: bool = False  # Rather than an unfinished try at that puzzle, or the daily puzzle's result.

    @property
    def place(self) -> Place:
        if self.reverse:
            return Place.REVERSE
        if self.puzzle:
            return Place.PUZZLES
        return Place.DAILY_NUMBER if self.daily else Place.PLAY


class Ending(NamedTuple):
    """For practice at a code or a daily puzzle, first_try is the round that counts."""

    record: Record
    review: Review
    place: int | None = None
    first_try: Record | None = None


class Snapshot(NamedTuple):
    """What a front end may show. The secret is only in the ending."""

    level: Level
    position: Position
    reverse: bool = False
    paused: bool = False
    code: str | None = None
    day: date | None = None
    practice: bool = False
    best: Record | None = None
    ending: Ending | None = None
    streak: int = 0
    unnamed: bool = False  # The player still has the account's name.
    round_waits: bool = False


class Saving(Enum):
    RESUMED = auto()
    OVERTAKEN = auto()  # A round that was waiting to be saved went on elsewhere.


Notice = UnavailableError | Saving | Rescue | BrokenSettings


class StoreStatus(NamedTuple):
    """Why the scores are not being saved, or how far a rescue has come. Empty while all is well."""

    not_saving: UnavailableError | None = None
    rescued_so_far: int | None = None


def code_of(record: Record) -> str:
    return record.code or codes.encode(record.round, salt=sum(record.uid.encode()))
