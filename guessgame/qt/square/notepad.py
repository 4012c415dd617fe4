"""Making notes on the tiles by mouse, finger and keys. It sees their events first, and keeps its own."""

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from guessgame.model.notes import LONGEST_FIGURE, Notes
from guessgame.qt.square.square import Square, cursor_after
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.controls import Field
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.speech import announce
from guessgame.view.language import _
from guessgame.view.play import notes

HOLD_MILLISECONDS = 600
_LONGEST_CLICK = 400  # A press between the two could have been meant for either, and does nothing.
_RUBBING_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class Notepad(QObject):
    written = Signal(object)  # Notes
    editing_changed = Signal(bool)  # Whether a bracket's figure is being written.

    def __init__(self, square: Square) -> None:
        super().__init__(square)
        self._square = square
        self._anchor: int | None = None  # The tile where a drag or a selection began.
        self._pressed_at = QPointF()
        self._pressed_when = 0
        self._pressed_note: range | None = None
        self._is_spent = False  # This press has been a drag, or has closed a figure, and means nothing more.
        self._is_pencil_on = False
        self._chosen_tile: int | None = None  # By the pencil's first click.
        self._editing: range | None = None
        self._focus_before: QWidget | None = None
        self._hold = QTimer(self, singleShot=True, interval=HOLD_MILLISECONDS)
        # A ring tells that the press is now long enough to cross its tile.
        self._hold.timeout.connect(lambda: square.show_chosen_tile(self._anchor))
        self.field = Field("noteFigure", _("Figure of the note"))
        self.field.setParent(square)
        self.field.setMaxLength(LONGEST_FIGURE)
        self.field.setAlignment(painting.CENTRE)
        self.field.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.field.hide()
        for watched in (square, self.field):
            watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if watched is not self._square:
            return self._in_field(event)
        if event.type() is QEvent.Type.FocusOut and not self._editing:
            self._draw(None)
        if not isinstance(event, QMouseEvent | QKeyEvent) or self._square.picture.notes is None:
            return False
        if isinstance(event, QKeyEvent):
            return event.type() is QEvent.Type.KeyPress and self._press_key(event)
        if event.type() is QEvent.Type.MouseMove:
            return self._drag(event)
        return self._release(event) if event.type() is QEvent.Type.MouseButtonRelease else self._press(event)

    def put_down(self) -> None:
        """The picture is about to change."""
        self._hold.stop()
        self._close(keep=False)
        self._draw(None)
        self._choose(None)

    def use_pencil(self, is_on: bool) -> None:
        """While it is on, plain clicks make notes."""
        if is_on != self._is_pencil_on:
            self._is_pencil_on = is_on
            self._choose(None)

    def finish_figure(self) -> None:
        self._close(keep=True)

    def rub_out_bracket(self) -> None:
        """Rub out the bracket whose figure is being written."""
        if run := self._editing:
            self._close(keep=False)
            self._write(self._notes.with_bracket(run, None))

    @property
    def _notes(self) -> Notes:
        return self._square.picture.notes or Notes()

    # Mouse and finger

    def _press(self, event: QMouseEvent) -> bool:
        """A press only notes where it began. What it means is settled when it ends."""
        self._is_spent = bool(self._editing)
        self._close(keep=True)
        self._draw(None)
        self._pressed_when = event.timestamp()
        self._pressed_at = spot = event.position()
        self._anchor = self._square.drawing.number_at(spot)
        own = ((each.run, box) for each, box in self._square.brackets.items() if each.is_own)
        self._pressed_note = next((run for run, box in own if box.adjusted(-2, 0, 2, 0).contains(spot)), None)
        self._hold.start()
        return self._is_spent or self._is_pencil_on

    def _drag(self, event: QMouseEvent) -> bool:
        if self._anchor is None or not event.buttons() & Qt.MouseButton.LeftButton:
            return False
        if not self._square.draft and self._square.is_wobble(self._pressed_at, event.position()):
            return False
        boxes = {
            number: self._square.drawing.box_of(number) for number in self._square.picture.level.rules.numbers
        }
        reached = min(boxes, key=lambda number: abs(boxes[number].center().x() - event.position().x()))
        if reached == self._anchor:
            self._square.show_draft(None)
        else:
            self._is_spent = True
            self._square.show_draft(_run(self._anchor, reached))
        return self._is_spent

    def _release(self, event: QMouseEvent) -> bool:
        """Returns False only for a plain click, which the square then plays."""
        self._hold.stop()
        tile, note, chosen = self._anchor, self._pressed_note, self._chosen_tile
        self._anchor = self._pressed_note = None
        self._choose(None)
        held_for = event.timestamp() - self._pressed_when
        # With the pencil, even a slow click is a click: an eye tracker may hold the button for long.
        is_hold = held_for >= HOLD_MILLISECONDS and not self._is_pencil_on
        if self._square.draft:
            self._open(self._square.draft)
        elif self._is_spent:
            pass
        elif is_hold or event.button() is Qt.MouseButton.RightButton:
            self._mark_or_rub_out(tile, note)
        elif note:
            self._open(note)
        elif self._is_pencil_on:
            self._click_with_pencil(tile, chosen)
        else:
            return held_for > _LONGEST_CLICK
        return True

    def _click_with_pencil(self, tile: int | None, chosen: int | None) -> None:
        """The first click chooses a tile. A second on the same crosses it, and on another makes a bracket."""
        if tile is None or chosen is None:
            self._choose(tile)
        elif tile == chosen:
            self._mark_or_rub_out(tile, None)
        else:
            self._open(_run(chosen, tile))

    def _choose(self, tile: int | None) -> None:
        self._chosen_tile = tile
        self._square.show_chosen_tile(tile)

    def _mark_or_rub_out(self, tile: int | None, note: range | None) -> None:
        if note:
            self._write(self._notes.with_bracket(note, None))
        elif tile is not None and tile in self._square.picture.position.possible:
            self._write(self._notes.toggled(self._square.picture.position, tile))

    # Keys

    def _press_key(self, event: QKeyEvent) -> bool:
        square = self._square
        at, draft = square.cursor_at, square.draft
        to = cursor_after(square.picture, at, event.key(), mirrored=square.isRightToLeft())
        if to is not None and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            anchor = self._anchor if draft and self._anchor is not None else at
            square.move_cursor(to, quietly=True)
            self._draw(_run(anchor, to) if anchor != to else None)
            self._anchor = anchor
            announce(square, notes.drawing(square.draft) if square.draft else square.tile_at_cursor)
        elif draft and (event.text().isdecimal() or event.key() in (*ENTER_KEYS, Qt.Key.Key_Space)):
            self._open(draft, event.text() if event.text().isdecimal() else None)
        elif event.key() in _RUBBING_KEYS:
            under = sorted((run for run, _figure in self._notes.brackets if at in run), key=len)
            self._draw(None)
            if run := draft or next(iter(under), None):
                self._write(self._notes.with_bracket(run, None))
        elif event.key() == Qt.Key.Key_X and not event.isAutoRepeat():
            self._draw(None)
            square.move_cursor(at, quietly=True)
            if at in square.picture.position.possible:
                self._write(self._notes.toggled(square.picture.position, at))
        else:
            if to is not None or event.key() == Qt.Key.Key_Escape:
                self._draw(None)
            return False
        return True

    def _draw(self, run: range | None) -> None:
        self._anchor = None
        self._square.show_draft(run)

    # The figure

    def _open(self, run: range, typed: str | None = None) -> None:
        square = self._square
        self._editing = run
        self._focus_before = QApplication.focusWidget()
        square.show_draft(run)
        box = next(box for each, box in square.brackets.items() if each.is_own and each.run == run)
        spot = QRectF(0, 0, theme.em(4.4), theme.em(2.1))
        spot.moveCenter(QPointF(box.center().x(), box.top() + box.height() * 0.3 + spot.height() / 2))
        spot.moveLeft(min(max(spot.left(), 0), square.width() - spot.width()))
        spot.moveBottom(min(spot.bottom(), square.height()))
        self.field.setGeometry(spot.toRect())
        self.field.setText(typed or self._notes.figure_of(run) or "")
        self.field.setAccessibleDescription(notes.drawing(run))
        self.field.show()
        self.field.setFocus()
        if not typed:
            self.field.selectAll()
        self.editing_changed.emit(True)

    def _in_field(self, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus():
            self._close(keep=True)
        if not (isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress):
            return False
        if event.key() in _RUBBING_KEYS and not self.field.text():
            self.rub_out_bracket()
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape):
            self._close(keep=event.key() in ENTER_KEYS)
        else:
            return False
        return True

    def _close(self, *, keep: bool) -> None:
        """Emptying a figure rubs its bracket out. A new one may stay bare."""
        run, self._editing = self._editing, None
        if run is None:
            return
        figure = self.field.text().strip()
        if keep:
            self._write(
                self._notes.with_bracket(run, None if self._notes.figure_of(run) and not figure else figure)
            )
        if self.field.hasFocus() and self._focus_before:
            self._focus_before.setFocus()
        self.field.hide()
        self._draw(None)
        self.editing_changed.emit(False)

    def _write(self, written: Notes) -> None:
        if written != self._notes:
            words = notes.change(self._notes, written, self._square.picture.position)
            self.written.emit(written)
            announce(self._square, words, self._focus_before if self.field.hasFocus() else None)


def _run(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)
