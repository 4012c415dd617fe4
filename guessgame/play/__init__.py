"""Game, which is all that a front end holds, and what it hands out."""

from guessgame.play.game import Game, fresh_code
from guessgame.play.snapshot import Ending, News, Request, Saving, Snapshot, Upkeep, code_of

__all__ = ["Ending", "Game", "News", "Request", "Saving", "Snapshot", "Upkeep", "code_of", "fresh_code"]
