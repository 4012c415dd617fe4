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
    BOOK = "book"  # The first page of Puzzles, where one is chosen.
    PUZZLES = "puzzles"
    DAILY = "daily"
    TOGETHER = "together"  # The first page of Together, which leads to the next two.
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
    """The days from Monday to Sunday around the day on show, and how the player did on each."""

    days: tuple[date, ...]
    today: date
    tries: Mapping[PuzzleId, Tries]
    extra_key: str = ""  # Of the extra puzzle, while it is still to be solved.
    is_newcomer: bool = False  # The player has never solved a puzzle of the daily's kind.


class TaskProgress(NamedTuple):
    """How far the player has come with a task of several items."""

    items: tuple[TaskItem, ...]
    done: frozenset[TaskItem]
    current: TaskItem | None = None  # The one on show, if any is.

    @property
    def is_finished(self) -> bool:
        return self.done >= set(self.items)

    def with_shown_item(self, shown: "Snapshot") -> "TaskProgress":
        """The progress with the item on show as the current one, and as done if it has just ended.

        This spares each move from looking the task up in the score file.
        """
        item = ForCode(shown.code) if shown.code else ForPuzzle(shown.level.key)
        if shown.book is not None or item not in self.items:
            return self
        is_done = shown.ending if shown.code else shown.position.found
        done = self.done | {item} if is_done else self.done
        return TaskProgress(self.items, done, item)

    def next_item(self, after: TaskItem | None = None) -> TaskItem | None:
        """The first item after that one which is not done. Those that were skipped come round again."""
        start = self.items.index(after) + 1 if after in self.items else 0
        in_turn = (*self.items[start:], *self.items[:start])
        return next((item for item in in_turn if item not in self.done), None)


class Snapshot(NamedTuple):
    """What a front end may show. The secret of a round is only in the ending."""

    level: Level
    position: Position
    place: Place = Place.PLAY
    is_paused: bool = False
    code: str | None = None
    day: date | None = None
    is_practice: bool = False
    best: Record | None = None  # The player's best round on this level.
    ending: Ending | None = None
    is_solution_shown: bool = False  # The player has asked for the right guess after a slip.
    slips: tuple[Position, ...] = ()  # The position after each slip that the player has made from this one.
    was_tried: bool = False  # The player has made a guess at this puzzle, in this try or an earlier one.
    is_pencil_on: bool = False
    shows_time: bool = True  # The player's Stopwatch switch.
    notes: Notes = Notes()
    notes_history: tuple[tuple[Position, Notes], ...] = ()  # For Undo: before each change.
    dailies: Dailies = Dailies()
    week: Week | None = None
    book: Mapping[PuzzleId, Tries] | None = None  # On the book's page: how each tried puzzle has gone.
    is_unnamed: bool = False  # The player still has the account's name.
    task: TaskProgress | None = None
    is_child: bool = False  # It is played by a child who cannot read, and so has no menus.
    match: Match | None = None
    seats: tuple[Seat, ...] = ()
    lineup: Lineup | None = None

    @property
    def is_reverse(self) -> bool:
        return self.place is Place.REVERSE

    @property
    def notes_before_last_change(self) -> Notes | None:
        """The notes that Undo would bring back. None unless changing them was the last thing done."""
        if not self.notes_history:
            return None
        position, notes = self.notes_history[-1]
        return notes if position == self.position else None


def code_of(record: Record) -> str:
    """The code that a round was played from, or else one that is made for it, the same each time."""
    return record.code or codes.encode(record.round, salt=sum(record.uid.encode()))
