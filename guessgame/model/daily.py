"""The daily puzzle. It comes from a hash of the date, so this recipe can never change."""

from datetime import date

from guessgame.model.families.base import Draw
from guessgame.model.levels import Rules, daily_level
from guessgame.model.round import Round
from guessgame.model.stable_hash import stable_hash


def daily_round(day: date) -> Round:
    entropy = stable_hash(f"guessgame daily {day.isoformat()}")
    entropy, low = divmod(entropy, 300)
    entropy, size = divmod(entropy, 400)
    low += 101
    size += 200
    level = daily_level(Rules(low, low + size - 1, chances=size.bit_length()))
    return Round.of_level(level, Draw(low + entropy % size))
