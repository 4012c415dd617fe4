"""What a player can ask to play. Asking goes on with an open try, unless it is asked afresh."""

from dataclasses import dataclass
from datetime import date

from guessgame.model.levels import Level


@dataclass(frozen=True)
class ForLevel:
    level: Level | None = None  # Without one, the player's usual.
    afresh: bool = False  # Its first guess makes the player's open rounds on that level count as given up.


@dataclass(frozen=True)
class ForNewGame:
    """A fresh board. Any round that the player has open on that level stays open."""

    level: Level


@dataclass(frozen=True)
class ForCode:
    code: str


@dataclass(frozen=True)
class ForReverse:
    level: Level | None = None


@dataclass(frozen=True)
class ForPuzzle:
    key: str
    afresh: bool = False


@dataclass(frozen=True)
class ForDay:
    """That day's puzzle."""

    day: date
    afresh: bool = False


@dataclass(frozen=True)
class ForGrade:
    """A puzzle that is dealt anew. Unless afresh, the last such is gone on with until it is solved."""

    grade: int
    afresh: bool = True


TaskItem = ForCode | ForPuzzle


@dataclass(frozen=True)
class ForTask:
    """A list, or a lone item, that the player has entered. It opens at its first item that is not done."""

    items: tuple[TaskItem, ...]

    @property
    def text(self) -> str:
        return " ".join(item.code if isinstance(item, ForCode) else item.key for item in self.items)


@dataclass(frozen=True)
class ForNextItem:
    """The next item that is not done, in the list that the player is following."""

    after: TaskItem | None = None  # Without one, the search begins at the first.


PuzzleRequest = ForPuzzle | ForDay | ForGrade
Request = ForLevel | ForNewGame | ForCode | ForReverse | PuzzleRequest | ForTask | ForNextItem
