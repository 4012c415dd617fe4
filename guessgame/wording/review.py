"""The review, in words that a ten-year-old follows."""

from fractions import Fraction
from typing import NamedTuple

from guessgame.game import Ending
from guessgame.model.clues import Answer, Guess
from guessgame.model.review import Review, Verdict
from guessgame.model.round import Result, Round, round_half_up
from guessgame.wording import figures

NOTHING = "–"


class Tile(NamedTuple):
    title: str
    value: str


def tiles(ending: Ending) -> tuple[Tile, ...]:
    played, review = ending.record.round, ending.review
    if played.rules.lies:
        turn = played.position.false_turn(played.secret)
        third = Tile("The lie", f"Turn {turn}" if turn else "None")
    else:
        luck = figures.whole(float(review.luck))
        third = Tile("Luck", f"{luck:+}" if luck else "0")
    place = figures.ordinal(ending.place) if ending.place else NOTHING
    return Tile("Points", str(played.points)), Tile("Skill", skill(review.skill)), third, Tile("Place", place)


def summary(ending: Ending) -> str:
    return " ".join(f"{title}: {value}." for title, value in tiles(ending) if value != NOTHING)


def skill(value: Fraction | float) -> str:
    """100 is kept for flawless play."""
    return "100" if value == 100 else str(min(99, figures.whole(float(value))))


def sentences(ending: Ending) -> list[str]:
    played, review = ending.record.round, ending.review
    if review.par is None:
        return [_unmasking(played), _sure_win(played, review)]
    if played.result is Result.ABANDONED:
        return [_costliest(played, review)]
    return [*_account(played, review, review.par), _costliest(played, review)]


def _points(amount: Fraction) -> str:
    return str(figures.whole(float(abs(amount))) or "less than 1")


def _account(played: Round, review: Review, par: Fraction) -> list[str]:
    cost = _points(review.cost) if review.cost else "nothing"
    if review.luck > 0:
        luck = f"luck {'gave back' if review.luck <= review.cost else 'added'} {_points(review.luck)}"
    else:
        luck = f"bad luck took {_points(review.luck)}" if review.luck else "luck played no part"
    noun = "point" if par < Fraction(3, 2) else "points"
    account = [f"Perfect play averages {_points(par)} {noun}. Your choices cost {cost} and {luck}."]
    if played.position.hints:
        gross = par - review.cost + review.luck + review.gain
        price = round_half_up(gross.numerator, gross.denominator) - played.points
        charge = f", and {price} came off your points for taking them" if price else ""
        account.append(f"Hints added {_points(review.gain) if review.gain else 'nothing'}{charge}.")
    return account


def _costliest(played: Round, review: Review) -> str:
    worst = max(review.verdicts, key=lambda verdict: verdict.cost)
    guess, before = worst.step.clue, worst.step.before
    if not worst.cost or not isinstance(guess, Guess):
        if played.result is Result.LOST:
            return "You played perfectly: only luck was against you."
        return "You played perfectly: every guess was one of the best."
    opening = f"Costliest guess: {figures.number(guess.number)}, which"
    if guess.number not in before:
        return f"{opening} was already ruled out."
    below = before.count_below(guess.number)
    sides = f"{figures.count(below, 'number')} below it and {figures.number(len(before) - 1 - below)} above"
    lucky = "won by luck: it " if guess.answer is Answer.CORRECT else ""
    return f"{opening} {lucky}was too far from the middle, with {sides}."


def _unmasking(played: Round) -> str:
    turn = played.position.false_turn(played.secret)
    if turn is None:
        return "Every answer was true: the round ended before I could lie."
    number, answer = played.position.guesses[turn - 1]
    return f"I lied on turn {turn}: the number was not {answer.value} than {number}."


def _sure_win(played: Round, review: Review) -> str:
    risks = [turn for turn, verdict in enumerate(review.verdicts, 1) if verdict.skill == 0]
    if not risks:
        return "You played perfectly: every guess kept a sure win."
    # A lucky answer can bring a sure win back, so the last risk is the one that decided the round.
    turn = risks[-1]
    guess, deed = (
        played.position.guesses[turn - 1].number,
        "risked" if played.position.found else "threw away",
    )
    return (
        f"Guessing {guess} on turn {turn} {deed} a sure win; {_keepers(review.verdicts[turn - 1])} kept it."
    )


def _keepers(verdict: Verdict) -> str:
    first, last = verdict.best[0], verdict.best[-1]
    which = f"only {first}" if first == last else f"any possible number from {first} to {last}"
    return f"{which} would have"
