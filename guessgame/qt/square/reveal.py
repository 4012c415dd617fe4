"""The fox that comes out from behind its tile, and the stars of a win."""

import math
from collections.abc import Callable
from random import Random

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QMainWindow, QWidget

from guessgame.qt.style import fox, painting, theme
from guessgame.qt.style.colours import RAINBOW
from guessgame.qt.widgets.motion import Animation
from guessgame.view.picture import Mood, Sign

_SPARKS = 36
_ENDLESS = 20_000
_HEAD = fox.CHIN - fox.EARS


class Reveal(QWidget):
    """It lies over the whole page and lets clicks through, so that no pane's edge cuts anything off."""

    def __init__(self, square: QWidget, box_of: Callable[[int], QRectF]) -> None:
        page = square
        while not page.isWindow() and (parent := page.parentWidget()) and not isinstance(parent, QMainWindow):
            page = parent
        super().__init__(page)
        self._page = page
        self._square = square
        self._box_of = box_of
        self._number = 0
        self.mood = Mood.FOUND
        self._rise = Animation(self, 520, self._repaint_fox)
        self._stars = Animation(self, 1400)
        self.setObjectName("reveal")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(_ENDLESS, _ENDLESS)

    def show_fox(self, number: int, mood: Mood) -> None:
        self._number = number
        self.mood = mood
        self.raise_()
        self.show()
        self.update()

    def celebrate(self) -> None:
        self._rise.restart_if(True)
        self._stars.restart_if(self.mood is Mood.FOUND)

    def leave(self) -> None:
        self._rise.stop()
        self._stars.stop()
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
            if self._stars.progress < 1:
                self._paint_stars(painter, self._stars.progress)
            self._paint_fox(painter)

    def _repaint_fox(self) -> None:
        self.update(self.head.adjusted(-2, -theme.em(3), 2, theme.em(3)).toAlignedRect())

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

    def _paint_stars(self, painter: QPainter, progress: float) -> None:
        """They fly out, sink a little and shrink away. Each is aimed at a spot inside the page."""
        dice = Random(self._number)
        origin = self.head.center()
        reach = min(self._page.width(), self._page.height()) * 0.55
        room = QRectF(self._page.rect()).adjusted(reach * 0.07, reach * 0.07, -reach * 0.07, -reach * 0.2)
        for spark in range(_SPARKS):
            angle = 2 * math.pi * spark / _SPARKS
            across, down = math.cos(angle), math.sin(angle)
            to_edge = (
                abs((room.right() if across > 0 else room.left()) - origin.x()),
                abs((room.bottom() if down > 0 else room.top()) - origin.y()),
            )
            far = dice.uniform(0.4, 1) * progress
            flown = QPointF(across * min(reach, to_edge[0]), down * min(reach, to_edge[1])) * far
            at = origin + flown + QPointF(0, reach * progress**4 / 8)
            side = reach * dice.uniform(0.05, 0.13) * (1 - progress**6)
            painting.sign(painter, Sign.FOUND, painting.square_at(at, side), RAINBOW[spark % 8])
