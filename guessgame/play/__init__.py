"""Game, which is all that a front end holds, and what it hands out."""

from guessgame.play.game import Game, Undo, fresh_code
from guessgame.play.snapshot import Ending, Notice, Saving, Snapshot, Week, code_of

__all__ = [
    "Ending",
    "Game",
    "Notice",
    "Saving",
    "Snapshot",
    "Undo",
    "Week",
    "code_of",
    "fresh_code",
]
