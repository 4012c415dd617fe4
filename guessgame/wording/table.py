"""A table of text, for the window and the terminal."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple


class Column(NamedTuple):
    heading: str
    text: Callable[[Any], str]  # Of one of the table's items.
    sort_key: Callable[[Any], float | str] | None = None
    holds_figures: bool = True
    holds_names: bool = False


class Table(NamedTuple):
    columns: Sequence[Column]
    items: Sequence[Any]  # One for each row.

    @property
    def rows(self) -> list[list[str]]:
        return [[column.text(item) for column in self.columns] for item in self.items]

    @property
    def sortable(self) -> bool:
        return any(column.sort_key for column in self.columns)


def of_words(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    """For cells that are already worded."""
    return Table(
        [Column(heading, itemgetter(at), holds_figures=False) for at, heading in enumerate(headings)], rows
    )


def name_column(heading: str, *, sortable: bool = False) -> Column:
    """For items that have a player."""
    sort_key = (lambda item: str(item.player).casefold()) if sortable else None
    return Column(heading, lambda item: item.player, sort_key, holds_figures=False, holds_names=True)
