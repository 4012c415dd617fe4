"""Hand In and Class, in the window."""

import csv
from threading import Event

from PySide6.QtWidgets import QApplication, QFileSystemModel

from guessgame.model import codes
from guessgame.store.exchange import sources
from tests.qt.fit import clipped
from tests.store.test_class import CODE, hand_in, pupil
from tests.support import contents, names_in, store_round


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
    assert [(path.name, '"won"' in path.read_text()) for path in box.iterdir()] == [("Zoë.json", True)]


def test_a_class_is_read_reviewed_copied_and_saved(launch, folder, qtbot, tmp_path, box):
    hand_in(pupil(tmp_path / "a", "=Ann", (CODE, 1, 42)), box)
    hand_in(pupil(tmp_path / "b", "Bob", (CODE, 50), ("halves-1", 1, 2)), box)
    (box / "Cy.csv").write_text("")
    store_round(folder, 42, name="Teacher")
    player, before = launch(), contents(folder)["scores.sqlite3"]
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
        "'=Ann\t50 (1)\twon, skill 50\t–",
        "Bob\t– (0)\tunfinished\tnot solved, 1 try",
    ]
    player.click("saveSheet")
    choose_path(player, tmp_path / "marks")
    sheet = list(csv.reader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    assert [row[0] for row in sheet] == ["Pupil", "'=Ann", "Bob"]
    assert (contents(folder)["scores.sqlite3"], names_in(player.game)) == (before, ["Teacher"])


def test_reading_shows_progress_and_can_be_cancelled(launch, qtbot, tmp_path, box, monkeypatch):
    for name in "ABC":
        hand_in(pupil(tmp_path / name, name, (CODE, 42)), box)
    player, go_on, read, opened = launch(), Event(), sources.read, []

    def slowly(path):
        opened.append(path.stem)
        assert path.stem != "B" or go_on.wait(60)
        return read(path)

    monkeypatch.setattr(sources, "read", slowly)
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
    player.press("Backspace", "Return", "Return")
    assert (
        codes.decode(QApplication.clipboard().text())[0].secret,
        "73" in player["secret"].displayText(),
    ) == (73, False)


def test_results_lists_a_code_with_its_level_and_day_and_tells_failed_from_untried(launch, folder):
    today = pupil(folder, "Ann", (CODE, 42), ("halves-1", 1, 2), ("halves-2", 4, 2, 1)).today
    player = launch()
    player.click("highScores")
    player.pick("scoresLevel", "Codes")
    assert player["contest"].currentText() == f"{CODE}, Easy, {today}"
    player.pick("scoresLevel", "Puzzles")
    player["resultsTable"].setFocus()
    player.press("Ctrl+C")
    assert QApplication.clipboard().text().split("\t")[:4] == [
        *("Ann", "1 of 30", "1: tried, not solved; 2: solved without a slip", "not tried")
    ]


def test_the_chooser_cannot_delete_and_the_newest_notice_comes_first(launch, box):
    player = launch()
    player.choose("Open a Class")
    assert player.top.findChild(QFileSystemModel).isReadOnly()
    player.press("Esc")
    for name in "ABCA":
        player.window.controller.notify(name)
        assert player["notice"].text().splitlines()[0] == name
