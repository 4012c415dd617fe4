"""The score file's format, and connections to files that have it. A released format never changes.

PRAGMA user_version is the format. A round's columns mean what the export's keys do, except for these:

    secret, lie_turn  what was drawn at random, even while the round is open
    moves, millis     guesses and hints in order, such as "50 hint 42"; the playing time
    start_micros      the first guess, in microseconds since 1970. With uid, it orders lists and exports.
    recency           rises with each of a player's moves, so it tells which open round resumes; null if none
    ruleset, is_puzzle, attempts, hints, skill
                      derived, so that queries need no replay. The last three are set when the round ends.

Notes are JSON, from Notes.to_text. A clock is the time for which a puzzle has been on show; a solve voids it.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from guessgame.store.trouble import DamagedError, diagnosed

FORMAT = 5
APPLICATION_ID = int.from_bytes(b"GGam", "big")
# The tables come first, so that they begin on the same pages in every file. A rescue relies on that.
TABLES = """
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    uid TEXT NOT NULL UNIQUE,
    player_uid TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    level TEXT NOT NULL,
    low INTEGER NOT NULL,
    high INTEGER NOT NULL,
    chances INTEGER NOT NULL,
    secret INTEGER NOT NULL,
    lie_turn INTEGER,
    code TEXT,
    day TEXT,
    moves TEXT NOT NULL,
    result TEXT NOT NULL,
    millis INTEGER NOT NULL,
    started_at TEXT NOT NULL,
    start_micros INTEGER NOT NULL,
    ended_on TEXT,
    practice INTEGER NOT NULL,
    passed_over INTEGER NOT NULL,
    recency INTEGER,
    tries INTEGER,
    slips INTEGER,
    ruleset TEXT NOT NULL,
    is_puzzle INTEGER NOT NULL,
    attempts INTEGER,
    hints INTEGER,
    skill REAL
);
CREATE TABLE players (
    uid TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    picture TEXT NOT NULL,
    level TEXT NOT NULL,
    custom TEXT NOT NULL,
    code TEXT NOT NULL,
    place TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    another TEXT NOT NULL,
    task TEXT NOT NULL,
    follows_task INTEGER NOT NULL,
    hand_in_folder TEXT NOT NULL,
    child INTEGER NOT NULL,
    square INTEGER NOT NULL,
    stopwatch INTEGER NOT NULL
);
CREATE TABLE notes (
    player_uid TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    puzzle TEXT NOT NULL,
    notes TEXT NOT NULL,
    PRIMARY KEY (player_uid, puzzle)
);
CREATE TABLE tasks (
    player_uid TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    items TEXT NOT NULL,
    given_at TEXT NOT NULL,
    handed_in_at TEXT NOT NULL,
    PRIMARY KEY (player_uid, items)
);
CREATE TABLE clocks (
    player_uid TEXT NOT NULL REFERENCES players ON DELETE CASCADE ON UPDATE CASCADE,
    puzzle TEXT NOT NULL,
    millis INTEGER NOT NULL,
    PRIMARY KEY (player_uid, puzzle)
);
"""
_INDEXES = """
CREATE INDEX in_order ON rounds (start_micros, uid);
CREATE INDEX by_level ON rounds (ruleset, start_micros, uid);
CREATE INDEX by_player ON rounds (player_uid, ruleset, start_micros, uid);
CREATE INDEX unfinished ON rounds (player_uid, recency) WHERE result = 'unfinished';
CREATE INDEX code_tries ON rounds (code, player_uid) WHERE code IS NOT NULL;
CREATE INDEX day_tries ON rounds (day, player_uid) WHERE day IS NOT NULL;
CREATE INDEX high_scores ON rounds (ruleset, hints > 0, attempts, hints, millis, start_micros)
    WHERE result = 'won' AND code IS NULL AND day IS NULL;
CREATE INDEX personal_bests ON rounds (ruleset, player_uid, hints > 0, attempts, hints, millis)
    WHERE result = 'won' AND code IS NULL AND day IS NULL;
CREATE INDEX solves ON rounds (player_uid, ruleset, day, slips, practice, ended_on, result, is_puzzle)
    WHERE result = 'won' AND is_puzzle;
