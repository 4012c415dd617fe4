"""Answers and hints, and the position that they add up to. Nothing here knows the secret."""

from enum import Enum
from typing import NamedTuple

from guessgame.model.levels import Rules
from guessgame.model.possible import Possible, Run


class Answer(Enum):
    """How the secret compares with a guess."""

    GREATER = "greater"
    LESS = "less"
    CORRECT = "correct"

    @staticmethod
    def truthful(guess: int, secret: int) -> "Answer":
        if guess == secret:
            return Answer.CORRECT
        return Answer.GREATER if secret > guess else Answer.LESS

    @property
    def opposite(self) -> "Answer":
        return {Answer.GREATER: Answer.LESS, Answer.LESS: Answer.GREATER}.get(self, self)


class Guess(NamedTuple):
    number: int
    answer: Answer

    def narrow(self, possible: Possible) -> Possible:
        if self.answer is Answer.CORRECT:
            return Possible((Run(range(self.number, self.number + 1)),))
        return possible.after_miss(self.number, greater=self.answer is Answer.GREATER)


class Part(Enum):
    """The part of the possible numbers that a hint can name."""

    HOT = "hot"
    WARM = "warm"
    COLD = "cold"
    ODD = "odd"
    EVEN = "even"
    LOWER = "lower half"
    UPPER = "upper half"


class Hint(NamedTuple):
    part: Part
    numbers: range
    last_guess: int

    def narrow(self, possible: Possible) -> Possible:
        return Possible((Run(self.numbers),))


Clue = Guess | Hint


class Step(NamedTuple):
    """A clue, with what was possible on either side of it."""

    clue: Clue
    before: Possible
    after: Possible
    chances_before: int


class Position(NamedTuple):
    """All that the one who guesses knows."""

    rules: Rules
    steps: tuple[Step, ...] = ()

    @property
    def possible(self) -> Possible:
        if self.steps:
            return self.steps[-1].after
        return Possible((Run(range(self.rules.low, self.rules.high + 1)),), self.rules.lies)

    @property
    def guesses(self) -> tuple[Guess, ...]:
        return tuple(step.clue for step in self.steps if isinstance(step.clue, Guess))

    @property
    def attempts(self) -> int:
        return self.rules.chances - self.chances_left

    @property
    def hints(self) -> int:
        return len(self.steps) - self.attempts

    @property
    def chances_left(self) -> int:
        if not self.steps:
            return self.rules.chances
        last = self.steps[-1]
        return last.chances_before - isinstance(last.clue, Guess)

    @property
    def found(self) -> bool:
        last = self.steps[-1].clue if self.steps else None
        return isinstance(last, Guess) and last.answer is Answer.CORRECT

    def after(self, clue: Clue) -> "Position":
        before = self.possible
        return Position(self.rules, (*self.steps, Step(clue, before, clue.narrow(before), self.chances_left)))

    def false_turn(self, secret: int) -> int | None:
        """The turn, counted from 1, whose answer is false if this is the secret."""
        for turn, (number, answer) in enumerate(self.guesses, 1):
            if answer is not Answer.truthful(number, secret):
                return turn
        return None
