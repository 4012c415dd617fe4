"""Perfect play in the classic game, in closed form: no cost grows with the range.

Worth is what perfect play wins, summed over every possible secret, in units of 100 / chances points. A win is
worth one unit for each chance that was left at the winning guess.
"""


def position_worth(size: int, chances: int) -> int:
    """The worth of having so many numbers left, with so many chances.

    Within j guesses, perfect play finds min(size, 2**j - 1) secrets. This sums that for j from 1 to chances.
    """
    full_layers = _full_layers(size, chances)
    found_in_full_layers = (2 << full_layers) - 2 - full_layers
    return found_in_full_layers + (chances - full_layers) * size


def guess_worth(size: int, chances: int, below: int) -> int:
    """The worth of guessing the possible number that has so many others below it."""
    return chances + position_worth(below, chances - 1) + position_worth(size - 1 - below, chances - 1)


def best_band(size: int, chances: int) -> range:
    """The indices, among the possible numbers, of the guesses that keep the position's whole worth."""
    # A guess at the middle is among the best. Moving it costs nothing while each side has as many full
    # layers as it had, since the one side then gains just what the other loses.
    layers = _full_layers((size - 1) // 2, chances - 1)
    fewest_below = (1 << layers) - 1
    if layers < chances - 1:
        fewest_below = max(fewest_below, size - (2 << layers))
    return range(fewest_below, size - fewest_below)


def _full_layers(size: int, chances: int) -> int:
    """How many levels of a search tree so many numbers fill, up to the count of chances."""
    return min(chances, (size + 1).bit_length() - 1)
