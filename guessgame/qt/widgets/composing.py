"""Keeping the syllable that an input method is still composing when the player moves on.

fcitx5 drops it at a click. At Enter it hands it over late, to whatever has the focus by then.
"""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QGuiApplication, QInputMethodEvent, QKeyEvent

from guessgame.qt.widgets.keyboard import ENTER_KEYS, FocusFilter

_COMING_BACK = (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason)


class Composing(FocusFilter):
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
