"""Stock controls, without the habits that would lose a move or cut their text off."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import Label
from guessgame.wording.picture import Sign

HEIGHT = 2.6
_SQUEEZE = 0.78  # How far a control's text may shrink before its layout has to give way.


def _surface(painter: QPainter, control: QWidget, fill: str, edge: str) -> None:
    painting.rounded(painter, QRectF(control.rect()), fill, theme.em(0.65), edge)
    painting.focus_ring(painter, control)


class Field(QLineEdit):
    def __init__(self, name: str, title: str, text: object = "") -> None:
        super().__init__(str(text))
        self.setObjectName(name)
        self.setAccessibleName(title)


class Button(theme.Themed, QPushButton):
    """Enter presses it, and a double-click presses it once. Short of room, its text shrinks."""

    def __init__(
        self,
        words: str,
        name: str,
        action: Callable[[], object],
        *,
        primary: bool = False,
        sign: Sign | None = None,
    ) -> None:
        super().__init__(words)
        self._sign = sign
        self._primary = primary
        self._highlighted = False
        self.setObjectName(name)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: action())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def text_pixels(self) -> int:
        room = self.width() - theme.em(0.7) - self._sign_room
        return painting.fitting(self._words, room, theme.em(1), bold=self._primary).pixelSize()

    def set_primary(self, primary: bool) -> None:
        if primary != self._primary:
            self._primary = primary
            self.update()

    def highlight(self, highlighted: bool) -> None:
        if highlighted != self._highlighted:
            self._highlighted = highlighted
            self.update()

    def restyle(self) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(self._text_width + self._sign_room + theme.em(2), theme.em(HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(self._text_width * _SQUEEZE) + self._sign_room + theme.em(0.7), theme.em(2))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()  # The second click would buy another hint, or answer a question not yet seen.

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        ink = (
            colours.plain.ink if not self.isEnabled() else colours.on_solid if self._primary else colours.text
        )
        with painting.on(self) as painter:
            self._paint_surface(painter)
            painter.setFont(theme.font_of(self.text_pixels, bold=self._primary))
            width = painter.fontMetrics().horizontalAdvance(self._words)
            left = (self.width() - width - self._sign_room) / 2
            if self._sign:
                painting.sign(
                    painter,
                    self._sign,
                    painting.mirrored(self, QRectF(left, 0, theme.em(1.05), self.height())),
                    ink,
                )
            painter.setPen(ink)
            box = painting.mirrored(self, QRectF(left + self._sign_room, 0, width, self.height()))
            painter.drawText(
                box, painting.CENTRE | Qt.TextFlag.TextShowMnemonic | Qt.TextFlag.TextDontClip, self.text()
            )
            # The usual focus border is the accent colour, which a filled button would swallow.
            if self.hasFocus() and self._primary:
                painting.rounded(
                    painter, QRectF(self.rect()).adjusted(3, 3, -3, -3), "", theme.em(0.45), ink, 2
                )

    def _paint_surface(self, painter: QPainter) -> None:
        colours = theme.colours()
        lit = self.underMouse() or self.isDown()
        if not self.isEnabled():
            _surface(painter, self, colours.window, colours.hairline)
        elif self._primary:
            _surface(painter, self, colours.accent_hover if lit else colours.accent, colours.accent)
        elif self._highlighted:
            _surface(painter, self, colours.higher.tint, colours.higher.solid)
        else:
            _surface(painter, self, colours.hover if lit else colours.card, colours.border)

    @property
    def _words(self) -> str:
        return self.text().replace("&", "")

    @property
    def _text_width(self) -> int:
        return QFontMetrics(theme.font(bold=self._primary)).horizontalAdvance(self._words)

    @property
    def _sign_room(self) -> int:
        return theme.em(1.35) if self._sign else 0


class Combo(theme.Themed, QComboBox):
    """It ignores the wheel, which would change the level under a passing pointer."""

    SHORT_TEXT = Qt.ItemDataRole.UserRole + 1  # What an item shows when its whole text has no room.

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.stepping = self.passes_digits = False
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setMaxVisibleItems(12)
        self.setItemDelegate(QStyledItemDelegate(self))  # The stock one ignores the style sheet.
        # On Linux a screen reader takes a combo box's name only from a buddy.
        self.caption = Label(title, tone="muted")
        self.caption.setBuddy(self)

    @property
    def shown_text(self) -> str:
        smallest = QFontMetrics(theme.font(0.85))
        room = self._text_box.width()
        words = self.currentText()
        if smallest.horizontalAdvance(words) > room:
            words = self.currentData(self.SHORT_TEXT) or words
        return smallest.elidedText(words, Qt.TextElideMode.ElideRight, int(room))

    def restyle(self) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(theme.font())
        widest = max((metrics.horizontalAdvance(self.itemText(at)) for at in range(self.count())), default=0)
        return QSize(min(widest, theme.em(26)) + theme.em(2.9), theme.em(HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(7), theme.em(2))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.sizeHint().width(), theme.room_on_screen(self).width()))
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal() and self.passes_digits:
            event.ignore()
            return
        self.stepping = True
        try:
            super().keyPressEvent(event)
        finally:
            self.stepping = False

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        box = self._text_box
        with painting.on(self) as painter:
            _surface(painter, self, colours.hover if self.underMouse() else colours.card, colours.border)
            painter.setFont(painting.fitting(self.shown_text, box.width(), theme.em(1)))
            painting.text(
                painter, painting.mirrored(self, box), self.shown_text, colours.text, painting.START
            )
            arrow = painting.square_at(QPointF(self.width() - theme.em(1.1), self.height() / 2), 1)
            painting.chevron(
                painter, painting.mirrored(self, arrow).center(), theme.em(0.6), colours.muted, up=False
            )

    @property
    def _text_box(self) -> QRectF:
        return QRectF(self.rect()).adjusted(theme.em(0.8), 0, -theme.em(1.8), 0)
