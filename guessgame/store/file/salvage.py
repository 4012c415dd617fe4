"""Reading what can still be read in a damaged database. The damaged file itself is never opened."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import islice
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory

from guessgame.model.entry import name_key
from guessgame.store import files
from guessgame.store.file import connections, schema
from guessgame.store.file.older_formats import add_what_counts, begun_in_format_1, half_done_rescue
from guessgame.store.profiles import Profile
from guessgame.store.queries import players
from guessgame.store.queries.kinds import place_of
from guessgame.store.queries.rounds import MOST_RECENCY
from guessgame.store.records import is_unknown_kind
from guessgame.store.rows import Row, checked_name, facts_of, from_row, is_text, to_row
from guessgame.store.trouble import DamagedError, damaged_unless, diagnosed

_SMALLEST_ROW = 64
_BATCH = 1000
_FOR_WHAT_COUNTS = ("id", "who", "ruleset", "code", "day", "result")
_NEVER_NULL = ("uid", "low", "high", "chances", "lies", "secret", "result", "started_at", "ruleset")


def remains_of(damaged: Path) -> Iterator["Remains"]:
    """Those of the file, and of any that an older release had only half carried over into it."""
    earlier = None
    with _opened(damaged) as connection:
        yield Remains(connection, damaged)
        with suppress(DamagedError), diagnosed(damaged):
            earlier = half_done_rescue(connection)
    if earlier and not files.is_absent(kept := damaged.with_name(earlier)):
        with _opened(kept) as connection:
            yield Remains(connection, kept)


class Remains:
    """What is sound in one damaged file of any format, as the newest format would have it."""

    def __init__(self, connection: sqlite3.Connection, damaged: Path) -> None:
        self._connection = connection
        self._damaged = damaged

    def batches(self) -> Iterator[list[Row]]:
        rows = (
            row for read in _readable_rows(self._connection, self._damaged) for row in self._if_sound(read)
        )
        while batch := [*islice(rows, _BATCH)]:
            yield batch

    def profiles(self) -> Iterator[Profile]:
        for row in self._rows_of("players"):
            with suppress(DamagedError):
                profile = players.from_row(row)
                if row["who"] == name_key(profile.name):
                    yield profile

    def texts(self, table: str) -> list[sqlite3.Row]:
        """The rows of a table that holds only text."""
        return [row for row in self._rows_of(table) if all(value is None or is_text(value) for value in row)]

    def _rows_of(self, table: str) -> list[sqlite3.Row]:
        """As far as they can be read."""
        rows: list[sqlite3.Row] = []
        with suppress(DamagedError, MemoryError), diagnosed(self._damaged):
            if self._connection.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone():
                rows += self._connection.execute(f"SELECT * FROM {table} NOT INDEXED")
        return rows

    def _if_sound(self, read: sqlite3.Row) -> list[Row]:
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
        for read in _readable_rows(self._connection, self._damaged):
            row = _completed(read)
            # Format 1 has no "begun", and goes by the order of its rows.
            order = (dict(read).get("begun") or 0, row["id"])
            if type(order[0]) is int:
                rows.append({"order": order} | {column: row[column] for column in _FOR_WHAT_COUNTS})
        add_what_counts(sorted(rows, key=itemgetter("order")))
        return {row["id"]: row for row in rows}


def _completed(read: sqlite3.Row) -> Row:
    """With the columns that an older format lacks."""
    row: Row = dict.fromkeys(("practice", "passed_over", "played", "ended_on", "tries", "slips")) | dict(read)
    row["place"] = place_of(str(row["level"]))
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


def _readable_rows(connection: sqlite3.Connection, path: Path) -> Iterator[sqlite3.Row]:
    """Ask for one row at a time, so that a bad page costs only its own rows."""
    most_misses = path.stat().st_size // _SMALLEST_ROW
    wanted = misses = 0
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
                yield row
                continue
            if not misses:
                yield row
        wanted += 1
        misses += 1
