"""The puzzle book: a chapter for each family of puzzles."""

from types import MappingProxyType
from typing import cast

from guessgame.model.families import FAMILIES
from guessgame.model.families.puzzle import Puzzle

_PUZZLE_FAMILIES = cast(list[type[Puzzle]], [family for family in FAMILIES if issubclass(family, Puzzle)])
CHAPTERS = tuple(family.built_in() for family in _PUZZLE_FAMILIES)
PUZZLES = MappingProxyType({puzzle.key: puzzle for chapter in CHAPTERS for puzzle in chapter})


def following(key: str, solved: frozenset[str]) -> str:
    """The key of the next puzzle in the book. After the last comes the first that is not solved."""
    keys = list(PUZZLES)
    if key != keys[-1]:
        return keys[keys.index(key) + 1]
    return next((each for each in keys if each not in solved), keys[0])
