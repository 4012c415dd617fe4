"""What every family says. The defaults fit a game with a secret number that is judged by sure wins."""

from collections.abc import Callable
from typing import NamedTuple

from guessgame.game.snapshot import Ending
from guessgame.model.clues import Guess
from guessgame.model.levels import Level
from guessgame.model.position import Position, Step
from guessgame.model.possible import Possible
from guessgame.model.round import Result, Round
from guessgame.model.verdict import Verdict
from guessgame.view import figures, sentences
from guessgame.view.figures import Figure
from guessgame.view.language import _, clauses, listing, ngettext, paragraph, sentence
from guessgame.view.picture import Sign, sign_of

WriteSpan = Callable[[int, int], str]


class Meter(NamedTuple):
    """What the player has left to spend. A pip is None until it is used."""

    words: str
    pips: tuple[Sign | None, ...] = ()
    tokens: tuple[Sign, ...] = ()
    purse: str = ""  # Shown in the place of pips.


class Preview(NamedTuple):
    """What a guess would do: a few words beside the meter, or two lines under the answer."""

    at_meter: str = ""
    at_answer: str = ""

    @property
    def spoken(self) -> str:
        return paragraph(sentence(self.at_meter) if self.at_meter else "", self.at_answer)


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
    lists_marks = False  # Whether a review has a mark beside each guess.

    def __init__(self, level: Level) -> None:
        self.level = level

    # Before the round

    def title(self) -> str:
        return _(self.level.title)

    def summary(self) -> str:
        rules = self.level.rules
        details = listing(figures.span(rules.low, rules.high), self.amount(rules.chances))
        return _("{title}: {value}", title=self.title(), value=details)

    def amount(self, chances: int) -> str:
        """So many of what a guess is paid with."""
        return figures.chances(chances)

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
        return [paragraph(self.task(), self.allowance(), self.twist()), sentences.odds(self.level.rules)]

    def opening(self, origin: str) -> Opening:
        return Opening(self.task(), origin, paragraph(origin, *self.introduction(), sentences.how()))

    def first_rules(self) -> list[str]:
        """A first screen has three short sentences at most, and none that it says elsewhere."""
        rules = self.level.rules
        return [
            sentences.how(),
            self.twist() or (sentences.odds(rules) if rules.winnable < rules.size else ""),
            self.note_on_tiles(),
        ]

    def how_to_play(self) -> list[str]:
        rules = self.level.rules
        odds = sentences.odds(rules) if rules.winnable < rules.size else ""
        return [
            paragraph(sentences.how(), self.allowance(), odds),
            paragraph(self.twist(), self.note_on_tiles()),
        ]

    def rule(self) -> str:
        """One line that stays in sight."""
        return ""

    def legend(self) -> tuple[tuple[Sign, str], ...]:
        return (Sign.UP, _("Go higher")), (Sign.DOWN, _("Go lower")), (Sign.FOUND, _("Found it"))

    # During the round

    def meter(self, position: Position) -> Meter:
        words = _("Attempts: {used} of {chances}", used=position.attempts, chances=position.rules.chances)
        return Meter(words, (*map(sign_of, position.guesses), *[None] * position.chances_left))

    def comment(self, position: Position) -> str:
        """What the last answer means under the family's own rule."""
        return ""

    def outlook(self, position: Position) -> str:
        return clauses(sentences.remaining(position.possible), self.amount(position.chances_left))

    def tile_in_words(self, number: int) -> str:
        return figures.number(number)

    def tiles_in_words(self, position: Position) -> str:
        """What the tiles show beyond which numbers are left, for those who cannot see them."""
        return ""

    def preview(self, position: Position, number: int) -> Preview:
        """For a possible number that is pointed at or typed."""
        return Preview()

    def note_heading(self) -> str:
        # Translators: over a column that counts the numbers that are still possible.
        return _("Numbers left")

    def note(self, step: Step, possible: Possible) -> str:
        """The figure beside a guess in the list."""
        return "" if sign_of(step.clue) is Sign.FOUND else figures.number(len(possible))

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
            paragraph(sentences.answer(played.position.steps[-1]), self.cause_of_loss(played.position)),
            _("Game over! The number was {secret}.", secret=played.secret),
        ]

    def own_figures(self, ending: Ending) -> tuple[Figure, ...]:
        """Where ranking is offered, they stand beside the points and the skill."""
        return ()

    def summing_up(self, ending: Ending) -> str:
        """One plain sentence about the round."""
        raise NotImplementedError

    def details(self, ending: Ending) -> list[str]:
        return []

    def mark_heading(self) -> str:
        return _("Sure win")

    def best_guesses(self, verdict: Verdict, write: WriteSpan) -> str:
        return figures.choice(verdict.best, write)

    def labelled_best_guesses(self, verdict: Verdict) -> str:
        # Translators: in a narrow column: these guesses would keep a sure win.
        return _("sure {range}", range=self.best_guesses(verdict, figures.span))

    def judgement(self, verdict: Verdict) -> Judgement:
        """For a guess whose skill was counted."""
        best = _("sure guesses {range}", range=self.best_guesses(verdict, figures.spoken_span))
        if verdict.skill:
            # Translators: in a column headed "Sure win": after this guess, the win was still sure.
            return Judgement(_("kept"), best, _("kept the sure win"))
        # Translators: in a column headed "Sure win": after this guess, the win was no longer sure.
        return Judgement(_("let go"), best, _("gave up the sure win"))

    def of_guess(self, guess: Guess, verdict: Verdict) -> str:
        """One plain sentence about one guess."""
        number = figures.number(guess.number)
        if not verdict.best:
            return _("By then, no guess could make the win sure.")
        if verdict.skill:
            return _("{guess} was a good guess: it kept the win sure.", guess=number)
        return _(
            "{guess} let the sure win go. Better: {best}.",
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
