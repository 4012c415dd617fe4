"""Reading what can still be read in a damaged database. The damaged file itself is never opened."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from guessgame.store import connections, schema
from guessgame.store.records import from_row, to_row
from guessgame.store.trouble import DamagedError, diagnosed

Row = dict[str, object]
_SMALLEST_ROW = 64
_BATCH = 1000


def batches(damaged: Path, first_id: int = 0) -> Iterator[tuple[int, list[Row]]]:
    """The sound rounds, a few at a time, each lot with the id to go on from."""
    batch: list[Row] = []
    with _opened(damaged) as connection:
        most_misses = damaged.stat().st_size // _SMALLEST_ROW
        for next_id, row in _readable_rows(connection, damaged, first_id, most_misses):
            batch += _if_sound(row)
            if len(batch) == _BATCH:
                yield next_id, batch
                first_id, batch = next_id, []
    yield first_id, batch


def unfinished(damaged: Path) -> list[Row]:
    """The rounds that someone may be waiting to go on with, if they can be found at once."""
    found = []
    with _opened(damaged) as connection, suppress(DamagedError), diagnosed(damaged):
        for row in connection.execute(f"SELECT * FROM rounds WHERE result = 'unfinished' LIMIT {_BATCH}"):
            found += _if_sound(row)
    return found


def _if_sound(row: sqlite3.Row) -> list[Row]:
    try:
        return [to_row(from_row(row))]
    except DamagedError:
        return []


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
    connection: sqlite3.Connection, path: Path, wanted: int, most_misses: int
) -> Iterator[tuple[int, sqlite3.Row]]:
    """Ask for one row at a time, so that a bad page costs only its own rows."""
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
                wanted, misses = row["id"] + 1, 0
                yield wanted, row
                continue
            if not misses:
                yield wanted, row
        wanted += 1
        misses += 1
