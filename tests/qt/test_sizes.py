import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QPalette
from PySide6.QtWidgets import QMenu

from guessgame import Rules
from guessgame.model.levels import custom_level
from guessgame.model.requests import ForCode, ForPuzzle, ForTask
from guessgame.qt.style import theme
from tests.qt.fit import clipped
from tests.support import code_for, store_round

ALWAYS_IN_SIGHT = (
    "difficulty",
    "feedback",
    "attempts",
    "highScores",
    "numberLine",
    "play",
    "puzzles",
    "daily",
)


@pytest.mark.parametrize("size", [(480, 560), (683, 740), (1366, 560), (1920, 1080)], ids=str)
@pytest.mark.parametrize(
    ("level", "moves"),
    [
        ("easy", ["x" * 30, 10, 10, "Ctrl+I", "Ctrl+I", 95, "Ctrl+P", "Ctrl+P", 42]),
        ("hard", [50, 60, 70]),
        ("one-lie", [1, 50, 30, 42]),
        (
            custom_level(Rules(-(10**9), 10**9, 3)),
            [-999_999_999, "Ctrl+I", "Ctrl+I", 10**10, 999_999_999, -5],
        ),
    ],
    ids=["easy", "hard", "one lie", "widest"],
)
def test_nothing_is_clipped_and_nothing_in_play_moves_the_square_or_resizes_the_window(
    launch, size, level, moves
):
    player = launch(level)
    player.resize(*size)
    square = player["numberLine"].geometry()
    for move in (*moves, "Ctrl+R", "Ctrl+N"):
        player.press(move) if str(move).startswith("Ctrl") else player.guess(move)
        assert clipped(player.window) == []
        assert (player.window.size(), player["numberLine"].geometry()) == (QSize(*size), square) or (
            player.game.snapshot().is_reverse and player.window.size() == QSize(*size)  # Its card is taller.
        )
        assert all(player[name].isVisible() for name in ALWAYS_IN_SIGHT)


def test_a_large_font_gives_way_to_a_small_window(large_font, launch):
    player = launch()
    assert theme.em(1) == 28
    player.resize(1, 1)
    player.guess(50, 42)
    assert player.window.size() == QSize(480, 560)
    assert clipped(player.window) == []


def test_text_grows_with_the_window_and_on_request(launch):
    player = launch()

    def pixels():
        return player["attempts"].font().pixelSize()

    usual = pixels()
    player.press("Ctrl+=", "Ctrl+=")
    assert pixels() > usual
    assert clipped(player.window) == []
    player.press("Ctrl+-", "Ctrl+-", "F11")
    assert player.window.isFullScreen()
    assert player["guess"].lineEdit().font().pixelSize() > pixels() >= 1.5 * usual
    square = player["numberLine"]
    assert all(
        square.width() * square.height() > 2 * player[name].width() * player[name].height()
        for name in ("answer", "howToPlay")
    )


@pytest.mark.parametrize("size", [(480, 560), (1080, 690)], ids=str)
def test_how_to_play_stands_in_the_boards_place_until_the_first_guess_and_comes_back_on_f1(launch, size):
    player = launch()
    player.resize(*size)

    def shown():
        return [name for name in ("howToPlay", "board") if player[name].isVisible()]

    assert shown() == ["howToPlay"]
    assert player["rules"].text() == "Click a number, or type it."
    player.guess(50)
    assert shown() == ["board"]
    player.press("F1")
    assert shown() == ["howToPlay"]
    assert "10 chances" in player["rules"].text()
    player.guess(25)
    assert shown() == ["board"]


@pytest.mark.parametrize("screen", [(1920, 1040), (960, 500), (675, 344)], ids=str)
def test_every_dialog_fits_the_screen_unclipped(launch, folder, monkeypatch, screen):
    monkeypatch.setattr(theme, "room_on_screen", lambda _widget: QSize(*screen))
    store_round(folder, 10, "hint", 42, name="W" * 40)
    player = launch()
    player.guess(50)

    def check():
        assert player.top.size().boundedTo(QSize(*screen)) == player.top.size()
        assert clipped(player.top) == [], player.top.objectName()

    check()
    player.guess(42)
    assert player["board"].height() >= theme.em(1.8)
    player.press("Ctrl+N")
    player.guess(50)
    for entry in (
        "New Game",
        "Codes and Tasks",
        "Who Is Playing",
        "Import",
        "Clear",
        "About",
        "Keyboard Shortcuts",
    ):
        player.choose(entry)
        check()
        player.press("Esc")
    player.choose("High Scores")
    for _ in range(2):
        player.press("Ctrl+Tab")
        check()
    player.click("review")
    check()


def test_the_first_window_of_a_program_has_the_games_font_throughout(launch, qapp):
    qapp.setStyleSheet("")
    qapp.setPalette(QPalette())
    qapp.setFont(QFont("Lato", 7))
    window = launch().window
    assert window.menuBar().font().pixelSize() == window.findChild(QMenu).font().pixelSize() == theme.em(1)


@pytest.mark.parametrize("language", ["", "de", "pl"])
def test_the_smallest_top_bar_has_room_for_a_task(launch, language):
    player = launch(language=language)
    player.resize(480, 560)
    player.window.controller.begin(ForTask((ForPuzzle("halves-1"), ForCode(code_for("easy", 5)))))
    for _item in range(2):
        player.settle()
        assert player["leaveTask"].isVisible()
        assert clipped(player.window) == []
        player.click("skip")
