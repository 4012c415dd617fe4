"""The opponent in a puzzle, who picks no number and gives the answer that is worst for the player.

After each answer it keeps some number (and lie) that fits them all. Loading replays against that, so this
opponent can change without breaking a stored round.
"""

from collections.abc import Sequence
from typing import TypeVar

from guessgame.model.position import Position
from guessgame.model.round import Dice, Round

T = TypeVar("T")


def answer(played: Round, number: int, dice: Dice) -> Round:
    played.guess(number)  # It refuses what any round would.
    position = played.position
    misses = position.rules.variant.misses(position, number)
    if not misses:
        return Round(position, number, position.false_turn(number)).guess(number)
    needs = [_chances_needed(after) for after in misses]
    worst = _any_of([after for after, need in zip(misses, needs, strict=True) if need == max(needs)], dice)
    secret = _any_of(worst.possible, dice)
    return Round(worst, secret, worst.false_turn(secret))


def _chances_needed(position: Position) -> int:
    """One more than there are, if no sure win is left."""
    too_many = position.chances_left + 1
    return next((k for k in range(1, too_many) if position.rules.variant.is_sure(position, k)), too_many)


def _any_of(choices: Sequence[T], dice: Dice) -> T:
    return choices[dice.randint(0, len(choices) - 1)]
