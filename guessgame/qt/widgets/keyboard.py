"""Keys as the player meant them: held once, on a keypad without NumLock, or in another alphabet."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QGuiApplication, QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit

Key, Modifier = Qt.Key, Qt.KeyboardModifier
ENTER_KEYS = (Key.Key_Return, Key.Key_Enter)

_KEYPAD = (
    *(Key.Key_Insert, Key.Key_End, Key.Key_Down, Key.Key_PageDown, Key.Key_Left),
    *(Key.Key_Clear, Key.Key_Right, Key.Key_Home, Key.Key_Up, Key.Key_PageUp),
)
# The letters of a US keyboard, by the scan codes that X11 and Wayland share. Other systems need no help.
_LETTERS = {
    first + offset: letter
    for first, row in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for offset, letter in enumerate(row)
}
_LAST_LATIN = 0x24F
_FIRST_FUNCTION_KEY = 0x1000000
_COMING_BACK = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class FocusFilter(QObject):
    """An event filter that follows the focus."""

    def follow(self, old: QObject | None, new: QObject | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new:
            new.installEventFilter(self)


class Keyboard(FocusFilter):
    """An open menu gets keys without the focus, so needs one of its own."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released_at: dict[int, int] = {}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.KeyRelease:
            self._released_at[event.key()] = event.timestamp()
            return False
        writing = isinstance(watched, QLineEdit | QPlainTextEdit | QAbstractSpinBox)
        digit = _keypad_digit(event) if writing else None
        if self._is_repeat(event):
            if event.type() is QEvent.Type.ShortcutOverride:
                event.accept()
                return True
            if event.key() in (*ENTER_KEYS, Key.Key_Escape) or (event.key() == Key.Key_Space and not writing):
                return True
        if event.type() is not QEvent.Type.KeyPress:
            # The guess box would claim Undo for its few digits, and a slip could not be taken back.
            return isinstance(watched, QAbstractSpinBox) and event.matches(QKeySequence.StandardKey.Undo)
        if digit is not None:
            return QApplication.sendEvent(
                watched, QKeyEvent(event.type(), Key.Key_0 + digit, Modifier.NoModifier, str(digit))
            )
        letter = _latin_letter(event)
        command = event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier)
        if letter and (command or not writing) and not self._is_repeat(event):
            QApplication.sendEvent(
                watched,
                QKeyEvent(event.type(), ord(letter), event.modifiers(), "" if command else letter.lower()),
            )
            return True
        return False

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """X11 repeats a key as a release and a press at one instant. On a busy machine Qt misses some."""
        return event.isAutoRepeat() or 0 < event.timestamp() == self._released_at.get(event.key())


def _keypad_digit(event: QKeyEvent) -> int | None:
    # macOS has no NumLock, and says that the arrow keys are on the keypad.
    if event.modifiers() & Modifier.KeypadModifier and event.key() in _KEYPAD and sys.platform != "darwin":
        return _KEYPAD.index(event.key())
    return None


def _latin_letter(event: QKeyEvent) -> str | None:
    foreign = _LAST_LATIN < event.key() < _FIRST_FUNCTION_KEY
    return (
        _LETTERS.get(event.nativeScanCode()) if foreign and sys.platform not in ("win32", "darwin") else None
    )


class Composing(FocusFilter):
    """It keeps the syllable that an input method is still composing when the player moves on.

    fcitx5 drops it at a click. At Enter it hands it over late, to whatever has the focus by then.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._unfinished = ""
        self._kept = ""  # What has been put in here, and must not arrive a second time.
        # Leaving wipes the syllable just before the focus goes. If the focus stays, it was meant to go.
        self._wiped = QTimer(self, singleShot=True)
        self._wiped.timeout.connect(self._forget)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            return self._is_second_copy(event)
        if self._unfinished and _is_moving_on(event):
            syllable = self._unfinished
            finished = QInputMethodEvent()
            finished.setCommitString(syllable)
            QGuiApplication.sendEvent(watched, finished)
            self._kept = syllable
            QGuiApplication.inputMethod().reset()
        return False

    def _is_second_copy(self, event: QInputMethodEvent) -> bool:
        is_copy = bool(self._kept) and event.commitString() == self._kept
        if event.commitString() or event.preeditString():
            self._wiped.stop()
            self._unfinished = event.preeditString()
            self._kept = ""
        elif self._unfinished:
            self._wiped.start(0)
        return is_copy

    def _forget(self) -> None:
        self._unfinished = ""


def _is_moving_on(event: QEvent) -> bool:
    if isinstance(event, QFocusEvent):
        return event.lostFocus() and event.reason() not in _COMING_BACK
    if not isinstance(event, QKeyEvent) or event.type() is QEvent.Type.KeyRelease:
        return False
    return event.key() in ENTER_KEYS or bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
