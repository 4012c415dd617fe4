"""What the puzzles' sentences share."""

from collections.abc import Sequence
from functools import reduce
from typing import ClassVar, NamedTuple

from guessgame.model.families.base import Draw
from guessgame.model.families.puzzle import Puzzle, Shortfall
from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.round import Round
from guessgame.play import Ending
from guessgame.view import figures, sentences
from guessgame.view.families.base import Opening, Words
from guessgame.view.language import _, listing, ngettext, paragraph
from guessgame.view.picture import Picture, Sign


class Illustration(NamedTuple):
    """Some guesses on a chapter's example, what they are answered from, and an untranslated caption."""

    guesses: tuple[int, ...]
    draw: Draw
    caption: str


class Idea(NamedTuple):
    title: str
    words: str
    example: str
    pictures: tuple[tuple[Picture, str], ...]


class Reason(NamedTuple):
    """Why the opponent can get away, and what to mark on the tiles."""

    words: str
    marked: Sequence[int]
    bracket: tuple[Sequence[int], str] | None = None


class PuzzleWords(Words):
    level: Puzzle

    # The chapter's picture, and its untranslated texts.
    sign: ClassVar[Sign]
    motto: ClassVar[str]
    explanation: ClassVar[str]
    example: ClassVar[Level]  # Never one of the book's.
    illustrations: ClassVar[tuple[Illustration, ...]]

    def title(self) -> str:
        chapter = _(self.level.title)
        return (
            _("{chapter} {serial}", chapter=chapter, serial=self.level.serial)
            if self.level.serial
            else chapter
        )

    def task(self) -> str:
        return _("Catch me among the numbers from {low} to {high}.", **figures.ends(self.level.rules))

    def means(self) -> list[str]:
        """What the player starts with."""
        return [self.amount(self.level.rules.chances)]

    def particulars(self) -> list[str]:
        return [figures.span(self.level.rules.low, self.level.rules.high), *self.means()]

    def introduction(self) -> list[str]:
        return [paragraph(self.task(), _opponent()), *self._rules()]

    def opening(self, origin: str) -> Opening:
        tiles = self.tiles_in_words(self.level.start())
        return Opening(self.task(), "", paragraph(origin, *self.introduction(), tiles, sentences.how()))

    def how_to_play(self) -> list[str]:
        return [paragraph(_opponent(), *self._rules(), self.note_on_tiles())]

    def _rules(self) -> list[str]:
        return [*filter(None, [self.twist()]), paragraph(self.allowance(), _("That is just enough."))]

    def reason(self, position: Position) -> Reason:
        """For the position just after a slip."""
        shortfall = self.level.shortfall(position)
        if self.level.is_lost(position):
            return Reason(self.cause_of_loss(position) or _("You have no chances left."), ())
        return Reason(
            paragraph(self.count_of(shortfall, position), self.reach(shortfall, position)), shortfall.numbers
        )

    def count_of(self, shortfall: Shortfall, position: Position) -> str:
        return ngettext("{count} number is left.", "{count} numbers are left.", shortfall.need)

    def reach(self, shortfall: Shortfall, position: Position) -> str:
        return ngettext(
            "With {count} chance you can search only {most}.",
            "With {count} chances you can search only {most}.",
            shortfall.chances,
            most=shortfall.have,
        )

    def summing_up(self, ending: Ending) -> str:
        """Until the solve is saved it has no star, and so nothing to tell."""
        if not (ending.record.round.position.found and ending.tries and ending.tries.solved):
            return ""
        if ending.tries.slips:
            return ngettext("Solved, after {count} slip.", "Solved, after {count} slips.", ending.tries.slips)
        return _("Solved without a slip.")

    def idea(self) -> Idea:
        pictures = []
        for guesses, draw, caption in self.illustrations:
            played = reduce(Round.guess, guesses, Round.of_level(self.example, draw))
            pictures.append((Picture.of(self.example, played.position), _(caption)))
        example = _("For example: {puzzle}.", puzzle=listing(*type(self)(self.example).particulars()))
        title = _("The idea of {chapter}", chapter=_(self.level.title))
        return Idea(title, _(self.explanation), example, tuple(pictures))


def _opponent() -> str:
    return _("I pick no number. I get away whenever I can, so leave me nowhere to hide.")
