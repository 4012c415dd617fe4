"""The daily puzzle and the Daily Number. Both come from a hash of the date, so neither recipe can change."""

from datetime import date
from functools import lru_cache

from guessgame.model.families.base import Dice, Draw
from guessgame.model.families.prices import Prices
from guessgame.model.levels import Level, Rules, daily_number_level
from guessgame.model.round import Round
from guessgame.model.stable_hash import stable_hash


@lru_cache(maxsize=4096)
def daily_puzzle(day: date) -> Level:
    return Prices.dealt(day.isoweekday(), f"guessgame prices {day.isoformat()}")


def fresh_puzzle(grade: int, dice: Dice) -> Level:
    return Prices.dealt(grade, str(dice.randint(1, 2**64)))


def daily_number(day: date) -> Round:
    entropy = stable_hash(f"guessgame daily {day.isoformat()}")
    entropy, low = divmod(entropy, 300)
    entropy, size = divmod(entropy, 400)
    low += 101
    size += 200
    level = daily_number_level(Rules(low, low + size - 1, chances=size.bit_length()))
    return Round.of_level(level, Draw(low + entropy % size))
