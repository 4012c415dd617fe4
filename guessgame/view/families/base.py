"""What every family says.

The defaults suit a level that has a secret, and whose review asks of each guess only whether it kept the win
sure.
"""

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
    """What the player has left to spend."""

    words: str
    pips: tuple[Sign | None, ...] = ()  # One for each chance: its answer's sign, or None while it is unused.
    tokens: tuple[Sign, ...] = ()  # Anything else that can run out, such as eggs.
    purse: str = ""  # The coins, which are shown in the place of pips.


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
    """A reviewed guess in a few words."""

    mark: str  # For the column beside the guess, such as "95" or "kept".
    spoken_best: str  # For a screen reader: the best guesses.
    spoken_mark: str  # For a screen reader: the mark.


class Words:
    """The sentences of one level. Each family has a subclass."""

    shows_marks = False  # Whether a review has a mark beside each guess.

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
        """A count of chances in words. In Prices they are coins."""
        return figures.chances(chances)

    def goal(self) -> str:
        """The sentence that says what to find."""
        return _("I have picked a number from {low} to {high}.", **figures.low_and_high(self.level.rules))

    def allowance(self) -> str:
        """The sentence that says how many chances there are."""
        return ngettext("You have {count} chance.", "You have {count} chances.", self.level.rules.chances)

    def twist(self) -> str:
        """How the rules differ from the classic game's, if they do."""
        return ""

    def note_on_tiles(self) -> str:
        """What any special look of the tiles means."""
        return ""

    def introduction(self) -> list[str]:
        """The paragraphs that the terminal prints before the first guess."""
        return [paragraph(self.goal(), self.allowance(), self.twist()), sentences.odds(self.level.rules)]

    def opening(self, origin: str) -> Opening:
        """The window's message before the first guess. Origin says where the round came from."""
        return Opening(self.goal(), origin, paragraph(origin, *self.introduction(), sentences.how_to_guess()))

    def short_rules(self) -> list[str]:
        """The rules on a first screen: three short sentences at most, and none that it says elsewhere."""
        rules = self.level.rules
        return [
            sentences.how_to_guess(),
            self.twist() or (sentences.odds(rules) if rules.winnable < rules.size else ""),
            self.note_on_tiles(),
        ]

    def how_to_play(self) -> list[str]:
        """All the rules, which F1 shows."""
        rules = self.level.rules
        odds = sentences.odds(rules) if rules.winnable < rules.size else ""
        return [
            paragraph(sentences.how_to_guess(), self.allowance(), odds),
            paragraph(self.twist(), self.note_on_tiles()),
        ]

    def rule(self) -> str:
        """One line that stays above the tiles for the whole round."""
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
        """The numbers and the chances that are left."""
        return clauses(sentences.remaining(position.possible), self.amount(position.chances_left))

    def tile_in_words(self, number: int) -> str:
        return figures.number(number)

    def tiles_in_words(self, position: Position) -> str:
        """What the tiles show beyond which numbers are left, for those who cannot see them."""
        return ""

    def preview(self, position: Position, number: int) -> Preview:
        """What guessing a possible number would do, for when it is pointed at or typed."""
        return Preview()

    def column_heading(self) -> str:
        # Translators: over a column that counts the numbers that are still possible.
        return _("Numbers left")

    def row_value(self, step: Step, possible: Possible) -> str:
        """The figure beside a guess in the list."""
        return "" if sign_of(step.clue) is Sign.FOUND else figures.number(len(possible))

    # After the round

    def cause_of_loss(self, position: Position) -> str:
        """Why the round was lost. Empty if the chances simply ran out."""
        return ""

    def outcome(self, played: Round) -> list[str]:
        """The lines that say how a round ended."""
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
        """The family's figures to show beside the points and the skill."""
        return ()

    def summing_up(self, ending: Ending) -> str:
        """One plain sentence about the round."""
        raise NotImplementedError

    def details(self, ending: Ending) -> list[str]:
        return []

    def mark_heading(self) -> str:
        return _("Sure win")

    def best_guesses(self, verdict: Verdict, write: WriteSpan) -> str:
        return figures.list_of_ranges(verdict.best, write)

    def labelled_best_guesses(self, verdict: Verdict) -> str:
        # Translators: in a narrow column: these guesses would keep a sure win.
        return _("sure {range}", range=self.best_guesses(verdict, figures.span))

    def judgement(self, verdict: Verdict) -> Judgement:
        """The judgement on a guess whose skill was counted."""
        best = _("sure guesses {range}", range=self.best_guesses(verdict, figures.spoken_span))
        has_kept_sure_win = bool(verdict.skill)
        if has_kept_sure_win:
            # Translators: in a column headed "Sure win": after this guess, the win was still sure.
            return Judgement(_("kept"), best, _("kept the sure win"))
        # Translators: in a column headed "Sure win": after this guess, the win was no longer sure.
        return Judgement(_("let go"), best, _("gave up the sure win"))

    def remark_on_guess(self, guess: Guess, verdict: Verdict) -> str:
        """One plain sentence about one guess."""
        number = figures.number(guess.number)
        if not verdict.best:
            return _("By then, no guess could make the win sure.")
        if verdict.skill:
            return _("{guess} was a good guess: it kept the win sure.", guess=number)
        return _(
            "{guess} let the sure win go. Better: {best}.",
            guess=number,
            best=figures.list_of_ranges(verdict.best),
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
