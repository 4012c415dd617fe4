"""Hand In and Class, in the window."""

import csv
from threading import Event

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QPlainTextEdit

from guessgame.model import codes
from guessgame.model.requests import ForCode, ForPuzzle, ForTask
from guessgame.store import loading
from tests.qt.conftest import set_system_locale
from tests.qt.fit import clipped
from tests.store.test_class import CODE, hand_in, pupil
from tests.support import code_for, contents, game_in, names_in, store_round


def choose_path(player, path):
    player["fileNameEdit"].setText(str(path))
    player.top.accept()
    player.settle()


def open_class(player, path):
    player.choose("Open a Class")
    choose_path(player, path)


def outcome(player):
    """Of the job in hand, whose sheet is then closed."""
    player.qtbot.waitUntil(lambda: not player["progress"].isVisible(), timeout=60_000)
    words = player["status"].text()
    player.press("Esc")
    return words


def test_hand_in_asks_for_a_name_once_and_remembers_the_folder(launch, box):
    player = launch(code=CODE)
    player.guess(50)
    player.choose("Hand In")
    player.type("Zoë")
    player.click("browse")
    choose_path(player, box)
    player.click("ok")
    assert "Handed in 1 round" in outcome(player)
    player.guess(42)
    player.choose("Hand In")
    assert player.focus == "folder"
    player.press("Return")
    outcome(player)
    assert {path.name: '"won"' in path.read_text() for path in box.iterdir()} == {
        "Zoë.json": False,
        "Zoë (2).json": True,
    }


