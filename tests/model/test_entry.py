import pytest
from hypothesis import given
from hypothesis import strategies as st

from guessgame import InputError
from guessgame.model.entry import parse_name, parse_number
from tests.support import AWKWARD_NAMES


@given(st.integers(-(10**9), 10**9), st.sampled_from(["", ",", ".", " ", "'", "\u00a0"]))
def test_any_grouping_of_a_number_reads_as_that_number(number, mark):
    assert parse_number(f"{number:,}".replace(",", mark)) == number


@given(st.text("0123456789.,' +-e٤x", max_size=9))
def test_a_number_is_never_made_of_other_digits_than_were_typed(text):
    try:
        number = parse_number(text)
    except InputError:
        return
    typed = "".join(str(int(char)) for char in text if char.isdecimal())
    assert typed.strip("0") == str(abs(number)).strip("0")
    assert number == 0 or (number < 0) == ("-" in text)


def test_a_refusal_echoes_no_terminal_escape():
    with pytest.raises(InputError) as refusal:
        parse_number("\x1b[2J\x07")
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize("name", [*AWKWARD_NAMES, "x" * 40, "می\u200cنا"])
def test_names_in_any_script_are_trimmed_and_kept(name):
    assert parse_name(f"  {name} ") == name


def test_names_are_composed():
    assert parse_name("Zoe\u0308") == "Zo\u00eb"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "at least one"),
        ("\u200b", "at least one"),
        ("x" * 41, "at most 40"),
        ("a\nb", "control"),
        ("\x1b[31mred", "control"),
        ("a\u202eb", "control"),
        ("a\udcff", "encoding"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(name, cause):
    with pytest.raises(InputError, match=cause):
        parse_name(name)


def test_numbers_grouped_the_indian_way():
    assert [*map(parse_number, ("1,00,000", "-12,34,56,789", "१,००,०००", "1,00,000.0"))] == [
        10**5,
        -123456789,
        10**5,
        10**5,
    ]
    for typed in ("1,00,00", "100,00,000", "1,000,00,000", "1,00,000,0", "1.00.000"):
        with pytest.raises(InputError):
            parse_number(typed)
