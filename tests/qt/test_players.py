"""A family at one computer."""

import re

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputDevice, QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from guessgame.store.players import PICTURES, account_name
from guessgame.view.players import PICTURE_NAMES
from tests.qt.fit import clipped
from tests.qt.test_class import outcome
from tests.support import (
    Calendar,
    Ledger,
    exported,
    game_in,
    ledger_of,
    names_in,
    remove,
    rename,
    store_round,
    stored,
    switch,
)


def test_players_last_from_the_moment_they_are_made_each_with_their_own_level_and_place(launch, folder):
    store_round(folder, 500, level="thousand", name="Mum")
    player = launch()
    for name in ("Tom & Jerry", "Cy"):
        player.for_player("newPlayer")
        player.guess(name)
        assert player["difficulty"].currentData() == "easy"
    player.pick("difficulty", "Ten: 1–10, 10 chances")
    player.click("puzzles")
    player.switch_to("Mum")
    player = launch()
    assert player["player"].text() == "Mum"
    assert player["attempts"].text() == "Attempts: 1 of 10"
    assert len({ledger_of(player.game).profile(name).picture for name in names_in(player.game)}) == 3
    player.switch_to("Cy")
    assert player["book"].isVisible()
    player.click("play")
    assert player["difficulty"].currentData() == "ten"


