"""Shapes that the number line, the board and the charts share. None depends on a font having a glyph."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPen

from guessgame.model.possible import Possible

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter

_THINNEST_BAR = 4
_COMB_PITCH = 5


def rounded(painter: QPainter, box: QRectF, colour: str, radius: float = 4) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    radius = min(radius, box.width() / 2, box.height() / 2)
    painter.drawRoundedRect(box, radius, radius)


def text(
    painter: QPainter, box: QRectF, words: str, colour: str, alignment: Qt.AlignmentFlag = CENTRE
) -> None:
    painter.setPen(QColor(colour))
    painter.drawText(box, alignment, words)


def arrow(painter: QPainter, centre: QPointF, size: float, colour: str, *, up: bool) -> None:
    rise = size * (-0.42 if up else 0.42)
    corners = ((-size / 2, -rise), (size / 2, -rise), (0, rise))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon([centre + QPointF(x, y) for x, y in corners])


def tick(painter: QPainter, centre: QPointF, size: float, colour: str) -> None:
    painter.setPen(QPen(QColor(colour), size / 5))
    painter.drawPolyline([centre + QPointF(x, y) * size for x, y in ((-0.5, 0), (-0.15, 0.4), (0.5, -0.45))])


def stripes(painter: QPainter, box: QRectF, colour: str, radius: float = 3) -> None:
    """The sign for numbers that are possible only on a lie."""
    painter.setPen(QPen(QColor(colour), 1))
    painter.setBrush(QBrush(QColor(colour), Qt.BrushStyle.BDiagPattern))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)


def runs(
    painter: QPainter, possible: Possible, x_of: Callable[[float], float], lane: QRectF, colour: str
) -> None:
    """The possible numbers along a lane: solid, combed where every other one is out, or striped."""
    for numbers, lies in possible.runs:
        left, right = max(lane.left(), x_of(numbers[0] - 0.5)), min(lane.right(), x_of(numbers[-1] + 0.5))
        width = max(_THINNEST_BAR, right - left)
        box = QRectF((left + right - width) / 2, lane.top(), width, lane.height())
        if lies:
            stripes(painter, box, colour)
        elif numbers.step == 1:
            rounded(painter, box, colour)
        else:
            teeth = max(1, min(len(numbers), int(width / _COMB_PITCH)))
            tooth = width / (2 * teeth - 1)
            for index in range(teeth):
                rounded(
                    painter, QRectF(box.left() + 2 * index * tooth, box.top(), tooth, box.height()), colour, 2
                )
