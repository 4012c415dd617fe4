import copy
import pickle
from functools import cache, reduce
from random import Random

import pytest

from guessgame import LEVELS, Answer, InputError, Result, Round, Rules, review
from guessgame.model.families.base import Draw
from guessgame.model.puzzles import PUZZLES, following
from guessgame.store.records import moves_of

KINDS = {"halves": "halves-1", "2 eggs": "eggs-1", "3 eggs": "eggs-5", "echo": "echo-1", "liar": "liar-1"}
REACH = {
    "halves": [1, 3, 7, 15, 31, 63, 127],
    "2 eggs": [1, 3, 6, 10, 15, 21, 28],
    "3 eggs": [1, 3, 7, 14, 25, 41, 63, 92],
    "echo": [1, 2, 4, 7, 12, 20, 33, 54, 88, 143],
    "liar": [1, 2, 3, 5, 9, 15, 25, 43, 75, 133],
}
# The range, the chances and the first guesses that keep a sure win.
BOOK = {
    "halves": [
        (1, 3, 2, [2]),
        (1, 7, 3, [4]),
        (1, 15, 4, [8]),
        (1, 31, 5, [16]),
        (38, 100, 6, [69]),
        (1, 1000, 10, range(489, 513)),
    ],
    "eggs": [
        (1, 6, 3, [3]),
        (1, 10, 4, [4]),
        (1, 21, 6, [6]),
        (1, 100, 14, range(9, 15)),
        (1, 25, 5, [11]),
        (1, 92, 8, [29]),
    ],
    "echo": [
        (1, 4, 3, [2, 3]),
        (1, 7, 4, [3, 5]),
        (1, 12, 5, [5, 8]),
        (1, 20, 6, [8, 13]),
        (1, 54, 8, [21, 34]),
        (1, 88, 9, [34, 55]),
    ],
    "liar": [
        (1, 5, 4, [2, 3, 4]),
        (1, 9, 5, [4, 5, 6]),
        (1, 15, 6, [8]),
        (1, 25, 7, [13]),
        (1, 43, 8, [22]),
        (1, 75, 9, [38]),
    ],
}


def resized(name, size, chances):
    return PUZZLES[KINDS[name]]._replace(rules=Rules._make((1, size, chances, 0)))


@pytest.mark.parametrize("name", REACH)
def test_the_most_numbers_that_can_surely_be_searched(name):
    for chances, most in enumerate(REACH[name], 1):
        for size, sure in ((most, True), (most + 1, False)):
            level = resized(name, size, chances)
            position = level.start()
            assert level.is_sure(position, chances) == bool(level.sure_guesses(position)) == sure


def test_the_book():
    expected = {f"{name}-{serial}": row for name, rows in BOOK.items() for serial, row in enumerate(rows, 1)}
    assert list(PUZZLES)[:24] == list(expected)
    for key, (*shape, first) in expected.items():
        level = PUZZLES[key]
        position, rules = level.start(), level.rules
        assert [rules.low, rules.high, rules.chances] == shape
        assert list(level.sure_guesses(position)) == list(first)
        assert [n for n in rules.numbers if level.keeps_sure_win(position, n)] == list(first)
        assert not level.is_sure(position, rules.chances - 1)


def replies(worlds, guess, eggs, waiting, late):
    """Each world is a secret and the lies that are left. This knows nothing of runs, sides or formulas."""
    worlds, asked = {world for world in worlds if world[0] != guess}, waiting if late else guess
    if asked is None:
        yield frozenset(worlds), eggs
        return
    for greater in (True, False):
        kept = {(secret, lies - ((secret > asked) != greater)) for secret, lies in worlds}
        yield frozenset(world for world in kept if world[1] >= 0), eggs - (not greater)


@cache
def wins_with(guess, worlds, chances, eggs, waiting, late, size):
    return all(
        chances > 1
        and left > 0
        and any(
            wins_with(n, rest, chances - 1, left, guess * late or None, late, size)
            for n in range(1, size + 1)
        )
        for rest, left in replies(worlds, guess, eggs, waiting, late)
        if rest
    )


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize(
    ("size", "chances"), [(2, 1), (3, 2), (4, 3), (5, 4), (6, 3), (7, 4), (8, 4), (7, 5)]
)
def test_each_solver_equals_brute_force_in_every_position(name, size, chances):
    level, seen = resized(name, size, chances), set()
    late = name == "echo"

    def visit(position, worlds, eggs, waiting):
        state = worlds, position.chances_left, eggs, waiting
        assert sorted(secret for secret, _lies in worlds) == list(position.possible)
        assert level.is_lost(position) == (not position.chances_left or not eggs)
        if level.is_lost(position) or state in seen:
            return
        seen.add(state)
        sure = [n for n in range(1, size + 1) if wins_with(n, *state, late, size)]
        assert [n for n in range(1, size + 1) if level.keeps_sure_win(position, n)] == sure
        assert list(level.sure_guesses(position)) == [n for n in sure if n in position.possible]
        assert level.is_sure(position, position.chances_left) == bool(sure)
        for n in range(1, size + 1):
            outcomes = [outcome for outcome in replies(worlds, n, eggs, waiting, late) if outcome[0]]
            for after, (rest, left) in zip(level.misses(position, n), outcomes, strict=True):
                visit(after, rest, left, n * late or None)

    everything = frozenset((secret, level.lies) for secret in range(1, size + 1))
    visit(level.start(), everything, getattr(level, "eggs", 99), None)


