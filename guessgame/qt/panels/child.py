"""The child's screen: tiles, the fox and its answer, the chances and three levels. It needs no reading."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QTransform,
)
from PySide6.QtWidgets import QPushButton, QWidget

from guessgame.model.levels import FIRST_STEPS, Level
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.answer import FoxFace, Pointer
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.layouts import put
from guessgame.qt.widgets.pips import Pips
from guessgame.qt.widgets.square import Square
from guessgame.qt.widgets.thumbnail import paint_thumbnail
from guessgame.store.players import PICTURES
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play.messages import Message
from guessgame.view.play.scene import Scene

HOLD_MILLISECONDS = 2000
_ADVICE_MILLISECONDS = 4000
_BAR = 5.2  # In font sizes.


class ChildScreen(theme.Themed, QWidget):
    level_chosen = Signal(object)  # Level
    again_wanted = Signal()
    leave_wanted = Signal()
    advised = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("childScreen")
        self.square = Square()
        self.square.setObjectName("childTiles")
        self.again = _AgainButton(self.again_wanted.emit)
        self._levels = [_LevelButton(level, partial(self.level_chosen.emit, level)) for level in FIRST_STEPS]
        self._portrait = _HoldButton(self._advise)
        self._pips = Pips(widest=2)
        self._speech = _Speech()
        self._advice = Label(
            _("To leave, hold the picture for two seconds, or press Ctrl+J."), "leaveAdvice", wrap=True
        )
        self._advice.setAlignment(painting.END)
        self._advice_timer = QTimer(self, singleShot=True, interval=_ADVICE_MILLISECONDS)
        self._has_towers = True
        self.controls = (*self._levels, self._portrait, self.square, self.again)
        for part in (
            self.square,
            self._speech,
            self.again,
            *self._levels,
            self._portrait,
            self._pips,
            self._advice,
        ):
            part.setParent(self)
        self._portrait.held.connect(self.leave_wanted)
        self._advice_timer.timeout.connect(partial(self._show_advice, False))
        self._show_advice(False)

    def show_player(self, name: str, picture: str) -> None:
        self._portrait.portrait = picture
        self._portrait.setAccessibleName(_("Player: {name}", name=name))
        self._portrait.update()

    def show_scene(self, scene: Scene) -> None:
        for button in self._levels:
            button.setChecked(button.level == scene.level)
        self._pips.show_signs(list(scene.meter.pips))
        self._speech.show_message(scene.message)
        self._speech.setVisible(not scene.over)
        self.again.setVisible(scene.over)
        self.square.show_picture(scene.portrait, playable=not scene.over)
        if self._has_towers != bool(scene.portrait.stack):
            self._has_towers = not self._has_towers
            self.restyle()

    def restyle(self) -> None:
        width, height = self.width(), self.height()
        gap = theme.em(0.6)
        bar = min(theme.em(_BAR), width / 7.5)
        for index, button in enumerate(self._levels):
            put(button, QRectF(index * (bar + gap), gap, bar, bar))
        put(self._portrait, QRectF(width - bar, gap, bar, bar))
        between = QRectF(3 * (bar + gap), gap, width - 4 * (bar + gap), bar)
        put(self._advice, between)
        put(self._pips, between.adjusted(max(0, between.width() - theme.em(20)), 0, 0, 0))
        tiles = QRectF(0, bar + 2 * gap, width, height - bar - 2 * gap)
        speech = QRectF(tiles)
        if width < height * 1.15:
            speech.setHeight(tiles.height() * 0.24)
            tiles.setTop(speech.bottom() + gap)
        elif self._has_towers:  # Over the low ones.
            speech.setSize(QSizeF(width * 0.47, tiles.height() * 0.36))
        else:
            speech.setWidth(max(width * 0.34, min(width - tiles.height() * 1.25, width * 0.42)))
            tiles.setLeft(speech.right() + gap)
        put(self.square, tiles)
        put(self._speech, speech)
        side = min(speech.height() * 0.9, speech.width() * 0.5)
        centre = speech.center()
        if self._has_towers and width >= height * 1.15:
            centre.setX(side * 0.75)
        put(self.again, painting.square_at(centre, side))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def _advise(self) -> None:
        self._show_advice(True)
        self._advice_timer.start()
        self.advised.emit(self._advice.text())

    def _show_advice(self, shown: bool) -> None:
        self._advice.setVisible(shown)
        self._pips.setVisible(not shown)


class _Speech(QWidget):
    """The fox, with its answer in a bubble beside it, or above it where there is more height than width."""

    def __init__(self) -> None:
        super().__init__()
        self._fox = FoxFace(self)
        self._pointer = Pointer(self)
        self._bubble = QRectF()
        self._tail = QRectF()

    def show_message(self, message: Message) -> None:
        for part in (self._fox, self._pointer):
            part.show_message(message._replace(figure="") if message.sign is Sign.ASK else message)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        width, height = self.width(), self.height()
        if width > height:
            side = min(height, width / 2.3)
            fox = QRectF((width - side * 2.3) / 2, (height - side) / 2, side, side)
            self._bubble = QRectF(
                fox.right() + side * 0.08, fox.top() + side * 0.14, side * 1.22, side * 0.72
            )
            tip = QPointF(self._bubble.left(), self._bubble.center().y())
        else:
            side = min(width * 0.74, height / 1.85)
            self._bubble = QRectF(
                (width - side * 1.3) / 2, (height - side * 1.8) / 2, side * 1.3, side * 0.72
            )
            fox = QRectF((width - side) / 2, self._bubble.bottom() + side * 0.06, side, side)
            tip = QPointF(self._bubble.center().x(), self._bubble.bottom())
        self._tail = painting.square_at(tip, side * 0.13)
        put(self._fox, fox)
        put(self._pointer, self._bubble.adjusted(side * 0.1, side * 0.06, -side * 0.1, -side * 0.06))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        bubble = painting.mirrored(self, self._bubble)
        tail = painting.mirrored(self, self._tail)
        shape, point = QPainterPath(), QPainterPath()
        shape.addRoundedRect(bubble, bubble.height() / 5, bubble.height() / 5)
        point.addRoundedRect(painting.square_at(QPointF(), tail.width()), 2, 2)
        shape |= QTransform().rotate(45).map(point).translated(tail.center())
        with painting.on(self) as painter:
            painter.fillPath(shape, QColor(painting.hue_of(self._pointer.message.sign).tint))
            painter.strokePath(
                shape, QPen(QColor(colours.border if colours.outlined else colours.hairline), 1.5)
            )


class _PictureButton(Button):
    """Its words are only for a screen reader. A click leaves the focus on the tiles."""

    def __init__(self, title: str, name: str, action: Callable[[], object]) -> None:
        super().__init__("", name, action)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.on(self) as painter:
            self.paint_picture(painter, QRectF(self.rect()))

    def paint_picture(self, painter: QPainter, box: QRectF) -> None:
        raise NotImplementedError


class _LevelButton(_PictureButton):
    def __init__(self, level: Level, action: Callable[[], object]) -> None:
        super().__init__(words_for(level).summary(), level.key, action)
        self.level = level
        self.setCheckable(True)

    def paint_picture(self, painter: QPainter, box: QRectF) -> None:
        colours = theme.colours()
        side = box.height()
        fill = colours.accent if self.isChecked() else colours.hover if self.underMouse() else colours.card
        ink = colours.on_solid if self.isChecked() else colours.accent
        painting.rounded(painter, box, fill, side / 7, colours.accent if self.isChecked() else colours.border)
        paint_thumbnail(
            painter, box.adjusted(side * 0.1, side * 0.11, -side * 0.1, -side * 0.37), self.level, ink
        )
        painter.setFont(theme.font_of(side * 0.24, bold=True))
        number = figures.number(self.level.rules.high)
        painting.text(
            painter, box.translated(0, side * 0.3), number, ink if self.isChecked() else colours.text
        )
        if self.hasFocus():
            painting.rounded(painter, box.adjusted(3, 3, -3, -3), "", side / 9, ink, 2)


class _AgainButton(_PictureButton):
    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__(_("Play Again"), "again", action)

    def paint_picture(self, painter: QPainter, box: QRectF) -> None:
        colours = theme.colours()
        side = box.width()
        painting.rounded(painter, box, colours.accent_hover if self.underMouse() else colours.accent, side)
        painting.sign(painter, Sign.AGAIN, painting.square_at(box.center(), side * 0.56), colours.on_solid)
        if self.hasFocus():
            painting.rounded(painter, box.adjusted(5, 5, -5, -5), "", side, colours.on_solid, 2)


class _HoldButton(_PictureButton):
    """A ring fills while it is held. That tells the time, so it runs even with animations off."""

    held = Signal()

    def __init__(self, clicked: Callable[[], object]) -> None:
        super().__init__("", "childPlayer", clicked)
        self.portrait = PICTURES[0]
        self._ring = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=HOLD_MILLISECONDS)
        self._ring.valueChanged.connect(lambda: self.update())
        self._ring.finished.connect(self._finish)
        self.pressed.connect(self._ring.start)
        self.released.connect(self._ring.stop)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        QPushButton.mousePressEvent(self, event)  # Someone who has just read the advice holds at once.

    def paint_picture(self, painter: QPainter, box: QRectF) -> None:
        colours = theme.colours()
        width = box.width() * 0.075
        ring = box.adjusted(width / 2, width / 2, -width / 2, -width / 2)
        painting.svg(f"portraits/{self.portrait}").paint(
            painter, painting.square_at(box.center(), box.width() * 0.78).toRect()
        )
        if self.isDown():
            painting.rounded(painter, box, "", box.width(), colours.hairline, width)
            painter.setPen(QPen(QColor(colours.accent), width))
            painter.drawArc(ring, 90 * 16, round(-360 * 16 * self._ring.currentValue()))
        elif self.hasFocus():
            painting.rounded(painter, box, "", box.width(), colours.accent, 2)

    def _finish(self) -> None:
        self.setDown(False)
        self.held.emit()
