from functools import cache

import pytest

from guessgame import LEVELS, Round, best_guesses
from guessgame.model.solver import best_band, guess_worth, position_worth
from tests.support import played


@cache
def searched_worths(size, chances):
    """Each guess's worth, by trying everything."""
    return [
        chances + searched(below, chances - 1) + searched(size - 1 - below, chances - 1)
        for below in range(size)
    ]


def searched(size, chances):
    return max(searched_worths(size, chances)) if size and chances else 0


@pytest.mark.parametrize("chances", range(1, 12))
def test_the_solver_equals_brute_force(chances):
    for size in range(1, 201):
        worths = searched_worths(size, chances)
        best = max(worths)
        assert position_worth(size, chances) == best
        assert [guess_worth(size, chances, below) for below in range(size)] == worths
        assert list(best_band(size, chances)) == [at for at, worth in enumerate(worths) if worth == best]
        assert min(worths) == worths[0]


def test_halving_a_hundred_numbers():
    def attempts(secret):
        state = Round.start(LEVELS["easy"].rules, secret)
        while not state.over:
            possible = state.position.possible
            state = state.guess((possible[0] + possible[-1]) // 2)
        return state.position.attempts

    counts = [attempts(secret) for secret in range(1, 101)]
    assert sum(counts) == 580
    assert counts.count(7) == 37
    assert max(counts) == 7


def test_best_first_guesses_on_thousand():
    assert best_guesses(played("thousand", 1).position) == range(489, 513)


def test_best_guesses_skip_the_gaps_of_a_parity_hint():
    position = played("medium", 43, 90, "hint", "hint").position
    assert best_guesses(position)
    assert set(best_guesses(position)) < set(position.possible)


def test_an_ended_round_has_no_best_guess():
    assert not best_guesses(played("easy", 5, 5).position)
