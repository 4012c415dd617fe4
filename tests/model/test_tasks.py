"""Reading codes and puzzles from a message."""

import re
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guessgame import InputError, languages
from guessgame.model import codes, tasks
from guessgame.model.puzzles import PUZZLES
from guessgame.model.requests import ForCode, ForDay, ForPuzzle, ForTask
from guessgame.view.language import refusal
from guessgame.view.play.tasks import written
from tests.model.test_codes import PINNED
from tests.support import code_for, played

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
    for typed in (code, code.lower(), *(code.replace("-", gap) for gap in (" ", "", "–"))):
        assert tasks.only(read(text.format(typed))) == ForCode(code)


@pytest.mark.parametrize(
    "text",
    [
        "1. T2CM-09SC\r\n2. Halves 2\r\n3. Halves 3\r\n4. XQ2W-DSM4\r\n5. Eggs 1\r\n",
        "Today (2026-12-21): t2cm 09sc, then Halves 2 to 3, XQ2W–DSM4 and eggs-1. Good luck! Bye, grade 4!",
        "Heute: T2CM-09SC, dann Hälften 2 bis 3, XQ2W-DSM4 und Eier 1.",
        "• T2CM-09SC\t• HALVES\xa02–3\t• XQ2WDSM4\t• Eggs #1, and T2CM-09SC if you like",
    ],
    ids=["list", "sentence", "German", "pasted"],
)
def test_however_a_task_is_written_it_has_the_same_items(text):
    first, second = ForCode("T2CM-09SC"), ForCode("XQ2W-DSM4")
    assert read(text).items == (
        first,
        ForPuzzle("halves-2"),
        ForPuzzle("halves-3"),
        second,
        ForPuzzle("eggs-1"),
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
    assert read(" 2026-12-21\n") == ForDay(date(2026, 12, 21))
    with pytest.raises(InputError, match="no code or puzzle"):
        read("Homework for 2026-12-21 is on the board")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Halves 1, 3-5", "h1 h3 h4 h5"),
        ("Halves 1-3 and 5-6", "h1 h2 h3 h5 h6"),
        ("Hälften 1 und 2", "h1 h2"),
        ("Halves: 1-4", "h1 h2 h3 h4"),
        ("Halves 1 through 3", "h1 h2 h3"),
        ("1) Halves 1, 2) Eggs 3", "h1 e3"),
        ("(1) Halves 1 (2) Eggs 3", "h1 e3"),
        ("1. Halves 2. 2. Eggs 3.", "h2 e3"),
        ("Halves 1. Eggs 2. Then go home.", "h1 e2"),
        ("- Halves 1\n- Halves 3\n- Eggs 1 & 2", "h1 h3 e1 e2"),
        ("Halves 1-2. October 12 is the deadline.", "h1 h2"),
        ("Halves 1-2 Nov 3, by 3 pm or 5-Oct-2026", "h1 h2"),
        ("Halves 1-2. May you have fun! Mrs KING, CM1-CM2", "h1 h2"),
        ("半分こ1〜2 月曜日まで", "h1 h2"),
        ("Do Halves 1 and 2 for homework, and Eggs 1, 2, 3 by Friday.", "h1 h2 e1 e2 e3"),
        ("「半分こ」1、2をやってください。", "h1 h2"),
        ("Oeufs 1 et Polowki No 2", "e1 h2"),
        ("对半分1，https://school.example/a，Eggs 2", "h1 e2"),
        ("Halves 1, then Halves 3", "h1 h3"),
        ("Halves 1 and 2 and Eggs 1", "h1 h2 e1"),
        ("Our topic is halves.\nPlay Halves 1-2 by Friday.", "h1 h2"),
        ("Mitades 1 y 3; Половинки 4 и 5; 對半分 6", "h1 h3 h4 h5 h6"),
        ("半分こ1と2、半分こ3から4", "h1 h2 h3 h4"),
    ],
)
def test_a_list_of_numbers_follows_a_chapters_name(text, meant):
    assert " ".join(item.key[0] + item.key[-1] for item in read(text).items) == meant


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Halves 1-6 except 4", "except 4"),
        ("Halves 1-6. Skip 4.", "Skip 4"),
        ("Halves 1-6, but not Halves 4", "but not"),
        ("Halves 1, 5 minutes each", "5 minutes"),
        ("Halves 1 - 5 minutes", "5 minutes"),
        ("Halves puzzles 1-4", "Halves puzzles"),
        ("Halves 1 until 3", "until 3"),
        ("Halves 1 until Halves 3", "until"),
        ("Halves 5 to Eggs 2", "to"),
        ("Halves 1 2 3", "1 2 3"),
        ("Hälften 1 bis 5. Januar", "bis 5"),
        ("Halves 1 and 5 minutes of reading", "5 minutes"),
        ("Halfs 1-4 and Eggs 1", "Halfs 1"),
        ("Haelften 2 und Eier 1", "Haelften 2"),
        ("Halves 1-6. Skip Halves 4.", "Skip"),
        ("Halves 1-3. If you have time, also do 4 and 5.", "do 4"),
        ("Halves 1 ... Halves 4", "Halves"),
        ("From Halves 1 up to Eggs 2", "up to"),
        ("Половинки 1, К7JG-С748", "К7JG-С748"),
        ("Halves 1, N79N.6RS6", "N79N.6RS6"),
        ("Halves 1/2", "1/2"),
        ("Halves 1, 34", "34"),
        ("Halves 1, 2) Eggs 3", "2\\)"),
        ("Halves 1 and Eggs", "Eggs"),
        ("Halves 1, 7", "Halves 1, 7"),
        ("Halves 1 and 0BHZ J56Q", "0BHZ J56Q"),
        ("Halves 1 and 0bhz j56", "0bhz j56"),
        ("Halves 1 and 0BHZJ56", "0BHZJ56"),
        ("T2CM-09SC, XQ2W-DSM5", "XQ2W-DSM5"),
    ],
)
def test_what_could_be_another_task_is_refused_with_the_doubtful_words(text, named):
    with pytest.raises(InputError, match=f'^"[^"]*{named}'):
        read(text)


