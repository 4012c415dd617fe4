import re

import pytest

from guessgame.model.puzzles import PUZZLES
from guessgame.store import Scores
from tests.support import Terminal, command, converse, exported, stored
from tests.terminal.test_play import in_order


def test_y_retries_a_lost_puzzle_and_goes_on_from_a_solved_one(folder):
    in_order(
        converse(folder, 1, "hint", 2, "idea", "y", 2, 1, "y", puzzle="halves-1"),
        *("I pick no number", "no hints", "Game over! The number was 3.", "The mistake was 1"),
        *("guess: 2.", "guess the middle", "Halves 1", "in 2 attempts", "Halves 2"),
    )
    assert (Scores(folder).rulesets(), [record.level.key for record in stored(folder)]) == (
        [],
        ["halves-1"] * 2,
    )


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
    assert (re.findall(r"(\S+-\d) .*solved", listed), all(key in listed for key in PUZZLES)) == (
        ["halves-1"],
        True,
    )
    assert "0 of 24" in command("puzzles", "--name", "Bob").stdout


def test_an_unknown_puzzle_is_wrong_usage():
    done = command("--puzzle", "eggs-7")
    assert (done.returncode, all(key in done.stderr for key in PUZZLES)) == (2, True)
