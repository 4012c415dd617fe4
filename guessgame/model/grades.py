"""How hard a row of prices is, and dealing one of a grade. The daily puzzle depends on all of it for ever."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from guessgame.model.price_solver import PriceRow, sides_of
from guessgame.model.stable_hash import stable_hash


class Grade(NamedTuple):
    """What a row of prices needs in order to be of one grade. See proof_depth and decisions."""

    tiles: int
    depths: range
    fewest_decisions: int


# Monday's is 1, and Sunday's 7.
GRADES = {
    1: Grade(7, range(2, 3), 2),
    2: Grade(9, range(2, 3), 2),
    3: Grade(9, range(4, 5), 3),
    4: Grade(11, range(4, 5), 3),
    5: Grade(12, range(5, 7), 3),
    6: Grade(14, range(6, 8), 3),
    7: Grade(15, range(8, 10), 3),
}

_DEAREST_PRICE = 9
_FEWEST_TILES_TO_DECIDE = 3

# It gives a tile of a run a score. Whoever follows the rule guesses the tile with the lowest.
RuleOfThumb = Callable[[PriceRow, range, int], tuple[int, ...]]


def deal(grade: int, seed: str) -> tuple[int, ...]:
    """The first row of that grade among those that the seed gives."""
    wanted = GRADES[grade]
    rows = (_prices_from(stable_hash(f"{seed} {attempt}"), wanted.tiles) for attempt in count())
    return next(prices for prices in rows if fits(PriceRow(prices), wanted))


def _prices_from(entropy: int, tiles: int) -> tuple[int, ...]:
    """One price from each of a number's lowest digits in base 9."""
    prices = []
    for _tile in range(tiles):
        entropy, digit = divmod(entropy, _DEAREST_PRICE)
        prices.append(digit + 1)
    return tuple(prices)


@lru_cache(maxsize=64)  # A puzzle's heading asks again after every move.
def grade_of(row: PriceRow) -> int:
    """The grade that a row fits, or else the one that is nearest to it in length."""

    def distance(number: int) -> tuple[int, bool]:
        grade = GRADES[number]
        return abs(grade.tiles - len(row.prices)), not fits(row, grade)

    return min(GRADES, key=distance)


def fits(row: PriceRow, grade: Grade) -> bool:
    """Whether a row is of a grade, has one safe first guess, and yields to no rule of thumb."""
    purse = row.cost(row.whole)
    return (
        len(row.prices) == grade.tiles
        and len(row.safe_guesses(row.whole, purse)) == 1
        and not any(_can_win_by(rule, row, row.whole, purse) for rule in (_middle, _cheapest, _balanced))
        and proof_depth(row, row.whole, purse) in grade.depths
        and decisions(row, row.whole, purse) >= grade.fewest_decisions
    )


def proof_depth(row: PriceRow, run: range, purse: int) -> int:
    """The longest proof that an affordable guess loses, in any position that safe play can reach."""
    lengths = [0]
    for tile in run:
        left = purse - row.prices[tile]
        if row.cost_with(run, tile) <= purse:
            lengths += (proof_depth(row, side, left) for side in row.worst_sides(run, tile))
        elif left >= 0:
            lengths.append(len(row.proof(left, *sides_of(run, tile))))
    return max(lengths)


def decisions(row: PriceRow, run: range, purse: int) -> int:
    """Count the hard turns along the easiest winning line.

    A turn is hard if there are three or more tiles to choose from, and at least half of those tiles lose.
    """
    if len(run) < _FEWEST_TILES_TO_DECIDE:
        return 0
    safe = row.safe_guesses(run, purse)
    later = min(
        decisions(row, side, purse - row.prices[tile]) for tile in safe for side in row.worst_sides(run, tile)
    )
    is_hard = 2 * len(safe) <= len(run)
    return later + 1 if is_hard else later


def _can_win_by(rule: RuleOfThumb, row: PriceRow, run: range, purse: int) -> bool:
    """Whether a rule of thumb can win, if every tie, its own or the fox's, goes in its favour."""
    if len(run) == 1:
        return True
    least = min(rule(row, run, tile) for tile in run)
    return any(
        _can_win_by(rule, row, side, purse - row.prices[tile])
        for tile in row.safe_guesses(run, purse)
        if rule(row, run, tile) == least
        for side in row.worst_sides(run, tile)
    )


def _middle(row: PriceRow, run: range, tile: int) -> tuple[int, ...]:
    """Prefer the tile that is nearest the middle of the run."""
    return (abs(2 * tile - run[0] - run[-1]),)


def _cheapest(row: PriceRow, run: range, tile: int) -> tuple[int, ...]:
    """Prefer the cheapest tile, and of equals the one nearest the middle."""
    return row.prices[tile], *_middle(row, run, tile)


def _balanced(row: PriceRow, run: range, tile: int) -> tuple[int, ...]:
    """Prefer the tile whose two sides have the most nearly equal sums of prices."""
    return (abs(sum(row.prices[run.start : tile]) - sum(row.prices[tile + 1 : run.stop])),)
