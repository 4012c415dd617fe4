"""Game, which is all that a front end holds, and what it hands out."""

from guessgame.play.game import Game, Undo, fresh_codes
from guessgame.play.snapshot import Ending, Notice, Saving, Snapshot, TaskProgress, Week, code_of

__all__ = [
    "Ending",
    "Game",
    "Notice",
    "Saving",
    "Snapshot",
    "TaskProgress",
    "Undo",
    "Week",
    "code_of",
    "fresh_codes",
]
