from datetime import date, timedelta
from functools import cache
from itertools import pairwise, product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guessgame import InputError, Result, Round
from guessgame.model import grades, tasks
from guessgame.model.daily import daily_puzzle, fresh_puzzle
from guessgame.model.levels import level_of
from guessgame.model.price_solver import PriceRow
from guessgame.model.requests import ForDay, ForGrade, ForPuzzle
from guessgame.view.families import puzzle_words_for
from tests.model.test_puzzles import affordable

TODAY = date(2026, 12, 26)


def strategies(tiles):
    """Every whole way to search them, as the guesses that it makes for each secret."""
    if not tiles:
        yield {}
    for at, first in enumerate(tiles):
        for below, above in product(strategies(tiles[:at]), strategies(tiles[at + 1 :])):
            yield {first: [first]} | {secret: [first, *rest] for secret, rest in (below | above).items()}


@given(st.lists(st.integers(1, 9), min_size=3, max_size=7))
def test_the_solver_equals_brute_force_over_whole_strategies(prices):
    row = PriceRow(tuple(prices))
    for start, stop in ((0, len(prices)), (1, len(prices)), (0, len(prices) - 1)):
        run = range(start, stop)
        worst = [
            (max(sum(prices[tile] for tile in line) for line in strategy.values()), strategy[start][0])
            for strategy in strategies(run)
        ]
        least = min(worst)[0]
        assert row.cost(run) == least == sum(prices[tile] for tile in row.dearest_line(run))
        for purse in (least - 1, least, least + 2):
            assert row.safe_guesses(run, purse) == sorted({first for cost, first in worst if cost <= purse})
        proof = row.proof(least - 1, run)
        shorter = [range(at, at + len(proof) - 1) for at in range(start, stop - len(proof) + 2)]
        assert row.cost(proof) == least > max(map(row.cost, shorter))


@pytest.mark.parametrize(
    ("key", "purse", "safe", "depth"),
    [
        ("prices-1111111", 3, [4], 4),
        ("prices-123456789", 23, [6, 8], 6),
        ("prices-9279332618", 19, [3], 8),
        ("prices-616737325731214", 17, [5], 8),
    ],
)
def test_known_puzzles(key, purse, safe, depth):
    level = level_of(key)
    assert level.rules.chances == purse
    assert list(level.sure_guesses(level.start())) == safe
    assert grades.proof_depth(level.row, level.row.whole, purse) == depth


def test_the_books_chapter():
    levels = [level_of(f"prices-{serial}") for serial in range(1, 7)]
    assert [("".join(map(str, level.prices)), level.rules.chances) for level in levels] == [
        ("121", 3),
        ("1143", 7),
        ("31282", 11),
        ("6513649", 14),
        ("393132673", 15),
        ("776153477288", 18),
    ]


def test_a_guess_that_is_ruled_out_or_too_dear_is_refused_and_an_empty_purse_loses():
    state = Round.deal(level_of("prices-9279332618"), Random(1))
    for guess in (3, 7, 6):
        state = state.play(guess, Random(1))
    assert list(state.position.possible) == [4, 5]
    assert state.position.chances_left == 7
    for guess, cause in ((1, "ruled out"), (4, "enough coins for tile 4")):
        with pytest.raises(InputError, match=cause):
            state.play(guess, Random(1))
    assert state.play(5, Random(1)).result is Result.LOST


@cache
def ten_years():
    return {day: daily_puzzle(day) for day in (date(2026, 12, 1) + timedelta(days) for days in range(3653))}


def beats_the_opponent(level, score, position):
    """By a rule of thumb, through live play, with every tie tried."""
    numbers = list(position.possible)
    least = min(score(numbers, number) for number in numbers)
    for guess in (number for number in numbers if score(numbers, number) == least):
        misses = level.misses(position, guess)
        if level.cost(guess) <= position.chances_left and (
            not misses or any(beats_the_opponent(level, score, after) for after in level.worst_misses(misses))
        ):
            return True
    return False


