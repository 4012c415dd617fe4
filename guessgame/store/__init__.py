"""All that the game keeps in its data folder. The rest of the game sees only the names below."""

from guessgame.store import options
from guessgame.store.options import Option
from guessgame.store.rankings import SKILL_MINIMUM, SKILL_ROUNDS, SkillRank, Statistics
from guessgame.store.records import Record
from guessgame.store.results import Contest, Solver, Standing
from guessgame.store.rows import rules_of
from guessgame.store.scores import Imported, Progress, Scores
from guessgame.store.settings import Profile, Settings
from guessgame.store.tries import Mark, PuzzleId, Streak, Tries
from guessgame.store.trouble import BrokenSettings, Cause, Rescue, RoundGoneError, UnavailableError

__all__ = [
    "SKILL_MINIMUM",
    "SKILL_ROUNDS",
    "BrokenSettings",
    "Cause",
    "Contest",
    "Imported",
    "Mark",
    "Option",
    "Profile",
    "Progress",
    "PuzzleId",
    "Record",
    "Rescue",
    "RoundGoneError",
    "Scores",
    "Settings",
    "SkillRank",
    "Solver",
    "Standing",
    "Statistics",
    "Streak",
    "Tries",
    "UnavailableError",
    "options",
    "rules_of",
]
