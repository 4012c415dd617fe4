import pytest

from guessgame import LEVELS, Answer, Rules
from guessgame.model import reverse
from guessgame.model.levels import level_for
from guessgame.view.play.reverse import remark


def search(rules, secret, lie_turn=None):
    position = level_for(rules).start()
    while (guess := reverse.next_guess(position)) is not None:
        assert guess in level_for(rules).best_guesses(position)
        assert remark(level_for(position.rules), position).reason
        answer = Answer.truthful(guess, secret)
        position = reverse.answered(
            position, answer.opposite if position.attempts + 1 == lie_turn else answer
        )
    return position


@pytest.mark.parametrize("key", LEVELS)
def test_the_computer_wins_as_often_as_perfect_play(key):
    rules = LEVELS[key].rules
    assert sum(search(rules, secret).found for secret in range(1, rules.high + 1)) == rules.winnable


def test_the_widest_range():
    assert search(Rules(-(10**9), 10**9, 31), -999_999_999).found


@pytest.mark.parametrize("lie_turn", range(1, 10))
def test_the_lie_is_named(lie_turn):
    for secret in range(1, 101):
        position = search(LEVELS["one-lie"].rules, secret, lie_turn)
        assert position.found
        assert remark(level_for(position.rules), position).flags == (
            {lie_turn: "lie"} if lie_turn < position.attempts else {}
        )


def answering(key, *answers):
    position = LEVELS[key].start()
    for answer in answers:
        position = reverse.answered(position, answer)
    return position


def test_only_the_answers_that_conflict_are_named_and_undo_mends_them():
    position = answering("easy", Answer.GREATER, *[Answer.LESS] * 5)
    assert reverse.conflict(position) == [1, 6]
    assert (
        "higher than 50 (turn 1) and lower than 51 (turn 6)"
        in remark(level_for(position.rules), position).reason
    )
    assert reverse.next_guess(reverse.taken_back(position)) == 51


def test_an_answer_can_conflict_with_the_range_alone():
    assert reverse.conflict(answering("quick", *[Answer.LESS] * 3)) == [3]
