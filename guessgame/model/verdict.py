"""The review of one move."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from guessgame.model.position import Step

ZERO = Fraction(0)
FULL_SKILL = Fraction(100)


class Verdict(NamedTuple):
    """How good one move was. Review explains cost, luck and gain, which are in points."""

    step: Step
    best: Sequence[int] = range(0)  # The guesses that perfect play could have made.
    skill: Fraction | None = None  # From 0 to 100. None for a move that is not counted.
    cost: Fraction = ZERO
    luck: Fraction = ZERO
    gain: Fraction = ZERO
