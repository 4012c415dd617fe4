"""The child's board: tiles, the fox and its answer, and the chances. It needs no reading.

A child plays on it alone, with three levels to choose from. Hide and Seek is played on it too.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, QVariantAnimation, Signal
from PySide6.QtGui import (
    QColor,
    QCursor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QGridLayout, QPushButton, QWidget

from guessgame.model.levels import CHILD_LEVELS, Level
from guessgame.model.match import SEATS, Phase
from guessgame.qt.panels.attempts import Lights
from guessgame.qt.panels.hiding_fox import HidingFox
from guessgame.qt.panels.together import Handover, SeatChip, Tally
from guessgame.qt.square.square import Square
from guessgame.qt.square.thumbnail import paint_thumbnail
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import STRETCH, column, given, row
from guessgame.store.players import PICTURES
from guessgame.view import figures, sentences
from guessgame.view.families import words_for
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play.events import ANSWERS, NEW_SEARCHES, Event
from guessgame.view.play.scene import Scene

HOLD_MILLISECONDS = 2000
_ADVICE_MILLISECONDS = 4000
_TYPING_MILLISECONDS = 2000
_MOST_TOWERS = 20
_TOWER_PITCH = 39  # Pixels, for a tile of 36 and its gap.
# In font sizes.
_BAR = 5.2
_MATCH_BAR = 3
_CAPTION = 3


class ChildScreen(theme.Themed, QWidget):
    level_chosen = Signal(object)  # Level
    again_wanted = Signal()
    done_wanted = Signal()
    readied = Signal(str)  # With any number that the hider typed.
    leave_wanted = Signal()
    advised = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("childScreen")
        self.square = Square(is_childs=True)
        self._scene: Scene | None = None
        self._digits = ""
        self._typing = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        self._levels = [_LevelButton(level, partial(self.level_chosen.emit, level)) for level in CHILD_LEVELS]
        self._chips = [SeatChip(f"seat{seat + 1}") for seat in SEATS]
        self._portrait = _HoldButton(self._advise)
        self._lights = Lights("lights")
        self._advice = FitLabel(
            _("To leave, hold the picture for two seconds, or press Ctrl+J."), "leaveAdvice", wrap=True
        )
        self._advice.setAlignment(painting.END)
        self._advice_timer = QTimer(self, singleShot=True, interval=_ADVICE_MILLISECONDS)
        self._tally = Tally()

        # The corner has one of these at a time, over any words.
        self._fox = HidingFox()
        self._handover = Handover()
        self._again = _RoundButton("again", self.again_wanted.emit)
        self._go_on = _RoundButton("goOn", self.again_wanted.emit)
        self._done = _RoundButton("done", self.done_wanted.emit)
        self._done.show_purpose(_("Done"), Sign.TICK, is_way_on=False)
        self._caption = FitLabel(name="caption", scale=1.2, bold=True, wrap=True, centred=True)
        self._corner = QWidget()
        buttons = row(STRETCH, self._again, self._go_on, self._done, STRETCH)
        column(
            (given(self._fox), 99),
            (given(self._handover), 99),
            (buttons, 1),
            self._caption,
            on=self._corner,
            gap=0,
        )

        self.controls = (
            *self._levels,
            self._portrait,
            self._handover.secret,
            self.square,
            self._handover.ready,
            self._again,
            self._go_on,
            self._done,
        )
        self._bar = row(
            *self._levels,
            *((given(chip), 100) for chip in self._chips),
            STRETCH,
            (given(self._advice), 100),
            (given(self._lights), 100),
            self._portrait,
        )
        self._grid = QGridLayout()
        self._column = column(self._bar, (self._grid, 1), on=self)
        for part in (self.square, self._tally, self._corner):
            self._grid.addWidget(given(part))
        self._portrait.held.connect(self.leave_wanted)
        self.square.cursor_moved.connect(self._typing.stop)
        self._handover.readied.connect(self._ready)
        self._advice_timer.timeout.connect(partial(self._show_advice, False))
        self._advice.hide()

    def show_player(self, name: str, picture: str) -> None:
        self._portrait.portrait = picture
        self._portrait.setAccessibleName(_("Player: {name}", name=name))
        self._portrait.update()

    def show_scene(self, scene: Scene) -> None:
        self._scene = scene
        match, phase = scene.snapshot.match, _phase(scene)
        self._typing.stop()
        self.square.setObjectName("matchTiles" if match else "childTiles")
        self._show_bar(scene)
        self._show_corner(scene)
        if phase is Phase.TALLY:
            self._tally.show_sides(scene.sides, scene.message)
        self._tally.setVisible(phase is Phase.TALLY)
        self.square.setVisible(phase is not Phase.TALLY)
        self.restyle()
        if self.isVisible():
            self._animate(scene.event)
        else:
            self.show()

    def showEvent(self, event: QShowEvent) -> None:
        if self._scene and not event.spontaneous():
            self._animate(self._scene.event)

    def control_for(self, scene: Scene) -> QWidget:
        """Where the focus belongs."""
        match = scene.snapshot.match
        if scene.over:
            return self._go_on if match else self._again
        if match and match.hidden_at is not None:
            return self._handover.ready
        return self._handover.secret if _can_type_secret(scene) else self.square

    def type_digit(self, digit: str) -> None:
        """A hider's are unseen. A seeker's move the cursor, and make one number until a pause."""
        scene = self._scene
        if scene and _can_type_secret(scene):
            self._handover.secret.setFocus()
            self._handover.secret.set_interrupted(self._handover.secret.typed + digit)
        elif scene and _phase(scene) is Phase.SEEKING:
            digits = self._digits + digit if self._typing.isActive() else digit
            self.square.setFocus()
            self.square.go_to_typed(int(digits))
            self._digits = digits
            self._typing.start()

    def restyle(self) -> None:
        """The corner is above the tiles, over the low towers, or to the side. It is under a tally."""
        if not (scene := self._scene):
            return
        width, gap = self.width(), theme.em(0.6)
        bar = round(min(theme.em(_MATCH_BAR if scene.sides else _BAR), width / 7.5))
        height = max(1, self.height() - bar - 2 * gap)
        has_towers = scene.level.rules.size <= _MOST_TOWERS and width >= scene.level.rules.size * _TOWER_PITCH
        picture = scene.picture._replace(has_towers=has_towers)
        for button in (*self._levels, self._portrait):
            button.setFixedSize(bar, bar)
        for part, widest in (*((chip, 15) for chip in self._chips), (self._lights, 24), (self._advice, 40)):
            given(part, bar).setMaximumWidth(theme.em(widest))
        self._column.setContentsMargins(0, gap, 0, 0)
        for layout in (self._column, self._bar, self._grid):
            layout.setSpacing(gap)
        # The first column's share of the width, the first row's of the height, and the cells.
        if _phase(scene) is Phase.TALLY:
            across, down, corner, main = 1.0, 0.78, (1, 0, 1, 2), (0, 0, 1, 2)
        elif width < self.height() * 1.25:
            across, down, corner, main = 1, 0.3 if scene.sides else 0.24, (0, 0, 1, 2), (1, 0, 1, 2)
        elif picture.stack:
            across, down, corner, main = 0.47, 0.38, (0, 0, 1, 1), (0, 0, 2, 2)
        else:
            across = max(0.34, min(1 - height * 1.25 / width, 0.42))
            down, corner, main = 1, (0, 0, 2, 1), (0, 1, 2, 1)
        for part, cell in ((self.square, main), (self._tally, main), (self._corner, corner)):
            self._grid.addWidget(part, *cell)
        for line, (wide, high) in enumerate(((across, down), (1 - across, 1 - down))):
            self._grid.setColumnStretch(line, round(100 * wide))
            self._grid.setRowStretch(line, round(100 * high))
        words = theme.em(_CAPTION) if self._caption.text() else 0
        room = height * (1 - down if corner[0] else down) - words
        given(self._caption, words).setVisible(bool(words))
        for round_button in (self._again, self._go_on, self._done):
            round_button.setFixedSize(QSize(1, 1) * round(min(room * 0.85, width * across * 0.34)))
        self._column.activate()
        self.square.show_picture(picture, playable=not scene.over, is_answer=scene.event in ANSWERS)
        self._fox.show_message(scene.message, picture)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def _animate(self, event: Event | None) -> None:
        if event in NEW_SEARCHES:
            self.square.hide_fox()
        elif event in (Event.STAR, Event.MATCH_WON):
            self._tally.celebrate()
        elif event is Event.FOX_CALLED:
            self._fox.rustle()

    def _show_bar(self, scene: Scene) -> None:
        for button in self._levels:
            button.setChecked(button.level == scene.level)
            button.setVisible(not scene.sides)
        for chip in self._chips:
            chip.setVisible(bool(scene.sides))
        for chip, side in zip(self._chips, scene.sides, strict=False):
            chip.show_side(side)
        self._portrait.setVisible(scene.snapshot.is_child)
        self._lights.show_chances(None if _phase(scene) in (Phase.HIDING, Phase.TALLY) else scene.position)

    def _show_corner(self, scene: Scene) -> None:
        match, phase, message = scene.snapshot.match, _phase(scene), scene.message
        hands_over = bool(match) and not scene.position.steps
        if match and hands_over:
            self._handover.show_turn(
                scene.sides[match.hider],
                scene.sides[match.seeker],
                message,
                scene.refusal,
                hiding=phase is Phase.HIDING,
                placed=match.hidden_at is not None,
                can_type=_can_type_secret(scene),
            )
        self._handover.setVisible(hands_over)
        self._fox.setVisible(not (scene.over or hands_over))
        self._again.setVisible(scene.over and not match)
        self._go_on.setVisible(scene.over and bool(match))
        is_won = bool(match and match.winners)
        self._done.setVisible(is_won)
        if is_won:
            self._go_on.show_purpose(_("Play Again"), Sign.AGAIN)
        else:
            self._go_on.show_purpose(_("Go On"), Sign.PLAY)
        if phase is Phase.SOUGHT and not scene.position.found:
            self._caption.setText(sentences.here_i_was())
        else:
            self._caption.setText(
                message.headline if match and not hands_over and phase is not Phase.TALLY else ""
            )

    def _ready(self, typed: str) -> None:
        """The pointer would give the tile away if it stayed there."""
        if self.square.underMouse():
            ready = self._handover.ready
            QCursor.setPos(ready.mapToGlobal(ready.rect().center()))
        self.readied.emit(typed)

    def _advise(self) -> None:
        self._show_advice(True)
        self._advice_timer.start()
        self.advised.emit(self._advice.text())

    def _show_advice(self, shown: bool) -> None:
        self._advice.setVisible(shown)
        self._lights.setVisible(not shown)


def _phase(scene: Scene) -> Phase:
    """A child's own round has the phases of one search."""
    return (
        scene.snapshot.match.phase if scene.snapshot.match else Phase.SOUGHT if scene.over else Phase.SEEKING
    )


def _can_type_secret(scene: Scene) -> bool:
    match = scene.snapshot.match
    return bool(match and match.phase is Phase.HIDING and not scene.snapshot.seats[match.hider].is_child)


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


class _RoundButton(_PictureButton):
    def __init__(self, name: str, action: Callable[[], object]) -> None:
        super().__init__("", name, action)
        self.show_purpose(_("Play Again"), Sign.AGAIN)

    def show_purpose(self, words: str, sign: Sign, *, is_way_on: bool = True) -> None:
        self._sign = sign
        self._is_way_on = is_way_on
        self.setAccessibleName(words)
        self.update()

    def paint_picture(self, painter: QPainter, box: QRectF) -> None:
        colours = theme.colours()
        side = box.width()
        if self._is_way_on:
            fill, ink = colours.accent_hover if self.underMouse() else colours.accent, colours.on_solid
        else:
            fill, ink = colours.hover if self.underMouse() else colours.card, colours.accent
        painting.rounded(painter, box, fill, side, colours.accent, 2)
        painting.sign(painter, self._sign, painting.square_at(box.center(), side * 0.56), ink)
        if self.hasFocus():
            painting.rounded(painter, box.adjusted(5, 5, -5, -5), "", side, ink, 2)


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
