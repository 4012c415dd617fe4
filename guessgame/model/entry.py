"""Typed text to a number or a name. Whatever is not plainly one number is refused, never repaired."""

import re
import unicodedata
from functools import lru_cache

from guessgame.model.refusal import InputError, quote

MAX_ENTRY = 64
MAX_NAME = 40

# Pasted text often carries a byte order mark, a zero-width space or a direction mark at its ends.
_PADDING = " \t\r\n\ufeff\u200b\u200e\u200f\u061c\u202a\u202b\u202c\u2066\u2067\u2068\u2069"
_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " "),
        **dict.fromkeys("−–－", "-"),
        **dict.fromkeys("’٬", "'"),
        "＋": "+",
        "．": ".",
        "，": ",",
    }
)
_NUMBER = r"""(?x) (?P<sign>[+-]?)
    (?: (?P<grouped> [1-9][0-9]{0,2} (?P<mark>[,.\ ']) [0-9]{3} (?:(?P=mark)[0-9]{3})*
                   | [1-9][0-9]? (?:(?P<lakhs>,) [0-9]{2})+ ,[0-9]{3} ) | (?P<plain>[0-9]*) )
    (?: (?P<point>[.,٫]) (?P<fraction>[0-9]+) )?"""
# These would reorder the text around a name, beyond its own end.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Variation selectors, the grapheme joiner and the Hangul fillers, which Unicode does not class as formatting.
_BLANK_MARKS = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef\u034f\u115f\u1160\u3164\uffa0]")
_KANA_MARKS = "\u3099\u309a"  # Unicode classes them with the accents, but nobody leaves them out.
# Unicode does not take these apart into a letter and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"œ": "oe", "Œ": "Oe", "æ": "ae", "ł": "l", "Ł": "L", "ø": "o", "đ": "d", "ð": "d", "ı": "i"}
)
_BLANKS = "\u2800\U0001d159"  # Symbols that draw nothing: Braille's empty cell, and a null notehead.

_MOST_ZEROS_AFTER_POINT = 2  # Three could as well be a misplaced group of thousands.


def parse_number(text: str) -> int:
    """Read a whole number, in the digits of any one script. Raises InputError."""
    if len(text) > MAX_ENTRY:
        raise InputError("That is too long for a number: over {most} characters.", most=MAX_ENTRY)
    typed = text.translate(_LOOKALIKES).strip(_PADDING).strip()
    if not typed:
        raise InputError("Type a number first.")
    if match := _match_number(typed):
        whole = match["grouped"] or match["plain"]
        fraction = match["fraction"] or ""
        if fraction.strip("0"):
            raise InputError("{typed} is not a whole number.", typed=quote(typed))
        if whole and len(fraction) <= _MOST_ZEROS_AFTER_POINT:
            return int(match["sign"] + "".join(filter(str.isdecimal, whole)))
    raise InputError("{typed} is not a number. Use digits only.", typed=quote(typed))


def _match_number(typed: str) -> re.Match[str] | None:
    """The parts of a number, in ASCII digits. None if it mixes scripts, or uses one mark in two ways."""
    # Each script's digits are neighbours in Unicode, so the place of its zero identifies the script.
    zeros = {ord(char) - int(char) for char in typed if char.isdecimal()}
    in_ascii = "".join(str(int(char)) if char.isdecimal() else char for char in typed)
    match = re.fullmatch(_NUMBER, in_ascii)
    if not match or len(zeros) != 1:
        return None
    group_mark = match["mark"] or match["lakhs"]
    if group_mark and match["point"] == group_mark:
        return None
    return match


def parse_name(text: str) -> str:
    """Read a player's name, which must have something that can be seen. Raises InputError."""
    name = parse_stored_name(text)
    if all(_draws_nothing_alone(char) for char in name):
        raise InputError("A name needs at least one character.")
    return name


def _draws_nothing_alone(char: str) -> bool:
    is_mark_or_space = unicodedata.category(char)[0] in "MZ"
    return is_mark_or_space or _is_invisible(char) or char in _BLANKS


def parse_stored_name(text: str) -> str:
    """Read a name that a score file may hold. Raises InputError.

    It is more lenient than parse_name, since releases before 4.0 took some names that cannot be seen.
    """
    name = unicodedata.normalize("NFC", text).strip()
    categories = {unicodedata.category(char) for char in name}
    if "Cs" in categories:
        raise InputError("That name is not valid text in this computer's encoding.")
    if categories & {"Cc", "Zl", "Zp"} or not _DIRECTION_CONTROLS.isdisjoint(name):
        raise InputError("A name cannot hold control characters, such as a tab or a line break.")
    if categories <= {"Cf", "Zs"}:
        raise InputError("A name needs at least one character.")
    if len(name) > MAX_NAME:
        raise InputError(
            "A name can have at most {most} characters; that one has {length}.",
            most=MAX_NAME,
            length=len(name),
        )
    return name


@lru_cache(maxsize=256)
def name_key(name: str) -> str:
    """The form in which names are compared, so that letter case and invisible characters do not count."""
    visible = "".join(char for char in name if not _is_invisible(char))
    return unicodedata.normalize("NFC", " ".join(visible.casefold().split()))


def dictionary_key(name: str) -> tuple[str, str]:
    """The key that sorts names as a dictionary does: Émile before Zoe, and just after Emile."""
    return without_accents(name_key(name)), name_key(name)


def without_accents(text: str) -> str:
    """The text in plain letters of the usual width, as someone without the right keyboard would type it."""
    letters = unicodedata.normalize("NFKD", text)
    plain = (char for char in letters if unicodedata.category(char) != "Mn" or char in _KANA_MARKS)
    return unicodedata.normalize("NFC", "".join(plain)).translate(_PLAIN_LETTERS)


def _is_invisible(char: str) -> bool:
    return unicodedata.category(char) == "Cf" or bool(_BLANK_MARKS.fullmatch(char))
