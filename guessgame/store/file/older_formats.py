"""What formats 1 to 3 did not store, worked out as their releases would have."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from guessgame.model.entry import name_key, stored_name
from guessgame.model.levels import DAILY_NUMBER
from guessgame.model.refusal import InputError
from guessgame.store.profiles import PICTURES, Profile, account_name
from guessgame.store.queries import players
from guessgame.store.records import MICROSECONDS, checked_moment
from guessgame.store.rows import Row, begun_of, is_text
from guessgame.store.settings import Values
from guessgame.store.trouble import DamagedError

# What settings.json held for the players: each one's in format 3, and before that the last one's alone.
PLAYERS_SETTINGS = ("players", "level", "puzzle", "number_line", "stopwatch")


def begun_in_format_1(started_at: str, row_id: int) -> int:
    """It kept whole seconds, and within one second the order of its rows."""
    with suppress(DamagedError):
        return begun_of(checked_moment(started_at)) + row_id % MICROSECONDS
    return 0


def add_what_counts(in_order_of_play: Iterable[Row]) -> None:
    """Set practice, passed_over and played in each of one file's rounds, from their order alone."""
    tried = set()
    latest: dict[tuple[object, object], Row] = {}
    for played, row in enumerate(in_order_of_play, 1):
        contest = (row["who"], row["code"], row["day"], row["ruleset"] == DAILY_NUMBER)
        row["practice"] = bool(row["code"] or row["ruleset"] == DAILY_NUMBER) and contest in tried
        row["passed_over"] = False
        row["played"] = played
        tried.add(contest)
        level = (row["who"], row["ruleset"])
        if earlier := latest.get(level):
            earlier["passed_over"] = earlier["result"] == "unfinished"
        latest[level] = row


def half_done_rescue(connection: sqlite3.Connection) -> str | None:
    """The name of a damaged file whose rounds formats 2 and 3 were still carrying over."""
    if connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'rescue'").fetchone():
        for (kept_as,) in connection.execute("SELECT kept_as FROM rescue"):
            return Path(kept_as).name if is_text(kept_as) and "\0" not in kept_as else None
    return None


def add_choices(connection: sqlite3.Connection, settings: Values) -> None:
    """Move each player's choices from the settings to their row."""
    for typed, own in _players_in(settings).items():
        with suppress(InputError):
            profile = Profile.new(stored_name(typed))
            row = (profile.uid, name_key(profile.name), profile.name)
            connection.execute("INSERT OR IGNORE INTO players (uid, who, name) VALUES (?, ?, ?)", row)
            choices = {key: own[key] for key in ("level", "place", "puzzle") if is_text(own.get(key))}
            if own.get("picture") in PICTURES:
                choices["picture"] = own["picture"]
            if isinstance(own.get("custom"), list) and is_text(custom := " ".join(map(str, own["custom"]))):
                choices["custom"] = custom
            players.update(connection, players.called_or_new(connection, profile.name).uid, choices)
    for column, key in (("square", "number_line"), ("stopwatch", "stopwatch")):
        if settings.get(key) is False:
            connection.execute(f"UPDATE players SET {column} = 0")


def add_choices_and_pictures(connection: sqlite3.Connection, settings: Values) -> None:
    """A player who never chose a picture keeps the one that they were shown, which went by the name."""
    add_choices(connection, settings)
    for uid, who in connection.execute("SELECT uid, who FROM players WHERE picture = ''").fetchall():
        players.update(connection, uid, {"picture": PICTURES[sum(map(ord, str(who))) % len(PICTURES)]})


def _players_in(settings: Values) -> dict[str, Values]:
    if isinstance(each_own := settings.get("players"), dict):
        return {name: own for name, own in each_own.items() if isinstance(own, dict)}
    if "level" not in settings and "puzzle" not in settings:
        return {}
    name = settings.get("name")
    return {name if isinstance(name, str) and name else account_name(): settings}
