"""Prices and the daily puzzle, in the window."""

from datetime import date
from random import Random

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication

from guessgame.languages import read_task
from guessgame.model.daily import daily_puzzle
from guessgame.model.requests import ForDay
from guessgame.qt.style import theme
from guessgame.store.puzzles import Streak
from tests.qt.fit import clipped
from tests.qt.test_puzzles import solve
from tests.qt.test_square import picture, spots, surface
from tests.support import Calendar, losing_guess, solved_day, stored

EXAMPLE = "prices-9279332618"
WEDNESDAY = Calendar("2026-03-04T10:00+00:00")


def purse(player):
    return f"{player['purse'].text()} {player['attempts'].text()}"


def test_pointing_or_typing_tells_what_would_be_left_and_a_dear_tile_is_refused(launch, spoken):
    player = launch(puzzle=EXAMPLE)
    player.choose("Animations")
    assert "You have 19 coins" in spoken[-1]
    assert "Tile 1 costs 9 coins; Tile 2 costs 2 coins" in spoken[-1]
    player.tap(3)
    player.point_at(5)
    assert purse(player) == "12 coins left of 19; tile 5 leaves 9 coins"
    player.point_at(1)
    player.press("Up")
    assert purse(player) == "12 coins left of 19; tile 4 leaves 3 coins"
    assert spoken[-1] == "tile 4 leaves 3 coins."
    player.guess(4)
    assert surface(picture(player, 8)) == theme.colours().bad.tint != surface(picture(player, 7))
    player.tap(8)
    assert player["feedback"].text() == "You do not have enough coins for tile 8."
    assert len(player.rows()) == 2


def test_a_dearer_tile_has_a_taller_stack_and_a_click_on_it_plays(launch):
    player = launch(puzzle=EXAMPLE)
    square, gold = player["numberLine"], theme.colours().gold.solid
    image = square.grab().toImage()
    columns = [
        player.tile(number).adjusted(0, -player.tile(1).top(), 0, 0).toRect() for number in range(1, 11)
    ]
    tops = [spots(image, gold, column)[0] for column in columns]
    assert sorted(range(10), key=lambda at: -tops[at][1]) == sorted(range(10), key=lambda at: EXAMPLE[7 + at])
    player.click("numberLine", pos=QPoint(tops[2][0], tops[2][1] + 5))
    assert player.rows()[0].startswith("Guess 1: 3")


def test_twenty_prices_can_be_read_and_clicked_in_the_smallest_window(launch):
    player = launch(puzzle="prices-" + "9182736455" * 2)
    player.resize(480, 560)
    tiles = [player.tile(number) for number in range(1, 21)]
    assert {tile.top() for tile in tiles} == {tiles[0].top()}
    assert min(tiles[0].width(), tiles[0].height() / 1.5) >= 20
    assert player["numberLine"].rect().toRectF().contains(tiles[0].united(tiles[-1]))
    player.tap(20)
    assert player.rows()[0].startswith("Guess 1: 20")
    assert clipped(player.window) == []


def test_a_day_is_solved_after_a_slip_shared_and_followed_by_another(launch):
    player = launch(now=WEDNESDAY)
    player.click("daily")
    assert player["heading"].text() == "Wednesday, medium"
    assert not player["weekday4"].isEnabled()
    player.tap(losing_guess(player.game.snapshot()))
    player.click("takeBack")
    player.clock.time += 83
    solve(player)
    player.click("copyResult")
    assert QApplication.clipboard().text() == "guessgame 2026-03-04 ✕☆ 1:23"
    assert player["streak"].text() == "1"
    assert player["weekday3"].accessibleName().endswith(", solved")
    player.click("newGame")
    assert player["heading"].text() == "Extra puzzle, medium"
    assert player["daily"].isChecked()
    assert player.game.snapshot().level != daily_puzzle(date(2026, 3, 4))
    player.click("daily")
    assert player["detail"].text() == "You caught me, with 1 slip.\nA new puzzle comes tomorrow."


def in_calendar(player, *keys):
    player.qtbot.mouseClick(player["calendar"], Qt.MouseButton.LeftButton)
    for key in (*keys, "Return"):
        player.qtbot.keySequence(QApplication.activePopupWidget().focusWidget(), key)
    player.settle()