def test_each_of_a_dozen_pictures_can_be_chosen_and_follows_a_rename(launch, folder):
    player, looks = launch(), set()
    for steps in range(len(PICTURES)):
        player.for_player("edit")
        player.press("Tab", "Home", *["Down"] * (steps // 6), *["Right"] * (steps % 6), "Return")
        image = player["player"].grab().toImage()
        looks.add(bytes(image.constBits()))
    player.for_player("edit")
    player.guess("Zoë")
    assert len(looks) == 12
    assert tuple(PICTURE_NAMES) == PICTURES
    assert names_in(game_in(folder)) == ["Zoë"]
    assert Ledger(folder).profile("zoë").picture == PICTURES[-1]


@pytest.fixture
def family(folder):
    store_round(folder, 42, name="Bob")
    store_round(folder, 42, name="Ann", level="hard")
    store_round(folder, 50, name="Ann", level="precise")
    (folder / "scores-before-upgrade-2026-01-01-100000.sqlite3").touch()
    return exported()


@pytest.mark.parametrize(
    ("ask", "warning", "left"),
    [
        (lambda player: player.for_player("remove"), "the player Ann, with 2 rounds", ["Bob"]),
        (lambda player: player.choose("Clear"), "their streaks and 3 rounds", [account_name()]),
    ],
)
def test_removing_says_what_goes_and_where_needs_typing_and_can_be_undone(
    launch, folder, family, ask, warning, left
):
    player, before = launch(), Ledger(folder).profiles()
    ask(player)
    lead = player["lead"].text()
    player.click("ok")
    assert player["status"].text() == "To go on, type yes."
    assert exported() == family
    player.confirm()
    (kept_as,) = folder.glob("*removed*")
    assert all(words in lead for words in (warning, str(kept_as), "30 days", "scores-before-upgrade-2026"))
    assert player.top.objectName() == "playersSheet"
    assert names_in(player.game) == left
    assert clipped(player.top) == []

    player.click("undoChange")
    player.await_job()
    assert exported() == family
    assert Ledger(folder).profiles() == before
    game_in(folder, now=Calendar("2099-01-01T10:00+00:00"))
    assert [path.name for path in folder.glob("scores-*")] == [
        "scores-before-upgrade-2026-01-01-100000.sqlite3"
    ]
    assert player["player"].text() == "Ann"
    assert player["attempts"].text() == "Attempts: 1 of 7"
    player.guess(42)
    assert [record.round.over for record in stored(folder)] == [True] * 3


def test_an_undo_whose_file_has_gone_says_so(launch, folder, family):
    player = launch()
    player.for_player("remove")
    player.confirm()
    next(folder.glob("*removed*")).unlink()
    player.click("undoChange")
    assert "cannot be read" in outcome(player)


def test_a_merge_needs_a_yes_says_that_it_has_no_undo_and_keeps_the_round_on_show(launch, folder, family):
    player = launch()
    player.for_player("edit")
    player.guess("BOB")
    assert re.search("gives 2 rounds to Bob.*no Undo", player["lead"].text(), re.S)
    player.confirm()
    player.guess(42)
    assert [(record.player, record.round.over) for record in stored(folder)] == [("Bob", True)] * 3


def test_edit_and_remove_act_on_the_highlighted_player(launch, folder, family):
    player = launch()
    player.press("Ctrl+J", "Right")
    player.click("edit")
    player.guess("Bert")
    assert names_in(player.game) == ["Ann", "Bert"]
    assert player["player"].text() == "Ann"
    player.press("Ctrl+J", "Right")
    assert player["highlighted"].text() == "Bert"
    player.click("remove")
    player.confirm()
    assert names_in(player.game) == ["Ann"]
    assert player.game.under_way is True


@pytest.mark.parametrize("language", ["", "ar"])
def test_a_pencil_on_each_picture_edits_or_removes_that_player(launch, family, language):
    player = launch(language=language)

    def click_pencil():
        player.click("player")
        grid = player["playerList"]
        QTest.mouseClick(grid.viewport(), Qt.MouseButton.LeftButton, pos=grid.pencil_of(1).center().toPoint())
        player.settle()

    click_pencil()
    player.guess("Bert")
    assert names_in(player.game) == ["Ann", "Bert"]
    assert player.game.player.name == "Ann"
    click_pencil()
    player.click("removePlayer")
    player.confirm()
    assert names_in(player.game) == ["Ann"]


@pytest.mark.parametrize(("reply", "playing"), [("agree", "Bob"), ("decline", "bob (2)"), ("close", "Ann")])
def test_new_player_with_a_taken_name_asks_whether_that_is_you(launch, family, reply, playing):
    player = launch()
    player.for_player("newPlayer")
    player.guess("bob")
    player.click(reply)
    assert player["player"].text() == playing
    assert exported() == family


def test_thirty_players_show_that_there_are_more_and_scroll_under_a_finger(launch, folder):
    game = game_in(folder)
    for number in range(30, 0, -1):
        switch(game, f"Pupil {number:02}")
    player = launch()
    player.click("player")
    grid = player["playerList"]
    assert grid.verticalScrollBar().isVisible()
    assert player["newPlayer"].isVisible()
    player.swipe(grid)
    assert player.top.objectName() == "playersSheet"


def test_a_table_and_the_list_of_guesses_scroll_under_a_finger(launch, folder):
    for _ in range(30):
        store_round(folder, 42)
    player = launch()
    player.resize(480, 560)
    player.press("Ctrl+L")
    player.swipe(player["historyTable"])
    player.press("Esc")
    player = launch(puzzle="eggs-4")
    player.resize(480, 560)
    player.guess(*range(1, 15))
    player["board"].scrollToTop()
    player.swipe(player["board"])


def test_the_wheel_still_scrolls_after_two_fingers_leave_a_touchpad(launch, folder):
    for _ in range(30):
        store_round(folder, 42)
    player = launch()
    player.press("Ctrl+L")
    table, window = player["historyTable"], player.top.windowHandle()
    spot = table.viewport().mapTo(player.top, table.viewport().rect().center())
    QTest.mouseMove(window, spot)
    touch = QTest.touchEvent(window, QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad), False)
    touch.press(0, spot).press(1, spot).commit()
    for step in range(1, 6):
        QTest.qWait(15)
        touch.move(0, spot + QPoint(0, 12 * step)).move(1, spot + QPoint(0, 12 * step)).commit()
    touch.release(0, spot).stationary(1).commit()
    touch.release(1, spot).commit()
    table.scrollToTop()
    QTest.wheelEvent(window, spot, QPoint(0, -120))
    player.settle()
    assert table.verticalScrollBar().value() > 0


def compose(widget, unfinished="", finished=""):
    event = QInputMethodEvent(unfinished, [])
    event.setCommitString(finished)
    QApplication.sendEvent(widget, event)


@pytest.mark.parametrize("by", ["Enter", "Save"])
def test_a_name_keeps_the_syllable_that_was_being_composed(launch, by):
    """As fcitx5 was seen to do it."""
    player = launch()
    player.for_player("newPlayer")
    compose(player["name"], "수", "김민")
    if by == "Enter":
        player.press("Return")
        compose(player["guess"], finished="수")
    else:
        compose(player["name"])
        player.click("ok")
    assert player.game.player.name == "김민수"
    assert player["guess"].typed == ""


def test_a_syllable_that_was_cancelled_stays_away(launch):
    player = launch()
    player.for_player("newPlayer")
    compose(player["name"], "수", "김민")
    compose(player["name"])
    QTest.qWait(20)
    player.press("Return")
    assert player.game.player.name == "김민"


def test_the_window_follows_a_rename_and_asks_who_is_playing_after_a_removal(launch, folder):
    store_round(folder, 42, name="Bob")
    store_round(folder, 50, name="Ann")
    player = launch()
    rename(game_in(folder), "Anna")
    player.guess(25)
    assert player["player"].text() == "Anna"
    remove(folder, "Anna")
    player.guess(30)
    assert player.top.objectName() == "playersSheet"
    assert "Anna has been removed" in player["notice"].text()
    assert names_in(player.game) == ["Bob"]
    assert [record.player for record in stored(folder)] == ["Bob"]
