"""One Lie's sentences."""

from guessgame.model.clues import Answer, Guess
from guessgame.model.position import Position
from guessgame.model.review import Review
from guessgame.model.round import Round
from guessgame.model.verdict import Verdict
from guessgame.play import Ending
from guessgame.wording import figures
from guessgame.wording.families.base import Words, WriteSpan
from guessgame.wording.figures import Figure
from guessgame.wording.language import _, clauses


class LyingWords(Words):
    """What One Lie shares with the Liar puzzles."""

    def twist(self) -> str:
        return _("One of my answers may be a lie, but I always admit a correct guess.")

    def note_on_tiles(self) -> str:
        return _("Striped numbers are possible only if one answer was a lie.")


class OneLieWords(LyingWords):
    def third_figure(self, ending: Ending) -> tuple[Figure, bool]:
        turn = ending.record.round.lie_told
        return Figure(_("The lie"), _("Turn {turn}", turn=turn) if turn else _("None")), bool(turn)

    def review(self, ending: Ending) -> list[str]:
        played = ending.record.round
        return [*filter(None, [_unmasking(played)]), _sure_win(played, ending.review)]

    def best_guesses(self, verdict: Verdict, write: WriteSpan) -> str:
        ends = [verdict.best[0], verdict.best[-1]]
        if verdict.skill and isinstance(guess := verdict.step.clue, Guess):
            ends.append(guess.number)  # With a chance to spare, even a ruled-out number keeps the win sure.
        return write(min(ends), max(ends))

    def mark_of_slip(self) -> str:
        return _("risky")

    def reverse_twist(self) -> str:
        return _("You may lie once, but you must admit a correct guess.")

    def reverse_reason(self, position: Position, guess: int) -> str:
        possible = position.possible
        if all(run.lies for run in possible.runs):
            below = possible.count_below(guess)
            return _(
                "No number fits all your answers, so the lie is told and I can simply halve: "
                "{below} below it and {above} above.",
                below=figures.number(below),
                above=figures.number(len(possible) - 1 - below),
            )
        best = self.level.best_guesses(position)
        if len(best) == 1:
            return _("It is the only guess that keeps my win sure, even if you lie.")
        return _(
            "The guesses from {low} to {high} keep my win sure even if you lie. "
            "This one is nearest the middle of the numbers that fit every answer.",
            low=best[0],
            high=best[-1],
        )


def _unmasking(played: Round) -> str:
    if not played.over:
        return ""
    if not (turn := played.lie_told):
        return _("Every answer was true: the round ended before I could lie.")
    number, answer = played.position.guesses[turn - 1]
    if answer is Answer.GREATER:
        return _("I lied on turn {turn}: the number was not greater than {guess}.", turn=turn, guess=number)
    return _("I lied on turn {turn}: the number was not less than {guess}.", turn=turn, guess=number)


def _sure_win(played: Round, review: Review) -> str:
    risks = [turn for turn, verdict in enumerate(review.verdicts, 1) if verdict.skill == 0]
    if not risks:
        return _("You played perfectly: every guess kept a sure win.")
    # A lucky answer can bring a sure win back, so the last risk is the one that decided the round.
    turn = risks[-1]
    best = review.verdicts[turn - 1].best
    values = {"guess": played.position.guesses[turn - 1].number, "turn": turn}
    if played.position.found:
        slip = _("Guessing {guess} on turn {turn} risked a sure win", **values)
    else:
        slip = _("Guessing {guess} on turn {turn} threw away a sure win", **values)
    if len(best) == 1:
        return clauses(slip, _("only {guess} would have kept it.", guess=best[0]))
    return clauses(
        slip, _("any possible number from {low} to {high} would have kept it.", low=best[0], high=best[-1])
    )


WORDS = OneLieWords