def test_ten_years_of_dailies_fit_their_grades_and_no_year_has_a_repeat():
    shapes = [
        (7, [2], 2),
        (9, [2], 2),
        (9, [4], 3),
        (11, [4], 3),
        (12, [5, 6], 3),
        (14, [6, 7], 3),
        (15, [8, 9], 3),
    ]
    last_seen = {}
    for day, level in ten_years().items():
        tiles, depths, decisions = shapes[day.weekday()]
        row, purse = level.row, level.rules.chances
        assert len(level.prices) == tiles
        assert len(level.sure_guesses(level.start())) == 1
        assert level.grade == day.isoweekday()
        assert grades.proof_depth(row, row.whole, purse) in depths
        assert grades.decisions(row, row.whole, purse) >= decisions
        assert (day - last_seen.get(level.key, date.min)).days > 366
        last_seen[level.key] = day


def test_no_rule_of_thumb_solves_a_daily():
    for level in list(ten_years().values())[:200]:

        def middle(numbers, number):
            return abs(2 * number - numbers[0] - numbers[-1])

        def cheapest(numbers, number, level=level):
            return level.cost(number), middle(numbers, number)

        def balanced(numbers, number, level=level):
            return abs(sum(level.cost(other) * ((other > number) - (other < number)) for other in numbers))

        assert not any(
            beats_the_opponent(level, rule, level.start()) for rule in (middle, cheapest, balanced)
        )
    plain = level_of("prices-1111111")
    assert beats_the_opponent(plain, middle, plain.start())


def test_two_years_of_dailies_are_pinned():
    pinned = [line.split() for line in Path(__file__).with_name("dailies.txt").read_text().splitlines()]
    assert len(pinned) == 731
    assert [[day, daily_puzzle(date.fromisoformat(day)).key] for day, _key in pinned] == pinned


@pytest.mark.parametrize("grade", range(1, 8))
def test_fresh_puzzles_have_their_grade_and_differ(grade):
    dice = Random(grade)
    dealt = {fresh_puzzle(grade, dice) for _ in range(5)}
    assert [level.grade for level in dealt] == [grade] * 5


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (" EGGS-2 ", ForPuzzle("eggs-2")),
        ("prices-3", ForPuzzle("prices-3")),
        ("Try this one: [Prices–9279332618]!\nSee you", ForPuzzle("prices-9279332618")),
        ("ｐｒｉｃｅｓ－１２３, \u2068prices-123\u2069", ForPuzzle("prices-123")),
        ("来试试【prices-123】吧", ForPuzzle("prices-123")),
        ("today", ForDay(TODAY)),
        ("1999-1-31", ForDay(date(1999, 1, 31))),
        ("Grade 7", ForGrade(7)),
    ],
)
def test_names_of_puzzles(text, name):
    assert tasks.read_puzzle(text, TODAY) == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("prices-1203", '"0" is not'),
        ("prices-12x3", '"x" is not'),
        ("prices-abc", '"a" is not'),
        ("prices-12", "that one has 2"),
        ("prices-7", "goes from 1 to 6"),
        ("prices-" + "1" * 21, "that one has 21"),
        ("prices-123 prices-321", "more than one"),
        ("2026-12-27", "in the future"),
        ("2026-02-30", "not a day"),
        ("grade-8", "not a grade"),
        ("chess", "not a puzzle"),
    ],
)
def test_a_wrong_name_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        tasks.read_puzzle(text, TODAY)


@given(st.text("123456789", min_size=3, max_size=14), st.integers(0, 10**6))
def test_every_line_of_a_questioned_proof_is_a_legal_search_that_costs_more_than_the_purse(digits, seed):
    dice, level = Random(seed), level_of(f"prices-{digits}")
    played, words = Round.deal(level, dice), puzzle_words_for(level)
    while not played.over and level.slip_in(played.position) is None:
        played = played.play(dice.choice(affordable(played)), dice)
    if not played.position.found:
        proof = words.reason(played.position).proof
        assert set(proof.run) <= set(played.position.possible)
        for first in proof.run if len(proof.run) > 1 else ():
            answer = words.refutation_from(proof, first)
            line, left = answer.marked, proof.run
            for guess, following in pairwise(line):
                assert guess in left
                left = range(guess + 1, left.stop) if following > guess else range(left.start, guess)
            paid = sum(map(level.cost, line))
            assert line[0] == first
            assert [*left] == line[-1:]
            assert paid > played.position.chances_left
            assert f"cost {paid} coins" in answer.proof.label


def test_the_sums_in_the_idea_are_the_true_costs():
    pictures = puzzle_words_for(level_of("prices-1")).idea().pictures
    for picture, caption in pictures[-2:]:
        assert f"= {picture.level.rules.chances} coins" in caption
        assert sum(map(picture.level.cost, picture.marked)) == picture.level.rules.chances
