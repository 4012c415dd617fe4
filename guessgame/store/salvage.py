"""Reading what can still be read in a damaged database. The damaged file itself is never opened."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from guessgame.model.entry import name_key
from guessgame.store import connections, schema
from guessgame.store.older_formats import add_what_counts, begun_in_format_1
from guessgame.store.records import is_unknown_kind
from guessgame.store.rounds import MOST_RECENCY
from guessgame.store.rows import Row, checked_name, facts_of, from_row, to_row
from guessgame.store.trouble import DamagedError, damaged_unless, diagnosed

_SMALLEST_ROW = 64
_BATCH = 1000
_FOR_WHAT_COUNTS = ("id", "who", "ruleset", "code", "day", "result")
_NEVER_NULL = ("uid", "low", "high", "chances", "lies", "secret", "result", "started_at", "ruleset")


def batches(damaged: Path, first_id: int = 0) -> Iterator[tuple[int, list[Row]]]:
    """The sound rounds, a few at a time, each lot with the id to go on from."""
    batch: list[Row] = []
    with _opened(damaged) as connection:
        checker = _Checker(connection, damaged)
        for next_id, row in _readable_rows(connection, damaged, first_id):
            batch += checker.if_sound(row)
            if len(batch) == _BATCH:
                yield next_id, batch
                first_id = next_id
                batch = []
    yield first_id, batch


def unfinished(damaged: Path) -> list[Row]:
    """The rounds that someone may be waiting to go on with, if they can be found at once."""
    found = []
    with _opened(damaged) as connection, suppress(DamagedError), diagnosed(damaged):
        checker = _Checker(connection, damaged)
        for row in connection.execute(f"SELECT * FROM rounds WHERE result = 'unfinished' LIMIT {_BATCH}"):
            found += checker.if_sound(row)
    return found


class _Checker:
    """Turns the rows of one damaged file, of any format, into rows of the newest."""

    def __init__(self, connection: sqlite3.Connection, damaged: Path) -> None:
        self._connection = connection
        self._damaged = damaged

    def if_sound(self, read: sqlite3.Row) -> list[Row]:
        row = _completed(read)
        if row["practice"] is None:
            counts = self._older_rows.get(row["id"], {})
            row |= {column: counts.get(column) for column in ("practice", "passed_over", "played")}
        played = row["played"]
        row["played"] = played if isinstance(played, int) and 0 <= played < MOST_RECENCY else None
        try:
            if is_unknown_kind(row["level"]):
                return [_kept_as_it_is(row)]
            return [to_row(from_row(row)) | {"played": row["played"]}]
        except DamagedError:
            return []

    @cached_property
    def _older_rows(self) -> dict[object, Row]:
        """By id, what counts in a file that did not store it. That takes a reading of the whole file."""
        rows = []
        for _next_id, read in _readable_rows(self._connection, self._damaged, 0):
            row = _completed(read)
            # Format 1 has no "begun", and goes by the order of its rows.
            order = (dict(read).get("begun") or 0, row["id"])
            if type(order[0]) is int:
                rows.append({"order": order} | {column: row[column] for column in _FOR_WHAT_COUNTS})
        add_what_counts(sorted(rows, key=itemgetter("order")))
        return {row["id"]: row for row in rows}


def _completed(read: sqlite3.Row) -> Row:
    """With the columns that an older format lacks."""
    row: Row = {"practice": None, "passed_over": None, "played": None, "ended_on": None} | dict(read)
    row["who"] = name_key(str(row["player"]))
    row["begun"] = row.get("begun") or begun_in_format_1(str(row["started_at"]), read["id"])
    return row


def _kept_as_it_is(row: Row) -> Row:
    """A round of an unknown kind cannot be replayed, but it has to fit into a new file."""
    facts_of(row)
    checked_name(row["player"])
    damaged_unless(all(row[column] is not None for column in _NEVER_NULL))
    damaged_unless(
        all(
            value.isprintable()
            for column, value in row.items()
            if isinstance(value, str) and column not in ("player", "who")
        )
    )
    return {column: value for column, value in row.items() if column != "id"}


@contextmanager
def _opened(damaged: Path) -> Iterator[sqlite3.Connection]:
    """A copy that is patched until SQLite will open it."""
    with TemporaryDirectory(prefix="guessgame-") as folder:
        copy = Path(folder, "copy")
        copy.touch()
        with connections.connect(copy) as connection:
            schema.migrate(connection)
            page_size = connection.execute("PRAGMA page_size").fetchone()[0]
        blank = copy.read_bytes()
        shutil.copyfile(damaged, copy)
        size = copy.stat().st_size
        with copy.open("r+b") as file:
            # SQLite reads nothing from a file too short to hold the first page of every index.
            file.truncate(max(size + -size % page_size, len(blank)))
        _patch(copy, b"")
        if not _is_legible(copy):
            # The first page holds only the header and the schema, so a new one can stand in for it.
            _patch(copy, blank[:page_size])
        with connections.connect(copy) as connection:
            yield connection


def _patch(copy: Path, first_page: bytes) -> None:
    with copy.open("r+b") as file:
        file.write(first_page)
        file.seek(28)
        file.write(bytes(4))  # With no page count in the header, SQLite goes by the size of the file.


def _is_legible(copy: Path) -> bool:
    with suppress(DamagedError), connections.connect(copy) as connection:
        return schema.is_intact(connection)
    return False


def _readable_rows(
    connection: sqlite3.Connection, path: Path, wanted: int
) -> Iterator[tuple[int, sqlite3.Row]]:
    """Ask for one row at a time, so that a bad page costs only its own rows."""
    most_misses = path.stat().st_size // _SMALLEST_ROW
    misses = 0
    while misses <= most_misses:
        try:
            with diagnosed(path):
                row = connection.execute("SELECT * FROM rounds WHERE id >= ? LIMIT 1", (wanted,)).fetchone()
        except (DamagedError, MemoryError):  # SQLite believes a garbled length, and asks for that much.
            pass
        else:
            if row is None:
                return
            # A garbled id must neither lead backwards nor leap over the rows after it. A leap that is
            # still there after every id in reach has been tried is a real gap.
            if wanted <= row["id"] and (row["id"] < wanted + most_misses or misses == most_misses):
                wanted = row["id"] + 1
                misses = 0
                yield wanted, row
                continue
            if not misses:
                yield wanted, row
        wanted += 1
        misses += 1
