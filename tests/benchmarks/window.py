"""The real window, in this process, on the X server."""

import os
import subprocess
import sys
import time
from functools import partial
from itertools import pairwise
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from guessgame import LEVELS
from guessgame.model.puzzles import PUZZLES
from guessgame.model.reverse import next_guess
from guessgame.play import Game, Request
from guessgame.qt import app
from guessgame.store import rounds
from guessgame.store.database import Database
from guessgame.store.rows import to_row
from tests.benchmarks.common import Figure, interleaved, ratio, timed
from tests.benchmarks.starts import status_mib
from tests.desktop.screen import running
from tests.support import code_for, stored

REST, FRAME = 0.25, 1 / 60


class Counter(QObject):
    def __init__(self, kind):
        super().__init__()
        self.kind, self.count = kind, 0

    def eventFilter(self, _watched, event):
        self.count += event.type() == self.kind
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


def game_window(folder, level="easy"):
    game = Game(folder, Random(1))
    window = app.build_window(game, Request(LEVELS[level]))
    window.game = game
    return shown(window)


def type_next_guess(window):
    game = window.game
    if game.snapshot().ending:
        window.controller.new_game()
    box = window.findChild(QWidget, "guess")
    QTest.keyClicks(box, str(next_guess(game.snapshot().position)))
    QApplication.processEvents()
    return box


def press_enter(box):
    QTest.keyClick(box, Qt.Key.Key_Return)
    QApplication.processEvents()


def latency(work):
    """Both sides start from rest, as they would after a player has thought."""
    window, paints = game_window(work / "latency"), Counter(QEvent.Type.Paint)
    window.findChild(QWidget, "feedback").installEventFilter(paints)

    def answer():
        box = type_next_guess(window)
        wait(REST)
        before, seconds = paints.count, timed(partial(press_enter, box))
        assert paints.count > before, "the answer was not repainted"
        wait(REST)
        return seconds

    def bare():
        wait(REST)
        print(file=rival.stdin, flush=True)
        return float(rival.stdout.readline())

    arguments = map(str, (work / "bare.sqlite3", window.width(), window.height()))
    command = [sys.executable, "-m", "tests.benchmarks.bare_answer", *arguments]
    with running(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as rival:
        took = interleaved({"answer": answer, "bare": bare}, 100)
    window.close()
    budget = max(4, FRAME / took["bare"])  # Either is fast enough.
    yield ratio("Enter to repainted answer, saving included", took["answer"], took["bare"], round(budget, 2))


def repaint(work):
    window = game_window(work / "repaint")
    window.resize(1920, 1080)
    press_enter(type_next_guess(window))
    wait(1)
    square, bare = window.findChild(QWidget, "numberLine"), shown(QWidget())
    bare.setGeometry(square.rect())
    took = interleaved({"bare": partial(timed, bare.repaint)}, 50)
    bare.close()
    wait(0.2)
    took |= interleaved({"square": partial(timed, square.repaint)}, 50)
    window.close()
    budget = max(3, FRAME / 2 / took["bare"])
    yield ratio("repainting the square at 1920×1080", took["square"], took["bare"], round(budget, 2))


def growth(work):
    window = game_window(work / "growth", "quick")

    def play(count):
        while count:
            press_enter(type_next_guess(window))
            count -= window.game.snapshot().ending is not None
        return status_mib(os.getpid())

    warm = play(200)
    yield Figure("memory growth over 10,000 rounds", play(10_000) - warm, 2, " MiB")
    window.close()


def open_scores(window):
    start = time.perf_counter()
    window.page.dialogs.scores()
    dialog = QApplication.activeModalWidget()
    while not dialog.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    return dialog, time.perf_counter() - start


def scores(work):
    windows = {name: game_window(work / name / "guessgame") for name in ("few", "many")}

    def opening(window):
        dialog, seconds = open_scores(window)
        dialog.reject()
        wait(0.02)
        return seconds

    def longest_stall():
        (dialog, _), loop, beats = open_scores(windows["many"]), QEventLoop(), [time.perf_counter()]
        pulse, tabs = QTimer(interval=1), dialog.findChild(QWidget, "scoreTabs")
        pulse.timeout.connect(lambda: beats.append(time.perf_counter()))
        pulse.start()
        tabs.widget(3).shown.connect(loop.quit)
        tabs.setCurrentIndex(3)
        loop.exec()
        beats.append(time.perf_counter())
        pulse.stop()
        dialog.reject()
        return max(later - earlier for earlier, later in pairwise(beats))

    took = interleaved(
        {**{name: partial(opening, each) for name, each in windows.items()}, "stall": longest_stall}, 15
    )
    yield ratio("opening High Scores with 100,000 rounds, against 100", took["many"], took["few"], 2)
    yield ratio(
        "longest stall in statistics over 100,000 rounds, against opening High Scores",
        took["stall"],
        took["few"],
        1,
    )
    for window in windows.values():
        window.close()


def results(work):
    """A thousand players, with half of the rounds on one code and the rest on puzzles."""
    code, folder = code_for("easy", 42), work / "class"
    game = Game(folder)
    for request in (Request(code=code), *(Request(puzzle=key) for key in PUZZLES)):
        game.begin(request)
        while not (now := game.snapshot()).ending:
            game.guess(str(now.level.sure_guesses(now.position)[0]))
    first, *puzzles = map(to_row, stored(folder))
    rows = [
        (first if serial // 1000 % 2 else puzzles[serial // 2000 % len(puzzles)])
        | {"uid": f"{serial:016x}", "player": f"p{serial % 1000}", "who": f"p{serial % 1000}"}
        for serial in range(100_000)
    ]
    Database(folder).write(lambda connection: rounds.insert(connection, rows))
    windows = {name: game_window(folder) for name in ("code", "book")}
    windows["code"].controller.begin(Request(code=code))
    windows["book"].controller.begin(Request(puzzle="eggs-1"))
    windows["scores"] = game_window(work / "many/guessgame")

    def opening(name):
        dialog, seconds = open_scores(windows[name])
        assert name == "scores" or dialog.findChild(QWidget, "resultsTable").model().rowCount() > 1000
        dialog.reject()
        wait(0.1)
        return seconds

    took = interleaved({name: partial(opening, name) for name in windows}, 15)
    for name, subject in (("code", "a code"), ("book", "the puzzles")):
        yield ratio(
            f"opening Results for {subject}, 1,000 players, against High Scores",
            took[name],
            took["scores"],
            2,
        )
    for window in windows.values():
        window.close()


def timers(work):
    window, counter = game_window(work / "timers"), Counter(QEvent.Type.Timer)

    def firings():
        wait(0.5)
        counter.count = 0
        QApplication.instance().installEventFilter(counter)
        for _ in range(25):
            time.sleep(0.1)
            QApplication.processEvents()
        QApplication.instance().removeEventFilter(counter)
        return counter.count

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
    yield Figure(
        "timer events while idle, paused or minimised", resting, 0, "", f"2.5 s each; {playing} in play"
    )


def measure(work):
    application = QApplication(["benchmark", "-style", "Fusion"])
    app.prepare(application)
    for part in (latency, repaint, scores, results, timers, growth):
        yield from part(work)
