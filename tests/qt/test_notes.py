"""Notes, remembered slips and a proof that can be questioned."""

from functools import partial

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from guessgame.qt.style import theme
from tests.qt.test_puzzles import solve
from tests.qt.test_square import picture, spots, still  # noqa: F401
from tests.support import Calendar, exported, guesses_of, stored

SUNDAY = "prices-194267683869619"
LONG_HOLD = 700  # Milliseconds
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


@pytest.fixture
def launch(launch):
    """On a day whose puzzle is another."""
    return partial(launch, now=Calendar("2026-03-04T10:00+00:00"))


def on_window(player, spot):
    return player["numberLine"].mapTo(player.window, spot.toPoint())


def stroke(player, *spots, finger=False, hold=False):
    window, points = player.window.windowHandle(), [on_window(player, spot) for spot in spots]
    touch = QTest.touchEvent(window, QTest.createTouchDevice(), False) if finger else None
    touch.press(0, points[0]).commit() if finger else QTest.mousePress(window, LEFT, pos=points[0])
    for point in points[1:]:
        touch.move(0, point).commit() if finger else QTest.mouseMove(window, point)
    if hold:
        QTest.qWait(LONG_HOLD if finger else 0)
    if finger:
        touch.release(0, points[-1]).commit()
    else:
        QTest.mouseRelease(window, LEFT, pos=points[-1], delay=LONG_HOLD if hold else -1)
    player.settle()


def across(player, *numbers, **how):
    stroke(player, *(player.tile(number).center() for number in numbers), **how)


def notes(player):
    written, position = player.game.snapshot().notes, player.game.snapshot().position
    return {(run[0], run[-1]): figure for run, figure in written.brackets}, set(written.crossed(position))


def bracket_box(player):
    return next(box for each, box in player["numberLine"].brackets.items() if each.is_own)


@pytest.mark.parametrize("finger", [False, True])
@pytest.mark.parametrize("language", ["", "ar"])
def test_notes_are_made_changed_and_rubbed_out_in_a_row_of_twenty_and_play_nothing(
    launch, folder, language, finger
):
    player = launch(puzzle="prices-" + "9182736455" * 2, language=language)
    player.resize(480, 560)
    across(player, 19, 18, 17, finger=finger)
    player.guess(15)
    across(player, 3, finger=finger, hold=True)
    across(player, 5, 7, 5, finger=finger)
    assert notes(player) == ({(17, 19): "15"}, {3})
    assert player.focus == "guess"
    assert player["numberLine"].rect().toRectF().contains(bracket_box(player))
    stroke(player, bracket_box(player).center(), finger=finger)
    player.type("9")
    across(player, 10, finger=finger)
    assert notes(player)[0] == {(17, 19): "9"}
    stroke(player, bracket_box(player).center(), finger=finger, hold=True)
    QTest.mouseClick(player.window.windowHandle(), RIGHT, pos=on_window(player, player.tile(3).center()))
    assert notes(player) == ({}, set())
    assert stored(folder) == []


def test_a_wobbly_click_is_a_click_even_over_a_tiles_edge(launch, folder):
    player = launch(puzzle=SUNDAY)
    edge = player.tile(9).center() + QPoint(int(player.tile(9).width() / 2) - 2, 0)
    stroke(player, edge, edge + QPoint(8, 2))
    assert guesses_of(stored(folder)[0]) == [9]
    assert notes(player) == ({}, set())


def test_notes_by_keyboard_are_spoken_and_last_until_the_puzzle_is_solved(launch, spoken):
    player = launch(puzzle=SUNDAY)
    player.press("Shift+Tab", "End", "X", "Left", "Shift+Left", "Shift+Left")
    assert spoken[-1] == "A bracket under tiles 12 to 14. Type its figure."
    player.guess(15)
    assert spoken[-1] == "Your note on tiles 12 to 14: 15."
    assert player.focus == "numberLine"
    player.press("Right")
    assert "Your note on tiles 12 to 14: 15." in spoken[-1]
    player.press("End")
    assert "crossed out" in spoken[-1]
    written = notes(player)
    player = launch()
    assert written == ({(12, 14): "15"}, {15}) == notes(player)
    player.guess(8)
    player.press("Ctrl+Z", "Ctrl+G")
    player.click("puzzles")
    assert notes(player) == written
    assert "notes" not in exported()[0]
    player.press("Shift+Tab", "End", "Left", "Delete", "Tab")
    assert notes(player) == ({}, {15})
    solve(player)
    assert notes(launch(puzzle=SUNDAY)) == ({}, set())


