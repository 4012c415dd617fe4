"""What the puzzles' sentences share."""

from functools import reduce
from typing import ClassVar, NamedTuple

from guessgame.model.families.base import Draw
from guessgame.model.families.puzzle import Puzzle
from guessgame.model.levels import Level
from guessgame.model.round import Round
from guessgame.play import Ending
from guessgame.wording import figures, play
from guessgame.wording.families.base import Opening, Words
from guessgame.wording.language import _, listing, paragraph
from guessgame.wording.picture import Picture, Sign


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


class PuzzleWords(Words):
    level: Puzzle

    # The chapter's picture, and its untranslated texts.
    sign: ClassVar[Sign]
    motto: ClassVar[str]
    explanation: ClassVar[str]
    example: ClassVar[Level]
    illustrations: ClassVar[tuple[Illustration, ...]]

    def title(self) -> str:
        return _("{chapter} {serial}", chapter=_(self.level.title), serial=self.level.serial)

    def task(self) -> str:
        return _(
            "Narrow the numbers from {low} to {high} down to one, and guess it.",
            **figures.ends(self.level.rules),
        )

    def means(self) -> list[str]:
        """What the player starts with."""
        return [figures.chances(self.level.rules.chances)]

    def particulars(self) -> list[str]:
        return [figures.span(self.level.rules.low, self.level.rules.high), *self.means()]

    def introduction(self) -> list[str]:
        return [
            paragraph(self.task(), _opponent()),
            self.twist(),
            paragraph(self.allowance(), _("That is just enough, if you make no mistake.")),
        ]

    def opening(self, origin: str) -> Opening:
        return Opening(self.twist(), _opponent(), paragraph(*self.introduction(), play.how()))

    def how_to_play(self) -> list[str]:
        return [*self.introduction(), self.note_on_tiles()]

    def review(self, ending: Ending) -> list[str]:
        played = ending.record.round
        if played.position.found:
            return [_("Solved! You made no mistake.")]
        told = []
        if (slip := ending.review.first_slip) is not None:
            told.append(
                _(
                    "The mistake was {guess}, on turn {turn}. For a sure win, guess: {best}.",
                    turn=slip + 1,
                    guess=played.position.guesses[slip].number,
                    best=figures.choice(ending.review.verdicts[slip].best),
                )
            )
        if played.lie_told:
            told.append(_("I dodged you: {secret} fits all my answers but one.", secret=played.secret))
        elif played.over:
            told.append(_("I dodged you: {secret} fits all my answers.", secret=played.secret))
        return told

    def idea(self) -> Idea:
        pictures = []
        for guesses, draw, caption in self.illustrations:
            played = reduce(Round.guess, guesses, Round.of_level(self.example, draw))
            pictures.append((Picture.of(played.position), _(caption)))
        example = _("For example: {puzzle}.", puzzle=listing(*type(self)(self.example).particulars()))
        title = _("The idea of {chapter}", chapter=_(self.level.title))
        return Idea(title, _(self.explanation), example, tuple(pictures))


def _opponent() -> str:
    return _("I pick no number. I dodge you for as long as any number fits my answers.")
