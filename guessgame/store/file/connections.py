"""Connections to SQLite files, and the lock that programs take turns on."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from guessgame.store import files
from guessgame.store.queries import kinds
from guessgame.store.trouble import DamagedError, diagnosed


@contextmanager
def connect(path: Path, patience: float = 0) -> Iterator[sqlite3.Connection]:
    """It never creates the file: SQLite would not give it the umask's mode."""
    address = quote(os.fsencode(path.absolute().as_posix()))
    uri = f"file://{'' if address.startswith('/') else '/'}{address}?mode=rw"
    with (
        diagnosed(path),
        closing(sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)) as connection,
    ):
        prepare(connection)
        try:
            # EXTRA also syncs the journal's removal. Without that, a power cut can undo a commit.
            connection.execute("PRAGMA synchronous = EXTRA")
        except UnicodeDecodeError as error:
            raise DamagedError("SQLite's complaint quotes a garbled schema") from error
        connection.execute("PRAGMA fullfsync = ON")
        yield connection


def prepare(connection: sqlite3.Connection) -> None:
    connection.row_factory = sqlite3.Row
    # Garbled text has to reach the checks, rather than fail as if the query were wrong.
    connection.text_factory = lambda raw: raw.decode(errors="surrogateescape")
    kinds.add_functions(connection)


@contextmanager
def lock(database: Path, patience: float) -> Iterator[None]:
    """Let one program at a time change the database, or put another in its place.

    An empty SQLite file is a lock that works on every system and dies with its holder.
    """
    path = beside(database, ".lock")
    if files.is_absent(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            files.create(path, like=database)
    if path.stat().st_size:
        os.truncate(path, 0)  # SQLite will not lock a file that holds garbage.
    with connect(path, patience) as connection:
        connection.execute("PRAGMA journal_mode = MEMORY")
        connection.execute("BEGIN IMMEDIATE")
        # On a file that it may not write, BEGIN succeeds and locks nothing. This is never committed.
        connection.execute("PRAGMA user_version = 1")
        yield


def copy(original: sqlite3.Connection, target: Path) -> None:
    """Within a transaction that has read something: backup() itself would wait for the lock for ever."""
    with connect(target) as duplicate:
        original.backup(duplicate)


def copy_file(source: Path, target: Path, patience: float) -> None:
    with connect(source, patience) as original:
        original.execute("BEGIN")
        original.execute("PRAGMA user_version")
        copy(original, target)


def beside(database: Path, suffix: str) -> Path:
    """Beside the file itself, so that all who link to it find the same lock and journal."""
    path = files.real(database)
    return path.with_name(path.name + suffix)
