"""The outline of each sign. None depends on a font having a glyph."""

import math
from collections.abc import Callable
from functools import cache

from PySide6.QtGui import QPainterPath, QTransform

from guessgame.qt.style.shapes import (
    arc,
    block,
    joined,
    line,
    oval,
    paired,
    polygon,
    stroked,
    to_unit,
    turned,
)
from guessgame.view.picture import Sign


@cache
def shape_of(sign: Sign) -> QPainterPath:
    return to_unit(_SHAPES[sign]())


def _arrow() -> QPainterPath:
    return polygon((0, -44), (40, 2), (14, 2), (14, 44), (-14, 44), (-14, 2), (-40, 2))


def _star(size: float = 1) -> QPainterPath:
    spokes = ((math.pi * point / 5, size * (22 if point % 2 else 47)) for point in range(10))
    return polygon(*((math.sin(angle) * reach, 4 - math.cos(angle) * reach) for angle, reach in spokes))


def _egg() -> QPainterPath:
    path = QPainterPath()
    path.moveTo(0, -48)
    path.cubicTo(20, -48, 37, -14, 37, 12)
    path.cubicTo(37, 60, -37, 60, -37, 12)
    path.cubicTo(-37, -14, -20, -48, 0, -48)
    return path


def _question_mark() -> QPainterPath:
    path = QPainterPath()
    path.moveTo(-22, -20)
    path.cubicTo(-20, -48, 24, -46, 23, -19)
    path.cubicTo(22, -3, 0, -4, 0, 13)
    return joined(stroked(path, 16), oval(0, 39, 10))


def _coins() -> QPainterPath:
    """Each coin keeps its own outline."""
    path = oval(0, -26, 42, 19)
    for y in (0, 26):
        path.addPath(oval(0, y, 42, 19) - oval(0, y - 26, 42, 19))
    return path


_SHAPES: dict[Sign, Callable[[], QPainterPath]] = {
    Sign.ASK: _question_mark,
    Sign.UP: _arrow,
    Sign.DOWN: lambda: turned(_arrow(), 180),
    Sign.FORWARD: lambda: turned(_arrow(), 90),
    Sign.BACKWARD: lambda: turned(_arrow(), -90),
    Sign.FOUND: _star,
    Sign.GOLD_STAR: _star,
    Sign.OUTLINED_STAR: lambda: _star() - _star(0.58),
    Sign.MISSED: lambda: joined(oval(0, 0, 48) - oval(0, 0, 36), oval(0, 0, 25) - oval(0, 0, 13)),
    Sign.WAIT: lambda: polygon((-28, -42), (28, -42), (3, 0), (28, 42), (-28, 42), (-3, 0)),
    Sign.HINT: lambda: joined(
        oval(0, -16, 32), polygon((-20, 0), (20, 0), (11, 26), (-11, 26)), block(-14, 35, 28, 13)
    ),
    Sign.CONFLICT: lambda: joined(block(-9, -46, 18, 62, 9), oval(0, 37, 11)),
    Sign.PAUSE: lambda: paired(block(8, -40, 24, 80)),
    Sign.PLAY: lambda: polygon((-28, -38), (38, 0), (-28, 38)),
    Sign.EGG: _egg,
    Sign.BROKEN_EGG: lambda: (
        _egg() - polygon((-50, -60), (50, -60), (40, 0), (22, 16), (10, -4), (-6, 16), (-20, -4), (-42, 12))
    ),
    Sign.HALVES: lambda: joined(block(-48, -38, 96, 20), block(0, -10, 48, 20), block(0, 18, 24, 20)),
    Sign.LIAR: lambda: joined(
        QTransform(0.62, 0, 0, 0.76, -24, 0).map(_arrow()), QTransform(0.62, 0, 0, -0.76, 24, 0).map(_arrow())
    ),
    Sign.COINS: _coins,
    Sign.CROSS: lambda: paired(line(18, (-32, -32), (32, 32))),
    Sign.TICK: lambda: line(17, (-38, 4), (-12, 30), (38, -30)),
    Sign.PLUS: lambda: joined(line(16, (-38, 0), (38, 0)), line(16, (0, -38), (0, 38))),
    Sign.DOTS: lambda: joined(*(oval(x, 0, 13) for x in (-36, 0, 36))),
    Sign.GRID: lambda: joined(*(block(x, y, 27, 27, 5) for x in (-48, -13, 22) for y in (-48, -13, 22))),
    Sign.JIGSAW: lambda: (
        joined(block(-46, -24, 70, 70, 8), oval(-11, -31, 17), oval(31, 11, 17)) - oval(-42, 11, 14)
    ),
    Sign.CALENDAR: lambda: joined(
        block(-46, -36, 92, 84, 12) - block(-35, -8, 70, 45, 3),
        paired(block(16, -50, 13, 24)),
        oval(0, 15, 12),
    ),
    Sign.TROPHY: lambda: joined(
        oval(0, -12, 29),
        block(-29, -46, 58, 36, 3),
        paired(arc(28, -22, 16, 90, -180, 9)),
        block(-6, 10, 12, 28, 0),
        block(-25, 33, 50, 14),
    ),
    Sign.AGAIN: lambda: joined(arc(0, 2, 36, 170, 325, 15), polygon((-42, -46), (-6, -12), (-42, -12))),
    Sign.NEXT: lambda: joined(polygon((-36, -36), (16, 0), (-36, 36)), block(22, -41, 17, 82)),
    Sign.GLOBE: lambda: joined(
        stroked(oval(0, 0, 44), 9), stroked(oval(0, 0, 19, 44), 8), line(8, (-44, 0), (44, 0))
    ),
    Sign.SHRINK: lambda: joined(
        *(turned(line(13, (16, -42), (16, -16), (42, -16)), 90 * n) for n in range(4))
    ),
    Sign.COPY: lambda: joined(
        block(-20, -20, 66, 68, 10), block(-46, -48, 66, 68, 10) - block(-30, -30, 80, 80, 14)
    ),
}
