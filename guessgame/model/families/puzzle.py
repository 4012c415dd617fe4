"""What the puzzles share: a chapter of the book, and an opponent who picks no number.

After each answer the opponent keeps some number (and lie) that fits them all. Loading replays against that,
so the opponent can change without breaking a stored try.
"""

from collections.abc import Sequence
from typing import ClassVar, TypeVar

from guessgame.model.families.base import Dice, Draw, Level, Place
from guessgame.model.position import Position
from guessgame.model.rules import Rules

T = TypeVar("T")


class Puzzle(Level):
    __slots__ = ()

    place = Place.PUZZLES
    offers_coaching = True

    chapter: ClassVar[str]
    # None can be won with one chance fewer. Stored tries name these by their serial, so never change one.
    book: ClassVar[tuple[Rules, ...]]

    @classmethod
    def built_in(cls) -> tuple["Puzzle", ...]:
        return tuple(
            cls(f"{cls.family}-{serial}", cls.chapter, rules) for serial, rules in enumerate(cls.book, 1)
        )

    @property
    def serial(self) -> int:
        """Its place in its chapter, from 1."""
        return int(self.key.rpartition("-")[2])

    @property
    def ruleset(self) -> str:
        return self.key

    def deal(self, dice: Dice) -> Draw:
        return Draw(self.rules.low)  # Before the first answer, any number fits.

    def draw_for(self, position: Position, number: int, draw: Draw, dice: Dice) -> Draw:
        """One that gives the answer that is worst for the player."""
        misses = self.misses(position, number)
        if not misses:
            return Draw(number, position.false_turn(number))
        most = max(map(self._chances_needed, misses))
        worst = _any_of([after for after in misses if self._chances_needed(after) == most], dice)
        secret = _any_of(worst.possible, dice)
        return Draw(secret, worst.false_turn(secret))

    def _chances_needed(self, position: Position) -> int:
        """One more than there are, if no sure win is left."""
        too_many = position.chances_left + 1
        return next((chances for chances in range(1, too_many) if self.is_sure(position, chances)), too_many)


def _any_of(choices: Sequence[T], dice: Dice) -> T:
    return choices[dice.randint(0, len(choices) - 1)]