def start(key):
    return Round.deal(PUZZLES[key], Random(0))


def affordable(state):
    return [n for n in state.position.possible if state.level.cost(n) <= state.position.chances_left]


def finish(state, dice):
    """As well as can be."""
    while not state.over:
        position = state.position
        state = Round.play(state, dice.choice(state.level.sure_guesses(position) or affordable(state)), dice)
        assert (
            reduce(
                Round.guess, moves_of(state), Round.of_level(state.level, Draw(state.secret, state.lie_turn))
            )
            == state
        )
    return state


@pytest.mark.parametrize("key", PUZZLES)
def test_sure_guesses_solve_it_and_one_slip_on_any_turn_loses(key):
    dice, level, rules = Random(key), PUZZLES[key], PUZZLES[key].rules
    for _ in range(4):
        state = start(key)
        while not state.over:
            position = state.position
            free = () if level.lies else [guess.number for guess in position.guesses]
            near = range(
                max(rules.low, position.possible[0] - 2), min(rules.high, position.possible[-1] + 2) + 1
            )
            if level.prices:
                near = [n for n in position.possible if level.cost(n) <= position.chances_left]
            slips = [n for n in near if n not in free and not level.keeps_sure_win(position, n)]
            for slip in dice.sample(slips, min(3, len(slips))):
                lost = finish(Round.play(state, slip, dice), dice)
                told = [(n, answer) for n, answer in lost.position.guesses if answer]
                skills = [verdict.skill for verdict in review(lost).verdicts]
                assert lost.result == Result.LOST
                assert skills.index(0) == position.attempts
                assert lost.secret not in [guess.number for guess in lost.position.guesses]
                assert (
                    sum((lost.secret > n) != (answer is Answer.GREATER) for n, answer in told) <= level.lies
                )
            state = Round.play(state, dice.choice(level.sure_guesses(position)), dice)
        assert state.result == Result.WON
        assert len(state.position.steps[-1].before) == 1
        assert review(state).skill == 100


def test_the_opponent_leaves_most_to_do_and_draws_ties():
    def answers(state, guess):
        return {Round.play(state, guess, Random(seed)).position.guesses[-1].answer for seed in range(30)}

    assert answers(start("halves-2"), 4) == {Answer.GREATER, Answer.LESS}
    assert answers(start("eggs-4"), 14) == {Answer.GREATER}  # Both sides need 13 chances.
    assert answers(Round.deal(resized("halves", 7, 9), Random(0)), 6) == {Answer.LESS}


@pytest.mark.parametrize(
    ("key", "free"), [("halves-2", True), ("eggs-1", True), ("echo-2", True), ("liar-1", False)]
)
def test_a_repeat_is_free_except_against_the_liar(key, free):
    state = Round.play(start(key), 3, Random(1))
    if free:
        with pytest.raises(InputError, match="already guessed 3"):
            Round.play(state, 3, Random(1))
    else:
        assert Round.play(state, 3, Random(1)).position.attempts == 2


def test_what_follows_a_solved_puzzle():
    assert following("halves-6", frozenset()) == "eggs-1"
    assert following("prices-6", frozenset(PUZZLES) - {"echo-2"}) == "echo-2"


@pytest.mark.parametrize("level", [*LEVELS.values(), *PUZZLES.values()], ids=lambda level: level.key)
def test_every_round_can_be_copied_and_pickled_and_its_rules_are_a_tuple_of_four(level):
    state = Round.deal(level, Random(1)).play(level.rules.low, Random(1))
    for twin in (copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
        assert twin == state
        assert type(twin.level) is type(level)
        assert hash(twin) == hash(state)
    low, high, chances, lies = level.rules
    assert {level.rules} == {(low, high, chances, lies)}


@pytest.mark.parametrize("key", PUZZLES)
def test_a_slip_is_seen_at_once_and_its_shortfall_is_real(key):
    dice, level = Random(key), PUZZLES[key]
    for _ in range(10):
        state, slip = start(key), None
        while not state.over:
            guess = dice.choice(
                affordable(state)
                if dice.random() < 0.4 or slip is not None
                else level.sure_guesses(state.position)
            )
            if slip is None and not level.keeps_sure_win(state.position, guess):
                slip = state.position.attempts
            state = state.play(guess, dice)
            assert level.slip_in(state.position) == slip
            if slip is not None:
                shortfall = level.shortfall(state.position)
                assert shortfall.need > shortfall.have and set(shortfall.numbers) <= set(
                    state.position.possible
                )
        if slip is not None:
            again = finish(state.taken_back_to(slip), dice)
            assert again.result == Result.WON
            assert again.position.steps[:slip] == state.position.steps[:slip]
