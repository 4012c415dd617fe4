"""All that the game keeps in its data folder. The rest of it sees only these names, and exchange's."""

from guessgame.store import options
from guessgame.store.file.database import RescueProgress
from guessgame.store.options import Option
from guessgame.store.profiles import PICTURES, Profile, account_name, rarest_picture
from guessgame.store.queries.dailies import Dailies, Streak
from guessgame.store.queries.rankings import SKILL_MINIMUM, SKILL_ROUNDS, SkillRank, Statistics
from guessgame.store.queries.tries import Mark, PuzzleId, Tries
from guessgame.store.queries.work import Item, Participant, Work
from guessgame.store.records import Record
from guessgame.store.rows import rules_of
from guessgame.store.scores import Scores
from guessgame.store.settings import Settings
from guessgame.store.trouble import BrokenSettings, Cause, Rescue, RoundGoneError, UnavailableError

__all__ = [
    "PICTURES",
    "SKILL_MINIMUM",
    "SKILL_ROUNDS",
    "BrokenSettings",
    "Cause",
    "Dailies",
    "Item",
    "Mark",
    "Option",
    "Participant",
    "Profile",
    "PuzzleId",
    "Record",
    "Rescue",
    "RescueProgress",
    "RoundGoneError",
    "Scores",
    "Settings",
    "SkillRank",
    "Statistics",
    "Streak",
    "Tries",
    "UnavailableError",
    "Work",
    "account_name",
    "options",
    "rarest_picture",
    "rules_of",
]
