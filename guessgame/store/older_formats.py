"""What formats 1 and 2 did not store, worked out as their releases would have."""

from collections.abc import Iterable
from contextlib import suppress

from guessgame.model.levels import DAILY_NUMBER
from guessgame.store.records import MICROSECONDS, checked_moment
from guessgame.store.rows import Row, begun_of
from guessgame.store.trouble import DamagedError


def begun_in_format_1(started_at: str, row_id: int) -> int:
    """It kept whole seconds, and within one second the order of its rows."""
    with suppress(DamagedError):
        return begun_of(checked_moment(started_at)) + row_id % MICROSECONDS
    return 0


def add_what_counts(in_order_of_play: Iterable[Row]) -> None:
    """Set practice, passed_over and played in each of one file's rounds, from their order alone."""
    tried = set()
    latest: dict[tuple[object, object], Row] = {}
    for played, row in enumerate(in_order_of_play, 1):
        contest = (row["who"], row["code"], row["day"], row["ruleset"] == DAILY_NUMBER)
        row["practice"] = bool(row["code"] or row["ruleset"] == DAILY_NUMBER) and contest in tried
        row["passed_over"] = False
        row["played"] = played
        tried.add(contest)
        level = (row["who"], row["ruleset"])
        if earlier := latest.get(level):
            earlier["passed_over"] = earlier["result"] == "unfinished"
        latest[level] = row
