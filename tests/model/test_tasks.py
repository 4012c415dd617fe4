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
from guessgame.model.task_lists import tidy
from guessgame.view.language import refusal
from guessgame.view.play import sharing
from guessgame.view.play.tasks import compact_list, full_list, list_in_brackets
from tests.model.test_codes import PINNED
from tests.support import Dice, code_for, game_in, played, solve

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
        "Look! guessgame Hard: not found after 3 of 3 attempts with 1 hint, skill 7. Try the code {}, Mum",
        "Well-done!\n{0}, I said {0}",
        "On 2026-12-25, 1000-2000: {}",
    ],
)
def test_a_code_is_found_inside_other_text(code, text):
    for typed in (code, code.lower(), *(code.replace("-", gap) for gap in (" ", "", "–"))):
        assert tasks.single_item(read(text.format(typed))) == ForCode(code)


@pytest.mark.parametrize(
    "text",
    [
        "1. T2CM-09SC\r\n2. Halves 2\r\n3. Halves 3\r\n4. XQ2W-DSM4\r\n5. Eggs 1\r\n",
        "Today (2026-12-21) [t2cm 09sc, Halves 2 - 3, XQ2W–DSM4 and eggs-1]. Good luck! Bye, grade 4!",
        "Heute, 8:30, Klasse 5b: „T2CM-09SC, Hälften 2-3, XQ2W-DSM4 und Eier 1“.",
        "• T2CM-09SC\t• HALVES\xa02–3\t• XQ2WDSM4\t• Eggs #1, and T2CM-09SC",
        "\ufeffHomework:\n\n- T2CM-09SC;\n- *Halves 2 3*.\n  (3) XQ2W DSM4\n4)Eggs1\n",
        "宿題：Ｔ２ＣＭ－０９ＳＣ、「半分こ」２〜３、XQ2W-DSM4とたまご１。",
    ],
    ids=["numbered", "brackets", "German", "pasted", "bullets", "Japanese"],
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


def test_a_date_counts_only_as_the_whole_text():
    assert read(" 2026-12-21\n") == ForDay(date(2026, 12, 21))
    with pytest.raises(InputError, match="no code or puzzle"):
        read("Homework for 2026-12-21 is on the board")


def short(reading):
    return " ".join(item.key[0] + item.key[-1] for item in reading.items)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Halves 1, 3-5", "h1 h3 h4 h5"),
        ("Halves 1-3 and 5-6", "h1 h2 h3 h5 h6"),
        ("Hälften 1 und 2", "h1 h2"),
        ("Halves: 1-4", "h1 h2 h3 h4"),
        ("halves-1-2 eggs-3", "h1 h2 e3"),
        ("Halves 1,\n2", "h1 h2"),
        ("1. Halves 2.\n2. Eggs 3.", "h2 e3"),
        ("- Halves 1\n- Halves 3\n- Eggs 1 & 2", "h1 h3 e1 e2"),
        ("Halves 1 y Eggs 2 e 3", "h1 e2 e3"),
        ("Oeufs 1 et Polowki 2", "e1 h2"),
        ("Mitades 1 y 3; Половинки 4 и 5; 對半分 6", "h1 h3 h4 h5 h6"),
        ("半分こ1と2、半分こ3〜4", "h1 h2 h3 h4"),
        ("الأنصاف ١-٢ والبيض ٣", "h1 h2 e3"),
    ],
)
def test_a_list_reads_the_same_bare_or_in_brackets(text, meant):
    assert short(read(text)) == meant
    assert short(read(f"[Class 5b] Not Echo 2, but [{text}] in room 4. Again: [{text}]")) == meant


@pytest.mark.parametrize(
    ("message", "meant"),
    [
        ("Last week we did Halves 1-4. Today: [Eggs 1-2].", "e1 e2"),
        ("[Halves 1-4]. Don't do Eggs 1 yet.", "h1 h2 h3 h4"),
        ("[Halves 3-6] onwards", "h3 h4 h5 h6"),
        ("[Halves 1-2] Room 4", "h1 h2"),
        ("[Halves 1], 5 minutes each", "h1"),
        ("Sorry :-[ Only [Halves 1] today", "h1"),
        ("[Halves 1] and not T2CM-09SC", "h1"),
    ],
)
def test_a_message_is_read_only_with_its_list_in_brackets(message, meant):
    assert short(read(message)) == meant
    with pytest.raises(InputError, match="in square brackets"):
        read(re.sub(r"[][]", "", message).replace("3-6", "3"))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Halves 1-6 except 4", "except 4"),
        ("Halves 3 onwards", "onwards"),
        ("Halves 1 to 3", "to 3"),
        ("Halves puzzles 1-4", "Halves puzzles"),
        ("Halfs 1-4 and Eggs 1", "Halfs 1"),
        ("Halves 1 - Halves 4", "- Halves"),
        ("Halves 1\n- 3", "- 3"),
        ("Halves 1. Eggs 2", ". Eggs"),
        ("Halves 1/2", "/2"),
        ("Halves 1 and Eggs", "Eggs"),
        ("Halves 1, T2CM-09SC, 3", "3"),
        ("Halves 1, [Eggs 2", "Eggs"),
        ("Половинки 1, К7JG-С748", "К7JG-С748"),
        ("Halves 1, 7", "Halves 7"),
        ("Halves 4-2", "Halves 4-2"),
        ("Halves 1 and 0BHZ J56Q", "0BHZ J56Q"),
        ("T2CM-09SC, XQ2W-DSM5", "XQ2W-DSM5"),
    ],
)
def test_a_list_is_read_whole_or_refused_with_the_words_at_fault(text, named):
    for message in (text, f"Please play [{text}] today."):
        with pytest.raises(InputError, match=f'"[^"]*{re.escape(named)}'):
            read(message)


