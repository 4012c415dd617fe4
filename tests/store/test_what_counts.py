from datetime import datetime

from guessgame import LEVELS, Result
from guessgame.play import Game, Request
from guessgame.store import Scores
from guessgame.wording import scores as words
from tests.support import Calendar, Dice, code_for, converse, store_round, stored

EASY = LEVELS["easy"].ruleset
CODE = code_for("easy", 42)


def play_code(folder, *moves, name="Ann", **world):
    game = Game(folder, **world, player=name)
    game.begin(Request(code=CODE))
    for move in moves:
        game.guess(str(move))
    return game


def tally(folder, player="Ann"):
    return Scores(folder).statistics(EASY, player)[:3]


def test_only_the_first_try_at_a_code_counts_even_on_a_clock_that_stands_still(folder):
    now = Calendar("2026-12-25T10:00+00:00")
    first = play_code(folder, 1, 42, now=now)
    again = [play_code(folder, 42, now=now) for _ in range(6)]
    assert [game.snapshot().practice for game in (first, *again)] == [False] + [True] * 6
    assert Scores(folder).skill_board(EASY) == []
    assert Scores(folder).statistics(EASY, "Ann").wins_by_attempts == ((2, 1),)
    listed = words.history(Scores(folder).history(EASY)).rows
    assert [row[0] for row in listed] == ["Won (practice)"] * 6 + ["Won"]
    assert not play_code(folder, 42, name="Bob").snapshot().practice
    assert "this is practice" in converse(folder, code=CODE)


def test_a_code_left_open_while_another_try_learns_the_number_is_practice(folder):
    waiting = play_code(folder)
    waiting.touch()
    play_code(folder, 50, 42)
    waiting.guess("42")
    assert Scores(folder).statistics(EASY, "Ann").wins_by_attempts == ((2, 1),)


def test_a_round_passed_over_is_given_up_for_as_long_as_it_is_unfinished(folder):
    store_round(folder, 42)
    left = store_round(folder, 50)
    store_round(folder, 50, level="hard")
    store_round(folder, 50, name="Bob")
    assert tally(folder) == (1, 1, 1)
    store_round(folder, 42)
    assert tally(folder) == (3, 2, 1)
    assert [row[0] for row in words.history(Scores(folder).history(EASY)).rows] == ["Won", "Given up", "Won"]
    assert stored(folder)[1].round.result is Result.UNFINISHED
    left.guess("42")
    assert tally(folder) == (3, 3, 3)


def test_time_order_is_by_when_a_round_was_begun(folder):
    for moment, moves in (("12:00+00:00", [50]), ("11:00+00:00", [42]), ("12:30+02:00", [1, 42])):
        game = Game(folder, Dice(42), now=Calendar(f"2026-12-25T{moment}"), player="Ann")
        for move in moves:
            game.guess(str(move))
    scores = Scores(folder)
    assert [record.started_at.hour for record in stored(folder)] == [12, 11, 12]
    assert [entry.record.round.position.attempts for entry in scores.history(EASY)] == [1, 2]
    assert scores.newest("Ann").started_at == datetime.fromisoformat("2026-12-25T12:00+00:00")
    assert tally(folder) == (2, 2, 2)


def test_your_best_is_your_own(folder):
    store_round(folder, 42, name="Bob")
    assert store_round(folder).snapshot().best is None
    assert store_round(folder, 1, 2, 42).snapshot().best.round.position.attempts == 3


def test_a_first_try_is_not_offered_again_once_practice_may_have_told_its_number(folder):
    play_code(folder, 50)
    assert play_code(folder, 42).unfinished() is None
    assert tally(folder) == (1, 0, 0)


def test_clear_also_clears_the_losses_of_rounds_passed_over_but_lets_them_be_played(folder):
    first, *_rest = [store_round(folder, move) for move in (50, 50, 50, 42)]
    Scores(folder).clear()
    assert tally(folder) == (0, 0, 0)
    first.guess("42")
    store_round(folder, 50)
    store_round(folder, 42)
    assert tally(folder) == (3, 2, 1)
