"""What has just happened. The scene says it, so that no animation or sound has to work it out."""

from enum import Enum, auto

from guessgame.game.snapshot import Snapshot
from guessgame.model.clues import Guess
from guessgame.model.match import Match, Phase


class Event(Enum):
    """Something that has just happened in play."""

    FOX_HID = auto()  # A child's round has begun.
    FOX_CALLED = auto()  # A child has not begun a new round for a while, so the fox calls.
    HINT = auto()
    WRONG_GUESS = auto()
    SLIP = auto()
    FOUND = auto()
    SOLVED = auto()  # A puzzle has earned its star.
    LOST = auto()
    # In a match.
    HIDERS_TURN = auto()
    READY = auto()
    STAR = auto()
    NO_STAR = auto()
    MATCH_WON = auto()


NEW_SEARCHES = (Event.FOX_HID, Event.READY)
ENDINGS = (Event.FOUND, Event.SOLVED, Event.LOST)
ANSWERS = (Event.HINT, Event.WRONG_GUESS, Event.SLIP, *ENDINGS)  # The position has gained one step.


def on_arrival(snapshot: Snapshot) -> Event | None:
    """The event of coming to a place, or None if play there only resumes."""
    if snapshot.match:
        return Event.HIDERS_TURN if snapshot.match.phase is Phase.HIDING else None
    return Event.FOX_HID if snapshot.is_child and not snapshot.position.steps else None


def of_move(before: Snapshot, after: Snapshot) -> Event | None:
    """What a move has done. Taking something back, or choosing a hiding place, is no event."""
    if before.match and after.match:
        has_new_phase = after.match.phase is not before.match.phase
        # The end of a search is told by its last guess, as in any round.
        if has_new_phase and after.match.phase is not Phase.SOUGHT:
            return _of_new_phase(after.match)
    if len(after.position.steps) != len(before.position.steps) + 1:
        return None
    if after.position.found:
        has_new_star = after.ending is not None and after.ending.record.is_first_solve
        return Event.SOLVED if has_new_star else Event.FOUND
    if after.level.is_lost(after.position):
        return Event.LOST
    if after.level.slip_in(after.position) == len(before.position.steps):
        return Event.SLIP
    return Event.WRONG_GUESS if isinstance(after.position.steps[-1].clue, Guess) else Event.HINT


def _of_new_phase(match: Match) -> Event:
    if match.phase is Phase.HIDING:
        return Event.HIDERS_TURN
    if match.phase is Phase.SEEKING:
        return Event.READY
    if match.winners:
        return Event.MATCH_WON
    return Event.STAR if match.star_takers[-1] else Event.NO_STAR
