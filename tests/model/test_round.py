from random import Random

import pytest

from guessgame import LEVELS, Answer, InputError, Result, Round, Rules
from guessgame.model.clues import Part
from guessgame.view import sentences
from tests.support import played


def test_levels_and_their_odds():
    table = {
        key: (level.rules.high, level.rules.chances, level.rules.winnable) for key, level in LEVELS.items()
    }
    assert table == {
        "ten": (10, 10, 10),
        "twenty": (20, 10, 20),
        "easy": (100, 10, 100),
        "medium": (100, 5, 31),
        "hard": (100, 3, 7),
        "quick": (10, 3, 7),
        "precise": (100, 7, 100),
        "thousand": (1000, 10, 1000),
        "one-lie": (100, 10, 100),
    }


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Rules(1, 100, 5), "31%"),
        (Rules(1, 10, 3), "70%"),
        (Rules(1, 1024, 10), "over 99%"),
        (Rules(1, 10**9, 1), "1 round in 1,000,000,000"),
        (Rules(1, 127, 7), "always"),
    ],
)
def test_odds_are_never_rounded_to_certainty(rules, words):
    assert words in sentences.odds(rules)


@pytest.mark.parametrize(
    "rules", [(5, 5, 3), (9, 1, 3), (1, 10**9 + 1, 3), (1, 9, 0), (1, 9, 101), (1.0, 9, 3), (1, 9, 3, 1)]
)
def test_impossible_rules_are_refused(rules):
    with pytest.raises(InputError):
        Rules(*rules)


def test_the_draw_reaches_both_ends_and_every_lying_turn():
    dice = Random(1)
    assert {Round.draw(LEVELS["quick"].rules, dice).secret for _ in range(300)} == set(range(1, 11))
    assert {Round.draw(LEVELS["one-lie"].rules, dice).lie_turn for _ in range(300)} == set(range(1, 10))


def test_a_repeat_is_free_but_a_ruled_out_guess_counts():
    state = played("easy", 42, 50)
    with pytest.raises(InputError, match="already guessed"):
        state.guess(50)
    after = state.guess(60).position
    assert after.attempts == 2
    assert len(after.possible) == 49
    assert "ruled out 60" in sentences.already_ruled_out_remark(after)


@pytest.mark.parametrize(
    ("state", "result"),
    [
        (played("hard", 42, 1, 2, 42), Result.WON),
        (played("hard", 42, 1, 2, 3), Result.LOST),
        (played("hard", 42, 1).abandon(), Result.ABANDONED),
    ],
)
def test_nothing_is_accepted_after_the_end(state, result):
    assert state.result is result
    for move in (lambda: state.guess(42), state.hint, state.abandon):
        with pytest.raises(InputError, match="ended"):
            move()


@pytest.mark.parametrize(
    ("state", "points"),
    [
        (played("easy", 42, 42), 100),
        (played("hard", 42, 1, 42), 67),
        (played("hard", 42, 1, 2, 3), 0),
        (played("easy", 42, 1, "hint", 42), 68),
        (played("easy", 42, 1, "hint", "hint", "hint", 42), 23),
        (played(Rules(1, 100, 8), 42, 1, 2, 3, 42), 63),
    ],
)
def test_points_round_half_up(state, points):
    assert state.points == points


@pytest.mark.parametrize(
    ("secret", "guess", "part", "numbers", "words"),
    [
        (42, 50, Part.HOT, range(37, 50), "close to 50: 37 to 49"),
        (30, 50, Part.WARM, range(25, 37), "not far from 50: 25 to 36"),
        (100, 60, Part.COLD, range(81, 101), "is far from 60: 81 to 100"),
    ],
)
def test_hot_or_cold_is_told_with_its_numbers(secret, guess, part, numbers, words):
    hint = played("easy", secret, guess, "hint").position.steps[-1].clue
    assert hint.part == part
    assert hint.numbers == numbers
    assert words in sentences.clue(hint)


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        (played("easy", 42), "after your first guess"),
        (played("easy", 42, 41, 43), "Only one number"),
        (played("thousand", 42, 1, "hint", "hint", "hint"), "all three"),
        (played("one-lie", 42, 1), "no hints"),
    ],
)
def test_a_hint_that_cannot_be_given_says_why(state, cause):
    with pytest.raises(InputError, match=cause):
        state.hint()


def test_the_liar_lies_once_counts_repeats_and_admits_a_hit():
    state = played("one-lie", 42, 50, 50, 50, lie_turn=2)
    assert [guess.answer for guess in state.position.guesses] == [Answer.LESS, Answer.GREATER, Answer.LESS]
    assert played("one-lie", 42, 50, 42, lie_turn=2).result is Result.WON


def test_printing_a_round_does_not_give_it_away():
    assert "77" not in repr(played("easy", 77, 50))


@pytest.mark.parametrize(
    "state", [played("easy", 42), played("easy", 42, 90, "hint", "hint"), played("one-lie", 42, 50, 20, 70)]
)
def test_what_is_possible_is_a_whole_sequence(state):
    possible, listed = state.position.possible, list(state.position.possible)
    for part in (slice(3), slice(-4, None), slice(2, 30, 3), slice(None, None, -1), slice(9, 2)):
        assert list(possible[part]) == listed[part]
    assert [possible.index(number) for number in listed] == list(range(len(listed)))
    assert list(reversed(possible)) == listed[::-1]
    assert possible.count(42) == 1
    assert possible.count(0) == 0
    assert Random(1).sample(possible, 5) == Random(1).sample(listed, 5)
    for arguments in ((0,), (listed[0], 1), (listed[-1], 0, -1)):
        with pytest.raises(ValueError, match="not a possible"):
            possible.index(*arguments)


def test_a_billion_possible_numbers_are_not_listed_to_slice_or_sample_them():
    possible = played(Rules(1, 10**9, 30), 5).position.possible
    assert possible[-2:] == range(10**9 - 1, 10**9 + 1)
    assert possible.index(10**9) == 10**9 - 1
    assert len(Random(1).sample(possible, 3)) == 3


def test_a_refusal_carries_its_template_and_reads_as_english():
    with pytest.raises(InputError) as refusal:
        played("easy", 42, 150)
    assert str(refusal.value) == "150 is outside the range. Guess from 1 to 100."
    assert refusal.value.values == {"number": 150, "low": 1, "high": 100}
    assert str(InputError("a bot's own {words}")) == "a bot's own {words}"
