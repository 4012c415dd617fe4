"""Stored rounds as JSON or CSV."""

import csv
import json
import re
from collections.abc import Iterable
from typing import TextIO

from guessgame.store.records import Record, moves_of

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
)
# Where a spreadsheet would begin a formula: at the start, or after a semicolon if it splits cells on those.
_BEFORE_FORMULA = re.compile(r"""(?:^|(?<=;))(?=[\s"]*[-=+@＝＋－＠])""")


def write_json(records: Iterable[Record], stream: TextIO) -> int:
    count = 0
    for count, record in enumerate(records, 1):
        stream.write(("[\n" if count == 1 else ",\n") + json.dumps(_fields(record), ensure_ascii=False))
    stream.write("\n]\n" if count else "[]\n")
    return count


def write_csv(records: Iterable[Record], stream: TextIO) -> int:
    writer, count = csv.DictWriter(stream, COLUMNS), 0
    for count, record in enumerate(records, 1):
        if count == 1:  # Not sooner, so that scores which cannot be read give no output.
            writer.writeheader()
        # The apostrophe makes a spreadsheet take the name as text.
        name = _BEFORE_FORMULA.sub("'", record.player)
        writer.writerow(_fields(record) | {"player": name, "moves": json.dumps(moves_of(record.round))})
    if not count:
        writer.writeheader()
    return count


WRITERS = {"json": write_json, "csv": write_csv}


def _fields(record: Record) -> dict[str, object]:
    played = record.round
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
    }
