"""Shapes that the widgets share. None depends on a font having a glyph."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import theme
from guessgame.qt.style.colours import Hue
from guessgame.wording.language import isolated, runs_right_to_left
from guessgame.wording.picture import Sign

# Qt swaps these two when the language runs from right to left.
START = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
END = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter


@contextmanager
def on(widget: QWidget) -> Iterator[QPainter]:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


def mirrored(widget: QWidget, box: QRectF) -> QRectF:
    """A box laid out from left to right, mirrored if the language runs the other way."""
    return box.translated(widget.width() - box.left() - box.right(), 0) if widget.isRightToLeft() else box


def square_at(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def rounded(
    painter: QPainter, box: QRectF, fill: str = "", radius: float = 4, edge: str = "", width: float = 1
) -> None:
    """The edge lies inside the box."""
    inset = width / 2 if edge else 0
    painter.setPen(QPen(QColor(edge), width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    radius = min(radius, box.width() / 2, box.height() / 2)
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def focus_ring(painter: QPainter, widget: QWidget, width: float = 2) -> None:
    if widget.hasFocus():
        rounded(painter, QRectF(widget.rect()), "", theme.em(0.65), theme.colours().accent, width)


def text(
    painter: QPainter, box: QRectF, words: str, colour: str, alignment: Qt.AlignmentFlag = CENTRE
) -> None:
    painter.setPen(QColor(colour))
    painter.drawText(box, alignment | Qt.TextFlag.TextDontClip, isolated(words))


def fitting(words: str, width: float, pixels: float, *, bold: bool = False) -> QFont:
    """A font of that size, or as much smaller as the words need."""
    while True:
        font = theme.font_of(pixels, bold=bold)
        needed = QFontMetricsF(font).horizontalAdvance(words)
        if needed <= width or font.pixelSize() <= 1:
            return font
        pixels = min(font.pixelSize() - 1, font.pixelSize() * width / needed)


def stripes(painter: QPainter, box: QRectF, colour: str, pitch: float) -> None:
    """The sign for numbers that are possible only on a lie."""
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    painter.setPen(QPen(QColor(colour), pitch / 3))
    for step in range(math.ceil((box.width() + box.height()) / pitch) + 1):
        x = box.left() + step * pitch
        painter.drawLine(QPointF(x, box.top()), QPointF(x - box.height(), box.bottom()))
    painter.restore()


def hue_of(sign: Sign) -> Hue:
    colours = theme.colours()
    if sign in (Sign.ASK, Sign.HINT, Sign.WAIT):
        return Hue(colours.hover, colours.accent, colours.accent)
    if sign in (Sign.HALVES, Sign.EGG):
        return colours.higher if sign is Sign.EGG else colours.lower
    if sign is Sign.MISSED:
        return colours.plain._replace(solid=colours.text)
    return {Sign.UP: colours.higher, Sign.DOWN: colours.lower, Sign.FOUND: colours.good}.get(
        sign, colours.plain
    )


def sign(painter: QPainter, which: Sign, box: QRectF, colour: str) -> None:
    side = min(box.width(), box.height())
    centre = box.center()
    mirrored = runs_right_to_left() and which in (Sign.ASK, Sign.PLAY, Sign.HALVES)
    painter.fillPath(
        QTransform(-side if mirrored else side, 0, 0, side, centre.x(), centre.y()).map(_shape(which)),
        QColor(colour),
    )


def chevron(painter: QPainter, centre: QPointF, size: float, colour: str, *, up: bool) -> None:
    rise = size * (-0.25 if up else 0.25)
    pen = QPen(QColor(colour), max(1.2, size / 5))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.drawPolyline(
        [centre + QPointF(x, y) for x, y in ((-size / 2, -rise), (0, rise), (size / 2, -rise))]
    )


@cache
def _shape(which: Sign) -> QPainterPath:
    """It fills a square of side 1 around the origin. It is made larger, where Qt's curves are exact."""
    path = QPainterPath()
    if which in (Sign.UP, Sign.DOWN):
        half = [(0, -44), (40, 2), (14, 2), (14, 44)]
        corners = [*half, *((-x, y) for x, y in reversed(half))]
        path = _rounded_polygon([(x, y if which is Sign.UP else -y) for x, y in corners])
    elif which is Sign.FOUND:
        spokes = ((math.pi * point / 5, 22 if point % 2 else 47) for point in range(10))
        path = _rounded_polygon(
            [(math.sin(angle) * reach, 4 - math.cos(angle) * reach) for angle, reach in spokes]
        )
    elif which is Sign.MISSED:
        for radius in (48, 36, 25, 13):
            path.addEllipse(QPointF(), radius, radius)
    elif which is Sign.HINT:
        path.addEllipse(QPointF(0, -16), 32, 32)
        path = path.united(_rounded_polygon([(-20, 0), (20, 0), (11, 26), (-11, 26)]))
        path.addRoundedRect(QRectF(-14, 35, 28, 13), 6, 6)
    elif which is Sign.WAIT:
        path = _rounded_polygon([(-28, -42), (28, -42), (3, 0), (28, 42), (-28, 42), (-3, 0)])
    elif which in (Sign.EGG, Sign.BROKEN_EGG):
        path.moveTo(0, -48)
        path.cubicTo(20, -48, 37, -14, 37, 12)
        path.cubicTo(37, 60, -37, 60, -37, 12)
        path.cubicTo(-37, -14, -20, -48, 0, -48)
        if which is Sign.BROKEN_EGG:  # Only the lower half of the shell is left.
            path = path.subtracted(
                _rounded_polygon(
                    [(-50, -60), (50, -60), (40, 0), (22, 16), (10, -4), (-6, 16), (-20, -4), (-42, 12)]
                )
            )
    elif which is Sign.HALVES:
        for left, top, width in ((-48, -38, 96), (0, -10, 48), (0, 18, 24)):
            path.addRoundedRect(QRectF(left, top, width, 20), 6, 6)
    elif which is Sign.LIAR:
        for arrow, shift in ((Sign.UP, -24), (Sign.DOWN, 24)):
            path.addPath(QTransform(62, 0, 0, 76, shift, 0).map(_shape(arrow)))
    elif which is Sign.PAUSE:
        for left in (-32, 8):
            path.addRoundedRect(QRectF(left, -40, 24, 80), 7, 7)
    elif which is Sign.PLAY:
        path = _rounded_polygon([(-28, -38), (38, 0), (-28, 38)])
    elif which is Sign.CONFLICT:
        path.addRoundedRect(QRectF(-9, -46, 18, 62), 9, 9)
        path.addEllipse(QPointF(0, 37), 11, 11)
    else:
        path.moveTo(-22, -20)
        path.cubicTo(-20, -48, 24, -46, 23, -19)
        path.cubicTo(22, -3, 0, -4, 0, 13)
        path = _stroked(path, 16)
        path.addEllipse(QPointF(0, 39), 10, 10)
    return QTransform.fromScale(0.01, 0.01).map(path)


def _rounded_polygon(corners: list[tuple[float, float]]) -> QPainterPath:
    """A polygon with rounded corners."""
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in corners]))
    path.closeSubpath()
    return path.united(_stroked(path, 9))


def _stroked(path: QPainterPath, width: float) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(path)
