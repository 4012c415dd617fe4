"""What the computer says in You think, I guess."""

from typing import NamedTuple

from guessgame.model.clues import Answer, Position
from guessgame.model.levels import Rules
from guessgame.model.reverse import conflict, next_guess
from guessgame.model.solver import best_guesses
from guessgame.wording import figures, play

TITLE = "You think, I guess"
ANSWER_WORDS = {Answer.GREATER: "higher", Answer.LESS: "lower", Answer.CORRECT: "correct"}


class Remark(NamedTuple):
    """The flags mark turns on the board."""

    headline: str
    reason: str
    flags: dict[int, str]


def invitation(rules: Rules) -> list[str]:
    lie = " You may lie once, but you must admit a correct guess." if rules.lies else ""
    return [
        f"Think of a number from {figures.spoken_span(rules.low, rules.high)}.",
        f"Tell me whether your number is higher or lower than my guess.{lie}",
        f"I have {figures.count(rules.chances, 'chance')}. {play.odds(rules)}",
    ]


def remark(position: Position) -> Remark:
    if turns := conflict(position):
        headline = "That answer cannot be true." if len(turns) == 1 else "Those answers cannot all be true."
        return Remark(headline, _conflict(position, turns), dict.fromkeys(turns, "conflict"))
    if position.found:
        return _success(position)
    guess = next_guess(position)
    if guess is None:
        left = play.remaining(position.possible)
        return Remark(
            "I am out of chances. You win!",
            f"There {'was' if len(position.possible) == 1 else 'were'} still {left}.",
            {},
        )
    return Remark(f"Is it {guess}?", _reason(position, guess), {})


def _reason(position: Position, guess: int) -> str:
    possible = position.possible
    size, below = len(possible), possible.count_below(guess)
    if size == 1:
        return "It is the only number left."
    if position.chances_left == 1:
        return f"This is my last chance, and all {figures.number(size)} numbers left are equally likely."
    halves = f"{figures.number(below)} below it and {figures.number(size - 1 - below)} above"
    if not position.rules.lies:
        return f"It splits the {figures.number(size)} numbers left as evenly as can be: {halves}."
    if all(run.lies for run in possible.runs):
        return f"No number fits all your answers, so the lie is told and I can simply halve: {halves}."
    best = best_guesses(position)
    if len(best) == 1:
        return "It is the only guess that keeps my win sure, even if you lie."
    return (
        f"The guesses from {best[0]} to {best[-1]} keep my win sure even if you lie. "
        "This one is nearest the middle of the numbers that fit every answer."
    )


def _success(position: Position) -> Remark:
    secret = position.guesses[-1].number
    headline = f"Your number is {secret}! I found it in {figures.count(position.attempts, 'attempt')}."
    turn = position.false_turn(secret)
    if turn is None:
        return Remark(
            headline, "You did not lie." if position.rules.lies else "Thank you for playing fair.", {}
        )
    return Remark(
        headline, f"You lied on turn {turn}, when you said {_claim(position, turn)}.", {turn: "lie"}
    )


def _claim(position: Position, turn: int) -> str:
    number, answer = position.guesses[turn - 1]
    return f"{ANSWER_WORDS[answer]} than {number}"


def _conflict(position: Position, turns: list[int]) -> str:
    rules = position.rules
    claims = " and ".join(f"{_claim(position, turn)} (turn {turn})" for turn in turns)
    despite = ", even with one lie, since a correct guess must be admitted" if rules.lies else ""
    return f"No number from {figures.spoken_span(rules.low, rules.high)} is {claims}{despite}."
