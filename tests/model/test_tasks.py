"""Reading codes and puzzles from a message."""

from datetime import date

import pytest

from guessgame import InputError, languages
from guessgame.model import tasks
from guessgame.model.requests import ForCode, ForDay, ForPuzzle
from tests.model.test_codes import PINNED
from tests.support import code_for

TODAY = date(2026, 12, 26)


def read(text):
    return languages.read_task(text, TODAY)


@pytest.mark.parametrize("code", PINNED)
@pytest.mark.parametrize(
    "text",
    [
        "Code: {}",
        '"{}"',
        "Try “{}”.",
        "({})!",
        "try this—{}—good luck",
        "コードは{}です",
        "guessgame Easy: won in 4 of 10 attempts, skill 95. Try the same round with the code {}",
        "Well-done! On 2026-12-25, 1000-2000:\n{0}, I said {0}",
    ],
)
def test_a_code_is_found_inside_other_text(code, text):
    for written in (code, code.lower(), *(code.replace("-", gap) for gap in (" ", "", "–"))):
        assert read(text.format(written)).only() == ForCode(code)


@pytest.mark.parametrize(
    "text",
    [
        "1. T2CM-09SC\r\n2. Halves 2\r\n3. Halves 3\r\n4. XQ2W-DSM4\r\n5. Eggs 1\r\n",
        "Today (2026-12-21): t2cm 09sc, then Halves 2 to 3, XQ2W–DSM4 and eggs-1. Good luck, grade 4!",
        "Heute: T2CM-09SC, dann Hälften 2 bis 3, XQ2W-DSM4 und Eier 1.",
        "• T2CM-09SC\t• HALVES\xa02–3\t• XQ2WDSM4\t• Eggs #1, and T2CM-09SC if you like",
    ],
    ids=["list", "sentence", "German", "pasted"],
)
def test_however_a_task_is_written_it_has_the_same_items(text):
    first, second = ForCode("T2CM-09SC"), ForCode("XQ2W-DSM4")
    assert read(text) == (
        (first, ForPuzzle("halves-2"), ForPuzzle("halves-3"), second, ForPuzzle("eggs-1")),
        (),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Halves 1-3",
        "Halves 1, 2 and 3.",
        "halves-1 to halves-3",
        "- Halves 1 - Halves 2 - Halves 3, 20 minutes",
    ],
)
def test_a_run_of_puzzles(text):
    assert [item.key for item in read(text).items] == ["halves-1", "halves-2", "halves-3"]


def test_a_date_counts_only_as_the_whole_text():
    assert read(" 2026-12-21\n").request == ForDay(date(2026, 12, 21))
    with pytest.raises(InputError, match="no code or puzzle"):
        read("Homework for 2026-12-21 is on the board")


def test_a_mistyped_item_is_named_and_the_others_are_read():
    reading = read("T2CM-09SC, XQ2W-DSM5 and Halves 9")
    assert reading.items == (ForCode("T2CM-09SC"),)
    assert [str(doubt).split(" is not a ")[0] for doubt in reading.doubts] == ['"Halves 9"', '"XQ2W-DSM5"']


def test_a_task_has_at_most_fifty_items():
    many = [code_for("easy", secret) for secret in range(1, 52)]
    assert [item.code for item in read(" ".join(many[:50])).items] == many[:50]
    with pytest.raises(InputError, match="at most 50 items; that one has 51"):
        read(" ".join(many))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("T2CM-09SC or XQ2W-DSM4", "more than one"),
        ("Try the code T2CM-09SD.", "has a mistake"),
        ("Code: T2CM-09S", "character missing"),
        ("T2CM-09SC, or XQ2W-DSM5", "has a mistake"),
        ("T2CM-09SU", "never contain"),
        ("H9MA-AMRY", "has a mistake"),
        ("guessgame daily 2026-12-25: won in 2 of 10 attempts, skill 41.", "no code"),
        ("x " * tasks.LONGEST_TEXT + "T2CM-09SC", "too long"),
    ],
    ids=range(8),
)
def test_where_one_code_is_wanted_doubtful_text_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text).only()
