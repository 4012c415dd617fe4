"""The sentences of the Prices chapter and of the daily puzzle."""

from collections.abc import Sequence

from guessgame.model.clues import Answer, Guess
from guessgame.model.families.base import Draw
from guessgame.model.families.prices import Prices
from guessgame.model.position import Position, Step
from guessgame.model.possible import Possible
from guessgame.model.refusal import N_
from guessgame.view import figures
from guessgame.view.families.base import Meter, Preview
from guessgame.view.families.puzzle import Illustration, PuzzleWords, Reason
from guessgame.view.language import _, clauses, listing, ngettext, paragraph, sentence
from guessgame.view.picture import Bracket, Sign


class PricesWords(PuzzleWords):
    """The sentences of a Prices puzzle. Wherever the model says chances, they are coins here."""

    level: Prices

    sign = Sign.COINS
    motto = N_("Every guess costs coins, even the last.")
    explanation = N_(
        "When two tiles are left side by side, I can make you pay for both: you guess one, and I sneak to "
        "the other. So look for the two that cost most together, and keep enough coins for them. Or split "
        "them, by guessing one of the two."
    )
    example = Prices.from_key("prices-21265")
    illustrations = (
        Illustration((), Draw(1), N_("Tiles 4 and 5 cost 11 coins together. That is all that you have.")),
        Illustration((3,), Draw(5), N_("So tile 3 is a slip. It leaves those two tiles, and only 9 coins.")),
        Illustration(
            (4,), Draw(1), N_("Tile 4 is safe. You have 5 coins left, and that is enough for either side.")
        ),
        Illustration(
            (),
            Draw(1),
            N_(
                "With three tiles left, guess the middle one. Then I sneak to the side that costs more. "
                "These three need 7 + 4 = 11 coins."
            ),
            Prices.from_key("prices-473"),
            marked=(1, 2),
        ),
        Illustration(
            (),
            Draw(1),
            N_(
                "With four, try each start. Start at tile 2, and I make you pay for tiles 3 and 4 too. "
                "No start is cheaper, so these four need 6 + 5 + 3 = 14 coins."
            ),
            Prices.from_key("prices-4653"),
            marked=(2, 3, 4),
        ),
    )

    def amount(self, chances: int) -> str:
        return ngettext("{count} coin", "{count} coins", chances)

    def allowance(self) -> str:
        return ngettext("You have {count} coin.", "You have {count} coins.", self.level.rules.chances)

    def twist(self) -> str:
        return _("You pay for every guess, even the correct one.")

    def note_on_tiles(self) -> str:
        return _("The coins above a tile are its price.")

    def meter(self, position: Position) -> Meter:
        # Translators: it follows the coins that are left, as in "12 coins left of 19".
        words = _("left of {purse}", purse=position.rules.chances)
        return Meter(words, purse=self.amount(position.chances_left))

    def clue(self, guess: Guess) -> str:
        if guess.answer is Answer.GREATER:
            return _("I am higher than tile {guess}.", guess=guess.number)
        return _("I am lower than tile {guess}.", guess=guess.number)

    def what_is_left(self, position: Position) -> str:
        return _("You can still catch me.")

    def safe_guesses(self, numbers: Sequence[int]) -> str:
        if len(numbers) == 1:
            return _("The safe guess is tile {best}.", best=numbers[0])
        return _("Any of these tiles is safe: {best}.", best=figures.list_of_ranges(numbers))

    def tile_in_words(self, number: int) -> str:
        price = self.level.cost(number)
        return ngettext(
            "Tile {number} costs {count} coin", "Tile {number} costs {count} coins", price, number=number
        )

    def tiles_in_words(self, position: Position) -> str:
        return sentence(clauses(*map(self.tile_in_words, position.possible)))

    def preview(self, position: Position, number: int) -> Preview:
        left = position.chances_left - self.level.cost(number)
        if left < 0:
            return Preview(_("tile {number} costs too much", number=number))
        return Preview(
            ngettext(
                "tile {number} leaves {count} coin", "tile {number} leaves {count} coins", left, number=number
            )
        )

    def column_heading(self) -> str:
        # Translators: over a column of the coins that each guess cost.
        return _("Paid")

    def row_value(self, step: Step, possible: Possible) -> str:
        return str(step.chances_before - step.chances_after)

    def cause_of_loss(self, position: Position) -> str:
        return _("You cannot pay for another guess.")

    def reason(self, position: Position) -> Reason:
        shortfall = self.level.shortfall(position)
        cost, purse = shortfall.need, shortfall.have
        run = range(shortfall.numbers[0], shortfall.numbers[-1] + 1)
        dearest = self.level.dearest_line(run)
        # Translators: {cost} and {purse} are amounts, such as "7 coins".
        total = _(
            "That is {cost}, and you have only {purse}.", cost=self.amount(cost), purse=self.amount(purse)
        )
        proof = Bracket(run, self.amount(cost))
        if len(run) == 1:
            return Reason(
                paragraph(_("I can make you pay for tile {number}.", number=run[0]), total), dearest, proof
            )
        if len(run) == 2:
            threat = _(
                "I can make you pay for both tile {first} and tile {second}.", first=run[0], second=run[1]
            )
            return Reason(paragraph(threat, total), dearest, proof)
        words = _(
            "Tiles {low} to {high} need {cost}, and you have only {purse}.",
            low=run[0],
            high=run[-1],
            cost=self.amount(cost),
            purse=self.amount(purse),
        )
        return Reason(
            words, dearest, proof, _("Even the best search pays for tiles {tiles}.", tiles=_listed(dearest))
        )

    def refutation_from(self, proof: Bracket, first: int) -> Reason | None:
        if first not in proof.run or len(proof.run) == 1:
            return None
        dearest = self.level.dearest_line(proof.run, first)
        label = ngettext(
            "Start at tile {first}: tiles {tiles} cost {count} coin",
            "Start at tile {first}: tiles {tiles} cost {count} coins",
            sum(map(self.level.cost, dearest)),
            first=first,
            tiles=_listed(dearest),
        )
        return Reason(sentence(label), dearest, proof._replace(label=label))


def _listed(tiles: list[int]) -> str:
    return listing(*map(str, tiles))


WORDS = PricesWords
