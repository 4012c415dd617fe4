"""Conditions on a round's kind of game. The families answer them, so that SQL names no key."""

import sqlite3
from functools import lru_cache

from guessgame.model.levels import Level, Place, family_of
from guessgame.store.records import is_unknown_kind

# As bytes, since SQLite cannot hand garbled text to Python.
_KEY = "CAST(level AS BLOB)"
KNOWN = f"place_of({_KEY}) IS NOT NULL"
OFFERS_RANKING = f"offers_ranking({_KEY})"


def played_in(place: Place) -> str:
    return f"place = '{place.value}' AND {KNOWN}"


def add_functions(connection: sqlite3.Connection) -> None:
    connection.create_function("place_of", 1, _place_of)
    connection.create_function("offers_ranking", 1, _offers_ranking)


def place_of(key: str) -> str | None:
    # A garbled key passes for an ordinary one, so that it is found when its row is read.
    return None if is_unknown_kind(key) else (family_of(key) or Level).place.value


@lru_cache(maxsize=256)
def _place_of(key: bytes | None) -> str | None:
    return place_of((key or b"").decode(errors="replace"))


@lru_cache(maxsize=256)
def _offers_ranking(key: bytes | None) -> bool:
    family = family_of((key or b"").decode(errors="replace"))
    return family is not None and family.offers_ranking
