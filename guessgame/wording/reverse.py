"""What the computer says in You think, I guess."""

from functools import reduce
from typing import NamedTuple

from guessgame.model.clues import Answer
from guessgame.model.levels import Rules
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.model.reverse import conflict, next_guess
from guessgame.model.solver import best_guesses
from guessgame.wording import figures, play
from guessgame.wording.language import _, ngettext, paragraph

TITLE = N_("You think, I guess")
ANSWER_WORDS: dict[Answer | None, str] = {
    Answer.GREATER: N_("higher"),
    Answer.LESS: N_("lower"),
    Answer.CORRECT: N_("correct"),
}


class Remark(NamedTuple):
    """The flags mark turns on the board."""

    headline: str
    reason: str
    flags: dict[int, str]


def invitation(rules: Rules) -> list[str]:
    lie = _("You may lie once, but you must admit a correct guess.") if rules.lies else ""
    return [
        _("Think of a number from {low} to {high}.", **figures.ends(rules)),
        paragraph(_("Tell me whether your number is higher or lower than my guess."), lie),
        paragraph(
            ngettext("I have {count} chance.", "I have {count} chances.", rules.chances), play.odds(rules)
        ),
    ]


def remark(position: Position) -> Remark:
    if turns := conflict(position):
        headline = (
            _("That answer cannot be true.") if len(turns) == 1 else _("Those answers cannot all be true.")
        )
        return Remark(headline, _conflict(position, turns), dict.fromkeys(turns, _("conflict")))
    if position.found:
        return _success(position)
    guess = next_guess(position)
    if guess is None:
        possible = position.possible
        left = ngettext(
            "There was still {count} number left, {range}.",
            "There were still {count} numbers left, {range}.",
            len(possible),
            range=figures.spoken_span(possible[0], possible[-1]),
        )
        return Remark(_("I am out of chances. You win!"), left, {})
    return Remark(_("Is it {guess}?", guess=guess), _reason(position, guess), {})


def _reason(position: Position, guess: int) -> str:
    possible = position.possible
    size, below = len(possible), possible.count_below(guess)
    if size == 1:
        return _("It is the only number left.")
    if position.chances_left == 1:
        return ngettext(
            "This is my last chance, and the {count} number left is as likely as any.",
            "This is my last chance, and all {count} numbers left are equally likely.",
            size,
        )
    halves = {"below": figures.number(below), "above": figures.number(size - 1 - below)}
    if position.rules.has_luck:
        return ngettext(
            "It splits the {count} number left as evenly as can be: {below} below it and {above} above.",
            "It splits the {count} numbers left as evenly as can be: {below} below it and {above} above.",
            size,
            **halves,
        )
    if all(run.lies for run in possible.runs):
        return _(
            "No number fits all your answers, so the lie is told and I can simply halve: "
            "{below} below it and {above} above.",
            **halves,
        )
    best = best_guesses(position)
    if len(best) == 1:
        return _("It is the only guess that keeps my win sure, even if you lie.")
    return _(
        "The guesses from {low} to {high} keep my win sure even if you lie. "
        "This one is nearest the middle of the numbers that fit every answer.",
        low=best[0],
        high=best[-1],
    )


def _success(position: Position) -> Remark:
    secret = position.guesses[-1].number
    headline = ngettext(
        "Your number is {secret}! I found it in {count} attempt.",
        "Your number is {secret}! I found it in {count} attempts.",
        position.attempts,
        secret=secret,
    )
    turn = position.false_turn(secret)
    if turn is None:
        return Remark(
            headline, _("You did not lie.") if position.rules.lies else _("Thank you for playing fair."), {}
        )
    number, answer = position.guesses[turn - 1]
    if answer is Answer.GREATER:
        reason = _("You lied on turn {turn}, when you said higher than {guess}.", turn=turn, guess=number)
    else:
        reason = _("You lied on turn {turn}, when you said lower than {guess}.", turn=turn, guess=number)
    return Remark(headline, reason, {turn: _("lie")})


def _claim(position: Position, turn: int) -> str:
    number, answer = position.guesses[turn - 1]
    if answer is Answer.GREATER:
        return _("higher than {guess} (turn {turn})", guess=number, turn=turn)
    return _("lower than {guess} (turn {turn})", guess=number, turn=turn)


def _conflict(position: Position, turns: list[int]) -> str:
    claims = reduce(
        lambda first, second: _("{first} and {second}", first=first, second=second),
        (_claim(position, turn) for turn in turns),
    )
    if position.rules.lies:
        return _(
            "No number from {low} to {high} is {claims}, even with one lie, "
            "since a correct guess must be admitted.",
            claims=claims,
            **figures.ends(position.rules),
        )
    return _("No number from {low} to {high} is {claims}.", claims=claims, **figures.ends(position.rules))
