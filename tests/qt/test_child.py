"""The screen for a child who cannot read."""

from random import Random

import pytest
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from guessgame import LEVELS
from guessgame.model.requests import ForCode
from guessgame.qt.style import fox
from guessgame.store import options
from guessgame.store.settings import Settings
from guessgame.view.picture import Mood, Sign
from tests.support import code_for, command, contents, game_in, guesses_of, names_in, store_round, stored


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
    assert choices() == before
    assert window.size() == size
    assert not window.menus.isVisible()
    assert {record.level.key for record in stored(folder)} == {"ten", "twenty", "easy"}
    assert not any(record.round.abandoned or record.passed_over for record in stored(folder))


@pytest.mark.parametrize("size", [(480, 560), (1080, 690), (1920, 1080)], ids=str)
@pytest.mark.parametrize("level", ["ten", "twenty", "easy"])
def test_each_level_is_won_and_played_again_by_following_the_foxs_arrow(child, folder, level, size):
    Settings(folder)[options.ANIMATIONS] = False
    player = child(secret=7)
    player.resize(*size)
    player.click(level)
    low, high = LEVELS[level].rules[:2]
    while not player["again"].isVisible():
        assert not any(label.isVisible() for label in player.window.findChildren(QLabel))
        player.tap(guess := (low + high) // 2)
        if not player["again"].isVisible():
            pointer = player["hidingFox"].pointer
            arrow, bush = QRectF(pointer.geometry()), player["hidingFox"].fox_in_sight
            assert bush.top() >= arrow.bottom() - 1
            assert bush.right() <= arrow.left()
            if pointer.message.sign in (Sign.UP, Sign.FORWARD):
                low = guess + 1
            else:
                high = guess - 1
    reveal = player["reveal"]
    assert reveal.isVisible()
    assert reveal.mood == Mood.FOUND
    assert reveal.head.bottom() > reveal.cover.top()
    assert not reveal.head.toRect().intersects(
        player["again"].rect().translated(player["again"].mapTo(player.window.page, QPoint()))
    )
    player.click("again")
    assert not reveal.isVisible()
    assert player.game.snapshot().level.key == level
    assert player.game.under_way is False


@pytest.mark.parametrize("size", [(480, 560), (1080, 690)], ids=str)
@pytest.mark.parametrize("level", ["ten", "twenty", "easy"])
def test_at_a_win_the_fox_covers_no_guess_no_button_and_nothing_of_its_tower(child, folder, level, size):
    Settings(folder)[options.ANIMATIONS] = False
    player, dice = child(), Random(3)
    player.resize(*size)
    numbers = LEVELS[level].rules.numbers
    for secret in dice.sample(numbers, 10):
        player.window.controller.begin(ForCode(code_for(level, secret)))
        around = [secret + step for step in (-10, 10, -1, 1) if secret + step in numbers]
        player.tap(*around, secret)
        head = player["reveal"].head
        tiles = player["childTiles"]
        corner = tiles.mapTo(player.window.page, QPoint())
        again = player["again"].rect().translated(player["again"].mapTo(player.window.page, QPoint()))
        assert not head.toRect().intersects(again)
        assert not any(head.intersects(player.tile(number).translated(corner)) for number in around)
        if tiles.drawing.fox_sits_on_stack:
            tower = tiles.drawing.with_stack(secret).translated(corner)
            assert head.top() + head.height() * fox.CHIN_BOTTOM == pytest.approx(tower.top())


def test_the_found_tower_stays_as_bright_as_it_was(child, folder):
    Settings(folder)[options.ANIMATIONS] = False
    player = child(secret=7)

    def tower(number):
        tiles = player["childTiles"]
        box = tiles.drawing.with_stack(number).adjusted(0, 0, 0, -player.tile(number).height() - 3)
        return tiles.grab(box.toRect()).toImage()

    before = tower(6), tower(7)
    player.tap(7)
    assert tower(6) != before[0]
    assert tower(7) == before[1]


def test_each_guess_puts_a_light_out(child):
    player = child(secret=7)
    assert player["lights"].lit == 10
    player.tap(1, 2, 3)
    assert player["lights"].lit == 7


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
    assert player["guess"].isVisible()
    assert player.window.menus.isVisible()
    player.press("Ctrl+B")
    assert player["book"].isVisible()


def test_a_short_click_says_how_to_leave_and_only_three_shortcuts_work(child, spoken):
    player = child()
    player.click("childPlayer")
    assert player["leaveAdvice"].isVisible()
    assert "two seconds" in spoken[-1]
    player.tap(5)
    before = player.game.snapshot()
    player.press(*(f"Ctrl+{key}" for key in "NIPGBDKRL/="), "F1", "Alt+G", "7", "F11")
    assert player.top == player.window
    assert player.game.snapshot() == before
    assert player.window.isFullScreen()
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
    assert player["childScreen"].isVisible()
    assert player["ten"].isChecked()
    assert player.focus == "childTiles"
    player.press("Ctrl+J")
    player.pick_player(parent)
    assert player["attempts"].text() == "Attempts: 1 of 10"


@pytest.mark.parametrize("asked", [{"puzzle": "eggs-1"}, {"code": code_for("hard", 5)}, {"level": "hard"}])
def test_a_child_is_offered_nothing_else_and_the_window_says_why(child, asked):
    player = child(**asked)
    assert player.game.snapshot().level.key == "ten"
    assert "Mia cannot read yet" in player["status"].text()
    assert "does not go with --child" in command("--child", "--level", "hard").stderr


def test_a_child_plays_a_code_on_one_of_their_levels_and_goes_on_with_it(child, folder):
    child(code=code_for("twenty", 13)).tap(5)
    child().tap(13)
    assert [(record.code, guesses_of(record)) for record in stored(folder)] == [
        (code_for("twenty", 13), [5, 13])
    ]


def test_any_button_a_drifting_press_and_two_switches_all_play(child, folder):
    player = child(secret=77)
    player.click("easy")
    tiles = player["childTiles"]
    QTest.mouseClick(tiles, Qt.MouseButton.RightButton, pos=player.tile(50).center().toPoint())
    QTest.mousePress(tiles, Qt.MouseButton.LeftButton, pos=player.tile(74).center().toPoint())
    QTest.mouseRelease(tiles, Qt.MouseButton.LeftButton, pos=player.tile(86).center().toPoint())
    player.press("Tab", "Tab", "Tab", "Return")
    assert guesses_of(stored(folder)[0]) == [50, 74, 77]
    assert player.focus == "again"


@pytest.mark.parametrize(("width", "rows"), [(700, 4), (1080, 1)])
def test_twenty_is_one_row_where_it_fits_and_only_the_newest_guess_has_an_arrow(child, width, rows):
    player = child(secret=17)
    player.resize(width, 690)
    player.click("twenty")
    player.tap(1, 2)
    assert len({player.tile(number).top() for number in range(1, 21)}) == rows
    assert player.tile(1).width() >= 36

    def has_arrow(number):
        tile = player.tile(number)
        spot = (tile.topLeft() + QPointF(tile.width() / 2, tile.height() * 0.28)).toPoint()
        return player["childTiles"].grab().toImage().pixelColor(spot).name() == "#ffffff"

    assert [has_arrow(1), has_arrow(2)] == [False, True]


def test_the_fox_dives_rustles_differs_at_each_win_and_is_kind_at_a_loss(child, spoken, qtbot):
    player, looks = child(secret=17), []
    player.click("twenty")
    assert player["reveal"].isVisible()
    qtbot.waitUntil(player["reveal"].isHidden)
    bush = player["hidingFox"]
    before = bush.grab().toImage()
    QTest.mousePress(bush, Qt.MouseButton.LeftButton)
    qtbot.waitUntil(lambda: bush.grab().toImage() != before)
    for _ in range(3):
        player.tap(17)
        looks.append(player["sparks"].look)
        player.click("again")
    player.tap(*range(1, 11))
    assert len(set(looks)) == 3
    assert player["reveal"].mood == Mood.KIND
    assert spoken[-1] == "Here I was! The number was 17."
    assert spoken[-2].startswith("9. Go higher!")
    assert "Incorrect" not in "".join(spoken)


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
    assert names_in(player.game) == ["Mia"]
    assert player["childScreen"].isVisible()
    player.click("undoChange")
    player.await_job()
    assert [record.player for record in stored(folder)] == ["Mum"]


def test_enter_plays_the_number_that_was_typed_or_nothing(child, folder):
    player = child(secret=7)
    player.click("easy")
    player.guess(25, 30, 35, 150, 7)
    assert guesses_of(stored(folder)[0]) == [25, 7]
