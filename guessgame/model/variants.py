"""Variants of the rules: what an answer leaves possible, when all is lost, and what is a sure win."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from guessgame.model import liar
from guessgame.model.clues import Answer, Guess
from guessgame.model.possible import Possible, Run

if TYPE_CHECKING:
    from guessgame.model.position import Position

_MISSES = Answer.GREATER, Answer.LESS


class Variant:
    """The plain game, from which the others differ."""

    lies = 0
    eggs = 0
    answers_late = False
    repeats_count = False

    def everything(self, numbers: range) -> Possible:
        return Possible((Run(numbers),), self.lies)

    def told(self, position: "Position", number: int, secret: int, lie_turn: int | None) -> "Position":
        """The position after a guess."""
        answer = Answer.truthful(number, secret)
        return position.after(Guess(number, answer.opposite if position.attempts + 1 == lie_turn else answer))

    def misses(self, position: "Position", number: int) -> list["Position"]:
        """Every position that a guess can lead to if it is wrong."""
        after = (position.after(Guess(number, answer)) for answer in _MISSES)
        return [each for each in after if each.possible]

    def broken_eggs(self, position: "Position") -> int:
        return 0

    def is_lost(self, position: "Position") -> bool:
        return not position.chances_left

    def is_sure(self, position: "Position", chances: int) -> bool:
        """Whether so many chances find the number, whatever the answers."""
        return len(position.possible) < 1 << chances

    def sure_guesses(self, position: "Position") -> Sequence[int]:
        """The possible numbers that keep a sure win."""
        most = (1 << position.chances_left - 1) - 1
        return _with_sides(position.possible, most, most)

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


class Eggs(Variant):
    """A guess that is too high breaks an egg, and breaking the last one loses."""

    def __init__(self, eggs: int) -> None:
        self.eggs = eggs

    def broken_eggs(self, position: "Position") -> int:
        return sum(guess.answer is Answer.LESS for guess in position.guesses)

    def is_lost(self, position: "Position") -> bool:
        return super().is_lost(position) or self.broken_eggs(position) == self.eggs

    def is_sure(self, position: "Position", chances: int) -> bool:
        return len(position.possible) <= _reach_with_eggs(chances, self.eggs - self.broken_eggs(position))

    def sure_guesses(self, position: "Position") -> Sequence[int]:
        later, eggs = position.chances_left - 1, self.eggs - self.broken_eggs(position)
        return _with_sides(
            position.possible, _reach_with_eggs(later, eggs - 1), _reach_with_eggs(later, eggs)
        )


class _Echo(Variant):
    """A correct guess is admitted at once, but "greater" or "less" comes only after the next guess."""

    answers_late = True

    def told(self, position: "Position", number: int, secret: int, lie_turn: int | None) -> "Position":
        if number == secret:
            return position.after(Guess(number, Answer.CORRECT))
        late = (Guess(waiting, Answer.truthful(waiting, secret)) for waiting, _none in position.guesses[-1:])
        return position.after(Guess(number, None), next(late, None))

    def misses(self, position: "Position", number: int) -> list["Position"]:
        late = [Guess(waiting, answer) for waiting, _none in position.guesses[-1:] for answer in _MISSES]
        after = [position.after(Guess(number, None), each) for each in late] or [
            position.after(Guess(number, None))
        ]
        return [each for each in after if each.possible]

    def is_sure(self, position: "Position", chances: int) -> bool:
        """The next guess goes to the larger side of the waiting one, so the smaller has a chance fewer."""
        possible = position.possible
        below = possible.count_below(position.guesses[-1].number) if position.steps else 0
        smaller, larger = sorted((below, len(possible) - below))
        return larger <= _reach_with_echo(chances) and smaller <= _reach_with_echo(chances - 1)

    def sure_guesses(self, position: "Position") -> Sequence[int]:
        return tuple(number for number in position.possible if self.keeps_sure_win(position, number))


def _with_sides(possible: Possible, most_below: int, most_above: int) -> Sequence[int]:
    return possible[max(0, len(possible) - 1 - most_above) : most_below + 1]


@cache
def _reach_with_eggs(chances: int, eggs: int) -> int:
    """The most numbers that can surely be searched: the guess, those below it and those above."""
    if not chances or not eggs:
        return 0
    return 1 + _reach_with_eggs(chances - 1, eggs - 1) + _reach_with_eggs(chances - 1, eggs)


@cache
def _reach_with_echo(chances: int) -> int:
    return 1 + _reach_with_echo(chances - 1) + _reach_with_echo(chances - 2) if chances > 0 else 0


PLAIN = Variant()
ONE_LIE = _OneLie()
ECHO = _Echo()
