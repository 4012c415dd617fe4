"""The sentences of the Halves chapter."""

from guessgame.model.families.base import Draw
from guessgame.model.families.halves import Halves
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules
from guessgame.view import sentences
from guessgame.view.families.puzzle import Illustration, PuzzleWords
from guessgame.view.picture import Sign


class HalvesWords(PuzzleWords):
    """The sentences of a Halves puzzle."""

    sign = Sign.HALVES
    motto = N_("I always sneak to the bigger side.")
    explanation = N_(
        "A wrong guess leaves the numbers on one side of it, and I always leave you the bigger side. "
        "So make both sides the same size: guess the middle."
    )
    example = Halves.example(Rules(1, 9, 4))
    illustrations = (
        Illustration((8,), Draw(1), N_("Guess 8, and I leave you seven numbers.")),
        Illustration((5,), Draw(6), N_("Guess the middle, and I can leave you only four.")),
        Illustration((5, 7), Draw(8), N_("Now 7 and 8 are both in the middle. Guess either one.")),
    )

    def short_rules(self) -> list[str]:
        return [sentences.how_to_guess()]  # The motto has said how the fox moves.


WORDS = HalvesWords
