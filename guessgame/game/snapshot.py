"""The frozen values that pass between the game and its front ends."""

from collections.abc import Mapping
from datetime import date
from enum import Enum
from typing import NamedTuple

from guessgame.game.together import Lineup, Seat
from guessgame.model import codes
from guessgame.model.levels import Level
from guessgame.model.match import Match
from guessgame.model.notes import Notes
from guessgame.model.position import Position
from guessgame.model.requests import ForCode, ForPuzzle, TaskItem
from guessgame.model.review import Review
from guessgame.store.puzzles import Dailies, PuzzleId, Tries
from guessgame.store.records import Record


class Place(Enum):
    """Where something is played. A player has one thing in play in each place."""

    PLAY = "play"
    BOOK = "book"
    PUZZLES = "puzzles"
    DAILY = "daily"
    # Together, and its two games.
    TOGETHER = "together"
    MATCH = "match"
    REVERSE = "reverse"


class Ending(NamedTuple):
    """How a round ended. If it was only practice at a code or a puzzle, first_try is the one that counts."""

    record: Record
    review: Review
    rank: int | None = None
    first_try: Record | None = None
    tries: Tries | None = None  # All of the player's, at a puzzle.
    finishes_chapter: bool = False
    is_late: bool = False  # A day's puzzle was solved too late for the streak.
    next_key: str = ""  # After a solve in the book, the puzzle to go on with.


class Week(NamedTuple):
    """From Monday to Sunday, around the day on show."""

    days: tuple[date, ...]
    today: date
    tries: Mapping[PuzzleId, Tries]
    another: str = ""  # The key of a dealt puzzle that is still to be solved.
    is_newcomer: bool = False  # The player has never solved a puzzle of the daily's kind.


class TaskProgress(NamedTuple):
    """Of a task of several items, which the game leads the player through."""

    items: tuple[TaskItem, ...]
    done: frozenset[TaskItem]
    current: TaskItem | None = None  # The one on show, if any is.

    @property
    def is_finished(self) -> bool:
        return self.done >= set(self.items)

    def beside(self, shown: "Snapshot") -> "TaskProgress":
        """With the item that is on show. Its ending counts at once, so no move has to look the task up."""
        item = ForCode(shown.code) if shown.code else ForPuzzle(shown.level.key)
        if shown.book is not None or item not in self.items:
            return self
        is_done = shown.ending if shown.code else shown.position.found
        return TaskProgress(self.items, self.done | {item} if is_done else self.done, item)

    def next_item(self, after: TaskItem | None = None) -> TaskItem | None:
        """The first that is not done. Those that were skipped come round again."""
        start = self.items.index(after) + 1 if after in self.items else 0
        return next(
            (item for item in (*self.items[start:], *self.items[:start]) if item not in self.done), None
        )


class Snapshot(NamedTuple):
    """What a front end may show. The secret of a round is only in the ending."""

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
    slips: tuple[Position, ...] = ()  # Where each guess that has been shown to lose from here led.
    was_tried: bool = False  # The player has made a guess at this puzzle, in this try or an earlier one.
    is_pencil_on: bool = False
    shows_time: bool = True  # The player's Stopwatch switch.
    notes: Notes = Notes()
    earlier_notes: tuple[tuple[Position, Notes], ...] = ()  # As they were before each change, and where.
    dailies: Dailies = Dailies()
    week: Week | None = None
    book: Mapping[PuzzleId, Tries] | None = None
    unnamed: bool = False  # The player still has the account's name.
    task: TaskProgress | None = None
    child: bool = False  # It is played by a child who cannot read, and so has no menus.
    match: Match | None = None
    seats: tuple[Seat, ...] = ()
    lineup: Lineup | None = None

    @property
    def reverse(self) -> bool:
        return self.place is Place.REVERSE

    @property
    def notes_before(self) -> Notes | None:
        """None unless a change to the notes is the last thing that was done."""
        return next((notes for position, notes in self.earlier_notes[-1:] if position == self.position), None)


def code_of(record: Record) -> str:
    return record.code or codes.encode(record.round, salt=sum(record.uid.encode()))
