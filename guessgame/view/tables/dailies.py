"""A player's own dailies: a row for each day, and how each weekday goes."""

from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from guessgame.store.puzzles import DayResult, Mark
from guessgame.view import figures
from guessgame.view.language import _, clauses, listing, ngettext
from guessgame.view.play import daily, puzzles, sharing
from guessgame.view.tables.table import Column, Table

WEEKDAYS = range(1, 8)  # From Monday, as date.isoweekday() counts them.


class Weekday(NamedTuple):
    """How the player's puzzles of one weekday went."""

    number: int
    tried: int
    gold: int
    median_millis: int | None  # The median time of those that were solved.

    @property
    def usual_time(self) -> str:
        return figures.NOTHING if self.median_millis is None else figures.clock(self.median_millis)


def table(days: Sequence[DayResult]) -> Table:
    columns = [
        Column(
            _("Day"),
            lambda result: listing(daily.weekday_name(result.day.isoweekday()), figures.day(result.day)),
            is_numeric=False,
        ),
        Column(
            _("Star"),
            _star_in_words,
            is_numeric=False,
            signs=lambda result: [puzzles.sign_for_player(result.tries)],
            in_window=_beside_star,
        ),
        Column(_("Slips"), lambda result: str(result.tries.slips)),
        Column(
            _("Time"), lambda result: figures.clock(result.millis) if result.tries.solved else figures.NOTHING
        ),
    ]
    return Table(columns, days)


def weekdays(days: Sequence[DayResult]) -> list[Weekday]:
    found = []
    for number in WEEKDAYS:
        tried = [result for result in days if result.day.isoweekday() == number]
        gold = sum(result.tries.mark is Mark.GOLD for result in tried)
        times = [result.millis for result in tried if result.tries.solved]
        found.append(Weekday(number, len(tried), gold, median_low(times) if times else None))
    return found


def weekdays_title(count: int) -> str:
    return ngettext(
        "Your last daily puzzle: gold stars and usual time",
        "Your last {count} daily puzzles: gold stars and usual time",
        count,
    )


def weekdays_in_words(shown: Sequence[Weekday]) -> str:
    return clauses(*(_weekday_in_words(weekday) for weekday in shown if weekday.tried))


def _weekday_in_words(weekday: Weekday) -> str:
    gold = _("{gold} gold out of {tried}", gold=weekday.gold, tried=weekday.tried)
    time = "" if weekday.median_millis is None else _("usually {time}", time=weekday.usual_time)
    return _("{title}: {value}", title=daily.weekday_name(weekday.number), value=listing(gold, time))


def _star_in_words(result: DayResult) -> str:
    words = puzzles.progress(result.tries)
    return sharing.late(words) if result.is_late else words


def _beside_star(result: DayResult) -> str:
    if not result.tries.solved:
        return _("not solved")
    # Translators: beside a star: the daily puzzle was solved too late for the streak.
    return _("late") if result.is_late else ""
