"""The classic game's review, which tells skill from luck in words that a ten-year-old follows."""

from fractions import Fraction

from guessgame.model.clues import Answer, Guess
from guessgame.model.refusal import N_
from guessgame.model.review import Review
from guessgame.model.round import Result, Round, round_half_up
from guessgame.model.verdict import Verdict
from guessgame.play import Ending
from guessgame.wording import figures
from guessgame.wording.families.base import Judgement, Words, WriteSpan
from guessgame.wording.figures import Figure
from guessgame.wording.language import _, ngettext, paragraph

# By whether the choices cost anything, and then by what luck did.
_ACCOUNTS = {
    (True, "gave back"): N_("Your choices cost {cost} and luck gave back {luck}."),
    (True, "added"): N_("Your choices cost {cost} and luck added {luck}."),
    (True, "took"): N_("Your choices cost {cost} and bad luck took {luck}."),
    (True, ""): N_("Your choices cost {cost} and luck played no part."),
    (False, "added"): N_("Your choices cost nothing and luck added {luck}."),
    (False, "took"): N_("Your choices cost nothing and bad luck took {luck}."),
    (False, ""): N_("Your choices cost nothing and luck played no part."),
}
# By whether the hints added anything, and then by whether they had a price.
_HINT_ACCOUNTS = {
    (True, True): N_("Hints added {gain}, and {price} came off your points for taking them."),
    (True, False): N_("Hints added {gain}."),
    (False, True): N_("Hints added nothing, and {price} came off your points for taking them."),
    (False, False): N_("Hints added nothing."),
}


class ClassicWords(Words):
    def third_figure(self, ending: Ending) -> tuple[Figure, bool]:
        luck = figures.whole(float(ending.review.luck))
        decided = ending.record.round.result in (Result.WON, Result.LOST)
        return Figure(_("Luck"), f"{luck:+}" if luck else "0"), decided

    def review(self, ending: Ending) -> list[str]:
        played, review = ending.record.round, ending.review
        if review.par is None or played.result not in (Result.WON, Result.LOST):
            return [_costliest(played, review)]
        return [*_account(played, review, review.par), _costliest(played, review)]

    def review_headings(self) -> tuple[str, str]:
        return _("Best"), _("Skill")

    def best_guesses(self, verdict: Verdict, write: WriteSpan) -> str:
        return write(verdict.best[0], verdict.best[-1])

    def labelled_best_guesses(self, verdict: Verdict) -> str:
        return _("best {range}", range=self.best_guesses(verdict, figures.span))

    def judgement(self, verdict: Verdict) -> Judgement:
        mark = figures.skill(float(verdict.skill or 0))
        best = _("best guesses {range}", range=self.best_guesses(verdict, figures.spoken_span))
        return Judgement(mark, best, _("skill {skill}", skill=mark))

    def of_guess(self, guess: Guess, verdict: Verdict) -> str:
        number = figures.number(guess.number)
        before = verdict.step.before
        if verdict.skill is None:
            if len(before) == 1:
                return _("{guess} was the only number left.", guess=number)
            return _("Every number left was as good a guess as {guess}.", guess=number)
        values = {"guess": number, "best": figures.choice(verdict.best)}
        if verdict.skill == 100:
            return _("{guess} was one of the best guesses, which are underlined: {best}.", **values)
        if guess.number not in before:
            return _("{guess} was already ruled out, and the best guesses are underlined: {best}.", **values)
        return _(
            "{guess} was too far from the middle, and the best guesses are underlined: {best}.", **values
        )


def _points(amount: Fraction) -> str:
    return str(figures.whole(float(abs(amount))) or _("less than 1"))


def _account(played: Round, review: Review, par: Fraction) -> list[str]:
    if average := figures.whole(float(par)):
        perfect = ngettext(
            "Perfect play averages {count} point.", "Perfect play averages {count} points.", average
        )
    else:
        perfect = _("Perfect play averages less than 1 point.")
    if review.luck < 0:
        luck = "took"
    elif review.luck > review.cost:
        luck = "added"
    elif review.luck:
        luck = "gave back"
    else:
        luck = ""
    choices = _(_ACCOUNTS[bool(review.cost), luck], cost=_points(review.cost), luck=_points(review.luck))
    account = [paragraph(perfect, choices)]
    if played.position.hints:
        gross = par - review.cost + review.luck + review.gain
        price = round_half_up(gross.numerator, gross.denominator) - played.points
        account.append(
            _(_HINT_ACCOUNTS[bool(review.gain), bool(price)], gain=_points(review.gain), price=price)
        )
    return account


def _costliest(played: Round, review: Review) -> str:
    worst = max(review.verdicts, key=lambda verdict: verdict.cost)
    guess, before = worst.step.clue, worst.step.before
    if not worst.cost or not isinstance(guess, Guess):
        if played.result is Result.LOST:
            return _("You played perfectly: only luck was against you.")
        return _("You played perfectly: every guess was one of the best.")
    if guess.number not in before:
        return _("Costliest guess: {guess}, which was already ruled out.", guess=figures.number(guess.number))
    below = before.count_below(guess.number)
    values = {"guess": figures.number(guess.number), "above": figures.number(len(before) - 1 - below)}
    if guess.answer is Answer.CORRECT:
        return ngettext(
            "Costliest guess: {guess}, which won by luck: it was too far from the middle, "
            "with {count} number below it and {above} above.",
            "Costliest guess: {guess}, which won by luck: it was too far from the middle, "
            "with {count} numbers below it and {above} above.",
            below,
            **values,
        )
    return ngettext(
        "Costliest guess: {guess}, which was too far from the middle, "
        "with {count} number below it and {above} above.",
        "Costliest guess: {guess}, which was too far from the middle, "
        "with {count} numbers below it and {above} above.",
        below,
        **values,
    )


WORDS = ClassicWords
