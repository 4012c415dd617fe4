import re

import pytest

from guessgame.model.puzzles import PUZZLES
from guessgame.model.requests import ForGrade
from guessgame.view.play import sharing
from tests.support import Ledger, Terminal, command, converse, exported, solved_day, stored
from tests.terminal.test_play import in_order


def test_y_retries_a_lost_puzzle_and_goes_on_from_a_solved_one(folder):
    in_order(
        converse(folder, 1, "hint", 2, "show", "idea", "y", 2, 1, "y", puzzle="halves-1"),
        *("I sneak to any number", "I can get away now.", "no hints", "Game over! The number was 3."),
        *(
            "The safe guess is 2.",
            "guess the middle",
            "Halves 1",
            "in 2 attempts",
            "with 1 slip",
            "Halves 2",
        ),
    )
    assert Ledger(folder).rulesets() == []
    assert [record.level.key for record in stored(folder)] == ["halves-1"] * 2


def test_echo_answers_late_and_the_last_egg_loses(folder):
    text = converse(folder, 8, 12, puzzle="echo-3")
    in_order(text, "Incorrect! It is not 8.\n", "Incorrect! It is not 12. The number is less than 8.\n")
    text = converse(folder, 21, 20, puzzle="eggs-3")
    in_order(text, "An egg broke", "The last egg broke.\nGame over!")


@pytest.mark.parametrize(
    ("key", "guesses"), [("echo-4", [8, 13]), ("liar-4", [13, 7, 19]), ("eggs-4", [14, 1])]
)
def test_a_killed_puzzle_resumes_with_the_same_answers(key, guesses):
    with Terminal("--puzzle", key) as game:
        for guess in guesses:
            last = game.say(guess)
    told = re.findall(r"(greater|less) than (\d+)", game.transcript)
    for again in (command("cli", "--puzzle", key).stdout, command("cli", text="resume\n").stdout):
        assert [
            (word, number) for number, word in re.findall(r"Guess \d: (\d+), (greater|less)", again)
        ] == told
        assert last.splitlines()[-2] in again
    assert [(row["level"], row["guesses"], row["secret"]) for row in exported()] == [(key, guesses, None)]


def test_the_book_lists_what_each_player_has_solved(folder):
    converse(folder, 2, 1, puzzle="halves-1")
    listed = command("puzzles").stdout
    assert re.findall(r"(\S+-\d) .*solved", listed) == ["halves-1"]
    assert all(key in listed for key in PUZZLES)
    assert "0 of 30" in command("puzzles", "--name", "Bob").stdout


def test_an_unknown_puzzle_is_wrong_usage():
    assert "goes from 1 to 6" in command("--puzzle", "eggs-7").stderr
    done = command("--puzzle", "chess")
    assert done.returncode == 2
    assert all(key in done.stderr for key in PUZZLES)


def test_prices_with_a_slip_that_is_shown_only_on_request_and_taken_back(folder):
    text = converse(folder, "back", 3, 2, 7, "show", "back", 5, 9, 7, 6, puzzle="prices-9279332618")
    in_order(
        text,
        *("Price  9  2  7  9  3  3  2  6  1  8", "19 coins", "You have made no slip.", "2 is ruled out"),
        "I can get away now. I can make you pay for both tile 4 and tile 5.",
        "That is 12 coins, and you have only 10 coins.",
        *("The safe guess is tile 5.", "7 numbers left, 4 to 10; 12 coins"),
    )
    assert [row["guesses"][:2] for row in exported()] == [[3, 7], [3, 5]]


def test_a_lost_puzzle_keeps_the_right_guess_back_and_can_be_taken_back_at_the_last_prompt(folder):
    text = converse(folder, 4, 3, 2, "back", 2, 1, "n", puzzle="halves-2")
    loss = text[text.index("Game over!") : text.index("Your slip is taken back.")]
    assert "sure" not in loss
    assert "safe guess" not in loss
    in_order(text, "Game over!", "Congratulations! You guessed the correct number in 3 attempts.")


def test_a_days_puzzle_is_shared_compared_and_followed_by_another_of_its_grade(folder):
    game = solved_day(folder, "2026-03-02", slips=2, name="Ann")
    assert sharing.result(game.snapshot().ending, with_time=False) == "guessgame 2026-03-02 ✕✕☆"
    solved_day(folder, "2026-03-02", name="Bob")
    table = command("results", "--puzzle", "2026-03-02").stdout.splitlines()[2:]
    assert [re.split(" {2,}", line.strip())[::2] for line in table] == [
        ["solved without a slip", "0", "Bob"],
        ["solved", "2", "Ann"],
    ]
    assert "Monday's puzzle, 2026-03-02" in command("cli", "--code", "guessgame 2026-03-02 ✕✕☆").stdout
    assert game.places.next_request() == ForGrade(1, afresh=False)


@pytest.mark.parametrize(
    ("name", "cause"),
    [("prices-1203", '"0" is not'), ("grade-8", "The grades are 1 to 7"), ("2999-01-01", "in the future")],
)
def test_a_wrong_puzzle_is_wrong_usage_with_its_cause(name, cause):
    done = command("cli", "--puzzle", name)
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_slip_is_announced_once_and_not_again_at_the_next_guess(folder):
    said = converse(folder, 1, 2, 3, puzzle="halves-4")
    assert said.count("I can get away now.") == 1


def test_a_safe_guess_keeps_its_released_sentence_and_adds_a_line(folder):
    said = converse(folder, 8, 1, puzzle="halves-3")
    assert said.count("Incorrect!") == 2
    assert said.count("than 8.\nSafe!\n") == 1
    assert said.count("Safe!") == 1
