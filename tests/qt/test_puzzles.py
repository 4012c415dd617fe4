import pytest

from guessgame import Result
from guessgame.model.puzzles import CHAPTERS
from guessgame.qt.style import theme
from tests.qt.fit import clipped
from tests.qt.test_square import picture, spots, surface
from tests.support import stored


def solve(player):
    while not (now := player.game.snapshot()).ending:
        player.guess(now.level.sure_guesses(now.position)[0])


def test_the_round_waits_and_nothing_asks(launch, folder):
    player = launch()
    player.guess(50)
    player.click("puzzles")
    player.clock.time += 60
    player.click("eggs-1")
    player.tap(3)
    player.click("newGame")
    assert (player.top, player["attempts"].text()) == (player.window, "Attempts: 0 of 3")
    player.tap(3)
    player.press("Ctrl+B", "Down", "Return")
    assert player["difficulty"].currentText() == "Echo 1: 1–4, 3 chances"
    player.click("puzzles")
    player.click("eggs-1")
    assert player["attempts"].text() == "Attempts: 1 of 3"
    player.click("puzzles")
    player.click("backToRound")
    assert (player["attempts"].text(), player["stopwatch"].text(), player.focus) == (
        "Attempts: 1 of 10",
        "0:00",
        "guess",
    )
    assert stored(folder)[0].round.result is Result.UNFINISHED
    assert launch()["difficulty"].currentData() == "easy"


def test_a_restart_resumes_the_puzzle_with_the_round_behind_it(launch):
    first = launch()
    first.guess(50)
    first.click("puzzles")
    first.click("liar-3")
    first.guess(8, 4)
    second = launch(secret=1)
    assert second.rows() == first.rows()
    second["difficulty"].setFocus()
    second.press("Home")
    assert (second.top, second["attempts"].text()) == (second.window, "Attempts: 1 of 10")


def test_a_loss_points_to_the_slip_and_a_win_leads_on(launch, spoken):
    player = launch(puzzle="echo-2")
    assert "I pick no number" in spoken[-1]
    player.guess(4)
    assert surface(picture(player, 4)) == theme.colours().accent
    while not (now := player.game.snapshot()).ending:
        player.guess(now.position.possible[0])
    assert [n for n in range(1, 8) if spots(picture(player, n), theme.colours().good.solid)] == [3, 5]
    assert (player["review"].text().endswith("underlined: 3, 5."), "guess: 3, 5." in spoken[-1]) == (
        True,
        True,
    )
    assert (player.focus, player["newGame"].text()) == ("newGame", "Try Again")
    player.press("Return")
    solve(player)
    assert player["newGame"].text() == "Next Puzzle"
    assert not any(player[name].isVisible() for name in ("hint", "copyResult", "figures", "playerName"))
    player.press("Return")
    assert player["difficulty"].currentData() == "echo-3"
    player.click("puzzles")
    assert (player["solved"].text(), player["echo-2"].accessibleName().endswith("solved")) == (
        "1 of 24 solved",
        True,
    )


def test_a_broken_egg_is_drawn(launch):
    player = launch(puzzle="eggs-3")

    def shell():
        return len(spots(player["answer"].grab().toImage(), theme.colours().higher.solid))

    whole = shell()
    player.guess(21)
    assert 0.4 * whole < shell() < 0.6 * whole


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter[0].family)
def test_each_chapter_and_its_idea_fit_the_smallest_window(launch, chapter):
    player = launch()
    player.resize(480, 560)
    player.click("puzzles")
    assert clipped(player.window) == []
    player.click(chapter[1].key)
    assert clipped(player.window) == []
    solve(player)
    assert clipped(player.window) == []
    player.click("idea")
    assert (player.top.windowTitle(), clipped(player.top)) == (f"The idea of {chapter[0].title}", [])


def test_the_ways_back_from_the_book_and_from_a_puzzle(launch):
    player = launch(puzzle="halves-1")
    player.click("puzzles")
    player.click("puzzles")
    player.guess(1, 2)
    assert spots(picture(player, 2), theme.colours().good.solid)
    player.click("leavePuzzle")
    assert player["difficulty"].currentData() == "easy"


def test_the_round_behind_the_book_is_left_alone(launch):
    player = launch()
    player.guess(50)
    player.press("Ctrl+B", "Ctrl+I", "Ctrl+N", "Esc", "Esc")
    assert (player["numberLine"].isVisible(), len(player.rows())) == (True, 1)
    player.press("Ctrl+I")
    assert len(player.rows()) == 2
