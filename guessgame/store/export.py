"""Every stored round as JSON, CSV or a spreadsheet, and any table as CSV or a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import TextIO

from guessgame.model.refusal import InputError
from guessgame.store import files, players, rounds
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
MOST_SHEET_ROWS = 1_048_576  # The limit of the .xlsx format. XlsxWriter drops any further rows in silence.
_HEADING_ROWS = 1

Cell = str | int | float | bool | date | None


def with_formulas_escaped(text: str) -> str:
    """The text with an apostrophe wherever a spreadsheet would begin a formula."""
    return _BEFORE_FORMULA.sub("'", text)


def write_json(entries: Iterable[Entry], stream: TextIO) -> int:
    """Write the entries and say how many there were. It is ASCII, which no shell or mail program garbles."""
    count = 0
    for count, entry in enumerate(entries, 1):
        stream.write(("[\n" if count == 1 else ",\n") + json.dumps(entry))
    stream.write("\n]\n" if count else "[]\n")
    return count


def every_round(store: Store, progress: Progress = silently) -> Iterator[Record]:
    """Each stored round, oldest first. They are read a page at a time, so the file is never held for long."""
    total, done = store.read(rounds.count), 0
    page = store.read(rounds.page_after, ())
    while page:
        yield from (record for _sort_key, record in page)
        done += len(page)
        progress(done, max(done, total))
        page = store.read(rounds.page_after, page[-1][0])


def export(store: Store, stream: TextIO, form: str) -> int:
    """Write every round as "json" or "csv", and say how many there were."""
    entries = map(to_entry, every_round(store))
    return _write_csv(entries, stream) if form == "csv" else write_json(entries, stream)


def save_rounds(store: Store, player_uid: str, path: Path, progress: Progress = silently) -> int:
    """Save one player's rounds as an .xlsx file, and say how many there were. Raises InputError."""
    _require_room_in_sheet(_HEADING_ROWS + store.read(players.count_rounds, player_uid))
    own = (record for record in every_round(store, progress) if record.player_uid == player_uid)
    rows = [
        [json.dumps(each) if isinstance(each, list) else each for each in entry.values()]
        for entry in map(to_entry, own)
    ]
    save_xlsx([COLUMNS, *rows], path)
    return len(rows)


def write_csv_table(rows: Iterable[Sequence[Cell]], stream: TextIO) -> None:
    """A table as CSV. Text that could pass for a number or a date, such as 007, stays text."""

    def guarded(text: str) -> str:
        escaped = with_formulas_escaped(text)
        return f"'{escaped}" if _LIKE_A_NUMBER.fullmatch(text) else escaped

    writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows((guarded(cell) if isinstance(cell, str) else cell for cell in row) for row in rows)


def save_xlsx(rows: Sequence[Sequence[Cell]], path: Path) -> None:
    """Save a table as an .xlsx file, whose cells keep their types in any locale. Raises InputError."""
    _require_room_in_sheet(len(rows))
    import xlsxwriter  # type: ignore[import-untyped]

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        formats: dict[type, str] = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm"}
        styles = {kind: book.add_format({"num_format": pattern}) for kind, pattern in formats.items()}
        for row_index, row in enumerate(rows):
            for column, cell in enumerate(row):
                if not (cell and isinstance(cell, str)):
                    sheet.write(row_index, column, cell, styles.get(type(cell)))
                elif cell.startswith("<r>"):  # As one string, XlsxWriter would take it for its own markup.
                    sheet.write_rich_string(row_index, column, cell[0], cell[1], cell[2:])
                else:
                    sheet.write_string(row_index, column, cell)
        sheet.freeze_panes(1, 1)
        sheet.autofit()
        for column in {
            column for row in rows for column, cell in enumerate(row) if isinstance(cell, datetime)
        }:
            sheet.set_column(column, column, len(formats[datetime]) + 1)
    with files.write_errors_as_refusals(path), files.replacing(path) as draft:
        draft.write_bytes(content.getvalue())


def _require_room_in_sheet(rows: int) -> None:
    if rows > MOST_SHEET_ROWS:
        raise InputError(
            "A spreadsheet holds at most {most} rows, and this needs {rows}. "
            "For a file of any size, run: guessgame export --format csv",
            most=MOST_SHEET_ROWS,
            rows=rows,
        )


def _write_csv(entries: Iterable[Entry], stream: TextIO) -> int:
    writer = csv.DictWriter(stream, COLUMNS)
    count = 0
    for count, entry in enumerate(entries, 1):
        if count == 1:  # Not sooner, so that scores which cannot be read give no output.
            writer.writeheader()
        writer.writerow(
            entry | {"player": with_formulas_escaped(entry["player"]), "moves": json.dumps(entry["moves"])}
        )
    if not count:
        writer.writeheader()
    return count
