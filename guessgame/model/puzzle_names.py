"""Typed text to a puzzle: by its key, its day or its grade."""

import re
import unicodedata
from datetime import date

from guessgame.model import codes
from guessgame.model.families.prices import FEWEST_TILES, MOST_TILES, PREFIX, Prices
from guessgame.model.grades import GRADES
from guessgame.model.puzzles import PUZZLES
from guessgame.model.refusal import InputError, quote
from guessgame.model.requests import ForCode, ForDay, ForGrade, ForPuzzle, PuzzleRequest

_WRITTEN_KEY = re.compile(rf"(?<![a-z]){PREFIX}(\d[0-9a-z]*)")
_DAY = re.compile(r"(?:guessgame )?((\d{4})-(\d\d?)-(\d\d?))(?: [✕★☆]+)?")  # Alone, or as a shared result.
_GRADE = re.compile(r"grade[- ]?(\S+)")


def code_or_puzzle(text: str, today: date) -> ForCode | PuzzleRequest:
    """The one that a pasted message holds. Raises InputError."""
    return find(text, today) or ForCode(codes.find(text))


def find(text: str, today: date) -> PuzzleRequest | None:
    """The puzzle that the text names, or whose Prices key it holds. Raises InputError for a wrong name."""
    tidy = _tidy(text)
    if tidy in PUZZLES:
        return ForPuzzle(tidy)
    if tidy == "today":
        return ForDay(today)
    if match := _DAY.fullmatch(tidy):
        return ForDay(_checked_day(match, today))
    if match := _GRADE.fullmatch(tidy):
        if match[1] not in map(str, GRADES):
            raise InputError("{typed} is not a grade. The grades are 1 to 7.", typed=quote(match[1]))
        return ForGrade(int(match[1]))
    keys = set(map(_checked_key, _WRITTEN_KEY.findall(tidy)))
    if len(keys) > 1:
        raise InputError("That text holds more than one puzzle. Leave only the one to play.")
    if not keys and tidy.startswith(PREFIX):
        _checked_key(tidy.removeprefix(PREFIX))
    return ForPuzzle(keys.pop()) if keys else None


def parse(text: str, today: date) -> PuzzleRequest:
    if found := find(text, today):
        return found
    raise InputError(
        "{typed} is not a puzzle. Choose from {keys}.",
        typed=quote(text),
        keys=", ".join([*PUZZLES, "prices-DIGITS", "grade-N", "today", "YYYY-MM-DD"]),
    )


def _tidy(text: str) -> str:
    """Messengers and word processors change dashes, widths and case, and add invisible marks."""
    kept = []
    for char in unicodedata.normalize("NFKC", text):
        category = unicodedata.category(char)
        if category == "Pd" or char == "−":
            kept.append("-")
        elif category != "Cf":
            kept.append(str(int(char)) if char.isdecimal() else char)
    return "".join(kept).strip().lower()


def _checked_key(digits: str) -> str:
    if Prices.owns(PREFIX + digits):
        return PREFIX + digits
    if wrong := re.search("[^1-9]", digits):
        raise InputError("Each price is a digit from 1 to 9, and {typed} is not.", typed=quote(wrong[0]))
    raise InputError(
        "A puzzle has from {fewest} to {most} prices, and that one has {count}.",
        fewest=FEWEST_TILES,
        most=MOST_TILES,
        count=len(digits),
    )


def _checked_day(match: re.Match[str], today: date) -> date:
    try:
        day = date(*map(int, match.groups()[1:]))
    except ValueError:
        raise InputError("{typed} is not a day of the calendar.", typed=quote(match[1])) from None
    if day > today:
        raise InputError("{day} is in the future. Its puzzle comes on the day.", day=day)
    return day
