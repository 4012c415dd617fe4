"""What has just happened. The scene says it, so that no animation or sound has to work it out."""

from enum import Enum, auto

from guessgame.game.snapshot import Snapshot
from guessgame.model.clues import Guess
from guessgame.model.match import Match, Phase


class Event(Enum):
    FOX_HID = auto()  # A child's round has begun.
    FOX_CALLED = auto()  # A new round on the child's board has been left alone.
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


def on_arrival(now: Snapshot) -> Event | None:
    """What happens on coming to a place. Nothing does where play only goes on."""
    if now.match:
        return Event.HIDERS_TURN if now.match.phase is Phase.HIDING else None
    return Event.FOX_HID if now.is_child and not now.position.steps else None


def of_move(before: Snapshot, now: Snapshot) -> Event | None:
    """What a move has done. Taking something back, or choosing a hiding place, is no event."""
    if before.match and now.match and now.match.phase not in (before.match.phase, Phase.SOUGHT):
        return _of_new_phase(now.match)
    if len(now.position.steps) != len(before.position.steps) + 1:
        return None
    if now.position.found:
        has_new_star = now.ending is not None and now.ending.record.tries is not None
        return Event.SOLVED if has_new_star else Event.FOUND
    if now.level.is_lost(now.position):
        return Event.LOST
    if now.level.slip_in(now.position) == len(before.position.steps):
        return Event.SLIP
    return Event.WRONG_GUESS if isinstance(now.position.steps[-1].clue, Guess) else Event.HINT


def _of_new_phase(match: Match) -> Event:
    if match.phase is Phase.HIDING:
        return Event.HIDERS_TURN
    if match.phase is Phase.SEEKING:
        return Event.READY
    if match.winners:
        return Event.MATCH_WON
    return Event.STAR if match.star_takers[-1] else Event.NO_STAR