def test_the_line_joins_the_days_that_count_and_a_solved_day_shows_the_totals(launch, folder):
    solved_day(folder, "2026-03-02", on="2026-03-04", slips=1)
    solved_day(folder, "2026-03-03")
    solved_day(folder, "2026-03-04")
    player = launch(now=WEDNESDAY, day=date(2026, 3, 4))
    image, gold = player["week"].grab().toImage(), theme.colours().gold.solid
    under = (player[f"weekday{day}"].geometry() for day in range(1, 8))
    lines = [bool(spots(image, gold, QRect(box.center().x(), box.bottom() + 1, 1, 7))) for box in under]
    assert lines == [False, True, True, False, False, False, False]
    assert player["figures"].accessibleDescription() == "Solved: 3. Gold: 2. Most in a row: 2."


def test_the_calendar_speaks_its_stars_and_neither_deals_nor_reads(launch, folder, spoken, monkeypatch):
    solved_day(folder, "2026-03-03")
    player = launch(now=WEDNESDAY, day=date(2026, 3, 4))
    with monkeypatch.context() as patch:
        patch.setattr("guessgame.model.grades.deal", None)
        patch.setattr("guessgame.store.schema.connect", None)
        player.qtbot.mouseClick(player["calendar"], Qt.MouseButton.LeftButton)
        (sheet := QApplication.activePopupWidget()).grab()
        player.qtbot.keySequence(sheet.focusWidget(), "Left")
        assert spoken[-1] == "Tuesday's puzzle, 2026-03-03, counts for the streak, solved without a slip"
    player.qtbot.keySequence(sheet.focusWidget(), "Esc")
    assert QApplication.activePopupWidget() is None
    assert player.game.snapshot().day == date(2026, 3, 4)


def test_a_newcomer_hears_of_stars_and_is_offered_prices_1(launch):
    player = launch(now=WEDNESDAY, day=date(2026, 3, 4))
    assert "gold star" in player["detail"].text()
    player.click("firstPuzzle")
    assert player["heading"].text() == "Prices 1"
    solve(player)
    player.click("daily")
    assert not player["firstPuzzle"].isVisible()


def test_a_puzzle_from_another_can_be_reached_until_it_is_solved(launch):
    player = launch(now=WEDNESDAY, day=date(2026, 3, 4))
    player.click("newGame")
    now = player.game.snapshot()
    player.tap(now.level.sure_guesses(now.position)[0])
    rows = player.rows()
    player.click("weekday1")
    player = launch(now=WEDNESDAY)
    player.click("another")
    assert player.game.snapshot().level == now.level
    assert player.rows() == rows
    assert player["daily"].isChecked()
    solve(player)
    assert not player["another"].isVisible()


def test_after_sleep_the_first_movement_brings_the_new_day(launch):
    player = launch(now=(calendar := Calendar("2026-03-04T22:00+00:00")), day=date(2026, 3, 4))
    solve(player)
    calendar.moment = "2026-03-05T08:00+00:00"
    player.point_at(2)
    assert player["weekday4"].isEnabled()


def test_past_days_can_be_played_and_each_keeps_its_try(launch):
    player = launch(now=WEDNESDAY, day=date(2026, 3, 4))
    in_calendar(player, "Up")
    player.click("weekday7")
    now = player.game.snapshot()
    assert player["heading"].text() == "Sunday, the hardest, 2026-03-01"
    assert now.level == daily_puzzle(date(2026, 3, 1))
    player.tap(now.level.sure_guesses(now.position)[0])
    assert launch(now=WEDNESDAY).rows() == player.rows() != []
    in_calendar(player, "Right", "Right", "Right", "Right", "Down")
    assert player["heading"].text() == "Wednesday, medium"
    assert player.rows() == []


def test_nobodys_review_of_today_opens_until_it_is_solved(launch, folder):
    solved_day(folder, "2026-03-04", name="Bob")
    solved_day(folder, "2026-03-03", name="Ann")
    player = launch(now=WEDNESDAY, day=date(2026, 3, 4))
    for opened in ("message", "reviewSheet"):
        player.click("highScores")
        assert ["Bob", "solved without a slip", "1", "0"] in [row[:4] for row in player.table("resultsTable")]
        player.click("review")
        assert player.top.objectName() == opened
        player.press("Esc", "Esc")
        solve(player)


