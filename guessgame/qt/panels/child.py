"""The child's board: tiles, the fox and its answer, and the chances. It needs no reading.

A child plays on it alone, with three levels to choose from. Hide and Seek is played on it too.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, QTimer, QVariantAnimation, Signal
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
from guessgame.qt.widgets.layouts import STRETCH, column, row, sized_by_layout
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
_BAR_HEIGHT = 5.2
_MATCH_BAR_HEIGHT = 3
_CAPTION_HEIGHT = 3

_WIDEST_CHIP = 15
_WIDEST_LIGHTS = 24
_WIDEST_ADVICE = 40

_WIDE_FROM = 1.25  # Of the height.
_QT_DEGREE = 16  # Qt measures arcs in sixteenths of a degree.


class _Cell(NamedTuple):
    """A place in the board's grid, which has two rows and two columns."""

    row: int
    column: int
    rows: int
    columns: int


class _Arrangement(NamedTuple):
    """Where the corner and the main part go. The main part is the tiles, or a match's tally."""

    corner: _Cell
    main: _Cell
    first_column_share: float
    first_row_share: float

    @property
    def corner_height_share(self) -> float:
        return self.first_row_share if self.corner.row == 0 else 1 - self.first_row_share


_TOP = _Cell(row=0, column=0, rows=1, columns=2)
_BOTTOM = _Cell(row=1, column=0, rows=1, columns=2)
_LEFT = _Cell(row=0, column=0, rows=2, columns=1)
_RIGHT = _Cell(row=0, column=1, rows=2, columns=1)
_TOP_LEFT = _Cell(row=0, column=0, rows=1, columns=1)
_EVERYWHERE = _Cell(row=0, column=0, rows=2, columns=2)

_UNDER_TALLY = _Arrangement(corner=_BOTTOM, main=_TOP, first_column_share=1, first_row_share=0.78)
_ABOVE_TILES = _Arrangement(corner=_TOP, main=_BOTTOM, first_column_share=1, first_row_share=0.24)
_ABOVE_MATCH_TILES = _ABOVE_TILES._replace(first_row_share=0.3)
# The towers rise from left to right, so there is room over the first ones.
_OVER_LOW_TOWERS = _Arrangement(
    corner=_TOP_LEFT, main=_EVERYWHERE, first_column_share=0.47, first_row_share=0.38
)


