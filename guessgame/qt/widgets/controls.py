"""Stock controls, without the habits that would lose a move or cut their text off."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QGuiApplication, QKeyEvent, QTextCursor, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionComboBox,
    QWidget,
)

from guessgame.qt.style import theme
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.touch import scroll_by_finger

CONTROL_SIZE = 2.6  # In font sizes: a control's height, and the width of a button with no words.


class Field(QLineEdit):
    """A field of one line, with an object name and a title for screen readers."""

    def __init__(self, name: str, title: str, text: object = "") -> None:
        super().__init__(str(text))
        self.setObjectName(name)
        self.setAccessibleName(title)

    def finish_composing(self) -> None:
        _finish_composing(self)


class TextBox(theme.Themed, QPlainTextEdit):
    """A field of a few lines. Shift+Enter starts a line, since Enter and Tab work as in any field."""

    def __init__(self, name: str, title: str, text: str = "", *, lines: int) -> None:
        super().__init__(text)
        self._lines = lines
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setTabChangesFocus(True)
        self.restyle()

    def text(self) -> str:
        return self.toPlainText()

    def setText(self, text: str) -> None:
        self.setPlainText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)

    def finish_composing(self) -> None:
        _finish_composing(self)

    def restyle(self) -> None:
        self.setFixedHeight(self._lines * QFontMetrics(theme.font()).lineSpacing() + theme.em(1.5))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            event.ignore()
        else:
            super().keyPressEvent(event)


def _finish_composing(field: QWidget) -> None:
    """Take in the text that an input method holds back. On macOS a click does not do that by itself."""
    if field.hasFocus():
        QGuiApplication.inputMethod().commit()


class Combo(theme.Themed, QComboBox):
    """A combo box that shortens its text to fit, and ignores the wheel under a passing pointer."""

    about_to_choose = Signal()
    SHORT_TEXT = Qt.ItemDataRole.UserRole + 1  # What an item shows when its whole text has no room.
    PICTURE_ROOM = 0.0  # Before the text, in font sizes.

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self.is_changing_by_key = False
        self.leaves_digits_to_parent = False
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
        room = self.width() - theme.em(3.3 + self.PICTURE_ROOM)
        words = self.currentText()
        if self.fontMetrics().horizontalAdvance(words) > room:
            words = self.currentData(self.SHORT_TEXT) or words
        return self.fontMetrics().elidedText(words, Qt.TextElideMode.ElideRight, room + 1)

    def restyle(self) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        metrics = QFontMetrics(theme.font())
        widest = max((metrics.horizontalAdvance(self.itemText(at)) for at in range(self.count())), default=0)
        return QSize(min(widest, theme.em(26)) + theme.em(3.4 + self.PICTURE_ROOM), theme.em(CONTROL_SIZE))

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
        if event.text().isdecimal() and self.leaves_digits_to_parent:
            event.ignore()
            return
        self.about_to_choose.emit()
        self.is_changing_by_key = True
        try:
            super().keyPressEvent(event)
        finally:
            self.is_changing_by_key = False

    def initStyleOption(self, option: QStyleOptionComboBox) -> None:
        super().initStyleOption(option)
        option.currentText = self.shown_text
