"""The rules of Hide and Seek."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guessgame import LEVELS, InputError
from guessgame.model.match import Match, Phase
from guessgame.model.reverse import next_guess

EASY = (LEVELS["easy"],) * 2
MISS = 11


def search(match, guesses):
    """Counting up from 1 finds a number in that many guesses, and misses 11."""
    match = match.pick(guesses).start_seeking()
    for number in range(1, min(guesses, 10) + 1):
        assert match.phase is Phase.SEEKING
        match = match.pick(number)
    assert match.phase is Phase.SOUGHT
    return match


@settings(max_examples=60)
@given(st.sampled_from([0, 1]), st.lists(st.tuples(*[st.sampled_from([1, 2, 10, MISS])] * 2), min_size=9))
def test_fewer_guesses_take_a_star_equals_both_and_a_miss_never_and_three_win(first_hider, turns):
    match, stars = Match(EASY, first_hider), [0, 0]
    for needed in turns:
        for seeker in (1 - first_hider, first_hider):
            assert match.phase == Phase.HIDING
            assert match.seeker == seeker
            assert match.hider == 1 - seeker
            match = search(match, needed[seeker])
            assert match.seeker == seeker
            assert [match.stars(0), match.stars(1)] == stars
            match = match.go_on()
        for seat in (0, 1):
            stars[seat] += needed[seat] != MISS and needed[seat] <= needed[1 - seat]
        assert match.phase == Phase.TALLY
        assert [match.stars(0), match.stars(1)] == stars
        assert match.winners == [seat for seat in (0, 1) if stars[seat] == 3]
        match = match.go_on()
        if 3 in stars:
            assert match == Match(EASY, 1 - first_hider)
            break


def test_the_fox_is_hidden_on_the_seekers_level_and_can_be_moved():
    match = Match((LEVELS["easy"], LEVELS["twenty"]))
    assert match.pick(3).pick(20).start_seeking().pick(20).position.found
    assert match.pick(3).start_seeking("７").pick(7).position.found
    assert search(match, 1).go_on().start_seeking("100").pick(100).position.found


@pytest.mark.parametrize("typed", ["", "21", "7.5", "x7"])
def test_a_refusal_does_not_repeat_what_the_hider_typed(typed):
    with pytest.raises(InputError, match=r"^\D+ tile\D*$"):
        Match((LEVELS["twenty"],) * 2).start_seeking(typed)


@pytest.mark.parametrize(("first", "halved"), [(50, True), (51, True), (49, False)])
def test_either_middle_is_halving(first, halved):
    match = Match(EASY).start_seeking("77").pick(first)
    while match.phase is Phase.SEEKING:
        match = match.pick(next_guess(match.position))
    assert match.only_halved(1) == halved
