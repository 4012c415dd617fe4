from threading import Event

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QWidget

from guessgame.model.requests import ForCode, ForPuzzle
from guessgame.store import loading
from tests.qt.test_class import outcome
from tests.support import Dice, code_for, command, export_to, game_in, names_in

CODE = code_for("easy", 42)


def test_a_shared_result_pasted_into_play_a_code(launch):
    player = launch(code=CODE)
    player.guess(42)
    player.click("copyResult")
    player.press("Ctrl+K", "Ctrl+V", "Return")
    assert player.game.snapshot().code == CODE
    assert player["attempts"].text() == "Attempts: 0 of 10"


@pytest.fixture
def pupils(tmp_path):
    for name, tries in {"Cy": [[50, 25, 37, 42]], "Ann": [range(1, 11), [42]], "bob": [[1, 2, 42]]}.items():
        for guesses in tries:
            game = game_in(tmp_path / "class" / name, Dice(1), player=name)
            game.begin(ForCode(CODE))
            for guess in guesses:
                game.guess(str(guess))
        game.begin(ForPuzzle("halves-1"))
        for guess in (1, 2) if name == "Ann" else (2, 1):
            game.guess(str(guess))
    return tmp_path / "class"


def test_a_class_is_dropped_on_import_and_results_shows_who_needs_help(launch, qtbot, pupils):
    player, data = launch(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(folder)) for folder in pupils.iterdir()])
    player.choose("Import")
    held = (
        Qt.DropAction.CopyAction | Qt.DropAction.MoveAction,
        data,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.NoModifier,
    )
    for event in (QDragEnterEvent(QPointF(9, 9), *held), QDropEvent(QPointF(9, 9), *held)):
        QApplication.sendEvent(player.top, event)
        assert event.isAccepted()
        assert event.dropAction() == Qt.DropAction.CopyAction
    player.settle()
    assert "Added 7 rounds" in outcome(player)
    player.click("highScores")
    player.pick("scoresLevel", "Codes")

    def column(index):
        return [row[index] for row in player.table("resultsTable")]

    assert column(0) == ["Cy", "bob", "Ann"]
    assert column(1) == ["Won", "Won", "Lost"]
    assert column(2) == ["4", "3", "10"]
    player["resultsTable"].setFocus()
    player.press("Space")
    assert column(0) == ["Ann", "bob", "Cy"]
    player.press("Right", "Right", "Space", "Space")
    assert column(2) == ["10", "4", "3"]
    player.press("Return")
    assert "Game over" in player["feedback"].text()
    assert len(player.rows()) == 10
    player.press("Esc")
    player.pick("scoresLevel", "Puzzles")
    assert [row[:2] for row in player.table("resultsTable")] == [
        ["bob", "1"],
        ["Cy", "1"],
        ["Ann", "0"],
    ]
    player["resultsTable"].setFocus()
    player.press("Down", "Down", "Return")
    assert "The safe guess is 2." in player["review"].text()
    lines = command("results", "--code", f"Code: {CODE}.").stdout.splitlines()
    assert [line.split()[::5] for line in lines[2:]] == [["Won", "Cy"], ["Won", "bob"], ["Lost", "Ann"]]
    assert len(command("results", "--puzzles").stdout.splitlines()) == 7


def test_import_through_the_file_chooser_takes_several_files(launch, qtbot, pupils, tmp_path):
    for folder in pupils.iterdir():
        export_to(folder, tmp_path / f"{folder.name}.json")
    (tmp_path / "bad.json").write_text("[")
    player = launch()
    player.choose("Import")
    player.press("Return")
    player.top.setDirectory(str(tmp_path))
    player["fileNameEdit"].setText('"Ann.json" "bad.json" "Cy.json"')
    player.top.accept()
    qtbot.waitUntil(lambda: "Added 5 rounds" in player["status"].text())
    assert "bad.json was not imported" in player["status"].text()
    player.press("Esc")
    assert "Cy" in names_in(player.game)


def test_a_half_typed_name_waits_while_another_window_is_in_front(launch, qtbot):
    player, other = launch(), QWidget()
    qtbot.addWidget(other)
    player.guess(42)
    player["playerName"].setFocus()
    player.type("Em")
    with qtbot.waitActive(other):
        other.show()
        other.activateWindow()
    player.settle()
    player.guess("ma")
    assert player["player"].text() == "Emma"


def test_an_import_that_outlasts_its_dialog_reports_in_the_window(launch, qtbot, pupils, monkeypatch):
    player, go_on, read = launch(), Event(), loading.load
    monkeypatch.setattr(loading, "load", lambda *given: go_on.wait(60) and read(*given))
    player.window.dialogs.jobs.import_files([pupils])
    player.settle()
    player.press("Esc")
    go_on.set()
    qtbot.waitUntil(lambda: player.window.page.notice.isVisible())
    assert "Added 7 rounds" in player["notice"].text()
