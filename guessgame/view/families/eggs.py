"""The sentences of the Eggs chapter."""

from guessgame.model.clues import Answer
from guessgame.model.families.base import Draw
from guessgame.model.families.eggs import Eggs
from guessgame.model.families.puzzle import Shortfall
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.model.rules import Rules
from guessgame.view import figures
from guessgame.view.families.base import Meter
from guessgame.view.families.puzzle import Illustration, PuzzleWords
from guessgame.view.language import _, ngettext, paragraph
from guessgame.view.picture import Sign


class EggsWords(PuzzleWords):
    """The sentences of an Eggs puzzle."""

    level: Eggs

    sign = Sign.EGG
    motto = N_("Too high breaks an egg. Keep the last one whole!")
    explanation = N_(
        "With one egg, you have to climb one number at a time. With two you can jump, but only as far as "
        "you could still climb if the egg broke. Each jump uses up a chance, so each is one shorter than "
        "the last. With three eggs you can jump further, because a broken egg still leaves you two."
    )
    example = Eggs.example(Rules(1, 15, 5))
    illustrations = (
        Illustration(
            (5,), Draw(1), N_("Jump to 5. If the egg breaks, 4 chances are just enough for 1 to 4.")
        ),
        Illustration(
            (5, 9), Draw(6), N_("If not, jump 4 more. If it breaks at 9, 3 chances are enough for 6 to 8.")
        ),
        Illustration(
            (5, 9, 12, 14), Draw(15), N_("If not, jump 3, 2 and 1. That reaches 5 + 4 + 3 + 2 + 1 = 15.")
        ),
    )

    def twist(self) -> str:
        return _("A guess that is too high breaks an egg. If the last egg breaks, you lose.")

    def resources(self) -> list[str]:
        return [*super().resources(), _eggs(self.level.eggs)]

    def allowance(self) -> str:
        eggs = ngettext("You have {count} egg.", "You have {count} eggs.", self.level.eggs)
        return paragraph(super().allowance(), eggs)

    def meter(self, position: Position) -> Meter:
        unbroken = self.level.eggs_left(position)
        eggs = (Sign.BROKEN_EGG,) * (self.level.eggs - unbroken) + (Sign.EGG,) * unbroken
        return super().meter(position)._replace(tokens=eggs)

    def comment(self, position: Position) -> str:
        if position.guesses[-1].answer is not Answer.LESS:
            return ""
        left = self.level.eggs_left(position)
        if left == 1:
            return _("An egg broke. The last one must not break!")
        return ngettext("An egg broke, and {count} is left.", "An egg broke, and {count} are left.", left)

    def what_is_enough(self, shortfall: Shortfall, position: Position) -> str:
        return _(
            "But {chances} and {eggs} are only enough for {numbers}.",
            chances=self.amount(shortfall.chances),
            eggs=_eggs(self.level.eggs_left(position)),
            numbers=figures.count_of_numbers(shortfall.have),
        )

    def cause_of_loss(self, position: Position) -> str:
        return "" if self.level.eggs_left(position) else _("The last egg broke.")


def _eggs(count: int) -> str:
    return ngettext("{count} egg", "{count} eggs", count)


WORDS = EggsWords
