"""The table of players. Rounds point to it by "who", the name without letter case or invisible characters."""

import sqlite3
from collections.abc import Mapping

from guessgame.model.entry import name_key
from guessgame.store.profiles import PICTURES, Profile, account_name, rarest_picture
from guessgame.store.rows import Row, checked_name, is_text
from guessgame.store.trouble import damaged_unless

_OWN_NOTES = "player = (SELECT uid FROM players WHERE who = ?) AND puzzle = ?"


def everyone(connection: sqlite3.Connection) -> list[Profile]:
    return [*map(from_row, connection.execute("SELECT * FROM players ORDER BY who"))]


def called(connection: sqlite3.Connection, name: str) -> Profile | None:
    return _where(connection, "who", name_key(name))


def called_or_new(connection: sqlite3.Connection, name: str) -> Profile:
    return called(connection, name) or Profile.new(name, _rarest_picture(connection))


def follow(connection: sqlite3.Connection, known: Profile) -> Profile | None:
    """The player as they are now, after any rename or merge. None if they have been removed."""
    departure = connection.execute(
        "SELECT merged_into FROM departures WHERE uid = ?", (known.uid,)
    ).fetchone()
    if departure:
        return _where(connection, "uid", departure["merged_into"])
    return _where(connection, "uid", known.uid) or called(connection, known.name) or known


def or_stand_in(connection: sqlite3.Connection, last: Profile) -> Profile:
    """That player as they are now, or someone else if they have been removed."""
    now = follow(connection, last) or next(iter(everyone(connection)), None)
    return called_or_new(connection, now.name if now else account_name())


def save(connection: sqlite3.Connection, known: Profile, choices: Mapping[str, object]) -> Profile | None:
    """Store the player if they are new, and their choices. None if they have been removed."""
    now = follow(connection, known)
    if now and not _where(connection, "uid", now.uid):
        add(connection, now._replace(picture=""))  # Someone may have taken the one that they were shown.
    elif not (now and choices):
        return now
    update(connection, now.uid, choices)
    return _where(connection, "uid", now.uid)


def add(connection: sqlite3.Connection, profile: Profile) -> None:
    """Unless they are here. Without a picture they get one that the fewest have."""
    row = profile._replace(picture=profile.picture or _rarest_picture(connection))._asdict()
    row["who"] = name_key(profile.name)
    marks = ", ".join(f":{column}" for column in row)
    connection.execute(f"INSERT INTO players ({', '.join(row)}) VALUES ({marks}) ON CONFLICT DO NOTHING", row)


def update(connection: sqlite3.Connection, uid: str, choices: Mapping[str, object]) -> None:
    if choices:
        assignments = ", ".join(f"{column} = ?" for column in choices)
        connection.execute(f"UPDATE players SET {assignments} WHERE uid = ?", (*choices.values(), uid))


def depart(connection: sqlite3.Connection, profile: Profile, merged_into: Profile | None) -> None:
    """The record of it tells a program that still has them open not to store them again."""
    values = (merged_into and merged_into.uid, profile.uid)
    connection.execute("UPDATE departures SET merged_into = ? WHERE merged_into = ?", values)
    connection.execute("INSERT OR REPLACE INTO departures (merged_into, uid) VALUES (?, ?)", values)
    connection.execute("DELETE FROM players WHERE uid = ?", (profile.uid,))
    if merged_into:
        connection.execute("UPDATE OR IGNORE notes SET player = ? WHERE player = ?", values)
    connection.execute("DELETE FROM notes WHERE player = ?", (profile.uid,))


def notes(connection: sqlite3.Connection, player: str, key: str) -> str:
    row = connection.execute(
        f"SELECT notes FROM notes WHERE {_OWN_NOTES}", (name_key(player), key)
    ).fetchone()
    return str(row[0]) if row else ""


def save_notes(connection: sqlite3.Connection, player: str, key: str, text: str) -> None:
    connection.execute(f"DELETE FROM notes WHERE {_OWN_NOTES}", (name_key(player), key))
    if text:
        connection.execute(
            "INSERT INTO notes SELECT uid, ?, ? FROM players WHERE who = ?", (key, text, name_key(player))
        )


def add_those_with_rounds(connection: sqlite3.Connection) -> None:
    """With no picture yet, and spelt as in their first round."""
    connection.execute(
        """INSERT INTO players (uid, who, name) SELECT lower(hex(randomblob(8))), who, player
        FROM (SELECT who, player, min(begun) FROM rounds GROUP BY who) WHERE true ON CONFLICT DO NOTHING"""
    )


def has_rounds(connection: sqlite3.Connection, name: str) -> bool:
    return connection.execute("SELECT 1 FROM rounds WHERE who = ?", (name_key(name),)).fetchone() is not None


def from_row(row: sqlite3.Row | Row) -> Profile:
    values: dict[str, object] = {}
    for field in Profile._fields:
        value = row[field]
        if isinstance(Profile._field_defaults.get(field), bool):
            values[field] = bool(value)
        else:
            damaged_unless(is_text(value))
            values[field] = value
    profile = Profile._make(values.values())
    damaged_unless(checked_name(profile.name) == profile.name and profile.picture in (*PICTURES, ""))
    return profile


def _where(connection: sqlite3.Connection, column: str, value: object) -> Profile | None:
    row = connection.execute(f"SELECT * FROM players WHERE {column} = ?", (value,)).fetchone()
    return from_row(row) if row else None


def _rarest_picture(connection: sqlite3.Connection) -> str:
    return rarest_picture(picture for (picture,) in connection.execute("SELECT picture FROM players"))
