"""Sure wins when one answer may be false (Ulam's game, with a correct guess always acknowledged).

From the lowest up, the possible numbers are some that need the lie (left), some that fit every answer
(clean), and more that need the lie (right). Only those three counts matter. Swapping left and right mirrors
the position, which turns the answer "greater" into "less".
"""

from bisect import bisect_left
from functools import cache

from guessgame.model.possible import Possible

Counts = tuple[int, int, int]


def can_force_win(possible: Possible, chances: int) -> bool:
    return _is_sure(*_counts(possible), chances)


def sure_band(possible: Possible, chances: int) -> range:
    """The indices, among the possible numbers, of the guesses that keep a sure win."""
    left, clean, right = _counts(possible)
    surviving_less = _count_surviving_less(left, clean, right, chances)
    surviving_greater = _count_surviving_less(right, clean, left, chances)
    start = len(possible) - surviving_greater
    return range(start, max(start, surviving_less))


def most_searchable(possible: Possible, chances: int) -> tuple[int, int]:
    """How many of the possible numbers the chances could surely search, as two counts.

    The first is the most clean numbers, if there were no others. The second is the most numbers that need the
    lie, if all the clean ones were there too.
    """
    left, clean, right = _counts(possible)
    most_clean = max(count for count in range(clean + 1) if _is_sure(0, count, 0, chances))
    most_others = 0
    kept_right = right
    for kept_left in range(left + 1):
        while kept_right >= 0 and not _is_sure(kept_left, clean, kept_right, chances):
            kept_right -= 1
        if kept_right >= 0:
            most_others = max(most_others, kept_left + kept_right)
    return most_clean, most_others


def _counts(possible: Possible) -> Counts:
    left = clean = right = 0
    for numbers, lies in possible.runs:
        if not lies:
            clean += len(numbers)
        elif clean:
            right += len(numbers)
        else:
            left += len(numbers)
    return left, clean, right


def _after_less(left: int, clean: int, right: int, index: int) -> Counts:
    """The three counts after the possible number at that index was guessed, and the answer was "less"."""
    if index < left:
        return index + clean, 0, 0
    if index < left + clean:
        return left, index - left, left + clean - index - 1
    return left, clean, index - left - clean


def _count_surviving_less(left: int, clean: int, right: int, chances: int) -> int:
    """How many of the lowest guesses survive the answer "less". A higher guess only leaves more."""
    return bisect_left(
        range(left + clean + right),
        True,
        key=lambda index: not _is_sure(*_after_less(left, clean, right, index), chances - 1),
    )


@cache
def _is_sure(left: int, clean: int, right: int, chances: int) -> bool:
    """Whether so many chances find the number, whatever the answers."""
    size = left + clean + right
    if size <= chances:
        return True
    if size >= 1 << chances:
        return False
    if not clean:
        return True  # The lie is spent, so halving works.
    if left > right:
        return _is_sure(right, clean, left, chances)
    # Bisect for a guess that survives both answers; "greater" is "less" in a mirror.
    low, high = 0, size - 1
    while low <= high:
        index = (low + high) // 2
        if not _is_sure(*_after_less(left, clean, right, index), chances - 1):
            high = index - 1
        elif not _is_sure(*_after_less(right, clean, left, size - 1 - index), chances - 1):
            low = index + 1
        else:
            return True
    return False
