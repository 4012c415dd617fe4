"""What the clues add up to. Nothing here knows the secret."""

from typing import NamedTuple

from guessgame.model.clues import Answer, Clue, Guess
from guessgame.model.possible import Possible, Run
from guessgame.model.rules import Rules


class Step(NamedTuple):
    """One clue, with what was possible before it and after it."""

    clue: Clue
    before: Possible
    after: Possible
    chances_before: int
    chances_after: int
    late: Guess | None = None  # In Echo: the guess before this one, whose answer comes only now.

    @property
    def is_hit(self) -> bool:
        return isinstance(self.clue, Guess) and self.clue.answer is Answer.CORRECT


class Position(NamedTuple):
    """All that the one who guesses knows."""

    rules: Rules
    steps: tuple[Step, ...] = ()
    lies_allowed: int = 0

    @property
    def possible(self) -> Possible:
        if self.steps:
            return self.steps[-1].after
        return Possible((Run(self.rules.numbers),), self.lies_allowed)

    @property
    def guesses(self) -> tuple[Guess, ...]:
        """The guesses so far, each with its answer if that has come."""
        made: list[Guess] = []
        for step in self.steps:
            if step.late:
                made[-1] = step.late
            if isinstance(step.clue, Guess):
                made.append(step.clue)
        return tuple(made)

    @property
    def attempts(self) -> int:
        """How many guesses have been made."""
        return sum(isinstance(step.clue, Guess) for step in self.steps)

    @property
    def hints(self) -> int:
        """How many hints have been taken."""
        return len(self.steps) - self.attempts

    @property
    def chances_left(self) -> int:
        return self.steps[-1].chances_after if self.steps else self.rules.chances

    @property
    def found(self) -> bool:
        return bool(self.steps) and self.steps[-1].is_hit

    def before(self, index: int) -> "Position":
        """The position as it was before the step with that index."""
        return self._replace(steps=self.steps[:index])

    def after(self, clue: Clue, cost: int, late: Guess | None = None) -> "Position":
        """The position after a clue that cost so many chances."""
        before = self.possible
        after = clue.narrow(late.narrow(before) if late else before)
        step = Step(clue, before, after, self.chances_left, self.chances_left - cost, late)
        return self._replace(steps=(*self.steps, step))

    def false_turn(self, secret: int) -> int | None:
        """The turn, counted from 1, whose answer is false if this is the secret."""
        for turn, (number, answer) in enumerate(self.guesses, 1):
            if answer not in (None, Answer.truthful(number, secret)):
                return turn
        return None
