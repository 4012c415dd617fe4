"""What in a round was skill and what was luck, in exact arithmetic."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from guessgame.model.clues import Answer, Guess
from guessgame.model.position import Position, Step
from guessgame.model.round import Round
from guessgame.model.solver import best_guesses, guess_worth, position_worth

ZERO = Fraction(0)
FULL_SKILL = Fraction(100)


class Verdict(NamedTuple):
    """The review of one guess or hint. Cost, luck and gain are in points; skill is None if not counted."""

    step: Step
    best: Sequence[int] = range(0)
    skill: Fraction | None = None
    cost: Fraction = ZERO
    luck: Fraction = ZERO
    gain: Fraction = ZERO


class Review(NamedTuple):
    """For a won or lost round, par - cost + luck + gain is its points before rounding and hints' price.

    One Lie and puzzles are judged by sure wins instead: par is None, and cost, luck and gain are 0.
    """

    verdicts: tuple[Verdict, ...]
    par: Fraction | None

    @property
    def skill(self) -> Fraction:
        counted = [verdict.skill for verdict in self.verdicts if verdict.skill is not None]
        return sum(counted, ZERO) / len(counted) if counted else FULL_SKILL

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
    rules, steps = played.rules, played.position.steps
    unit = Fraction(100, rules.chances)
    verdicts = []
    for index, step in enumerate(steps):
        if isinstance(step.clue, Guess):
            position = played.position.before(index)
            if rules.has_luck:
                verdicts.append(_judge_guess(step, step.clue, best_guesses(position), unit))
            else:
                verdicts.append(_judge_sureness(step, step.clue, position))
        else:
            before, after = (_mean(len(side), step.chances_before) for side in (step.before, step.after))
            verdicts.append(Verdict(step, gain=unit * (after - before)))
    return Review(tuple(verdicts), unit * _mean(rules.size, rules.chances) if rules.has_luck else None)


def _mean(size: int, chances: int) -> Fraction:
    return Fraction(position_worth(size, chances), size)


def _judge_guess(step: Step, guess: Guess, best: range, unit: Fraction) -> Verdict:
    size, chances = len(step.before), step.chances_before
    most, least = position_worth(size, chances), guess_worth(size, chances, 0)
    if guess.number in step.before:
        worth = guess_worth(size, chances, step.before.count_below(guess.number))
        skill = Fraction(100 * (worth - least), most - least) if most > least else None
    else:
        worth, skill = position_worth(size, chances - 1), ZERO
    outcome = chances if guess.answer is Answer.CORRECT else _mean(len(step.after), chances - 1)
    cost, luck = Fraction(most - worth, size), outcome - Fraction(worth, size)
    return Verdict(step, best, skill, unit * cost, unit * luck)


def _judge_sureness(step: Step, guess: Guess, position: Position) -> Verdict:
    variant = position.rules.variant
    if not (sure := variant.sure_guesses(position)):
        return Verdict(step)
    return Verdict(step, sure, FULL_SKILL if variant.keeps_sure_win(position, guess.number) else ZERO)
