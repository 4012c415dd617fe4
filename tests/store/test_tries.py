"""Stars, and the streak of the Daily page."""

import json
from datetime import date

import pytest

from guessgame.model.daily import daily_puzzle
from guessgame.model.requests import ForDay, ForPuzzle
from guessgame.store.puzzles import Mark, Streak
from guessgame.view.play import daily
from tests.support import (
    Calendar,
    Dice,
    Ledger,
    export_to,
    exported,
    game_in,
    import_into,
    losing_guess,
    solve,
    solved_day,
)


def halves(folder, *moves):
    game = game_in(folder, Dice(1), player="Ann")
    game.begin(ForPuzzle("halves-2"))
    for move in moves:
        if move == "again":
            game.begin(game.places.repeat_request())
        elif move == "back":
            game.take_back()
        elif move == "solve":
            solve(game)
        else:
            game.guess(str(move))
    return game


@pytest.mark.parametrize(
    ("moves", "mark", "slips"),
    [
        (["solve"], Mark.GOLD, 0),
        ([4, "again", "solve"], Mark.GOLD, 0),
        (["solve", "again", 1, 2, 3], Mark.GOLD, 0),
        ([1, "back", "solve"], Mark.SOLVED, 1),
        ([1, "again", 4, 1, "back", "solve"], Mark.SOLVED, 2),
        ([1, 2, 3, "back", "solve", "again", "solve"], Mark.SOLVED, 1),
        ([4], Mark.BEGUN, 0),
        ([4, "again"], Mark.BEGUN, 0),
        ([1], Mark.BEGUN, 1),
        ([1, 2, 3], Mark.FAILED, 1),
    ],
)
def test_gold_is_for_a_solve_with_no_slip_before_it_here_or_after_an_import(
    folder, tmp_path, moves, mark, slips
):
    halves(folder, *moves)
    export_to(folder, tmp_path / "out.json")
    import_into(tmp_path / "other", tmp_path / "out.json")
    for place in (folder, tmp_path / "other"):
        tries = Ledger(place).tries("ann", ["halves-2"])["halves-2"]
        assert tries.mark == mark
        assert tries.slips == slips


def test_a_slip_left_in_another_window_still_takes_the_gold(folder):
    other = halves(folder)
    halves(folder, 1)
    solve(other)
    assert other.snapshot().ending.tries.mark is Mark.SOLVED


def test_the_streak_joins_puzzles_solved_on_their_day_or_the_next(folder):
    def streak(today):
        return Ledger(folder, lambda: date(2026, 3, today)).dailies("Ann").streak

    solved_day(folder, "2026-02-28", on="2026-03-02")  # Too late.
    assert streak(2) == Streak()
    solved_day(folder, "2026-03-02", on="2026-03-03")
    solved_day(folder, "2026-03-03", slips=1)
    solved_day(folder, "2026-03-04")
    assert [streak(today).alive for today in (4, 5, 6, 7)] == [True, True, True, False]
    assert daily.streak(streak(7)) == "Your last streak was 3 days long."
    solved_day(folder, "2026-03-06")
    assert streak(6) == Streak(1, True)


def test_an_import_refuses_another_puzzle_under_a_days_name(folder, tmp_path):
    solved_day(folder, "2026-03-02")
    (tmp_path / "forged.json").write_text(json.dumps([exported()[0] | {"day": "2026-03-08"}]))
    ((_path, cause),) = import_into(tmp_path / "other", tmp_path / "forged.json").refused
    assert "cannot have been played" in str(cause)


def test_slipping_in_a_repeat_never_takes_an_imported_gold_star_away(folder, tmp_path):
    halves(tmp_path / "old computer", "solve")
    import_into(folder, tmp_path / "old computer")
    assert halves(folder, 1, "back", "solve").snapshot().ending.tries.mark is Mark.GOLD


def test_a_slip_at_a_days_puzzle_counts_when_it_was_opened_by_its_key(folder):
    game = game_in(folder, player="Ann")
    game.begin(ForPuzzle(daily_puzzle(date(2026, 3, 2)).key))
    game.guess(str(losing_guess(game.snapshot())))
    game.take_back()
    assert solved_day(folder, "2026-03-02").snapshot().ending.tries.mark is Mark.SOLVED


def test_taking_a_slip_back_after_midnight_stays_on_its_day(folder):
    calendar = Calendar("2026-03-02T23:58+00:00")
    game = game_in(folder, now=calendar)
    game.begin(ForDay(date(2026, 3, 2)))
    game.guess(str(losing_guess(game.snapshot())))
    calendar.moment = "2026-03-03T00:03+00:00"
    game.take_back()
    assert game.is_left_over_from_yesterday is False
    assert game.snapshot().day == date(2026, 3, 2)
