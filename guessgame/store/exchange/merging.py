"""Turning imported facts into rows, by playing them again, and adding those that are new.

An import only adds. It never changes how a round that is already here counts, or which one resumes.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from guessgame.model.daily import daily_puzzle
from guessgame.model.entry import name_key
from guessgame.model.levels import Level, Place
from guessgame.model.refusal import InputError
from guessgame.model.review import review
from guessgame.model.round import Result
from guessgame.store.file.older_formats import add_what_counts
from guessgame.store.profiles import Profile
from guessgame.store.queries import players, rounds, tries
from guessgame.store.queries.work import grouped
from guessgame.store.records import Facts, Record, WrongValueError, is_unknown_kind, record_of
from guessgame.store.rows import Row, from_row, to_row
from guessgame.store.trouble import DamagedError, damaged_unless

_UNFINISHED = Result.UNFINISHED.value
# What a round gains when it turns out to have ended elsewhere.
_OF_ITS_ENDING = (
    *("secret", "lie_turn", "moves", "millis", "result", "ended_on"),
    *("attempts", "hints", "skill", "tries", "slips"),
)


class Skipped(NamedTuple):
    """A round that was left out. Without a level, it is of a kind that this version does not know."""

    path: Path
    player: str
    level: Level | None = None


class FileRounds(NamedTuple):
    path: Path
    rows: list[Row]
    skipped: list[Skipped]
    profiles: Sequence[Profile]


class Plan(NamedTuple):
    new: list[Row]
    ended_elsewhere: list[Row]
    present: Counter[str]  # By the player.
    unfinished: list[Skipped]
    # Players who have another name here: the name in the file, and the name here.
    renamed: tuple[tuple[str, str], ...]
    arriving: list[Profile]
    settling: list[Profile]  # Here already but with no rounds, so they take the choices that arrive.


def replayed(path: Path, source: Iterable[Facts], profiles: Sequence[Profile]) -> FileRounds:
    """One file's rounds, played again from their moves. Raises InputError if any cannot have been played."""
    rows = []
    skipped = []
    without_facts = []
    for serial, facts in enumerate(source, 1):
        if is_unknown_kind(facts.get("level")):
            skipped.append(Skipped(path, str(facts.get("player"))))
            continue
        record = _checked(facts, serial)
        if not record.round.position.steps:  # Unfinished, in an export before 3.0, so without its answers.
            skipped.append(Skipped(path, record.player, record.level))
            continue
        rows.append(to_row(record))
        if facts.get("practice") is None:
            without_facts.append(rows[-1])
    add_what_counts(sorted(without_facts, key=itemgetter("begun", "uid")))
    for row in rows:
        row["played"] = None  # It was played elsewhere, so it never resumes here.
    at_puzzles = (row for row in rows if row["place"] == Place.PUZZLES.value)
    for at_one in grouped(sorted(at_puzzles, key=itemgetter("uid")), itemgetter("who", "level")).values():
        tries.add_missing_star(at_one)
    return FileRounds(path, rows, skipped, profiles)


def _checked(facts: Facts, serial: int) -> Record:
    try:
        record = record_of(facts)
        if record.day and record.level.is_puzzle:
            damaged_unless(record.level == daily_puzzle(record.day))
        skill = float(review(record.round).skill) if record.round.over else None
        damaged_unless(record.slips != 0 or skill == 100)
    except WrongValueError as error:
        raise InputError(
            "Round {serial} in it has no proper value for {key}.", serial=serial, key=str(error)
        ) from error
    except DamagedError as error:
        raise InputError("Round {serial} in it cannot have been played.", serial=serial) from error
    return record._replace(skill=skill)


