"""A slip in a puzzle: its reason at once, and the right guess only when it is asked for."""

from collections.abc import Sequence
from typing import NamedTuple

from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.view.families import puzzle_words_for
from guessgame.view.language import _
from guessgame.view.picture import Picture


class Slip(NamedTuple):
    is_new: bool  # Whether it was the latest guess.
    reason: str
    line: str
    answer: str  # Empty until it is asked for.
    picture: Picture


def safe() -> str:
    # Translators: the fox, a little worried: after this guess the player can still be sure to catch it.
    return _("Safe!")


def caught() -> str:
    # Translators: the fox has been found, and is happy about it.
    return _("Caught!")


def announcement() -> str:
    # Translators: a slip is a small mistake that lets the fox escape. The fox is cheeky, never unkind.
    return _("A slip. I can get away now.")


def warning() -> str:
    return _("I can get away now.")


def of(level: Level, position: Position, picture: Picture, *, answer_shown: bool) -> Slip | None:
    """The picture comes back with the reason marked on it."""
    index = level.slip_in(position)
    if index is None:
        return None
    words = puzzle_words_for(level)
    reason = words.reason(position.before(index + 1))
    is_new = index + 1 == len(position.steps)
    then = _("Just after your slip, it was like this: {reason}", reason=reason.words)
    right = level.sure_guesses(position.before(index)) if answer_shown else ()
    answer = words.safe_guesses(right) if right else ""
    marked = picture._replace(marked=reason.marked, proof=reason.proof, best=right)
    return Slip(is_new, reason.words if is_new else then, reason.line, answer, marked)


def remembered(picture: Picture, after_slips: Sequence[Position]) -> Picture:
    """With a cross on each tile that has been shown to lose from here, and the proofs that showed it."""
    if not after_slips:
        return picture
    reasons = map(puzzle_words_for(picture.level).reason, after_slips)
    return picture._replace(
        losers=frozenset(each.guesses[-1].number for each in after_slips),
        old_proofs=tuple(dict.fromkeys(reason.proof for reason in reasons if reason.proof)),
    )
