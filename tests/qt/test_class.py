"""Hand In and Class, in the window."""

import re
from threading import Event

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QPlainTextEdit

from guessgame.model import codes
from guessgame.model.requests import ForCode, ForNextItem, ForPuzzle, ForTask
from guessgame.store import loading
from guessgame.store.players import account_name
from tests.qt.fit import clipped, contrast
from tests.store.test_class import CODE, NEXT_MONDAY, PERFECT, hand_in, pupil, rows, task_of
from tests.support import cells_in, code_for, contents, game_in, ledger_of, names_in, store_round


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


def test_hand_in_signs_for_the_account_takes_another_task_and_keeps_each_players_own_folder(launch, box):
    player = launch()
    player.press("Ctrl+K")
    player.guess(CODE, 42)
    assert player["newGame"].text() == "Start New Game"
    assert not player["handIn"].isVisible()
    assert player.focus == "newGame"
    player.choose("Hand In")
    assert player["handInTask"].text() == CODE
    assert player["taskRead"].text() == f"This sends your tries at: {CODE}"
    player.type("Zoë")
    player.click("browse")
    choose_path(player, box)
    player["handInTask"].setText(f"{CODE} and Eggs 2")
    player.click("ok")
    assert "Handed in 1 round" in outcome(player)
    assert rows(box) == [["Zoë", "1 of 2", "100", "0", "in 1, skill 100", "–"]]
    assert names_in(player.game) == [account_name()]
    for folder in (str(box), ""):
        player.choose("Hand In")
        assert player["folder"].text() == folder
        player.press("Esc")
        player.for_player("newPlayer")
        player.guess(f"Bob {len(folder)}")


@pytest.mark.parametrize("reply", ["Ann", "Bob", None])
@pytest.mark.parametrize("at_start", [False, True])
def test_no_list_begins_under_the_accounts_name_by_a_bare_enter(launch, folder, reply, at_start):
    for name in ("Bob", account_name()):
        store_round(folder, 42, name=name)
    player = launch(task=task_of(f"{CODE} eggs-1")) if at_start else launch()
    if not at_start:
        player.press("Ctrl+K")
        player.guess(f"{CODE} Eggs 1")
    player.settle()
    player.press("Return", "Return")
    assert player.top.objectName() == "playersSheet"
    assert clipped(player.top) == []
    if reply == "Bob":
        player.type("Half a name")
        player.press("Tab", "Home", "Return")
    elif reply:
        player.guess(reply)
    else:
        player.press("Esc")
    assert [each.name for each in ledger_of(player.game).profiles() if each.task] == (
        [reply] if reply else []
    )
    assert player.game.snapshot().code == (CODE if reply else None)
    assert "Half a name" not in names_in(player.game)


@pytest.mark.parametrize(("reply", "task"), [("dueList", "Halves 1-2"), ("dueItem", CODE)])
def test_with_two_tasks_due_hand_in_asks_which(launch, folder, reply, task):
    pupil(folder, "Ann", ("halves-1", 2, 1), task="halves-1 halves-2")
    pupil(folder, "Ann", (CODE, 42), at=NEXT_MONDAY)
    player = launch()
    player.choose("Hand In")
    assert player[f"{reply}Words"].text() == task
    assert clipped(player.top) == []
    player.click(reply)
    assert player["handInTask"].text() == task


def test_a_pupil_who_entered_the_items_one_by_one_sees_what_is_sent_and_pastes_the_task(launch, folder, box):
    for work in (PERFECT, ("halves-1", 2, 1)):
        pupil(folder, "Ann", work)
    player = launch()
    player.choose("Hand In")
    assert player["taskRead"].text() == "This sends your tries at: Halves 1"
    player.type(str(box))
    player.press("Tab")
    player.paste(f"Hello!\nPlay [{CODE}, Halves 1-2] in room 4.")
    assert (
        player["taskRead"].text()
        == f"This sends your tries at: {CODE}, Halves 1\nYou have not tried: Halves 2"
    )
    player.press("Return")
    assert "Handed in 2 rounds" in outcome(player)
    assert rows(box)[0][:3] == ["Ann", "2 of 3", "100"]


def test_a_message_of_several_lines_is_typed_and_a_new_code_joins_its_list(launch):
    player = launch()
    player.press("Ctrl+K")
    player.type("Last week: Eggs 1.")
    player.press("Shift+Return")
    player.type("Today [halves 1 2 3], in room 4.")
    player.click("addCode")
    player.click("copy")
    (code,) = re.fullmatch(r"\[Halves 1-3, (.{9})\]", QApplication.clipboard().text()).groups()
    assert player["code"].text() == f"Last week: Eggs 1.\nToday [halves 1 2 3, {code}], in room 4."


