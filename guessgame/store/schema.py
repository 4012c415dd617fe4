"""The database's format. A released step never changes: a new format is a new step at the end."""

import sqlite3
from contextlib import closing

APPLICATION_ID = int.from_bytes(b"GGam", "big")

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        f"PRAGMA application_id = {APPLICATION_ID}",
        """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY,
            uid TEXT NOT NULL UNIQUE,
            player TEXT NOT NULL,
            level TEXT NOT NULL,
            low INTEGER NOT NULL,
            high INTEGER NOT NULL,
            chances INTEGER NOT NULL,
            lies INTEGER NOT NULL,
            secret INTEGER NOT NULL,
            lie_turn INTEGER,
            code TEXT,
            day TEXT,
            moves TEXT NOT NULL,
            millis INTEGER NOT NULL,
            result TEXT NOT NULL,
            started_at TEXT NOT NULL,
            ruleset TEXT NOT NULL,
            attempts INTEGER,
            hints INTEGER,
            skill REAL
        )""",
        """CREATE INDEX high_scores ON rounds (ruleset, hints > 0, attempts, hints, millis)
            WHERE result = 'won' AND code IS NULL AND day IS NULL""",
        """CREATE INDEX personal_bests ON rounds (ruleset, player, hints > 0, attempts, hints, millis)
            WHERE result = 'won' AND code IS NULL AND day IS NULL""",
        "CREATE INDEX ended_by_player ON rounds (ruleset, player) WHERE result != 'unfinished'",
        "CREATE INDEX ended ON rounds (ruleset) WHERE result != 'unfinished'",
        "CREATE INDEX unfinished ON rounds (player) WHERE result = 'unfinished'",
        "CREATE INDEX by_player ON rounds (player)",
        "CREATE INDEX daily_tries ON rounds (player, day) WHERE day IS NOT NULL",
    ),
)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def empty_database() -> "closing[sqlite3.Connection]":
    connection = sqlite3.connect(":memory:", isolation_level=None)
    migrate(connection)
    return closing(connection)


def is_intact(connection: sqlite3.Connection) -> bool:
    """A garbled definition may still parse, and then mean something else."""
    query = "SELECT name, sql FROM sqlite_master"
    with empty_database() as model:
        return set(model.execute(query)) <= set(map(tuple, connection.execute(query)))


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a database to the newest format, wholly or not at all."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[version_of(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
