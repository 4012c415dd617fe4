"""Opening, naming and replacing the store's files."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from guessgame.store import schema


@contextmanager
def connect(path: Path, patience: float = 0, *, create: bool = False) -> Iterator[sqlite3.Connection]:
    uri = f"{path.absolute().as_uri()}?mode={'rwc' if create else 'rw'}"
    # SQLite accepts no host in a URI, so a Windows network share goes into the path.
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////", 1)
    with closing(sqlite3.connect(uri, timeout=patience, isolation_level=None, uri=True)) as connection:
        connection.row_factory = sqlite3.Row
        yield connection


@contextmanager
def folder_lock(folder: Path, patience: float) -> Iterator[None]:
    """Let one program at a time change the folder's database, or put another in its place.

    An empty SQLite file is a lock that works on every system and dies with its holder.
    """
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "scores.sqlite3.lock"
    with suppress(FileNotFoundError):
        if path.stat().st_size:
            os.truncate(path, 0)  # SQLite will not lock a file that holds garbage.
    with connect(path, patience, create=True) as connection:
        connection.execute("PRAGMA journal_mode = OFF")
        connection.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def scratch(path: Path, purpose: str) -> Iterator[Path]:
    """A working file beside path, gone afterwards. The caller holds the folder's lock."""
    working = path.with_name(f"{path.name}.{purpose}")
    for stale in (working, journal_of(working)):
        stale.unlink(missing_ok=True)
    try:
        yield working
    finally:
        working.unlink(missing_ok=True)


def create_database(path: Path) -> None:
    with connect(path, create=True) as connection:
        schema.migrate(connection)


def back_up(path: Path, label: str, patience: float) -> Path:
    target = dated_name(path, label)
    with scratch(path, "copy") as copy:
        with connect(path, patience) as source, connect(copy, create=True) as destination:
            # Take the read lock first: backup() itself would wait for it for ever.
            source.execute("BEGIN")
            schema.version_of(source)
            source.backup(destination)
        copy.replace(target)
    return target


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def dated_name(path: Path, label: str) -> Path:
    stem = f"{path.stem}-{label}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (path.with_stem(stem if serial == 1 else f"{stem}-{serial}") for serial in count(1))
    return next(name for name in names if not name.exists())
