from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QExposeEvent, QRegion, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from guessgame import Result, Rules
from guessgame.model.levels import custom_level
from guessgame.qt.app import RebuildSplash
from guessgame.qt.page import RESULT_STAYS_SECONDS
from guessgame.qt.widgets.motion import Animation
from guessgame.store import options
from guessgame.store.database import Store
from guessgame.view.tables.table import plain
from tests.support import (
    Clock,
    Ledger,
    converse,
    fill,
    game_in,
    guesses_of,
    store_round,
    stored,
    tamper,
    unfinished,
)

TO_LEVELS = ["Shift+Tab"] * 4


def test_the_window_and_the_terminal_play_and_store_the_same_round(launch, folder, tmp_path):
    player, answers = launch("medium", secret=30), []
    for guess in (50, 25, 35, 30):
        player.guess(guess)
        answers.append(player["feedback"].text())
    assert answers == [
        "Incorrect! The number is less than 50.",
        "Incorrect! The number is greater than 25.",
        "Incorrect! The number is less than 35.",
        "Congratulations! You guessed the correct number in 4 attempts.",
    ]
    converse(tmp_path / "terminal", 2, 50, 25, 35, 30, secret=30)
    ((window,), (terminal,)) = stored(folder), stored(tmp_path / "terminal")
    assert window._replace(uid=0, player_uid=0, started_at=0, millis=0) == terminal._replace(
        uid=0, player_uid=0, started_at=0, millis=0
    )


def test_a_loss_hands_the_focus_to_start_new_game_which_keeps_the_level(launch):
    player = launch("hard")
    player.guess(50, 25, 37)
    assert (
        player["feedback"].text()
        == "Incorrect! The number is greater than 37.\nGame over! The number was 42."
    )
    assert "bad luck cost you points. Even perfect play wins only 7%" in player["review"].text()
    assert player.focus == "newGame"
    assert not player["guess"].isEnabled()
    assert player.top == player.window
    player.press("Return")
    assert player["attempts"].text() == "Attempts: 0 of 3"
    assert player.focus == "guess"


def test_the_answer_is_stored_before_it_is_shown(launch, folder):
    player, seen = launch(), []
    player.window.controller.changed.connect(
        lambda _scene, _words: seen.append(guesses_of(stored(folder)[0]))
    )
    player.guess(50, 25)
    assert seen == [[50], [50, 25]]


@pytest.mark.parametrize("agree", [False, True])
def test_only_new_game_gives_a_round_up_and_it_asks_first(launch, folder, agree):
    player = launch()
    player.guess(50)
    player.pick("difficulty", "Medium: 1–100, 5 chances")
    player.guess(50, 25)
    player.pick("difficulty", "Easy: 1–100, 10 chances")
    player.press("Ctrl+N")
    player.click("agree" if agree else "decline")
    assert player["attempts"].text() == f"Attempts: {1 - agree} of 10"
    assert player.focus == "guess"
    assert stored(folder)[0].round.result is (Result.ABANDONED if agree else Result.UNFINISHED)
    assert launch("medium")["attempts"].text() == "Attempts: 2 of 5"


