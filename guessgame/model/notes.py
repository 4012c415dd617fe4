"""A player's own notes on a row of tiles. The game neither checks nor fills them."""

import json
from typing import NamedTuple

from guessgame.model.position import Position

LONGEST_FIGURE = 5


class Notes(NamedTuple):
    brackets: tuple[tuple[range, str], ...] = ()  # Each is a run of tiles with a figure, which may be empty.
    # A cross belongs to one position: each is the guesses that led there, and then the tile.
    crosses: frozenset[tuple[int, ...]] = frozenset()

    def figure_of(self, run: range) -> str | None:
        return dict(self.brackets).get(run)

    def with_bracket(self, run: range, figure: str | None) -> "Notes":
        """None rubs it out."""
        figures = dict(self.brackets) | {run: figure}
        return self._replace(
            brackets=tuple((each, text) for each, text in figures.items() if text is not None)
        )

    def crossed(self, position: Position) -> frozenset[int]:
        return frozenset(line[-1] for line in self.crosses if line[:-1] == _line_to(position))

    def toggled(self, position: Position, number: int) -> "Notes":
        return self._replace(crosses=self.crosses ^ {(*_line_to(position), number)})

    def combined_with(self, other: "Notes") -> "Notes":
        """Both sets of notes. Where both have a figure for the same tiles, this one's stays."""
        figures = dict(self.brackets)
        for run, figure in other.brackets:
            figures[run] = figures.get(run) or figure
        return Notes(tuple(figures.items()), self.crosses | other.crosses)

    def to_text(self) -> str:
        """Empty if there are none."""
        brackets = [[run[0], run[-1], figure] for run, figure in self.brackets]
        return json.dumps([brackets, sorted(self.crosses)]) if brackets or self.crosses else ""

    @staticmethod
    def from_text(text: str, tiles: range) -> "Notes":
        """Notes are not worth a rescue, so garbled ones are dropped."""
        try:
            brackets, crosses = json.loads(text)
            return Notes(
                tuple(
                    (range(first, last + 1), str(figure)[:LONGEST_FIGURE])
                    for first, last, figure in brackets
                    if first in tiles and last in tiles and first < last
                ),
                frozenset(tuple(line) for line in crosses if line and set(line) <= set(tiles)),
            )
        except (ValueError, TypeError):
            return Notes()


def _line_to(position: Position) -> tuple[int, ...]:
    return tuple(guess.number for guess in position.guesses)
