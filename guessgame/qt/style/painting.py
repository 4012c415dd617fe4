"""Shapes that the widgets share. None depends on a font having a glyph."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QIcon,
    QPainter,
    QPen,
    QPixmap,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import theme
from guessgame.qt.style.colours import Hue
from guessgame.qt.style.signs import shape_of
from guessgame.view.language import isolated, runs_right_to_left
from guessgame.view.picture import Sign

# Qt swaps these two when the language runs from right to left.
START = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
END = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_MIRRORED = (Sign.ASK, Sign.PLAY, Sign.NEXT, Sign.HALVES, Sign.FORWARD, Sign.BACKWARD)


@contextmanager
def on(widget: QWidget) -> Iterator[QPainter]:
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


@contextmanager
def on_pixmap(width: int, height: int, ratio: float) -> Iterator[tuple[QPixmap, QPainter]]:
    """A clear pixmap, for a screen with that many pixels to each of ours."""
    pixmap = QPixmap(round(width * ratio), round(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield pixmap, painter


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
        if needed <= max(width, 0) or font.pixelSize() <= 1:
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
    for hue, signs in (
        (colours.higher, (Sign.UP, Sign.FORWARD, Sign.EGG)),
        (colours.lower, (Sign.DOWN, Sign.BACKWARD, Sign.HALVES)),
        (colours.good, (Sign.FOUND, Sign.GOLD_STAR, Sign.OUTLINED_STAR, Sign.TICK)),
        (Hue(colours.hover, colours.accent, colours.accent), (Sign.ASK, Sign.HINT, Sign.WAIT, Sign.DOTS)),
        (colours.plain._replace(solid=colours.text), (Sign.MISSED,)),
        (colours.bad, (Sign.CROSS, Sign.CONFLICT)),
        (colours.gold, (Sign.COINS,)),
    ):
        if sign in signs:
            return hue
    return colours.plain


def sign(painter: QPainter, which: Sign, box: QRectF, colour: str = "") -> None:
    """By default in its own colour. What is of gold is always so."""
    side = min(box.width(), box.height())
    across = -side if runs_right_to_left() and which in _MIRRORED else side
    path = QTransform(across, 0, 0, side, box.center().x(), box.center().y()).map(shape_of(which))
    if which in (Sign.GOLD_STAR, Sign.COINS):
        gold = theme.colours().gold
        painter.fillPath(path, QColor(gold.solid))
        painter.strokePath(path, QPen(QColor(gold.ink), max(1, side / 22)))
    else:
        painter.fillPath(path, QColor(colour or hue_of(which).solid))


def icon(which: Sign, colour: str) -> QIcon:
    with on_pixmap(64, 64, 1) as (pixmap, painter):
        sign(painter, which, QRectF(0, 0, 64, 64), colour)
    return QIcon(pixmap)


def chevron(painter: QPainter, centre: QPointF, size: float, colour: str, *, up: bool) -> None:
    rise = size * (-0.25 if up else 0.25)
    pen = QPen(QColor(colour), max(1.2, size / 5))
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    painter.drawPolyline(
        [centre + QPointF(x, y) for x, y in ((-size / 2, -rise), (0, rise), (size / 2, -rise))]
    )
