"""In a puzzle, only a clear wish plays a move or leaves."""

from datetime import date
from random import Random

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from guessgame.qt.style import theme
from tests.qt.fit import clipped
from tests.qt.test_daily import EXAMPLE, WEDNESDAY
from tests.qt.test_notes import LEFT, LONG_HOLD, SUNDAY, across, bracket_box, notes, on_window, stroke
from tests.qt.test_puzzles import solve
from tests.support import losing_guess

TODAY = date(2026, 3, 4)


def test_a_drag_makes_a_bracket_however_late_it_starts(launch):
    player = launch(puzzle=EXAMPLE)
    window = player.window.windowHandle()
    start, end = (on_window(player, player.tile(number).center()) for number in (2, 5))
    QTest.mousePress(window, LEFT, pos=start)
    QTest.qWait(LONG_HOLD)
    QTest.mouseMove(window, end, delay=LONG_HOLD)
    QTest.mouseRelease(window, LEFT, pos=end)
    player.guess(9)
    assert notes(player) == ({(2, 5): "9"}, set())
    assert player.rows() == []


@pytest.mark.parametrize("means", ["click", "typing", "cursor"])
def test_a_crossed_tile_is_not_played_and_says_why(launch, means):
    player = launch(puzzle=EXAMPLE)
    across(player, 3, hold=True)
    if means == "click":
        player.tap(3)
    elif means == "typing":
        player.guess(3)
    else:
        player["numberLine"].setFocus()
        player.press("Home", "Right", "Right", "Return")
    assert player.rows() == []
    assert player["feedback"].text() == "You crossed out tile 3. Rub the cross out to play it."


@pytest.mark.parametrize(("puzzle", "moves"), [(EXAMPLE, 0), (None, 1)])
def test_the_click_that_brings_the_window_back_plays_nothing_in_a_puzzle(launch, monkeypatch, puzzle, moves):
    monkeypatch.setattr("guessgame.qt.widgets.waking.SAME_CLICK_SECONDS", 600)
    player = launch(puzzle=puzzle)
    player.window.hide()  # As when another program is in front, no window of ours is active.
    player.qtbot.waitUntil(lambda: QApplication.activeWindow() is None)
    player.window.show()
    player.settle()
    player.tap(3)
    assert len(player.rows()) == moves
    player.tap(7)
    assert len(player.rows()) == moves + 1


@pytest.mark.parametrize("size", [(480, 560), (1080, 690)])
def test_the_pencil_makes_every_kind_of_note_with_left_clicks_and_plays_nothing(launch, size):
    player = launch(puzzle=EXAMPLE)
    player.resize(*size)
    player.click("pencil")
    player.tap(2, 5)
    for key in ("digit1", "digit2", "noteDone"):
        player.click(key)
    player.tap(7, 7)
    assert notes(player) == ({(2, 5): "12"}, {7})
    assert clipped(player.window) == []
    stroke(player, bracket_box(player).center())
    for key in ("digit9", "noteDone"):
        player.click(key)
    assert notes(player) == ({(2, 5): "9"}, {7})
    stroke(player, bracket_box(player).center())
    player.click("rubOut")
    player.tap(7, 7)
    assert notes(player) == ({}, set())
    player.guess(3)
    assert "The pencil is on" in player["feedback"].text()
    assert player.rows() == []
    player.click("pencil")
    player.tap(3)
    assert len(player.rows()) == 1


def click_at(player, spot):
    QTest.mouseClick(player.window.windowHandle(), LEFT, pos=spot, delay=900)
    player.settle()


@pytest.mark.parametrize("size", [(480, 560), (1080, 690)])
def test_a_second_click_on_take_it_back_stays_in_the_puzzle(launch, size):
    player = launch(now=WEDNESDAY, day=TODAY)
    player.resize(*size)
    player.guess(losing_guess(player.game.snapshot()))
    button = player["takeBack"]
    spot = button.mapTo(player.window, button.rect().center())
    click_at(player, spot)
    assert player.rows() == []
    click_at(player, spot)
    assert player.game.snapshot().day == TODAY


def test_a_spare_enter_at_a_slip_or_a_solve_stays_in_the_puzzle(launch):
    player = launch(now=WEDNESDAY, day=TODAY)
    player.guess(losing_guess(player.game.snapshot()))
    player.press("Return", "Return", "Return")
    assert player.game.snapshot().day == TODAY
    player.press("Ctrl+Z")
    solve(player)
    player.press("Return", "Return")
    assert player.game.snapshot().day == TODAY
    assert player["plan"].isVisible()


def test_another_is_as_hard_as_the_day_on_show(launch):
    player = launch(now=WEDNESDAY, day=date(2026, 3, 2))
    player.game.places.dice = Random(1)
    player.click("newGame")
    mondays_extra = player.game.snapshot()
    player.guess(mondays_extra.level.sure_guesses(mondays_extra.position)[0])
    player.click("weekday3")
    player.click("newGame")
    assert mondays_extra.level.grade == 1
    assert player.game.snapshot().level.grade == 3


def test_overlapping_brackets_take_the_room_of_the_empty_box(launch):
    player = launch(puzzle=SUNDAY)
    player.resize(480, 560)
    for first in range(1, 5):
        across(player, first, first + 6)
        player.guess(10 + first)
    boxes = player["numberLine"].brackets.values()
    assert len(boxes) == 4
    assert min(box.height() for box in boxes) >= theme.em(1.3)
    assert clipped(player.window) == []
