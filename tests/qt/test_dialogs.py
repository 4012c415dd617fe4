from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPlainTextEdit

from guessgame import Rules
from guessgame.model.levels import custom_level
from guessgame.qt.style import painting
from guessgame.store import scores
from tests.qt.test_class import choose_path, outcome
from tests.qt.test_puzzles import solve
from tests.support import AWKWARD_NAMES, cells_in, contents, store_round, stored, tamper


def test_every_tab_invites_when_empty(launch):
    player = launch()
    player.click("highScores")
    for words in ("ready to review", "first place"):
        (message,) = (each for each in player.top.findChildren(QLabel, "emptyState") if each.isVisible())
        assert words in message.text()
        player.press("Ctrl+Tab")


def test_names_stay_text_and_any_round_reopens(launch, folder):
    for seconds, name in enumerate(AWKWARD_NAMES, 1):
        store_round(folder, 10, 90, 95, 50, 30, 42, name=name, seconds=seconds)
    player = launch()
    player.press("Ctrl+L")
    table = player.table("highScoreTable")
    assert [row[1] for row in table] == AWKWARD_NAMES
    assert table[0][:6] == ["1st", "<b>x</b>", "6", "0", "0:01.0", "50"]
    player.press("Return")
    assert "Your weakest guess was 95" in player["review"].text()
    assert player.rows()[0].endswith("best guesses 37 to 64; skill 41")
    worded = [label for label in player.window.findChildren(QLabel) if label.text()]
    assert any("<b>x</b>" in label.text() for label in worded)
    assert {label.textFormat() for label in worded} == {Qt.TextFormat.PlainText}


def test_skill_statistics_and_history(launch, folder, qtbot, monkeypatch):
    monkeypatch.setattr(scores, "HISTORY_PAGE", 20)
    for _ in range(24):
        store_round(folder, 50, 42, level="hard")
    store_round(folder, 1, 2, 3, level="hard")
    player = launch()
    player.press("Ctrl+L", "Ctrl+Tab")
    assert player["skillTitle"].text() == "Skill board"
    assert player.table("skillTable") == [["1st", "Ann", "95.0", "20"]]
    player.press("Ctrl+Tab")
    qtbot.waitUntil(lambda: player["histogram"].accessibleDescription() == "24 wins in 2 attempts")
    assert player["trend"].accessibleDescription().endswith("100, 0")
    player.click("review")
    assert "Game over" in player["feedback"].text()
    player.press("Esc")
    player["historyTable"].scrollToBottom()
    assert [row[0] for row in player.table("historyTable")] == ["Lost"] + ["Won"] * 24


def save_own_rounds(player):
    player.press("Ctrl+L")
    player.click("saveRounds")


def test_the_second_tab_lists_and_saves_only_the_players_own_rounds(launch, folder, tmp_path):
    store_round(folder, 50, 42, name="Bob")
    store_round(folder, 42, name="Zoë")
    player = launch()
    player.press("Ctrl+L")
    assert len(player.table("highScoreTable")) == 2
    assert "on this level" in player["skillRule"].text()
    player.press("Ctrl+Tab")
    assert [row[:2] for row in player.table("historyTable")] == [["Won", "1"]]
    player.click("saveRounds")
    choose_path(player, tmp_path / "out")
    assert "Exported 1 round" in outcome(player)
    assert [row[:3] for row in cells_in(tmp_path / "out.xlsx")] == [
        ["player", "level", "low"],
        ["Zoë", "easy", 1],
    ]


def test_failures_are_named(launch, folder, tmp_path, qtbot):
    store_round(folder, 42)
    player = launch()
    (tmp_path / "out.xlsx").mkdir()
    save_own_rounds(player)
    player.top.fileSelected.emit(str(tmp_path / "out.xlsx"))
    player.settle()
    assert "Nothing was exported" in outcome(player)
    player.press("Esc", "Ctrl+L")
    tamper(folder, "PRAGMA user_version = 9")
    player.press("Ctrl+Tab")
    (message,) = (each for each in player.top.findChildren(QLabel, "emptyState") if each.isVisible())
    assert "newer version" in message.text()


