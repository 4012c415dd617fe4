"""A table of text, for the window, the terminal and a spreadsheet."""

import re
from collections.abc import Callable, Sequence
from datetime import date
from operator import itemgetter
from typing import Any, NamedTuple

from guessgame.model.entry import dictionary_key
from guessgame.view.figures import NOTHING
from guessgame.view.picture import Sign

Cell = str | int | date | None

_DIRECTION_MARKS = re.compile("[\u2068\u2069\u200f]")


class Column(NamedTuple):
    """One column. Its functions each take the item of a row."""

    heading: str  # It may have a second line.
    text: Callable[[Any], str]  # Of one of the table's items.
    sort_key: Callable[[Any], float | str] | None = None
    is_numeric: bool = True  # It is aligned as numbers are, and a spreadsheet gets it as a whole number.
    holds_names: bool = False
    # The window draws these before the text, or if there are several, in its place. None leaves a gap.
    signs: Callable[[Any], Sequence[Sign | None]] | None = None
    in_window: Callable[[Any], str] | None = None  # The text, made shorter or put in two lines.
    spreadsheet_date: Callable[[Any], date | None] | None = None  # For a spreadsheet, in the text's place.
    in_spreadsheet: Sequence["Column"] = ()  # What takes its place there, so that each cell has one value.

    def drawn(self, item: object) -> str:
        return (self.in_window or self.text)(item)

    @property
    def one_line_heading(self) -> str:
        return self.heading.replace("\n", " ")


class Table(NamedTuple):
    """Columns, and the items that they describe."""

    columns: Sequence[Column]
    items: Sequence[Any]  # One for each row.
    main_row_count: int | None = None  # Any rows after so many are set apart from them.

    @property
    def rows(self) -> list[list[str]]:
        return [[column.text(item) for column in self.columns] for item in self.items]

    @property
    def sortable(self) -> bool:
        return any(column.sort_key for column in self.columns)

    def spreadsheet(self) -> list[list[Cell]]:
        """The cells, under a row of headings.

        Numbers are all whole, since countries differ in decimal marks.
        """
        columns = [part for column in self.columns for part in column.in_spreadsheet or [column]]
        headings: list[Cell] = [plain(column.one_line_heading) for column in columns]
        return [headings, *([_value(column, item) for column in columns] for item in self.items)]


def without_empty_columns(sheet: list[list[Cell]]) -> list[list[Cell]]:
    """Leave out each column that has nothing under its heading."""
    headings, *rows = sheet
    filled = [at for at in range(len(headings)) if any(row[at] not in ("", None) for row in rows)]
    return [[row[at] for at in filled] for row in sheet]


def plain(text: str) -> str:
    """A text without the direction marks that keep it in order on the screen."""
    return _DIRECTION_MARKS.sub("", text)


def _value(column: Column, item: object) -> Cell:
    if column.spreadsheet_date:
        return column.spreadsheet_date(item)
    text = plain(column.text(item))
    if not column.is_numeric:
        return text
    return "" if text == NOTHING else int(text)


def of_words(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    """A table whose cells are already worded."""
    return Table(
        [Column(heading, itemgetter(at), is_numeric=False) for at, heading in enumerate(headings)], rows
    )


def name_column(heading: str, *, sortable: bool = False) -> Column:
    """A column of names, for items that have a player."""
    sort_key = (lambda item: name_order(item.player)) if sortable else None
    return Column(heading, lambda item: item.player, sort_key, is_numeric=False, holds_names=True)


def name_order(name: str) -> str:
    return " ".join(dictionary_key(name))


def count_column(heading: str, count: Callable[[Any], int]) -> Column:
    return Column(heading, lambda item: str(count(item)), count)
