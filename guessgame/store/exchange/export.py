"""Stored rounds as JSON or CSV."""

import csv
import json
import re
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TextIO

from guessgame.store import files
from guessgame.store.records import HINT, Facts, Record, is_unknown_kind, moves_of
from guessgame.store.rows import facts_of, from_row
from guessgame.store.trouble import damaged_unless

COLUMNS = (
    "player",
    "level",
    "low",
    "high",
    "chances",
    "result",
    "secret",
    "guesses",
    "hints",
    "seconds",
    "points",
    "skill",
    "started_at",
    "lie_turn",
    "code",
    "day",
    "uid",
    "moves",
    "microsecond",
    "drawn_lie",
    "practice",
    "passed_over",
    "ended_on",
    "stand_in",
    "stand_in_lie",
    "tries",
    "slips",
)
# Where a spreadsheet would begin a formula: at the start, or after a semicolon if it splits cells on those.
_BEFORE_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@＝＋－＠])""")
_LIKE_A_NUMBER = re.compile(r"[.,$(]?\d[-\d\s.,:/%)eE]*")


class Dialect(NamedTuple):
    """How a spreadsheet expects a CSV file to be written."""

    separator: str = ","
    decimal_mark: str = "."


STANDARD = Dialect()


@contextmanager
def writing(path: Path, form: str) -> Iterator[TextIO]:
    """An old file stays until the new one is whole."""
    # Without the byte order mark, Excel misreads any name that is not ASCII.
    encoding = "utf-8-sig" if form == "csv" else "utf-8"
    with files.replacing(path) as draft, draft.open("w", encoding=encoding, newline="") as stream:
        yield stream


def without_formula(text: str) -> str:
    """The apostrophe makes a spreadsheet take it as text."""
    return _BEFORE_FORMULA.sub("'", text)


def write_sheet(rows: Iterable[Sequence[str | int]], stream: TextIO, dialect: Dialect = STANDARD) -> None:
    """A table for a spreadsheet. Text that could pass for a number or a date, such as 007, stays text."""
    writer = csv.writer(stream, delimiter=dialect.separator, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(cell if isinstance(cell, int) else _as_text(cell) for cell in row)


def _as_text(text: str) -> str:
    return "'" * bool(_LIKE_A_NUMBER.fullmatch(text)) + without_formula(text)


def write_json(rounds: Iterable[Facts], stream: TextIO) -> int:
    """In ASCII, which no shell, editor or mail program garbles."""
    count = 0
    for count, facts in enumerate(rounds, 1):
        stream.write(("[\n" if count == 1 else ",\n") + json.dumps(facts))
    stream.write("\n]\n" if count else "[]\n")
    return count


def write_csv(rounds: Iterable[Facts], stream: TextIO, dialect: Dialect) -> int:
    writer = csv.DictWriter(stream, COLUMNS, delimiter=dialect.separator)
    count = 0
    for count, facts in enumerate(rounds, 1):
        if count == 1:  # Not sooner, so that scores which cannot be read give no output.
            writer.writeheader()
        name = without_formula(str(facts["player"]))
        decimals = {
            key: str(value).replace(".", dialect.decimal_mark)
            for key, value in facts.items()
            if isinstance(value, float)
        }
        writer.writerow(facts | decimals | {"player": name, "moves": json.dumps(facts["moves"])})
    if not count:
        writer.writeheader()
    return count


def exported(row: sqlite3.Row) -> Facts:
    return _of_unknown_kind(row) if is_unknown_kind(row["level"]) else _of_record(from_row(row))


def _of_unknown_kind(row: sqlite3.Row) -> Facts:
    """As it is stored, for a version that knows it. What only its rules can tell is null."""
    facts = facts_of(row) | {
        "lie_turn": None,
        "guesses": [int(move) for move in row["moves"].split() if move != HINT],
    }
    if row["result"] == "unfinished":
        facts |= {"secret": None, "drawn_lie": None}
    damaged_unless(not any(isinstance(value, bytes) for value in facts.values()))
    return {key: facts.get(key) for key in COLUMNS}


def _of_record(record: Record) -> Facts:
    played = record.round
    # An unfinished round keeps its number secret, so it travels with another that gives the same answers.
    stand_in = None if played.over else played.position.possible[0]
    return {
        "player": record.player,
        "level": record.level.key,
        "low": played.rules.low,
        "high": played.rules.high,
        "chances": played.rules.chances,
        "result": played.result.value,
        "secret": played.secret if played.over else None,
        "guesses": [guess.number for guess in played.position.guesses],
        "hints": played.position.hints,
        "seconds": record.millis / 1000,
        "points": played.points,
        "skill": None if record.skill is None else round(record.skill, 1),
        "started_at": record.started_at.isoformat(timespec="seconds"),
        "lie_turn": played.lie_told,
        "code": record.code,
        "day": record.day.isoformat() if record.day else None,
        "uid": record.uid,
        "moves": moves_of(played),
        "microsecond": record.started_at.microsecond,
        "drawn_lie": played.lie_turn if played.over else None,
        "practice": record.practice,
        "passed_over": record.passed_over,
        "ended_on": record.ended_on.isoformat() if record.ended_on else None,
        "stand_in": stand_in,
        "stand_in_lie": None if stand_in is None else played.position.false_turn(stand_in),
        "tries": record.tries,
        "slips": record.slips,
    }
