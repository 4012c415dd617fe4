"""The sentences of the Echo chapter."""

from guessgame.model.families.base import Draw
from guessgame.model.families.echo import Echo
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.wording.families.puzzle import Illustration, PuzzleWords
from guessgame.wording.language import _
from guessgame.wording.picture import Sign


class EchoWords(PuzzleWords):
    sign = Sign.WAIT
    motto = N_("Each answer comes one guess late.")
    explanation = N_(
        "You guess again before you hear the answer, so that guess is a bet on one side. Make a big "
        "side and a small side, and bet on the big one. A wrong bet wastes a chance, so the small side "
        "must be one size down. The sizes are 1, 2, 4, 7, 12, 20: each is the two before it, plus one."
    )
    example = Echo.from_key("echo-2")
    illustrations = (
        Illustration((3,), Draw(7), N_("Guess 3, for a small side of two numbers and a big side of four.")),
        Illustration(
            (3, 5),
            Draw(7),
            N_("Bet on the big side with 5. If the number is greater than 3, nothing is wasted."),
        ),
        Illustration(
            (3, 5), Draw(1), N_("If it is less, 5 was wasted. But 2 chances are just enough for 1 and 2.")
        ),
    )

    def twist(self) -> str:
        return _("I admit a correct guess at once, but I say greater or less only after your next guess.")

    def legend(self) -> tuple[tuple[Sign, str], ...]:
        return (Sign.WAIT, _("Answer to come")), *super().legend()

    def comment(self, position: Position) -> str:
        return _("My answer about {guess} comes after your next guess.", guess=position.guesses[-1].number)


WORDS = EchoWords
