"""Stored rounds as JSON or CSV."""

import csv
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from guessgame.store.records import Record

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
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def write_json(records: Iterable[Record], stream: TextIO) -> None:
    lines = [json.dumps(_fields(record), ensure_ascii=False) for record in records]
    stream.write("[\n" + ",\n".join(lines) + "\n]\n" if lines else "[]\n")


def write_csv(records: Iterable[Record], stream: TextIO) -> None:
    writer = csv.DictWriter(stream, COLUMNS)
    writer.writeheader()
    for record in records:
        fields = _fields(record)
        # The apostrophe makes a spreadsheet take the name as text.
        if record.player.startswith(_FORMULA_STARTS):
            fields["player"] = f"'{record.player}"
        writer.writerow(fields)


WRITERS = {"json": write_json, "csv": write_csv}


def write_file(records: Iterable[Record], path: Path, form: str) -> None:
    """Replace the file only once the new one is whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        # Without the byte order mark, Excel misreads any name that is not ASCII.
        with draft.open("w", encoding="utf-8-sig" if form == "csv" else "utf-8", newline="") as stream:
            WRITERS[form](records, stream)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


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
        "lie_turn": played.position.false_turn(played.secret) if played.over else None,
        "code": record.code,
        "day": record.day.isoformat() if record.day else None,
    }
