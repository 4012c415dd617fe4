"""Keys as the player meant them: a held key counts once, and keypads and other alphabets work."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QGuiApplication, QInputMethodEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit

Key, Modifier = Qt.Key, Qt.KeyboardModifier
ENTER_KEYS = (Key.Key_Return, Key.Key_Enter)

_KEYPAD_KEYS_BY_DIGIT = (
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
_PASSING_FOCUS_LOSSES = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class FocusFilter(QObject):
    """An event filter that follows the focus."""

    def follow(self, old: QObject | None, new: QObject | None) -> None:
        if old:
            old.removeEventFilter(self)
        if new:
            new.installEventFilter(self)


class Keyboard(FocusFilter):
    """Drops the repeats of a held key, and translates a keypad without NumLock and letters that are not
    Latin.

    It follows the focus. An open menu gets keys without having the focus, so each menu needs its own filter.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released_at: dict[int, int] = {}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.KeyRelease:
            self._released_at[event.key()] = event.timestamp()
            return False
        is_text_field = isinstance(watched, QLineEdit | QPlainTextEdit | QAbstractSpinBox)
        if event.type() is QEvent.Type.KeyPress:
            return self._filter_press(watched, event, is_text_field=is_text_field)
        return self._filter_shortcut_override(watched, event)

    def _filter_shortcut_override(self, watched: QObject, event: QKeyEvent) -> bool:
        """Decide whether a key may be a shortcut, which Qt asks before each press."""
        if self._is_repeat(event):
            event.accept()
            return True
        # The guess box would claim Undo for its few digits, and a slip could not be taken back.
        return isinstance(watched, QAbstractSpinBox) and event.matches(QKeySequence.StandardKey.Undo)

    def _filter_press(self, watched: QObject, event: QKeyEvent, *, is_text_field: bool) -> bool:
        is_repeat = self._is_repeat(event)
        presses_button = event.key() == Key.Key_Space and not is_text_field
        if is_repeat and (presses_button or event.key() in (*ENTER_KEYS, Key.Key_Escape)):
            return True
        digit = _keypad_digit(event)
        if is_text_field and digit is not None:
            as_digit = QKeyEvent(event.type(), Key.Key_0 + digit, Modifier.NoModifier, str(digit))
            return QApplication.sendEvent(watched, as_digit)
        letter = _latin_letter(event)
        is_command = bool(event.modifiers() & (Modifier.ControlModifier | Modifier.AltModifier))
        is_being_written = is_text_field and not is_command
        if letter and not is_being_written and not is_repeat:
            text = "" if is_command else letter.lower()
            QApplication.sendEvent(watched, QKeyEvent(event.type(), ord(letter), event.modifiers(), text))
            return True
        return False

    def _is_repeat(self, event: QKeyEvent) -> bool:
        """Whether a press comes from holding its key down."""
        # X11 repeats a key as a release and a press at one instant. On a busy machine Qt misses some.
        is_at_release = event.timestamp() > 0 and event.timestamp() == self._released_at.get(event.key())
        return event.isAutoRepeat() or is_at_release


def _keypad_digit(event: QKeyEvent) -> int | None:
    """The digit on a key of the keypad that was pressed without NumLock."""
    # macOS has no NumLock, and says that the arrow keys are on the keypad.
    if (
        event.modifiers() & Modifier.KeypadModifier
        and event.key() in _KEYPAD_KEYS_BY_DIGIT
        and sys.platform != "darwin"
    ):
        return _KEYPAD_KEYS_BY_DIGIT.index(event.key())
    return None


def _latin_letter(event: QKeyEvent) -> str | None:
    """For a letter of another alphabet, the one that a US keyboard has on the same key."""
    is_other_alphabet = _LAST_LATIN < event.key() < _FIRST_FUNCTION_KEY
    if not is_other_alphabet or sys.platform in ("win32", "darwin"):
        return None
    return _LETTERS.get(event.nativeScanCode())


class Composing(FocusFilter):
    """Keeps the syllable that an input method is still composing when the player moves on.

    fcitx5 drops it at a click. At Enter it hands it over late, to whatever has the focus by then.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._unfinished = ""
        self._committed = ""  # What has been put in here, and must not arrive a second time.
        # The syllable is wiped just before the focus leaves. If the focus stays, the player deleted it.
        self._forget_timer = QTimer(self, singleShot=True)
        self._forget_timer.timeout.connect(self._forget)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QInputMethodEvent):
            return self._track_composition(event)
        if self._unfinished and _is_moving_on(event):
            syllable = self._unfinished
            finished = QInputMethodEvent()
            finished.setCommitString(syllable)
            QGuiApplication.sendEvent(watched, finished)
            self._committed = syllable
            QGuiApplication.inputMethod().reset()
        return False

    def _track_composition(self, event: QInputMethodEvent) -> bool:
        """Keep track of the unfinished syllable. True if the event only repeats one that is committed."""
        is_copy = bool(self._committed) and event.commitString() == self._committed
        if event.commitString() or event.preeditString():
            self._forget_timer.stop()
            self._unfinished = event.preeditString()
            self._committed = ""
        elif self._unfinished:
            self._forget_timer.start(0)
        return is_copy

    def _forget(self) -> None:
        self._unfinished = ""


def _is_moving_on(event: QEvent) -> bool:
    """Whether the player is leaving the field, pressing Enter or giving a command."""
    if isinstance(event, QFocusEvent):
        return event.lostFocus() and event.reason() not in _PASSING_FOCUS_LOSSES
    if not isinstance(event, QKeyEvent) or event.type() is QEvent.Type.KeyRelease:
        return False
    return event.key() in ENTER_KEYS or bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
