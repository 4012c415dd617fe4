"""A slip in a puzzle: its reason at once, and the right guess only when it is asked for."""

from collections.abc import Sequence
from typing import NamedTuple

from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.view.families import puzzle_words_for
from guessgame.view.language import _
from guessgame.view.picture import Picture


class Slip(NamedTuple):
    """What is said and shown about a try's slip."""

    is_new: bool  # Whether it was the latest guess.
    reason: str
    best_search: str  # See Reason.
    solution: str  # The safe guess, in words. Empty until it is asked for.
    picture: Picture


def safe() -> str:
    # Translators: the fox, a little worried: after this guess the player can still be sure to catch it.
    return _("Safe!")


def caught() -> str:
    # Translators: the fox has been found, and is happy about it.
    return _("Caught!")


def slip_headline() -> str:
    # Translators: a slip is a small mistake that lets the fox escape. The fox is cheeky, never unkind.
    return _("A slip. I can get away now.")


def can_get_away() -> str:
    return _("I can get away now.")


def of(level: Level, position: Position, picture: Picture, *, is_solution_shown: bool) -> Slip | None:
    """The slip in a position, if it has one. Its picture is the one given, with the reason marked on it."""
    index = level.slip_in(position)
    if index is None:
        return None
    words = puzzle_words_for(level)
    reason = words.reason(position.before(index + 1))
    is_new = index + 1 == len(position.steps)
    earlier_reason = _("Just after your slip, it was like this: {reason}", reason=reason.words)
    safe_guesses = level.sure_guesses(position.before(index)) if is_solution_shown else ()
    solution = words.safe_guesses(safe_guesses) if safe_guesses else ""
    marked_picture = picture._replace(marked=reason.marked, proof=reason.proof, best=safe_guesses)
    return Slip(
        is_new, reason.words if is_new else earlier_reason, reason.best_search, solution, marked_picture
    )


def with_earlier_slips(picture: Picture, positions_after_slips: Sequence[Position]) -> Picture:
    """Add to a picture a cross on each tile that has been shown to lose from here, and the proofs."""
    if not positions_after_slips:
        return picture
    reasons = map(puzzle_words_for(picture.level).reason, positions_after_slips)
    return picture._replace(
        slip_tiles=frozenset(each.guesses[-1].number for each in positions_after_slips),
        old_proofs=tuple(dict.fromkeys(reason.proof for reason in reasons if reason.proof)),
    )
