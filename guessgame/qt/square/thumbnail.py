"""A level's square, too small for numbers."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from guessgame.model.levels import Level
from guessgame.qt.style import painting, theme
from guessgame.view.picture import Picture, Sign

_RULER_LINES = 12
_MOST_DOTS = 15
_DOTS_IN_A_ROW = 5


def paint_thumbnail(painter: QPainter, box: QRectF, level: Level, colour: str) -> None:
    """Draw a level's tiles as dots, its prices as bars, or its ruler as lines."""
    grid = Picture(level, level.start()).grid
    if grid is None:
        _paint_ruler(painter, box, colour)
        return
    centre = box.center()
    pitch = min(box.width() / grid.across, box.height() / max(grid.rows, 3))
    left = centre.x() - grid.across * pitch / 2
    gold = theme.colours().gold
    for index, number in enumerate(grid.numbers):
        x = left + (grid.column_of(number) + 0.1) * pitch
        if level.offers_prices:
            height = box.height() * (level.prices[index] + 1) / 10
            bar = QRectF(x, box.bottom() - height, pitch * 0.85, height)
            painting.rounded(painter, bar, gold.solid, 2, gold.ink, 0.7)
        else:
            row = grid.row_of(number) - grid.row_of(grid.numbers[0])
            y = centre.y() + (grid.rows / 2 - row - 0.9) * pitch
            painter.fillRect(QRectF(x, y, pitch * 0.78, pitch * 0.78), QColor(colour))


def _paint_ruler(painter: QPainter, box: QRectF, colour: str) -> None:
    height = box.height()
    for line in range(_RULER_LINES):
        top = box.top() + height * line / _RULER_LINES
        painter.fillRect(
            QRectF(box.center().x() - height / 3, top, height / 1.5, height / 18), QColor(colour)
        )


def paint_chances(painter: QPainter, box: QRectF, level: Level, colour: str) -> None:
    """Draw a dot for each chance, or the liar's sign. This is how levels with the same range differ."""
    if level.lies:
        painting.sign(painter, Sign.LIAR, box, colour)
        return
    dots = min(level.rules.chances, _MOST_DOTS)
    pitch = box.width() / _DOTS_IN_A_ROW
    top = box.center().y() - pitch * math.ceil(dots / _DOTS_IN_A_ROW) / 2
    for index in range(dots):
        row, column = divmod(index, _DOTS_IN_A_ROW)
        dot = QRectF(box.left() + pitch * column, top + pitch * row, pitch * 0.8, pitch * 0.8)
        painting.rounded(painter, dot, colour, pitch)
