"""From rows to how each player did at each code, day and puzzle: for Results and for Class alike."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import NamedTuple, TypeVar

from guessgame.model.entry import name_key
from guessgame.model.levels import Place
from guessgame.model.puzzles import PUZZLES
from guessgame.model.requests import ForCode, ForPuzzle, TaskItem
from guessgame.model.round import Result
from guessgame.store.queries import players
from guessgame.store.queries.kinds import KNOWN, played_in
from guessgame.store.queries.tries import Tries, has_slip, tally
from guessgame.store.records import HINT, Record, checked_day, checked_moment
from guessgame.store.rows import Row, checked_name, from_row, is_code, is_skill
from guessgame.store.trouble import damaged_unless

K = TypeVar("K")
Item = ForCode | ForPuzzle | date  # A date is that of a Daily Number.
_RESULTS = {result.value: result for result in Result}


class Work(NamedTuple):
    """A first try at a code or a Daily Number, or all tries at a puzzle. It is read without a replay."""

    player: str
    result: Result
    attempts: int
    hints: int
    skill: float | None
    millis: int
    row: Row
    tries: Tries | None = None
    slipped: Sequence[Row] = ()  # At a puzzle, the other tries that have a slip.

    @property
    def is_done(self) -> bool:
        return self.tries.solved if self.tries else self.result is not Result.UNFINISHED

    @property
    def uid(self) -> str:
        return str(self.row["uid"])

    @property
    def order(self) -> tuple[float, ...]:
        """The best first."""
        if self.tries:
            return not self.tries.solved, self.tries.slips, self.millis
        return self.result is not Result.WON, -(self.skill or 0), self.attempts, self.millis

    def records(self) -> list[Record]:
        """Any tries with a slip, and last the one that counts."""
        return [from_row(row) for row in (*self.slipped, self.row)]


class Participant(NamedTuple):
    """A player of this folder, or a pupil of a class."""

    names: tuple[str, ...]  # Several, if the same rounds were handed in under different names.
    work: dict[Item, Work]
    files: tuple[Path, ...] = ()
    skills: Sequence[float] = ()  # Of the won and lost rounds that count.

    @property
    def player(self) -> str:
        return " / ".join(self.names)

    @property
    def solved(self) -> int:
        return sum(work.tries.solved for work in self.work.values() if work.tries)


def work_in(rows: Iterable[Row]) -> dict[Item, list[Work]]:
    """For one player's rows, oldest first. An import or a merge can give a code two first tries."""
    found: dict[Item, list[Work]] = {}
    for item, at_item in grouped(rows, _item_of).items():
        if isinstance(item, ForPuzzle):
            tries = tally(at_item)
            (shown,) = (row for row in at_item if row["uid"] == tries.uid)
            slipped = [row for row in at_item if row is not shown and not row["practice"] and has_slip(row)]
            found[item] = [_work(shown, tries)._replace(slipped=slipped)]
        elif item and (firsts := [_work(row) for row in at_item if not row["practice"]]):
            found[item] = firsts
    return found


def participant(names: Iterable[str], rows: Iterable[Row]) -> Participant:
    return Participant(tuple(names), {item: works[0] for item, works in work_in(rows).items()})


def _work(row: Row, tries: Tries | None = None) -> Work:
    moves, skill, millis = itemgetter("moves", "skill", "millis")(row)
    damaged_unless(row["result"] in _RESULTS and type(moves) is type(row["uid"]) is str)
    damaged_unless(type(millis) is int and (skill is None or is_skill(skill)))
    result = _RESULTS[str(row["result"])]
    if result is Result.UNFINISHED and row["passed_over"]:
        result = Result.ABANDONED
    hints = moves.count(HINT)
    return Work(
        checked_name(row["player"]), result, len(moves.split()) - hints, hints, skill, millis, row, tries
    )


def _item_of(row: Row) -> Item | None:
    if row["code"]:
        return ForCode(str(row["code"]))
    if row["place"] == Place.PUZZLES.value:
        return ForPuzzle(str(row["level"]))
    return checked_day(row["day"]) if row["day"] else None


def grouped(rows: Iterable[Row], key: Callable[[Row], K]) -> dict[K, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups


def standings(connection: sqlite3.Connection, item: Item) -> list[Work]:
    rows = _rows_at(connection, item)
    found = (work for own in rows.values() for work in work_in(own).get(item, ()))
    return sorted(found, key=attrgetter("order"))


def done(connection: sqlite3.Connection, player: str, items: Iterable[TaskItem]) -> list[TaskItem]:
    def is_done(item: Item) -> bool:
        own = _rows_at(connection, item).get(name_key(player), ())
        return any(work.is_done for work in work_in(own).get(item, ())[:1])

    return [item for item in items if is_done(item)]


def _rows_at(connection: sqlite3.Connection, item: Item) -> dict[object, list[Row]]:
    match item:
        case ForCode(code):
            return _by_player(connection, "code = ?", code)
        case ForPuzzle(key):
            return _by_player(connection, "ruleset = ?", key)
    return _by_player(connection, f"day = ? AND {played_in(Place.DAILY_NUMBER)}", str(item))


def at_book(connection: sqlite3.Connection) -> list[Participant]:
    """Everyone who has played, those who have solved most first."""
    rows = _by_player(connection, f"ruleset IN ({', '.join('?' * len(PUZZLES))})", *PUZZLES)
    names = (each.name for each in players.everyone(connection) if players.has_rounds(connection, each.name))
    found = (participant([name], rows.get(name_key(name), ())) for name in names)
    return sorted(found, key=lambda each: -each.solved)


def _by_player(connection: sqlite3.Connection, condition: str, *values: str) -> dict[object, list[Row]]:
    query = f"SELECT * FROM rounds WHERE {condition} AND {KNOWN} ORDER BY who, begun, uid"
    return grouped(map(dict, connection.execute(query, values)), itemgetter("who"))


def codes(connection: sqlite3.Connection) -> dict[str, date]:
    """Each with the day on which it was last played, the latest first."""
    query = (
        f"SELECT code, started_at, max(begun) FROM rounds WHERE code IS NOT NULL AND {KNOWN} GROUP BY code"
    )
    rows = connection.execute(f"{query} ORDER BY max(begun) DESC, code")
    found = {code: checked_moment(str(started_at)).date() for code, started_at, _begun in rows}
    damaged_unless(all(map(is_code, found)))
    return found


def days(connection: sqlite3.Connection, place: Place) -> list[date]:
    """Those whose puzzle or Daily Number anyone has tried, the latest first."""
    query = "SELECT DISTINCT day FROM rounds WHERE day IS NOT NULL AND place = ? ORDER BY day DESC"
    return [checked_day(day) for (day,) in connection.execute(query, (place.value,))]
