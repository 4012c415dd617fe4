"""The fox that dives behind the tiles and comes out again, and the sparks of a win."""

import math
from collections.abc import Callable, Sequence
from itertools import cycle
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QMainWindow, QWidget

from guessgame.qt.square.ruler import Ruler
from guessgame.qt.square.tiles import TileLayout
from guessgame.qt.style import fox, painting, theme
from guessgame.qt.style.colours import RAINBOW
from guessgame.qt.widgets.motion import Animation
from guessgame.view.picture import Mood, Sign

_SPARKS = 36
_GRAND_SPARKS = 144  # For the winner of a match.
_BURST_MILLISECONDS = 1400
_GRAND_BURST_MILLISECONDS = 4000
_RISE_MILLISECONDS = 520
_DIVE_MILLISECONDS = 1100
_SPARK_COLOURS = RAINBOW[:8]
_SHAPES = (Sign.FOUND, Sign.HEART, Sign.EGG, Sign.JIGSAW)
_FLIGHTS = ((0.0, 2), (0.4, 0), (-0.15, -2))  # How far they swirl round, and how far they sink.
_ENDLESS = 20_000
_HEAD_HEIGHT = fox.CHIN_BOTTOM - fox.EARS_TOP  # In parts of the picture's side.
_HEAD_SHARES = (1, 0.75, 0.5)  # Of its usual size, tried in this order.
_HEAD_ON_TOWER = 1.15  # In widths of a tile.
# In font sizes.
_HEAD_ON_RULER = 6
_LEAST_HEAD = 4.5
_OVERHANG = 0.8  # How far the fox may reach out of the square.


class _Overlay(QWidget):
    """A clear widget over the whole page that lets clicks through. No pane's edge cuts off what it draws."""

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
        """Show the overlay and start an animation. It stays hidden if animations are off."""
        self.raise_()
        self.setVisible(Animation.enabled and self._page.isVisible())
        animation.restart_if(True)


class Sparks(_Overlay):
    """A burst of coloured shapes. Each burst has another shape and another flight than the one before."""

    def __init__(self, part: QWidget) -> None:
        super().__init__(part, "sparks")
        self._looks = zip(cycle(_SHAPES), cycle(_FLIGHTS))
        self.look = _SHAPES[0], _FLIGHTS[0]
        self._origin: Callable[[], QPointF] = lambda: QPointF(0, 0)
        self._count = 0
        self._flight = Animation(self, 0)
        self._flight.finished.connect(self.hide)

    def burst(self, origin: Callable[[], QPointF], *, grand: bool = False) -> None:
        """Start a burst. Origin gives the point of the screen that it comes from."""
        self._origin = origin
        self.look = (Sign.FOUND, _FLIGHTS[1]) if grand else next(self._looks)
        self._count = _GRAND_SPARKS if grand else _SPARKS
        self._flight.setDuration(_GRAND_BURST_MILLISECONDS if grand else _BURST_MILLISECONDS)
        self._show_for(self._flight)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw the sparks as they fly out and shrink away. Each is aimed at a spot inside the page."""
        shape, (swirl, sink) = self.look
        dice, progress = Random(self._count), self._flight.progress
        origin = self.mapFromGlobal(self._origin())
        page_size = min(self._page.width(), self._page.height())
        is_grand = self._count == _GRAND_SPARKS
        reach = page_size * (1.1 if is_grand else 0.55)
        margin = page_size * 0.04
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
                painting.sign(
                    painter, shape, painting.square_at(at, side), _SPARK_COLOURS[spark % len(_SPARK_COLOURS)]
                )


class _Perch(NamedTuple):
    """Where the fox is drawn, in the square's coordinates."""

    cover: QRectF  # What it comes out from behind: its tile, or the tower on that.
    head: QRectF