"""

Row = dict[str, Any]


class Connection(sqlite3.Connection):
    """A connection with short forms of the usual statements. Transactions are begun by hand."""

    def __init__(self, address: str, patience: float = 0) -> None:
        super().__init__(address, timeout=patience, isolation_level=None, uri=True, check_same_thread=False)
        self.stale: set[str] = set()  # The uids of rounds that were read with wrong figures.
        self.row_factory = sqlite3.Row
        # Garbled text has to reach the checks, rather than fail as if the query were wrong.
        self.text_factory = lambda raw: raw.decode(errors="surrogateescape")
        self.execute("PRAGMA foreign_keys = ON")

    def value(self, query: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = self.execute(query, values).fetchone()
        return row[0] if row else None

    def rows(self, query: str, *values: object) -> list[Row]:
        return [*map(dict, self.execute(query, values))]

    def insert(self, table: str, row: Row) -> bool:
        """Insert a row. Returns False, and changes nothing, if its key is taken."""
        placeholders = ", ".join("?" * len(row))
        statement = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({placeholders}) ON CONFLICT DO NOTHING"
        return bool(self.execute(statement, [*row.values()]).rowcount)

    def update(self, table: str, uid: str, changes: Row) -> None:
        if changes:
            assignments = ", ".join(f"{column} = ?" for column in changes)
            self.execute(f"UPDATE {table} SET {assignments} WHERE uid = ?", (*changes.values(), uid))


def empty(*, in_memory: bool = False) -> Connection:
    """A temporary database with the tables and no rows.

    Unless it must stay in memory, it may spill to disk.
    """
    db = Connection(":memory:" if in_memory else "")
    db.execute("PRAGMA cache_size = -65536")  # In KiB. With less, the indexes are written over and over.
    db.executescript(
        f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {FORMAT}; {TABLES} {_INDEXES}"
    )
    return db


@contextmanager
def connect(path: Path, patience: float = 0, *, locking: bool = True) -> Iterator[Connection]:
    """Open a file that exists. SQLite is not left to create one, since it would ignore the umask."""
    address = quote(os.fsencode(path.absolute().as_posix()))
    if not address.startswith("/"):  # On Windows it starts with the drive.
        address = f"/{address}"
    uri = f"file://{address}?mode=rw&nolock={0 if locking else 1}"
    with diagnosed(path), closing(Connection(uri, patience)) as db:
        try:
            # EXTRA also syncs the journal's removal. Without that, a power cut can undo a commit.
            db.execute("PRAGMA synchronous = EXTRA")
        except UnicodeDecodeError as error:
            raise DamagedError("SQLite's complaint quotes a garbled schema") from error
        db.execute("PRAGMA fullfsync = ON")
        yield db


def copy(db: Connection, draft: Path) -> None:
    """Write a database into an empty draft. It takes no locks, which a stick or a network drive may lack."""
    with connect(draft, locking=False) as duplicate:
        duplicate.execute("PRAGMA journal_mode = OFF")
        db.backup(duplicate)


def format_of(db: Connection) -> int:
    return int(db.value("PRAGMA user_version"))


def is_ours(db: Connection) -> bool:
    return bool(db.value("PRAGMA application_id") == APPLICATION_ID)


def is_intact(db: Connection) -> bool:
    """Whether it is as this format defines it. A garbled definition may still parse."""
    return is_ours(db) and format_of(db) == FORMAT and _expected_definitions() <= _definitions(db)


def has_whole_pages(db: Connection, path: Path) -> bool:
    return not path.stat().st_size % db.value("PRAGMA page_size")


def has_sound_pages(db: Connection) -> bool:
    """Whether SQLite's own check passes. This reads the whole file."""
    return bool(db.value("PRAGMA quick_check(1)") == "ok")


@cache
def _expected_definitions() -> set[str]:
    return {statement.strip() for statement in (TABLES + _INDEXES).split(";")[:-1]}


def _definitions(db: Connection) -> set[str]:
    return {sql for (sql,) in db.execute("SELECT sql FROM sqlite_master")}
