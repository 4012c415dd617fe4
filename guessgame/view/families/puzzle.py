"""What the puzzles' sentences share."""

from collections.abc import Sequence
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
    """One picture of The Idea: some guesses at an example, its secret, and an untranslated caption."""

    guesses: tuple[int, ...]
    draw: Draw
    caption: str
    example: Level | None = None  # In place of the chapter's.
    marked: Sequence[int] = ()


class Idea(NamedTuple):
    """The page that explains how a chapter's puzzles are solved."""

    title: str
    words: str
    example: str
    pictures: tuple[tuple[Picture, str], ...]


class Reason(NamedTuple):
    """Why the fox can get away, and what to mark on the tiles."""

    words: str
    marked: Sequence[int]
    proof: Bracket | None = None
    best_search: str = ""  # What even the best search pays for, for those who see no tiles.


class PuzzleWords(Words):
    """The sentences that all puzzles share."""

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

    def goal(self) -> str:
        return _("Catch me among the numbers from {low} to {high}.", **figures.low_and_high(self.level.rules))

    def resources(self) -> list[str]:
        """What the player starts with."""
        return [self.amount(self.level.rules.chances)]

    def range_and_resources(self) -> list[str]:
        return [figures.span(self.level.rules.low, self.level.rules.high), *self.resources()]

    def introduction(self) -> list[str]:
        return [paragraph(self.goal(), _sneaking_rule()), *self._rules()]

    def opening(self, origin: str) -> Opening:
        stars = about_stars() if self.level.serial == 1 else ""
        tiles = self.tiles_in_words(self.level.start())
        spoken = paragraph(
            origin,
            self.rule(),
            self.goal(),
            _sneaking_rule(),
            self._just_enough(),
            stars,
            tiles,
            sentences.how_to_guess(),
        )
        return Opening(self.goal(), stars, spoken)

    def rule(self) -> str:
        return _(self.motto)

    def short_rules(self) -> list[str]:
        return [_sneaking_rule()]

    def how_to_play(self) -> list[str]:
        return [paragraph(*self._rules(), self.note_on_tiles()), _sneaking_rule(), about_stars()]

    def meter(self, position: Position) -> Meter:
        words = ngettext("{count} chance left", "{count} chances left", position.chances_left)
        return super().meter(position)._replace(words=words)

    def answer(self, step: Step) -> str:
        """The answer to a guess, in the fox's own words. The terminal prints the classic game's."""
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
        return _("Any of these is safe: {best}.", best=figures.list_of_ranges(numbers))

    def _rules(self) -> list[str]:
        twist = self.twist()
        return [twist, self._just_enough()] if twist else [self._just_enough()]

    def _just_enough(self) -> str:
        return paragraph(self.allowance(), _("That is just enough."))

    def reason(self, position: Position) -> Reason:
        """Why the fox can get away from the position just after a slip."""
        shortfall = self.level.shortfall(position)
        if self.level.is_lost(position):
            return Reason(self.cause_of_loss(position) or _("You have no chances left."), ())
        return Reason(
            paragraph(self.what_is_needed(shortfall, position), self.what_is_enough(shortfall, position)),
            shortfall.numbers,
        )

    def refutation_from(self, proof: Bracket, first: int) -> Reason | None:
        """How the fox beats a search of the proof's tiles that starts at that one, if that can be shown."""
        return None

    def what_is_needed(self, shortfall: Shortfall, position: Position) -> str:
        """The first half of a reason: how many numbers are left to search."""
        return ngettext("{count} number is left.", "{count} numbers are left.", shortfall.need)

    def what_is_enough(self, shortfall: Shortfall, position: Position) -> str:
        """The second half of a reason: how many numbers the chances are enough for."""
        return ngettext(
            "But {count} chance is only enough for {numbers}.",
            "But {count} chances are only enough for {numbers}.",
            shortfall.chances,
            numbers=figures.count_of_numbers(shortfall.have),
        )

    def summing_up(self, ending: Ending) -> str:
        """How many slips the solve took. Empty unless the puzzle is solved, and that has been saved."""
        if not (ending.record.round.position.found and ending.tries and ending.tries.solved):
            return ""
        if ending.tries.slips:
            return ngettext(
                "You caught me, with {count} slip.", "You caught me, with {count} slips.", ending.tries.slips
            )
        return _("You caught me with no slip. A gold star!")

    def idea(self) -> Idea:
        pictures = tuple((self._picture_of(each), _(each.caption)) for each in self.illustrations)
        words_of_example = type(self)(self.example)
        example = _("For example: {puzzle}.", puzzle=listing(*words_of_example.range_and_resources()))
        title = _("The idea of {chapter}", chapter=_(self.level.title))
        return Idea(title, _(self.explanation), example, pictures)

    def _picture_of(self, illustration: Illustration) -> Picture:
        played = Round.of_level(illustration.example or self.example, illustration.draw)
        for guess in illustration.guesses:
            played = played.guess(guess)
        return Picture.of(played.level, played.position)._replace(marked=illustration.marked)


def _sneaking_rule() -> str:
    return _("I sneak to any number that fits my answers, so leave me nowhere to hide.")


def about_stars() -> str:
    return _("For a gold star, never make a guess that lets me get away.")
