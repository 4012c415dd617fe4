"""Eggs: a guess that is too high breaks an egg, and breaking the last one loses."""

from collections.abc import Sequence
from functools import cache

from guessgame.model.clues import Answer
from guessgame.model.families.base import guesses_leaving_at_most
from guessgame.model.families.puzzle import Puzzle
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules

_EGGS_BY_SERIAL = (2, 2, 2, 2, 3, 3)


class Eggs(Puzzle):
    """A puzzle in which only so many guesses may be too high."""

    __slots__ = ()

    family = "eggs"
    chapter = N_("Eggs")
    book = (
        Rules(1, 6, 3),
        Rules(1, 10, 4),
        Rules(1, 21, 6),
        Rules(1, 100, 14),
        Rules(1, 25, 5),
        Rules(1, 92, 8),
    )

    @property
    def eggs(self) -> int:
        return _EGGS_BY_SERIAL[self.serial - 1] if self.serial else _EGGS_BY_SERIAL[0]

    def eggs_left(self, position: Position) -> int:
        return self.eggs - sum(guess.answer is Answer.LESS for guess in position.guesses)

    def is_lost(self, position: Position) -> bool:
        return super().is_lost(position) or not self.eggs_left(position)

    def reach(self, position: Position, chances: int) -> int:
        return _reach(chances, self.eggs_left(position))

    def is_sure(self, position: Position, chances: int) -> bool:
        return len(position.possible) <= self.reach(position, chances)

    def sure_guesses(self, position: Position) -> Sequence[int]:
        later = position.chances_left - 1
        eggs = self.eggs_left(position)
        return guesses_leaving_at_most(position.possible, _reach(later, eggs - 1), _reach(later, eggs))


@cache
def _reach(chances: int, eggs: int) -> int:
    """The most numbers that can surely be searched: the guess, those below it and those above."""
    if not chances or not eggs:
        return 0
    return 1 + _reach(chances - 1, eggs - 1) + _reach(chances - 1, eggs)
