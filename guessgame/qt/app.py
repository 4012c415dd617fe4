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

# How many seconds a lock is waited for. A move may wait for two, and must not freeze the window for a second.
PATIENCE = 0.45
_LEAST_ROUNDS_FOR_SPLASH = 1000
_KILLED_BY_SIGNAL = 128  # By custom, the exit status is this plus the signal's number.


def run(application: QApplication, make_game: Callable[..., Game], request: Request, language: str) -> int:
    """Open the window, and run until it closes. Returns the exit status."""
    prepare(application)
    game = make_game(patience=PATIENCE, on_rebuild=RebuildSplash())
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
    """Make the window and open the request in it, or first ask what to do if nothing can be saved."""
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
        QTimer.singleShot(0, lambda: application.exit(_KILLED_BY_SIGNAL + received))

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


class RebuildSplash:
    """A small window that shows the progress of a long upgrade or rescue of the score file.

    The rebuild holds the file's lock, so the player's input is not handled until it has ended.
    """

    def __init__(self) -> None:
        self._label: Label | None = None

    def __call__(self, rounds_copied: int | None) -> None:
        """Show how many rounds have been copied. None means that the rebuild has ended."""
        if current_thread() is not main_thread():  # The window goes on, and a job shows its own progress.
            return
        if rounds_copied is None:
            self._close()
        elif self._label and rounds_copied:
            self._label.setText(trouble.rebuilding(rounds_copied))
            self._label.repaint()
        elif rounds_copied >= _LEAST_ROUNDS_FOR_SPLASH:
            self._open(trouble.rebuilding(rounds_copied))

    def _open(self, words: str) -> None:
        self._label = Label(words, "rescue", wrap=True, centred=True)
        self._label.setWindowFlags(Qt.WindowType.SplashScreen | Qt.WindowType.WindowDoesNotAcceptFocus)
        self._label.setFixedSize(theme.em(26), theme.em(7))
        self._label.show()
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def _close(self) -> None:
        if self._label:
            self._label.close()
            self._label = None