@pytest.mark.parametrize(
    "text",
    [
        "[Halves 1] or [Eggs 1]",
        "[Halves 1] or [T2CM-09SD]",
        "Play T2CM-09SC in room 4",
        "Play T2CM-09SC, and then the halves",
        "Halves, for today: Eggs 1",
        "guessgame homework: Halfs 1-4 and T2CM-09SC",
        "[Class 5b]",
        "Hello",
    ],
)
def test_anything_else_is_refused_with_the_advice_to_use_brackets(text):
    with pytest.raises(InputError, match="in square brackets"):
        read(text)


@pytest.mark.parametrize("language", languages.NAMES)
def test_a_shared_result_reads_back_in_every_language(folder, language):
    languages.use(language)
    game = game_in(folder, Dice(1))
    for level, lie_turn in (("easy", None), ("one-lie", 9)):
        game.begin(code := ForCode(code_for(level, 42, lie_turn)))
        for guess in ("50", "42"):
            game.guess(guess)
        assert read(sharing.result(game.snapshot().ending)).items == (code,)
    for puzzle in (ForPuzzle("eggs-1"), ForPuzzle("prices-9279332618"), ForDay(date(2020, 1, 6))):
        game.begin(puzzle)
        solve(game)
        assert tasks.single_item(read(sharing.result(game.snapshot().ending))) == puzzle


PIECES = [
    *"0123456789 ,.-:)(][\n/&é半\u2068\x01",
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


ANY_TEXT = st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text()
PROSE = ANY_TEXT.map(lambda text: re.sub(r"[][]", "", tidy(text)))
BOOK_RUNS = st.builds(
    lambda start, count: [*PUZZLES][start : start + count], st.integers(0, 29), st.integers(1, 8)
)
LISTS = st.builds(
    lambda before, run, after: tuple(dict.fromkeys((*before, *map(ForPuzzle, run), *after))),
    st.lists(ITEMS, max_size=21),
    BOOK_RUNS,
    st.lists(ITEMS, max_size=21),
)


@settings(max_examples=600)
@given(ANY_TEXT)
def test_any_text_gives_a_list_or_a_refusal(text):
    with suppress(InputError):
        reading = read(text)
        assert not isinstance(reading, ForTask) or read(full_list(reading.items)) == reading


@pytest.mark.parametrize("language", languages.NAMES)
@settings(max_examples=25)
@given(items=LISTS, before=PROSE, after=PROSE)
def test_what_copy_writes_reads_back_as_itself_inside_any_prose(language, items, before, after):
    languages.use(language)
    task = ForTask(items)
    assert read(before + list_in_brackets(items) + after) == task
    assert read(compact_list(items)) == task
    assert read(task.text) == task


@pytest.mark.parametrize("piece", ["[", "[a]", "T2CM ", "ab12-", ":", "Halves 1 ", "1", "guessgame a:1. "])
def test_the_longest_texts_are_read_or_refused_after_few_tries_at_a_code(piece, monkeypatch):
    tries, decode = [], codes.decode
    monkeypatch.setattr(codes, "decode", lambda typed: tries.append(typed) or decode(typed))
    with suppress(InputError):
        read(piece * (tasks.LONGEST_TEXT // len(piece)))
    assert len(tries) < 5 * tasks.LONGEST_TEXT


def test_a_task_has_at_most_fifty_items():
    many = [code_for("easy", secret) for secret in range(1, 52)]
    assert [item.code for item in read(" ".join(many[:50])).items] == many[:50]
    with pytest.raises(InputError, match="at most 50 items; that one has 51"):
        read(" ".join(many))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("T2CM-09SC and XQ2W-DSM4", "more than one"),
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
        tasks.single_item(read(text))


@pytest.mark.parametrize("language", languages.NAMES)
def test_the_example_in_a_refusal_is_a_task_that_is_read(language):
    languages.use(language)
    with pytest.raises(InputError) as doubt:
        languages.read_task("Halves 1-6 except 4", TODAY)
    example = re.findall(r"\[.*\]", refusal(doubt.value))[-1]
    assert languages.read_task(example, TODAY).text.split() == [
        *(f"halves-{serial}" for serial in (1, 3, 4, 5)),
        "eggs-2",
    ]
