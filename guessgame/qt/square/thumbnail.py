"""A level's square, too small for numbers."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from guessgame.model.levels import Level
from guessgame.qt.style import painting, theme
from guessgame.view.picture import Picture, Sign


def paint_thumbnail(painter: QPainter, box: QRectF, level: Level, colour: str) -> None:
    grid = Picture(level, level.start()).grid
    centre = box.center()
    if grid is None:
        side = box.height()
        for line in range(12):
            painter.fillRect(
                QRectF(centre.x() - side / 3, box.top() + side * line / 12, side / 1.5, side / 18),
                QColor(colour),
            )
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


def paint_chances(painter: QPainter, box: QRectF, level: Level, colour: str) -> None:
    """What tells levels of one range apart: a dot for each chance, or two arrows that disagree."""
    if level.lies:
        painting.sign(painter, Sign.LIAR, box, colour)
        return
    count = min(level.rules.chances, 15)
    pitch = box.width() / 5
    top = box.center().y() - pitch * -(-count // 5) / 2
    for chance in range(count):
        dot = QRectF(box.left() + pitch * (chance % 5), top + pitch * (chance // 5), pitch * 0.8, pitch * 0.8)
        painting.rounded(painter, dot, colour, pitch)
