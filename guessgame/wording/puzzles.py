"""The puzzle book as a whole."""

from guessgame.model.levels import Level
from guessgame.model.puzzles import PUZZLES
from guessgame.wording.families import puzzle_words_for
from guessgame.wording.language import _, listing


def no_luck() -> str:
    return _("No luck here: I pick no number, and dodge you for as long as I can. Each puzzle can be won.")


def summary(puzzle: Level, solved: bool) -> str:
    words = puzzle_words_for(puzzle)
    details = listing(*words.particulars(), _("solved") if solved else "")
    return _("{title}: {value}", title=words.title(), value=details)


def tally(solved: frozenset[str]) -> str:
    return _("{solved} of {all} solved", solved=len(solved), all=len(PUZZLES))
