"""How hard a row of prices is, and dealing one of a grade. The daily puzzle depends on all of it for ever."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from guessgame.model.price_solver import PriceRow, sides_of
from guessgame.model.stable_hash import stable_hash


class Grade(NamedTuple):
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

RuleOfThumb = Callable[[PriceRow, range, int], tuple[int, ...]]  # It picks a run's tile that scores least.


def deal(grade: int, seed: str) -> tuple[int, ...]:
    """The first row of that grade among those that the seed gives."""
    wanted = GRADES[grade]
    hashes = (stable_hash(f"{seed} {attempt}") for attempt in count())
    rows = (tuple(1 + entropy // 9**tile % 9 for tile in range(wanted.tiles)) for entropy in hashes)
    return next(prices for prices in rows if fits(PriceRow(prices), wanted))


@lru_cache(maxsize=64)  # A puzzle's heading asks again after every move.
def grade_of(row: PriceRow) -> int:
    """The grade that it fits, or else the nearest in length."""
    return min(
        GRADES, key=lambda grade: (abs(GRADES[grade].tiles - len(row.prices)), not fits(row, GRADES[grade]))
    )


def fits(row: PriceRow, grade: Grade) -> bool:
    purse = row.cost(row.whole)
    return (
        len(row.prices) == grade.tiles
        and len(row.safe_guesses(row.whole, purse)) == 1
        and not any(_can_win_by(rule, row, row.whole, purse) for rule in (_middle, _cheapest, _balanced))
        and depth(row, row.whole, purse) in grade.depths
        and decisions(row, row.whole, purse) >= grade.fewest_decisions
    )


def depth(row: PriceRow, run: range, purse: int) -> int:
    """The longest proof that an affordable guess loses, in any position that safe play can reach."""
    lengths = [0]
    for tile in run:
        left = purse - row.prices[tile]
        if row.cost_with(run, tile) <= purse:
            lengths += (depth(row, side, left) for side in row.answers(run, tile))
        elif left >= 0:
            lengths.append(len(row.proof(left, *sides_of(run, tile))))
    return max(lengths)


def decisions(row: PriceRow, run: range, purse: int) -> int:
    """Along the easiest winning line, the turns with three or more tiles, at least half of which lose."""
    if len(run) < 3:
        return 0
    safe = row.safe_guesses(run, purse)
    later = min(
        decisions(row, side, purse - row.prices[tile]) for tile in safe for side in row.answers(run, tile)
    )
    return later + (2 * len(safe) <= len(run))


def _can_win_by(rule: RuleOfThumb, row: PriceRow, run: range, purse: int) -> bool:
    """With every tie, its own and the opponent's, falling its way."""
    if len(run) == 1:
        return True
    least = min(rule(row, run, tile) for tile in run)
    return any(
        _can_win_by(rule, row, side, purse - row.prices[tile])
        for tile in row.safe_guesses(run, purse)
        if rule(row, run, tile) == least
        for side in row.answers(run, tile)
    )


def _middle(row: PriceRow, run: range, tile: int) -> tuple[int, ...]:
    return (abs(2 * tile - run[0] - run[-1]),)


def _cheapest(row: PriceRow, run: range, tile: int) -> tuple[int, ...]:
    return row.prices[tile], *_middle(row, run, tile)


def _balanced(row: PriceRow, run: range, tile: int) -> tuple[int, ...]:
    return (abs(sum(row.prices[run.start : tile]) - sum(row.prices[tile + 1 : run.stop])),)
