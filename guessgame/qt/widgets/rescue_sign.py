"""What shows while a score file is upgraded or rescued, which can take longer than a moment."""

from threading import current_thread, main_thread

from PySide6.QtCore import QEventLoop, Qt
from PySide6.QtWidgets import QApplication

from guessgame.qt.style import theme
from guessgame.qt.widgets.labels import Label
from guessgame.view import trouble

_WORTH_SHOWING_FROM = 1000  # Rounds.


class RescueSign:
    """The rescue holds the scores' lock, so the sign is painted without letting any other event in."""

    def __init__(self) -> None:
        self._label: Label | None = None

    def __call__(self, carried: int | None) -> None:
        if current_thread() is not main_thread():  # The window goes on, and a job shows its own progress.
            return
        if carried is None and self._label:
            self._label.close()
            self._label = None
        elif carried and self._label:
            self._label.setText(trouble.rebuilding(carried))
            self._label.repaint()
        elif carried and carried >= _WORTH_SHOWING_FROM:
            self._label = label = Label(trouble.rebuilding(carried), "rescue", wrap=True, centred=True)
            label.setWindowFlags(Qt.WindowType.SplashScreen | Qt.WindowType.WindowDoesNotAcceptFocus)
            label.setFixedSize(theme.em(26), theme.em(7))
            label.show()
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
