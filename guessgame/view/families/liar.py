"""The sentences of the Liar chapter."""

from guessgame.model.clues import Answer, Guess
from guessgame.model.families.base import Draw
from guessgame.model.families.liar import Liar
from guessgame.model.families.puzzle import Shortfall
from guessgame.model.position import Position
from guessgame.model.possible import Possible
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules
from guessgame.view.families.base import Opening, Preview
from guessgame.view.families.one_lie import LyingWords
from guessgame.view.families.puzzle import Illustration, PuzzleWords
from guessgame.view.language import _, ngettext, sentence
from guessgame.view.picture import Sign


class LiarWords(LyingWords, PuzzleWords):
    """The sentences of a Liar puzzle. A plain number fits every answer, and a striped one needs the lie."""

    sign = Sign.LIAR
    motto = N_("One of my answers may be a lie.")
    explanation = N_(
        "This is the hardest chapter, and no simple rule solves it: the middle is often wrong. One answer "
        "against a number gives it stripes, and a second rules it out. Plain numbers are much more work, "
        "because I can still lie about them. Work backwards from small cases: 2 chances are enough for "
        "3 striped numbers, but for only 2 plain ones. Point at a tile to see what each answer would leave."
    )
    example = Liar.example(Rules(1, 7, 5))
    illustrations = (
        Illustration((4,), Draw(7), N_("“Higher than 4” may be the lie, so 1 to 3 only get stripes.")),
        Illustration(
            (4, 5), Draw(7), N_("Now two answers are against 1 to 3. I can lie only once, so they are out.")
        ),
        Illustration(
            (4, 3),
            Draw(7, lie_turn=2),
            N_("Or two answers disagree. Then I have used my lie, and the middle is right again."),
        ),
    )

    def opening(self, origin: str) -> Opening:
        opening = super().opening(origin)
        return opening._replace(detail=opening.detail or self.comment(self.level.start()))

    def comment(self, position: Position) -> str:
        return sentence(_counts(position.possible))

    def preview(self, position: Position, number: int) -> Preview:
        greater, less = (
            _counts(Guess(number, answer).narrow(position.possible))
            for answer in (Answer.GREATER, Answer.LESS)
        )
        lines = (
            _("If I say higher than {guess}: {counts}.", guess=number, counts=greater),
            _("If I say lower than {guess}: {counts}.", guess=number, counts=less),
        )
        return Preview(at_answer="\n".join(lines))

    def what_is_needed(self, shortfall: Shortfall, position: Position) -> str:
        plain = _count_plain(position.possible)
        if not _is_of_striped(shortfall, position):
            return ngettext("{count} plain number is left.", "{count} plain numbers are left.", plain)
        if not plain:
            return super().what_is_needed(shortfall, position)
        return ngettext(
            "{count} striped number is left, beside {plain} plain.",
            "{count} striped numbers are left, beside {plain} plain.",
            shortfall.need,
            plain=plain,
        )

    def what_is_enough(self, shortfall: Shortfall, position: Position) -> str:
        has_plain_beside_striped = _count_plain(position.possible) > 0 and _is_of_striped(shortfall, position)
        if not has_plain_beside_striped:
            return super().what_is_enough(shortfall, position)
        return ngettext(
            "But {count} chance is only enough for the plain ones and {most} striped.",
            "But {count} chances are only enough for the plain ones and {most} striped.",
            shortfall.chances,
            most=shortfall.have,
        )


def _is_of_striped(shortfall: Shortfall, position: Position) -> bool:
    """Whether it is the striped numbers that are too many."""
    return position.possible.needs_lie(shortfall.numbers[0])


def _count_plain(possible: Possible) -> int:
    return sum(len(run.numbers) for run in possible.runs if not run.lies)


def _counts(possible: Possible) -> str:
    plain = _count_plain(possible)
    # Translators: how many tiles are left without stripes and with them. A label and a figure will do.
    return _("{plain} plain, {striped} striped", plain=plain, striped=len(possible) - plain)


WORDS = LiarWords
