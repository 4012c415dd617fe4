"""The sentences of the Halves chapter."""

from guessgame.model.families.base import Draw
from guessgame.model.families.halves import Halves
from guessgame.model.refusal import N_
from guessgame.wording.families.puzzle import Illustration, PuzzleWords
from guessgame.wording.language import _
from guessgame.wording.picture import Sign


class HalvesWords(PuzzleWords):
    sign = Sign.HALVES
    motto = N_("Find the middle.")
    explanation = N_(
        "A wrong guess leaves the numbers on one side of it, and I always leave you the bigger side. "
        "So make both sides the same size: guess the middle."
    )
    example = Halves.from_key("halves-2")
    illustrations = (
        Illustration((6,), Draw(1), N_("Guess 6, and I leave you five numbers.")),
        Illustration((4,), Draw(5), N_("Guess the middle, and I can leave you only three.")),
        Illustration((4, 6), Draw(5), N_("The middle again leaves one, and you have a chance left for it.")),
    )

    def twist(self) -> str:
        return _("After each guess I say greater or less.")


WORDS = HalvesWords
