"""One round. It is frozen: a move returns a new one."""

from enum import Enum
from typing import NamedTuple, Protocol

from guessgame.model.clues import Answer, Guess, Position
from guessgame.model.hints import candidate_hints
from guessgame.model.levels import InputError, Rules

LIE_TURNS = range(1, 10)


class Result(Enum):
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class Dice(Protocol):
    def randint(self, a: int, b: int) -> int: ...


class Round(NamedTuple):
    """Make one with start or draw."""

    position: Position
    secret: int
    lie_turn: int | None = None
    abandoned: bool = False

    def __repr__(self) -> str:
        return f"Round({self.rules}, {self.result.value})"  # Without the secret.

    @staticmethod
    def start(rules: Rules, secret: int, lie_turn: int | None = None) -> "Round":
        """A round with this secret. Where the rules allow a lie, lie_turn is the answer that is false."""
        rules.require(secret)
        if lie_turn is not None and not (rules.lies and lie_turn in LIE_TURNS):
            raise InputError("The lie must fall on a turn from 1 to 9, on a level that allows one.")
        return Round(Position(rules), secret, lie_turn)

    @staticmethod
    def draw(rules: Rules, dice: Dice) -> "Round":
        """A round whose secret and lie come from dice, such as a random.Random."""
        secret = dice.randint(rules.low, rules.high)
        return Round.start(rules, secret, dice.randint(LIE_TURNS[0], LIE_TURNS[-1]) if rules.lies else None)

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def result(self) -> Result:
        if self.position.found:
            return Result.WON
        if not self.position.chances_left:
            return Result.LOST
        return Result.ABANDONED if self.abandoned else Result.UNFINISHED

    @property
    def over(self) -> bool:
        return self.result is not Result.UNFINISHED

    @property
    def points(self) -> int:
        if not self.position.found:
            return 0
        quarters = (self.position.chances_left + 1) * (4 - self.position.hints)
        return round_half_up(100 * quarters, 4 * self.rules.chances)

    def guess(self, number: int) -> "Round":
        self._require_unfinished()
        self.rules.require(number)
        # Asking again is a fair way to catch a liar, so there it counts.
        if not self.rules.lies:
            for earlier in self.position.guesses:
                if earlier.number == number:
                    said = earlier.answer.value
                    raise InputError(f"You already guessed {number}: the number is {said}. No chance used.")
        answer = Answer.truthful(number, self.secret)
        if self.position.attempts + 1 == self.lie_turn:
            answer = answer.opposite
        return self._replace(position=self.position.after(Guess(number, answer)))

    def hint(self) -> "Round":
        self._require_unfinished()
        hint = next(hint for hint in candidate_hints(self.position) if self.secret in hint.numbers)
        return self._replace(position=self.position.after(hint))

    def abandon(self) -> "Round":
        self._require_unfinished()
        return self._replace(abandoned=True)

    def _require_unfinished(self) -> None:
        if self.over:
            raise InputError("This round has ended.")


def round_half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
