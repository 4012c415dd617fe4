import io
from itertools import chain, repeat

import pytest

from guessgame import LEVELS, Rules
from guessgame.model.levels import custom_level
from guessgame.model.requests import ForLevel
from guessgame.terminal import pictures, session
from guessgame.terminal.console import GOOD, Console
from tests.support import (
    ACCEPTED,
    REFUSED_ON_EASY,
    Dice,
    converse,
    game_in,
    guesses_of,
    peak_bytes,
    played,
    stored,
)


def in_order(text, *parts):
    for part in parts:
        assert part in text
        text = text.split(part, 1)[1]


def test_a_round_from_the_menu_to_the_review(folder):
    in_order(
        converse(folder, 2, 50, 25, 35, 30, "n", secret=30),
        "Welcome to the Number Guessing Game!",
        "1. Easy (10 chances)\n2. Medium (5 chances)\n3. Hard (3 chances)\n4. Exit\n",
        "Enter your choice: ",
        "31%",
        "Enter your guess: Incorrect! The number is less than 50.",
        "Incorrect! The number is greater than 25.",
        "Incorrect! The number is less than 35.",
        "Type hint",
        "Congratulations! You guessed the correct number in 4 attempts.",
        "It took",
        "best 16–85",
        "Points: 40. Skill: 100. Luck: +29. Place: 1st.",
        "Would you like to play again? (y/n): ",
    )


def test_a_loss_and_another_round_on_the_same_level(folder):
    text = converse(folder, " HARD ", 1, 2, 3, "maybe", "Y", 42, "no")
    in_order(text, "greater than 3.\nGame over! The number was 42.", "answer y or n", "in 1 attempt.")
    assert [record.level.key for record in stored(folder)] == ["hard", "hard"]


@pytest.mark.parametrize(("typed", "number"), ACCEPTED.items())
def test_accepted_spellings(folder, typed, number):
    converse(folder, typed, level=custom_level(Rules(-10, 2000, 5)))
    assert guesses_of(stored(folder)[0]) == [number]


@pytest.mark.parametrize("typed", REFUSED_ON_EASY, ids=lambda typed: ascii(typed[:12]))
def test_refusals_name_their_cause_and_cost_nothing(folder, typed):
    text = converse(folder, typed, 42, level=LEVELS["easy"])
    in_order(text, REFUSED_ON_EASY[typed], "in 1 attempt.")
    assert len(typed) < 65 or typed not in text


def test_a_repeat_and_a_hint_cost_no_chance(folder):
    in_order(
        converse(folder, 1, 50, 50, "Hint", 42),
        "already guessed",
        "Hint: hot!",
        "13 numbers left",
        "in 2 attempts.",
    )


def test_the_menu_explains_what_it_cannot_do(folder):
    text = converse(folder, 9, "resume", "custom", 4)
    in_order(text, "not on the menu", "no unfinished round", "--range LOW HIGH", "Thanks")
    assert "Or type resume" not in text


def test_reverse_with_a_conflict_and_undo_stores_nothing(folder):
    text = converse(folder, "h", *"lllll", "undo", "what", "Correct", "n", level=LEVELS["easy"], reverse=True)
    in_order(
        text,
        "Is it 50? (higher/lower/correct): ",
        "Is it 75?",
        "cannot all be true",
        "Please answer",
        "Your number is 53",
    )
    assert stored(folder) == []


@pytest.mark.parametrize(
    ("state", "picture"),
    [
        (played("quick", 3, 5), "1 [████······] 10"),
        (played(Rules(1, 20, 5), 18, 1, "hint", "hint"), "1 [···········█·█·█·█·█] 20"),
        (played("one-lie", 3, 51), f"1 [{'█' * 25}{'░' * 25}] 100"),
        (played(Rules(1, 10**9, 5), 1, 2), f"1 [█{'·' * 49}] 1,000,000,000"),
    ],
)
def test_the_text_bar(state, picture):
    assert pictures.possible_numbers(state.level, state.position) == [picture]


@pytest.mark.parametrize(
    ("terminal", "no_colour", "coloured"), [(True, "", True), (True, "1", False), (False, "", False)]
)
def test_colour_only_on_a_terminal_that_wants_it(monkeypatch, terminal, no_colour, coloured):
    for name, value in {"NO_COLOR": no_colour, "TERM": "xterm", "WT_SESSION": "1"}.items():
        monkeypatch.setenv(name, value)
    sink = io.StringIO()
    sink.isatty = lambda: terminal
    Console(io.StringIO(), sink).say("hello", GOOD)
    assert ("\x1b" in sink.getvalue()) == coloured


def test_an_endless_line_is_refused_without_being_held(folder):
    class Endless(io.RawIOBase):
        parts = chain([b"42"], repeat(b" " * 4096, 5000), [b"x\n42\n"])

        def readable(self):
            return True

        def readinto(self, buffer):
            part = next(self.parts, b"")
            buffer[: len(part)] = part
            return len(part)

    output = io.StringIO()
    console = Console(io.TextIOWrapper(io.BufferedReader(Endless()), "utf-8"), output)
    peak = peak_bytes(lambda: session.run(game_in(folder, Dice(42)), console, ForLevel(LEVELS["easy"])))
    in_order(output.getvalue(), "too long for a number", "in 1 attempt.")
    assert peak < 2_000_000
