"""Conditions on a round's kind of game. The families answer them, so that SQL names no key."""

import sqlite3
from functools import lru_cache

from guessgame.model.levels import Level, Place, family_of
from guessgame.store.records import is_unknown_kind

# As bytes, since SQLite cannot hand garbled text to Python.
_KEY = "CAST(level AS BLOB)"
KNOWN = f"place_of({_KEY}) IS NOT NULL"
OFFERS_RANKING = f"offers_ranking({_KEY})"


def played_in(*places: Place) -> str:
    names = ", ".join(f"'{place.value}'" for place in places)
    return f"place_of({_KEY}) IN ({names})"


def add_functions(connection: sqlite3.Connection) -> None:
    connection.create_function("place_of", 1, _place_of)
    connection.create_function("offers_ranking", 1, _offers_ranking)


@lru_cache(maxsize=256)
def _place_of(key: bytes | None) -> str | None:
    text = (key or b"").decode(errors="replace")
    # A garbled key passes for an ordinary one, so that it is found when its row is read.
    return None if is_unknown_kind(text) else (family_of(text) or Level).place.value


@lru_cache(maxsize=256)
def _offers_ranking(key: bytes | None) -> bool:
    family = family_of((key or b"").decode(errors="replace"))
    return family is not None and family.offers_ranking
