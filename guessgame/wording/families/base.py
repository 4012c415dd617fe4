"""What every family says. The defaults fit a game with a secret number that is judged by sure wins."""

from collections.abc import Callable
from typing import NamedTuple

from guessgame.model.clues import Guess
from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.round import Result, Round
from guessgame.model.verdict import Verdict
from guessgame.play import Ending
from guessgame.wording import figures, play
from guessgame.wording.figures import Figure
from guessgame.wording.language import _, ngettext, paragraph
from guessgame.wording.picture import Sign, sign_of

WriteSpan = Callable[[int, int], str]


class Meter(NamedTuple):
    """What the player has left to spend. A pip is None until it is used."""

    words: str
    pips: tuple[Sign | None, ...] = ()
    tokens: tuple[Sign, ...] = ()


class Opening(NamedTuple):
    """The message before the first guess."""

    headline: str
    detail: str
    spoken: str


class Judgement(NamedTuple):
    """A reviewed guess in a few words: its mark, and for a screen reader the best guesses and the mark."""

    mark: str
    spoken_best: str
    spoken_mark: str


class Words:
    def __init__(self, level: Level) -> None:
        self.level = level

    # Before the round

    def title(self) -> str:
        return _(self.level.title)

    def summary(self) -> str:
        rules = self.level.rules
        return ngettext(
            "{title}: {range}, {count} chance",
            "{title}: {range}, {count} chances",
            rules.chances,
            title=self.title(),
            range=figures.span(rules.low, rules.high),
        )

    def task(self) -> str:
        return _("I have picked a number from {low} to {high}.", **figures.ends(self.level.rules))

    def allowance(self) -> str:
        return ngettext("You have {count} chance.", "You have {count} chances.", self.level.rules.chances)

    def twist(self) -> str:
        """How the rules differ from the classic game's, if they do."""
        return ""

    def note_on_tiles(self) -> str:
        """What any special look of the tiles means."""
        return ""

    def introduction(self) -> list[str]:
        return [paragraph(self.task(), self.allowance(), self.twist()), play.odds(self.level.rules)]

    def opening(self, origin: str) -> Opening:
        detail = paragraph(origin, self.twist()) or play.odds(self.level.rules)
        return Opening(self.task(), detail, paragraph(origin, *self.introduction(), play.how()))

    def how_to_play(self) -> list[str]:
        return [
            paragraph(self.task(), play.how()),
            paragraph(self.allowance(), self.twist(), play.odds(self.level.rules)),
            self.note_on_tiles(),
        ]

    def legend(self) -> tuple[tuple[Sign, str], ...]:
        return (Sign.UP, _("Go higher")), (Sign.DOWN, _("Go lower")), (Sign.FOUND, _("Found it"))

    # During the round

    def meter(self, position: Position) -> Meter:
        words = _("Attempts: {used} of {chances}", used=position.attempts, chances=position.rules.chances)
        return Meter(words, (*map(sign_of, position.guesses), *[None] * position.chances_left))

    def comment(self, position: Position) -> str:
        """What the last answer means under the family's own rule."""
        return ""

    # After the round

    def cause_of_loss(self, position: Position) -> str:
        """Empty if the chances simply ran out."""
        return ""

    def outcome(self, played: Round) -> list[str]:
        if played.result is Result.WON:
            return [
                ngettext(
                    "Congratulations! You guessed the correct number in {count} attempt.",
                    "Congratulations! You guessed the correct number in {count} attempts.",
                    played.position.attempts,
                )
            ]
        if played.result is Result.UNFINISHED:
            return [_("This round was left unfinished, so its number stays secret.")]
        if played.result is Result.ABANDONED:
            return [_("You left this round. The number was {secret}.", secret=played.secret)]
        return [
            paragraph(play.answer(played.position.steps[-1]), self.cause_of_loss(played.position)),
            _("Game over! The number was {secret}.", secret=played.secret),
        ]

    def third_figure(self, ending: Ending) -> tuple[Figure, bool] | None:
        """What stands beside the points and the skill, and whether it has anything to say."""
        return None

    def review(self, ending: Ending) -> list[str]:
        raise NotImplementedError

    def review_headings(self) -> tuple[str, str]:
        """Over the best guesses and the mark."""
        return _("Sure win"), ""

    def best_guesses(self, verdict: Verdict, write: WriteSpan) -> str:
        return figures.choice(verdict.best, write)

    def labelled_best_guesses(self, verdict: Verdict) -> str:
        return _("sure {range}", range=self.best_guesses(verdict, figures.span))

    def mark_of_slip(self) -> str:
        return _("mistake")

    def judgement(self, verdict: Verdict) -> Judgement:
        """For a guess whose skill was counted."""
        best = _("sure guesses {range}", range=self.best_guesses(verdict, figures.spoken_span))
        if verdict.skill:
            return Judgement(_("kept"), best, _("kept the sure win"))
        return Judgement(self.mark_of_slip(), best, _("gave up the sure win"))

    def of_guess(self, guess: Guess, verdict: Verdict) -> str:
        """One plain sentence about one guess."""
        number = figures.number(guess.number)
        if not verdict.best:
            return _("By then, no guess could make the win sure.")
        if verdict.skill:
            return _("{guess} was a good guess: you could still be sure to win.", guess=number)
        return _(
            "{guess} was a mistake. For a sure win, guess what is underlined: {best}.",
            guess=number,
            best=figures.choice(verdict.best),
        )

    # You think, I guess

    def reverse_twist(self) -> str:
        """What the player may do when they are the one who answers."""
        return ""

    def reverse_reason(self, position: Position, guess: int) -> str:
        """Why the computer makes that guess, with several numbers and chances left."""
        below = position.possible.count_below(guess)
        return ngettext(
            "It splits the {count} number left as evenly as can be: {below} below it and {above} above.",
            "It splits the {count} numbers left as evenly as can be: {below} below it and {above} above.",
            len(position.possible),
            below=figures.number(below),
            above=figures.number(len(position.possible) - 1 - below),
        )
