"""The numbers that are still possible. Built on range, so a billion cost no more than ten."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Final, NamedTuple, overload


def count_below(numbers: range, limit: int) -> int:
    """How many of the numbers are less than the limit."""
    return min(len(numbers), len(range(numbers.start, limit, numbers.step)))


def _sides_of(numbers: range, number: int) -> tuple[range, range]:
    """Those that are less than a number, and those that are greater."""
    return numbers[: count_below(numbers, number)], numbers[count_below(numbers, number + 1) :]


def unbroken_runs(ascending: Iterable[int]) -> list[range]:
    """Group numbers into runs of neighbours: 1, 2 and 5 give 1 to 2, and 5."""
    runs: list[range] = []
    for number in ascending:
        if runs and runs[-1].stop == number:
            runs[-1] = range(runs[-1].start, number + 1)
        else:
            runs.append(range(number, number + 1))
    return runs


class Run(NamedTuple):
    """Evenly spaced numbers, and how many answers were false if the secret is one of them."""

    numbers: range
    lies: int = 0

    def among(self, span: range) -> range:
        """Those of its numbers that lie within a span."""
        return self.numbers[count_below(self.numbers, span.start) : count_below(self.numbers, span.stop)]


class Possible(Sequence[int]):
    """An ascending sequence of numbers, held as runs that are never empty."""

    def __init__(self, runs: tuple[Run, ...], lies_allowed: int = 0) -> None:
        self.runs: Final = runs
        self.lies_allowed: Final = lies_allowed

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Possible) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.runs)

    def __repr__(self) -> str:
        return f"Possible({self.runs})"

    def __len__(self) -> int:
        return sum(len(run.numbers) for run in self.runs)

    def __contains__(self, number: object) -> bool:
        return any(number in run.numbers for run in self.runs)

    def __iter__(self) -> Iterator[int]:
        for run in self.runs:
            yield from run.numbers

    @overload
    def __getitem__(self, index: int) -> int: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[int]: ...
    def __getitem__(self, index: int | slice) -> int | Sequence[int]:
        if isinstance(index, slice):
            # Only small ranges have several runs.
            return (self.runs[0].numbers if len(self.runs) == 1 else tuple(self))[index]
        if index < 0:
            index += len(self)
        for run in self.runs:
            if 0 <= index < len(run.numbers):
                return run.numbers[index]
            index -= len(run.numbers)
        raise IndexError("no possible number has that index")

    def index(self, value: Any, start: int = 0, stop: int | None = None) -> int:
        if value in self and (index := self.count_below(int(value))) in range(len(self))[start:stop]:
            return index
        raise ValueError(f"{value!r} is not a possible number")

    def count(self, value: Any) -> int:
        return int(value in self)

    def count_below(self, number: int) -> int:
        return sum(count_below(run.numbers, number) for run in self.runs)

    def needs_lie(self, number: int) -> bool:
        """Whether the number can be the secret only if an answer was false."""
        return any(run.lies and number in run.numbers for run in self.runs)

    def nearest(self, number: int) -> int:
        """The possible number that is nearest to that one, or of two the lower."""
        index = self.count_below(number)
        neighbours = self[max(index - 1, 0)], self[min(index, len(self) - 1)]
        return min(neighbours, key=lambda neighbour: abs(neighbour - number))

    def without(self, number: int) -> "Possible":
        runs = [Run(side, run.lies) for run in self.runs for side in _sides_of(run.numbers, number) if side]
        return Possible(tuple(runs), self.lies_allowed)

    def after_miss(self, guess: int, *, greater: bool) -> "Possible":
        """What a wrong guess leaves. The side that the answer denies survives only if that was a lie."""
        runs: list[Run] = []
        for numbers, lies in self.runs:
            below, above = _sides_of(numbers, guess)
            if greater:
                sides = Run(below, lies + 1), Run(above, lies)
            else:
                sides = Run(below, lies), Run(above, lies + 1)
            runs += (side for side in sides if side.numbers and side.lies <= self.lies_allowed)
        return Possible(tuple(runs), self.lies_allowed)
