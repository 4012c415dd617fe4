"""Brackets under a row of tiles, in as few lanes as they fit."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from guessgame.qt.square.tiles import Chart
from guessgame.qt.style import painting, theme
from guessgame.view.picture import Bracket, in_lanes

_LANE = 2  # In font sizes.


def lay_out(
    chart: Chart, proof: Bracket | None, others: Sequence[Bracket], bottom: int
) -> dict[Bracket, QRectF]:
    """Where each bracket lies. The proof has the first lane to itself, since its label may be a sentence."""
    lanes = in_lanes(others)
    boxes = {}
    lanes = [[proof], *lanes] if proof else lanes
    for index, lane in enumerate(lanes):
        for bracket in lane:
            tiles = chart.box_of(bracket.run[0]).united(chart.box_of(bracket.run[-1]))
            inset = chart.side * (0.1 if bracket is proof or len(bracket.run) == 1 else 0.5) + 2
            height = min(theme.em(_LANE), (bottom - tiles.bottom() - 2) / len(lanes))
            boxes[bracket] = QRectF(
                tiles.left() + inset, tiles.bottom() + 2 + index * height, tiles.width() - 2 * inset, height
            )
    return boxes


def paint(painter: QPainter, bracket: Bracket, box: QRectF, width: int) -> None:
    colours = theme.colours()
    colour = colours.accent if bracket.is_own else colours.bad.solid
    top, y = box.top() + box.height() * 0.08, box.top() + box.height() * 0.26
    painter.setPen(QPen(QColor(colour), 2))
    corners = (box.left(), top), (box.left(), y), (box.right(), y), (box.right(), top)
    painter.drawPolyline([QPointF(*corner) for corner in corners])
    room = box.width() + 2 if bracket.is_own else width
    painter.setFont(painting.fitting(bracket.label, room, min(theme.em(1.1), box.height() * 0.72), bold=True))
    needed = painter.fontMetrics().horizontalAdvance(bracket.label)
    left = min(max(box.center().x() - needed / 2, 0), width - needed)
    painting.text(painter, QRectF(left, y, needed, box.height() * 0.76), bracket.label, colour)
