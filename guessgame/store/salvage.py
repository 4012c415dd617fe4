"""Carrying what can still be read from a damaged database into a new one."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from guessgame.store import files, rounds, schema
from guessgame.store.records import Record, from_row
from guessgame.store.trouble import DamagedError, Rescue, is_damage

_SMALLEST_ROW = 64
_READ_ERRORS = (sqlite3.DatabaseError, UnicodeDecodeError)


def rescue(path: Path) -> Rescue:
    """Keep the damaged file under a dated name and put a sound one in its place.

    The damaged file stays where it is until the last step, so a crash on the way loses nothing.
    """
    damaged = path.read_bytes()
    with files.scratch(path, "new") as fresh, files.scratch(path, "copy") as copy:
        files.create_database(fresh)
        with files.connect(fresh) as connection:
            page_size = connection.execute("PRAGMA page_size").fetchone()[0]
        blank = fresh.read_bytes()
        # SQLite reads nothing from a file too short to hold the first page of every index.
        padded = (damaged + bytes(-len(damaged) % page_size)).ljust(len(blank), b"\0")
        # The first page holds only the header and the schema, so a new one can stand in for it.
        regrafted = blank[:page_size] + padded[page_size:]
        records = _read(copy, padded) or _read(copy, regrafted)
        with files.connect(fresh) as connection, connection:
            connection.execute("BEGIN")
            for record in records:
                rounds.insert(connection, record)
        kept_as = files.dated_name(path, "damaged")
        with copy.open("wb") as kept:
            kept.write(damaged)
            kept.flush()
            os.fsync(kept.fileno())
        copy.replace(kept_as)
        # A journal left behind would be played back into the new file.
        with suppress(FileNotFoundError):
            files.journal_of(path).replace(files.journal_of(kept_as))
        fresh.replace(path)
    return Rescue(kept_as, len(records))


def _with_unknown_length(content: bytes) -> bytes:
    """Zero the header's page count, which makes SQLite go by the size of the file."""
    return content[:28] + bytes(4) + content[32:]


def _read(copy: Path, content: bytes) -> list[Record]:
    copy.write_bytes(_with_unknown_length(content))
    records = {}
    try:
        with files.connect(copy) as connection:
            if 0 < schema.version_of(connection) < len(schema.MIGRATIONS):
                schema.migrate(connection)
            if not schema.is_intact(connection):
                return []
            for row in _readable_rows(connection, most_misses=len(content) // _SMALLEST_ROW):
                with suppress(DamagedError):
                    records[row["uid"]] = from_row(row)
    except _READ_ERRORS as error:
        if not is_damage(error):
            raise
    return list(records.values())


def _readable_rows(connection: sqlite3.Connection, most_misses: int) -> Iterator[sqlite3.Row]:
    """Ask for one row at a time, so that a bad page costs only its own rows."""
    wanted = misses = 0
    while misses <= most_misses:
        try:
            row = connection.execute("SELECT * FROM rounds WHERE id >= ? LIMIT 1", (wanted,)).fetchone()
        except _READ_ERRORS as error:
            if not is_damage(error):
                raise
        else:
            if row is None:
                return
            yield row
            # A garbled id must neither lead backwards nor leap over the rows after it. A leap that is
            # still there after every id in reach has been tried is a real gap.
            if wanted <= row["id"] and (row["id"] < wanted + most_misses or misses == most_misses):
                wanted, misses = row["id"] + 1, 0
                continue
        wanted += 1
        misses += 1
