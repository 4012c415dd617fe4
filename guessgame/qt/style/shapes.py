"""Outlines to build pictures from, on a square of side 100 around the origin."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF, QTransform

Point = tuple[float, float]


def polygon(*corners: Point) -> QPainterPath:
    """Its corners are rounded."""
    path = _line(*corners)
    path.closeSubpath()
    return path.united(stroked(path, 9))


def line(width: float, *points: Point) -> QPainterPath:
    return stroked(_line(*points), width)


def oval(x: float, y: float, across: float, down: float = 0) -> QPainterPath:
    """By its centre and its radii. With one radius it is a disc."""
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), across, down or across)
    return path


def block(left: float, top: float, width: float, height: float, radius: float = 6) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(left, top, width, height), radius, radius)
    return path


def arc(x: float, y: float, radius: float, start: float, sweep: float, width: float) -> QPainterPath:
    box = QRectF(x - radius, y - radius, 2 * radius, 2 * radius)
    path = QPainterPath()
    path.arcMoveTo(box, start)
    path.arcTo(box, start, sweep)
    return stroked(path, width)


def joined(*parts: QPainterPath) -> QPainterPath:
    whole = QPainterPath()
    for part in parts:
        whole = whole.united(part)
    return whole


def paired(part: QPainterPath) -> QPainterPath:
    """With its mirror image."""
    return part.united(QTransform.fromScale(-1, 1).map(part))


def turned(part: QPainterPath, degrees: float) -> QPainterPath:
    return QTransform().rotate(degrees).map(part)


def stroked(path: QPainterPath, width: float) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(path)


def to_unit(path: QPainterPath) -> QPainterPath:
    """Of side 1. Pictures are built larger, where Qt's curves are exact."""
    return QTransform.fromScale(0.01, 0.01).map(path)


def _line(*points: Point) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in points]))
    return path
