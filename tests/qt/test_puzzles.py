import pytest

from guessgame import Result
from guessgame.model.puzzles import CHAPTERS
from guessgame.qt.style import theme
from tests.qt.fit import clipped
from tests.qt.test_access import everything_said_about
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
    assert player.top == player.window
    assert player["attempts"].text() == "3 chances left"
    player.tap(3)
    player.press("Ctrl+B", "Down", "Return")
    assert player["heading"].text() == "Echo 1"
    player.click("puzzles")
    player.click("eggs-1")
    assert player["attempts"].text() == "2 chances left"
    player.click("puzzles")
    player.click("play")
    assert player["attempts"].text() == "Attempts: 1 of 10"
    assert player["stopwatch"].text() == "0:00"
    assert player.focus == "guess"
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
    second.click("play")
    assert second.top == second.window
    assert second["attempts"].text() == "Attempts: 1 of 10"


def underlined(player):
    image, accent = player["numberLine"].grab().toImage(), theme.colours().accent
    numbers = player.game.snapshot().level.rules.numbers
    edges = {n: player.tile(n).adjusted(9, player.tile(n).height() - 3, -9, -2).toRect() for n in numbers}
    played = [guess.number for guess in player.game.snapshot().position.guesses[-1:]]
    return [n for n, edge in edges.items() if spots(image, accent, edge) and n not in played]


def test_a_slip_is_told_at_once_the_answer_only_on_request_and_a_solve_leads_on(launch, spoken):
    player = launch(puzzle="echo-2")
    assert "I sneak to any number" in spoken[-1]
    player.guess(4)
    assert surface(picture(player, 4)) == theme.colours().accent
    assert player["feedback"].text() == "A slip. I can get away now."
    assert player.focus == "guess"
    assert player["review"].text() in spoken[-1]
    assert [n for n in range(1, 8) if spots(picture(player, n), theme.colours().bad.solid)] == [1, 2, 3]
    while not (now := player.game.snapshot()).ending:
        player.guess(now.position.possible[0])
    player.select_row(0)
    assert underlined(player) == []
    assert "3, 5" not in everything_said_about(player.window)
    player.click("showMe")
    shown = [n for n in range(1, 8) if surface(picture(player, n)) == theme.colours().good.solid]
    assert shown == [3, 5]
    assert "Any of these is safe: 3, 5." in spoken[-1]
    assert player.focus == "guess"
    assert player.rows() == []
    solve(player)
    assert player["newGame"].text() == "Next Puzzle"
    assert not any(player[name].isVisible() for name in ("hint", "copyResult", "playerName"))
    player.press("Ctrl+N")
    assert player["heading"].text() == "Echo 3"
    player.click("puzzles")
    assert player["solved"].text() == "1 of 30 solved"
    assert player["echo-2"].accessibleName() == "Echo 2: 1–7, 4 chances, solved"


def test_take_it_back_keeps_the_good_guesses_and_their_time(launch):
    player = launch(puzzle="halves-3")
    player.guess(8)
    good = player.rows()
    player.clock.time += 9
    player.guess(1, 2)
    player.press("Ctrl+Z")
    assert player.rows() == good
    assert player.game.millis == 9000
    assert not player["takeBack"].isVisible()
    assert launch().rows() == good


@pytest.mark.parametrize(("key", "attempts"), [("halves-3", 1), ("echo-3", 2), ("liar-3", 3)])
def test_typing_a_ruled_out_number_is_free_unless_it_is_a_fair_move(launch, key, attempts):
    player = launch(puzzle=key)
    player.guess(*[8, 10][: min(attempts, 2)])
    position = player.game.snapshot().position
    player.guess(next(n for n in range(12, 0, -1) if n not in position.possible))
    assert len(player.rows()) == attempts


def test_liar_counts_plain_and_striped_and_shows_what_either_answer_would_leave(launch):
    player = launch(puzzle="liar-3")
    player.guess(8)
    assert player["detail"].text().endswith("7 plain, 7 striped.")
    player.point_at(4)
    assert player["detail"].text().splitlines() == [
        "If I say higher than 4: 3 plain, 10 striped.",
        "If I say lower than 4: 3 plain, 3 striped.",
    ]


def test_a_broken_egg_is_drawn(launch):
    player = launch(puzzle="eggs-3")

    def shell():
        return len(spots(player["tokens"].grab().toImage(), theme.colours().higher.solid))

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
    assert player.top.windowTitle() == f"The idea of {chapter[0].title}"
    assert clipped(player.top) == []


def test_a_puzzle_leads_back_to_the_book_at_its_own_button(launch):
    player = launch(puzzle="eggs-2")
    player.click("leavePuzzle")
    assert player.focus == "eggs-2"


def test_the_round_behind_the_book_is_left_alone(launch):
    player = launch()
    player.guess(50)
    player.press("Ctrl+B", "Ctrl+I", "Ctrl+N", "Esc", "Esc")
    assert player["numberLine"].isVisible()
    assert len(player.rows()) == 1
    player.press("Ctrl+I")
    assert len(player.rows()) == 2
