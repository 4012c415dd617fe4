"""The sentences of the Halves chapter."""

from guessgame.model.families.base import Draw
from guessgame.model.families.halves import Halves
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules
from guessgame.view.families.puzzle import Illustration, PuzzleWords
from guessgame.view.picture import Sign


class HalvesWords(PuzzleWords):
    sign = Sign.HALVES
    motto = N_("Find the middle.")
    explanation = N_(
        "A wrong guess leaves the numbers on one side of it, and I always leave you the bigger side. "
        "So make both sides the same size: guess the middle."
    )
    example = Halves.example(Rules(1, 9, 4))
    illustrations = (
        Illustration((8,), Draw(1), N_("Guess 8, and I leave you seven numbers.")),
        Illustration((5,), Draw(6), N_("Guess the middle, and I can leave you only four.")),
        Illustration((5, 7), Draw(8), N_("Four have two middles, and either leaves two at most.")),
    )


WORDS = HalvesWords
