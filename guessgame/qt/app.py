"""The life of the windowed program: start, signals, unexpected errors and exit."""

import os
import signal
import sys
from collections.abc import Callable
from threading import current_thread, main_thread

from PySide6.QtCore import QEventLoop, QSocketNotifier, Qt, QThreadPool, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from guessgame import assets, error_log
from guessgame.game.game import Game
from guessgame.model.requests import Request
from guessgame.qt.controller import Controller
from guessgame.qt.style import theme
from guessgame.qt.widgets.keyboard import Composing, Keyboard
from guessgame.qt.widgets.labels import Label
from guessgame.qt.window import MainWindow
from guessgame.view import trouble

# How many seconds a lock is waited for. A move can meet two, and the window must not freeze for a second.
PATIENCE = 0.45
_WORTH_SHOWING_FROM = 1000  # Rounds.


def run(application: QApplication, start: Callable[..., Game], request: Request, language: str) -> int:
    prepare(application)
    game = start(patience=PATIENCE, on_rebuild=RescueSign())
    window = build_window(game, request, language)
    sys.excepthook = lambda _kind, error, _trace: window.controller.notify(
        error_log.log_and_explain(error, game.store.folder)
    )
    _exit_on_signals(application)
    window.show()
    status = application.exec()
    window.close()
    window.sound.close()  # After a signal, a question may have kept the window from closing.
    QThreadPool.globalInstance().waitForDone()  # A backup that has begun is finished.
    return status


def prepare(application: QApplication) -> None:
    application.setApplicationName(assets.APP_NAME)
    application.setDesktopFileName(assets.APP_NAME)
    application.setWindowIcon(QIcon(str(assets.path_of(assets.ICON))))
    application.setCursorFlashTime(0)  # A blinking caret is a timer that never rests.
    application.focusChanged.connect(Keyboard(application).follow)
    application.focusChanged.connect(Composing(application).follow)


def build_window(game: Game, request: Request, language: str = "") -> MainWindow:
    controller = Controller(game)
    window = MainWindow(controller, game, language)
    if game.store.save_error:
        controller.show_again()
        QTimer.singleShot(0, window, lambda: window.dialogs.saving.ask_at_start(request))
    else:
        controller.arrive(request)
    return window


def _exit_on_signals(application: QApplication) -> None:
    def leave(received: int, _frame: object) -> None:
        # Through the event loop: exit() is ignored if the signal comes before the loop has begun.
        QTimer.singleShot(0, lambda: application.exit(128 + received))

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:
            signal.signal(number, leave)
    if sys.platform != "win32":
        # Python handles a signal only while Python runs. The pipe wakes it without a timer.
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, application)
        notifier.activated.connect(lambda: os.read(reader, 64))


class RescueSign:
    """It shows during a long upgrade or rescue. That holds the scores' lock, so no other event is let in."""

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
