"""What is said about a slip and in The Idea has to be true."""

from functools import reduce
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guessgame import Round
from guessgame.model.levels import level_of
from guessgame.model.puzzles import CHAPTERS, PUZZLES
from guessgame.view.families import puzzle_words_for
from guessgame.view.picture import Picture
from guessgame.view.play import slips
from tests.model.test_puzzles import affordable


def slip_of(played, shown=False):
    return slips.of(
        played.level, played.position, Picture(played.level, played.position), is_solution_shown=shown
    )


@given(st.sampled_from([*PUZZLES.values(), level_of("prices-616737325731214")]), st.integers(0, 10**6))
def test_a_slip_is_told_at_once_with_a_true_reason_and_taking_it_back_restores_the_win(level, seed):
    dice = Random(seed)
    played = Round.deal(level, dice)
    while not (played.over or slip_of(played)):
        before, guess = played.position, dice.choice(affordable(played))
        played = played.play(guess, dice)
        assert bool(slip_of(played)) != (guess in level.sure_guesses(before))
    if slip := slip_of(played):
        shortfall = level.shortfall(played.position)
        assert slip.is_new is True
        assert slip.solution == ""
        assert slip.picture.best == ()
        assert shortfall.need > shortfall.have
        assert set(slip.picture.marked) <= set(shortfall.numbers) <= set(played.position.possible)
        if slip.picture.proof:
            total = int(slip.picture.proof.label.split()[0])
            assert sum(map(level.cost, slip.picture.marked)) == total > played.position.chances_left
        again = played.taken_back_to(level.slip_in(played.position))
        assert again.position == before
        assert not slip_of(again.play(slip_of(played, shown=True).picture.best[0], dice))


@pytest.mark.parametrize(
    ("key", "guesses", "reason"),
    [
        ("halves-2", [3], "4 numbers are left. But 2 chances are only enough for 3 numbers."),
        ("eggs-3", [10], "9 numbers are left. But 5 chances and 1 egg are only enough for 5 numbers."),
        ("echo-2", [1], "6 numbers are left. But 3 chances are only enough for 4 numbers."),
        ("liar-1", [1], "4 plain numbers are left. But 3 chances are only enough for 3 numbers."),
        (
            "prices-9279332618",
            [3, 7],
            "I can make you pay for both tile 4 and tile 5. That is 12 coins, and you have only 10 coins.",
        ),
    ],
)
def test_reasons_in_words(key, guesses, reason):
    dice = Random(0)
    played = reduce(lambda state, guess: state.play(guess, dice), guesses, Round.deal(level_of(key), dice))
    assert slip_of(played).reason == reason


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter[0].family)
def test_an_ideas_example_can_be_won_and_is_not_in_the_book(chapter):
    example = puzzle_words_for(chapter[0]).example
    assert example.is_sure(example.start(), example.rules.chances)
    assert (example.rules, example.prices) not in [(puzzle.rules, puzzle.prices) for puzzle in chapter]


@pytest.mark.parametrize(
    ("key", "slips_shown"),
    [("halves-1", []), ("eggs-1", []), ("echo-1", []), ("liar-1", []), ("prices-1", [1])],
)
def test_an_idea_shows_only_the_slips_that_it_calls_so(key, slips_shown):
    pictures = [picture for picture, _caption in puzzle_words_for(PUZZLES[key]).idea().pictures]
    assert [
        at for at, each in enumerate(pictures) if each.level.slip_in(each.position) is not None
    ] == slips_shown
