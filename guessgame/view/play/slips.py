"""A slip in a puzzle: its reason at once, and the right guess only when it is asked for."""

from typing import NamedTuple

from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.view import figures
from guessgame.view.families import puzzle_words_for
from guessgame.view.language import _
from guessgame.view.picture import Picture


class Slip(NamedTuple):
    is_new: bool  # Whether it was the latest guess.
    reason: str
    answer: str  # Empty until it is asked for.
    picture: Picture


def warning() -> str:
    return _("I can get away now.")


def of(level: Level, position: Position, picture: Picture, *, answer_shown: bool) -> Slip | None:
    """The picture comes back with the reason marked on it."""
    index = level.slip_in(position)
    if index is None:
        return None
    guess = figures.number(position.guesses[index].number)
    reason = puzzle_words_for(level).reason(position.before(index + 1))
    is_new = index + 1 == len(position.steps)
    then = _("After your guess of {guess}, it stood like this: {reason}", guess=guess, reason=reason.words)
    right = level.sure_guesses(position.before(index)) if answer_shown else ()
    answer = _("Take back {guess}, and try {best}.", guess=guess, best=figures.choice(right)) if right else ""
    marked = picture._replace(marked=reason.marked, bracket=reason.bracket, best=right)
    return Slip(is_new, reason.words if is_new else then, answer, marked)
