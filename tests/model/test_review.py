from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guessgame import Result, Round, Rules, review
from guessgame.game.snapshot import Ending
from guessgame.model.clues import Hint
from guessgame.model.hints import HINTS_PER_ROUND, candidate_hints
from guessgame.store.records import Record
from guessgame.view.families import words_for
from tests.support import played


@pytest.mark.parametrize(
    ("state", "bands", "skills", "skill", "account"),
    [
        (
            played("medium", 30, 50, 25, 35, 30),
            [(16, 85), (8, 42), (29, 46), (27, 33)],
            [100] * 4,
            100,
            (11.4, 0, 28.6),
        ),
        (
            played("easy", 42, 10, 90, 95, 50, 30, 42),
            [(37, 64), (42, 69), (42, 58), (42, 58), (26, 34), (38, 42)],
            [40.9, 49.4, 0, 100, 100, 100],
            65.0,
            (52, 20.17, 18.17),
        ),
        (played("hard", 77, 2, 52, 99), [(4, 97), (4, 99), (53, 100)], [50, 100, None], 75, (3.67, 0.67, -3)),
    ],
)
def test_worked_examples(state, bands, skills, skill, account):
    result = review(state)
    assert [(verdict.best[0], verdict.best[-1]) for verdict in result.verdicts] == bands
    assert [None if v.skill is None else round(float(v.skill), 1) for v in result.verdicts] == skills
    assert round(float(result.skill), 1) == skill
    assert tuple(round(float(term), 2) for term in (result.par, result.cost, result.luck)) == account


@st.composite
def rule_sets(draw):
    low = draw(st.integers(-(10**9), 10**9 - 1))
    width = draw(st.integers(1, 12) | st.integers(1, 300) | st.integers(1, 2 * 10**9))
    return Rules(low, min(low + width, 10**9), draw(st.integers(1, 12) | st.just(100)))


@settings(max_examples=300)
@given(rule_sets(), st.randoms(use_true_random=True))
def test_clues_are_true_and_the_account_balances(rules, dice):
    state = Round.draw(rules, dice)
    while not state.over:
        position, before = state.position, state.position.possible
        if position.attempts and position.hints < HINTS_PER_ROUND and len(before) > 1 and dice.random() < 0.4:
            parts = [hint.numbers for hint in candidate_hints(position)]
            assert sum(map(len, parts)) == len(before)
            assert all(part[0] in before and part[-1] in before for part in parts)
            assert sum(state.secret in part for part in parts) == 1
            state = state.hint()
            assert_hint_is_true(state.position.steps[-1].clue, state.secret)
            assert len(state.position.possible) < len(before)
        else:
            number = dice.choice(before) if dice.random() < 0.8 else dice.randint(rules.low, rules.high)
            if number not in [guess.number for guess in position.guesses]:
                state = state.guess(number)
        assert state.secret in state.position.possible
    result, won = review(state), state.result is Result.WON
    gross = Fraction(100 * (rules.chances - state.position.attempts + 1), rules.chances) if won else 0
    assert result.par - result.cost + result.luck + result.gain == gross
    assert state.points == int(gross * (4 - state.position.hints) / 4 + Fraction(1, 2))
    assert 0 <= result.skill <= 100
    assert all(verdict.cost >= 0 and verdict.gain >= 0 for verdict in result.verdicts)


def assert_hint_is_true(hint: Hint, secret):
    assert secret in hint.numbers
    if hint.part.value in ("odd", "even"):
        assert secret % 2 == (hint.part.value == "odd")
    if hint.part.value in ("hot", "warm", "cold"):
        near, far = sorted(abs(end - hint.last_guess) for end in (hint.numbers[0], hint.numbers[-1]))
        assert near <= abs(secret - hint.last_guess) <= far


@pytest.mark.parametrize(
    ("state", "words"),
    [
        (
            played("easy", 42, 10, 90, 95, 50, 30, 42),
            "52 points on average. Good luck added 18 points. That makes 70 points, and weaker guesses "
            "lost 20 of them. You scored 50 points. Weak guesses cost you points, but luck added some. "
            "Your weakest guess was 95: it was already ruled out.",
        ),
        (played("hard", 77, 2, 52, 99), "Your weakest guess was 2: it was far from the middle."),
        (played("easy", 3, 3), "Your last guess was bold"),
        (played("easy", 3, 65, 3), "Your weakest guess was 65"),
        (played("one-lie", 90, *range(1, 11)), "After 1, on turn 1, the win was no longer sure."),
        (played("one-lie", 3, 3), "Your last guess was bold"),
        (
            played("hard", 77, 50, 75, 88),
            "Every guess was as good as it could be. Only bad luck cost you points. "
            "Even perfect play wins only 7% of rounds.",
        ),
        (played("easy", 42, 50, "hint", 42), "Taking hints cost you 22 points."),
        (played("one-lie", 42, 50, 30, 42, lie_turn=2), "I lied on turn 2: the number was not less than 30."),
    ],
)
def test_the_review_in_words(state, words):
    ending, wording = Ending(Record("id", "uid", "Ann", state, None), review(state)), words_for(state.level)
    assert words in " ".join([*wording.details(ending), wording.summing_up(ending)])
