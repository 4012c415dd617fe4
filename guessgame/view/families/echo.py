"""The sentences of the Echo chapter."""

from guessgame.model.families.base import Draw
from guessgame.model.families.echo import Echo
from guessgame.model.families.puzzle import Shortfall
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules
from guessgame.view.families.puzzle import Illustration, PuzzleWords
from guessgame.view.language import _, ngettext, paragraph
from guessgame.view.picture import Sign


class EchoWords(PuzzleWords):
    """The sentences of an Echo puzzle."""

    sign = Sign.WAIT
    motto = N_("My answers come one guess late.")
    explanation = N_(
        "You guess again before you hear the answer, so that guess is a bet on one side. Make a big side "
        "and a small side, and bet on the big one. If the bet is wrong, the small side is left, with one "
        "chance fewer. 2 chances are enough for 2 numbers, 3 for 4, 4 for 7, 5 for 12 and 6 for 20."
    )
    example = Echo.example(Rules(1, 6, 4))
    illustrations = (
        Illustration((2,), Draw(6), N_("Guess 2, for a small side of one number and a big side of four.")),
        Illustration(
            (2, 4),
            Draw(6),
            N_("Bet on the big side with 4. If I am higher than 2, nothing is wasted."),
        ),
        Illustration(
            (2, 4),
            Draw(1),
            N_("If I am lower, 4 was wasted. But only one number is left, and you still have chances."),
        ),
    )

    def twist(self) -> str:
        return _("If you find me, I say so at once. But I say higher or lower only after your next guess.")

    def legend(self) -> tuple[tuple[Sign, str], ...]:
        return (Sign.WAIT, _("Answer to come")), *super().legend()

    def comment(self, position: Position) -> str:
        return _("My answer about {guess} comes after your next guess.", guess=position.guesses[-1].number)

    def what_is_needed(self, shortfall: Shortfall, position: Position) -> str:
        if shortfall.need == len(position.possible):
            return super().what_is_needed(shortfall, position)
        unanswered_guess = position.guesses[-1].number
        if shortfall.numbers[0] > unanswered_guess:
            side = ngettext(
                "{count} number is left above {guess}.",
                "{count} numbers are left above {guess}.",
                shortfall.need,
                guess=unanswered_guess,
            )
        else:
            side = ngettext(
                "{count} number is left below {guess}.",
                "{count} numbers are left below {guess}.",
                shortfall.need,
                guess=unanswered_guess,
            )
        # The smaller side has a chance fewer, since the next guess goes to the larger.
        is_smaller_side = shortfall.chances < position.chances_left
        return paragraph(side, _("Your next guess is needed on the other side.") if is_smaller_side else "")


WORDS = EchoWords
