"""Each family's sentences, in a module of the same name as its module in the model."""

from importlib import import_module

from guessgame.model.levels import Level
from guessgame.view.families.base import Words
from guessgame.view.families.puzzle import PuzzleWords

__all__ = ["puzzle_words_for", "words_for"]


def words_for(level: Level) -> Words:
    words: Words = import_module(f"{__name__}.{level.family}").WORDS(level)
    return words


def puzzle_words_for(level: Level) -> PuzzleWords:
    words = words_for(level)
    assert isinstance(words, PuzzleWords)
    return words
