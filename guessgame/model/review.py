"""What in a round was skill and what was luck, in exact arithmetic."""

from fractions import Fraction
from typing import NamedTuple

from guessgame.model.round import Round
from guessgame.model.verdict import FULL_SKILL, ZERO, Verdict


class Review(NamedTuple):
    """The verdicts on a round's moves, and their sums.

    Par is the points that perfect play averages. Weak guesses take the cost from it, the answers add the
    luck, and what hints told adds the gain. For a won or lost round, that makes its points before rounding
    and before the price of the hints.

    One Lie and puzzles are judged by sure wins instead: par is None, and cost, luck and gain are 0.
    """

    verdicts: tuple[Verdict, ...]
    par: Fraction | None

    @property
    def skill(self) -> Fraction:
        counted = [verdict.skill for verdict in self.verdicts if verdict.skill is not None]
        return sum(counted, ZERO) / len(counted) if counted else FULL_SKILL

    @property
    def weakest_miss(self) -> Verdict | None:
        """The wrong guess that cost most, if any cost something."""
        misses = (each for each in self.verdicts if each.cost and not each.step.is_hit)
        return max(misses, key=lambda verdict: verdict.cost, default=None)

    @property
    def cost(self) -> Fraction:
        return sum((verdict.cost for verdict in self.verdicts), ZERO)

    @property
    def luck(self) -> Fraction:
        return sum((verdict.luck for verdict in self.verdicts), ZERO)

    @property
    def gain(self) -> Fraction:
        return sum((verdict.gain for verdict in self.verdicts), ZERO)


def review(played: Round) -> Review:
    """Judge every move of a round by what the player knew when making it."""
    level, position = played.level, played.position
    verdicts = (level.judge(position.before(index), step) for index, step in enumerate(position.steps))
    return Review(tuple(verdicts), level.par)
