"""Echo: a correct guess is admitted at once, but "greater" or "less" comes only after the next guess."""

from collections.abc import Sequence
from functools import cache

from guessgame.model.clues import Answer, Guess
from guessgame.model.families.base import MISSES, Draw
from guessgame.model.families.puzzle import Puzzle, Shortfall
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules


class Echo(Puzzle):
    """A puzzle whose answers come one guess late."""

    __slots__ = ()

    family = "echo"
    chapter = N_("Echo")
    book = (
        Rules(1, 4, 3),
        Rules(1, 7, 4),
        Rules(1, 12, 5),
        Rules(1, 20, 6),
        Rules(1, 54, 8),
        Rules(1, 88, 9),
    )

    def answer(self, position: Position, number: int, draw: Draw) -> Position:
        if number == draw.secret:
            return position.after(Guess(number, Answer.CORRECT), cost=1)
        if not position.steps:
            return position.after(Guess(number, None), cost=1)
        waiting = position.guesses[-1].number
        return position.after(
            Guess(number, None), 1, late=Guess(waiting, Answer.truthful(waiting, draw.secret))
        )

    def misses(self, position: Position, number: int) -> list[Position]:
        late_answers: Sequence[Guess | None] = [None]
        if position.steps:
            late_answers = [Guess(position.guesses[-1].number, answer) for answer in MISSES]
        outcomes = (position.after(Guess(number, None), 1, late) for late in late_answers)
        return [outcome for outcome in outcomes if outcome.possible]

    def is_sure(self, position: Position, chances: int) -> bool:
        """Whether so many chances can search both sides of the guess that awaits its answer.

        The next guess goes to the larger side, so the smaller has one chance fewer.
        """
        smaller, larger = _sides(position)
        return len(larger) <= _reach(chances) and len(smaller) <= _reach(chances - 1)

    def shortfall(self, position: Position) -> Shortfall:
        smaller, larger = _sides(position)
        chances = position.chances_left
        if len(larger) > _reach(chances):
            return Shortfall(larger, len(larger), _reach(chances), chances)
        return Shortfall(smaller, len(smaller), _reach(chances - 1), chances - 1)

    def sure_guesses(self, position: Position) -> Sequence[int]:
        return tuple(number for number in position.possible if self.keeps_sure_win(position, number))


def _sides(position: Position) -> list[Sequence[int]]:
    """The possible numbers on each side of the guess that awaits its answer, the fewer first."""
    possible = position.possible
    below = possible.count_below(position.guesses[-1].number) if position.steps else 0
    return sorted((possible[:below], possible[below:]), key=len)


@cache
def _reach(chances: int) -> int:
    """The most numbers that can surely be searched."""
    return 1 + _reach(chances - 1) + _reach(chances - 2) if chances > 0 else 0
