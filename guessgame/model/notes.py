"""A player's own notes on a row of tiles. The game neither checks nor fills them."""

import json
from typing import NamedTuple

LONGEST_FIGURE = 5


class Notes(NamedTuple):
    brackets: tuple[tuple[range, str], ...] = ()  # Each is a run of tiles with a figure, which may be empty.
    crossed: frozenset[int] = frozenset()

    def figure_of(self, run: range) -> str | None:
        return dict(self.brackets).get(run)

    def with_bracket(self, run: range, figure: str | None) -> "Notes":
        """None rubs it out."""
        figures = dict(self.brackets) | {run: figure}
        return self._replace(
            brackets=tuple((each, text) for each, text in figures.items() if text is not None)
        )

    def toggled(self, number: int) -> "Notes":
        return self._replace(crossed=self.crossed ^ {number})

    def to_text(self) -> str:
        """Empty if there are none."""
        brackets = [[run[0], run[-1], figure] for run, figure in self.brackets]
        return json.dumps([brackets, sorted(self.crossed)]) if brackets or self.crossed else ""

    @staticmethod
    def from_text(text: str, tiles: range) -> "Notes":
        """Notes are not worth a rescue, so garbled ones are dropped."""
        try:
            brackets, crossed = json.loads(text)
            return Notes(
                tuple(
                    (range(first, last + 1), str(figure)[:LONGEST_FIGURE])
                    for first, last, figure in brackets
                    if first in tiles and last in tiles and first < last
                ),
                frozenset(crossed) & frozenset(tiles),
            )
        except (ValueError, TypeError):
            return Notes()
