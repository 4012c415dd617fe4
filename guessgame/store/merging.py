"""Turning imported facts into rows, by playing them again, and adding those that are new."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from typing import TypeVar

from guessgame.model import codes
from guessgame.model.daily import daily_round
from guessgame.model.entry import name_key, parse_name
from guessgame.model.families.base import Draw
from guessgame.model.refusal import InputError
from guessgame.model.review import review
from guessgame.model.round import Result, Round
from guessgame.store import records, rounds
from guessgame.store.records import HINT, SECOND, Record
from guessgame.store.sources import Facts
from guessgame.store.trouble import DamagedError, require

T = TypeVar("T")
Row = dict[str, object]
_UNFINISHED = Result.UNFINISHED.value
_LONGEST_SECONDS = 10**12


class _WrongValueError(Exception):
    pass


def rows_of(source: Iterable[Facts]) -> list[Row]:
    """Ended rounds, and those that were passed over and whose number is known, since they count too."""
    rows, latest = [], dict[tuple[object, object], int]()
    for serial, facts in enumerate(source, 1):
        try:
            record = _record_of(facts)
        except _WrongValueError as error:
            raise InputError(
                "Round {serial} in it has no proper value for {key}.", serial=serial, key=error
            ) from error
        except (InputError, DamagedError) as error:
            raise InputError("Round {serial} in it cannot have been played.", serial=serial) from error
        kind, begun = (
            (name_key(record.player), record.level.ruleset),
            records.begun_of(record.started_at),
        )
        latest[kind] = max(begun, latest.get(kind, begun))
        if record.round.position.steps:
            rows.append(records.to_row(record))
    return [
        row
        for row in rows
        if row["result"] != _UNFINISHED or row["begun"] != latest[row["who"], row["ruleset"]]
    ]


def new_among(connection: sqlite3.Connection, rows: Iterable[Row]) -> list[Row]:
    """The rounds that are not here, or have gone further than they have here."""
    news: dict[object, Row] = {}
    for row in rows:
        query = "SELECT moves, result, player, who FROM rounds WHERE uid = ?"
        here = news.get(row["uid"]) or connection.execute(query, (row["uid"],)).fetchone()
        if not here:
            news[row["uid"]] = row
        elif _goes_on(row, here["moves"], here["result"]):  # It may have been renamed here.
            news[row["uid"]] = row | {"player": here["player"], "who": here["who"]}
    return list(news.values())


def add(connection: sqlite3.Connection, rows: list[Row]) -> list[Row]:
    connection.execute("PRAGMA cache_size = -131072")  # In KiB. Or the indexes are written over and over.
    news = new_among(connection, rows)
    connection.executemany("DELETE FROM rounds WHERE uid = ?", ((row["uid"],) for row in news))
    rounds.insert(connection, news)
    return news


def _goes_on(row: Row, moves: object, result: object) -> bool:
    same = (row["moves"], row["result"]) == (moves, result)
    return result == _UNFINISHED and not same and f"{row['moves']} ".startswith(f"{moves} ")


def _record_of(facts: Facts) -> Record:
    """Only the moves are believed. A round whose number is not told comes back without them."""

    def value(key: str, *kinds: type[T]) -> T:
        found = facts.get(key)
        if not isinstance(found, kinds) or isinstance(found, bool):
            raise _WrongValueError(key)
        return found

    def optional(key: str, kind: type[T]) -> T | None:
        return None if facts.get(key) is None else value(key, kind)

    shape = value("low", int), value("high", int), value("chances", int)
    level = records.level_of(value("level", str), *shape)
    code, day, secret = optional("code", str), optional("day", str), optional("secret", int)
    when = None if day is None else records.checked_day(day)
    drawn = codes.decode(code)[0] if code is not None else daily_round(when) if when else None
    moves, seconds = value("moves", list), value("seconds", int, float)
    require(shape == level.rules[:3] and moves and 0 <= seconds < _LONGEST_SECONDS)
    require(all(move == HINT or type(move) is int for move in moves))
    require(not drawn or (drawn.rules == level.rules and secret in (None, drawn.secret)))
    if not drawn and secret is None:
        require(facts.get("result") == _UNFINISHED)
        played = Round.of_level(level, Draw(level.rules.low))
    else:
        lie_turn = optional("drawn_lie", int) or optional("lie_turn", int)
        played = records.replay(
            Round.of_level(
                level, Draw(drawn.secret, drawn.lie_turn) if drawn else Draw(value("secret", int), lie_turn)
            ),
            moves,
        )
    if facts.get("result") == Result.ABANDONED.value:
        with suppress(InputError):  # The moves may have ended it.
            played = played.abandon()
    started_at = records.checked_moment(value("started_at", str)).replace(
        microsecond=(optional("microsecond", int) or 0) % SECOND
    )
    skill = float(review(played).skill) if played.over else None
    record = Record(
        value("uid", str),
        parse_name(value("player", str)),
        played,
        started_at,
        round(seconds * 1000),
        code,
        when,
        skill,
    )
    require(records.is_plausible(record))
    return record
