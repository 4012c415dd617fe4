"""What the clues add up to. Nothing here knows the secret."""

from typing import NamedTuple

from guessgame.model.clues import Answer, Clue, Guess
from guessgame.model.levels import Rules
from guessgame.model.possible import Possible


class Step(NamedTuple):
    """A clue, with what was possible on either side of it, and any late answer that came with it."""

    clue: Clue
    before: Possible
    after: Possible
    chances_before: int
    late: Guess | None = None


class Position(NamedTuple):
    """All that the one who guesses knows."""

    rules: Rules
    steps: tuple[Step, ...] = ()

    @property
    def possible(self) -> Possible:
        if self.steps:
            return self.steps[-1].after
        return self.rules.variant.everything(self.rules.numbers)

    @property
    def guesses(self) -> tuple[Guess, ...]:
        made: list[Guess] = []
        for step in self.steps:
            if step.late:
                made[-1] = step.late
            if isinstance(step.clue, Guess):
                made.append(step.clue)
        return tuple(made)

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

    @property
    def lost(self) -> bool:
        return not self.found and self.rules.variant.is_lost(self)

    def before(self, index: int) -> "Position":
        """The position in which that step was taken."""
        return Position(self.rules, self.steps[:index])

    def after(self, clue: Clue, late: Guess | None = None) -> "Position":
        before = self.possible
        after = clue.narrow(late.narrow(before) if late else before)
        return Position(self.rules, (*self.steps, Step(clue, before, after, self.chances_left, late)))

    def false_turn(self, secret: int) -> int | None:
        """The turn, counted from 1, whose answer is false if this is the secret."""
        for turn, (number, answer) in enumerate(self.guesses, 1):
            if answer not in (None, Answer.truthful(number, secret)):
                return turn
        return None
