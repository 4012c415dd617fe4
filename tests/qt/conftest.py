import pytest
from PySide6 import QtGui
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFont, QFontDatabase, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QScroller, QWidget

from guessgame import LEVELS
from guessgame.qt import app
from guessgame.qt.appearance import desktop
from guessgame.qt.widgets import speech
from guessgame.store import options
from guessgame.store.settings import Settings
from tests.conftest import MACHINE
from tests.support import Clock, Dice, game_in, request_for


@pytest.fixture(scope="session", autouse=True)
def prepared(qapp):
    qapp.setStyle("Fusion")
    for font in (MACHINE / "fonts").glob("*.ttf"):  # On macOS, offscreen Qt ignores QT_QPA_FONTDIR.
        assert QFontDatabase.addApplicationFont(str(font)) >= 0
    qapp.setFont(QFont("Lato", 10))
    app.prepare(qapp)


class Player:
    """Someone at the window, who has only a keyboard, a mouse and eyes."""

    def __init__(self, qtbot, window, clock, game):
        self.qtbot, self.window, self.clock = qtbot, window, clock
        self.game = game
        self.tiles = "numberLine"

    def __getitem__(self, name):
        found = self.top.findChild(QWidget, name) or self.window.findChild(QWidget, name)
        assert found is not None, name
        return found

    @property
    def top(self):
        return QApplication.activeModalWidget() or self.window

    @property
    def focus(self):
        return self.top.focusWidget().objectName()

    def settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if self.top.isVisible():
            with self.qtbot.waitActive(self.top):
                self.top.activateWindow()
        QApplication.processEvents()

    def press(self, *keys):
        for key in keys:
            self.qtbot.keySequence(self.top.focusWidget(), key)
            self.settle()

    def send_key(self, key, text="", repeat=False):
        event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, text, repeat)
        QApplication.sendEvent(self.top.focusWidget(), event)

    def type(self, text):
        for char in text:
            self.send_key(Qt.Key.Key_unknown, char)  # QTest.keyClicks aborts on text that is not ASCII.

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")

    def guess(self, *numbers):
        for number in numbers:
            self.type(str(number))
            self.press("Return")

    def click(self, name, **where):
        widget = self[name]
        assert widget.isVisible()
        self.qtbot.mouseClick(widget, Qt.MouseButton.LeftButton, **where)
        self.settle()

    def tile(self, number):
        return self[self.tiles].drawing.box_of(number)

    def tap(self, *numbers):
        for number in numbers:
            self.click(self.tiles, pos=self.tile(number).center().toPoint())

    def point_at(self, number):
        spot = self["numberLine"].mapTo(self.window, self.tile(number).center().toPoint())
        QTest.mouseMove(self.window.windowHandle(), spot)
        self.settle()

    def swipe(self, area):
        """A finger goes up it, or else leftwards, and it must scroll."""
        view, bar = area.viewport(), area.verticalScrollBar()
        way = QPoint(0, view.height() - 30)
        if not bar.maximum():
            bar, way = area.horizontalScrollBar(), QPoint(view.width() - 30, 0)
        start = view.mapTo(self.top, QPoint(15, 15) + way)
        touch = QTest.touchEvent(self.top.windowHandle(), QTest.createTouchDevice(), False)
        touch.press(0, start).commit()
        for step in range(1, 9):
            QTest.qWait(15)
            end = start - way * (step / 8)
            touch.move(0, end).commit()
        touch.release(0, end).commit()
        self.qtbot.waitUntil(lambda: bar.value() > 0)
        QScroller.scroller(view).stop()

    def select_row(self, index):
        board = self["board"]
        board.scrollToItem(board.item(index))
        self.qtbot.mouseClick(
            board.viewport(), Qt.MouseButton.LeftButton, pos=board.visualItemRect(board.item(index)).center()
        )
        self.settle()

    def resize(self, width, height):
        self.top.resize(width, height)
        self.settle()

    def choose(self, words):
        (action,) = [each for each in self.window.menus.entries if each.iconText().rstrip("…") == words]
        action.trigger()
        self.settle()

    def for_player(self, button):
        self.click("player")
        self.click(button)

    def confirm(self):
        """Type yes, and wait for the job."""
        self["confirmation"].setFocus()
        self.guess("Yes")
        self.await_job()

    def await_job(self):
        self.qtbot.waitUntil(lambda: self.top.objectName() != "jobSheet")
        self.settle()

    def switch_to(self, name):
        self.click("player")
        self.pick_player(name)

    def pick_player(self, name):
        grid = self["playerList"]
        (item,) = grid.findItems(name, Qt.MatchFlag.MatchExactly)
        grid.scrollToItem(item)
        self.qtbot.mouseClick(
            grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.visualItemRect(item).center()
        )
        self.settle()

    def pick(self, box, words):
        self[box].setCurrentIndex(index := self[box].findText(words))
        assert index >= 0
        self[box].activated.emit(index)
        self.settle()

    def rows(self):
        board = self["board"]
        return [board.item(row).text() for row in range(board.count())]

    def table(self, name):
        table = self[name].model()
        return [
            [table.index(r, c).data() for c in range(table.columnCount())] for r in range(table.rowCount())
        ]


@pytest.fixture
def launch(qtbot, folder, monkeypatch):
    monkeypatch.setattr("guessgame.qt.page.RESULT_STAYS_SECONDS", 0)
    monkeypatch.setattr("guessgame.qt.widgets.waking.SAME_CLICK_SECONDS", 0)  # Tests are quicker than a hand.
    monkeypatch.setattr("guessgame.qt.locale.can_draw", lambda _code: True)  # The tests' font is only Latin.
    windows = []

    def launch(level=None, secret=42, now=None, language="", **request):
        clock = Clock()
        game = game_in(folder, Dice(secret), clock, patience=app.PATIENCE, **({"now": now} if now else {}))
        window = app.build_window(game, request_for(LEVELS.get(level, level), **request), language)
        windows.append(window)
        window.show()
        player = Player(qtbot, window, clock, game)
        player.settle()
        return player

    yield launch
    while dialog := QApplication.activeModalWidget():
        dialog.reject()
    for window in windows:
        window.controller.close()
        window.sound.close()
        window.hide()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def spoken(monkeypatch):
    """All that a screen reader is given to say, in the way of Windows and macOS."""
    said, make_event = [], QtGui.QAccessibleAnnouncementEvent
    monkeypatch.setattr(speech, "BY_DESCRIPTION", False)
    monkeypatch.setattr(
        QtGui, "QAccessibleAnnouncementEvent", lambda *event: said.append(event[1]) or make_event(*event)
    )
    return said


@pytest.fixture
def large_font(monkeypatch):
    monkeypatch.setattr(desktop(), "pixels", 28)


@pytest.fixture
def child(launch, folder):
    def child(**given):
        game_in(folder, player="Mia", child=True)
        player = launch(**given)
        player.tiles = "childTiles"
        return player

    return child


@pytest.fixture
def lobby(launch, folder):
    def lobby(*, child=False, animations=False, **given):
        Settings(folder)[options.ANIMATIONS] = animations
        game_in(folder, player="Kit", child=child)
        game_in(folder, player="Ann")
        player = launch(**given)
        player.tiles = "matchTiles"
        if not player.game.snapshot().lineup:
            player.press("Ctrl+T")
        return player

    return lobby
