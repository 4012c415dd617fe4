"""Rule sets, and the levels that give them a stable key and a title."""

from types import MappingProxyType
from typing import NamedTuple

LIMIT = 1_000_000_000
MAX_CHANCES = 100
CUSTOM = "custom"
DAILY = "daily"


class InputError(ValueError):
    """Something that the game refuses. Its message names the cause, in words for the player."""


class _RuleValues(NamedTuple):
    low: int
    high: int
    chances: int
    lies: int


class Rules(_RuleValues):
    """The range, with both ends included; the chances; and how many answers may be false."""

    __slots__ = ()

    def __new__(cls, low: int, high: int, chances: int, lies: int = 0) -> "Rules":
        if any(type(value) is not int for value in (low, high, chances, lies)):
            raise InputError("The range and the chances must be whole numbers.")
        if max(abs(low), abs(high)) > LIMIT:
            raise InputError(f"The range must lie between -{LIMIT:,} and {LIMIT:,}.")
        if low >= high:
            raise InputError("The lowest number must be less than the highest.")
        if not 1 <= chances <= MAX_CHANCES:
            raise InputError(f"There must be from 1 to {MAX_CHANCES} chances.")
        if lies and (low, high, chances, lies) != (1, 100, 10, 1):
            raise InputError("Only one lie is allowed, and only on 1 to 100 with 10 chances.")
        return super().__new__(cls, low, high, chances, lies)

    @property
    def size(self) -> int:
        return self.high - self.low + 1

    @property
    def winnable(self) -> int:
        """How many of the secrets perfect play finds."""
        return min(self.size, (1 << self.chances) - 1)

    def require(self, number: int) -> None:
        """Refuse a number that is outside the range."""
        if type(number) is not int:
            raise InputError(f"{number!r} is not a whole number.")
        if not self.low <= number <= self.high:
            raise InputError(f"{number} is outside the range. Guess from {self.low} to {self.high}.")


class Level(NamedTuple):
    key: str
    title: str
    rules: Rules


LEVELS = MappingProxyType(
    {
        level.key: level
        for level in (
            Level("easy", "Easy", Rules(1, 100, 10)),
            Level("medium", "Medium", Rules(1, 100, 5)),
            Level("hard", "Hard", Rules(1, 100, 3)),
            Level("quick", "Quick", Rules(1, 10, 3)),
            Level("precise", "Precise", Rules(1, 100, 7)),
            Level("thousand", "Thousand", Rules(1, 1000, 10)),
            Level("one-lie", "One Lie", Rules(1, 100, 10, lies=1)),
        )
    }
)


def custom_level(rules: Rules) -> Level:
    return Level(CUSTOM, "Custom", rules)


def daily_level(rules: Rules) -> Level:
    return Level(DAILY, "Daily puzzle", rules)


def level_for(rules: Rules) -> Level:
    """The built-in level that has these rules, or else a custom one."""
    return next((level for level in LEVELS.values() if level.rules == rules), custom_level(rules))
