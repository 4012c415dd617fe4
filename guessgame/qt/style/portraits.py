"""The players' pictures: a white shape on a coloured disc."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from guessgame.qt.style.shapes import block, joined, line, oval, paired, polygon, to_unit, turned

_PORTRAITS: dict[str, tuple[str, Callable[[], QPainterPath]]] = {
    "cat": (
        "#7638e0",
        lambda: (
            joined(oval(0, 10, 44, 36), paired(polygon((38, -42), (38, 2), (8, -18))))
            - paired(oval(17, 5, 6, 8))
            - polygon((-3, 23), (3, 23), (0, 26))
        ),
    ),
    "flower": (
        "#cf2e6c",
        lambda: joined(*(turned(oval(0, -29, 20), 72 * n) for n in range(5))) - oval(0, 0, 12),
    ),
    "fish": (
        "#0b846f",
        lambda: joined(oval(-14, 0, 38, 27), polygon((18, 0), (47, -22), (47, 22))) - oval(-31, -6, 5.5),
    ),
    "rocket": (
        "#1f5fd6",
        lambda: turned(
            joined(oval(0, -8, 20, 46), paired(polygon((16, 8), (30, 36), (10, 26))), oval(0, 48, 6, 9))
            - oval(0, -16, 9),
            40,
        ),
    ),
    "rabbit": (
        "#a8400e",
        lambda: (
            joined(oval(0, 21, 32, 28), paired(turned(oval(13, -24, 10, 30), 6)))
            - paired(oval(13, 16, 5))
            - oval(0, 30, 5, 3.5)
        ),
    ),
    "sun": (
        "#c27400",
        lambda: joined(oval(0, 0, 25), *(turned(line(9, (0, -36), (0, -47)), 45 * n) for n in range(8))),
    ),
    "tree": (
        "#2b7d25",
        lambda: joined(
            polygon((0, -48), (24, -12), (-24, -12)),
            polygon((0, -24), (36, 24), (-36, 24)),
            block(-8, 24, 16, 26, 3),
        ),
    ),
    "heart": ("#cc2a25", lambda: paired(joined(oval(22, -14, 25), polygon((0, -10), (37, 0), (0, 40))))),
    "bear": (
        "#70492c",
        lambda: (
            joined(oval(0, 6, 40, 37), paired(oval(32, -27, 16)))
            - paired(oval(15, -1, 5))
            - oval(0, 20, 10, 7)
        ),
    ),
    "boat": (
        "#0a78a8",
        lambda: joined(
            polygon((-42, 24), (42, 24), (28, 40), (-28, 40)),
            polygon((4, -46), (36, 8), (4, 8)),
            polygon((-12, -24), (-12, 8), (-34, 8)),
        ),
    ),
    "moon": ("#33407a", lambda: oval(0, 0, 46) - oval(22, -14, 38)),
    "butterfly": (
        "#a626a4",
        lambda: joined(paired(joined(oval(29, -17, 22), oval(23, 22, 16))), block(-4, -28, 8, 66, 4)),
    ),
}


def paint_portrait(painter: QPainter, box: QRectF, picture: str) -> None:
    side = min(box.width(), box.height())
    centre = box.center()
    disc = QPainterPath()
    disc.addEllipse(centre, side / 2, side / 2)
    painter.fillPath(disc, QColor(_PORTRAITS[picture][0]))
    placed = QTransform(side * 0.64, 0, 0, side * 0.64, centre.x(), centre.y())
    painter.fillPath(placed.map(_shape(picture)), QColor("white"))


@cache
def _shape(picture: str) -> QPainterPath:
    return to_unit(_PORTRAITS[picture][1]())
