from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guessgame import LEVELS, InputError, Round, Rules
from guessgame.model.codes import ALPHABET, decode, encode
from guessgame.model.daily import daily_number
from tests.model.test_review import rule_sets
from tests.support import played

# Players hold these. A release that reads one differently is broken.
PINNED = {
    "T2CM-09SC": played("easy", 42),
    "XQ2W-DSM4": played("medium", 30),
    "HMKM-T3F9": played("hard", 100),
    "41TH-7SYX": played("quick", 1),
    "Y8NN-MEEN": played("precise", 64),
    "TVSY-13W0": played("thousand", 1000),
    "EZXJ-E4RB": played("one-lie", 77, lie_turn=9),
    "H9MA-AMRY-V2FA": played(Rules(-20, 20, 4), -7),
    "0EKK-05CV-C6K1-GGPN-97AQ-35RK-8D1S": played(Rules(-(10**9), 10**9, 100), 123456789),
}


@pytest.mark.parametrize("code", PINNED)
def test_known_codes(code):
    assert decode(code) == (PINNED[code], code)


@pytest.mark.parametrize(
    ("day", "rules", "secret"),
    [
        (date(2026, 12, 25), Rules(350, 885, 10), 518),
        (date(2027, 1, 1), Rules(273, 569, 9), 567),
        (date(2028, 2, 29), Rules(268, 805, 10), 276),
        (date(2040, 7, 4), Rules(223, 537, 9), 438),
    ],
)
def test_known_days(day, rules, secret):
    dealt = daily_number(day)
    assert dealt.rules == rules
    assert dealt.secret == secret
    assert dealt.lie_turn is None


def test_every_daily_puzzle_has_just_enough_chances():
    puzzles = [daily_number(date(2026, 1, 1) + timedelta(days)) for days in range(1000)]
    assert all(2 ** (p.rules.chances - 1) <= p.rules.size < 2**p.rules.chances for p in puzzles)
    assert len({(p.rules, p.secret) for p in puzzles}) == 1000


@given(
    rule_sets() | st.sampled_from([level.rules for level in LEVELS.values()]), st.randoms(), st.integers(0)
)
def test_any_round_survives_its_code(rules, dice, salt):
    state = Round.draw(rules, dice)
    assert decode(encode(state, salt))[0] == state


@pytest.mark.parametrize("key", LEVELS)
def test_a_built_in_level_has_short_codes_that_vary(key):
    looks = {encode(played(key, 7), salt) for salt in range(128)}
    assert {len(code.replace("-", "")) for code in looks} == {12 if key in ("ten", "twenty") else 8}
    assert len({code[:4] for code in looks}) > 100


@pytest.mark.parametrize("code", PINNED)
def test_case_spaces_dashes_and_lookalikes_are_forgiven(code):
    for typed in (
        code.lower(),
        " ".join(code),
        code.replace("-", "–"),
        code.replace("0", "O").replace("1", "i"),
    ):
        assert decode(typed) == decode(code)


@pytest.mark.parametrize("code", [*PINNED, *(encode(played("easy", n), n) for n in range(1, 21))])
def test_every_single_mistake_is_refused(code):
    text, keys = code.replace("-", ""), ALPHABET + "LU!é"
    mistakes = {text + key for key in keys}
    for at in range(len(text)):
        head, tail = text[:at], text[at + 1 :]
        mistakes |= {head + key + tail for key in ("", *keys)} | {head + key + text[at:] for key in keys}
        mistakes.add(head + tail[:1] + text[at] + tail[1:])
    for mistake in mistakes - {text}:
        with pytest.raises(InputError):
            decode(mistake)
