"""Hide and Seek, in the window."""

import pytest
from PySide6.QtCore import QAbstractAnimation
from PySide6.QtGui import QAccessible, QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

from guessgame.model.reverse import next_guess
from guessgame.store import options
from guessgame.store.settings import Settings
from guessgame.view.language import ngettext
from guessgame.view.tables.table import plain
from tests.qt.fit import clipped
from tests.support import game_in, rename, stored, unwritable


def accessible_tree(node):
    state = node.state()
    texts = [
        node.text(kind)
        for kind in (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
    ]
    children = (accessible_tree(node.child(at)) for at in range(node.childCount()))
    return node.role(), texts, state.focused, state.invisible, [*children]


@pytest.mark.parametrize("size", [(480, 560), (1080, 690)], ids=str)
@pytest.mark.parametrize("language", ["", "ar"])
def test_a_parent_and_a_child_play_a_match_by_mouse(lobby, folder, size, language):
    player = lobby(child=True, language=language)
    player.resize(*size)
    assert player["seat1Easy"].isChecked()
    assert player["seat2Twenty"].isChecked()

    def do(*steps):
        for step in steps:
            assert clipped(player.window) == []
            player.tap(step) if isinstance(step, int) else player.click(step)

    do("hideAndSeek")
    for _star in range(3):
        assert not (player.window.menus.isVisible() or player["trophy"].isVisible())
        do(3, 20, "ready", 20, "goOn", 77, "ready", 50, 77, "goOn")
        assert [plain(player[f"seat{seat}Guesses"].text()) for seat in (1, 2)] == [
            plain(ngettext("in {count} guess", "in {count} guesses", count)) for count in (2, 1)
        ]
        assert [player[f"seat{seat}Lights"].lit for seat in (1, 2)] == [8, 9]
        assert [len(player[f"seat{seat}Star"].signs) for seat in (1, 2)] == [0, 1]
        is_won = player["trophy"].isVisible()
        do("goOn")
    assert is_won is True
    assert player.game.snapshot().match.hider == 1
    assert stored(folder) == []
    player.press("Ctrl+J")
    player.pick_player("Ann")
    assert player.window.menus.isVisible()
    assert player.focus == "hideAndSeek"
    player.click("hideAndSeek")
    assert player.game.snapshot().match.hider == 1


def test_a_match_by_keyboard_is_spoken_without_the_secret_and_a_halver_is_told(lobby, spoken):
    player = lobby()
    player.press("Return")
    for _star in range(3):
        assert player.focus == "secret"
        assert "close your eyes" in spoken[-1]
        del spoken[:]
        player.guess(777)
        player.guess(73)
        assert "open your eyes" in spoken[-1]
        assert "7" not in "".join(spoken)
        while player.focus == "matchTiles":
            player.guess(next_guess(player.game.snapshot().position))
        player.press("Return")
        player.guess(12, 12)
        player.press("Return")
        said = spoken[-1]
        player.press("Return")
    assert "Ann wins!" in said
    assert "Kit, you always guess the middle" in said


@pytest.mark.parametrize("animations", [False, True])
def test_after_ready_nothing_tells_where_the_fox_is(lobby, folder, qtbot, animations):
    def by_mouse(player, number):
        player.tap(number)
        player.click("ready")

    def by_cursor(player, number):
        player.press("Tab", *["Up"] * (number // 10), "Return", "Return")

    def by_typing(player, number):
        player.press("Tab", *["Up"] * (number // 10))
        player.guess(number)

    seen = []
    for hide in (by_mouse, by_cursor, by_typing):
        for number in (11, 91):
            Settings(folder).forget(options.MATCH.key)
            player = lobby(animations=animations)
            player.click("hideAndSeek")
            hide(player, number)
            assert player.game.snapshot().match.searches[0].secret == number
            at_once = player["matchTiles"].grab().toImage()
            tree = accessible_tree(QAccessible.queryAccessibleInterface(player.window))
            runs = player.window.findChildren(QAbstractAnimation)
            qtbot.waitUntil(lambda runs=runs: all(run.state() is run.State.Stopped for run in runs))
            player.press("Right")
            seen.append((player.window.grab().toImage(), at_once, tree))
            player.window.hide()
        assert seen[-1] == seen[-2]


def test_a_match_waits_and_the_same_two_go_on_with_it(lobby):
    player = lobby()
    player.click("hideAndSeek")
    player.guess(73, 50)
    before = player.game.snapshot().match
    for way in (["daily", "together"], ["together", "together"], ["together", "hideAndSeek"]):
        for button in way:
            player.click(button)
        assert player.game.snapshot().match == before
        assert player["together"].isChecked()
    player.click("together")
    assert player["hideAndSeek"].text() == "Go On"
    player.pick("seat2Player", "Ann")
    assert player["hideAndSeek"].text() == "Start"
    player.click("hideAndSeek")
    assert [seat.name for seat in player.game.snapshot().seats] == ["", "Ann"]
    assert player.focus == "secret"


def win_a_match(player):
    for _star in range(3):
        for steps in ((20, "ready", 20, "goOn"), (77, "ready", 50, 77, "goOn"), ("goOn",)):
            for step in steps:
                if player["done"].isVisible():
                    return
                player.tap(step) if isinstance(step, int) else player.click(step)


def test_done_ends_a_childs_match_and_leads_to_whoever_started_it(lobby, launch, folder):
    lobby(child=True).click("hideAndSeek")
    game_in(folder, player="Dad")
    player = launch()
    player.tiles = "matchTiles"
    player.press("Ctrl+T")
    player.click("hideAndSeek")
    win_a_match(player)
    assert clipped(player.window) == []
    player.click("done")
    assert player.game.player.name == "Ann"
    assert player.window.menus.isVisible()
    assert player["hideAndSeek"].text() == "Start"
    assert game_in(folder).matches.seated_match is None


def test_a_childs_match_is_left_from_the_picture_and_the_same_seats_can_start_anew(lobby):
    player = lobby(child=True)
    player.click("hideAndSeek")
    player.guess(7, 5)
    player.press("Ctrl+J")
    assert clipped(player.top) == []
    player.click("leaveMatch")
    assert player["hideAndSeek"].text() == "Go On"
    player.click("newMatch")
    assert player.game.snapshot().match.searches == ()


def test_a_start_offers_the_match_and_keeps_the_last_seats_and_levels(lobby, launch):
    player = lobby(child=True)
    player.click("seat2Ten")
    player.click("hideAndSeek")
    player.guess(7, 5)
    match = player.game.snapshot().match
    player.window.close()
    player = launch()
    player.click("hideAndSeek")
    assert player.game.snapshot().match == match
    player.window.controller.end_match()
    player = launch()
    player.press("Ctrl+T")
    assert player["seat2Ten"].isChecked()
    player.pick("seat2Player", "Guest")
    player.pick("seat1Player", "Kit")
    assert player["seat1Ten"].isChecked()


@pytest.mark.parametrize("trouble", ["settings", "another window", "no saving"])
def test_quitting_says_so_if_the_match_could_not_be_kept(lobby, folder, monkeypatch, trouble):
    player = lobby()
    player.click("hideAndSeek")
    if trouble == "settings":
        monkeypatch.setattr("os.access", lambda *_given: False)
    elif trouble == "another window":
        other = game_in(folder)
        other.go_on_with_match()
        other.play_match(lambda match: match.start_seeking("33"))
    else:
        with unwritable(folder):
            player.click("together")
        player.click("playOn")
        player.click("hideAndSeek")
    kept = (folder / "settings.json").read_bytes()
    player.guess(73, 50)
    assert player.game.snapshot().position.attempts == 1
    assert (folder / "settings.json").read_bytes() == kept
    player.press("Ctrl+Q")
    assert "it will be lost" in player.top.findChild(QLabel).text()
    player.click("agree")
    assert not player.window.isVisible()


def test_a_refusal_goes_when_the_hider_types_again(lobby):
    player = lobby()
    player.click("hideAndSeek")
    usual = player["turnDetail"].text()
    player.guess(777)
    assert player["turnDetail"].text() == "No tile has that number."
    player.type("7")
    assert player["turnDetail"].text() == usual
    player.guess(3)
    assert player.game.snapshot().match.searches[0].secret == 73


def test_ready_takes_the_pointer_off_the_hiding_place(lobby):
    player = lobby()
    player.click("hideAndSeek")
    tiles, ready = player["matchTiles"], player["ready"]
    spot = player.tile(42).center().toPoint()
    QCursor.setPos(tiles.mapToGlobal(spot))
    QTest.mouseMove(player.window.windowHandle(), tiles.mapTo(player.window, spot))
    player.tap(42)
    on_ready = ready.mapToGlobal(ready.rect().center())
    player.press("Return")
    assert QCursor.pos() == on_ready


@pytest.mark.parametrize(("name", "is_whole"), [("Anna Lee", True), ("W" * 40, False)])
def test_a_seats_name_is_cut_only_if_it_has_no_room(lobby, name, is_whole):
    player = lobby()
    rename(player.game, name)
    player.click("hideAndSeek")
    assert (player["seat1Name"].text() == name) == is_whole
    assert clipped(player["seat1"]) == []


def test_you_think_i_guess_starts_from_together(lobby):
    player = lobby()
    player.click("reverse")
    assert player["together"].isChecked()
    assert player.focus == "correct"
    assert player.window.findChild(QWidget, "lobby").isHidden()