def test_a_class_is_read_reviewed_copied_and_saved(launch, folder, qtbot, tmp_path, box):
    hand_in(pupil(tmp_path / "a", "=Ann", (CODE, 1, 42)), box)
    hand_in(pupil(tmp_path / "b", "Bob", (CODE, 50), ("halves-1", 1, 2)), box)
    (box / "Cy.csv").write_text("")
    store_round(folder, 42, name="Teacher")
    player = launch()
    before = contents(folder)["scores.sqlite3"]
    open_class(player, box)
    qtbot.waitUntil(lambda: player["classSize"].text() == "2 pupils, 2 files")
    assert ("Cy.csv was not read. It is a spreadsheet" in player["status"].text(), clipped(player.top)) == (
        True,
        [],
    )
    player.press("Return", "Down", "Right", "Right", "Return")
    assert "its number stays secret" in player["feedback"].text()
    player.press("Esc", "Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text().splitlines() == [
        "'=Ann\t50 (1)\twon, skill 50, 2 guesses\t–",
        "Bob\t– (0)\tunfinished, 1 guess\tnot solved, 1 try, 1 slip",
    ]
    player.click("saveSheet")
    choose_path(player, tmp_path / "marks")
    sheet = list(csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [row[0] for row in sheet] == ["Pupil", "'=Ann", "Bob"]
    assert (contents(folder)["scores.sqlite3"], names_in(player.game)) == (before, ["Teacher"])


def test_the_first_few_files_that_are_not_rounds_are_named_and_all_can_be_seen(launch, qtbot, box):
    for at in range(20):
        (box / f"{at}.docx").touch()
    player = launch()
    open_class(player, box)
    qtbot.waitUntil(lambda: "And 17 more" in player["status"].text())
    player.click("showAll")
    assert player.top.findChild(QPlainTextEdit).toPlainText().count(".docx") == 20


def test_reading_shows_progress_and_can_be_cancelled(launch, qtbot, tmp_path, box, monkeypatch):
    for name in "ABC":
        hand_in(pupil(tmp_path / name, name, (CODE, 42)), box)
    player, go_on, read, opened = launch(), Event(), loading.load, []

    def slowly(path, progress):
        opened.append(path.stem)
        assert path.stem != "B" or go_on.wait(60)
        return read(path, progress)

    monkeypatch.setattr(loading, "load", slowly)
    open_class(player, box)
    qtbot.waitUntil(lambda: player["progress"].maximum() == 300)
    player.click("cancel")
    go_on.set()
    qtbot.waitUntil(lambda: player["status"].text() == "Reading was cancelled.")
    assert opened == ["A", "B"]
    player.click("reload")
    qtbot.waitUntil(lambda: len(player.table("classTable")) == 3)


def test_a_code_for_a_number_that_is_typed_unseen(launch):
    player = launch()
    player.choose("Make a Code")
    player["secret"].setFocus()
    player.type("730")
    assert (player["copy"].isEnabled(), player["status"].text()) == (False, "Type a number from 1 to 100.")
    player.press("Backspace")
    assert "73" not in player["secret"].displayText()
    player.press("Return")
    assert (player.top, codes.decode(player.game.snapshot().code)[0].secret) == (player.window, 73)


def test_codes_are_made_for_any_level_and_as_many_as_asked(launch):
    player = launch()
    player.choose("Make a Code")
    player.pick("codeLevel", "Hard: 1–100, 3 chances")
    player["count"].setText("50")
    player.click("copy")
    made = QApplication.clipboard().text().split(", ")
    assert (len(set(made)), {codes.decode(code)[0].level.key for code in made}) == (50, {"hard"})
    assert clipped(player.top) == []


def test_a_pupil_is_led_through_a_task_and_a_restart_to_hand_in(launch, folder, box):
    store_round(folder, 42, name="Ann")
    player = launch()
    player.press("Ctrl+K")
    player.paste(f"First {CODE},\nthen Halves 1-2.")
    assert player["status"].text() == f"3 items: {CODE}, Halves 1, Halves 2"
    player.press("Return")
    player.guess(42)
    player.press("Return")
    player.click("skip")
    assert (player["task"].text(), player.game.snapshot().level.key) == ("3 of 3", "halves-2")
    player.window.close()
    player = launch()
    for step, guesses in (("2 of 3", (2, 1)), ("3 of 3", (4, 2, 1))):
        assert player["task"].text() == step
        player.guess(*guesses)
        player.press("Return")
    assert "Ann" in " ".join(label.text() for label in player.top.findChildren(QLabel))
    player.type(str(box))
    player.press("Return")
    assert "Handed in 4 rounds" in outcome(player)
    player.click("newGame")
    assert (player["task"].isVisible(), player.game.snapshot().code) == (False, None)


def test_a_task_goes_on_with_the_code_under_way_and_outlasts_a_single_item(folder):
    task = ForTask((ForCode(CODE), ForCode(code_for("easy", 7))))
    game = game_in(folder, player="Ann")
    game.begin(task)
    game.begin(ForTask(task.items, after=task.items[0]))
    game.guess("50")
    game.begin(ForTask((ForPuzzle("eggs-1"),)))
    assert game.snapshot().task.items == task.items
    game = game_in(folder)
    game.arrive(task)
    game.guess("42")
    game.begin(game.places.next_request())
    assert (game.snapshot().task.current, game.under_way) == (task.items[1], True)


def test_a_folder_remembers_its_task_and_a_cell_opens_the_slip_too(launch, qtbot, tmp_path, box):
    hand_in(pupil(tmp_path / "a", "Ann", (CODE, 42), ("halves-1", 1, 2), ("halves-1", 2, 1)), box)
    for typed in ("Halves 1-2", ""):
        player = launch()
        open_class(player, box)
        qtbot.waitUntil(lambda player=player: player["saveSheet"].isEnabled())
        player["classTask"].insert(typed)
        assert player.table("classTable") == [["Ann", "1 of 2", "–", "1 slip", "–"]]
        player.press("Right", "Right", "Right", "Return")
        assert player["reviewTry"].count() == 2
        player.press("Esc", "Esc")


def test_a_spreadsheet_follows_the_systems_locale(launch, qtbot, tmp_path, box, monkeypatch):
    set_system_locale(monkeypatch, "de_DE")
    hand_in(pupil(tmp_path / "a", "Ann", (CODE, 1, 42)), box)
    player = launch()
    open_class(player, box)
    qtbot.waitUntil(lambda: player["saveSheet"].isEnabled())
    player.click("saveSheet")
    choose_path(player, tmp_path / "marks")
    assert (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()[
        1
    ] == '"Ann";"Ann.json";50;1;"won";50;2'


def test_results_lists_a_code_with_its_level_and_day_and_tells_failed_from_untried(launch, folder):
    today = pupil(folder, "Ann", (CODE, 42), ("halves-1", 1, 2), ("halves-2", 4, 2, 1)).today
    player = launch()
    player.click("highScores")
    player.pick("scoresLevel", "Codes")
    assert player["contest"].currentText() == f"{CODE}, Easy, {today}"
    player.pick("scoresLevel", "Puzzles")
    player["resultsTable"].setFocus()
    player.press("Ctrl+C")
    assert QApplication.clipboard().text().split("\t") == ["Ann", "1", "2", "–", "–", "–", "–", "halves-1"]


def test_the_chooser_makes_folders_but_offers_no_delete_and_the_newest_notice_comes_first(launch, box):
    player = launch()
    player.choose("Open a Class")
    assert (player["newFolderButton"].isEnabled(), player.top.testOption(QFileDialog.Option.ReadOnly)) == (
        True,
        False,
    )
    assert not player.top.findChild(QAction, "qt_delete_action").isVisible()
    player.press("Esc")
    for name in "ABCA":
        player.window.controller.notify(name)
        assert player["notice"].text().splitlines()[0] == name
