"""A number guessing game. The names below are all that a bot needs, and stay from release to release."""

from guessgame.model.clues import Answer
from guessgame.model.levels import LEVELS, Rules, best_guesses
from guessgame.model.refusal import InputError
from guessgame.model.review import review
from guessgame.model.round import Result, Round

__version__ = "6.0.0"
__all__ = ["LEVELS", "Answer", "InputError", "Result", "Round", "Rules", "best_guesses", "review"]
