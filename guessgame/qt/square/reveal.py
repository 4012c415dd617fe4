"""The fox that dives behind the tiles and comes out again, and the sparks of a win."""

import math
from collections.abc import Callable
from itertools import cycle
from random import Random

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QMainWindow, QWidget

from guessgame.qt.style import fox, painting, theme
from guessgame.qt.style.colours import RAINBOW
from guessgame.qt.widgets.motion import Animation
from guessgame.view.picture import Mood, Sign

_SPARKS = 36
_SHAPES = (Sign.FOUND, Sign.HEART, Sign.EGG, Sign.JIGSAW)
_FLIGHTS = ((0.0, 2), (0.4, 0), (-0.15, -2))  # How far they swirl round, and how far they sink.
_ENDLESS = 20_000
_HEAD = fox.CHIN - fox.EARS


class _Overlay(QWidget):
    """It lies over the whole page and lets clicks through, so that no pane's edge cuts anything off."""

    def __init__(self, part: QWidget, name: str) -> None:
        page = part
        while not page.isWindow() and (parent := page.parentWidget()) and not isinstance(parent, QMainWindow):
            page = parent
        super().__init__(page)
        self._page = page
        self.setObjectName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(_ENDLESS, _ENDLESS)
        self.hide()

    def _show_for(self, animation: Animation) -> None:
        """It stays hidden if the animation cannot run."""
        self.raise_()
        self.setVisible(Animation.enabled and self._page.isVisible())
        animation.restart_if(True)


class Sparks(_Overlay):
    """Each burst has another shape and another flight than the one before."""

    def __init__(self, part: QWidget) -> None:
        super().__init__(part, "sparks")
        self._looks = zip(cycle(_SHAPES), cycle(_FLIGHTS))
        self.look = _SHAPES[0], _FLIGHTS[0]
        self._origin: Callable[[], QPointF] = QPointF
        self._count = 0
        self._flight = Animation(self, 0)
        self._flight.finished.connect(self.hide)

    def burst(self, origin: Callable[[], QPointF], *, grand: bool = False) -> None:
        """From a point of the screen."""
        self._origin = origin
        self.look = (Sign.FOUND, _FLIGHTS[1]) if grand else next(self._looks)
        self._count = _SPARKS * (4 if grand else 1)
        self._flight.setDuration(4000 if grand else 1400)
        self._show_for(self._flight)

    def paintEvent(self, event: QPaintEvent) -> None:
        """They fly out and shrink away. Each is aimed at a spot inside the page."""
        shape, (swirl, sink) = self.look
        dice, progress = Random(self._count), self._flight.progress
        origin = self.mapFromGlobal(self._origin())
        reach = min(self._page.width(), self._page.height()) * (0.55 if self._count == _SPARKS else 1.1)
        margin = min(self._page.width(), self._page.height()) * 0.04
        room = QRectF(self._page.rect()).adjusted(margin, margin * 3, -margin, -margin * 3)
        with painting.on(self) as painter:
            for spark in range(self._count):
                angle = 2 * math.pi * (spark / self._count + swirl * progress)
                across, down = math.cos(angle), math.sin(angle)
                to_edge = (
                    abs((room.right() if across > 0 else room.left()) - origin.x()),
                    abs((room.bottom() if down > 0 else room.top()) - origin.y()),
                )
                far = dice.uniform(0.4, 1) * progress
                flown = QPointF(across * min(reach, to_edge[0]), down * min(reach, to_edge[1])) * far
                at = origin + flown + QPointF(0, margin * sink * progress**4)
                side = margin * dice.uniform(0.7, 1.8) * (1 - progress**6)
                painting.sign(painter, shape, painting.square_at(at, side), RAINBOW[spark % 8])


