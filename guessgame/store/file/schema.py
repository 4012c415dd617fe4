"""The database's format. A released migration never changes: a new format is a new one at the end."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path

from guessgame.model.entry import name_key
from guessgame.store.file import connections
from guessgame.store.file.older_formats import add_what_counts, begun_in_format_1
from guessgame.store.queries import players, tries

APPLICATION_ID = int.from_bytes(b"GGam", "big")
_FIRST_WITH_PLAYERS = 4


def _store_what_counts(connection: sqlite3.Connection, original_format: int) -> None:
    order = "id" if original_format == 1 else "begun, uid"
    query = f"SELECT id, who, ruleset, code, day, result FROM rounds ORDER BY {order}"
    rows = [dict(row) for row in connection.execute(query)]
    add_what_counts(rows)
    connection.executemany(
        "UPDATE rounds SET practice = :practice, passed_over = :passed_over, played = :played WHERE id = :id",
        rows,
    )
    # Format 2's Clear left unfinished rounds behind, and they were never to count again.
    connection.execute(
        """UPDATE rounds SET passed_over = 0, played = 0
        WHERE result = 'unfinished' AND begun <= (SELECT max(passed_over_through) FROM clearings)"""
    )


# Each step is SQL, or a function that is told which format the file had before the upgrade.
MIGRATIONS: tuple[tuple[str | Callable[[sqlite3.Connection, int], None], ...], ...] = (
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
    (
        *(
            f"DROP INDEX {name}"
            for name in (
                *("high_scores", "personal_bests", "ended_by_player", "ended"),
                *("unfinished", "by_player", "daily_tries"),
            )
        ),
        "ALTER TABLE rounds ADD COLUMN who TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE rounds ADD COLUMN begun INTEGER NOT NULL DEFAULT 0",
        """UPDATE rounds SET who = name_key(CAST(player AS BLOB)),
            begun = begun_in_format_1(CAST(started_at AS BLOB), id)""",
        """CREATE INDEX high_scores ON rounds (ruleset, hints > 0, attempts, hints, millis, begun)
            WHERE result = 'won' AND code IS NULL AND day IS NULL""",
        """CREATE INDEX personal_bests ON rounds (ruleset, who, hints > 0, attempts, hints, millis)
            WHERE result = 'won' AND code IS NULL AND day IS NULL""",
        "CREATE INDEX in_order ON rounds (begun, uid)",
        "CREATE INDEX by_level ON rounds (ruleset, begun, uid)",
        "CREATE INDEX by_player ON rounds (who, begun, uid)",
        "CREATE INDEX by_level_and_player ON rounds (ruleset, who, begun, uid)",
        "CREATE INDEX unfinished ON rounds (who, begun, uid) WHERE result = 'unfinished'",
        "CREATE INDEX code_tries ON rounds (code, who, begun, uid) WHERE code IS NOT NULL",
        "CREATE INDEX daily_tries ON rounds (day, who, begun, uid) WHERE day IS NOT NULL",
        "CREATE TABLE clearings (backup TEXT NOT NULL, passed_over_through INTEGER)",
        "CREATE TABLE rescue (kept_as TEXT NOT NULL, next_id INTEGER NOT NULL, rounds INTEGER NOT NULL)",
    ),
    (
        # These have no default, so that a rescue can tell a row that is older than they are.
        "ALTER TABLE rounds ADD COLUMN practice INTEGER",
        "ALTER TABLE rounds ADD COLUMN passed_over INTEGER",
        "ALTER TABLE rounds ADD COLUMN played INTEGER",
        "ALTER TABLE rounds ADD COLUMN ended_on TEXT",
        _store_what_counts,
        "UPDATE rounds SET who = name_key(CAST(player AS BLOB)) WHERE who != name_key(CAST(player AS BLOB))",
        "CREATE INDEX last_played ON rounds (who, played) WHERE played IS NOT NULL",
    ),
    (
        "DROP TABLE rescue",
        """CREATE TABLE players (
            uid TEXT PRIMARY KEY,
            who TEXT NOT NULL UNIQUE,
            name TEXT NOT NULL,
            picture TEXT NOT NULL DEFAULT '',
            level TEXT NOT NULL DEFAULT 'easy',
            custom TEXT NOT NULL DEFAULT '',
            place TEXT NOT NULL DEFAULT '',
            puzzle TEXT NOT NULL DEFAULT '',
            another TEXT NOT NULL DEFAULT '',
            task TEXT NOT NULL DEFAULT '',
            receipt TEXT NOT NULL DEFAULT '',
            child INTEGER NOT NULL DEFAULT 0,
            square INTEGER NOT NULL DEFAULT 1,
            stopwatch INTEGER NOT NULL DEFAULT 1
        )""",
        "CREATE TABLE departures (uid TEXT PRIMARY KEY, merged_into TEXT)",
        "CREATE TABLE notes (player TEXT, puzzle TEXT, notes TEXT, PRIMARY KEY (player, puzzle))",
        "ALTER TABLE rounds ADD COLUMN tries INTEGER",
        "ALTER TABLE rounds ADD COLUMN slips INTEGER",
        "ALTER TABLE rounds ADD COLUMN place TEXT",
        "UPDATE rounds SET place = place_of(CAST(level AS BLOB))",
        "CREATE INDEX last_played_in ON rounds (who, place, played) WHERE played IS NOT NULL",
        """CREATE INDEX wins ON rounds (who, ruleset, day, slips, practice, ended_on, result, place)
            WHERE result = 'won' AND place != 'play'""",
        # Format 3 knew a day's key from anyone's tries, and so starred that day for a solve by its key.
        """UPDATE rounds SET day = (SELECT max(day) FROM rounds AS other WHERE other.ruleset = rounds.ruleset)
            WHERE place = 'puzzles' AND result = 'won' AND NOT EXISTS (SELECT 1 FROM rounds AS own
                WHERE own.ruleset = rounds.ruleset AND own.who = rounds.who AND own.day IS NOT NULL)""",
        lambda connection, _format: players.add_those_with_rounds(connection),
        lambda connection, _format: tries.store_missing_stars(connection),
    ),
)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def empty_database(version: int | None = None) -> "closing[sqlite3.Connection]":
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connections.prepare(connection)
    migrate(connection, version)
    return closing(connection)


def is_intact(connection: sqlite3.Connection) -> bool:
    """Whether it is ours and as its format defines it. A garbled definition may still parse."""
    version = version_of(connection)
    return (
        0 < version <= len(MIGRATIONS)
        and connection.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        and _expected(version) <= _definitions(connection)
    )


def has_whole_pages(connection: sqlite3.Connection, path: Path) -> bool:
    return not path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]


def has_sound_pages(connection: sqlite3.Connection) -> bool:
    """This reads the whole file."""
    return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")


def migrate(
    connection: sqlite3.Connection,
    version: int | None = None,
    then: Callable[[sqlite3.Connection], None] | None = None,
) -> None:
    """Bring a database to a format, by default the newest, wholly or not at all.

    If that made the table of players, then is the last step, and can fill it from older settings.
    """
    version = version or len(MIGRATIONS)
    # These take bytes, so that a garbled row passes, to be found when it is read.
    connection.create_function("name_key", 1, lambda name: name_key(_text(name)))
    connection.create_function("begun_in_format_1", 2, lambda at, row: begun_in_format_1(_text(at), row))
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        original_format = version_of(connection)
        for migration in MIGRATIONS[original_format:version]:
            for step in migration:
                if isinstance(step, str):
                    connection.execute(step)
                else:
                    step(connection, original_format)
        if then and original_format < _FIRST_WITH_PLAYERS:
            then(connection)
        connection.execute(f"PRAGMA user_version = {version}")


def _text(raw: bytes | None) -> str:
    return (raw or b"").decode(errors="replace")


@cache
def _expected(version: int) -> set[str]:
    with empty_database(version) as model:
        return _definitions(model)


def _definitions(connection: sqlite3.Connection) -> set[str]:
    # Without spaces, because versions of SQLite differ in how they add a column.
    return {"".join(str(sql).split()) for (sql,) in connection.execute("SELECT sql FROM sqlite_master")}