def test_more_rounds_than_a_spreadsheet_holds_are_refused(launch, folder, tmp_path, monkeypatch):
    monkeypatch.setattr("guessgame.store.export.MOST_SHEET_ROWS", 3)
    store_round(folder)
    player = launch()
    for name, words in (("one", "Exported 1"), ("two", "Exported 2"), ("three", "guessgame export")):
        store_round(folder, 42)
        save_own_rounds(player)
        choose_path(player, tmp_path / name)
        assert words in outcome(player)
    assert sorted(path.stem for path in tmp_path.glob("*.xlsx")) == ["one", "two"]


def test_the_shortcuts_sheet_and_the_licences(launch):
    player = launch()
    player.choose("Keyboard Shortcuts")
    assert {"New Game", "Pause", "Hint", "Quit"} <= {action for _, action in player.table("shortcutTable")}
    player.press("Esc")
    player.choose("About")
    player.click("licences")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in player.top.findChild(QPlainTextEdit).toPlainText()


def test_a_file_that_the_added_ending_would_replace_is_asked_about(launch, folder, tmp_path):
    store_round(folder, 42)
    player, path = launch(), tmp_path / "rounds.xlsx"
    for reply, content in (("decline", b"mine"), ("agree", b"PK")):
        path.write_text("mine")
        save_own_rounds(player)
        choose_path(player, tmp_path / "rounds")
        player.click(reply)
        assert reply == "decline" or "Exported" in outcome(player)
        assert path.read_bytes().startswith(content)


def test_long_jobs_show_progress_and_leave_the_window_alive(launch, folder, tmp_path, qtbot, monkeypatch):
    store_round(folder, 42)
    player, go_on = launch(), Event()

    def export(_store, _player, _path, progress):
        progress(3, 10)
        assert go_on.wait(60)
        return 10

    monkeypatch.setattr("guessgame.store.export.save_rounds", export)
    save_own_rounds(player)
    choose_path(player, tmp_path / "out")
    qtbot.waitUntil(lambda: player["progress"].value() == 3)
    go_on.set()
    assert "Exported 10 rounds" in outcome(player)


def test_back_up_writes_one_score_file_and_high_scores_takes_nothing_away(launch, folder, tmp_path):
    store_round(folder, 42)
    (tmp_path / "stick").mkdir()
    player = launch()
    player.choose("Back Up")
    choose_path(player, tmp_path / "stick" / "scores")
    assert "backed up in" in outcome(player)
    assert list(contents(tmp_path / "stick")) == ["scores.sqlite3"]
    assert stored(tmp_path / "stick") == stored(folder)
    player.press("Ctrl+L")
    assert {each.objectName() for each in player.top.buttons.buttons()} == {"review", "close"}


def test_statistics_show_the_players_own_skill_and_no_bar_past_the_last_chance(
    launch, folder, qtbot, monkeypatch
):
    level = custom_level(Rules(1, 100, 2))
    store_round(folder, 1, 2, level=level)
    store_round(folder, 50, 42, level=level)
    player, drawn = launch(), []
    player.press("Ctrl+L", "Ctrl+Tab")
    qtbot.waitUntil(lambda: "Mean skill: 50." in player["statistics"].accessibleDescription())
    monkeypatch.setattr(painting, "text", lambda _painter, _box, words, *_rest: drawn.append(words))
    player["histogram"].grab()
    assert drawn == ["Wins by attempts", "1", "2", "1"]


def test_own_tries_at_a_puzzle_are_listed_as_slips_and_solves(launch):
    player = launch(puzzle="halves-1")
    player.guess(1)
    player.press("Ctrl+Z")
    solve(player)
    player.press("Ctrl+L")
    assert [row[1] for row in player.table("historyTable")] == ["solved after 1 slip", "slip"]
    assert [row[0] for row in player.table("historyTable")] == ["Halves 1", "Halves 1"]
