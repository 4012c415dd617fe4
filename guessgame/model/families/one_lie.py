"""One Lie: the classic game, except that one answer is false."""

from collections.abc import Sequence
from typing import ClassVar

from guessgame.model import lie_solver
from guessgame.model.families.base import Dice, Draw, Level
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules

LIE_TURNS = range(1, 10)


class Lying:
    """A mixin with what One Lie shares with the Liar puzzles."""

    __slots__ = ()

    lies: ClassVar[int] = 1

    def require_playable(self, position: Position, number: int) -> None:
        position.rules.require(number)  # Asking again is a fair way to catch a liar, so a repeat counts.

    def is_sure(self, position: Position, chances: int) -> bool:
        return lie_solver.can_force_win(position.possible, chances)

    def sure_guesses(self, position: Position) -> Sequence[int]:
        band = lie_solver.sure_band(position.possible, position.chances_left)
        return position.possible[band.start : band.stop]


class OneLie(Lying, Level):
    """The level with a random secret, and one false answer on a random turn."""

    __slots__ = ()

    family = "one_lie"
    offers_codes = True
    offers_ranking = True

    @classmethod
    def built_in(cls) -> tuple[Level, ...]:
        return _LEVELS

    def deal(self, dice: Dice) -> Draw:
        return Draw(super().deal(dice).secret, dice.randint(LIE_TURNS[0], LIE_TURNS[-1]))


_LEVELS = (OneLie("one-lie", N_("One Lie"), Rules(1, 100, 10, lies=1)),)
