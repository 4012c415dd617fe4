"""Answers and hints."""

from enum import Enum
from typing import NamedTuple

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
        """The answer that a liar gives in its place. A correct guess is never denied."""
        return {Answer.GREATER: Answer.LESS, Answer.LESS: Answer.GREATER}.get(self, self)


class Guess(NamedTuple):
    """A guessed number with its answer, which is None while it has yet to come."""

    number: int
    answer: Answer | None

    def narrow(self, possible: Possible) -> Possible:
        """The numbers that are still possible after this guess."""
        if self.answer is Answer.CORRECT:
            return Possible((Run(range(self.number, self.number + 1)),))
        if self.answer is None:
            return possible.without(self.number)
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
    """What a hint tells: the part of the possible numbers that holds the secret."""

    part: Part
    numbers: range
    last_guess: int

    def narrow(self, possible: Possible) -> Possible:
        """The numbers that are still possible after this hint."""
        return Possible((Run(self.numbers),))


Clue = Guess | Hint