class Reveal(_Overlay):
    def __init__(self, square: QWidget, box_of: Callable[[int], QRectF]) -> None:
        super().__init__(square, "reveal")
        self._square = square
        self._box_of = box_of
        self._number = 0
        self._dives_into = range(0)
        self.mood = Mood.FOUND
        self._rise = Animation(self, 520, self._repaint_fox)
        self._dive = Animation(self, 1100)
        self._dive.finished.connect(self.hide)
        self._sparks = Sparks(square)

    def show_fox(self, number: int, mood: Mood) -> None:
        self._number = number
        self.mood = mood
        self.raise_()
        self.show()
        self.update()

    def dive(self, numbers: range) -> None:
        """Always in the middle of those tiles, so that it tells nothing."""
        self.leave()
        self._dives_into = numbers
        self._show_for(self._dive)

    def celebrate(self) -> None:
        self._rise.restart_if(True)
        if self.mood is Mood.FOUND:
            self._sparks.burst(lambda: self.mapToGlobal(self.head.center()))

    def leave(self) -> None:
        self._rise.stop()
        self._dive.stop()
        self._dives_into = range(0)
        self._sparks.hide()
        self.hide()

    @property
    def tile(self) -> QRectF:
        return self._box_of(self._number).translated(self._square.mapTo(self._page, QPoint()))

    @property
    def head(self) -> QRectF:
        """Above its tile. From the top row it hangs down instead, so as not to cover the controls."""
        tile = self.tile
        own = self._box_of(self._number)
        is_ruler = own.height() < theme.em(1)
        wanted = theme.em(6) if is_ruler else max(tile.width() * 2, theme.em(4.5))
        below = self._square.height() - own.bottom()
        hangs = own.top() < wanted * 0.4 and below > own.top() + wanted / 2
        side = min(wanted, ((below if hangs else own.top()) + theme.em(0.8)) / _HEAD)
        left = min(max(tile.center().x() - side / 2, 0), self._page.width() - side)
        top = tile.bottom() - side * (1 - fox.CHIN) if hangs else tile.top() - side * fox.CHIN
        return QRectF(left, top, side, side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.on(self) as painter:
            if self._dives_into:
                self._paint_dive(painter)
            else:
                self._paint_fox(painter)

    def _repaint_fox(self) -> None:
        self.update(self.head.adjusted(-2, -theme.em(3), 2, theme.em(3)).toAlignedRect())

    def _paint_dive(self, painter: QPainter) -> None:
        """It hops, and sinks behind the upper edge of the middle row."""
        boxes = [*map(self._box_of, self._dives_into)]
        corner = QPointF(self._square.mapTo(self._page, QPoint()))
        edge = boxes[len(boxes) // 2 - 1].top() + corner.y()
        side = min(self._square.width(), self._square.height()) * 0.36
        sunk = QEasingCurve(QEasingCurve.Type.InBack).valueForProgress(self._dive.currentValue())
        left = corner.x() + (self._square.width() - side) / 2
        painter.setClipRect(QRectF(0, 0, _ENDLESS, edge))
        fox.paint_fox(painter, QRectF(left, edge - side * (1 - sunk), side, side), Mood.SLY)

    def _paint_fox(self, painter: QPainter) -> None:
        tile, head = self.tile, self.head
        if head.center().y() > tile.center().y():
            flip = QTransform(1, 0, 0, -1, 0, 2 * tile.center().y())
            painter.setTransform(flip)
            head = flip.mapRect(head)
        risen = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(self._rise.progress)
        painter.setClipRect(QRectF(0, -_ENDLESS, _ENDLESS, _ENDLESS + tile.top()))
        fox.paint_fox(painter, head.translated(0, (1 - risen) * head.height() * _HEAD), self.mood)
        painter.setClipping(False)
        paw = min(head.width() * 0.15, tile.width() * 0.3)
        for side in (-1, 1):
            centre = QPointF(tile.center().x() + side * paw * 1.1, tile.top())
            painting.rounded(
                painter, QRectF(centre.x() - paw / 2, centre.y() - paw * 0.38, paw, paw * 0.7), fox.FUR, paw
            )