def test_slips_that_were_taken_back_keep_their_crosses_and_proofs_after_a_restart(launch, spoken):
    player = launch(puzzle=SUNDAY)
    for slip in (8, 4, 14):
        player.guess(slip)
        player.click("takeBack")
    assert "Slips from here: 4, 8, 14." in spoken[-1]
    player = launch()
    red = theme.colours().bad.solid
    assert [number for number in range(1, 16) if spots(picture(player, number), red)] == [4, 8, 14]
    assert {(each.run, each.label) for each in player["numberLine"].brackets} == {
        *((range(9, 13), "17 coins"), (range(7, 14), "23 coins"), (range(5, 14), "24 coins"))
    }
    player.guess(9)
    assert player["numberLine"].brackets == {}


def test_a_proof_is_questioned_by_pointing_by_the_cursor_and_by_a_first_tap(launch, folder, spoken):
    player = launch(puzzle=SUNDAY)
    player.guess(14)
    player.point_at(8)
    red = theme.colours().bad.solid
    assert [number for number in range(1, 16) if spots(picture(player, number), red)] == [8, 11, 12, 13]
    assert next(iter(player["numberLine"].brackets)).label.endswith(": tiles 8, 11, 12, 13 cost 29 coins")
    player.press("Shift+Tab", "End")
    assert "Start at tile 13" in spoken[-1]
    for moves in ([14], [14, 9]):
        across(player, 9, finger=True)
        assert guesses_of(stored(folder)[0]) == moves


def test_show_me_takes_the_slip_back_so_that_the_marked_tile_can_be_played(launch, folder):
    player = launch(puzzle=SUNDAY)
    player.guess(8)
    player.click("showMe")
    assert player["review"].isVisible()
    assert player["review"].text() == "The safe guess is tile 9."
    player.tap(9)
    assert [guesses_of(record) for record in stored(folder)] == [[8], [9]]
    assert player["numberLine"].picture.safe == ()
    player.guess(10)
    assert player["showMe"].isVisible()


def test_only_a_clear_wish_plays_a_tile_and_a_known_slip_is_not_charged_again(launch, folder):
    player = launch(puzzle=SUNDAY)
    window, spot = player.window.windowHandle(), on_window(player, player.tile(2).center())
    QTest.mousePress(window, LEFT, pos=spot)
    QTest.mouseRelease(window, LEFT, pos=spot, delay=450)
    QTest.mouseClick(window, RIGHT, pos=spot)
    player.tap(2)
    across(player, 2, finger=True)
    assert notes(player) == ({}, {2})
    assert stored(folder) == []
    player.tap(8)
    player.click("takeBack")
    player.tap(8)
    player.guess(8)
    assert player["feedback"].text() == "You already know that 8 is a slip."
    assert player.rows() == []
    solve(player)
    assert player.game.snapshot().ending.tries.slips == 1


def test_a_cross_belongs_to_one_position_and_undo_goes_back_through_notes_and_slips(launch):
    player = launch(puzzle=SUNDAY)
    across(player, 10, 12)
    player.guess(15)
    across(player, 12, hold=True)
    player.guess(8)
    assert notes(player) == ({(10, 12): "15"}, set())
    stroke(player, bracket_box(player).center(), hold=True)
    seen = []
    for _ in range(5):
        seen.append((len(player.rows()), *notes(player)))
        player.press("Ctrl+Z")
    bracket = {(10, 12): "15"}
    assert seen == [
        (1, {}, set()),
        (1, bracket, set()),
        (0, bracket, {12}),
        (0, bracket, set()),
        (0, {}, set()),
    ]
