"""The whole plan, the player's own dailies, and the time of a puzzle."""

from datetime import date
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from guessgame.languages import read_task
from guessgame.model.requests import ForDay
from guessgame.qt.style import theme
from guessgame.store import puzzles
from tests.qt.fit import clipped
from tests.qt.test_daily import EXAMPLE, WEDNESDAY, purse
from tests.qt.test_puzzles import solve
from tests.support import Calendar, fill_dailies, game_in, losing_guess, solved_day

DEEP = "prices-11112233445566778899"


@pytest.mark.parametrize("size", [(480, 560), (1080, 690)])
@pytest.mark.parametrize("language", ["", "ar"])
@pytest.mark.parametrize("puzzle", [EXAMPLE, DEEP])
def test_each_guess_is_readable_under_its_tile(launch, puzzle, language, size):
    player = launch(puzzle=puzzle, language=language)
    player.resize(*size)
    solve(player)
    tree = player["plan"]
    boxes = tree.boxes()
    assert tree.isVisible()
    assert sorted(boxes) == list(player.game.snapshot().level.rules.numbers)
    for number, box in boxes.items():
        assert box.center().x() == pytest.approx(player.tile(number).center().x())
        assert box.height() >= theme.em(1.2)
        assert tree.rect().toRectF().contains(box)
    assert not any(one.intersects(other) for one, other in combinations(boxes.values(), 2))
    assert (boxes[1].left() > boxes[2].left()) == (language == "ar")
    assert clipped(player.window) == []


def test_it_shows_only_after_the_solve_and_in_its_review(launch):
    player = launch(puzzle=EXAMPLE)
    assert not player["plan"].isVisible()
    player.guess(losing_guess(player.game.snapshot()))
    assert not player["plan"].isVisible()
    player.click("takeBack")
    solve(player)
    words = player["plan"].accessibleDescription()
    assert words.startswith("Start with tile 3. Lower than 3: try")
    assert "never costs more than 19 coins" in words
    player.press("Tab")
    assert player.focus == "plan"
    player.press("Ctrl+L", "Ctrl+Tab")
    player.click("review")
    assert player["plan"].window() is player.top
    assert player["plan"].accessibleDescription() == words
    player.press("Esc", "Esc")
    player.click("practise")
    assert not player["plan"].isVisible()


def test_an_earlier_guess_is_reviewed_with_the_coins_of_that_moment(launch):
    player = launch(puzzle=EXAMPLE)
    player.resize(1080, 690)
    solve(player)
    player.select_row(1)
    assert purse(player) == "12 coins left of 19"
    assert player["numberLine"].picture.fox is None


def test_show_me_puts_the_cursor_on_the_safe_tile(launch):
    player = launch(puzzle=EXAMPLE)
    player.guess(5)
    player.click("showMe")
    assert player["numberLine"].cursor_at == 3


@pytest.mark.parametrize(("has_stopwatch", "ending"), [(True, "★ 1:23"), (False, "★")])
def test_the_time_follows_the_stopwatch_switch_and_the_line_reads_back(launch, has_stopwatch, ending):
    day = date(2026, 3, 4)
    player = launch(now=WEDNESDAY, day=day)
    if not has_stopwatch:
        player.choose("Stopwatch")
    assert player["stopwatch"].isVisible() == has_stopwatch
    player.clock.time += 83
    solve(player)
    assert player["stopwatch"].isVisible() == has_stopwatch
    player.click("copyResult")
    assert QApplication.clipboard().text() == f"guessgame 2026-03-04 {ending}"
    assert read_task(QApplication.clipboard().text(), day) == ForDay(day)


@pytest.mark.parametrize("solved_at", ["2026-03-02T00:00:10+00:00", "2026-03-02T20:00+00:00"])
def test_sundays_puzzle_counts_on_monday_though_no_guess_began_it(launch, folder, solved_at):
    solved_day(folder, "2026-02-28")
    calendar = Calendar("2026-03-01T23:59:40+00:00")
    player = launch(now=calendar, day=date(2026, 3, 1))
    if "T20" in solved_at:
        player["numberLine"].setFocus()
        player.press("X")
        player["guess"].setFocus()
    calendar.moment = solved_at
    player.window.controller.catch_up()
    solve(player)
    now = player.game.snapshot()
    assert now.day == date(2026, 3, 1)
    assert now.dailies.streak == puzzles.Streak(2, alive=True)


def test_yesterdays_review_is_guarded_as_todays_is(launch, folder):
    solved_day(folder, "2026-03-03", name="Bob")
    game_in(folder, player="Ann")
    player = launch(now=WEDNESDAY, day=date(2026, 3, 3))
    player.click("highScores")
    player.click("review")
    assert player.top.objectName() == "message"


def test_a_lone_player_opens_on_a_row_for_each_day_and_a_picture_of_each_weekday(launch, folder):
    solved_day(folder, "2026-02-23", slips=2)
    solved_day(folder, "2026-02-24", on="2026-03-01")
    solved_day(folder, "2026-03-02")
    player = launch(now=WEDNESDAY, puzzle="halves-1")
    solve(player)
    player.click("daily")
    player.guess(losing_guess(player.game.snapshot()))
    player.press("Ctrl+L")
    assert player["dailiesTable"].isVisible()
    rows = player.table("dailiesTable")
    assert [row[0] for row in rows] == [
        "Wednesday, 2026-03-04",
        "Monday, 2026-03-02",
        "Tuesday, 2026-02-24",
        "Monday, 2026-02-23",
    ]
    assert [row[2] for row in rows] == ["1", "0", "0", "2"]
    model = player["dailiesTable"].model()
    stars = {model.index(row, 1).data(Qt.ItemDataRole.AccessibleTextRole) for row in range(4)}
    assert len(stars) == 4  # Unsolved, gold, late and slipped all read differently.
    assert player["weekdays"].accessibleDescription().startswith("Monday: 1 gold out of 2, usually 0:00")


def test_older_dailies_come_as_the_table_is_scrolled(launch, folder, monkeypatch):
    monkeypatch.setattr(puzzles, "DAYS_TO_A_PAGE", 30)
    fill_dailies(folder, 40)
    player = launch(day=date.today())
    player.press("Ctrl+L")
    assert len(player.table("dailiesTable")) == 30
    player["dailiesTable"].scrollToBottom()
    assert len({row[0] for row in player.table("dailiesTable")}) == 40


def test_perfect_play_is_not_among_the_players_own_figures(launch, qtbot):
    player = launch("hard")
    player.guess(42)
    player.press("Ctrl+L")
    qtbot.waitUntil(lambda: "100%" in player["statistics"].accessibleDescription())
    assert "Perfect" not in player["statistics"].accessibleDescription()
    assert "7%" in player["odds"].text()


def test_the_levels_are_in_groups_whose_headings_the_keys_skip(launch):
    player = launch("hard")
    box = player["difficulty"]
    headings = [box.itemText(row) for row in range(box.count()) if not box.itemData(row)]
    assert headings == ["First steps", "From easy to hard", "Other ways to play"]
    box.showPopup()
    for key in ("Down", "Return"):
        player.qtbot.keySequence(box.view(), key)
    assert player.game.snapshot().level.key == "quick"


@pytest.mark.parametrize("height", range(560, 700, 35))
def test_the_foxs_last_line_is_whole_on_a_low_card(launch, large_font, height):
    player = launch(now=WEDNESDAY, day=date(2026, 3, 1))
    player.resize(1366, height + 140)
    assert "gold star" in player["detail"].text()
    assert [name for name, _words in clipped(player.window) if name in ("feedback", "detail")] == []
