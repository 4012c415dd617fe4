"""The screen for a child who cannot read."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from guessgame import LEVELS
from guessgame.qt.panels.feedback import FoxFace
from guessgame.store import options
from guessgame.store.settings import Settings
from guessgame.view.picture import Mood
from tests.support import command, contents, game_in, guesses_of, names_in, store_round, stored


@pytest.fixture
def child(launch, folder):
    def child(**given):
        game_in(folder, player="Mia", child=True)
        player = launch(**given)
        player.tiles = "childTiles"
        return player

    return child


def test_a_thousand_random_clicks_open_nothing_and_change_no_setting(child, folder):
    player, dice = child(), Random(7)
    window = player.window

    def choices():
        return contents(folder)["settings.json"], game_in(folder).player._replace(level="", place="")

    before, size = choices(), window.size()
    for _ in range(1000):
        spot = QPoint(dice.randrange(window.width()), dice.randrange(window.height()))
        click = dice.choice([QTest.mouseClick] * 4 + [QTest.mouseDClick])
        button = dice.choice([Qt.MouseButton.LeftButton] * 5 + [Qt.MouseButton.RightButton])
        click(window.windowHandle(), button, pos=spot, delay=0)
        QApplication.processEvents()
        assert [each for each in QApplication.topLevelWidgets() if each.isVisible()] == [window]
        assert player["childTiles"].isVisible()
    assert (choices(), window.size(), window.menus.isVisible()) == (before, size, False)
    assert {record.level.key for record in stored(folder)} == {"ten", "twenty", "easy"}
    assert not any(record.round.abandoned or record.passed_over for record in stored(folder))


@pytest.mark.parametrize("size", [(480, 560), (1080, 690), (1920, 1080)], ids=str)
@pytest.mark.parametrize("level", ["ten", "twenty", "easy"])
def test_each_level_is_won_and_played_again_by_following_the_foxs_eyes(child, folder, level, size):
    Settings(folder)[options.ANIMATIONS] = False
    player = child(secret=7)
    player.resize(*size)
    player.click(level)
    low, high = LEVELS[level].rules[:2]
    while not player["again"].isVisible():
        assert not any(label.isVisible() for label in player.window.findChildren(QLabel))
        player.tap(guess := (low + high) // 2)
        gaze = player["childScreen"].findChild(FoxFace).gaze
        low, high = (guess + 1, high) if gaze.x() > 0 or gaze.y() < 0 else (low, guess - 1)
    reveal = player["reveal"]
    assert (reveal.isVisible(), reveal.mood, reveal.head.bottom() > reveal.tile.top()) == (
        True,
        Mood.FOUND,
        True,
    )
    assert not reveal.head.toRect().intersects(
        player["again"].geometry().translated(player["childScreen"].pos())
    )
    player.click("again")
    assert (reveal.isVisible(), player.game.snapshot().level.key, player.game.under_way) == (
        False,
        level,
        False,
    )


def test_it_begins_on_ten_where_a_tower_plays_its_tile_and_the_air_above_plays_nothing(child, folder):
    player = child(secret=9)
    chart = player["childTiles"].drawing
    for lift in (60, -5):
        player.click(
            "childTiles", pos=QPoint(int(chart.box_of(6).center().x()), int(chart.with_stack(6).top() - lift))
        )
    assert [(record.level.key, guesses_of(record)) for record in stored(folder)] == [("ten", [6])]


def hold_by_mouse(player):
    QTest.mousePress(player["childPlayer"], Qt.MouseButton.LeftButton)


def hold_by_finger(player):
    spot = player["childPlayer"].mapTo(player.window, player["childPlayer"].rect().center())
    finger = QTest.touchEvent(player.window.windowHandle(), QTest.createTouchDevice(), False)
    finger.press(0, spot).commit()
    player.qtbot.waitUntil(lambda: player.top is not player.window)
    finger.release(0, spot).commit()


@pytest.mark.parametrize("leave", [hold_by_mouse, hold_by_finger, lambda player: player.press("Ctrl+J")])
def test_an_adult_gets_out(child, qtbot, monkeypatch, leave):
    monkeypatch.setattr("guessgame.qt.panels.child.HOLD_MILLISECONDS", 50)
    player = child()
    leave(player)
    qtbot.waitUntil(lambda: player.top.objectName() == "playersSheet")
    player.settle()
    player.click("edit")
    player.click("child")
    player.click("ok")
    assert (player["guess"].isVisible(), player.window.menus.isVisible()) == (True, True)
    player.press("Ctrl+B")
    assert player["book"].isVisible()


def test_a_short_click_says_how_to_leave_and_only_three_shortcuts_work(child, spoken):
    player = child()
    player.click("childPlayer")
    assert (player["leaveAdvice"].isVisible(), "two seconds" in spoken[-1]) == (True, True)
    player.tap(5)
    before = player.game.snapshot()
    player.press(*(f"Ctrl+{key}" for key in "NIPGBDKRL/="), "F1", "Alt+G", "7", "F11")
    assert (player.top, player.game.snapshot(), player.window.isFullScreen()) == (player.window, before, True)
    player.press("Ctrl+Q")
    assert not player.window.isVisible()


def test_the_form_makes_a_child_and_the_parents_round_waits(launch):
    player = launch()
    player.guess(50)
    parent = player.game.player.name
    player.for_player("newPlayer")
    player.type("Mia")
    player.click("child")
    player.click("ok")
    assert (player["childScreen"].isVisible(), player["ten"].isChecked(), player.focus) == (
        True,
        True,
        "childTiles",
    )
    player.press("Ctrl+J")
    player.pick_player(parent)
    assert player["attempts"].text() == "Attempts: 1 of 10"


def test_a_child_is_offered_nothing_else_whatever_is_asked(child):
    assert child(puzzle="eggs-1").game.snapshot().level.key == "ten"
    assert "does not go with --child" in command("--child", "--level", "hard").stderr


def test_a_stray_click_on_another_level_costs_nothing(child, folder):
    player = child(secret=7)
    player.tap(5)
    player.click("twenty")
    player.tap(5)
    player.click("ten")
    player.tap(7)
    assert [(guesses_of(record), record.passed_over) for record in stored(folder)] == [
        ([5, 7], False),
        ([5], False),
    ]


def test_the_undo_for_the_only_adult_shows_over_the_childs_screen(child, folder):
    store_round(folder, 42, name="Mum")
    player = child()
    player.press("Ctrl+J", "Right")
    player.click("remove")
    player.confirm()
    assert (names_in(player.game), player["childScreen"].isVisible()) == (["Mia"], True)
    player.click("undoChange")
    player.await_job()
    assert [record.player for record in stored(folder)] == ["Mum"]
