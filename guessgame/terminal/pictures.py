"""Bars and tables, drawn in text."""

from guessgame.model.position import Position
from guessgame.wording import figures
from guessgame.wording.scores import Table

BAR_WIDTH = 50
_SPARKS = "▁▂▃▄▅▆▇█"


def bar(position: Position) -> str:
    """The whole range: solid where numbers are possible, shaded where they need a lie."""
    rules = position.rules
    width = min(BAR_WIDTH, rules.size)
    cells = ["·"] * width
    for numbers, lies in sorted(position.possible.runs, key=lambda run: -run.lies):
        for number in _one_per_cell(numbers, width):
            cells[(number - rules.low) * width // rules.size] = "░" if lies else "█"
    return f"{figures.number(rules.low)} [{''.join(cells)}] {figures.number(rules.high)}"


def _one_per_cell(numbers: range, width: int) -> list[int]:
    return [*numbers[:: max(1, len(numbers) // (2 * width))], numbers[-1]]


def sparkline(percentages: tuple[float, ...]) -> str:
    return "".join(_SPARKS[round(value / 100 * (len(_SPARKS) - 1))] for value in percentages)


def table(content: Table) -> str:
    """Names go last, where neither their width nor their direction can disturb the columns."""
    order = sorted(range(len(content.headings)), key=lambda column: column == content.names)
    lines = [[row[column] for column in order] for row in (content.headings, *content.rows)]
    widths = [max(len(line[column]) for line in lines) for column in range(len(order) - 1)]
    return "\n".join("  ".join([*map(str.rjust, line, widths), line[-1]]).rstrip() for line in lines)
