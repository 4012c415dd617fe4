"""A spin box that never changes what was typed.

A stock QSpinBox drops the characters it dislikes, turning 150 into 15 and 5.5 into 55. This one holds any
text and leaves the judging to the game's parser. Its value() is kept only for assistive technology.
"""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import (
    QFontMetrics,
    QGuiApplication,
    QKeyEvent,
    QResizeEvent,
    QValidator,
)
from PySide6.QtWidgets import QAbstractSpinBox, QSizePolicy, QSpinBox

from guessgame.model.entry import parse_number
from guessgame.model.position import Position
from guessgame.model.refusal import InputError
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.view.language import _

# For a box with no text Orca speaks the value, which is some old number. So the box gets an unseen prefix.
_ZERO_WIDTH_SPACE = "\u200b"
_WHERE_ORCA_RUNS = ("xcb", "wayland")


class GuessBox(theme.Themed, QSpinBox):
    """The box in which a guess is typed."""

    submitted = Signal(str)
    edited = Signal()
    stepped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._lowest_possible = self._highest_possible = 0
        self.setObjectName("guess")
        self.setAccessibleName(_("Your guess"))
        self.setAlignment(painting.CENTRE)
        self.restyle()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccelerated(True)
        self.set_typed("")
        self.lineEdit().textChanged.connect(self.edited)
        self.valueChanged.connect(self._show_value)
        if QGuiApplication.platformName() in _WHERE_ORCA_RUNS:
            self.setPrefix(_ZERO_WIDTH_SPACE)

    @property
    def typed(self) -> str:
        return self.lineEdit().text().removeprefix(self.prefix())

    @property
    def number(self) -> int | None:
        try:
            return parse_number(self.typed)
        except InputError:
            return None

    def set_typed(self, text: str) -> None:
        self.lineEdit().setText(text)

    def offer(self, number: int) -> None:
        """Put a number in the box, selected, so that Enter plays it and typing replaces it."""
        self.setValue(number)
        self.setFocus()
        self.selectAll()

    def submit(self) -> None:
        self.submitted.emit(self.typed)

    def follow(self, position: Position) -> None:
        """Take the range, and where the arrow keys begin, from a position."""
        rules = position.rules
        self._lowest_possible = position.possible[0]
        self._highest_possible = position.possible[-1]
        if (self.minimum(), self.maximum()) != (rules.low, rules.high):
            with QSignalBlocker(self):
                self.setRange(rules.low, rules.high)
            self.updateGeometry()
            self.restyle()

    def setValue(self, value: int) -> None:
        self.set_typed(str(value))

    def validate(self, text: str, cursor: int) -> tuple[QValidator.State, str, int]:
        return QValidator.State.Acceptable, text, cursor

    def fixup(self, text: str) -> str:
        return text

    def textFromValue(self, value: int) -> str:
        return self.typed

    def valueFromText(self, text: str) -> int:
        number = self.number
        return number if number is not None and self.minimum() <= number <= self.maximum() else self.value()

    def stepEnabled(self) -> QAbstractSpinBox.StepEnabledFlag:
        return self.StepEnabledFlag.StepUpEnabled | self.StepEnabledFlag.StepDownEnabled

    def stepBy(self, steps: int) -> None:
        """From an empty box, up starts at the lowest possible number and down at the highest."""
        if not self.typed.strip():
            self.setValue(self._highest_possible if steps < 0 else self._lowest_possible)
        elif (number := self.number) is not None:
            self.setValue(min(max(number + steps, self.minimum()), self.maximum()))
        self.selectAll()
        self.stepped.emit()

    def selectAll(self) -> None:
        self.lineEdit().setSelection(len(self.prefix()), len(self.typed))

    def restyle(self) -> None:
        self.setFont(
            painting.fitting_font(self._longest, self.width() - theme.em(2.6), theme.em(1.45), bold=True)
        )
        self.lineEdit().setFont(self.font())  # Under a style sheet it does not inherit a change.

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.submit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.restyle()

    def sizeHint(self) -> QSize:
        return self._size_at(1.45)

    def minimumSizeHint(self) -> QSize:
        return self._size_at(1)

    @property
    def _longest(self) -> str:
        return "0" * max(5, len(str(self.minimum())), len(str(self.maximum())))

    def _size_at(self, scale: float) -> QSize:
        return QSize(
            QFontMetrics(theme.font(scale, bold=True)).horizontalAdvance(self._longest) + theme.em(2.7),
            theme.em(2),
        )

    def _show_value(self, value: int) -> None:
        """Show a value that assistive technology has set. One that comes from typing is shown already."""
        if self.number != value:
            self.setValue(value)