def test_levels_can_be_arrowed_through_but_not_wheeled(launch):
    player, spot = launch(), QPointF(5, 5)
    turn = (
        QPoint(),
        QPoint(0, -120),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(player["difficulty"], QWheelEvent(spot, spot, *turn))
    assert player["difficulty"].currentData() == "easy"
    player.press(*TO_LEVELS, "Down", "Down")
    assert player["difficulty"].currentData() == "hard"
    assert player.focus == "difficulty"
    assert "7%" in player["rules"].text()


def test_a_custom_level_shows_its_odds_as_it_is_typed(launch):
    player = launch()
    player.press(*TO_LEVELS, "End")
    player.type("600")
    player.press("Return")
    assert "less than the highest" in player["status"].text()
    player.press("Ctrl+A", "1", "Tab", "Tab", "5")
    assert "only 6%" in player["status"].text()
    player.press("Return")
    assert player["difficulty"].currentText() == "Custom: 1–500, 5 chances"
    assert player.focus == "guess"


def test_the_stopwatch_waits_for_input_and_stops_for_every_interruption(launch):
    player = launch()

    def after(seconds):
        player.clock.time += seconds
        player.window.controller.tick()
        return player["stopwatch"].text()

    def expose(exposed):
        handle = player.window.windowHandle()
        handle.isExposed = lambda: exposed
        QApplication.sendEvent(handle, QExposeEvent(QRegion()))

    assert after(100) == "0:00"
    player.type("5")
    assert after(61) == "1:01"
    for interrupt, carry_on in (
        (lambda: player.press("Ctrl+P"), lambda: player.press("Return")),
        (lambda: player.press("Ctrl+L"), lambda: player.press("Esc")),
        (lambda: player.press("Ctrl+R"), lambda: player.press("Ctrl+R")),
        (player.window.showMinimized, lambda: (player.window.showNormal(), player.settle())),
        (lambda: expose(False), lambda: expose(True)),
    ):
        interrupt()
        after(50)
        carry_on()
        assert after(0) == "1:01"
    assert after(1) == "1:02"


def test_no_timer_runs_while_idle_paused_or_ended(launch, qtbot):
    player = launch()

    def timers():
        gliding = [each for each in player.window.findChildren(Animation) if each.progress < 1]
        return gliding + [timer for timer in player.window.findChildren(QTimer) if timer.isActive()]

    qtbot.waitUntil(lambda: not timers())
    player.guess(50)
    assert timers()
    player.press("Ctrl+P")
    qtbot.waitUntil(lambda: not timers())
    player.press("Ctrl+P")
    player.guess(42)
    qtbot.waitUntil(lambda: not timers())


def test_a_restart_keeps_the_round_the_options_and_the_size(launch):
    first = launch("precise")
    first.guess(50)
    first.click("hint")
    first.clock.time += 7
    for option in ("Number Square", "Dark"):
        first.choose(option)
    first.window.resize(760, 700)
    first.window.close()
    second = launch(secret=1)
    assert second.rows() == first.rows()
    assert second["stopwatch"].text() == "0:07"
    assert not second["numberLine"].isVisible()
    assert second.window.size() == first.window.size()
    assert second.game.settings[options.THEME] == "dark"
    second.guess(42)
    second.window.close()
    assert launch()["attempts"].text() == "Attempts: 0 of 7"


@pytest.mark.parametrize("leave_by", ["Return", "Tab", "Ctrl+N", "Ctrl+D", "Ctrl+R", "Ctrl+Q"])
def test_a_top_ten_name_is_edited_in_place(launch, folder, leave_by):
    player = launch()
    player.guess(42)
    player.press(*["Shift+Tab"] * 7, "Space", "Return")
    assert "needs at least one character" in player["notice"].text()
    player.press("Ctrl+A")
    player.type("Tom & <b>Jerry</b>")
    player.press(leave_by)
    assert (stored(folder)[0].player, game_in(folder).player.name) == ("Tom & <b>Jerry</b>",) * 2
    assert ("Is it" in player["feedback"].text()) == (leave_by == "Ctrl+R")


def test_a_double_click_buys_one_hint(launch):
    player = launch()
    player.guess(90)
    spot = player["hint"].mapTo(player.window, QPoint(9, 9))
    QTest.mouseDClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert player["hint"].text() == "Hint (2)"


def test_hints_come_after_a_guess_and_are_pointed_out_with_two_chances_left(launch):
    player = launch("medium")
    assert not player["hint"].isVisible()
    player.guess(90, 80)
    assert "hint" not in player["detail"].text()
    player.guess(70)
    assert "a hint may help" in player["detail"].text()
    player.click("hint")
    assert player["feedback"].text() == "Hint: warm! The number is not far from 70: 35 to 51."
    assert player["hint"].text() == "Hint (2)"
    assert player["attempts"].text() == "Attempts: 3 of 5"
    assert player.focus == "guess"
    assert player.rows()[3].startswith("Hint: warm")


def test_on_the_widest_range_the_newest_row_is_in_view(launch):
    player = launch(custom_level(Rules(-(10**9), 10**9, 100)), 123_456_789)
    board = player["board"]
    while not player.game.snapshot().ending:
        possible = player.game.snapshot().position.possible
        player.guess(possible[len(possible) // 2])
        assert board.viewport().rect().contains(board.visualItemRect(board.item(board.count() - 1)).center())


@pytest.mark.parametrize(
    "press",
    [
        lambda player: player.press("Return"),
        lambda player: player.press("Space"),
        lambda player: player.click("newGame"),
    ],
)
@pytest.mark.parametrize("reverse", [False, True])
def test_a_press_just_after_the_end_leaves_the_result(launch, monkeypatch, press, reverse):
    player, clock = launch(reverse=reverse), Clock()
    monkeypatch.setattr("guessgame.qt.page.RESULT_STAYS_SECONDS", RESULT_STAYS_SECONDS)
    monkeypatch.setattr("guessgame.qt.page.time", SimpleNamespace(monotonic=clock))
    player.press("C") if reverse else player.guess(42)
    for waited, attempts in ((0.15, 1), (0.5, 1), (0.1, 0)):
        clock.time += waited
        press(player)
        assert player["attempts"].text() == f"Attempts: {attempts} of 10"


@pytest.mark.parametrize("choose", [lambda player: player.type("7"), lambda player: player.press("Up")])
def test_a_refusal_goes_once_a_number_is_chosen(launch, choose):
    player = launch()
    player.guess(50, "")
    assert player["feedback"].text() == "Type a number first."
    choose(player)
    assert player["feedback"].text() == "Incorrect! The number is less than 50."


def test_a_digit_goes_to_the_guess_box_from_anywhere(launch):
    player = launch()
    player.press("Shift+Tab")
    player.guess(42)
    assert "in 1 attempt" in player["feedback"].text()


def test_the_later_of_two_windows_is_told(launch, folder):
    store_round(folder, 50)
    player, other = launch(), game_in(folder)
    other.resume(unfinished(other))
    other.guess("25")
    player.guess(42)
    assert "continued in another window" in player["notice"].text()
    assert player["attempts"].text() == "Attempts: 2 of 10"
    assert guesses_of(stored(folder)[0]) == [50, 25]


def test_a_damaged_file_is_reported_with_its_new_name(launch, folder):
    folder.mkdir()
    (folder / "scores.sqlite3").write_bytes(b"garbage")
    player = launch()
    assert str(next(folder.glob("*damaged*"))) in player["notice"].text()
    player.click("noticeDismiss")
    assert not player["notice"].isVisible()
    assert player.focus == "guess"


def test_a_long_rescue_shows_its_progress(qapp, folder):
    fill(folder, 1201)
    tamper(folder, "UPDATE rounds SET secret = 0 WHERE id = 1")
    sign, shown = RebuildSplash(), []

    def watch(carried):
        sign(carried)
        shown.append(
            [
                each.text()
                for each in qapp.topLevelWidgets()
                if each.objectName() == "rescue" and each.isVisible()
            ]
        )

    Ledger(Store(folder, on_rebuild=watch)).high_scores("1 100 10 0")
    counts = [["".join(filter(str.isdigit, words)) for words in signs] for signs in shown]
    assert counts == [[]] * 5 + [["1000"], ["1200"], []]


@pytest.mark.parametrize("focused", ["newGame", "board", "numberLine"])
def test_a_name_typed_at_the_first_win_goes_into_its_field_wherever_the_focus_is(launch, focused):
    player = launch()
    player.guess(42)
    player[focused].setFocus()
    player.guess("Zoë Lee")
    assert player.game.player.name == "Zoë Lee"
    assert player.game.snapshot().position.found is True
    assert player.focus == "newGame"


def test_a_click_on_the_stopwatch_pauses_and_resumes(launch):
    player = launch()
    player.guess(50)
    for focus in ("resume", "guess"):
        player.click("stopwatch")
        player.clock.time += 7
        assert player.focus == focus
    assert player.game.millis == 7000


def test_the_keys_that_are_in_no_menu_are_listed_as_shortcuts(launch):
    player = launch()
    assert [menu.text() for menu in player.window.menus.actions()] == ["&Game", "&Players", "&View", "&Help"]
    player.choose("Keyboard Shortcuts")
    assert {"F2", "Ctrl+G", "Ctrl+B", "Ctrl+D"} <= {plain(key) for key, _ in player.table("shortcutTable")}


def test_the_menus_are_in_the_window_and_no_role_is_guessed_from_a_caption(launch):
    menus = launch().window.menus
    roles = {each.iconText(): each.menuRole().name for each in menus.entries}
    assert roles.pop("Quit") == "QuitRole"
    assert roles.pop("About") == "AboutRole"
    assert {*roles.values()} == {"NoRole"}
    assert not menus.isNativeMenuBar()
