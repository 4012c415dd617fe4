"""The whole plan of a solved Prices puzzle."""

from datetime import date
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from guessgame import Round
from guessgame.model.daily import daily_puzzle
from guessgame.model.levels import level_of
from tests.model.test_prices import strategies


def followed(plan, secret):
    """The steps that the plan takes to that number."""
    steps = [plan]
    while plan.guess != secret:
        plan = plan.lower if secret < plan.guess else plan.higher
        steps.append(plan)
    return steps


def solved(level, dice):
    played = Round.deal(level, dice)
    while not played.over:
        assert level.plan(played.position) is None
        played = played.play(dice.choice(level.sure_guesses(played.position)), dice)
    return played.position


def least_cost(prices, tiles):
    return min(
        max(sum(prices[tile - 1] for tile in line) for line in strategy.values())
        for strategy in strategies(tiles)
    )


@given(st.lists(st.integers(1, 9), min_size=3, max_size=7), st.integers())
def test_it_finds_every_number_within_the_purse_and_has_the_players_own_way(prices, seed):
    level = level_of("prices-" + "".join(map(str, prices)))
    position = solved(level, Random(seed))
    plan = level.plan(position)
    purse = least_cost(prices, level.rules.numbers)
    for secret in level.rules.numbers:
        steps = followed(plan, secret)
        assert steps[-1].paid == sum(prices[step.guess - 1] for step in steps) <= purse
    assert [step.guess for step in plan.subplans() if step.is_own] == [
        each.number for each in position.guesses
    ]
    for step in plan.subplans():
        if not step.is_own:
            tiles = sorted(each.guess for each in step.subplans())
            assert step.most_paid - step.paid + prices[step.guess - 1] == least_cost(prices, tiles)


def test_a_weeks_plans_have_each_tile_once_and_cost_the_whole_purse():
    for day in range(2, 9):
        level = daily_puzzle(date(2026, 3, day))
        plan = level.plan(solved(level, Random(day)))
        assert sorted(step.guess for step in plan.subplans()) == list(level.rules.numbers)
        assert plan.most_paid == level.rules.chances


def test_other_puzzles_have_none():
    level = level_of("halves-2")
    assert level.plan(solved(level, Random(1))) is None
