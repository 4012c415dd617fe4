"""Perfect play in the classic game, in closed form: no cost grows with the range.

Worth is counted in units of 100 / chances points, summed over every possible secret.
"""


def position_worth(size: int, chances: int) -> int:
    """V: the sum of min(size, 2**j - 1) for j from 1 to chances."""
    full_layers = _full_layers(size, chances)
    return (2 << full_layers) - 2 - full_layers + (chances - full_layers) * size


def guess_worth(size: int, chances: int, below: int) -> int:
    """Q: the worth of the possible number that has this many others below it."""
    return chances + position_worth(below, chances - 1) + position_worth(size - 1 - below, chances - 1)


def best_band(size: int, chances: int) -> range:
    """The indices, among the possible numbers, of the guesses whose Q equals V."""
    # V is linear between one 2**j - 1 and the next, so Q is flat while both sides of the guess
    # stay on the stretch that holds an even split. The last stretch has no upper end.
    layers = _full_layers((size - 1) // 2, chances - 1)
    fewest_below = (1 << layers) - 1
    if layers < chances - 1:
        fewest_below = max(fewest_below, size - (2 << layers))
    return range(fewest_below, size - fewest_below)


def _full_layers(size: int, chances: int) -> int:
    return min(chances, (size + 1).bit_length() - 1)
