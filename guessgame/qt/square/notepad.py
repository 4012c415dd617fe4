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

    def __init__(self, square: Square) -> None:
        super().__init__(square)
        self._square = square
        self._anchor: int | None = None  # The tile where a drag or a selection began.
        self._pressed_at = QPointF()
        self._pressed_when = 0
        self._pressed_note: range | None = None
        self._is_spent = False  # This press has made a note, so its release must play nothing.
        self._editing: range | None = None
        self._focus_before: QWidget | None = None
        self._hold = QTimer(self, singleShot=True, interval=HOLD_MILLISECONDS)
        self._hold.timeout.connect(self._mark_or_rub_out)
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

    @property
    def _notes(self) -> Notes:
        return self._square.picture.notes or Notes()

    # Mouse and finger

    def _press(self, event: QMouseEvent) -> bool:
        self._is_spent = bool(self._editing)
        self._close(keep=True)
        self._draw(None)
        self._pressed_when = event.timestamp()
        self._pressed_at = spot = event.position()
        self._anchor = self._square.drawing.number_at(spot)
        own = ((each.run, box) for each, box in self._square.brackets.items() if each.is_own)
        self._pressed_note = next((run for run, box in own if box.adjusted(-2, 0, 2, 0).contains(spot)), None)
        if event.button() is Qt.MouseButton.RightButton:
            self._mark_or_rub_out()
        else:
            self._hold.start()
        return self._is_spent

    def _drag(self, event: QMouseEvent) -> bool:
        if self._anchor is None or not event.buttons() & Qt.MouseButton.LeftButton:
            return False
        if not self._square.draft and self._square.is_wobble(self._pressed_at, event.position()):
            return False
        boxes = {
            number: self._square.drawing.box_of(number) for number in self._square.picture.level.rules.numbers
        }
        reached = min(boxes, key=lambda number: abs(boxes[number].center().x() - event.position().x()))
        self._hold.stop()
        self._is_spent |= reached != self._anchor
        self._square.show_draft(_run(self._anchor, reached) if reached != self._anchor else None)
        return self._is_spent

    def _release(self, event: QMouseEvent) -> bool:
        self._hold.stop()
        run = self._square.draft or self._pressed_note
        self._anchor = self._pressed_note = None
        if run:
            self._open(run)
        return self._is_spent or bool(run) or event.timestamp() - self._pressed_when > _LONGEST_CLICK

    def _mark_or_rub_out(self) -> None:
        anchor, note = self._anchor, self._pressed_note
        self._anchor = self._pressed_note = None
        self._is_spent = True
        if note:
            self._write(self._notes.with_bracket(note, None))
        elif anchor is not None and anchor in self._square.picture.position.possible:
            self._write(self._notes.toggled(self._square.picture.position, anchor))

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

    def _in_field(self, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus():
            self._close(keep=True)
        if not (isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress):
            return False
        if event.key() in _RUBBING_KEYS and not self.field.text() and (run := self._editing):
            self._close(keep=False)
            self._write(self._notes.with_bracket(run, None))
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

    def _write(self, written: Notes) -> None:
        if written != self._notes:
            words = notes.change(self._notes, written, self._square.picture.position)
            self.written.emit(written)
            announce(self._square, words, self._focus_before if self.field.hasFocus() else None)


def _run(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)
