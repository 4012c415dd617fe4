"""Numbers, ranges and times, as they are written for a player."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import NamedTuple

from guessgame.model.levels import Rules
from guessgame.model.possible import unbroken_runs
from guessgame.model.round import round_half_up
from guessgame.view.language import _, decimal, grouped, isolated, listing, ngettext

NOTHING = "–"  # What stands in the place of a value that there is not.


class Figure(NamedTuple):
    """A value with its title, such as "Points" and "70"."""

    title: str
    value: str


def number(value: int) -> str:
    return grouped(value)


def split_thousands(value: int) -> tuple[str, str]:
    """A written number in two parts: all before its last three digits, and those three."""
    written = number(value)
    return (written[:-3], written[-3:]) if abs(value) >= 1000 else ("", written)


def span(low: int, high: int) -> str:
    """A range with a dash, or in words if it has a minus sign, which would be hard to read beside a dash."""
    return f"{number(low)}–{number(high)}" if 0 <= low < high else spoken_span(low, high)


def spoken_span(low: int, high: int) -> str:
    return number(low) if low == high else _("{low} to {high}", low=number(low), high=number(high))


def list_of_ranges(numbers: Sequence[int], write: Callable[[int, int], str] = spoken_span) -> str:
    """Ascending numbers as ranges, such as "3 to 5, 9"."""
    if isinstance(numbers, range):
        return write(numbers[0], numbers[-1])
    return listing(*(write(run[0], run[-1]) for run in unbroken_runs(numbers)))


def low_and_high(rules: Rules) -> dict[str, str]:
    """The ends of a range, as the fields {low} and {high} of a sentence."""
    return {"low": number(rules.low), "high": number(rules.high)}


def rounded(value: float) -> int:
    """Rounded with halves away from zero, as taught at school."""
    return int(abs(value) + 0.5) * (1 if value >= 0 else -1)


def skill(value: float) -> str:
    """A skill as a whole number. Only flawless play reads 100."""
    return "100" if value == 100 else str(min(99, rounded(value)))


def percentage(part: int, total: int) -> str:
    """A percentage that says 0% and 100% only when they are exact."""
    percent = round_half_up(100 * part, total)
    if part and not percent:
        return _("under 1%")
    return _("over 99%") if percent == 100 and part < total else _("{percent}%", percent=percent)


def clock(millis: int) -> str:
    minutes, seconds = divmod(millis // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def exact_clock(millis: int) -> str:
    """A time with tenths of a second, since time breaks ties in the high scores."""
    return decimal(f"{clock(millis)}.{millis % 1000 // 100}")


def duration(millis: int) -> str:
    minutes, seconds = divmod(millis // 1000, 60)
    if not minutes:
        return _("{number} seconds", number=decimal(f"{seconds}.{millis % 1000 // 100}"))
    return _(
        "{minutes} {seconds}",
        minutes=ngettext("{count} minute", "{count} minutes", minutes),
        seconds=ngettext("{count} second", "{count} seconds", seconds),
    )


def day(when: date) -> str:
    # Translators: a date, in your order. The month and the day have two digits.
    pattern = _("{year}-{month}-{day}")
    return isolated(pattern.format(year=when.year, month=f"{when.month:02}", day=f"{when.day:02}"))


def ordinal(rank: int) -> str:
    is_teen = rank % 100 in (11, 12, 13)
    last_digit = None if is_teen else rank % 10
    if last_digit == 1:
        # Translators: 1st, 2nd, 3rd and any other place. Most languages have one form for all four.
        return _("{place}st", place=rank)
    if last_digit == 2:
        return _("{place}nd", place=rank)
    if last_digit == 3:
        return _("{place}rd", place=rank)
    return _("{place}th", place=rank)


def chances(count: int) -> str:
    return ngettext("{count} chance", "{count} chances", count)


def count_of_numbers(count: int) -> str:
    # Translators: it ends a sentence, as in "2 chances are only enough for 3 numbers".
    return ngettext("{count} number", "{count} numbers", count)


def attempts(count: int) -> str:
    return ngettext("{count} attempt", "{count} attempts", count)


def hints(count: int) -> str:
    return ngettext("{count} hint", "{count} hints", count)
