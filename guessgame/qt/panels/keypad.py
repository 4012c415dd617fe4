"""Keys on the screen for the number on a bracket, so that plain clicks can make every note."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from guessgame.qt.style import theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import column, sized_by_layout
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play import notes

_KEYS_IN_A_BLOCK_ROW = 4
# In font sizes.
_LEAST_HEIGHT_FOR_BLOCK = 11  # Any lower, and the keys lie in one row.
_LEAST_HEIGHT_FOR_ADVICE = 4.2
_TALLEST_KEY = 3.6


class Keypad(theme.Themed, QWidget):
    """The ten digits, Rub Out and Done, under a line on how to use the pencil."""

    digit_pressed = Signal(str)
    rub_out_wanted = Signal()
    finished = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("keypad")
        digits = [
            Button(digit, f"digit{digit}", partial(self.digit_pressed.emit, digit)) for digit in "1234567890"
        ]
        # Translators: a button that removes a note.
        rub_out = Button(_("Rub Out"), "rubOut", self.rub_out_wanted.emit, sign=Sign.CROSS)
        finish = Button(_("Done"), "noteDone", self.finished.emit, Look.PRIMARY, Sign.TICK)
        for button in (rub_out, finish):
            button.set_words_visible(False)
        self._keys = [*digits, rub_out, finish]
        for key in self._keys:
            sized_by_layout(key).setFocusPolicy(Qt.FocusPolicy.NoFocus)  # It stays in the text field.
        self._advice = FitLabel(notes.pencil_help(), "pencilHelp", tone="muted", wrap=True, centred=True)
        self._grid = QGridLayout()
        self._grid.setSpacing(3)
        self._column = column(sized_by_layout(self._advice), self._grid, on=self, gap=2)
        self.enable_keys(False)
        self.restyle()

    def enable_keys(self, is_writing: bool) -> None:
        for key in self._keys:
            key.setEnabled(is_writing)

    def restyle(self) -> None:
        is_block = self.height() >= theme.em(_LEAST_HEIGHT_FOR_BLOCK)
        across = _KEYS_IN_A_BLOCK_ROW if is_block else len(self._keys)
        for index, key in enumerate(self._keys):
            key.setMaximumHeight(theme.em(_TALLEST_KEY))
            self._grid.addWidget(key, *divmod(index, across))
        self._advice.setVisible(self.height() >= theme.em(_LEAST_HEIGHT_FOR_ADVICE))
        self._column.setStretch(0, 1)
        self._column.setStretch(1, 3 if is_block else 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()
