"""Variants of the rules: what an answer leaves possible, when all is lost, and what is a sure win."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from guessgame.model import liar
from guessgame.model.clues import Answer, Guess
from guessgame.model.possible import Possible, Run

if TYPE_CHECKING:
    from guessgame.model.position import Position


class Variant:
    """The plain game, from which the others differ."""

    lies = 0
    repeats_count = False

    def everything(self, numbers: range) -> Possible:
        return Possible((Run(numbers),), self.lies)

    def told(self, position: "Position", number: int, secret: int, lie_turn: int | None) -> "Position":
        """The position after a guess."""
        answer = Answer.truthful(number, secret)
        return position.after(Guess(number, answer.opposite if position.attempts + 1 == lie_turn else answer))

    def misses(self, position: "Position", number: int) -> list["Position"]:
        """Every position that a guess can lead to if it is wrong."""
        after = (position.after(Guess(number, answer)) for answer in (Answer.GREATER, Answer.LESS))
        return [each for each in after if each.possible]

    def is_lost(self, position: "Position") -> bool:
        return not position.chances_left

    def is_sure(self, position: "Position", chances: int) -> bool:
        """Whether so many chances find the number, whatever the answers."""
        return len(position.possible) < 1 << chances

    def sure_guesses(self, position: "Position") -> Sequence[int]:
        """The possible numbers that keep a sure win."""
        possible, most = position.possible, (1 << position.chances_left - 1) - 1
        return possible[max(0, len(possible) - 1 - most) : most + 1]

    def keeps_sure_win(self, position: "Position", number: int) -> bool:
        """The number need not be a possible one."""
        return all(self.is_sure(after, after.chances_left) for after in self.misses(position, number))


class _OneLie(Variant):
    lies = 1
    repeats_count = True  # Asking again is a fair way to catch a liar.

    def is_sure(self, position: "Position", chances: int) -> bool:
        return liar.can_force_win(position.possible, chances)

    def sure_guesses(self, position: "Position") -> Sequence[int]:
        band = liar.sure_band(position.possible, position.chances_left)
        return position.possible[band.start : band.stop]


PLAIN = Variant()
ONE_LIE = _OneLie()