@pytest.mark.parametrize(
    "around",
    [
        "Hello class 5B! For Monday, 4 January: {}. Hand in by 6 January, or on Jan 5 at 3:30.",
        "Dear all, lesson 3 (2027-01-04):\n{}\nDue 5/1/2027. Call 0171 234 5678 or +1 (555) 010-1234.",
        "{}, due 5 January, 14th-18th at the latest. https://school.example/5b/T2CM-09SD/halves-9?x=1",
        "Liebe 4a, bis 5. Januar bitte {}, Abgabe am 6.1. Fragen an frau.m3ier1@schule.example",
        "{} www.example.org/ab12cd34 +33 6 12 34 56 78. Have a nice day. See you all in room 2!",
        "{}、1月5日まで",
    ],
    ids=range(6),
)
@pytest.mark.parametrize("task", ["Halves 1-3", "T2CM-09SC and Eggs 2", "Eggs 2 and T2CM-09SC"])
def test_a_greeting_dates_a_phone_number_and_a_link_change_nothing(around, task):
    assert read(around.format(task)) == read(task)


PIECES = [
    *"0123456789 ,.-:)(\n/&é半\u2068\x01",
    "Halves",
    "eggs",
    "prices-",
    "Hälften",
    " and ",
    " to ",
    "T2CM",
    "-09SC",
    "May",
]
ITEMS = st.sampled_from([*map(ForPuzzle, [*PUZZLES, "prices-121", "prices-" + "19" * 10])]) | st.builds(
    lambda level, secret, salt: ForCode(codes.encode(played(level, secret), salt)),
    st.sampled_from(["easy", "ten", "twenty", "quick"]),
    st.integers(1, 10),
    st.integers(0, 127),
)


@settings(max_examples=600)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text())
def test_any_text_gives_a_list_or_a_refusal(text):
    with suppress(InputError):
        reading = read(text)
        assert not isinstance(reading, ForTask) or read(written(reading.items)) == reading


@pytest.mark.parametrize("language", languages.NAMES)
@settings(max_examples=15)
@given(st.lists(ITEMS, min_size=1, max_size=tasks.MOST_ITEMS, unique=True))
def test_a_list_that_is_written_out_reads_back_as_itself(language, items):
    languages.use(language)
    assert read(written(items)) == read(ForTask(tuple(items)).text) == ForTask(tuple(items))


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
        tasks.only(read(text))


@pytest.mark.parametrize("language", languages.NAMES)
def test_the_example_in_a_refusal_is_a_task_that_is_read(language):
    languages.use(language)
    with pytest.raises(InputError) as doubt:
        languages.read_task("Halves 1-6 except 4", TODAY)
    example = re.split("[:：]", refusal(doubt.value))[-1]
    assert languages.read_task(example, TODAY).text.split() == [
        *(f"halves-{serial}" for serial in (1, 3, 4, 5)),
        "eggs-2",
    ]
