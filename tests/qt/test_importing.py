"""Import, and the other long jobs, in the window."""

import shutil

import pytest
from PySide6.QtWidgets import QLabel

from guessgame.game.snapshot import Place
from guessgame.model.requests import ForCode
from guessgame.store.players import account_name
from tests.qt.fit import clipped
from tests.qt.test_class import choose_path, open_class, outcome
from tests.store.test_backups import CODE, back_up, noted
from tests.store.test_identity import ann_here_and_bob_there, owners_in
from tests.support import Ledger, game_in, import_into, store_round, stored


def import_file(player, path):
    player.choose("Import")
    player.click("files")
    choose_path(player, path)


@pytest.mark.parametrize(
    ("reply", "owners"),
    [
        ("keepApart", ["Ann", "Bob"]),
        ("nameHere", ["Ann", "Ann"]),
        ("nameInFile", ["Bob", "Bob"]),
        ("close", ["Ann"]),
    ],
)
def test_import_asks_whether_two_names_are_one_person(launch, folder, tmp_path, reply, owners):
    path = ann_here_and_bob_there(folder, tmp_path / "there")
    player = launch()
    import_file(player, path)
    player.await_job()
    assert "on the other computer too" in player["status"].text()
    assert player.focus == "keepApart"
    assert clipped(player.top) == []
    assert owners_in(folder) == ["Ann"]
    player.click(reply)
    if reply != "close":
        assert "Added 1 round" in outcome(player)
    assert owners_in(folder) == owners
    assert player["player"].text() == owners[0]


@pytest.mark.parametrize(
    ("family", "playing"),
    [(["Mum", "Kit"], "Mum"), (["Kit"], account_name()), (["Mum", account_name()], "Mum")],
)
@pytest.mark.parametrize("by_window", [True, False])
def test_a_first_import_never_leaves_the_parent_on_a_childs_screen(
    launch, folder, tmp_path, family, playing, by_window
):
    for name in family:
        store_round(tmp_path / "home", 42, name=name)
    game_in(tmp_path / "home", player=family[-1], child=True)
    path = back_up(tmp_path / "home", tmp_path / "stick.sqlite3")
    player = launch()
    if by_window:
        import_file(player, path)
        outcome(player)
    else:
        import_into(folder, path)
        player = launch()
    assert player.game.player.name == playing
    assert player.window.menus.isVisible()


@pytest.mark.parametrize("on_show", ["open", "ended", "a code"])
def test_new_game_gives_a_fresh_board_and_costs_only_the_round_on_show(launch, folder, tmp_path, on_show):
    store_round(folder, 42)
    store_round(shutil.copytree(folder, tmp_path / "there"), 10, 20)
    store_round(folder, 50)
    import_into(folder, tmp_path / "there")
    player = launch()
    if on_show == "ended":
        player.guess(42)
    elif on_show == "a code":
        player.window.controller.begin(ForCode(CODE))
    player.press("Ctrl+N")
    if on_show == "open":
        player.click("agree")
    player.window.controller.visit(Place.DAILY)
    player.window.controller.visit(Place.PLAY)
    assert player["attempts"].text() == "Attempts: 0 of 10"
    player.guess(42)
    statistics = Ledger(folder).statistics("1 100 10 0", "Ann")
    assert statistics.played - statistics.won == (1 if on_show == "open" else 0)
    assert stored(folder)[1].is_under_way


def test_the_question_of_a_merge_says_what_becomes_of_the_notes(launch, folder):
    noted(folder, "Bob", "7")
    noted(folder, "Ann", "8")
    player = launch()
    player.for_player("edit")
    player.guess("Bob")
    assert "what Bob wrote is kept" in player["lead"].text()


def a_bug(*_given):
    raise ModuleNotFoundError("No module named 'xml'")


def test_an_unexpected_error_ends_the_dialog_of_any_job(launch, folder, tmp_path, box, monkeypatch, qtbot):
    store_round(folder, 42)
    for job in ("export.save_rounds", "backups.remove", "scores.statistics", "folders.files_in"):
        monkeypatch.setattr(f"guessgame.store.{job}", a_bug)
    player, sorry = launch(), "something went wrong inside the game"

    player.window.dialogs.jobs.save_rounds()
    player.settle()
    choose_path(player, tmp_path / "out")
    assert sorry in outcome(player)
    import_file(player, folder / "scores.sqlite3")
    assert sorry in outcome(player)
    player.choose("Clear")
    player.guess("yes")
    assert sorry in outcome(player)
    open_class(player, box)
    assert sorry in outcome(player)
    player.press("Ctrl+L")
    own_page = player["scoreTabs"].currentWidget().currentWidget()
    qtbot.waitUntil(lambda: sorry in own_page.findChild(QLabel, "emptyState").text())
    assert "No module named 'xml'" in (folder / "errors.log").read_text()


def test_after_an_import_the_next_start_goes_on_with_the_round_that_was_played_last(launch, folder, tmp_path):
    store_round(tmp_path / "there", 50, level="one-lie", name=None)
    player = launch()
    import_file(player, back_up(tmp_path / "there", tmp_path / "stick"))
    outcome(player)
    player.guess(25)
    resumed = launch().game.snapshot()
    assert resumed.level.key == "easy"
    assert resumed.position.attempts == 1
