"""Numbers, ranges, times and levels, as they are written for a player."""

from guessgame.model.levels import Level, Rules
from guessgame.model.round import round_half_up


def number(value: int) -> str:
    return f"{value:,}" if abs(value) >= 10_000 else str(value)


def count(value: int, noun: str) -> str:
    return f"{number(value)} {noun}{'' if value == 1 else 's'}"


def span(low: int, high: int) -> str:
    """A compact range. A dash beside a minus sign would be hard to read."""
    return f"{number(low)}–{number(high)}" if 0 <= low < high else spoken_span(low, high)


def spoken_span(low: int, high: int) -> str:
    return number(low) if low == high else f"{number(low)} to {number(high)}"


def whole(value: float) -> int:
    """Rounded with halves away from zero, as taught at school."""
    return int(abs(value) + 0.5) * (1 if value >= 0 else -1)


def share(part: int, total: int) -> str:
    """A percentage that says 0% and 100% only when they are exact."""
    percent = round_half_up(100 * part, total)
    if part and not percent:
        return "under 1%"
    return "over 99%" if percent == 100 and part < total else f"{percent}%"


def clock(millis: int) -> str:
    minutes, seconds = divmod(millis // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def exact_clock(millis: int) -> str:
    """With tenths, since time breaks ties in the high scores."""
    return f"{clock(millis)}.{millis % 1000 // 100}"


def duration(millis: int) -> str:
    minutes, seconds = divmod(millis // 1000, 60)
    if not minutes:
        return f"{seconds}.{millis % 1000 // 100} seconds"
    return f"{count(minutes, 'minute')} {count(seconds, 'second')}"


def ordinal(place: int) -> str:
    suffix = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{suffix}"


def rules(rule_set: Rules) -> str:
    return f"{span(rule_set.low, rule_set.high)}, {count(rule_set.chances, 'chance')}"


def level(chosen: Level) -> str:
    return f"{chosen.title}: {rules(chosen.rules)}"
