"""Hide and Seek, in the window."""

import pytest
from PySide6.QtCore import QAbstractAnimation
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QWidget

from guessgame.model.reverse import next_guess
from guessgame.store import options
from guessgame.store.settings import Settings
from tests.qt.fit import clipped
from tests.support import game_in, stored


@pytest.fixture
def lobby(launch, folder):
    def lobby(*, child=False, animations=False, **given):
        Settings(folder)[options.ANIMATIONS] = animations
        game_in(folder, player="Kit", child=child)
        game_in(folder, player="Ann")
        player = launch(**given)
        player.tiles = "matchTiles"
        player.press("Ctrl+T")
        return player

    return lobby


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
    assert (player["seat1Easy"].isChecked(), player["seat2Twenty"].isChecked()) == (True, True)

    def do(*steps):
        for step in steps:
            assert clipped(player.window) == []
            player.tap(step) if isinstance(step, int) else player.click(step)

    do("hideAndSeek")
    for _star in range(3):
        assert not (player.window.menus.isVisible() or player["trophy"].isVisible())
        do(3, 20, "ready", 20, "goOn", 77, "ready", 50, 77, "goOn")
        assert (player["seat1Guesses"].text(), player["seat2Guesses"].text()) == ("2", "1")
        is_won = player["trophy"].isVisible()
        do("goOn")
    assert (is_won, player.game.snapshot().match.hider, stored(folder)) == (True, 1, [])
    player.press("Ctrl+J")
    player.pick_player("Ann")
    assert (player.window.menus.isVisible(), player.focus) == (True, "guess")
    player.press("Ctrl+T")
    player.click("hideAndSeek")
    assert player.game.snapshot().match.hider == 1


def test_a_match_by_keyboard_is_spoken_without_the_secret_and_a_halver_is_told(lobby, spoken):
    player = lobby()
    player.press("Return")
    for _star in range(3):
        assert (player.focus, "close your eyes" in spoken[-1]) == ("secret", True)
        del spoken[:]
        player.guess(777)
        player.guess(73)
        assert ("open your eyes" in spoken[-1], "7" in "".join(spoken)) == (True, False)
        while player.focus == "matchTiles":
            player.guess(next_guess(player.game.snapshot().position))
        player.press("Return")
        player.guess(12, 12)
        player.press("Return")
        said = spoken[-1]
        player.press("Return")
    assert ("Ann wins!" in said, "Kit, you always guess the middle" in said) == (True, True)


@pytest.mark.parametrize("animations", [False, True])
def test_after_ready_nothing_tells_where_the_fox_is(lobby, qtbot, animations):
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
        assert (player.game.snapshot().match, player["together"].isChecked()) == (before, True)
    player.click("together")
    assert player["hideAndSeek"].text() == "Go On"
    player.pick("seat2Player", "Ann")
    assert player["hideAndSeek"].text() == "Start"
    player.click("hideAndSeek")
    assert ([seat.name for seat in player.game.snapshot().seats], player.focus) == (["", "Ann"], "secret")


def test_you_think_i_guess_starts_from_together(lobby):
    player = lobby()
    player.click("reverse")
    assert (player["together"].isChecked(), player.focus) == (True, "correct")
    assert player.window.findChild(QWidget, "lobby").isHidden()
