"""A move is saved or refused."""

import sqlite3
from contextlib import closing

import pytest

from tests.qt.fit import clipped
from tests.qt.test_class import choose_path, outcome
from tests.store.test_class import CODE, task_of
from tests.support import contents, game_in, guesses_of, import_into, store_round, stored, unwritable


def test_a_refused_move_costs_nothing_and_try_again_plays_it(launch, folder):
    player = launch()
    player.guess(50)
    with unwritable(folder):
        player.guess(25)
        assert "newer version" in player["status"].text()
        assert clipped(player.top) == []
        player.click("close")
        assert player["attempts"].text() == "Attempts: 1 of 10"
        assert player["guess"].typed == "25"
        player.press("Return", "Return")
        assert player.top.objectName() == "savingSheet"
    player.click("tryAgain")
    assert guesses_of(stored(folder)[0]) == [50, 25]
    assert player["attempts"].text() == "Attempts: 2 of 10"


def test_play_without_saving_stays_marked_hands_in_and_is_backed_up_on_closing(launch, folder, box, tmp_path):
    store_round(folder, 42)
    player = launch(task=task_of(CODE))
    player.guess(50)
    before = contents(folder)["scores.sqlite3"]
    with closing(sqlite3.connect(folder / "scores.sqlite3.lock", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        player.guess(42)
        player.click("playOn")
    assert "Congratulations" in player["feedback"].text()
    assert player["warning"].isVisible()

    player.choose("Hand In")
    player.guess(box)
    assert "Handed in 1 round" in outcome(player)
    player.choose("Clear")
    player.guess("yes")
    assert "Nothing was changed" in outcome(player)
    player.press("Ctrl+Q")
    player.click("backUp")
    choose_path(player, tmp_path / "stick.sqlite3")
    assert "backed up" in outcome(player)
    player.press("Ctrl+Q")

    assert not player.window.isVisible()
    assert contents(folder)["scores.sqlite3"] == before
    import_into(folder, tmp_path / "stick.sqlite3")
    assert [guesses_of(record) for record in stored(folder)] == [[42], [50, 42]]


@pytest.mark.parametrize("child", [False, True])
def test_a_start_asks_before_the_first_guess_on_the_childs_screen_too(launch, folder, child):
    game_in(folder, player="Mia", child=child)
    with closing(sqlite3.connect(folder / "scores.sqlite3.lock", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        player = launch(secret=7)
        player.click("tryAgain")
        assert "locked" in player["status"].text()
        player.click("playOn")
    player.tiles = "childTiles" if child else "numberLine"
    player.tap(7)
    assert player["warning"].isVisible()
    assert player.game.player.name == "Mia"
    assert stored(folder) == []
    player.press("Ctrl+Q")
    player.click("close")
    assert player.window.isVisible()
    player.press("Ctrl+Q")
    player.click("quit")
    assert not player.window.isVisible()


@pytest.mark.parametrize("reply", ["tryAgain", "close"])
def test_after_a_start_that_could_not_save_the_game_goes_on_with_the_file_or_ends(launch, folder, reply):
    store_round(folder, 50)
    with unwritable(folder):
        player = launch()
    player.click(reply)
    if reply == "tryAgain":
        player.guess(42)
    assert not player["warningBanner"].isVisible()
    assert player.window.isVisible() == (reply == "tryAgain")
    assert stored(folder)[0].round.over == (reply == "tryAgain")
