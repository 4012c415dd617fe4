"""The review, in words that a ten-year-old follows."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import compress
from typing import NamedTuple

from guessgame.model.clues import Answer, Guess
from guessgame.model.levels import Rules
from guessgame.model.refusal import N_
from guessgame.model.review import Review, Verdict
from guessgame.model.round import Result, Round, round_half_up
from guessgame.play import Ending
from guessgame.wording import figures, play
from guessgame.wording.language import _, clauses, ngettext, paragraph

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


class Figure(NamedTuple):
    title: str
    value: str


def all_figures(ending: Ending) -> tuple[Figure, ...]:
    played, review = ending.record.round, ending.review
    if played.rules.has_luck:
        luck = figures.whole(float(review.luck))
        third = Figure(_("Luck"), f"{luck:+}" if luck else "0")
    else:
        third = Figure(_("The lie"), _("Turn {turn}", turn=played.lie_told) if played.lie_told else _("None"))
    return (
        Figure(_("Points"), str(played.points)),
        Figure(_("Skill"), figures.skill(float(review.skill))),
        third,
        Figure(_("Place"), figures.ordinal(ending.place) if ending.place else figures.NOTHING),
    )


def telling_figures(ending: Ending) -> tuple[Figure, ...]:
    """Those that have something to say."""
    played, review = ending.record.round, ending.review
    if not played.rules.has_secret:
        return ()
    points, skill, third, _place = all_figures(ending)
    counted = any(verdict.skill is not None for verdict in review.verdicts)
    decided = played.result in (Result.WON, Result.LOST)
    telling = (played.position.found, counted, decided if played.rules.has_luck else played.lie_told)
    return tuple(compress((points, skill, third), telling))


def of_step(verdict: Verdict, rules: Rules) -> str:
    """One plain sentence about one move."""
    clue, before = verdict.step.clue, verdict.step.before
    if not isinstance(clue, Guess):
        return play.clue(clue)
    guess = figures.number(clue.number)
    if not verdict.best:
        return _("By then, no guess could make the win sure.")
    values = {"guess": guess, "best": figures.choice(verdict.best)}
    if not rules.has_luck:
        if verdict.skill:
            return _("{guess} was a good guess: you could still be sure to win.", guess=guess)
        return _("{guess} was a mistake. For a sure win, guess what is underlined: {best}.", **values)
    if verdict.skill is None:
        if len(before) == 1:
            return _("{guess} was the only number left.", guess=guess)
        return _("Every number left was as good a guess as {guess}.", guess=guess)
    if verdict.skill == 100:
        return _("{guess} was one of the best guesses, which are underlined: {best}.", **values)
    if clue.number not in before:
        return _("{guess} was already ruled out, and the best guesses are underlined: {best}.", **values)
    return _("{guess} was too far from the middle, and the best guesses are underlined: {best}.", **values)


def labelled(figure: Figure) -> str:
    return _("{title}: {value}", title=figure.title, value=figure.value)


def summary(shown: Iterable[Figure]) -> str:
    told = (figure for figure in shown if figure.value != figures.NOTHING)
    return paragraph(*(_("{title}: {value}.", title=title, value=value) for title, value in told))


def sentences(ending: Ending) -> list[str]:
    played, review = ending.record.round, ending.review
    if not played.rules.has_secret:
        return _of_puzzle(played, review)
    if review.par is None:
        return [*filter(None, [_unmasking(played)]), _sure_win(played, review)]
    if played.result not in (Result.WON, Result.LOST):
        return [_costliest(played, review)]
    return [*_account(played, review, review.par), _costliest(played, review)]


def _points(amount: Fraction) -> str:
    return str(figures.whole(float(abs(amount))) or _("less than 1"))


def _account(played: Round, review: Review, par: Fraction) -> list[str]:
    if average := figures.whole(float(par)):
        perfect = ngettext(
            "Perfect play averages {count} point.", "Perfect play averages {count} points.", average
        )
    else:
        perfect = _("Perfect play averages less than 1 point.")
    luck = (
        "took"
        if review.luck < 0
        else "added"
        if review.luck > review.cost
        else "gave back"
        if review.luck
        else ""
    )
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


def first_slip(review: Review) -> int | None:
    return next((index for index, verdict in enumerate(review.verdicts) if verdict.skill == 0), None)


def _of_puzzle(played: Round, review: Review) -> list[str]:
    if played.position.found:
        return [_("Solved! You made no mistake.")]
    told, slip = [], first_slip(review)
    if slip is not None:
        told.append(
            _(
                "The mistake was {guess}, on turn {turn}. For a sure win, guess: {best}.",
                turn=slip + 1,
                guess=played.position.guesses[slip].number,
                best=figures.choice(review.verdicts[slip].best),
            )
        )
    if played.lie_told:
        told.append(_("I dodged you: {secret} fits all my answers but one.", secret=played.secret))
    elif played.over:
        told.append(_("I dodged you: {secret} fits all my answers.", secret=played.secret))
    return told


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
    best, values = (
        review.verdicts[turn - 1].best,
        {"guess": played.position.guesses[turn - 1].number, "turn": turn},
    )
    if played.position.found:
        slip = _("Guessing {guess} on turn {turn} risked a sure win", **values)
    else:
        slip = _("Guessing {guess} on turn {turn} threw away a sure win", **values)
    if len(best) == 1:
        return clauses(slip, _("only {guess} would have kept it.", guess=best[0]))
    return clauses(
        slip, _("any possible number from {low} to {high} would have kept it.", low=best[0], high=best[-1])
    )
