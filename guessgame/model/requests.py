"""What a player can ask to play. A request resumes their open try at that, unless it says afresh."""

from dataclasses import dataclass
from datetime import date

from guessgame.model.levels import Level


@dataclass(frozen=True)
class ForLevel:
    """A round on a level. Afresh, it is a new one, whose first guess gives up their open rounds there."""

    level: Level | None = None  # Without one, the player's usual.
    afresh: bool = False


@dataclass(frozen=True)
class ForNewGame:
    """A new round on a level. Unlike ForLevel afresh, it leaves their other rounds there open."""

    level: Level


@dataclass(frozen=True)
class ForCode:
    """The round that a code stands for."""

    code: str


@dataclass(frozen=True)
class ForReverse:
    """You Think, I Guess, on that level or else on the one in Play."""

    level: Level | None = None


@dataclass(frozen=True)
class ForPuzzle:
    """The puzzle with that key. Afresh, the open try at it is given up."""

    key: str
    afresh: bool = False


@dataclass(frozen=True)
class ForDay:
    """That day's puzzle. Afresh, the open try at it is given up."""

    day: date
    afresh: bool = False


@dataclass(frozen=True)
class ForGrade:
    """A newly dealt extra of that grade. If not afresh, an unsolved extra of that grade is resumed."""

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