def test_a_class_is_read_reviewed_copied_and_saved_with_nothing_pasted(launch, folder, qtbot, tmp_path, box):
    hand_in(pupil(tmp_path / "a", "=Ann", (CODE, 1, 42), task=f"{CODE} halves-1"), box)
    hand_in(pupil(tmp_path / "b", "Bob", (CODE, 50), ("halves-1", 1, 2)), box)
    (box / "Cy.csv").write_text("")
    store_round(folder, 42, name="Teacher")
    player = launch()
    before = contents(folder)["scores.sqlite3"]
    open_class(player, box)
    qtbot.waitUntil(lambda: player["classSize"].text() == "2 pupils; 0 have finished")
    assert "Cy.csv was not read. It is a spreadsheet" in player["status"].text()
    assert clipped(player.top) == []
    assert player["classTask"].currentText() == f"2026-12-14, 2 pupils: {CODE}, Halves 1"

    player.press("Return", "Down", *["Right"] * 5, "Return")
    assert "its number stays secret" in player["feedback"].text()
    player.press("Esc", "Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text().splitlines() == [
        "'=Ann\t2026-12-14 10:00\t1 of 2\t50\t0\tin 2, skill 50\t–",
        "Bob\t2026-12-14 10:00\t0 of 2\t0\t0\tunfinished\tnot solved",
    ]
    player["classTask"].setFocus()
    player.press("Return")
    assert player.focus == "classTable"
    player.click("saveSheet")
    choose_path(player, tmp_path / "marks")
    assert [heading for heading in cells_in(tmp_path / "marks.xlsx")[0] if "Date" in heading] == []
    assert [(row[0], row[4]) for row in cells_in(tmp_path / "marks.xlsx")] == [
        ("Pupil", "Task skill"),
        ("=Ann", 50),
        ("Bob", 0),
    ]
    assert contents(folder)["scores.sqlite3"] == before
    assert names_in(player.game) == ["Teacher"]


def test_a_class_is_saved_beside_its_folder_and_never_inside_it(launch, qtbot, tmp_path, box):
    hand_in(pupil(tmp_path / "a", "Ann", (CODE, 42)), box)
    player = launch()
    open_class(player, box)
    qtbot.waitUntil(lambda: player["saveSheet"].isEnabled())
    player.click("saveSheet")
    proposed = player["fileNameEdit"].text()
    player.top.setDirectory(str(box.parent))
    choose_path(player, proposed)
    assert [*tmp_path.rglob("*.xlsx")] == [tmp_path / "5B.xlsx"]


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


def test_fresh_codes_of_any_level_are_added_to_a_text_that_is_copied_only_if_it_reads(launch):
    player = launch()
    QApplication.clipboard().setText("mine")
    player.press("Ctrl+K")
    player.type("Halves 1 or 2")
    player.click("copy")
    assert "or 2" in player["status"].text()
    assert QApplication.clipboard().text() == "mine"
    player["code"].setText("Halves 1")
    player.pick("codeLevel", "Hard: 1–100, 3 chances")
    for _ in range(49):
        player["addCode"].click()
    player.click("copy")
    first, *made = QApplication.clipboard().text().strip("[]").split(", ")
    assert first == "Halves 1"
    assert {codes.decode(code)[0].level.key for code in made} == {"hard"}
    assert all(code in player["status"].text() for code in made)
    assert clipped(player.top) == []


def test_a_pupil_is_led_through_a_task_and_a_restart_to_hand_in(launch, folder, box):
    store_round(folder, 42, name="Ann")
    player = launch()
    player.press("Ctrl+K")
    player.paste(f"Today:\n{CODE},\nHalves 1-2.")
    assert player["status"].text() == f"3 items: {CODE}, Halves 1, Halves 2"
    player.press("Return")
    player.guess(42)
    player.press("Return")
    player.click("skip")
    assert player["task"].text() == "3 of 3"
    assert player.game.snapshot().level.key == "halves-2"
    player.window.close()
    player = launch()
    for step, guesses, way_on in (("2 of 3", (2, 1), "newGame"), ("3 of 3", (4, 2, 1), "handIn")):
        assert player["task"].text() == step
        player.guess(*guesses)
        player.click(way_on)
    assert "Ann" in " ".join(label.text() for label in player.top.findChildren(QLabel))
    player.type(str(box))
    player.press("Return")
    assert "Handed in 3 rounds" in outcome(player)
    player.click("newGame")
    assert not player["task"].isVisible()
    assert player.game.snapshot().code is None


def test_a_task_goes_on_with_the_code_under_way_and_outlasts_a_single_item(folder):
    task = ForTask((ForCode(CODE), ForCode(code_for("easy", 7))))
    game = game_in(folder, player="Ann")
    game.begin(task)
    game.begin(ForNextItem(after=task.items[0]))
    game.guess("50")
    game.begin(ForTask((ForPuzzle("eggs-1"),)))
    assert game.snapshot().task.items == task.items
    game = game_in(folder)
    game.arrive(task)
    game.guess("42")
    game.begin(game.places.next_request())
    assert game.snapshot().task.current == task.items[1]
    assert game.under_way is True


