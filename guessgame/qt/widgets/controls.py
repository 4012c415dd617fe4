"""Stock widgets, without the habits that would lose a move or treat a name as markup."""

from collections.abc import Callable

from PySide6 import QtGui
from PySide6.QtCore import QEasingCurve, QObject, QPointF, QSize, Qt, QVariantAnimation
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QStyledItemDelegate,
    QWidget,
)

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.held_keys import ActsOnEnter, is_repeat

GAP = 10
STRETCH = None
_UNLIMITED = 16_777_215


def announce(source: QWidget, words: str) -> None:
    """Have a screen reader say something."""
    QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, words))


def row(
    *parts: QWidget | QLayout | None, on: QWidget | None = None, margin: int = 0, gap: int = GAP
) -> QBoxLayout:
    layout = column(*parts, on=on, margin=margin, gap=gap)
    layout.setDirection(QBoxLayout.Direction.LeftToRight)
    return layout


def column(
    *parts: QWidget | QLayout | None, on: QWidget | None = None, margin: int = 0, gap: int = GAP
) -> QBoxLayout:
    layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, on)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part is not None:
            layout.addWidget(part)
    return layout


class Card(QFrame):
    """A rounded surface. The style sheet knows it by this name."""


class Label(QLabel):
    def __init__(
        self,
        words: str = "",
        name: str = "",
        *,
        tone: str = "",
        scale: float = 1,
        bold: bool = False,
        wrap: bool = False,
        centred: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(words)
        self.setObjectName(name)
        self.setWordWrap(wrap)
        theme.set_tone(self, tone)
        if bold or scale != 1:
            self.setFont(theme.font(scale, bold=bold))
        if centred:
            self.setAlignment(painting.CENTRE)


class Headline(QWidget):
    """A large centred message. When it wraps, its two lines are about equally long."""

    def __init__(self, name: str, scale: float) -> None:
        super().__init__()
        self.label = Label(name=name, scale=scale, bold=True, wrap=True, centred=True)
        row(STRETCH, self.label, STRETCH, on=self, gap=0).setStretch(1, 10_000)

    def say(self, words: str, tone: str) -> None:
        self.label.setText(words)
        theme.set_tone(self.label, tone)
        self._balance()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._balance()

    def _balance(self) -> None:
        longest = max(map(self.label.fontMetrics().horizontalAdvance, self.label.text().split("\n")))
        self.label.setMaximumWidth(round(0.65 * longest) if longest >= self.width() else _UNLIMITED)


class Field(QLineEdit):
    def __init__(self, name: str, title: str, text: object = "") -> None:
        super().__init__(str(text))
        self.setObjectName(name)
        self.setAccessibleName(title)


class Button(ActsOnEnter, QPushButton):
    """Enter presses it. A held key or a double-click presses it once."""

    def __init__(self, words: str, name: str, action: Callable[[], object], *, primary: bool = False) -> None:
        super().__init__(words)
        self.setObjectName(name)
        self.setAutoDefault(False)
        self.clicked.connect(lambda: action())
        if primary:
            theme.set_tone(self, "primary")
            self.setFont(theme.font(bold=True))

    def respond_to_enter(self) -> None:
        self.click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not (event.key() == Qt.Key.Key_Space and is_repeat(event)):
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()  # The second click would buy another hint, or answer a question not yet seen.

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        # The usual focus border is the accent colour, which a filled button would swallow.
        if self.hasFocus() and self.property("tone") == "primary":
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(theme.colours().on_accent), 2))
                painter.drawRoundedRect(self.rect().adjusted(4, 4, -4, -4), 5, 5)


class Combo(QComboBox):
    """It ignores the wheel, which would change the level under a passing pointer."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.stepping = False
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(12)
        self.setItemDelegate(QStyledItemDelegate(self))  # The stock one ignores the style sheet.
        # On Linux a screen reader takes a combo box's name only from a buddy.
        self.caption = Label(title, tone="muted")
        self.caption.setBuddy(self)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(theme.lines(0.6), 0)  # Qt allows for its own, narrower, arrow.

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()  # Qt's own is cached, and misses items that are added later.

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.stepping = True
        try:
            super().keyPressEvent(event)
        finally:
            self.stepping = False

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            centre = QPointF(self.width() - theme.lines(0.9), self.height() / 2)
            painting.arrow(painter, centre, theme.lines(0.5), theme.colours().muted, up=False)


class Glide(QVariantAnimation):
    """A short run of progress from 0 to 1. It only decorates: what it animates is already true."""

    MILLISECONDS = 220

    def __init__(self, parent: QObject, redraw: Callable[[], None]) -> None:
        super().__init__(parent)
        self.enabled = True
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(self.MILLISECONDS)
        self.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.valueChanged.connect(lambda _value: redraw())

    def restart_if(self, wanted: bool) -> None:
        self.stop()
        if wanted and self.enabled:
            self.start()

    @property
    def progress(self) -> float:
        return float(self.currentValue()) if self.state() is QVariantAnimation.State.Running else 1.0
