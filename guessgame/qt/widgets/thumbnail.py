"""A level's square, too small for numbers."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from guessgame.model.levels import Level
from guessgame.qt.style import painting, theme
from guessgame.view.picture import Picture


def paint_thumbnail(painter: QPainter, box: QRectF, level: Level, colour: str) -> None:
    grid = Picture(level, level.start()).grid
    centre = box.center()
    if grid is None:
        ruler = QRectF(centre.x() - box.height() / 6, box.top(), box.height() / 3, box.height())
        painting.rounded(painter, ruler, colour, 2)
        return
    pitch = min(box.width() / grid.across, box.height() / max(grid.rows, 3))
    left = centre.x() - grid.across * pitch / 2
    gold = theme.colours().gold
    for index, number in enumerate(grid.numbers):
        x = left + (grid.column_of(number) + 0.1) * pitch
        if level.offers_prices:
            height = box.height() * (level.prices[index] + 1) / 10
            painting.rounded(
                painter, QRectF(x, box.bottom() - height, pitch * 0.85, height), gold.solid, 2, gold.ink, 0.7
            )
        else:
            row = grid.row_of(number) - grid.row_of(grid.numbers[0])
            y = centre.y() + (grid.rows / 2 - row - 0.9) * pitch
            painter.fillRect(QRectF(x, y, pitch * 0.78, pitch * 0.78), QColor(colour))
