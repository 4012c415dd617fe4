"""A code holds the whole round, so this layout can never change.

Read in base 32, a code is: the masked round, SALT_BITS that choose the mask, and CHECK_BITS.
"""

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


def encode(played: Round, salt: int) -> str:
    """The code for a round. Each salt gives it another look, so codes cannot be learnt by heart."""
    rules = played.rules
    salt = salt % (1 << SALT_BITS)
    offset = played.secret - rules.low
    if rules in _SHORT_FORMS:
        fields = [(_SHORT_FORMS.index(rules), 4), (played.lie_turn or 0, 4), (offset, 10)]
    else:
        numbers = (2 * abs(rules.low) + (rules.low < 0), rules.high - rules.low, offset)
        width = max(numbers).bit_length()
        fields = [(_LONG_FORM, 4), (rules.chances, 7), (width, 5), *((number, width) for number in numbers)]
    body = bits = 0
    for value, size in fields:
        body |= value << bits
        bits += size
    length = _GROUP * -(-(bits + SALT_BITS + _CHECK_BITS) // (5 * _GROUP))
    whole = ((body ^ _mask(salt, length)) << SALT_BITS | salt) << _CHECK_BITS
    whole += (_REMAINDER - whole) % _PRIME
    text = "".join(ALPHABET[whole >> 5 * place & 31] for place in reversed(range(length)))
    return "-".join(text[start : start + _GROUP] for start in range(0, length, _GROUP))


def decode(typed: str) -> tuple[Round, str]:
    """The round in a typed code, and the code as the game writes it."""
    text = _tidy(typed)
    whole = sum(ALPHABET.index(char) << 5 * place for place, char in enumerate(reversed(text)))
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
    def take(size: int) -> int:
        nonlocal body
        body, value = divmod(body, 1 << size)
        return value

    form = take(4)
    if form != _LONG_FORM:
        rules = _SHORT_FORMS[form]
        lie_turn = take(4)
        return Round.start(rules, rules.low + take(10), lie_turn or None)
    chances = take(7)
    width = take(5)
    magnitude, negative = divmod(take(width), 2)
    low = -magnitude if negative else magnitude
    return Round.start(Rules(low, low + take(width), chances), low + take(width))


def _mask(salt: int, length: int) -> int:
    return stable_hash(f"guessgame code {salt}") % (1 << (5 * length - SALT_BITS - _CHECK_BITS))
