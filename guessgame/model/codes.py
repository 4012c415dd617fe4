"""Writing a round as a code, and reading it back. A code holds the whole round, so this can never change.

A code is a number in base 32. From the top, its bits are: the masked round, SALT_BITS that choose the mask,
and _CHECK_BITS.
"""

import math
import unicodedata

from guessgame.model.levels import Rules
from guessgame.model.refusal import N_, InputError, quote
from guessgame.model.round import Round
from guessgame.model.stable_hash import stable_hash

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SALT_BITS = 7
_CHECK_BITS = 15
# Every code leaves the same remainder by this prime. One wrong character, or two neighbours swapped,
# changes the code by a product of smaller primes, and so always changes the remainder.
_PRIME = 32749
_REMAINDER = 1
# Lengths go up by whole groups, so a dropped or doubled character never gives another valid length.
_GROUP = 4
_SHORT_FORMS = (
    Rules(1, 100, 10),
    Rules(1, 100, 5),
    Rules(1, 100, 3),
    Rules(1, 10, 3),
    Rules(1, 100, 7),
    Rules(1, 1000, 10),
    Rules(1, 100, 10, lies=1),
)
_LONG_FORM = 15
_LONGEST_TYPED = 200
_MISTYPED = N_("That code has a mistake in it. Check each character.")

_BITS_PER_CHARACTER = 5
# The widths of a round's fields, in bits. Every round begins with its form.
_FORM_BITS = 4
_LIE_TURN_BITS = 4
_SHORT_OFFSET_BITS = 10
_CHANCES_BITS = 7
_WIDTH_BITS = 5


def encode(played: Round, salt: int) -> str:
    """The code for a round. Each salt gives it another look, so codes cannot be learnt by heart."""
    salt = salt % (1 << SALT_BITS)
    body = 0
    body_bits = 0
    for value, bits in _fields(played):
        body |= value << body_bits
        body_bits += bits
    groups = math.ceil((body_bits + SALT_BITS + _CHECK_BITS) / (_BITS_PER_CHARACTER * _GROUP))
    length = groups * _GROUP
    masked = body ^ _mask(salt, length)
    whole = ((masked << SALT_BITS) | salt) << _CHECK_BITS
    whole += (_REMAINDER - whole) % _PRIME
    text = ""
    for _character in range(length):
        whole, digit = divmod(whole, len(ALPHABET))
        text = ALPHABET[digit] + text
    return "-".join(text[start : start + _GROUP] for start in range(0, length, _GROUP))


def _fields(played: Round) -> list[tuple[int, int]]:
    """The round as (value, width in bits), from the lowest bits up."""
    rules = played.rules
    offset = played.secret - rules.low
    if rules in _SHORT_FORMS:
        return [
            (_SHORT_FORMS.index(rules), _FORM_BITS),
            (played.lie_turn or 0, _LIE_TURN_BITS),
            (offset, _SHORT_OFFSET_BITS),
        ]
    sign_bit = 1 if rules.low < 0 else 0
    numbers = (2 * abs(rules.low) + sign_bit, rules.high - rules.low, offset)
    width = max(numbers).bit_length()
    return [
        (_LONG_FORM, _FORM_BITS),
        (rules.chances, _CHANCES_BITS),
        (width, _WIDTH_BITS),
        *((number, width) for number in numbers),
    ]


def decode(typed: str) -> tuple[Round, str]:
    """The round in a typed code, and the code as the game writes it."""
    text = _tidy(typed)
    whole = 0
    for char in text:
        whole = whole * len(ALPHABET) + ALPHABET.index(char)
    if whole % _PRIME != _REMAINDER:
        raise InputError(_MISTYPED)
    masked, salt = divmod(whole >> _CHECK_BITS, 1 << SALT_BITS)
    try:
        played = _unpack(masked ^ _mask(salt, len(text)))
    except (InputError, IndexError):
        raise InputError(_MISTYPED) from None
    code = encode(played, salt)
    if code.replace("-", "") != text:
        raise InputError(_MISTYPED)
    return played, code


def _tidy(typed: str) -> str:
    """The characters of a typed code, in capitals and without separators. Raises InputError."""
    if len(typed) > _LONGEST_TYPED:
        raise InputError("That is too long for a code.")
    kept = (char for char in unicodedata.normalize("NFKC", typed) if not _is_separator(char))
    text = "".join(kept).upper().replace("O", "0").replace("I", "1")
    if not text:
        raise InputError("Type a code first.")
    for char in text:
        if char == "L":
            raise InputError('Codes never contain "L". Could it be a 1?')
        if char not in ALPHABET:
            raise InputError("Codes never contain {typed}.", typed=quote(char))
    if len(text) % _GROUP or len(text) < 2 * _GROUP:
        raise InputError("That code has a character missing, or one too many. Codes come in groups of four.")
    return text


def _is_separator(char: str) -> bool:
    return char.isspace() or char == "−" or unicodedata.category(char) in ("Pd", "Cf")


def _unpack(body: int) -> Round:
    """Read back the fields that _fields gives."""

    def take(bits: int) -> int:
        nonlocal body
        body, value = divmod(body, 1 << bits)
        return value

    form = take(_FORM_BITS)
    if form != _LONG_FORM:
        rules = _SHORT_FORMS[form]
        lie_turn = take(_LIE_TURN_BITS)
        offset = take(_SHORT_OFFSET_BITS)
        return Round.start(rules, rules.low + offset, lie_turn or None)
    chances = take(_CHANCES_BITS)
    width = take(_WIDTH_BITS)
    magnitude, is_negative = divmod(take(width), 2)
    span = take(width)
    offset = take(width)
    low = -magnitude if is_negative else magnitude
    return Round.start(Rules(low, low + span, chances), low + offset)


def _mask(salt: int, length: int) -> int:
    """The bits that scramble the round in a code of that many characters."""
    body_bits = _BITS_PER_CHARACTER * length - SALT_BITS - _CHECK_BITS
    return stable_hash(f"guessgame code {salt}") % (1 << body_bits)
