"""Shapes and pictures that the widgets share. None depends on a font having a glyph."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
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

from guessgame import assets
from guessgame.qt.style import theme
from guessgame.qt.style.colours import Hue
from guessgame.view.language import isolated, runs_right_to_left
from guessgame.view.picture import Sign

# Qt swaps left and right when the language runs from right to left.
START = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
END = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
BOTTOM_START = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom
TOP_START = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop
CENTRE = Qt.AlignmentFlag.AlignCenter
_SELF_COLOURED = (Sign.GOLD_STAR, Sign.GOLD_TROPHY, Sign.COINS)
_MIRRORED = (Sign.ASK, Sign.PLAY, Sign.NEXT, Sign.HALVES, Sign.FORWARD, Sign.BACKWARD)


@contextmanager
def on(widget: QWidget) -> Iterator[QPainter]:
    """A smooth painter on a widget."""
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        yield painter


@contextmanager
def on_pixmap(width: int, height: int, ratio: float) -> Iterator[tuple[QPixmap, QPainter]]:
    """A clear pixmap and a smooth painter on it. Ratio is the screen's device pixel ratio."""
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
    painter: QPainter, box: QRectF, fill: str = "", radius: float = 4, edge: str = "", edge_width: float = 1
) -> None:
    """Draw a rounded box.

    Fill and edge are colours, and either may be empty. The edge lies inside the box.
    """
    inset = edge_width / 2 if edge else 0
    painter.setPen(QPen(QColor(edge), edge_width) if edge else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
    radius = min(radius, box.width() / 2, box.height() / 2)
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def focus_ring(painter: QPainter, widget: QWidget, edge_width: float = 2) -> None:
    """Draw a ring just inside a widget, if it has the focus."""
    if widget.hasFocus():
        rounded(painter, QRectF(widget.rect()), "", theme.em(0.65), theme.colours().accent, edge_width)


def text(
    painter: QPainter, box: QRectF, words: str, colour: str, alignment: Qt.AlignmentFlag = CENTRE
) -> None:
    """Draw words in a box, in the painter's font. They are never clipped."""
    painter.setPen(QColor(colour))
    painter.drawText(box, alignment | Qt.TextFlag.TextDontClip, isolated(words))


def fitting_font(words: str, width: float, pixels: float, *, bold: bool = False) -> QFont:
    """A font of that size, or as much smaller as the words need."""
    while True:
        font = theme.font_in_pixels(pixels, bold=bold)
        needed = QFontMetricsF(font).horizontalAdvance(words)
        if needed <= max(width, 0) or font.pixelSize() <= 1:
            return font
        pixels = min(font.pixelSize() - 1, font.pixelSize() * width / needed)


def stripes(painter: QPainter, box: QRectF, colour: str, pitch: float) -> None:
    """Fill a box with slanting stripes, the pattern of numbers that are possible only on a lie."""
    painter.save()
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    painter.setPen(QPen(QColor(colour), pitch / 3))
    for step in range(math.ceil((box.width() + box.height()) / pitch) + 1):
        x = box.left() + step * pitch
        painter.drawLine(QPointF(x, box.top()), QPointF(x - box.height(), box.bottom()))
    painter.restore()


def hue_of(sign: Sign) -> Hue:
    """The colours that go with a sign's meaning."""
    colours = theme.colours()
    for hue, signs in (
        (colours.higher, (Sign.UP, Sign.FORWARD, Sign.EGG)),
        (colours.lower, (Sign.DOWN, Sign.BACKWARD, Sign.HALVES)),
        (colours.good, (Sign.FOUND, Sign.GOLD_STAR, Sign.OUTLINED_STAR, Sign.TICK)),
        (Hue(colours.hover, colours.accent, colours.accent), (Sign.ASK, Sign.HINT, Sign.WAIT, Sign.DOTS)),
        (colours.plain._replace(solid=colours.bad.solid), (Sign.MISSED,)),
        (colours.bad, (Sign.CROSS, Sign.CONFLICT)),
        (colours.gold, (Sign.COINS,)),
    ):
        if sign in signs:
            return hue
    return colours.plain


def sign(painter: QPainter, which: Sign, box: QRectF, colour: str = "") -> None:
    """Draw a sign in the middle of a box, by default in its own colour."""
    side = round(min(box.width(), box.height()))
    ratio = painter.device().devicePixelRatioF()
    painter.drawPixmap(square_at(box.center(), side).topLeft(), sign_pixmap(which, side, ratio, colour))


def sign_pixmap(which: Sign, side: int, ratio: float, colour: str = "") -> QPixmap:
    ink = "" if which in _SELF_COLOURED else (colour or hue_of(which).solid)
    is_flipped = runs_right_to_left() and which in _MIRRORED
    return picture(f"signs/{which.name.lower()}", side, ratio, ink, is_flipped)


@lru_cache(maxsize=256)
def picture(name: str, side: int, ratio: float, ink: str = "", is_flipped: bool = False) -> QPixmap:
    """One of the game's SVG files. With ink, it is all of that colour."""
    pixmap = svg(name).pixmap(QSize(side, side), ratio)
    if ink and not pixmap.isNull():
        with QPainter(pixmap) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(pixmap.rect(), QColor(ink))
    return pixmap.transformed(QTransform.fromScale(-1, 1)) if is_flipped else pixmap


@cache
def svg(name: str) -> QIcon:
    return QIcon(str(assets.path_of(f"{name}.svg")))


def arrow(painter: QPainter, box: QRectF, way: QPointF, colour: str) -> None:
    """Draw an arrow that points in any direction."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(box.center())
    painter.rotate(math.degrees(math.atan2(way.x(), -way.y())))
    sign(painter, Sign.UP, box.translated(-box.center()), colour)
    painter.restore()
