"""A player's own dailies: a row for each day, and how each weekday goes."""

from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple

from guessgame.store.puzzles import Mark, OwnDay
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
    usual_millis: int | None  # The median time of those that were solved.

    @property
    def usual_time(self) -> str:
        return figures.NOTHING if self.usual_millis is None else figures.clock(self.usual_millis)


def table(days: Sequence[OwnDay]) -> Table:
    columns = [
        Column(
            _("Day"),
            lambda own: listing(daily.weekday_name(own.day.isoweekday()), figures.day(own.day)),
            holds_figures=False,
        ),
        Column(
            _("Star"),
            _star_in_words,
            holds_figures=False,
            signs=lambda own: [puzzles.own_sign(own.tries)],
            in_window=_beside_star,
        ),
        Column(_("Slips"), lambda own: str(own.tries.slips)),
        Column(_("Time"), lambda own: figures.clock(own.millis) if own.tries.solved else figures.NOTHING),
    ]
    return Table(columns, days)


def weekdays(days: Sequence[OwnDay]) -> list[Weekday]:
    found = []
    for number in WEEKDAYS:
        tried = [own for own in days if own.day.isoweekday() == number]
        gold = sum(own.tries.mark is Mark.GOLD for own in tried)
        times = [own.millis for own in tried if own.tries.solved]
        found.append(Weekday(number, len(tried), gold, median_low(times) if times else None))
    return found


def weekdays_title(count: int) -> str:
    return ngettext(
        "Gold stars and usual time, in your last {count} daily",
        "Gold stars and usual time, in your last {count} dailies",
        count,
    )


def weekdays_in_words(shown: Sequence[Weekday]) -> str:
    return clauses(*(_weekday_in_words(weekday) for weekday in shown if weekday.tried))


def _weekday_in_words(weekday: Weekday) -> str:
    gold = _("gold in {gold} of {tried}", gold=weekday.gold, tried=weekday.tried)
    time = "" if weekday.usual_millis is None else _("usually {time}", time=weekday.usual_time)
    return _("{title}: {value}", title=daily.weekday_name(weekday.number), value=listing(gold, time))


def _star_in_words(own: OwnDay) -> str:
    words = puzzles.progress(own.tries)
    return sharing.late(words) if own.is_late else words


def _beside_star(own: OwnDay) -> str:
    if not own.tries.solved:
        return _("not solved")
    # Translators: beside a star: the daily puzzle was solved too late for the streak.
    return _("late") if own.is_late else ""
