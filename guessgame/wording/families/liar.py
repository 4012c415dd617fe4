"""The sentences of the Liar chapter."""

from guessgame.model.families.base import Draw
from guessgame.model.families.liar import Liar
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.wording.families.one_lie import LyingWords
from guessgame.wording.families.puzzle import Illustration, PuzzleWords
from guessgame.wording.language import _
from guessgame.wording.picture import Sign


class LiarWords(LyingWords, PuzzleWords):
    sign = Sign.LIAR
    motto = N_("One answer may be a lie.")
    explanation = N_(
        "One answer against a number only gives it stripes. It takes two to rule it out. A number "
        "without stripes is much more work, because I can still lie about it. So guess the middle of "
        "those, or a little towards the side with more stripes. When all have stripes, the lie is used up."
    )
    example = Liar.from_key("liar-2")
    illustrations = (
        Illustration((5,), Draw(9), N_("“Greater than 5” may be the lie, so 1 to 4 only get stripes.")),
        Illustration(
            (5, 6), Draw(9), N_("Now two answers are against 1 to 4. I can lie only once, so they are out.")
        ),
        Illustration(
            (5, 4),
            Draw(9, lie_turn=2),
            N_("Or two answers disagree. Then the lie is used up, and you can simply halve."),
        ),
    )

    def comment(self, position: Position) -> str:
        return (
            _("That may be the lie, so the other side is still possible.") if position.attempts == 1 else ""
        )


WORDS = LiarWords
