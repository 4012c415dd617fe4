"""The daily puzzle and the Daily Number. Both come from a hash of the date, so neither recipe can change."""

from datetime import date
from functools import lru_cache

from guessgame.model.families.base import Dice, Draw
from guessgame.model.families.prices import Prices
from guessgame.model.levels import Level, Rules, daily_number_level
from guessgame.model.round import Round
from guessgame.model.stable_hash import stable_hash

# What a Daily Number's lowest number could be, and how many numbers it could have.
_LOWS = range(101, 401)
_SIZES = range(200, 600)


@lru_cache(maxsize=4096)
def daily_puzzle(day: date) -> Level:
    return Prices.dealt(day.isoweekday(), f"guessgame prices {day.isoformat()}")


def fresh_puzzle(grade: int, dice: Dice) -> Level:
    """A random puzzle of that grade."""
    return Prices.dealt(grade, str(dice.randint(1, 2**64)))


def daily_number(day: date) -> Round:
    """That day's Daily Number. It is no longer played, but stored rounds are checked against it."""
    entropy = stable_hash(f"guessgame daily {day.isoformat()}")
    entropy, low_index = divmod(entropy, len(_LOWS))
    entropy, size_index = divmod(entropy, len(_SIZES))
    low = _LOWS[low_index]
    size = _SIZES[size_index]
    level = daily_number_level(Rules(low, low + size - 1, chances=size.bit_length()))
    return Round.of_level(level, Draw(low + entropy % size))
