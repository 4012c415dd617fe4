"""Every stored round as JSON or CSV, and tables for a spreadsheet."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, TextIO

from guessgame.store import files, rounds
from guessgame.store.database import Store
from guessgame.store.loading import Progress, silently
from guessgame.store.records import Entry, Record, to_entry

COLUMNS = (
    *("player", "level", "low", "high", "chances", "result", "secret", "guesses", "hints", "seconds"),
    *("points", "skill", "started_at", "lie_turn", "code", "day", "uid", "moves", "microsecond", "drawn_lie"),
    *("practice", "passed_over", "ended_on", "stand_in", "stand_in_lie", "tries", "slips", "player_uid"),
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
    with (
        files.refusing(path),
        files.replacing(path) as draft,
        draft.open("w", encoding=encoding, newline="") as stream,
    ):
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


def write_json(entries: Iterable[Entry], stream: TextIO) -> int:
    """In ASCII, which no shell, editor or mail program garbles."""
    count = 0
    for count, entry in enumerate(entries, 1):
        stream.write(("[\n" if count == 1 else ",\n") + json.dumps(entry))
    stream.write("\n]\n" if count else "[]\n")
    return count


def write_csv(entries: Iterable[Entry], stream: TextIO, dialect: Dialect) -> int:
    writer = csv.DictWriter(stream, COLUMNS, delimiter=dialect.separator)
    count = 0
    for count, entry in enumerate(entries, 1):
        if count == 1:  # Not sooner, so that scores which cannot be read give no output.
            writer.writeheader()
        name = without_formula(str(entry["player"]))
        decimals = {
            key: str(value).replace(".", dialect.decimal_mark)
            for key, value in entry.items()
            if isinstance(value, float)
        }
        writer.writerow(entry | decimals | {"player": name, "moves": json.dumps(entry["moves"])})
    if not count:
        writer.writeheader()
    return count


def every_round(store: Store, progress: Progress = silently) -> Iterator[Record]:
    """Oldest first, in constant memory and without holding the score file."""
    total, done = store.read(rounds.count), 0
    page = store.read(rounds.page_after, ())
    while page:
        yield from (record for _place, record in page)
        done += len(page)
        progress(done, max(done, total))
        page = store.read(rounds.page_after, page[-1][0])


def export(
    store: Store, stream: TextIO, form: str, progress: Progress = silently, dialect: Dialect = STANDARD
) -> int:
    """Write every round as "json" or "csv", and say how many there were."""
    entries = map(to_entry, every_round(store, progress))
    return write_csv(entries, stream, dialect) if form == "csv" else write_json(entries, stream)
