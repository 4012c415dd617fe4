"""The frozen values that pass between the game and its front ends."""

from collections.abc import Mapping
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from guessgame.model import codes, puzzle_names
from guessgame.model.levels import Level, Place
from guessgame.model.position import Position
from guessgame.model.puzzle_names import PuzzleName
from guessgame.model.review import Review
from guessgame.store import BrokenSettings, PuzzleId, Record, Rescue, Streak, Tries, UnavailableError


class Request(NamedTuple):
    """What to play. With nothing set, it is the usual level."""

    level: Level | None = None
    code: str | None = None
    daily: bool = False
    reverse: bool = False
    puzzle: str | None = None
    day: date | None = None  # Whose puzzle is wanted.
    grade: int | None = None  # Of a fresh puzzle.
    afresh: bool = False  # Rather than an unfinished try, or the result of a day.

    @staticmethod
    def of_puzzle(name: PuzzleName) -> "Request":
        return Request(puzzle=name.key, day=name.day, grade=name.grade)

    @staticmethod
    def of_text(text: str, today: date) -> "Request":
        """For the code or the puzzle in a pasted message. Raises InputError."""
        name = puzzle_names.find(text, today)
        return Request.of_puzzle(name) if name else Request(code=codes.find(text))

    @property
    def place(self) -> Place:
        if self.reverse:
            return Place.REVERSE
        if self.puzzle:
            return Place.PUZZLES
        if self.day or self.grade:
            return Place.DAILY
        return Place.DAILY_NUMBER if self.daily else Place.PLAY


class Ending(NamedTuple):
    """For practice at a code or a Daily Number, first_try is the round that counts."""

    record: Record
    review: Review
    rank: int | None = None
    first_try: Record | None = None
    tries: Tries | None = None  # All of the player's, at a puzzle.


class Week(NamedTuple):
    """From Monday to Sunday, around the day on show."""

    days: tuple[date, ...]
    today: date
    tries: Mapping[PuzzleId, Tries]


class Snapshot(NamedTuple):
    """What a front end may show. The secret is only in the ending."""

    level: Level
    position: Position
    place: Place = Place.PLAY
    paused: bool = False
    code: str | None = None
    day: date | None = None
    practice: bool = False
    best: Record | None = None
    ending: Ending | None = None
    answer_shown: bool = False  # The player has asked for the right guess after a slip.
    streak: Streak = Streak()
    week: Week | None = None
    book: Mapping[PuzzleId, Tries] | None = None
    unnamed: bool = False  # The player still has the account's name.
    round_waits: bool = False

    @property
    def reverse(self) -> bool:
        return self.place is Place.REVERSE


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
