"""The puzzle book as a whole, and how far a player has come with a puzzle."""

from collections.abc import Mapping

from guessgame.model.levels import Level
from guessgame.model.puzzles import PUZZLES
from guessgame.model.refusal import N_
from guessgame.store.puzzles import Mark, PuzzleId, Tries
from guessgame.view.families import puzzle_words_for
from guessgame.view.language import _, listing
from guessgame.view.picture import Sign

SIGNS = {
    Mark.GOLD: Sign.GOLD_STAR,
    Mark.SOLVED: Sign.OUTLINED_STAR,
    Mark.BEGUN: Sign.DOTS,
    Mark.FAILED: Sign.CROSS,
}
SYMBOLS = {Mark.GOLD: "★", Mark.SOLVED: "☆", Mark.BEGUN: "…", Mark.FAILED: "✕"}
_WORDS = {
    Mark.GOLD: N_("solved without a slip"),
    Mark.SOLVED: N_("solved"),
    # Translators: said of a puzzle that is under way.
    Mark.BEGUN: N_("begun"),
    Mark.FAILED: N_("tried, not solved"),
}


def progress(tries: Tries | None) -> str:
    return mark_in_words(tries.mark if tries else None)


def mark_in_words(mark: Mark | None) -> str:
    return _(_WORDS[mark]) if mark else ""


def sign_for_player(tries: Tries) -> Sign:
    """The sign that a player sees for their own tries. One that has failed shows as begun, not as a cross."""
    return SIGNS[tries.mark] if tries.solved else Sign.DOTS


def summary(puzzle: Level, tries: Tries | None) -> str:
    words = puzzle_words_for(puzzle)
    return _(
        "{title}: {value}", title=words.title(), value=listing(*words.range_and_resources(), progress(tries))
    )


def tally(book: Mapping[PuzzleId, Tries]) -> str:
    return _(
        "{solved} of {all} solved", solved=sum(tries.solved for tries in book.values()), all=len(PUZZLES)
    )
