"""Prices: every guess is paid for, from a purse that is just enough.

Outside the book, the key spells the prices.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from guessgame.model import grades
from guessgame.model.families.base import RULED_OUT, Level
from guessgame.model.families.puzzle import Puzzle, Shortfall
from guessgame.model.plan import Plan, plan_through
from guessgame.model.position import Position
from guessgame.model.price_solver import PriceRow
from guessgame.model.refusal import N_, InputError
from guessgame.model.rules import Rules

PREFIX = "prices-"
FEWEST_TILES, MOST_TILES = 3, 20

_KEY = re.compile(rf"{PREFIX}[1-9]{{{FEWEST_TILES},{MOST_TILES}}}")
# One step at a time: paying for each guess, a dear pair, a trap in the middle, and then grades 1, 3 and 5.
_BOOK = ("121", "1143", "31282", "6513649", "393132673", "776153477288")


@lru_cache(maxsize=64)
def _row(digits: str) -> PriceRow:
    return PriceRow(tuple(map(int, digits)))


def _rules(digits: str) -> Rules:
    row = _row(digits)
    return Rules(1, len(digits), chances=row.cost(row.whole))


class Prices(Puzzle):
    """A puzzle in which each number has a price. Its chances are coins."""

    __slots__ = ()

    family = "prices"
    chapter = N_("Prices")
    offers_prices = True
    book = tuple(map(_rules, _BOOK))

    @classmethod
    def owns(cls, key: str) -> bool:
        return bool(_KEY.fullmatch(key)) or super().owns(key)

    @classmethod
    def from_key(cls, key: str, rules: Rules | None = None) -> Level:
        if not _KEY.fullmatch(key):
            return super().from_key(key)
        return cls(key, cls.chapter, _rules(key.removeprefix(PREFIX)))

    @classmethod
    def dealt(cls, grade: int, seed: str) -> Level:
        return cls.from_key(PREFIX + "".join(map(str, grades.deal(grade, seed))))

    @property
    def row(self) -> PriceRow:
        digits = self.key.removeprefix(PREFIX)
        is_serial_in_book = len(digits) < FEWEST_TILES
        return _row(_BOOK[int(digits) - 1] if is_serial_in_book else digits)

    @property
    def grade(self) -> int | None:
        return None if self.serial else grades.grade_of(self.row)

    @property
    def prices(self) -> tuple[int, ...]:
        return self.row.prices

    def require_playable(self, position: Position, number: int) -> None:
        self.rules.require(number)
        if number not in position.possible:
            raise InputError(RULED_OUT, number=number)
        super().require_playable(position, number)

    def chances_needed(self, position: Position) -> int:
        return self.row.cost(_tile_indices(position.possible))

    def is_sure(self, position: Position, chances: int) -> bool:
        return self.chances_needed(position) <= chances

    def sure_guesses(self, position: Position) -> Sequence[int]:
        return tuple(
            tile + 1
            for tile in self.row.safe_guesses(_tile_indices(position.possible), position.chances_left)
        )

    def keeps_sure_win(self, position: Position, number: int) -> bool:
        return number in self.sure_guesses(position)

    def plan(self, position: Position) -> Plan | None:
        if not position.found:
            return None
        return plan_through(self.row, [guess.number for guess in position.guesses])

    def shortfall(self, position: Position) -> Shortfall:
        """The shortest run that costs more than is left."""
        purse = position.chances_left
        proof = self.row.proof(purse, _tile_indices(position.possible))
        return Shortfall(range(proof.start + 1, proof.stop + 1), self.row.cost(proof), purse, purse)

    def dearest_line(self, numbers: Sequence[int], first: int | None = None) -> list[int]:
        """The guesses of the best search of neighbouring numbers, when the fox makes it as dear as it can.

        With a first guess, it is the best search that starts there.
        """
        first_index = None if first is None else first - 1
        return [index + 1 for index in self.row.dearest_line(_tile_indices(numbers), first_index)]


def _tile_indices(numbers: Sequence[int]) -> range:
    """Neighbouring numbers as the solver counts them, which is from 0 and not from 1."""
    return range(numbers[0] - 1, numbers[-1])
