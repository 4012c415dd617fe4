"""What the computer says in You think, I guess."""

from functools import reduce
from typing import NamedTuple

from guessgame.model.clues import Answer
from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.model.refusal import N_
from guessgame.model.reverse import conflict, next_guess
from guessgame.view import figures, sentences
from guessgame.view.families import words_for
from guessgame.view.language import _, ngettext, paragraph

TITLE = N_("You think, I guess")
ANSWER_WORDS: dict[Answer | None, str] = {
    Answer.GREATER: N_("higher"),
    Answer.LESS: N_("lower"),
    Answer.CORRECT: N_("correct"),
}


class Statement(NamedTuple):
    """What the fox says next, why, and a word to put beside any turns that it is about."""

    headline: str
    reason: str
    flags: dict[int, str]


def how() -> str:
    return _("Tell me whether your number is higher or lower than my guess.")


def invitation(level: Level) -> str:
    return _("Think of a number from {low} to {high}.", **figures.low_and_high(level.rules))


def rules(level: Level) -> list[str]:
    """Two paragraphs: how to answer, and what chances the fox has."""
    chances = ngettext("I have {count} chance.", "I have {count} chances.", level.rules.chances)
    return [
        paragraph(how(), words_for(level).reverse_twist()),
        paragraph(chances, sentences.odds(level.rules)),
    ]


def remark(level: Level, position: Position) -> Statement:
    if turns := conflict(position):
        headline = (
            _("That answer cannot be true.") if len(turns) == 1 else _("Those answers cannot all be true.")
        )
        # Translators: beside answers that cannot all be true.
        return Statement(headline, _conflict(position, turns), dict.fromkeys(turns, _("conflict")))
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
        return Statement(_("I am out of chances. You win!"), left, {})
    return Statement(_("Is it {guess}?", guess=guess), _reason(level, position, guess), {})


def _reason(level: Level, position: Position, guess: int) -> str:
    size = len(position.possible)
    if size == 1:
        return _("It is the only number left.")
    if position.chances_left == 1:
        return ngettext(
            "This is my last chance, and the {count} number left is as likely as any.",
            "This is my last chance, and all {count} numbers left are equally likely.",
            size,
        )
    return words_for(level).reverse_reason(position, guess)


def _success(position: Position) -> Statement:
    secret = position.guesses[-1].number
    headline = ngettext(
        "Your number is {secret}! I found it in {count} attempt.",
        "Your number is {secret}! I found it in {count} attempts.",
        position.attempts,
        secret=secret,
    )
    turn = position.false_turn(secret)
    if turn is None:
        return Statement(
            headline, _("You did not lie.") if position.lies_allowed else _("Thank you for playing fair."), {}
        )
    number, answer = position.guesses[turn - 1]
    if answer is Answer.GREATER:
        reason = _("You lied on turn {turn}, when you said higher than {guess}.", turn=turn, guess=number)
    else:
        reason = _("You lied on turn {turn}, when you said lower than {guess}.", turn=turn, guess=number)
    return Statement(headline, reason, {turn: _("lie")})


def _claim(position: Position, turn: int) -> str:
    number, answer = position.guesses[turn - 1]
    if answer is Answer.GREATER:
        return _("higher than {guess} (turn {turn})", guess=number, turn=turn)
    return _("lower than {guess} (turn {turn})", guess=number, turn=turn)


def _conflict(position: Position, turns: list[int]) -> str:
    """Say that no number fits the answers of those turns."""
    claims = reduce(
        lambda first, second: _("{first} and {second}", first=first, second=second),
        (_claim(position, turn) for turn in turns),
    )
    if position.lies_allowed:
        return _(
            "No number from {low} to {high} is {claims}, even with one lie, "
            "since a correct guess must be admitted.",
            claims=claims,
            **figures.low_and_high(position.rules),
        )
    return _(
        "No number from {low} to {high} is {claims}.", claims=claims, **figures.low_and_high(position.rules)
    )
