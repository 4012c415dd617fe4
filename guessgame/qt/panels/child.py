"""The child's screen: tiles, the fox and its answer, the chances and three levels. It needs no reading."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, QTimer, QVariantAnimation, Signal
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
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QPushButton, QWidget

from guessgame.model.levels import FIRST_STEPS, Level
from guessgame.qt.panels.attempts import Pips
from guessgame.qt.panels.feedback import FoxFace, Pointer
from guessgame.qt.square.square import Square
from guessgame.qt.square.thumbnail import paint_thumbnail
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.layouts import ACROSS, STRETCH, column, given, row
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
        self._bar = row(
            *self._levels, STRETCH, (given(self._advice), 100), (given(self._pips), 100), self._portrait
        )
        self._grid = QGridLayout()
        self._column = column(self._bar, (self._grid, 1), on=self)
        self.restyle()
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
        self.square.show_picture(scene.picture, playable=not scene.over)
        if self._has_towers != bool(scene.picture.stack):
            self._has_towers = not self._has_towers
            self.restyle()

    def restyle(self) -> None:
        """The fox is above the tiles, over the low towers, or to the side. Play Again takes its place."""
        width, gap = self.width(), theme.em(0.6)
        bar = round(min(theme.em(_BAR), width / 7.5))
        height = max(1, self.height() - bar - 2 * gap)
        for button in (*self._levels, self._portrait):
            button.setFixedSize(bar, bar)
        self._pips.setMaximumWidth(theme.em(20))
        self._column.setContentsMargins(0, gap, 0, 0)
        for layout in (self._column, self._bar, self._grid):
            layout.setSpacing(gap)
        # The fox's share of the width and height, and the cells of the fox and of the tiles.
        if width < self.height() * 1.15:
            across, down, fox, tiles = 1.0, 0.24, (0, 0, 1, 2), (1, 0, 1, 2)
        elif self._has_towers:
            across, down, fox, tiles = 0.47, 0.36, (0, 0, 1, 1), (0, 0, 2, 2)
        else:
            across = max(0.34, min(1 - height * 1.25 / width, 0.42))
            down, fox, tiles = 1, (0, 0, 2, 1), (0, 1, 2, 1)
        for part, cell in ((given(self.square), tiles), (given(self._speech), fox), (self.again, fox)):
            self._grid.addWidget(part, *cell)
            part.raise_()
        for line, (wide, high) in enumerate(((across, down), (1 - across, 1 - down))):
            self._grid.setColumnStretch(line, round(100 * wide))
            self._grid.setRowStretch(line, round(100 * high))
        self.again.setFixedSize(QSize(1, 1) * round(min(height * down * 0.9, width * across * 0.5)))
        self._grid.setAlignment(self.again, painting.CENTRE)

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
        self._layout = row(given(self._fox), given(self._pointer), on=self)

    def show_message(self, message: Message) -> None:
        for part in (self._fox, self._pointer):
            part.show_message(message._replace(figure="") if message.sign is Sign.ASK else message)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Lengths are in parts of the fox's side."""
        is_wide = self.width() > self.height()
        wide, high = (2.3, 1.0) if is_wide else (1.35, 1.85)
        side = min(self.width() / wide, self.height() / high)
        across, down = (
            round(spare / 2) for spare in (self.width() - side * wide, self.height() - side * high)
        )
        self._layout.setDirection(ACROSS if is_wide else QBoxLayout.Direction.BottomToTop)
        self._layout.setContentsMargins(across, down, across, down)
        self._layout.setSpacing(round(side * 0.12))
        self._fox.setFixedSize(QSize(1, 1) * round(side * 0.98))
        self._pointer.setFixedSize(round(side * 1.02), round(side * 0.6))
        for part in (self._fox, self._pointer):
            self._layout.setAlignment(part, painting.CENTRE)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        side = self._fox.width()
        bubble = QRectF(self._pointer.geometry()).adjusted(
            -side * 0.08, -side * 0.05, side * 0.08, side * 0.05
        )
        fox = QRectF(self._fox.geometry()).center()
        tip = QPointF(min(max(fox.x(), bubble.left()), bubble.right()), min(fox.y(), bubble.bottom()))
        shape, point = QPainterPath(), QPainterPath()
        shape.addRoundedRect(bubble, bubble.height() / 5, bubble.height() / 5)
        point.addRoundedRect(painting.square_at(QPointF(), side * 0.13), 2, 2)
        shape |= QTransform().rotate(45).map(point).translated(tip)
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
