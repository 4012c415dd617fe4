"""The numbers that define a level. Bots unpack Rules, so it must stay a tuple of four."""

from typing import NamedTuple

from guessgame.model.refusal import InputError

LIMIT = 1_000_000_000
MAX_CHANCES = 100


class _RuleValues(NamedTuple):
    """The fields of Rules. A named tuple cannot check its values, so Rules does that."""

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
            raise InputError("The range must lie between -1,000,000,000 and 1,000,000,000.")
        if low >= high:
            raise InputError("The lowest number must be less than the highest.")
        if not 1 <= chances <= MAX_CHANCES:
            raise InputError("There must be from 1 to {most} chances.", most=MAX_CHANCES)
        if lies and (low, high, chances, lies) != (1, 100, 10, 1):
            raise InputError("Only one lie is allowed, and only on 1 to 100 with 10 chances.")
        return super().__new__(cls, low, high, chances, lies)

    @property
    def numbers(self) -> range:
        return range(self.low, self.high + 1)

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
            raise InputError("{typed} is not a whole number.", typed=repr(number))
        if not self.low <= number <= self.high:
            raise InputError(
                "{number} is outside the range. Guess from {low} to {high}.",
                number=number,
                low=self.low,
                high=self.high,
            )
