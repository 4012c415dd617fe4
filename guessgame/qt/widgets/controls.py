"""Stock controls, without the habits that would lose a move or cut their text off."""

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QLineEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QWidget,
)

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.touch import scroll_by_finger
from guessgame.view.picture import Sign

HEIGHT = 2.6


def paint_surface(painter: QPainter, control: QWidget, fill: str, edge: str) -> None:
    painting.rounded(painter, QRectF(control.rect()), fill, theme.em(0.65), edge)
    painting.focus_ring(painter, control)


class Field(QLineEdit):
    def __init__(self, name: str, title: str, text: object = "") -> None:
        super().__init__(str(text))
        self.setObjectName(name)
        self.setAccessibleName(title)

    def finish_composing(self) -> None:
        """For a click that does not move the focus, as on macOS: an input method holds text back."""
        if self.hasFocus():
            QGuiApplication.inputMethod().commit()


class TickBox(QCheckBox):
    """Its box grows with the text, as the stock one does not."""

    def __init__(self, name: str, words: str, *, ticked: bool) -> None:
        super().__init__(words)
        self.setObjectName(name)
        self.setChecked(ticked)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().horizontalAdvance(self.text()) + theme.em(2.8), theme.em(2.2))

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        box = painting.mirrored(
            self, painting.square_at(QPointF(theme.em(1.1), self.height() / 2), theme.em(1.3))
        )
        with painting.on(self) as painter:
            painting.rounded(
                painter, box, colours.accent if self.isChecked() else colours.card, 4, colours.border
            )
            if self.isChecked():
                painting.sign(
                    painter, Sign.TICK, painting.square_at(box.center(), theme.em(0.9)), colours.on_solid
                )
            words = painting.mirrored(self, QRectF(self.rect()).adjusted(theme.em(2.2), 0, 0, 0))
            painting.text(painter, words, self.text(), colours.text, painting.START)
            painting.focus_ring(painter, self)


class Combo(theme.Themed, QComboBox):
    """It ignores the wheel, which would change the level under a passing pointer."""

    about_to_choose = Signal()
    SHORT_TEXT = Qt.ItemDataRole.UserRole + 1  # What an item shows when its whole text has no room.
    PICTURE_ROOM = 0.0  # Before the text, in font sizes.

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.stepping = self.passes_digits = False
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.setMaxVisibleItems(14)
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
        return QSize(min(widest, theme.em(26)) + theme.em(2.9 + self.PICTURE_ROOM), theme.em(HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(7), theme.em(2))

    def showPopup(self) -> None:
        self.about_to_choose.emit()
        self.view().setMinimumWidth(
            min(
                self.sizeHint().width() + theme.em(2.5 * self.PICTURE_ROOM),
                theme.room_on_screen(self).width(),
            )
        )
        scroll_by_finger(self.view())
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isdecimal() and self.passes_digits:
            event.ignore()
            return
        self.about_to_choose.emit()
        self.stepping = True
        try:
            super().keyPressEvent(event)
        finally:
            self.stepping = False

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        box = self._text_box
        with painting.on(self) as painter:
            paint_surface(painter, self, colours.hover if self.underMouse() else colours.card, colours.border)
            words = "" if self.isEditable() else self.shown_text
            painter.setFont(painting.fitting(words, box.width(), theme.em(1)))
            painting.text(painter, painting.mirrored(self, box), words, colours.text, painting.START)
            arrow = painting.square_at(QPointF(self.width() - theme.em(1.1), self.height() / 2), 1)
            painting.chevron(
                painter, painting.mirrored(self, arrow).center(), theme.em(0.6), colours.muted, up=False
            )

    @property
    def _text_box(self) -> QRectF:
        return QRectF(self.rect()).adjusted(theme.em(0.8 + self.PICTURE_ROOM), 0, -theme.em(1.8), 0)