def test_an_earlier_lesson_can_be_chosen_a_task_pasted_and_a_cell_opens_the_slip_too(
    launch, qtbot, tmp_path, box
):
    hand_in(pupil(tmp_path / "a", "Ann", (CODE, 42), ("halves-1", 1, 2), ("halves-1", 2, 1)), box)
    hand_in(pupil(tmp_path / "a", "Ann", ("eggs-1", 3), at=NEXT_MONDAY), box)
    player = launch()
    open_class(player, box)
    qtbot.waitUntil(lambda: player["saveSheet"].isEnabled())
    assert player.table("classTable")[0][2:] == ["0 of 1", "0", "unfinished"]
    player["classTask"].setFocus()
    player.press("Down")
    for _ in range(2):
        assert player.table("classTable")[0][2:] == ["2 of 2", "100", "0", "in 1, skill 100", "1 slip"]
        player["reload"].click()
        qtbot.waitUntil(lambda: player["saveSheet"].isEnabled())
    player.click("classTaskText")
    player.paste("Halves 1 except 2")
    assert "except 2" in player["taskRead"].text()
    assert player.table("classTable") == []
    player.press("Ctrl+A")
    player.paste("Today:\n1. Halves 1\n2. Halves 2")
    assert player.table("classTable")[0][2:] == ["1 of 2", "0", "1 slip", "–"]
    player["classTable"].setFocus()
    player.press(*["Right"] * 4, "Return")
    assert player["reviewTry"].count() == 2


def test_results_lists_a_code_with_its_level_and_day_and_tells_failed_from_untried(launch, folder):
    today = pupil(folder, "Ann", (CODE, 42), ("halves-1", 1, 2), ("halves-2", 4, 2, 1)).today
    player = launch()
    player.press("Ctrl+L", "Ctrl+Tab")
    player.pick("scoresLevel", "Codes")
    assert player["contest"].currentText() == f"{CODE}, Easy, {today}"
    player.pick("scoresLevel", "Puzzles")
    player["resultsTable"].setFocus()
    player.press("Ctrl+C")
    assert QApplication.clipboard().text().split("\t") == ["Ann", "1", "2", "–", "–", "–", "–", "halves-1"]


def chooser_on(player, folder, view):
    player.choose("Open a Class")
    player.top.setDirectory(str(folder))
    player.top.setViewMode(QFileDialog.ViewMode.List if view == "listView" else QFileDialog.ViewMode.Detail)
    files = player[view]
    player.qtbot.waitUntil(lambda: files.model().rowCount(files.rootIndex()) == len([*folder.iterdir()]))
    files.setFocus()
    return files


@pytest.mark.parametrize("view", ["listView", "treeView"])
def test_the_chooser_makes_folders_but_neither_deletes_nor_renames(launch, box, view):
    (box / "homework").mkdir()
    player = launch()
    files, chooser = chooser_on(player, box, view), player.top
    files.setCurrentIndex(files.model().index(0, 0, files.rootIndex()))
    assert files.selectionModel().hasSelection()
    asked = []
    QTimer.singleShot(0, lambda: player.top is chooser or (asked.append(player.top), player.top.reject()))
    player.press("Del", "F2")
    assert asked == []
    assert files.findChild(QLineEdit) is None
    for name in ("qt_delete_action", "qt_rename_action"):
        assert not chooser.findChild(QAction, name).isVisible()
    player.click("newFolderButton")
    player.guess("Year 4")
    assert sorted(path.name for path in box.iterdir()) == ["Year 4", "homework"]


@pytest.mark.parametrize("view", ["listView", "treeView"])
def test_no_folder_can_be_dragged_into_another_in_the_chooser(launch, box, view):
    for name in ("homework", "pictures"):
        (box / name).mkdir()
    player = launch()
    files = chooser_on(player, box, view)
    start, end = (files.visualRect(files.model().index(row, 0, files.rootIndex())).center() for row in (0, 1))
    QTest.mousePress(files.viewport(), Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(files.viewport(), (start + end) / 2)
    state = files.state()
    QTest.mouseRelease(files.viewport(), Qt.MouseButton.LeftButton, pos=end)
    assert state == files.State.DragSelectingState
    assert files.viewport().acceptDrops() is False


@pytest.mark.parametrize("look", ["Light", "Dark"])
def test_the_choosers_arrows_can_be_seen(launch, look):
    player = launch()
    player.choose(look)
    player.choose("Open a Class")
    for name in ("backButton", "forwardButton", "toParentButton"):
        arrow = player[name].icon().pixmap(16).toImage()
        ink = arrow.pixelColor(arrow.rect().center())
        assert contrast(ink, player.top.palette().window().color()) >= 3


def test_the_chooser_scrolls_under_a_finger(launch, box):
    for number in range(200):
        (box / str(number)).mkdir()
    player = launch()
    files = chooser_on(player, box, "listView")
    player.swipe(files)
    assert player.top.directory().dirName() == box.name
    assert files.horizontalScrollBar().value() > 0


def test_the_newest_notice_comes_first(launch):
    player = launch()
    for name in "ABCA":
        player.window.controller.notify(name)
        assert player["notice"].text().splitlines()[0] == name
