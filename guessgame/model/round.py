"""One round. It is frozen: a move returns a new one."""

from enum import Enum
from typing import NamedTuple

from guessgame.model.families.base import Dice, Draw, Level
from guessgame.model.families.one_lie import LIE_TURNS
from guessgame.model.levels import level_for
from guessgame.model.position import Position
from guessgame.model.refusal import InputError
from guessgame.model.rules import Rules

_FULL_POINTS = 100
_QUARTERS = 4  # Each hint costs one quarter of the points.


class Result(Enum):
    """How a round has ended, if it has."""

    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"
    ABANDONED = "abandoned"


class Round(NamedTuple):
    """A position together with its secret.

    Bots make one from rules, with start or draw. The game makes one from a level, with of_level or deal.
    """

    level: Level
    position: Position
    secret: int
    lie_turn: int | None = None
    abandoned: bool = False

    def __repr__(self) -> str:
        return f"Round({self.rules}, {self.result.value})"  # Without the secret.

    @staticmethod
    def start(rules: Rules, secret: int, lie_turn: int | None = None) -> "Round":
        """A round with this secret. Where the rules allow a lie, lie_turn is the answer that is false."""
        return Round.of_level(level_for(rules), Draw(secret, lie_turn))

    @staticmethod
    def draw(rules: Rules, dice: Dice) -> "Round":
        """A round whose secret and lie come from dice, such as a random.Random."""
        return Round.deal(level_for(rules), dice)

    @staticmethod
    def of_level(level: Level, draw: Draw) -> "Round":
        """A round on a level, with the secret and the lie that are given."""
        level.rules.require(draw.secret)
        if draw.lie_turn is not None and not (level.lies and draw.lie_turn in LIE_TURNS):
            raise InputError("The lie must fall on a turn from 1 to 9, on a level that allows one.")
        return Round(level, level.start(), *draw)

    @staticmethod
    def deal(level: Level, dice: Dice) -> "Round":
        """A round on a level, with a random secret."""
        return Round.of_level(level, level.deal(dice))

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def result(self) -> Result:
        if self.position.found:
            return Result.WON
        if self.level.is_lost(self.position):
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
        """The share of the chances that was left at the winning guess, out of 100, less what hints cost."""
        if not self.position.found:
            return 0
        chances_at_hit = self.position.chances_left + 1
        quarters_kept = _QUARTERS - self.position.hints
        return round_half_up(_FULL_POINTS * chances_at_hit * quarters_kept, self.rules.chances * _QUARTERS)

    def guess(self, number: int) -> "Round":
        """The round after a guess, which is answered from the secret as it stands."""
        self._require_unfinished()
        self.level.require_playable(self.position, number)
        draw = Draw(self.secret, self.lie_turn)
        return self._replace(position=self.level.answer(self.position, number, draw))

    def play(self, number: int, dice: Dice) -> "Round":
        """The round after a guess in live play. In a puzzle, the fox first sneaks to another secret."""
        self._require_unfinished()
        self.level.require_playable(self.position, number)
        draw = self.level.draw_for_guess(self.position, number, Draw(self.secret, self.lie_turn), dice)
        return self._replace(secret=draw.secret, lie_turn=draw.lie_turn).guess(number)

    def hint(self) -> "Round":
        self._require_unfinished()
        hint = next(hint for hint in self.level.next_hints(self.position) if self.secret in hint.numbers)
        return self._replace(position=self.position.after(hint, cost=0))

    def taken_back_to(self, index: int) -> "Round":
        """A new try, in the position in which that step was taken."""
        position = self.position.before(index)
        return Round(self.level, position, self.secret, position.false_turn(self.secret))

    def abandon(self) -> "Round":
        self._require_unfinished()
        return self._replace(abandoned=True)

    def _require_unfinished(self) -> None:
        if self.over:
            raise InputError("This round has ended.")


def round_half_up(numerator: int, denominator: int) -> int:
    return (2 * numerator + denominator) // (2 * denominator)
