from functools import cache
from random import Random

import pytest

from guessgame import LEVELS, Answer, Result, Round, best_guesses, review
from guessgame.model.lie_solver import can_force_win, sure_band
from guessgame.model.possible import Possible, Run
from guessgame.model.reverse import next_guess
from guessgame.view.families import words_for
from tests.support import played


def fresh(size):
    return Possible((Run(range(1, size + 1)),), lies_allowed=1)


def outcomes(lies, below, above):
    """lies holds each surviving number's count of false answers, in order."""
    left, right = lies[:below], lies[above:]
    for kept in ((*left, *(n + 1 for n in right)), (*(n + 1 for n in left), *right)):
        yield tuple(n for n in kept if n <= 1)


@cache
def searched(lies, chances):
    """Tries every guess, on a number or between two. It assumes nothing about runs or order."""
    if not lies or not chances:
        return not lies
    cuts = [(at, at + 1) for at in range(len(lies))] + [(at, at) for at in range(len(lies) + 1)]
    return any(all(searched(rest, chances - 1) for rest in outcomes(lies, *cut)) for cut in cuts)


@pytest.mark.parametrize("size", range(1, 26))
def test_the_solver_equals_brute_force_from_every_position(size):
    for left in range(size + 1):
        for clean in range(size - left + 1):
            lies = (1,) * left + (0,) * clean + (1,) * (size - left - clean)
            runs = (Run(range(left), 1), Run(range(left, left + clean)), Run(range(left + clean, size), 1))
            possible = Possible(tuple(run for run in runs if run.numbers), 1)
            for chances in range(1, 9):
                sure = [
                    at
                    for at in range(size)
                    if all(searched(rest, chances - 1) for rest in outcomes(lies, at, at + 1))
                ]
                assert can_force_win(possible, chances) == searched(lies, chances) == bool(sure)
                assert list(sure_band(possible, chances)) == sure


def test_the_most_numbers_that_can_surely_be_searched():
    for chances, most in enumerate([1, 2, 3, 5, 9, 15, 25, 43, 75, 133], 1):
        assert can_force_win(fresh(most), chances)
        assert not can_force_win(fresh(most + 1), chances)


def test_the_sure_first_guesses():
    assert best_guesses(played("one-lie", 1).position) == range(29, 73)
    assert [
        guess
        for guess in range(1, 101)
        if LEVELS["one-lie"].keeps_sure_win(played("one-lie", 1).position, guess)
    ] == list(range(29, 73))


@pytest.mark.parametrize("lie_turn", range(1, 10))
def test_every_one_of_the_best_guesses_is_sure_so_a_bot_can_play_their_middle(lie_turn):
    level = LEVELS["one-lie"]
    for secret in range(1, 101):
        state = Round.start(level.rules, secret, lie_turn)
        while not state.over:
            best = best_guesses(state.position)
            assert isinstance(best, range)
            assert all(level.keeps_sure_win(state.position, guess) for guess in best)
            state = state.guess(best[len(best) // 2])
        assert state.result is Result.WON


def test_the_words_name_no_losing_guess_between_two_sure_ones():
    level, position = (
        LEVELS["one-lie"],
        played("one-lie", 7, 59, 29, 16, 4, 11, 10, 6, 8, lie_turn=8).position,
    )
    assert [guess for guess in (7, 8, 9) if level.keeps_sure_win(position, guess)] == [7, 9]
    assert words_for(level).reverse_reason(position, 7).endswith("7, 9.")
    verdict = review(played("one-lie", 7, 59, 29, 16, 4, 11, 10, 6, 8, 7, lie_turn=8)).verdicts[-1]
    assert words_for(level).labelled_best_guesses(verdict) == "sure 7, 9"


@pytest.mark.parametrize("lie_turn", [None, *range(1, 10)])
def test_perfect_play_beats_every_secret_and_lie(lie_turn):
    for secret in range(1, 101):
        state = Round.start(LEVELS["one-lie"].rules, secret, lie_turn)
        while not state.over:
            state = state.guess(next_guess(state.position))
        assert state.result == Result.WON
        assert review(state).skill == 100


def test_what_is_possible_equals_counting_lies_number_by_number():
    dice = Random(7)
    for _ in range(100):
        state = Round.draw(LEVELS["one-lie"].rules, dice)
        while not (state := state.guess(dice.randint(1, 100))).over:
            guesses, possible = state.position.guesses, state.position.possible
            unguessed = set(range(1, 101)) - {number for number, _ in guesses}
            lies = {n: sum((n > g) != (answer is Answer.GREATER) for g, answer in guesses) for n in unguessed}
            assert {n: possible.needs_lie(n) for n in possible} == {n: lies[n] for n in lies if lies[n] <= 1}
            order = tuple(lies[n] for n in possible)
            assert len(order) > 20 or can_force_win(possible, 5) == searched(order, 5)


def test_skill_is_the_share_of_guesses_that_kept_a_sure_win_while_there_was_one():
    result = review(played("one-lie", 90, 50, 1, 2, 90, lie_turn=9))
    assert [verdict.skill for verdict in result.verdicts] == [100, 0, None, None]
    assert result.skill == 50
