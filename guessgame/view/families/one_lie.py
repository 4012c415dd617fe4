"""One Lie's sentences."""

from guessgame.game.snapshot import Ending
from guessgame.model.clues import Answer, Guess
from guessgame.model.position import Position
from guessgame.model.round import Round
from guessgame.model.verdict import Verdict
from guessgame.view import figures
from guessgame.view.families.base import Words, WriteSpan
from guessgame.view.language import _, paragraph


class LyingWords(Words):
    """A mixin with the sentences that One Lie shares with the Liar puzzles."""

    def twist(self) -> str:
        return _("One of my answers may be a lie, but I always admit a correct guess.")

    def note_on_tiles(self) -> str:
        return _("Striped numbers are possible only if one answer was a lie.")


class OneLieWords(LyingWords):
    """The sentences of One Lie."""

    def summing_up(self, ending: Ending) -> str:
        return paragraph(_lie_revealed(ending.record.round), self._risks(ending))

    def _risks(self, ending: Ending) -> str:
        """Whether every guess kept the win sure, or else on which turn it was let go."""
        played = ending.record.round
        verdicts = enumerate(ending.review.verdicts, 1)
        risky_turns = [turn for turn, verdict in verdicts if verdict.skill == 0 and not verdict.step.is_hit]
        if not risky_turns:
            bold = ending.review.skill < 100
            return (
                _("Your last guess was bold, and it paid off.")
                if bold
                else _("Every guess kept the win sure.")
            )
        # A lucky answer can bring a sure win back, so the last risk is the one that decided the round.
        turn = risky_turns[-1]
        guess = played.position.guesses[turn - 1].number
        return _("After {guess}, on turn {turn}, the win was no longer sure.", guess=guess, turn=turn)

    def best_guesses(self, verdict: Verdict, write: WriteSpan) -> str:
        sure = {*verdict.best}
        if verdict.skill and isinstance(guess := verdict.step.clue, Guess):
            sure.add(guess.number)  # With a chance to spare, even a ruled-out number keeps the win sure.
        return figures.list_of_ranges(sorted(sure), write)

    def reverse_twist(self) -> str:
        return _("You may lie once, but you must admit a correct guess.")

    def reverse_reason(self, position: Position, guess: int) -> str:
        possible = position.possible
        if all(run.lies for run in possible.runs):
            below = possible.count_below(guess)
            return _(
                "You have used your lie, so I guess the middle: {below} below it and {above} above.",
                below=figures.number(below),
                above=figures.number(len(possible) - 1 - below),
            )
        best = self.level.sure_guesses(position)
        if len(best) == 1:
            return _("It is the only guess that keeps my win sure, even if you lie.")
        return _(
            "Any of these keeps my win sure, even if you lie: {best}.", best=figures.list_of_ranges(best)
        )


def _lie_revealed(played: Round) -> str:
    if not played.over:
        return ""
    if not (turn := played.lie_told):
        return _("Every answer was true: the round ended before I could lie.")
    number, answer = played.position.guesses[turn - 1]
    if answer is Answer.GREATER:
        return _("I lied on turn {turn}: the number was not greater than {guess}.", turn=turn, guess=number)
    return _("I lied on turn {turn}: the number was not less than {guess}.", turn=turn, guess=number)


WORDS = OneLieWords
