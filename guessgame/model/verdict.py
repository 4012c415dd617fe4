"""The review of one move."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from guessgame.model.position import Step

ZERO = Fraction(0)
FULL_SKILL = Fraction(100)


class Verdict(NamedTuple):
    """Cost, luck and gain are in points. Skill is None for a move that is not counted."""

    step: Step
    best: Sequence[int] = range(0)
    skill: Fraction | None = None
    cost: Fraction = ZERO
    luck: Fraction = ZERO
    gain: Fraction = ZERO
