"""What the puzzles' sentences share."""

from collections.abc import Sequence
from functools import reduce
from typing import ClassVar, NamedTuple

from guessgame.game.snapshot import Ending
from guessgame.model.clues import Answer, Guess
from guessgame.model.families.base import Draw
from guessgame.model.families.puzzle import Puzzle, Shortfall
from guessgame.model.levels import Level
from guessgame.model.position import Position, Step
from guessgame.model.round import Round
from guessgame.view import figures, sentences
from guessgame.view.families.base import Meter, Opening, Words
from guessgame.view.language import _, listing, ngettext, paragraph
from guessgame.view.picture import Bracket, Picture, Sign


class Illustration(NamedTuple):
    """Some guesses on a chapter's example, what they are answered from, and an untranslated caption."""

    guesses: tuple[int, ...]
    draw: Draw
    caption: str
    example: Level | None = None  # In place of the chapter's.
    marked: Sequence[int] = ()


class Idea(NamedTuple):
    title: str
    words: str
    example: str
    pictures: tuple[tuple[Picture, str], ...]


class Reason(NamedTuple):
    """Why the opponent can get away, and what to mark on the tiles."""

    words: str
    marked: Sequence[int]
    proof: Bracket | None = None
    line: str = ""  # How the opponent beats even the best search, for those who see no tiles.


class PuzzleWords(Words):
    level: Puzzle

    # The chapter's picture, and its untranslated texts.
    sign: ClassVar[Sign]
    motto: ClassVar[str]  # The chapter's rule, in one line.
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
        stars = about_stars() if self.level.serial == 1 else ""
        tiles = self.tiles_in_words(self.level.start())
        spoken = paragraph(
            origin, self.rule(), self.task(), _opponent(), self._rules()[-1], stars, tiles, sentences.how()
        )
        return Opening(self.task(), stars, spoken)

    def rule(self) -> str:
        return _(self.motto)

    def first_rules(self) -> list[str]:
        return [_opponent()]

    def how_to_play(self) -> list[str]:
        return [paragraph(*self._rules(), self.note_on_tiles()), _opponent(), about_stars()]

    def meter(self, position: Position) -> Meter:
        words = ngettext("{count} chance left", "{count} chances left", position.chances_left)
        return super().meter(position)._replace(words=words)

    def answer(self, step: Step) -> str:
        """In the fox's own words. The terminal has the classic ones."""
        return paragraph(*(self.clue(clue) for clue in (step.clue, step.late) if isinstance(clue, Guess)))

    def clue(self, guess: Guess) -> str:
        if guess.answer is None:
            return _("I am not at {guess}.", guess=guess.number)
        if guess.answer is Answer.GREATER:
            return _("I am higher than {guess}.", guess=guess.number)
        return _("I am lower than {guess}.", guess=guess.number)

    def what_is_left(self, position: Position) -> str:
        return sentences.remaining(position.possible)

    def safe_guesses(self, numbers: Sequence[int]) -> str:
        if len(numbers) == 1:
            return _("The safe guess is {best}.", best=numbers[0])
        return _("Any of these is safe: {best}.", best=figures.choice(numbers))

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

    def questioned(self, proof: Bracket, first: int) -> Reason | None:
        """How the opponent beats a search of the proof's tiles that starts there."""
        return None

    def count_of(self, shortfall: Shortfall, position: Position) -> str:
        return ngettext("{count} number is left.", "{count} numbers are left.", shortfall.need)

    def reach(self, shortfall: Shortfall, position: Position) -> str:
        return ngettext(
            "But {count} chance is only enough for {numbers}.",
            "But {count} chances are only enough for {numbers}.",
            shortfall.chances,
            numbers=figures.numbers(shortfall.have),
        )

    def summing_up(self, ending: Ending) -> str:
        """Until the solve is saved it has no star, and so nothing to tell."""
        if not (ending.record.round.position.found and ending.tries and ending.tries.solved):
            return ""
        if ending.tries.slips:
            return ngettext(
                "You caught me, with {count} slip.", "You caught me, with {count} slips.", ending.tries.slips
            )
        return _("You caught me with no slip. A gold star!")

    def idea(self) -> Idea:
        pictures = []
        for guesses, draw, caption, own, marked in self.illustrations:
            played = reduce(Round.guess, guesses, Round.of_level(own or self.example, draw))
            pictures.append((Picture.of(played.level, played.position)._replace(marked=marked), _(caption)))
        example = _("For example: {puzzle}.", puzzle=listing(*type(self)(self.example).particulars()))
        title = _("The idea of {chapter}", chapter=_(self.level.title))
        return Idea(title, _(self.explanation), example, tuple(pictures))


def _opponent() -> str:
    return _("I sneak to any number that fits my answers, so leave me nowhere to hide.")


def about_stars() -> str:
    return _("For a gold star, never make a guess that lets me get away.")
