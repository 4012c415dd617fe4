"""Writing rounds and finding them again."""

import sqlite3
from datetime import date

from guessgame.store.records import Record, from_row, to_row
from guessgame.store.trouble import ContinuedElsewhereError


def select(connection: sqlite3.Connection, clauses: str, *values: object) -> list[Record]:
    rows = connection.execute(f"SELECT * FROM rounds {clauses}", values).fetchall()
    return [from_row(row) for row in rows]


def select_one(connection: sqlite3.Connection, clauses: str, *values: object) -> Record | None:
    return next(iter(select(connection, f"{clauses} LIMIT 1", *values)), None)


def insert(connection: sqlite3.Connection, record: Record) -> None:
    row = to_row(record)
    marks = ", ".join("?" * len(row))
    connection.execute(f"INSERT INTO rounds ({', '.join(row)}) VALUES ({marks})", tuple(row.values()))


def save(connection: sqlite3.Connection, record: Record, last_saved: Record | None) -> None:
    """Store a round, unless someone else has moved in it since this program last saved or loaded it."""
    stored = connection.execute("SELECT * FROM rounds WHERE uid = ?", (record.uid,)).fetchone()
    if stored is None:
        first = first_try(connection, record.player, record.day) if record.day else None
        if first and not first.round.over:
            raise ContinuedElsewhereError  # A second try would give away the number of the one that counts.
        insert(connection, record)
        return
    expected = to_row(last_saved or record)
    if any(stored[column] != expected[column] for column in ("moves", "result")):
        from_row(stored)  # A damaged row is not another player's move.
        raise ContinuedElsewhereError
    # Naming only what changed spares the indexes, and so the disk, on most moves.
    changed = {column: value for column, value in to_row(record).items() if expected[column] != value}
    if stored["millis"] != expected["millis"]:  # Another program has had the round open: its time counts too.
        changed["millis"] = max(record.millis, from_row(stored).millis)
    if changed:
        assignments = ", ".join(f"{column} = ?" for column in changed)
        connection.execute(f"UPDATE rounds SET {assignments} WHERE id = ?", (*changed.values(), stored["id"]))


def newest(connection: sqlite3.Connection, player: str) -> Record | None:
    return select_one(connection, "WHERE player = ? ORDER BY id DESC", player)


def newest_unfinished(connection: sqlite3.Connection, player: str) -> Record | None:
    return select_one(connection, "WHERE player = ? AND result = 'unfinished' ORDER BY id DESC", player)


def first_try(connection: sqlite3.Connection, player: str, day: date) -> Record | None:
    return select_one(connection, "WHERE player = ? AND day = ? ORDER BY id", player, day.isoformat())


def everything(connection: sqlite3.Connection) -> list[Record]:
    """Every round, oldest first."""
    rows = connection.execute("SELECT * FROM rounds ORDER BY julianday(started_at), id").fetchall()
    connection.commit()  # Replaying is slow, and nobody's move should wait for it.
    return [from_row(row) for row in rows]


def delete_ended(connection: sqlite3.Connection) -> None:
    connection.execute("DELETE FROM rounds WHERE result != 'unfinished'")
