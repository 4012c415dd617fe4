"""Search with unequal costs. Tiles are counted from 0, and a run of them is a range."""

from collections.abc import Iterator


class PriceRow:
    """A row of prices. A run costs the least, over its tiles, of that tile's price plus the dearer side."""

    def __init__(self, prices: tuple[int, ...]) -> None:
        self.prices = prices
        self.whole = range(len(prices))
        self._costs = costs = [[0] * (len(prices) + 1) for _ in range(len(prices) + 1)]  # By start and stop.
        for start in reversed(self.whole):
            from_start = costs[start]
            for stop in range(start + 1, len(prices) + 1):
                from_start[stop] = min(
                    [
                        prices[tile] + max(from_start[tile], costs[tile + 1][stop])
                        for tile in range(start, stop)
                    ]
                )

    def cost(self, run: range) -> int:
        """The least that is sure to be enough to find the number in a run, and pay for it."""
        return self._costs[run.start][run.stop]

    def cost_with(self, run: range, tile: int) -> int:
        """The least that is sure to be enough for a run, if that tile is guessed first."""
        return self.prices[tile] + max(self._costs[run.start][tile], self._costs[tile + 1][run.stop])

    def safe_guesses(self, run: range, purse: int) -> list[int]:
        """The tiles of a run that can be guessed first, with the purse still sure to be enough."""
        return [tile for tile in run if self.cost_with(run, tile) <= purse]

    def worst_sides(self, run: range, tile: int) -> list[range]:
        """The sides that the fox may flee to after a guess: the dearer, and of equals the longer.

        There are two if they are alike in both, and none if the tile was the last.
        """
        sides = [side for side in sides_of(run, tile) if side]
        worst = max(((self.cost(side), len(side)) for side in sides), default=None)
        return [side for side in sides if (self.cost(side), len(side)) == worst]

    def proof(self, purse: int, *runs: range) -> range:
        """The shortest run inside any of these that costs more than the purse. There has to be one."""
        parts = (
            part for length in range(1, len(self.prices) + 1) for run in runs for part in _parts(run, length)
        )
        return next(part for part in parts if self.cost(part) > purse)

    def dearest_line(self, run: range, first: int | None = None) -> list[int]:
        """The guesses of the best search of a run, in order, when the fox makes it as dear as it can.

        With a first tile, it is the best search that starts there.
        """
        tile = self.safe_guesses(run, self.cost(run))[0] if first is None else first
        if len(run) == 1:
            return [tile]
        return [tile, *self.dearest_line(self.worst_sides(run, tile)[0])]


def sides_of(run: range, tile: int) -> tuple[range, range]:
    return range(run.start, tile), range(tile + 1, run.stop)


def _parts(run: range, length: int) -> Iterator[range]:
    """Every run of that length inside a run."""
    return (range(start, start + length) for start in range(run.start, run.stop - length + 1))
