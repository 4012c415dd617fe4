"""Brackets under a row of tiles, in as few lanes as they fit."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from guessgame.qt.square.tiles import TileLayout
from guessgame.qt.style import painting, theme
from guessgame.view.picture import Bracket, in_lanes

_TALLEST_LANE = 2  # In font sizes.
_GAP = 2  # In pixels: under the tiles, and at a bracket's ends.
# How far a bracket's ends lie within its outer tiles, in parts of a tile's width.
_NEAR_EDGE = 0.1
_AT_MIDDLE = 0.5
# In parts of a lane's height.
_TIPS_AT = 0.08
_LINE_AT = 0.26
_LABEL_SIZE = 0.72
_LABEL_ROOM = 0.76


def lay_out(
    chart: TileLayout, proof: Bracket | None, others: Sequence[Bracket], bottom: int
) -> dict[Bracket, QRectF]:
    """Where each bracket lies. The proof's has the first lane to itself, as its label may be a sentence."""
    lanes = in_lanes(others)
    if proof:
        lanes = [[proof], *lanes]
    boxes = {}
    for index, lane in enumerate(lanes):
        for bracket in lane:
            tiles = chart.box_of(bracket.run[0]).united(chart.box_of(bracket.run[-1]))
            spans_whole_tiles = bracket is proof or len(bracket.run) == 1
            inset = chart.tile_width * (_NEAR_EDGE if spans_whole_tiles else _AT_MIDDLE) + _GAP
            height = min(theme.em(_TALLEST_LANE), (bottom - tiles.bottom() - _GAP) / len(lanes))
            top = tiles.bottom() + _GAP + index * height
            boxes[bracket] = QRectF(tiles.left() + inset, top, tiles.width() - 2 * inset, height)
    return boxes


def paint(painter: QPainter, bracket: Bracket, box: QRectF, widget_width: int) -> None:
    """Draw a bracket with its label. A player's figure must fit the bracket, and a proof's the widget."""
    colours = theme.colours()
    colour = colours.accent if bracket.is_own else colours.bad.solid
    tips_y = box.top() + box.height() * _TIPS_AT
    line_y = box.top() + box.height() * _LINE_AT
    painter.setPen(QPen(QColor(colour), 2))
    corners = (box.left(), tips_y), (box.left(), line_y), (box.right(), line_y), (box.right(), tips_y)
    painter.drawPolyline([QPointF(*corner) for corner in corners])
    room = box.width() + _GAP if bracket.is_own else widget_width
    pixels = min(theme.em(1.1), box.height() * _LABEL_SIZE)
    painter.setFont(painting.fitting_font(bracket.label, room, pixels, bold=True))
    label_width = painter.fontMetrics().horizontalAdvance(bracket.label)
    left = min(max(box.center().x() - label_width / 2, 0), widget_width - label_width)
    painting.text(
        painter, QRectF(left, line_y, label_width, box.height() * _LABEL_ROOM), bracket.label, colour
    )
