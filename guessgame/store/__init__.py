"""All that the game keeps in its data folder. The rest of the game sees only the names below."""

from guessgame.store import options
from guessgame.store.classes import Class, Pupil, Task, Work, read_class
from guessgame.store.export import without_formula, write_sheet, writing
from guessgame.store.hand_in import HandedIn
from guessgame.store.merging import Skipped
from guessgame.store.options import Option
from guessgame.store.rankings import SKILL_MINIMUM, SKILL_ROUNDS, SkillRank, Statistics
from guessgame.store.reading import Progress, Unread
from guessgame.store.records import Record
from guessgame.store.results import Contest, Solver, Standing
from guessgame.store.rows import rules_of
from guessgame.store.scores import Imported, Scores
from guessgame.store.settings import Profile, Settings
from guessgame.store.tries import Mark, PuzzleId, Streak, Tries
from guessgame.store.trouble import BrokenSettings, Cause, Rescue, RoundGoneError, UnavailableError

__all__ = [
    "SKILL_MINIMUM",
    "SKILL_ROUNDS",
    "BrokenSettings",
    "Cause",
    "Class",
    "Contest",
    "HandedIn",
    "Imported",
    "Mark",
    "Option",
    "Profile",
    "Progress",
    "Pupil",
    "PuzzleId",
    "Record",
    "Rescue",
    "RoundGoneError",
    "Scores",
    "Settings",
    "SkillRank",
    "Skipped",
    "Solver",
    "Standing",
    "Statistics",
    "Streak",
    "Task",
    "Tries",
    "UnavailableError",
    "Unread",
    "Work",
    "options",
    "read_class",
    "rules_of",
    "without_formula",
    "write_sheet",
    "writing",
]
