"""Making notes on the tiles by mouse, finger and keys."""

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
# A press that is longer than this, but shorter than a hold, could be meant as either, and so does nothing.
_LONGEST_CLICK_MILLISECONDS = 400
_FIELD_WIDTH, _FIELD_HEIGHT = 4.4, 2.1  # In font sizes.
_RUBBING_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class Notepad(QObject):
    """Filters the square's events, and takes those that make notes. The square plays the rest.

    A draft is a bracket that is still being drawn. Its figure is then typed into a field that lies over it.
    """

    written = Signal(object)  # Notes
    editing_changed = Signal(bool)  # Whether a bracket's figure is being written.

    def __init__(self, square: Square) -> None:
        super().__init__(square)
        self._square = square
        self._anchor: int | None = None  # The tile where a drag or a selection began.
        self._pressed_at = QPointF()
        self._pressed_when = 0
        self._pressed_bracket: range | None = None
        self._is_press_used_up = False  # It has been a drag, or has closed a figure's field.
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
        if watched is self.field:
            return self._filter_field_event(event)
        if event.type() is QEvent.Type.FocusOut and not self._editing:
            self._set_draft(None)
        if not isinstance(event, QMouseEvent | QKeyEvent) or self._square.picture.notes is None:
            return False
        if isinstance(event, QKeyEvent):
            return event.type() is QEvent.Type.KeyPress and self._press_key(event)
        if event.type() is QEvent.Type.MouseMove:
            return self._drag(event)
        if event.type() is QEvent.Type.MouseButtonRelease:
            return self._release(event)
        return self._press(event)

    def cancel_editing(self) -> None:
        """Drop any note that is half made, since the picture is about to change."""
        self._hold.stop()
        self._end_edit(keep=False)
        self._set_draft(None)
        self._choose(None)

    def use_pencil(self, is_on: bool) -> None:
        """Switch the pencil. While it is on, plain clicks make notes."""
        if is_on != self._is_pencil_on:
            self._is_pencil_on = is_on
            self._choose(None)

    def finish_figure(self) -> None:
        self._end_edit(keep=True)

    def rub_out_bracket(self) -> None:
        """Rub out the bracket whose figure is being written."""
        if run := self._editing:
            self._end_edit(keep=False)
            self._write(self._notes.with_bracket(run, None))

    @property
    def _notes(self) -> Notes:
        return self._square.picture.notes or Notes()

    # Mouse and finger

    def _press(self, event: QMouseEvent) -> bool:
        """Record where and when a press began. What it means is settled when it ends."""
        self._is_press_used_up = bool(self._editing)
        self._end_edit(keep=True)
        self._set_draft(None)
        self._pressed_when = event.timestamp()
        self._pressed_at = spot = event.position()
        self._anchor = self._square.drawing.number_at(spot)
        own = ((each.run, box) for each, box in self._square.brackets.items() if each.is_own)
        self._pressed_bracket = next(
            (run for run, box in own if box.adjusted(-2, 0, 2, 0).contains(spot)), None
        )
        self._hold.start()
        return self._is_press_used_up or self._is_pencil_on

    def _drag(self, event: QMouseEvent) -> bool:
        """Stretch a draft from the pressed tile to the one under the pointer. True once this is a drag."""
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
            self._is_press_used_up = True
            self._square.show_draft(_run_between(self._anchor, reached))
        return self._is_press_used_up

    def _release(self, event: QMouseEvent) -> bool:
        """Make the note that the press meant.

        Returns False only for a plain click, which the square plays.
        """
        self._hold.stop()
        tile, bracket, chosen = self._anchor, self._pressed_bracket, self._chosen_tile
        self._anchor = self._pressed_bracket = None
        self._choose(None)
        held_for = event.timestamp() - self._pressed_when
        # With the pencil, even a slow click is a click: an eye tracker may hold the button for long.
        is_hold = held_for >= HOLD_MILLISECONDS and not self._is_pencil_on
        if self._square.draft:
            self._edit_figure(self._square.draft)
        elif self._is_press_used_up:
            pass
        elif is_hold or event.button() is Qt.MouseButton.RightButton:
            self._cross_or_rub_out(tile, bracket)
        elif bracket:
            self._edit_figure(bracket)
        elif self._is_pencil_on:
            self._click_with_pencil(tile, chosen)
        else:
            return held_for > _LONGEST_CLICK_MILLISECONDS  # A doubtful press is swallowed.
        return True

    def _click_with_pencil(self, tile: int | None, chosen: int | None) -> None:
        """The first click chooses a tile. A second on the same crosses it, and on another makes a bracket."""
        if tile is None or chosen is None:
            self._choose(tile)
        elif tile == chosen:
            self._cross_or_rub_out(tile, None)
        else:
            self._edit_figure(_run_between(chosen, tile))

    def _choose(self, tile: int | None) -> None:
        self._chosen_tile = tile
        self._square.show_chosen_tile(tile)

    def _cross_or_rub_out(self, tile: int | None, bracket: range | None) -> None:
        if bracket:
            self._write(self._notes.with_bracket(bracket, None))
        elif tile is not None and tile in self._square.picture.position.possible:
            self._write(self._notes.toggled(self._square.picture.position, tile))

    # Keys

    def _press_key(self, event: QKeyEvent) -> bool:
        """Take a key that makes a note. Returns False for any other."""
        square = self._square
        target = cursor_after(square.picture, square.cursor_at, event.key(), mirrored=square.isRightToLeft())
        if target is not None and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._stretch_draft_to(target)
        elif square.draft and event.text().isdecimal():
            self._edit_figure(square.draft, event.text())
        elif square.draft and event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            self._edit_figure(square.draft)
        elif event.key() in _RUBBING_KEYS:
            self._rub_out_at_cursor()
        elif event.key() == Qt.Key.Key_X and not event.isAutoRepeat():
            self._set_draft(None)
            square.move_cursor(square.cursor_at, quietly=True)
            self._cross_or_rub_out(square.cursor_at, None)
        else:
            if target is not None or event.key() == Qt.Key.Key_Escape:
                self._set_draft(None)
            return False
        return True

    def _stretch_draft_to(self, tile: int) -> None:
        square = self._square
        anchor = self._anchor if square.draft and self._anchor is not None else square.cursor_at
        square.move_cursor(tile, quietly=True)
        self._set_draft(_run_between(anchor, tile) if anchor != tile else None)
        self._anchor = anchor
        announce(square, notes.drawing(square.draft) if square.draft else square.tile_at_cursor)

    def _rub_out_at_cursor(self) -> None:
        """Rub out the bracket that the draft covers, or else the shortest one under the cursor."""
        under_cursor = [run for run, _figure in self._notes.brackets if self._square.cursor_at in run]
        run = self._square.draft or min(under_cursor, key=len, default=None)
        self._set_draft(None)
        if run:
            self._write(self._notes.with_bracket(run, None))

    def _set_draft(self, run: range | None) -> None:
        """Show a draft, or with None remove it. Either way, the tile where it began is forgotten."""
        self._anchor = None
        self._square.show_draft(run)

    # The figure

    def _edit_figure(self, run: range, typed: str | None = None) -> None:
        """Open the field over a bracket, with the digit that was typed or else its figure so far."""
        square = self._square
        self._editing = run
        self._focus_before = QApplication.focusWidget()
        square.show_draft(run)
        box = next(box for each, box in square.brackets.items() if each.is_own and each.run == run)
        spot = QRectF(0, 0, theme.em(_FIELD_WIDTH), theme.em(_FIELD_HEIGHT))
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

    def _filter_field_event(self, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.lostFocus():
            self._end_edit(keep=True)
        if not (isinstance(event, QKeyEvent) and event.type() is QEvent.Type.KeyPress):
            return False
        if event.key() in _RUBBING_KEYS and not self.field.text():
            self.rub_out_bracket()
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Escape):
            self._end_edit(keep=event.key() in ENTER_KEYS)
        else:
            return False
        return True

    def _end_edit(self, *, keep: bool) -> None:
        """Close the figure's field, and if asked keep what it holds."""
        run, self._editing = self._editing, None
        if run is None:
            return
        figure = self.field.text().strip()
        if keep:
            # Emptying a figure rubs its bracket out, but a new bracket may be left with no figure.
            was_emptied = bool(self._notes.figure_of(run)) and not figure
            self._write(self._notes.with_bracket(run, None if was_emptied else figure))
        if self.field.hasFocus() and self._focus_before:
            self._focus_before.setFocus()
        self.field.hide()
        self._set_draft(None)
        self.editing_changed.emit(False)

    def _write(self, written: Notes) -> None:
        """Hand over the changed notes, and tell a screen reader what has changed."""
        if written != self._notes:
            words = notes.change(self._notes, written, self._square.picture.position)
            self.written.emit(written)
            announce(self._square, words, self._focus_before if self.field.hasFocus() else None)


def _run_between(one: int, other: int) -> range:
    return range(min(one, other), max(one, other) + 1)
