"""A spin box that never changes what was typed.

A stock QSpinBox drops the characters it dislikes, turning 150 into 15 and 5.5 into 55. This one holds any
text and leaves the judging to the game's parser. Its value() is kept only for assistive technology.
"""

from PySide6.QtCore import QPointF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QValidator
from PySide6.QtWidgets import QAbstractSpinBox, QSpinBox

from guessgame.model.entry import parse_number
from guessgame.model.position import Position
from guessgame.model.refusal import InputError
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.held_keys import ActsOnEnter
from guessgame.wording.language import _


class GuessBox(ActsOnEnter, QSpinBox):
    submitted = Signal(str)
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._first_steps = (0, 0)
        self.setObjectName("guess")
        self.setAccessibleName(_("Your guess"))
        self.setAlignment(painting.CENTRE)
        self.setFont(theme.font(1.45, bold=True))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccelerated(True)
        self.enter("")
        self.lineEdit().textChanged.connect(self.edited)
        self.valueChanged.connect(self._show_value)

    @property
    def typed(self) -> str:
        return self.lineEdit().text()

    @property
    def number(self) -> int | None:
        try:
            return parse_number(self.typed)
        except InputError:
            return None

    def enter(self, text: str) -> None:
        self.lineEdit().setText(text)

    def submit(self) -> None:
        self.submitted.emit(self.typed)

    def follow(self, position: Position) -> None:
        rules = position.rules
        self._first_steps = position.possible[0], position.possible[-1]
        if (self.minimum(), self.maximum()) != (rules.low, rules.high):
            with QSignalBlocker(self):
                self.setRange(rules.low, rules.high)
            self.updateGeometry()

    def setValue(self, value: int) -> None:
        self.enter(str(value))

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
            self.setValue(self._first_steps[steps < 0])
        elif (number := self.number) is not None:
            self.setValue(min(max(number + steps, self.minimum()), self.maximum()))
        self.selectAll()

    def selectAll(self) -> None:
        self.lineEdit().selectAll()

    def respond_to_enter(self) -> None:
        self.submit()

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        digits = max(5, len(str(self.minimum())), len(str(self.maximum())))
        return QSize(metrics.horizontalAdvance("0" * (digits + 4)), metrics.height() + theme.lines(1.2))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            x = (self.lineEdit().geometry().right() + self.width()) / 2
            for up, share in ((True, 0.33), (False, 0.67)):
                painting.arrow(
                    painter, QPointF(x, self.height() * share), theme.lines(0.5), theme.colours().muted, up=up
                )

    def _show_value(self, value: int) -> None:
        """Typing changes the value only to what was typed, so any other is from assistive technology."""
        if self.number != value:
            self.setValue(value)
