"""One round. It is frozen: a move returns a new one."""

from enum import Enum
from typing import NamedTuple, Protocol

from guessgame.model.clues import Answer
from guessgame.model.hints import candidate_hints
from guessgame.model.levels import Rules
from guessgame.model.position import Position
from guessgame.model.refusal import N_, InputError

LIE_TURNS = range(1, 10)
_REPEATED = {
    Answer.GREATER: N_("You already guessed {number}: the number is greater. No chance used."),
    Answer.LESS: N_("You already guessed {number}: the number is less. No chance used."),
    None: N_("You already guessed {number}. No chance used."),
}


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
        if lie_turn is not None and not (rules.variant.lies and lie_turn in LIE_TURNS):
            raise InputError("The lie must fall on a turn from 1 to 9, on a level that allows one.")
        return Round(Position(rules), secret, lie_turn)

    @staticmethod
    def draw(rules: Rules, dice: Dice) -> "Round":
        """A round whose secret and lie come from dice, such as a random.Random."""
        secret = dice.randint(rules.low, rules.high)
        return Round.start(
            rules, secret, dice.randint(LIE_TURNS[0], LIE_TURNS[-1]) if rules.variant.lies else None
        )

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def result(self) -> Result:
        if self.position.found:
            return Result.WON
        if self.position.lost:
            return Result.LOST
        return Result.ABANDONED if self.abandoned else Result.UNFINISHED

    @property
    def over(self) -> bool:
        return self.result is not Result.UNFINISHED

    @property
    def lie_told(self) -> int | None:
        """The turn whose answer was false, once the round has ended."""
        return self.position.false_turn(self.secret) if self.over else None

    @property
    def points(self) -> int:
        if not self.position.found:
            return 0
        quarters = (self.position.chances_left + 1) * (4 - self.position.hints)
        return round_half_up(100 * quarters, 4 * self.rules.chances)

    def guess(self, number: int) -> "Round":
        self._require_unfinished()
        self.rules.require(number)
        variant = self.rules.variant
        if not variant.repeats_count and number not in self.position.possible:
            for earlier in self.position.guesses:
                if earlier.number == number:
                    raise InputError(_REPEATED[earlier.answer], number=number)
        return self._replace(position=variant.told(self.position, number, self.secret, self.lie_turn))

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