def plan(connection: sqlite3.Connection, files: list[FileRounds]) -> Plan:
    """What importing the files, one after another, would do."""
    new: dict[object, Row] = {}
    ended_elsewhere: dict[object, Row] = {}
    renamed: dict[tuple[str, str], None] = {}
    present = Counter[str]()
    unfinished = []
    profiles: dict[str, Profile] = {}
    for file in files:
        twins = [
            ended_elsewhere.get(row["uid"]) or new.get(row["uid"]) or _stored(connection, row["uid"])
            for row in file.rows
        ]
        owners = _owners(file.rows, twins)
        for profile in file.profiles:
            if name_key(profile.name) not in owners:
                profiles.setdefault(name_key(profile.name), profile)
        for row, twin in zip(file.rows, twins, strict=True):
            if owner := owners.get(row["who"]):
                renamed[str(row["player"]), str(owner["player"])] = None
            if twin and _has_ended_since(row, twin):
                ending = {column: row[column] for column in _OF_ITS_ENDING}
                (new if row["uid"] in new else ended_elsewhere)[row["uid"]] = twin | ending
            elif twin or row["uid"] in new:
                present[str(row["player"])] += 1
            elif _shows_in_a_table(row):
                new[row["uid"]] = row | owner if owner else row
            else:
                unfinished.append(Skipped(file.path, str(row["player"]), from_row(row).level))
    for row in new.values():
        profiles.setdefault(str(row["who"]), Profile("", str(row["player"])))
    arriving, settling = _newcomers(connection, profiles.values())
    return Plan(
        [*new.values()], [*ended_elsewhere.values()], present, unfinished, tuple(renamed), arriving, settling
    )


def _newcomers(
    connection: sqlite3.Connection, profiles: Iterable[Profile]
) -> tuple[list[Profile], list[Profile]]:
    """Those with pictures come first, so that the others get ones that are still free."""
    arriving, settling = [], []
    for profile in sorted(profiles, key=lambda each: not each.picture):
        here = players.called(connection, profile.name)
        if not here:
            arriving.append(profile._replace(uid=Profile.new(profile.name).uid, receipt=""))
        elif profile.picture and not players.has_rounds(connection, here.name):
            settled = profile._replace(uid=here.uid, name=here.name, receipt="")
            settling += [settled] * (settled != here)
    return arriving, settling


def carry_out(connection: sqlite3.Connection, files: list[FileRounds]) -> Plan:
    connection.execute("PRAGMA cache_size = -131072")  # In KiB. Or the indexes are written over and over.
    planned = plan(connection, files)
    for profile in planned.settling:
        players.update(connection, profile.uid, profile._asdict())
    for profile in planned.arriving:
        players.add(connection, profile)
    spellings = {name_key(each.name): each.name for each in players.everyone(connection)}
    rounds.insert(connection, [row | {"player": spellings[str(row["who"])]} for row in planned.new])
    for row in planned.ended_elsewhere:
        rounds.update(connection, row["uid"], {column: row[column] for column in _OF_ITS_ENDING})
    tries.store_missing_stars(connection)
    return planned


def _stored(connection: sqlite3.Connection, uid: object) -> Row | None:
    query = "SELECT uid, player, who, level, low, high, chances, code, moves, result FROM rounds"
    row = connection.execute(f"{query} WHERE uid = ?", (uid,)).fetchone()
    return dict(row) if row else None


def _owners(rows: list[Row], twins: list[Row | None]) -> dict[object, Row]:
    """The file's players who share rounds only with differently named players here, and who they are."""
    shared: dict[object, Counter[tuple[object, object]]] = defaultdict(Counter)
    for row, twin in zip(rows, twins, strict=True):
        if twin:
            shared[row["who"]][twin["who"], twin["player"]] += 1
    owners: dict[object, Row] = {}
    for who, others in shared.items():
        if all(other != who for other, _name in others):
            other, name = others.most_common(1)[0][0]
            owners[who] = {"who": other, "player": name}
    return owners


def _has_ended_since(row: Row, twin: Row) -> bool:
    same_round = all(row[column] == twin[column] for column in ("level", "low", "high", "chances", "code"))
    goes_on = f"{row['moves']} ".startswith(f"{twin['moves']} ")
    return same_round and goes_on and twin["result"] == _UNFINISHED != row["result"]


def _shows_in_a_table(row: Row) -> bool:
    """An unfinished round does if it counts as given up, or is a try at a code, a day or a puzzle."""
    is_try = row["code"] or row["day"] or row["place"] == Place.PUZZLES.value
    return bool(row["result"] != _UNFINISHED or row["passed_over"] or is_try)
