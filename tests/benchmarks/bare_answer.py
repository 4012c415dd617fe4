"""For each line read: one durable commit and one repaint of the bare window, and how long they took.

It is its own process because the game's style sheet would slow any window in the same one.
"""

import sqlite3
import sys
import time

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.floor import bare_window

path, width, height = sys.argv[1:]
application, window = QApplication([]), bare_window()
window.resize(int(width), int(height))
window.show()
assert QTest.qWaitForWindowExposed(window)
connection = sqlite3.connect(path, isolation_level=None)
connection.execute("CREATE TABLE moves (number)")
for _ in sys.stdin:
    start = time.perf_counter()
    connection.execute("INSERT INTO moves VALUES (1)")
    window.update()
    application.processEvents()
    print(time.perf_counter() - start, flush=True)