@pytest.mark.parametrize(
    ("pasted", "shown"),
    [
        ("Try this: [Prices–31282], it is hard!", "prices-31282"),
        ("prices-12", "from 3 to 20 prices"),
        ("2026-03-05", "in the future"),
        ("grade-9", "The grades are 1 to 7"),
    ],
)
def test_a_pasted_message_plays_its_puzzle_or_is_refused_with_the_cause(launch, folder, pasted, shown):
    player = launch(now=WEDNESDAY)
    player.guess(50)
    player.press("Ctrl+K")
    player.paste(pasted)
    player.press("Return")
    assert shown in (
        player.game.snapshot().level.key if player.top is player.window else player["status"].text()
    )
    assert not stored(folder)[0].round.over


def test_an_untouched_window_moves_on_at_midnight(launch, qtbot):
    calendar = Calendar("2026-03-04T23:59:59.900+01:00")
    player = launch(now=calendar, day=date(2026, 3, 4))
    calendar.moment = "2026-03-05T00:15+01:00"
    qtbot.waitUntil(lambda: player.game.snapshot().day == date(2026, 3, 5))
    assert player["heading"].text() == "Thursday, medium"


def test_a_puzzle_is_timed_whenever_it_is_on_show(launch, folder):
    player = launch(puzzle=EXAMPLE, now=WEDNESDAY)
    player.clock.time += 40
    player.click("play")
    player.clock.time += 500
    player.click("puzzles")
    player.guess(3)
    player.clock.time += 2
    player.click("newGame")
    player.clock.time += 3
    solve(player)
    player.clock.time += 500
    assert stored(folder)[-1].millis == player.game.millis == 45_000


def test_another_goes_on_with_the_unsolved_one_that_it_dealt(launch):
    player = launch(now=WEDNESDAY)
    player.game.places.dice = Random(1)
    player.click("daily")
    player.click("newGame")
    dealt = player.game.snapshot()
    player.guess(dealt.level.sure_guesses(dealt.position)[0])
    player.click("weekday3")
    player.click("newGame")
    assert player.game.snapshot().level == dealt.level
    assert len(player.rows()) == 1
    solve(player)
    player.click("newGame")
    assert player.game.snapshot().level != dealt.level


@pytest.mark.parametrize(
    ("weekday", "is_late"), [("weekday1", True), ("weekday2", False), ("weekday3", False)]
)
def test_a_late_solve_says_so_and_its_line_can_still_be_pasted(launch, weekday, is_late):
    player = launch(now=WEDNESDAY)
    player.click("daily")
    player.click(weekday)
    solve(player)
    player.click("copyResult")
    line = QApplication.clipboard().text()
    assert ("too late" in player["detail"].text()) == is_late
    assert line.endswith("★ 0:00 (late)") == is_late
    assert read_task(line, date(2026, 3, 4)) == ForDay(player.game.snapshot().day)
    player.press("Ctrl+L", "Ctrl+Tab")
    assert player.table("resultsTable")[0][1].endswith("(late)") == is_late


def test_the_streak_lives_while_yesterdays_puzzle_can_still_count(launch):
    calendar = Calendar("2026-03-02T10:00+00:00")
    player = launch(now=calendar)
    player.click("daily")
    solve(player)
    calendar.moment = "2026-03-03T23:58+00:00"
    player.click("daily")
    begun = player.game.snapshot()
    player.guess(begun.level.sure_guesses(begun.position)[0])
    seen = []
    for day in (4, 5):
        calendar.moment = f"2026-03-0{day}T00:02+00:00"
        player.window.controller.catch_up()
        seen.append((player["streak"].text(), player["streakCaption"].text()))
    assert seen == [("1", "day in a row"), ("1", "last streak")]
    calendar.moment = "2026-03-04T09:00+00:00"
    player.click("daily")
    solve(player)
    dailies = player.game.snapshot().dailies
    assert dailies.streak == Streak(1, alive=True)  # Tuesday is still open, but joins no two runs.
    assert dailies.longest_streak == 1
    player.click("weekday2")
    solve(player)
    assert player.game.snapshot().dailies.streak == Streak(3, alive=True)


@pytest.mark.parametrize(
    "puzzle",
    [daily_puzzle(date(2026, 3, 4)).key, "prices-1", "prices-2", "halves-1", "eggs-1", "echo-1", "liar-1"],
)
def test_a_first_screen_has_three_sentences_of_rules_and_f1_has_the_rest(launch, puzzle):
    player = launch(puzzle=puzzle, now=WEDNESDAY)
    told = [player[name].text() for name in ("rule", "detail", "rules", "notesHelp")]
    assert 2 <= sum(map(bool, told)) == " ".join(told[1:]).count(".") + 1 <= 3
    player.press("F1")
    assert "just enough" in player["rules"].text()
