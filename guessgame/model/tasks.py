"""Reading a message: the codes and puzzles that it names, in the order written."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sized
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from guessgame.model import codes
from guessgame.model.families.prices import FEWEST_TILES, MOST_TILES, PREFIX, Prices
from guessgame.model.grades import GRADES
from guessgame.model.puzzles import CHAPTERS, PUZZLES
from guessgame.model.refusal import InputError, quote
from guessgame.model.requests import ForCode, ForDay, ForGrade, ForPuzzle, ForTask, PuzzleRequest, TaskItem

MOST_ITEMS = 50
LONGEST_TEXT = 5000

_DAY = re.compile(r"(?:guessgame )?((\d{4})-(\d\d?)-(\d\d?))(?: [✕★☆]+)?")  # Alone, or as a shared result.
_GRADE = re.compile(r"grade[- ]?(\S+)")
_WORD = re.compile(r"[0-9A-Za-z]+(?:-[0-9A-Za-z]+)*")
# From each group of four on, as many more as the longest code has, with a little space or dash between.
_GROUPS = re.compile(r"(?<![0-9A-Za-z])(?=((?:[0-9A-Za-z]{4}(?![0-9A-Za-z])[-\s]{0,3}){2,7}))")
_CODE_SHAPED = re.compile(r"\w{3,5}(-\w{3,5})+|(\w{4}){2,7}")


class Vocabulary(NamedTuple):
    chapters: Mapping[str, str]  # Each name that a chapter goes by, with its family.
    range_words: frozenset[str]  # As "to" is in "Halves 1 to 4".


ENGLISH = Vocabulary({chapter[0].family: chapter[0].family for chapter in CHAPTERS}, frozenset({"to"}))


class Reading(NamedTuple):
    items: tuple[TaskItem | ForDay | ForGrade, ...]  # A day or a grade stands alone.
    doubts: tuple[InputError, ...] = ()  # About words that look like items, and are none.

    @property
    def request(self) -> ForTask | ForDay | ForGrade:
        if isinstance(first := self.items[0], ForDay | ForGrade):
            return first
        return ForTask(tuple(item for item in self.items if isinstance(item, TaskItem)))

    def only(self) -> ForCode | PuzzleRequest:
        """Where no list will do. Raises InputError."""
        if self.doubts:
            raise self.doubts[0]
        if len(self.items) > 1:
            raise InputError("That text holds more than one code or puzzle. Leave only one.")
        return self.items[0]


def read(text: str, today: date, vocabulary: Vocabulary = ENGLISH) -> Reading:
    """It has at least one item. Raises InputError, with the likeliest cause, if there is none."""
    reading = _read(text, today, vocabulary)
    if reading.items:
        return reading
    if reading.doubts:
        raise reading.doubts[0]
    if len(text) < 40 and all(len(word) <= 5 for word in re.findall(r"\w+", text)):
        codes.decode(text)  # It may have been meant for one.
    raise InputError("There is no code or puzzle in that text.")


def read_puzzle(text: str, today: date, vocabulary: Vocabulary = ENGLISH) -> PuzzleRequest:
    reading = _read(text, today, vocabulary)
    if (reading.items or reading.doubts) and not isinstance(item := reading.only(), ForCode):
        return item
    raise InputError(
        "{typed} is not a puzzle. Choose from {keys}.",
        typed=quote(text),
        keys=", ".join([*PUZZLES, "prices-DIGITS", "grade-N", "today", "YYYY-MM-DD"]),
    )


def require_few_enough(items: Sized) -> None:
    if len(items) > MOST_ITEMS:
        raise InputError(
            "A task can have at most {most} items; that one has {count}.", most=MOST_ITEMS, count=len(items)
        )


def _read(text: str, today: date, vocabulary: Vocabulary) -> Reading:
    if len(text) > LONGEST_TEXT:
        raise InputError("That text is too long: over {most} characters.", most=LONGEST_TEXT)
    tidy = _tidy(text)
    if whole := _as_a_whole(tidy.lower(), today):
        return Reading((whole,))
    message = _Message(tidy)
    message.take_puzzles(vocabulary)
    message.take_codes()
    items = tuple(dict.fromkeys(item for _at, item in sorted(message.found, key=lambda each: each[0])))
    require_few_enough(items)
    return Reading(items, (*message.doubts, *message.false_codes()))


def _as_a_whole(text: str, today: date) -> ForCode | ForDay | ForGrade | None:
    if text == "today":
        return ForDay(today)
    if match := _DAY.fullmatch(text):
        return ForDay(_checked_day(match, today))
    if match := _GRADE.fullmatch(text):
        if match[1] not in map(str, GRADES):
            raise InputError("{typed} is not a grade. The grades are 1 to 7.", typed=quote(match[1]))
        return ForGrade(int(match[1]))
    if text.startswith(PREFIX) and text.removeprefix(PREFIX).isalpha():
        _prices_key(text.removeprefix(PREFIX))
    return _code_in(text)


class _Message:
    """What is taken from it is blanked out, so that nothing is read twice."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.found: list[tuple[int, TaskItem]] = []
        self.doubts: list[InputError] = []

    def take_puzzles(self, vocabulary: Vocabulary) -> None:
        families = {_tidy(name).casefold(): family for name, family in vocabulary.chapters.items()}
        names = "|".join(map(re.escape, sorted(families, key=len, reverse=True)))
        words = "|".join(re.escape(_tidy(word)) for word in sorted(vocabulary.range_words))
        pattern = rf"""(?<![a-z])(?P<name>{names}) (?P<gap>[-_ #]{{0,3}}) (?P<first>[0-9][0-9a-z]*)
            (?: [ ]? (?: [-~〜] | (?:{words}) (?:[ ](?P=name)-?)? )
                [ ]? (?P<last>[0-9]{{1,2}}) (?![0-9a-z]) )?
            (?P<more> (?: (?: [,、&] | ,?[ ](?:and|&) ) [ ]? [1-9] (?![-0-9a-z]) )* )"""
        for match in re.finditer(pattern, self._text, re.IGNORECASE | re.VERBOSE):
            if not (family := families.get(match["name"].casefold())):
                continue
            try:
                self.found += ((match.start(), ForPuzzle(key)) for key in _keys(family, match))
            except InputError as doubt:
                self.doubts.append(doubt)
            self._blank(*match.span())

    def take_codes(self) -> None:
        for word in _WORD.finditer(self._text):
            self._take_code(word.start(), word[0])
        for word in re.finditer(r"[0-9A-Za-z]{8,}", self._text):  # Between two dashes.
            self._take_code(word.start(), word[0])
        for run in _GROUPS.finditer(self._text):
            for group in re.finditer(r"\w+", run[1]):
                self._take_code(run.start(), self._text[run.start() : run.start() + group.end()])

    def false_codes(self) -> Iterator[InputError]:
        """Words, and ranges of numbers, have that shape too. A code mixes the two, or is in capitals."""
        for word in dict.fromkeys(filter(_CODE_SHAPED.fullmatch, _WORD.findall(self._text))):
            plain = word.replace("-", "")
            if not (plain.isalpha() or plain.isdigit()) or (plain.isupper() and "-" in word):
                try:
                    codes.decode(word)
                except InputError as cause:
                    yield InputError("{typed} is not a code. {cause}", typed=quote(word), cause=cause)

    def _take_code(self, at: int, written: str) -> None:
        if "|" not in written and (code := _code_in(written)):
            self.found.append((at, code))
            self._blank(at, at + len(written))

    def _blank(self, start: int, end: int) -> None:
        self._text = self._text[:start] + "|" * (end - start) + self._text[end:]


