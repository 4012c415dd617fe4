"""The whole plan of a solved Prices puzzle: the guess to make after every possible answer."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from guessgame.model.price_solver import PriceRow, sides_of


class Plan(NamedTuple):
    """A guess, with the plans for the numbers below it and above it. A side with no numbers has none."""

    guess: int
    paid: int  # The coins for this guess and for all that lead to it.
    is_own: bool  # The player made this guess.
    lower: "Plan | None"
    higher: "Plan | None"

    @property
    def branches(self) -> list["Plan"]:
        return [side for side in (self.lower, self.higher) if side]

    @property
    def depth(self) -> int:
        """The most guesses that it can take."""
        return 1 + max((branch.depth for branch in self.branches), default=0)

    @property
    def most_paid(self) -> int:
        return max(subplan.paid for subplan in self.subplans())

    def subplans(self) -> Iterator["Plan"]:
        """This plan and all that are within it, each before its own branches."""
        yield self
        for branch in self.branches:
            yield from branch.subplans()


def plan_through(row: PriceRow, own_guesses: Sequence[int]) -> Plan:
    """The plan that has the player's guesses, and a best guess wherever they did not go."""
    return _plan_for(row, row.whole, 0, [number - 1 for number in own_guesses])


def _plan_for(row: PriceRow, run: range, paid: int, own_tiles: list[int]) -> Plan:
    """The plan for a run of tiles, which are counted from 0, once so many coins have been paid."""
    purse = row.cost(row.whole) - paid
    is_own = bool(own_tiles) and own_tiles[0] in row.safe_guesses(run, purse)
    tile = own_tiles[0] if is_own else _best_tile(row, run)
    paid += row.prices[tile]
    still_to_come = own_tiles[1:] if is_own else []
    lower, higher = (
        _plan_for(row, side, paid, still_to_come) if side else None for side in sides_of(run, tile)
    )
    return Plan(tile + 1, paid, is_own, lower, higher)


def _best_tile(row: PriceRow, run: range) -> int:
    """Of the tiles that make the run cheapest, the one nearest its middle, which keeps the plan short."""
    middle = (run[0] + run[-1]) / 2
    return min(row.safe_guesses(run, row.cost(run)), key=lambda tile: abs(tile - middle))
