"""Putting a sound database in the place of a damaged one.

A large file's rounds follow afterwards in short transactions, so that play goes on meanwhile. Until they all
have, the table "rescue" says how far it has come, and any program can go on from there.
"""

import shutil
import sqlite3
from pathlib import Path

from guessgame.store import connections, files, rounds, salvage, schema
from guessgame.store.rows import Row
from guessgame.store.trouble import Rescue, damaged_unless

_AT_ONCE_UP_TO_BYTES = 1024 * 1024


def begin(path: Path) -> Rescue | None:
    """Keep the damaged file and replace it. None if rounds are still to follow. The caller holds the lock."""
    whole = path.stat().st_size <= _AT_ONCE_UP_TO_BYTES
    rows = [row for _, batch in salvage.batches(path) for row in batch] if whole else salvage.unfinished(path)
    kept_as = files.keep_copy(path, "damaged")
    with files.replacing(path) as fresh:
        with connections.connect(fresh) as connection:
            schema.migrate(connection)
            connection.execute("BEGIN")
            carried = rounds.insert(connection, rows)
            if not whole:
                connection.execute("INSERT INTO rescue VALUES (?, 0, ?)", (kept_as.name, carried))
            connection.commit()
        # A journal left behind would be played back into the new file.
        if not files.is_absent(journal := connections.beside(path, "-journal")):
            shutil.move(journal, connections.beside(kept_as, "-journal"))
    return Rescue(kept_as, carried) if whole else None


def pending(connection: sqlite3.Connection) -> tuple[str, int, int] | None:
    """The kept file's name, the id to go on from, and how many rounds have been carried over."""
    row = connection.execute("SELECT kept_as, next_id, rounds FROM rescue").fetchone()
    if row is None:
        return None
    damaged_unless(tuple(map(type, row)) == (str, int, int) and row[0].isprintable())
    return Path(row[0]).name, row[1], row[2]


def carry(connection: sqlite3.Connection, kept_as: str, next_id: int, rows: list[Row]) -> int | None:
    """The count so far, or None if another program has finished the rescue."""
    state = pending(connection)
    if not state or state[0] != kept_as:
        return None
    carried = state[2] + rounds.insert(connection, rows)
    connection.execute("UPDATE rescue SET next_id = max(next_id, ?), rounds = ?", (next_id, carried))
    return carried


def end(connection: sqlite3.Connection, kept_as: str) -> None:
    connection.execute("DELETE FROM rescue WHERE kept_as = ?", (kept_as,))
