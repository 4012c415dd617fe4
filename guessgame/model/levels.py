"""The levels that can be chosen by name, and finding a level by its key or its rules."""

from types import MappingProxyType

from guessgame.model.families import FAMILIES
from guessgame.model.families.base import Level
from guessgame.model.families.classic import CUSTOM, DAILY_NUMBER, Classic, DailyNumber
from guessgame.model.position import Position
from guessgame.model.possible import unbroken_runs
from guessgame.model.rules import Rules

__all__ = [
    "CHILD_LEVELS",
    "CUSTOM",
    "DAILY_NUMBER",
    "LEVELS",
    "Level",
    "Rules",
    "best_guesses",
    "custom_level",
    "daily_number_level",
    "family_of",
    "level_for",
    "level_of",
]

LEVELS = MappingProxyType(
    {level.key: level for family in FAMILIES if not family.is_puzzle for level in family.built_in()}
)

# All that a child is offered, from the easiest up.
CHILD_LEVELS = (LEVELS["ten"], LEVELS["twenty"], LEVELS["easy"])


def family_of(key: str) -> type[Level] | None:
    """The family that has a level with that key, if any has."""
    return next((family for family in FAMILIES if family.owns(key)), None)


def level_of(key: str) -> Level:
    """The built-in level or the puzzle that has that key."""
    family = family_of(key)
    assert family
    return family.from_key(key)


def custom_level(rules: Rules) -> Level:
    return Classic.from_key(CUSTOM, rules)


def daily_number_level(rules: Rules) -> Level:
    return DailyNumber.from_key(DAILY_NUMBER, rules)


def level_for(rules: Rules) -> Level:
    """The built-in level that has these rules, or else a custom one."""
    return next((level for level in LEVELS.values() if level.rules == rules), custom_level(rules))


def best_guesses(position: Position) -> range:
    """Guesses that perfect play can make now; empty once the round has ended.

    With a lie, every number that is returned keeps a sure win, and there are none if none does. The sure
    guesses may then have gaps between them, so only their longest unbroken run is returned.
    """
    best = level_for(position.rules).best_guesses(position)
    if isinstance(best, range):
        return best
    return max(unbroken_runs(best), key=len, default=range(0))
