"""The puzzle book. No puzzle can be won with one chance fewer. Stored rounds name them: never change one."""

from types import MappingProxyType
from typing import NamedTuple

from guessgame.model.levels import Level, Rules
from guessgame.model.refusal import N_
from guessgame.model.variants import ECHO, ONE_LIE, PLAIN, Eggs, Variant


class PuzzleRules(Rules):
    """The variant is a fifth field, so that these never equal a level's rules."""

    __slots__ = ()

    def __new__(cls, low: int, high: int, chances: int, variant: Variant) -> "PuzzleRules":
        return tuple.__new__(cls, (low, high, chances, variant.lies, variant))

    def __repr__(self) -> str:
        return f"PuzzleRules({self.low}, {self.high}, {self.chances}, {type(self.variant).__name__})"

    @property
    def variant(self) -> Variant:
        *_numbers, variant = list[object](self)
        assert isinstance(variant, Variant)
        return variant

    @property
    def has_luck(self) -> bool:
        return False

    @property
    def has_secret(self) -> bool:
        return False


class Chapter(NamedTuple):
    key: str
    title: str
    puzzles: tuple[Level, ...]


def _chapter(key: str, title: str, *puzzles: tuple[int, int, int, Variant]) -> Chapter:
    levels = (Level(f"{key}-{serial}", title, PuzzleRules(*rules)) for serial, rules in enumerate(puzzles, 1))
    return Chapter(key, title, tuple(levels))


_TWO_EGGS, _THREE_EGGS = Eggs(2), Eggs(3)
CHAPTERS = (
    _chapter(
        "halves",
        N_("Halves"),
        *((1, high, chances, PLAIN) for high, chances in ((3, 2), (7, 3), (15, 4), (31, 5))),
        (38, 100, 6, PLAIN),
        (1, 1000, 10, PLAIN),
    ),
    _chapter(
        "eggs",
        N_("Eggs"),
        *((1, high, chances, _TWO_EGGS) for high, chances in ((6, 3), (10, 4), (21, 6), (100, 14))),
        *((1, high, chances, _THREE_EGGS) for high, chances in ((25, 5), (92, 8))),
    ),
    _chapter(
        "echo",
        N_("Echo"),
        *((1, high, chances, ECHO) for high, chances in ((4, 3), (7, 4), (12, 5), (20, 6), (54, 8), (88, 9))),
    ),
    _chapter(
        "liar",
        N_("Liar"),
        *(
            (1, high, chances, ONE_LIE)
            for high, chances in ((5, 4), (9, 5), (15, 6), (25, 7), (43, 8), (75, 9))
        ),
    ),
)
PUZZLES = MappingProxyType({level.key: level for chapter in CHAPTERS for level in chapter.puzzles})


def chapter_of(puzzle: Level) -> Chapter:
    return next(chapter for chapter in CHAPTERS if puzzle in chapter.puzzles)


def serial_of(puzzle: Level) -> int:
    return chapter_of(puzzle).puzzles.index(puzzle) + 1


def following(key: str, solved: frozenset[str]) -> str:
    """The next in the book. After the last comes the first that is not solved."""
    keys = list(PUZZLES)
    later = keys[keys.index(key) + 1 :]
    return (later or [each for each in keys if each not in solved] or keys)[0]