def _code_in(written: str) -> ForCode | None:
    with suppress(InputError):
        return ForCode(codes.decode(written)[1])
    return None


def _keys(family: str, match: re.Match[str]) -> list[str]:
    first, last = match["first"].lower(), match["last"] or match["first"]
    if family == Prices.family and (
        len(first) >= FEWEST_TILES or (match["gap"] == "-" and not match["last"])
    ):
        return [_prices_key(first)]
    chapter = [key for key, puzzle in PUZZLES.items() if puzzle.family == family]
    ends = f"{family}-{first}", f"{family}-{last}"
    more = [f"{family}-{digit}" for digit in re.findall("[1-9]", match["more"])]  # As in "Halves 1, 2 and 3".
    if {*ends, *more} <= set(chapter) and (
        keys := chapter[chapter.index(ends[0]) : chapter.index(ends[1]) + 1]
    ):
        return keys + more
    raise InputError(
        "{typed} is not a puzzle. That chapter goes from 1 to {most}.",
        typed=quote(match[0]),
        most=len(chapter),
    )


def _prices_key(digits: str) -> str:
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


def _tidy(text: str) -> str:
    """Messengers change dashes and widths, and add invisible marks. Typists drop accents."""
    kept = []
    for char in unicodedata.normalize("NFKD", text):
        category = unicodedata.category(char)
        if category == "Pd" or char == "−":
            kept.append("-")
        elif category not in ("Cf", "Mn"):
            kept.append(str(int(char)) if char.isdecimal() else " " if char == "\t" else char)
    return "".join(kept).strip()


def _checked_day(match: re.Match[str], today: date) -> date:
    try:
        day = date(*map(int, match.groups()[1:]))
    except ValueError:
        raise InputError("{typed} is not a day of the calendar.", typed=quote(match[1])) from None
    if day > today:
        raise InputError("{day} is in the future. Its puzzle comes on the day.", day=day)
    return day
