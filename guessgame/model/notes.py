"""A player's own notes on a row of tiles. The game neither checks nor fills them."""

import json
from typing import NamedTuple

from guessgame.model.position import Position

LONGEST_FIGURE = 5


class Notes(NamedTuple):
    """The brackets and crosses on one puzzle.

    A bracket's figure is the short text that is written under it.
    """

    brackets: tuple[tuple[range, str], ...] = ()  # Each is a run of tiles with a figure, which may be empty.
    # A cross belongs to one position, so each is stored as (first guess, second guess, …, crossed tile).
    crosses: frozenset[tuple[int, ...]] = frozenset()

    def figure_of(self, run: range) -> str | None:
        """The figure of the bracket under those tiles, or None if they have no bracket."""
        return dict(self.brackets).get(run)

    def with_bracket(self, run: range, figure: str | None) -> "Notes":
        """The notes with that bracket added or changed. A figure of None rubs it out."""
        figures = dict(self.brackets) | {run: figure}
        return self._replace(
            brackets=tuple((each, text) for each, text in figures.items() if text is not None)
        )

    def crossed(self, position: Position) -> frozenset[int]:
        """The tiles that are crossed out in that position."""
        return frozenset(cross[-1] for cross in self.crosses if cross[:-1] == _guesses_in(position))

    def toggled(self, position: Position, number: int) -> "Notes":
        """The notes with a cross put on that tile, or taken off it."""
        return self._replace(crosses=self.crosses ^ {(*_guesses_in(position), number)})

    def combined_with(self, other: "Notes") -> "Notes":
        """Both sets of notes. Where both have a figure for the same tiles, this one's stays."""
        figures = dict(self.brackets)
        for run, figure in other.brackets:
            figures[run] = figures.get(run) or figure
        return Notes(tuple(figures.items()), self.crosses | other.crosses)

    def to_text(self) -> str:
        """The notes as JSON, or an empty text if there are none."""
        brackets = [[run[0], run[-1], figure] for run, figure in self.brackets]
        return json.dumps([brackets, sorted(self.crosses)]) if brackets or self.crosses else ""

    @staticmethod
    def from_text(text: str, tiles: range) -> "Notes":
        """Read what to_text wrote. Notes are not worth a rescue, so garbled ones are dropped."""
        try:
            brackets, crosses = json.loads(text)
            return Notes(
                tuple(
                    (range(first, last + 1), str(figure)[:LONGEST_FIGURE])
                    for first, last, figure in brackets
                    if first in tiles and last in tiles and first < last
                ),
                frozenset(tuple(cross) for cross in crosses if cross and set(cross) <= set(tiles)),
            )
        except (ValueError, TypeError):
            return Notes()


def _guesses_in(position: Position) -> tuple[int, ...]:
    return tuple(guess.number for guess in position.guesses)
