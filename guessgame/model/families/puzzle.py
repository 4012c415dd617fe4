"""What the puzzles share: a chapter of the book, and a fox that sneaks to any number that fits its answers.

A round still needs a secret, so after each answer the fox takes one that fits them all. A stored try is
replayed against its last secret, so the fox's tactics can change without breaking it.
"""

import math
from collections.abc import Sequence
from functools import cache
from typing import ClassVar, NamedTuple, TypeVar

from guessgame.model.families.base import Dice, Draw, Level
from guessgame.model.position import Position
from guessgame.model.rules import Rules

T = TypeVar("T")


class Shortfall(NamedTuple):
    """Why no sure win is left: some numbers need more than the player's chances can give."""

    numbers: Sequence[int]
    need: int  # How many numbers those are, or in Prices how many coins they cost.
    have: int  # How many the chances can search, or in Prices the coins that are left.
    chances: int


class Puzzle(Level):
    """A level with no luck, which has just enough chances for a sure win."""

    __slots__ = ()

    is_puzzle = True

    chapter: ClassVar[str]
    # The chapter's puzzles, each with no chance to spare. Stored tries name them by serial: never change one.
    book: ClassVar[tuple[Rules, ...]]

    @classmethod
    @cache
    def built_in(cls) -> tuple["Puzzle", ...]:
        return tuple(
            cls(f"{cls.family}-{serial}", cls.chapter, rules) for serial, rules in enumerate(cls.book, 1)
        )

    @classmethod
    def example(cls, rules: Rules) -> "Puzzle":
        """A puzzle that is only for showing: it has no key that could be played or stored."""
        return cls(cls.family, cls.chapter, rules)

    @property
    def serial(self) -> int:
        """Its place in its chapter, from 1, or 0 if it is not in the book."""
        keys = [puzzle.key for puzzle in self.built_in()]
        return keys.index(self.key) + 1 if self.key in keys else 0

    @property
    def ruleset(self) -> str:
        return self.key

    def deal(self, dice: Dice) -> Draw:
        return Draw(self.rules.low)  # Before the first answer, any number fits.

    def draw_for_guess(self, position: Position, number: int, draw: Draw, dice: Dice) -> Draw:
        """A secret that gives the answer which is worst for the player."""
        misses = self.misses(position, number)
        if not misses:
            return Draw(number, position.false_turn(number))
        chosen = _any_of(self.worst_misses(misses), dice)
        secret = _any_of(chosen.possible, dice)
        return Draw(secret, chosen.false_turn(secret))

    def worst_misses(self, misses: list[Position]) -> list[Position]:
        """Of those positions, the ones that need the most chances, and then leave the most numbers."""
        burdens = [(self.chances_needed(after), len(after.possible)) for after in misses]
        return [after for after, burden in zip(misses, burdens, strict=True) if burden == max(burdens)]

    def chances_needed(self, position: Position) -> float:
        """The fewest chances that are sure to find the number, or infinity if none are."""
        enough = (
            chances for chances in range(1, len(position.possible) + 1) if self.is_sure(position, chances)
        )
        return next(enough, math.inf)

    def is_pointless(self, position: Position, number: int) -> bool:
        return number not in position.possible

    def reach(self, position: Position, chances: int) -> int:
        """The most numbers that so many chances can surely search."""
        return (1 << chances) - 1

    def shortfall(self, position: Position) -> Shortfall:
        """Why a position has no sure win."""
        chances = position.chances_left
        return Shortfall(position.possible, len(position.possible), self.reach(position, chances), chances)

    def slip_in(self, position: Position) -> int | None:
        if position.found or self.is_sure(position, position.chances_left):
            return None
        earlier = (position.before(index) for index in reversed(range(len(position.steps))))
        return next(len(before.steps) for before in earlier if self.is_sure(before, before.chances_left))


def _any_of(choices: Sequence[T], dice: Dice) -> T:
    return choices[dice.randint(0, len(choices) - 1)]
