"""The classic game's review, which tells skill from luck in words that a nine-year-old follows."""

from collections.abc import Iterator

from guessgame.game.snapshot import Ending
from guessgame.model.clues import Answer, Guess
from guessgame.model.review import Review
from guessgame.model.round import Result, Round, round_half_up
from guessgame.model.verdict import ZERO, Verdict
from guessgame.view import figures, sentences
from guessgame.view.families.base import Judgement, Words, WriteSpan
from guessgame.view.figures import Figure
from guessgame.view.language import _, ngettext, paragraph


class ClassicWords(Words):
    """The sentences of the classic game."""

    shows_marks = True

    def own_figures(self, ending: Ending) -> tuple[Figure, ...]:
        luck = figures.rounded(float(ending.review.luck))
        written = f"{luck:+}" if luck else "0"
        return (Figure(_("Luck"), written if _is_decided(ending.record.round) else figures.NOTHING),)

    def summing_up(self, ending: Ending) -> str:
        """What skill and luck did, and which guess was the weakest.

        The winning guess is never named as that.
        """
        played, review = ending.record.round, ending.review
        luck = figures.rounded(float(review.luck)) if _is_decided(played) else 0
        weakest = review.weakest_miss
        if weakest and isinstance(guess := weakest.step.clue, Guess):
            return paragraph(_luck_with_weak_guesses(luck), _why_weakest(guess, weakest))
        if review.cost:
            return _("Your last guess was bold, and luck was with you.")
        odds = sentences.odds(self.level.rules) if played.result is Result.LOST else ""
        return paragraph(_luck_with_best_guesses(luck), odds)

    def details(self, ending: Ending) -> list[str]:
        played = ending.record.round
        return [paragraph(*_points_breakdown(played, ending.review))] if _is_decided(played) else []

    def mark_heading(self) -> str:
        # Translators: how well the guesses were chosen, from 0 to 100. The opposite of luck.
        return _("Skill")

    def best_guesses(self, verdict: Verdict, write: WriteSpan) -> str:
        return write(verdict.best[0], verdict.best[-1])

    def labelled_best_guesses(self, verdict: Verdict) -> str:
        # Translators: in a narrow column: these were the best guesses.
        return _("best {range}", range=self.best_guesses(verdict, figures.span))

    def judgement(self, verdict: Verdict) -> Judgement:
        mark = figures.skill(float(verdict.skill or 0))
        best = _("best guesses {range}", range=self.best_guesses(verdict, figures.spoken_span))
        return Judgement(mark, best, _("skill {skill}", skill=mark))

    def remark_on_guess(self, guess: Guess, verdict: Verdict) -> str:
        number = figures.number(guess.number)
        before = verdict.step.before
        if verdict.skill is None:
            if len(before) == 1:
                return _("{guess} was the only number left.", guess=number)
            return _("Every number left was as good a guess as {guess}.", guess=number)
        values = {"guess": number, "best": figures.list_of_ranges(verdict.best)}
        if verdict.skill == 100:
            return _("{guess} was one of the best guesses: {best}.", **values)
        if guess.answer is Answer.CORRECT:
            return _("{guess} was bold, and it paid off. Safer: {best}.", **values)
        if guess.number not in before:
            return _("{guess} was already ruled out. Better: {best}.", **values)
        return _("{guess} was far from the middle. Better: {best}.", **values)


def _luck_with_best_guesses(luck: int) -> str:
    if luck > 0:
        return _("Every guess was as good as it could be, and luck added points.")
    if luck < 0:
        return _("Every guess was as good as it could be. Only bad luck cost you points.")
    return _("Every guess was as good as it could be.")


def _luck_with_weak_guesses(luck: int) -> str:
    if luck > 0:
        return _("Weak guesses cost you points, but luck added some.")
    if luck < 0:
        return _("Weak guesses cost you points, and so did bad luck.")
    return _("Weak guesses cost you points.")


def _why_weakest(guess: Guess, verdict: Verdict) -> str:
    number = figures.number(guess.number)
    if guess.number in verdict.step.before:
        return _("Your weakest guess was {guess}: it was far from the middle.", guess=number)
    return _("Your weakest guess was {guess}: it was already ruled out.", guess=number)


def _is_decided(played: Round) -> bool:
    return played.result in (Result.WON, Result.LOST)


def _points_breakdown(played: Round, review: Review) -> Iterator[str]:
    """The sentences that add up a round's points. Gains come before losses, so no sum falls below zero."""
    par = review.par or ZERO
    average, gain, luck = (figures.rounded(float(amount)) for amount in (par, review.gain, review.luck))
    if average:
        yield ngettext(
            "Perfect play scores {count} point on average.",
            "Perfect play scores {count} points on average.",
            average,
        )
    else:
        yield _("Perfect play scores less than 1 point on average.")
    if gain > 0:
        yield ngettext(
            "What the hints told you added {count} point.",
            "What the hints told you added {count} points.",
            gain,
        )
    if luck > 0:
        yield ngettext("Good luck added {count} point.", "Good luck added {count} points.", luck)
    elif luck < 0:
        yield ngettext("Bad luck took {count} point away.", "Bad luck took {count} points away.", -luck)
    exact = par - review.cost + review.luck + review.gain
    before_price_of_hints = round_half_up(exact.numerator, exact.denominator)
    within_reach = average + max(gain, 0) + luck
    if review.cost and within_reach > before_price_of_hints:
        yield ngettext(
            "That makes {count} point, and weaker guesses lost {lost} of it.",
            "That makes {count} points, and weaker guesses lost {lost} of them.",
            within_reach,
            lost=within_reach - before_price_of_hints,
        )
    if price := before_price_of_hints - played.points:
        yield ngettext("Taking hints cost you {count} point.", "Taking hints cost you {count} points.", price)
    yield ngettext("You scored {count} point.", "You scored {count} points.", played.points)


WORDS = ClassicWords
