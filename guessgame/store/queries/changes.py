"""Changes to many rounds at once, and undoing them from the backup that was made first."""

import sqlite3
from functools import cache
from pathlib import Path

from guessgame.model.entry import name_key
from guessgame.model.levels import Place
from guessgame.model.refusal import InputError
from guessgame.store.profiles import Profile
from guessgame.store.queries import players, tries
from guessgame.store.queries.rounds import last_played, next_recency, resuming, update

_OVER = "result != 'unfinished' OR passed_over"


def rename(connection: sqlite3.Connection, known: Profile, name: str) -> None:
    if profile := players.save(connection, known, {}):
        if (other := players.called(connection, name)) and other != profile:
            raise InputError("{other} is already a player.", other=other.name)
        players.update(connection, profile.uid, {"name": name, "who": name_key(name)})
        _give_rounds(connection, profile.name, name)


def merge(connection: sqlite3.Connection, _backup: Path, known: Profile, into: Profile) -> None:
    """A round that would have resumed for either still does.

    If both have one in the same place, it is the merged player's, which is the one on the screen.
    """
    profile, other = players.follow(connection, known), players.follow(connection, into)
    if profile and other and profile != other:
        waiting = [*resuming(connection, other.name), *resuming(connection, profile.name)]
        _give_rounds(connection, profile.name, other.name)
        for record in waiting:
            update(connection, record.uid, {"played": next_recency(connection, name_key(other.name))})
        players.depart(connection, profile, other)


def _give_rounds(connection: sqlite3.Connection, old: str, new: str) -> None:
    connection.execute(
        "UPDATE rounds SET player = ?, who = ? WHERE who = ?", (new, name_key(new), name_key(old))
    )


def clear(connection: sqlite3.Connection, backup: Path) -> None:
    """Only what is under way stays."""
    connection.executemany("DELETE FROM rounds WHERE uid = ?", _set_aside_code_tries(connection))
    connection.execute(f"DELETE FROM rounds WHERE {_OVER}")
    # So that another window does not take its missing round for one to store again.
    connection.execute("INSERT INTO clearings (backup) VALUES (?)", (backup.name,))


def remove(connection: sqlite3.Connection, _backup: Path, known: Profile) -> None:
    if profile := players.follow(connection, known):
        connection.execute("DELETE FROM rounds WHERE who = ?", (name_key(profile.name),))
        players.depart(connection, profile, None)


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
    found = connection.execute(query).fetchall()
    return [(uid,) for uid, player in found if not (resumed := last(player)) or resumed.uid != uid]


def restore(connection: sqlite3.Connection, backup: sqlite3.Connection, departed: Profile | None) -> None:
    """Bring back that player with their rounds, or everyone's rounds. What was played since stays."""
    if departed:
        departed = players.follow(backup, departed) or departed
        connection.execute("DELETE FROM departures WHERE uid = ?", (departed.uid,))
        players.add(connection, departed)
        notes = backup.execute("SELECT * FROM notes WHERE player = ?", (departed.uid,))
        connection.executemany("INSERT OR IGNORE INTO notes VALUES (?, ?, ?)", notes)
    if_present = "UPDATE SET player = excluded.player, who = excluded.who" if departed else "NOTHING"
    for then in [departed] if departed else players.everyone(backup):
        if now := players.save(connection, then, {}):
            rows = backup.execute("SELECT * FROM rounds WHERE who = ?", (name_key(then.name),))
            owner = {"player": now.name, "who": name_key(now.name)}
            columns = [name for name, *_rest in rows.description if name != "id"]
            marks = ", ".join(f":{column}" for column in columns)
            insert = f"INSERT INTO rounds ({', '.join(columns)}) VALUES ({marks})"
            connection.executemany(
                f"{insert} ON CONFLICT (uid) DO {if_present}", (dict(row) | owner for row in rows)
            )
    tries.store_missing_stars(connection)