class ChildScreen(theme.Themed, QWidget):
    """The child's board: a bar at the top, the tiles, and a corner with the fox or the buttons that go on."""

    level_chosen = Signal(object)  # Level
    again_wanted = Signal()
    done_wanted = Signal()
    hider_ready = Signal(str)  # With any number that the hider typed.
    leave_wanted = Signal()
    leave_help_shown = Signal(str)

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

        # The corner shows one of these at a time, above the caption.
        self._fox = HidingFox()
        self._handover = Handover()
        self._again = _RoundButton("again", self.again_wanted.emit)
        self._go_on = _RoundButton("goOn", self.again_wanted.emit)
        self._done = _RoundButton("done", self.done_wanted.emit)
        self._done.show_purpose(_("Done"), Sign.TICK, is_primary=False)
        self._caption = FitLabel(name="caption", scale=1.2, bold=True, wrap=True, centred=True)
        self._corner = QWidget()
        buttons = row(STRETCH, self._again, self._go_on, self._done, STRETCH)
        column(
            (sized_by_layout(self._fox), 99),
            (sized_by_layout(self._handover), 99),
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
            *((sized_by_layout(chip), 100) for chip in self._chips),
            STRETCH,
            (sized_by_layout(self._advice), 100),
            (sized_by_layout(self._lights), 100),
            self._portrait,
        )
        self._grid = QGridLayout()
        self._column = column(self._bar, (self._grid, 1), on=self)
        for part in (self.square, self._tally, self._corner):
            self._grid.addWidget(sized_by_layout(part))
        self._portrait.held.connect(self.leave_wanted)
        self.square.cursor_moved.connect(self._typing.stop)
        self._handover.hider_ready.connect(self._finish_hiding)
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
            self._tally.show_seat_views(scene.sides, scene.message)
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
        """Take a typed digit. For a hider it goes, unseen, into the hiding place's number.

        For a seeker it moves the cursor. Digits that follow each other without a pause make one number.
        """
        scene = self._scene
        if scene and _can_type_secret(scene):
            self._handover.secret.setFocus()
            self._handover.secret.set_typed(self._handover.secret.typed + digit)
        elif scene and _phase(scene) is Phase.SEEKING:
            digits = self._digits + digit if self._typing.isActive() else digit
            self.square.setFocus()
            self.square.go_to_typed(int(digits))
            self._digits = digits
            self._typing.start()

    def restyle(self) -> None:
        """Lay the board out, and show the scene's picture, which has towers only if the width allows."""
        scene = self._scene
        if not scene:
            return
        gap = theme.em(0.6)
        bar_height = self._size_bar(scene)
        self._column.setContentsMargins(0, gap, 0, 0)
        for layout in (self._column, self._bar, self._grid):
            layout.setSpacing(gap)
        tiles = scene.level.rules.size
        picture = scene.picture._replace(
            has_towers=tiles <= _MOST_TOWERS and self.width() >= tiles * _TOWER_PITCH
        )
        grid_height = max(1, self.height() - bar_height - 2 * gap)
        self._arrange(self._arrangement_for(scene, grid_height, has_towers=bool(picture.stack)), grid_height)
        self._column.activate()
        self.square.show_picture(picture, playable=not scene.over, is_answer=scene.event in ANSWERS)
        self._fox.show_message(scene.message, picture)

    def _size_bar(self, scene: Scene) -> int:
        """Size the parts of the bar, and return its height."""
        wanted = theme.em(_MATCH_BAR_HEIGHT if scene.sides else _BAR_HEIGHT)
        height = round(min(wanted, self.width() / 7.5))
        for button in (*self._levels, self._portrait):
            button.setFixedSize(height, height)
        for chip in self._chips:
            sized_by_layout(chip, height).setMaximumWidth(theme.em(_WIDEST_CHIP))
        sized_by_layout(self._lights, height).setMaximumWidth(theme.em(_WIDEST_LIGHTS))
        sized_by_layout(self._advice, height).setMaximumWidth(theme.em(_WIDEST_ADVICE))
        return height

    def _arrangement_for(self, scene: Scene, grid_height: int, *, has_towers: bool) -> _Arrangement:
        if _phase(scene) is Phase.TALLY:
            return _UNDER_TALLY
        if self.width() < self.height() * _WIDE_FROM:
            return _ABOVE_MATCH_TILES if scene.sides else _ABOVE_TILES
        if has_towers:
            return _OVER_LOW_TOWERS
        left_by_tiles = 1 - grid_height * _WIDE_FROM / self.width()
        corner_share = max(0.34, min(left_by_tiles, 0.42))
        return _Arrangement(corner=_LEFT, main=_RIGHT, first_column_share=corner_share, first_row_share=1)

    def _arrange(self, arrangement: _Arrangement, grid_height: int) -> None:
        self._grid.addWidget(self.square, *arrangement.main)
        self._grid.addWidget(self._tally, *arrangement.main)
        self._grid.addWidget(self._corner, *arrangement.corner)
        self._grid.setColumnStretch(0, round(100 * arrangement.first_column_share))
        self._grid.setColumnStretch(1, round(100 * (1 - arrangement.first_column_share)))
        self._grid.setRowStretch(0, round(100 * arrangement.first_row_share))
        self._grid.setRowStretch(1, round(100 * (1 - arrangement.first_row_share)))
        caption_height = theme.em(_CAPTION_HEIGHT) if self._caption.text() else 0
        sized_by_layout(self._caption, caption_height).setVisible(caption_height > 0)
        height_for_buttons = grid_height * arrangement.corner_height_share - caption_height
        diameter = round(min(height_for_buttons * 0.85, self.width() * arrangement.first_column_share * 0.34))
        for button in (self._again, self._go_on, self._done):
            button.setFixedSize(diameter, diameter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def _animate(self, event: Event | None) -> None:
        if event in NEW_SEARCHES:
            self.square.start_search()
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
            chip.show_seat_view(side)
        self._portrait.setVisible(scene.snapshot.is_child)
        self._lights.show_chances(None if _phase(scene) in (Phase.HIDING, Phase.TALLY) else scene.position)

    def _show_corner(self, scene: Scene) -> None:
        match, phase, message = scene.snapshot.match, _phase(scene), scene.message
        is_handover = bool(match) and not scene.position.steps
        if match and is_handover:
            self._handover.show_turn(
                scene.sides[match.hider],
                scene.sides[match.seeker],
                message,
                scene.refusal,
                hiding=phase is Phase.HIDING,
                placed=match.hidden_at is not None,
                can_type=_can_type_secret(scene),
            )
        self._handover.setVisible(is_handover)
        self._fox.setVisible(not (scene.over or is_handover))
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
        elif match and not is_handover and phase is not Phase.TALLY:
            self._caption.setText(message.headline)
        else:
            self._caption.setText("")

    def _finish_hiding(self, typed: str) -> None:
        """Tell that the hider is ready. The pointer is first moved off the tile, which it would betray."""
        if self.square.underMouse():
            ready = self._handover.ready
            QCursor.setPos(ready.mapToGlobal(ready.rect().center()))
        self.hider_ready.emit(typed)

    def _advise(self) -> None:
        """Say for a few seconds how to leave the child's board."""
        self._show_advice(True)
        self._advice_timer.start()
        self.leave_help_shown.emit(self._advice.text())

    def _show_advice(self, shown: bool) -> None:
        self._advice.setVisible(shown)
        self._lights.setVisible(not shown)


def _phase(scene: Scene) -> Phase:
    """The match's phase. A child's own round has those of one search."""
    if scene.snapshot.match:
        return scene.snapshot.match.phase
    return Phase.SOUGHT if scene.over else Phase.SEEKING


def _can_type_secret(scene: Scene) -> bool:
    match = scene.snapshot.match
    return bool(match and match.phase is Phase.HIDING and not scene.snapshot.seats[match.hider].is_child)


class _PictureButton(Button):
    """A button that is all picture, with a title for screen readers. A click leaves the focus where it is."""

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
    """One of the child's three levels: its thumbnail, over its highest number."""

    def __init__(self, level: Level, action: Callable[[], object]) -> None:
        super().__init__(words_for(level).summary(), level.key, action)
        self.level = level
        self.setCheckable(True)

    def paint_picture(self, painter: QPainter, box: QRectF) -> None:
        colours = theme.colours()
        side = box.height()
        if self.isChecked():
            fill, edge, ink = colours.accent, colours.accent, colours.on_solid
        else:
            fill = colours.hover if self.underMouse() else colours.card
            edge, ink = colours.border, colours.accent
        painting.rounded(painter, box, fill, side / 7, edge)
        paint_thumbnail(
            painter, box.adjusted(side * 0.1, side * 0.11, -side * 0.1, -side * 0.37), self.level, ink
        )
        painter.setFont(theme.font_in_pixels(side * 0.24, bold=True))
        number = figures.number(self.level.rules.high)
        painting.text(
            painter, box.translated(0, side * 0.3), number, ink if self.isChecked() else colours.text
        )
        if self.hasFocus():
            painting.rounded(painter, box.adjusted(3, 3, -3, -3), "", side / 9, ink, 2)


class _RoundButton(_PictureButton):
    """A large circle with a sign, for going on after a search."""

    def __init__(self, name: str, action: Callable[[], object]) -> None:
        super().__init__("", name, action)
        self.show_purpose(_("Play Again"), Sign.AGAIN)

    def show_purpose(self, words: str, sign: Sign, *, is_primary: bool = True) -> None:
        self._sign = sign
        self._is_primary = is_primary
        self.setAccessibleName(words)
        self.update()

    def paint_picture(self, painter: QPainter, box: QRectF) -> None:
        colours = theme.colours()
        side = box.width()
        if self._is_primary:
            fill, ink = colours.accent_hover if self.underMouse() else colours.accent, colours.on_solid
        else:
            fill, ink = colours.hover if self.underMouse() else colours.card, colours.accent
        painting.rounded(painter, box, fill, side, colours.accent, 2)
        painting.sign(painter, self._sign, painting.square_at(box.center(), side * 0.56), ink)
        if self.hasFocus():
            painting.rounded(painter, box.adjusted(5, 5, -5, -5), "", side, ink, 2)


class _HoldButton(_PictureButton):
    """The child's portrait, which must be held down to leave.

    A ring shows the progress of the hold, and so runs even with animations off.
    """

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
            painter.drawArc(ring, 90 * _QT_DEGREE, round(-360 * _QT_DEGREE * self._ring.currentValue()))
        elif self.hasFocus():
            painting.rounded(painter, box, "", box.width(), colours.accent, 2)

    def _finish(self) -> None:
        self.setDown(False)
        self.held.emit()
