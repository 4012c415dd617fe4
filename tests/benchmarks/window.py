"""The real window, in this process, on the X server."""

import ctypes
import subprocess
import sys
import time
from datetime import date
from functools import partial
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QThreadPool, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import delete, getCppPointer

from guessgame import LEVELS
from guessgame.model.requests import ForDay, ForGrade, ForLevel
from guessgame.model.reverse import next_guess
from guessgame.qt import app
from tests.benchmarks.common import Figure, interleaved, paired, ratio, timed
from tests.desktop.screen import running
from tests.support import fill_dailies, game_in, losing_guess

REST, FRAME = 0.25, 1 / 60
POINTER = ctypes.sizeof(ctypes.c_void_p)
EASY = ForLevel(LEVELS["easy"])


def class_of(receiver):
    """Some of Qt's private classes have no meta-object of their own, so C++'s type information is read."""
    if (name := receiver.metaObject().className()) != "QObject":
        return name
    virtual_table = ctypes.c_void_p.from_address(getCppPointer(receiver)[0]).value
    type_info = ctypes.c_void_p.from_address(virtual_table - POINTER).value
    return ctypes.c_char_p.from_address(type_info + POINTER).value.decode().lstrip("*0123456789")


class Counter(QObject):
    def __init__(self, kind):
        super().__init__()
        self.kind, self.receivers = kind, []

    def eventFilter(self, watched, event):
        if event.type() == self.kind:
            # A timer's own class says little, so its owner is named too.
            self.receivers.append(" of ".join(class_of(each) for each in (watched, watched.parent()) if each))
        return False


def wait(seconds):
    loop = QEventLoop()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()


def shown(window):
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    window.activateWindow()
    wait(0.2)
    return window


def game_window(folder, request=EASY):
    game = game_in(folder, Random(1))
    window = app.build_window(game, request)
    window.game = game
    return shown(window)


def type_next_guess(window):
    game = window.game
    if game.snapshot().ending:
        window.controller.new_game()
    box = window.findChild(QWidget, "guess")
    now = game.snapshot()
    QTest.keyClicks(
        box, str(now.level.best_guesses(now.position)[0] if now.level.prices else next_guess(now.position))
    )
    QApplication.processEvents()
    return box


def press_enter(box):
    QTest.keyClick(box, Qt.Key.Key_Return)
    QApplication.processEvents()


def latency(work, request, what):
    """Both sides start from rest, as they would after a player has thought."""
    window, paints = game_window(work / what, request), Counter(QEvent.Type.Paint)
    window.findChild(QWidget, "feedback").installEventFilter(paints)

    def answer():
        box = type_next_guess(window)
        wait(REST)
        before, seconds = len(paints.receivers), timed(partial(press_enter, box))
        assert len(paints.receivers) > before, "the answer was not repainted"
        wait(REST)
        return seconds

    def bare():
        wait(REST)
        print(file=rival.stdin, flush=True)
        return float(rival.stdout.readline())

    arguments = map(str, (work / f"bare {what}.sqlite3", window.width(), window.height()))
    command = [sys.executable, "-m", "tests.benchmarks.bare_answer", *arguments]
    with running(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as rival:
        took = interleaved({"answer": answer, "bare": bare}, 50)
    window.close()
    budget = max(4, FRAME / took["bare"])  # Either is fast enough.
    yield ratio(
        f"Enter to repainted answer in {what}, saving included",
        took["answer"],
        took["bare"],
        round(budget, 2),
    )


def opening_scores(window):
    start = time.perf_counter()
    window.dialogs.show_scores()
    dialog = QApplication.activeModalWidget()
    while not dialog.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    seconds = time.perf_counter() - start
    QThreadPool.globalInstance().waitForDone()  # Or its counting of the statistics would slow the next trial.
    dialog.reject()
    wait(0.02)
    return seconds


def scores(work):
    windows = {name: game_window(work / name / "guessgame") for name in ("few", "many")}
    took = interleaved({name: partial(opening_scores, each) for name, each in windows.items()}, 15)
    yield ratio("opening High Scores with 100,000 rounds, against 100", took["many"], took["few"], 2)
    for window in windows.values():
        window.close()


def only_the_daily(work):
    """Ten years of it against one."""
    folders = {years: work / f"{years} years" for years in (1, 10)}
    today = ForDay(date.today())
    for years, folder in folders.items():
        fill_dailies(folder, 365 * years)
        game_in(folder, player="Ann").begin(today)

    def building(folder):
        start = time.perf_counter()
        window = app.build_window(game_in(folder), ForLevel())
        seconds = time.perf_counter() - start
        window.close()
        delete(window)
        return seconds

    def taking_back(window):
        window.controller.guess(str(losing_guess(window.game.snapshot())))
        wait(0.05)
        return timed(lambda: (window.controller.take_back(), QApplication.processEvents()))

    def opening_calendar(window):
        def open_it():
            window.findChild(QWidget, "calendar").click()
            assert QTest.qWaitForWindowExposed(QApplication.activePopupWidget())
            QApplication.activePopupWidget().repaint()

        seconds = timed(open_it)
        QApplication.activePopupWidget().close()
        wait(0.02)
        return seconds

    def compare(measure, trial, subjects):
        return paired(
            f"{measure}, after ten years of dailies against one",
            *(partial(trial, subjects[years]) for years in (10, 1)),
            1.2,
        )

    yield compare("building the game and its window", building, folders)
    windows = {years: game_window(folder, today) for years, folder in folders.items()}
    yield compare("Take It Back", taking_back, windows)
    yield compare("opening High Scores", opening_scores, windows)
    yield compare("opening the calendar", opening_calendar, windows)
    for window in windows.values():
        window.close()


def timers(work):
    window, counter = game_window(work / "timers"), Counter(QEvent.Type.Timer)

    def firings():
        wait(0.5)
        counter.receivers = []
        QApplication.instance().installEventFilter(counter)
        for _ in range(25):
            time.sleep(0.1)
            QApplication.processEvents()
        QApplication.instance().removeEventFilter(counter)
        return counter.receivers

    resting = firings()
    press_enter(type_next_guess(window))
    playing = firings()
    assert playing, "the counter cannot see timers"
    window.controller.pause(True)
    resting += firings()
    window.controller.pause(False)
    window.showMinimized()
    resting += firings()
    window.close()
    # Qt sweeps its caches of pixmaps and fonts on clocks that may or may not fall in these seconds.
    ours = [name for name in resting if not name.startswith(("QPMCache", "QFontCache"))]
    source = f"2.5 s each; {len(playing)} in play; at rest: {', '.join(resting) or 'none'}"
    yield Figure("timer events while idle, paused or minimised", len(ours), 0, "", source)


def measure(work):
    application = QApplication(["benchmark", "-style", "Fusion"])
    app.prepare(application)
    yield from latency(work, EASY, "Easy")
    yield from latency(work, ForGrade(7), "Prices")
    for part in (scores, only_the_daily, timers):
        yield from part(work)
