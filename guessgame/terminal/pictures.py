"""Bars and tables, drawn in text."""

import unicodedata

from guessgame.model.levels import Level
from guessgame.model.position import Position
from guessgame.view import figures
from guessgame.view.language import _
from guessgame.view.tables.table import Table

BAR_WIDTH = 50
_SPARKS = "▁▂▃▄▅▆▇█"


def possible_numbers(level: Level, position: Position) -> list[str]:
    """The lines that show what is still possible: a bar, or each number over its price."""
    if not level.offers_prices:
        return [_bar(position)]
    # Translators: before a row of the numbers that can be guessed.
    headings = _("Number"), _("Price")
    width = max(map(_width, headings))
    rows = position.possible, map(level.cost, position.possible)
    return [
        _padded(heading, width) + "".join(f"{cell:>3}" for cell in cells)
        for heading, cells in zip(headings, rows, strict=True)
    ]


def _bar(position: Position) -> str:
    """The whole range: solid where numbers are possible, shaded where they need a lie."""
    rules = position.rules
    width = min(BAR_WIDTH, rules.size)
    cells = ["·"] * width
    # The shaded runs come first, so that a cell with both kinds ends up solid.
    for run in sorted(position.possible.runs, key=lambda run: -run.lies):
        for number in _samples_for_bar(run.numbers, width):
            cells[(number - rules.low) * width // rules.size] = "░" if run.lies else "█"
    return f"{figures.number(rules.low)} [{''.join(cells)}] {figures.number(rules.high)}"


def _samples_for_bar(run: range, width: int) -> list[int]:
    """Enough of a run's numbers to reach every cell that it covers, without going through a billion."""
    return [*run[:: max(1, len(run) // (2 * width))], run[-1]]


def sparkline(percentages: tuple[float, ...]) -> str:
    return "".join(_SPARKS[round(value / 100 * (len(_SPARKS) - 1))] for value in percentages)


def table(content: Table) -> str:
    """A table as aligned text. Names go last, where neither their width nor direction disturbs the rest."""
    content = content._replace(columns=sorted(content.columns, key=lambda column: column.holds_names))
    lines = [[column.one_line_heading for column in content.columns], *content.rows]
    widths = [max(map(_width, cells)) for cells in zip(*lines, strict=True)][:-1]
    return "\n".join("  ".join([*map(_padded, line, widths), line[-1]]).rstrip() for line in lines)


def _padded(text: str, width: int) -> str:
    return " " * (width - _width(text)) + text


def _width(text: str) -> int:
    """How many of a terminal's cells a text takes."""
    seen = (char for char in text if unicodedata.category(char) not in ("Cf", "Mn"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in seen)
