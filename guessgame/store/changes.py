"""Changes to many rounds at once, and undoing them from the backup that was made first."""

import sqlite3
from functools import cache
from pathlib import Path

from guessgame.model.entry import name_key
from guessgame.model.levels import Place
from guessgame.store import connections, files
from guessgame.store.rounds import last_played, next_recency, resuming, update
from guessgame.store.trouble import Cause, UnavailableError

_OVER = "result != 'unfinished' OR passed_over"


def rename(connection: sqlite3.Connection, old: str, new: str) -> None:
    """If that merges two players, a round that would have resumed for either still does.

    If both have one in the same place, it is the renamed player's, which is the one on the screen.
    """
    waiting = [*resuming(connection, new), *resuming(connection, old)]
    connection.execute(
        "UPDATE rounds SET player = ?, who = ? WHERE who = ?", (new, name_key(new), name_key(old))
    )
    for record in waiting:
        update(connection, record.uid, {"played": next_recency(connection, name_key(new))})


def clear(connection: sqlite3.Connection, backup: Path) -> None:
    """Only what is under way stays."""
    connection.executemany("DELETE FROM rounds WHERE uid = ?", _set_aside_code_tries(connection))
    connection.execute(f"DELETE FROM rounds WHERE {_OVER}")
    _note_clearing(connection, backup)


def remove(connection: sqlite3.Connection, backup: Path, player: str) -> None:
    connection.execute("DELETE FROM rounds WHERE who = ?", (name_key(player),))
    _note_clearing(connection, backup)


def count_at_stake(connection: sqlite3.Connection, player: str | None) -> int:
    """How many rounds would go with that player, or with no player named, in a Clear."""
    count = "SELECT count(*) FROM rounds WHERE"
    if player:
        return int(connection.execute(f"{count} who = ?", (name_key(player),)).fetchone()[0])
    return int(connection.execute(f"{count} {_OVER}").fetchone()[0]) + len(_set_aside_code_tries(connection))


def _set_aside_code_tries(connection: sqlite3.Connection) -> list[tuple[str]]:
    """The uids of unfinished ones that would not resume. If kept, they would make a new try practice."""
    query = (
        "SELECT uid, player FROM rounds WHERE result = 'unfinished' AND NOT passed_over AND code IS NOT NULL"
    )
    last = cache(lambda player: last_played(connection, player, Place.PLAY))
    tries = connection.execute(query).fetchall()
    return [(uid,) for uid, player in tries if not (resumed := last(player)) or resumed.uid != uid]


def restore(connection: sqlite3.Connection, backup: Path, player: str | None) -> None:
    """Bring back that player's rounds, under their name, or everyone's. What was played since stays."""
    condition, values = ("who = ?", [name_key(player)]) if player else ("1", [])
    if_present = "UPDATE SET player = excluded.player, who = excluded.who" if player else "NOTHING"
    if files.is_absent(backup):
        raise UnavailableError(Cause.AWAY, backup)
    with connections.connect(backup) as earlier:
        rows = earlier.execute(f"SELECT * FROM rounds WHERE {condition}", values)
        columns = [name for name, *_rest in rows.description if name != "id"]
        marks = ", ".join(f":{column}" for column in columns)
        statement = (
            f"INSERT INTO rounds ({', '.join(columns)}) VALUES ({marks}) ON CONFLICT (uid) DO {if_present}"
        )
        connection.executemany(statement, map(dict, rows))


def _note_clearing(connection: sqlite3.Connection, backup: Path) -> None:
    """So that another window does not take its missing round for one to store again."""
    connection.execute("INSERT INTO clearings (backup) VALUES (?)", (backup.name,))
