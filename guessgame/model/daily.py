"""The daily puzzle. It comes from a hash of the date, so this recipe can never change."""

from datetime import date

from guessgame.model.levels import Rules
from guessgame.model.round import Round
from guessgame.model.stable_hash import stable_hash


def daily_round(day: date) -> Round:
    entropy = stable_hash(f"guessgame daily {day.isoformat()}")
    entropy, low = divmod(entropy, 300)
    entropy, size = divmod(entropy, 400)
    low, size = 101 + low, 200 + size
    return Round.start(Rules(low, low + size - 1, chances=size.bit_length()), low + entropy % size)
