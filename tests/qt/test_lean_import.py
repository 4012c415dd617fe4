import sys

from tests.support import command

PROBE = """
from PySide6.QtCore import QPoint, QTimer
try:
    QPoint("wrong")
except TypeError as error:
    print(error)
from PySide6.support.signature import get_signature
print(get_signature(QTimer.setSingleShot), QPoint.__doc__)
"""
LEAN = "from guessgame.qt.lean_import import import_qt_core; import_qt_core()"


def test_pyside_behaves_the_same_after_the_lean_import():
    ordinary, lean = (command(program=[sys.executable, "-c", start + PROBE]) for start in ("", LEAN))
    assert ("Supported signatures" in ordinary.stdout, ordinary.stderr) == (True, "")
    assert (lean.stdout, lean.stderr) == (ordinary.stdout, "")


def test_a_later_import_gets_the_real_inspect():
    probe = "\nimport inspect; print(inspect.getsource(import_qt_core))"
    assert command(program=[sys.executable, "-c", LEAN + probe]).stdout.startswith("def import_qt_core")
