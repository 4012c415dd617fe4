"""Where a key takes the tiles' cursor."""

from PySide6.QtCore import Qt

from guessgame.view.picture import Picture

Key = Qt.Key
_STRIDES = 16  # Up and Down cross the ruler in about so many steps.


def moved(picture: Picture, number: int, key: int, *, mirrored: bool) -> int | None:
    """None for a key that does not move it."""
    possible = picture.position.possible
    grid = picture.grid
    across = -1 if mirrored else 1
    rise = (1 if grid.rows == 1 else grid.across) if grid else max(1, len(possible) // _STRIDES)
    steps: dict[int, int] = {
        Key.Key_Right: across,
        Key.Key_Left: -across,
        Key.Key_Up: rise,
        Key.Key_Down: -rise,
        Key.Key_Home: possible[0] - number,
        Key.Key_End: possible[-1] - number,
    }
    if key not in steps:
        return None
    numbers = grid.numbers if grid else possible
    return min(max(number + steps[key], numbers[0]), numbers[-1])