class Reveal(_Overlay):
    """The fox on the square: it dives in when a search begins, and peeps out at its number in the end."""

    def __init__(self, square: QWidget, drawing: Callable[[], TileLayout | Ruler]) -> None:
        super().__init__(square, "reveal")
        self._square = square
        self._drawing = drawing
        self._number = 0
        self._guessed: Sequence[int] = ()
        self._dives_into = range(0)
        self.mood = Mood.FOUND
        self._rise = Animation(self, _RISE_MILLISECONDS, self._repaint_fox)
        self._dive = Animation(self, _DIVE_MILLISECONDS)
        self._dive.finished.connect(self.hide)
        self._sparks = Sparks(square)

    def show_fox(self, number: int, mood: Mood, guessed: Sequence[int]) -> None:
        """Show it at that number, where it covers none of the tiles that were guessed."""
        self._number = number
        self._guessed = guessed
        self.mood = mood
        self.raise_()
        self.show()
        self.update()

    def dive(self, numbers: range) -> None:
        """Let the fox dive behind those tiles. It always does so in their middle, which tells nothing."""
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
    def cover(self) -> QRectF:
        return self._perch().cover.translated(self._square.mapTo(self._page, QPoint()))

    @property
    def head(self) -> QRectF:
        return self._perch().head.translated(self._square.mapTo(self._page, QPoint()))

    def _perch(self) -> _Perch:
        """Find the place for the largest head that hides no guess.

        With no room around its tile, it is inside.
        """
        drawing = self._drawing()
        tile = drawing.box_of(self._number)
        if isinstance(drawing, Ruler):
            return _Perch(tile, self._heads_at(tile, theme.em(_HEAD_ON_RULER))[0])
        if drawing.fox_sits_on_stack:
            tower = drawing.with_stack(self._number)
            return _Perch(tower, self._head_above(tower, tile.width() * _HEAD_ON_TOWER))
        guessed = [drawing.box_of(number) for number in self._guessed]
        largest = max(tile.width() * 2, theme.em(_LEAST_HEAD))
        for share in _HEAD_SHARES:
            for head in self._heads_at(tile, largest * share):
                if not any(head.intersects(box) for box in guessed):
                    return _Perch(tile, head)
        lower_half = tile.adjusted(0, tile.height() / 2, 0, 0)
        return _Perch(lower_half, self._head_above(lower_half, tile.height() / 2))

    def _heads_at(self, tile: QRectF, side: float) -> list[QRectF]:
        """The places for a head of that size at a tile, the better first: above it, and hanging below it."""
        above, below = self._head_above(tile, side), self._head_below(tile, side)
        is_near_top = tile.top() < side * 0.4
        heads = [below, above] if is_near_top and below.width() > above.width() else [above, below]
        # One that the square's edge has squeezed to a speck is of no use.
        return [head for head in heads if head.width() > side / 3] or heads

    def _head_above(self, cover: QRectF, wanted: float) -> QRectF:
        side = min(wanted, (cover.top() + theme.em(_OVERHANG)) / _HEAD_HEIGHT)
        return QRectF(self._left_of_head(cover, side), cover.top() - side * fox.CHIN_BOTTOM, side, side)

    def _head_below(self, cover: QRectF, wanted: float) -> QRectF:
        side = min(wanted, (self._square.height() - cover.bottom() + theme.em(_OVERHANG)) / _HEAD_HEIGHT)
        return QRectF(
            self._left_of_head(cover, side), cover.bottom() - side * (1 - fox.CHIN_BOTTOM), side, side
        )

    def _left_of_head(self, cover: QRectF, side: float) -> float:
        """The left edge of a head that is centred on its cover, as far as the page allows."""
        page_left = -self._square.mapTo(self._page, QPoint()).x()
        return min(max(cover.center().x() - side / 2, page_left), page_left + self._page.width() - side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.on(self) as painter:
            if self._dives_into:
                self._paint_dive(painter)
            else:
                self._paint_fox(painter)

    def _repaint_fox(self) -> None:
        self.update(self.head.adjusted(-2, -theme.em(3), 2, theme.em(3)).toAlignedRect())

    def _paint_dive(self, painter: QPainter) -> None:
        """Draw the fox as it hops, and sinks behind the upper edge of the middle row."""
        boxes = [*map(self._drawing().box_of, self._dives_into)]
        corner = QPointF(self._square.mapTo(self._page, QPoint()))
        row_top = boxes[len(boxes) // 2 - 1].top() + corner.y()
        side = min(self._square.width(), self._square.height()) * 0.36
        sunk = QEasingCurve(QEasingCurve.Type.InBack).valueForProgress(self._dive.currentValue())
        left = corner.x() + (self._square.width() - side) / 2
        painter.setClipRect(QRectF(0, 0, _ENDLESS, row_top))
        fox.paint_fox(painter, QRectF(left, row_top - side * (1 - sunk), side, side), Mood.SLY)

    def _paint_fox(self, painter: QPainter) -> None:
        """Draw the head as it rises from behind its cover, and two paws on that."""
        cover, head = self.cover, self.head
        if head.center().y() > cover.center().y():
            # It hangs below its tile. That is the same drawing, upside down about the tile's middle.
            flip = QTransform(1, 0, 0, -1, 0, 2 * cover.center().y())
            painter.setTransform(flip)
            head = flip.mapRect(head)
        risen = QEasingCurve(QEasingCurve.Type.OutBack).valueForProgress(self._rise.progress)
        painter.setClipRect(QRectF(0, -_ENDLESS, _ENDLESS, _ENDLESS + cover.top()))
        fox.paint_fox(painter, head.translated(0, (1 - risen) * head.height() * _HEAD_HEIGHT), self.mood)
        painter.setClipping(False)
        paw_width = min(head.width() * 0.15, cover.width() * 0.3)
        for direction in (-1, 1):
            middle = cover.center().x() + direction * paw_width * 1.1
            paw = QRectF(middle - paw_width / 2, cover.top() - paw_width * 0.38, paw_width, paw_width * 0.7)
            painting.rounded(painter, paw, fox.FUR_COLOUR, paw_width)
