"""The review, in words that a ten-year-old follows."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from guessgame.model.clues import Answer, Guess
from guessgame.model.refusal import N_
from guessgame.model.review import Review
from guessgame.model.round import Result, Round, round_half_up
from guessgame.play import Ending
from guessgame.wording import figures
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


class Tile(NamedTuple):
    title: str
    value: str


def tiles(ending: Ending) -> tuple[Tile, ...]:
    played, review = ending.record.round, ending.review
    if played.rules.has_luck:
        luck = figures.whole(float(review.luck))
        third = Tile(_("Luck"), f"{luck:+}" if luck else "0")
    else:
        third = Tile(_("The lie"), _("Turn {turn}", turn=played.lie_told) if played.lie_told else _("None"))
    return (
        Tile(_("Points"), str(played.points)),
        Tile(_("Skill"), figures.skill(float(review.skill))),
        third,
        Tile(_("Place"), figures.ordinal(ending.place) if ending.place else figures.NOTHING),
    )


def labelled(tile: Tile) -> str:
    return _("{title}: {value}", title=tile.title, value=tile.value)


def summary(shown: Iterable[Tile]) -> str:
    told = (tile for tile in shown if tile.value != figures.NOTHING)
    return paragraph(*(_("{title}: {value}.", title=title, value=value) for title, value in told))


def sentences(ending: Ending) -> list[str]:
    played, review = ending.record.round, ending.review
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
