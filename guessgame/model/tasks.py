"""Reading a message: the codes and puzzles that it names, in the order written.

A text is read rightly or refused, and is never silently another task. The reader knows no grammar: a list of
numbers follows a chapter's name, and whatever is left over that could belong to the task is doubt.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sized
from contextlib import suppress
from datetime import date
from difflib import get_close_matches
from itertools import pairwise
from typing import NamedTuple

from guessgame.model import codes
from guessgame.model.daily import daily_puzzle
from guessgame.model.families.prices import FEWEST_TILES, MOST_TILES, PREFIX, Prices
from guessgame.model.grades import GRADES
from guessgame.model.puzzles import CHAPTERS, PUZZLES
from guessgame.model.refusal import N_, InputError, quote
from guessgame.model.requests import ForCode, ForDay, ForGrade, ForPuzzle, ForTask, PuzzleRequest, TaskItem

Reading = ForTask | ForDay | ForGrade  # A day or a grade stands alone.

MOST_ITEMS = 50
LONGEST_TEXT = 5000
# Translators: the words that can join two numbers, as in "Halves 1 and 3", with commas between.
AND_WORDS = N_("and, plus")
# Translators: the words that can make a range, as in "Halves 1 to 3", with commas between.
RANGE_WORDS = N_("to, up to, through, thru")
# Translators: the months, and what follows an hour, with commas between. None may be a common word.
DATE_WORDS = N_(
    "January, February, March, April, May, June, July, August, September, October, November, December, "
    "Jan, Feb, Mar, Apr, Jun, Jul, Aug, Sep, Sept, Oct, Nov, Dec, pm, a.m., p.m., o'clock"
)

_CODE, _PUZZLES, _IGNORED = "\1\2\3"  # What has been read is overwritten with these, so that it is read once.
# Alone, or as a shared result.
_DAY = re.compile(r"(?:guessgame )?((\d{4})-(\d\d?)-(\d\d?))(?: [✕★☆]+(?: ?\(\D*\))?)?")
_GRADE = re.compile(r"grade[- ]?(\S+)")
_WORD = re.compile(r"[0-9A-Za-z]+(?:-[0-9A-Za-z]+)*")
_LINK = re.compile(
    r"(?<![\w.-])(?:[a-z]{2,9}://|www\.|[\w.+-]{1,64}@|[a-z0-9.-]{1,64}\.[a-z]{2,9}/)(?:(?![,;])[!-~])+",
    re.I | re.A,
)
# From each group of four on, as many more as the longest code has, with a little space or dash between.
_GROUPS = re.compile(r"(?<![0-9A-Za-z])(?=((?:[0-9A-Za-z]{4}(?![0-9A-Za-z])[-\s]{0,3}){2,7}))")
_CODE_SHAPED = re.compile(r"\w{3,5}(-\w{3,5})+|(\w{4}){2,7}|[0-9A-Z]{7,9}")
_TWO_GROUPS = re.compile(r"(?<![-\w])(?=((\w{3,5})[-. ]{1,3}(\w{3,5}))(?![-\w]))", re.A)
_TWO_ALPHABETS = re.compile(r"(?<!\w)(?=[-\w]{0,8}[А-ЯΑ-Ω])(?=[-\w]{0,8}[0-9])\w{4}-\w{4}(?!\w)")
_ORDINAL_OR_TIME = re.compile(r"\d+(st|nd|rd|th|am|pm|h\d*|min|eme|er)", re.I)
_MARKER = re.compile(r"(?<![-\w.,])(\d\d?)([).:])(?!\d)")
# A date, a time or a phone number. Small numbers with only dashes or spaces between them are none of these.
_FIGURES = re.compile(r"(?<![\w+])\+?\d+(?:[-./: ()]{1,2}\d+)+")
_IS_NO_LIST = re.compile(r"\d\d|\d[./:]\d")
_KANA_MARKS = "\u3099\u309a"  # Nobody drops these.
_AS_TYPED = str.maketrans({"،": ",", "œ": "oe", "Œ": "Oe", "ł": "l", "Ł": "L"})
_LESSON_SIZED = re.compile(r"(?<![0-9a-z])[1-6](?![0-9a-z])", re.I)


class Vocabulary(NamedTuple):
    chapters: Mapping[str, str]  # Each name that a chapter goes by, with its family.
    and_words: str = AND_WORDS
    range_words: str = RANGE_WORDS
    date_words: str = DATE_WORDS


ENGLISH = Vocabulary({chapter[0].family: chapter[0].family for chapter in CHAPTERS})


def read(text: str, today: date, vocabulary: Vocabulary = ENGLISH) -> Reading:
    """Raises InputError, which names the doubtful words or the likeliest cause."""
    if reading := _read(text, today, vocabulary):
        return reading
    if len(text) < 40 and all(len(word) <= 5 for word in re.findall(r"\w+", text)):
        codes.decode(text)  # It may have been meant for one.
    raise InputError("There is no code or puzzle in that text.")


def read_puzzle(text: str, today: date, vocabulary: Vocabulary = ENGLISH) -> PuzzleRequest:
    if (reading := _read(text, today, vocabulary)) and not isinstance(item := only(reading), ForCode):
        return item
    raise InputError(
        "{typed} is not a puzzle. Choose from {keys}.",
        typed=quote(text),
        keys=", ".join([*PUZZLES, "prices-DIGITS", "grade-N", "today", "YYYY-MM-DD"]),
    )


def only(reading: Reading) -> ForCode | PuzzleRequest:
    """Where no list will do. Raises InputError."""
    if not isinstance(reading, ForTask):
        return reading
    if len(reading.items) > 1:
        raise InputError("That text holds more than one code or puzzle. Leave only one.")
    return reading.items[0]


def to_mark(reading: Reading) -> ForTask:
    """A day stands for its puzzle. Raises InputError for a grade, which is another puzzle for every pupil."""
    if isinstance(reading, ForGrade):
        raise InputError("a grade has no results, since each of its puzzles is new")
    return ForTask((ForPuzzle(daily_puzzle(reading.day).key),)) if isinstance(reading, ForDay) else reading


def require_few_enough(items: Sized) -> None:
    if len(items) > MOST_ITEMS:
        raise InputError(
            "A task can have at most {most} items; that one has {count}.", most=MOST_ITEMS, count=len(items)
        )


def _read(text: str, today: date, vocabulary: Vocabulary) -> Reading | None:
    if len(text) > LONGEST_TEXT:
        raise InputError("That text is too long: over {most} characters.", most=LONGEST_TEXT)
    tidy = _tidy(text)
    if whole := _as_a_whole(tidy.lower(), today):
        return whole
    items = _Message(tidy, vocabulary).items()
    require_few_enough(items)
    return ForTask(items) if items else None


def _as_a_whole(text: str, today: date) -> Reading | None:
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
    return ForTask((code,)) if (code := _code_in(text)) else None


class _List(NamedTuple):
    """A chapter's name with its numbers."""

    start: int
    end: int
    family: str
    keys: list[str]


class _Message:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._written = self._text = text
        self._families = {_tidy(name).casefold(): family for name, family in vocabulary.chapters.items()}
        self._name = f"(?<![a-z])(?:{_any_of(self._families)})(?![a-z])"
        self._and = _any_of(vocabulary.and_words.split(","))
        self._to = _any_of(vocabulary.range_words.split(","))
        # In small letters "may" is no month, and 曜 makes a weekday of a Japanese month.
        self._month = rf"(?<![a-z])(?!(?-i:may)\b){_any_of(vocabulary.date_words.split(','))}(?![a-z曜])"
        self._after_day = rf"[-. ]{{0,2}}(?:(?:of|de|го) )?{self._month}"
        self._found: list[tuple[int, TaskItem]] = []

    def items(self) -> tuple[TaskItem, ...]:
        self._ignore(_LINK)
        self._take_codes()
        self._take_list_markers()
        lists = self._take_lists()
        self._ignore(re.compile(rf"(?<!\d)\d\d?{self._after_day}|{self._month}\.? ?\d\d?(?!\d)", re.I))
        self._doubt_near_codes()
        self._ignore(_FIGURES, _IS_NO_LIST)
        self._doubt_what_is_left(lists)
        return tuple(dict.fromkeys(item for _at, item in sorted(self._found, key=lambda each: each[0])))

    def _take_codes(self) -> None:
        for word in _WORD.finditer(self._text):
            self._take_code(*word.span())
        for word in re.finditer(r"[0-9A-Za-z]{8,}", self._text):  # Between two dashes.
            self._take_code(*word.span())
        for run in _GROUPS.finditer(self._text):
            for group in re.finditer(r"\w+", run[1]):
                self._take_code(run.start(), run.start() + group.end())

    def _take_code(self, start: int, end: int) -> None:
        if code := _code_in(self._text[start:end]):
            self._found.append((start, code))
            self._overwrite(start, end, _CODE)

    def _take_list_markers(self) -> None:
        """As in "1) Halves 1, 2) Eggs 3": numbers that begin a line, or count up from the start."""
        item = re.compile(f"{_CODE}|{self._name}", re.I)
        first = item.search(self._text)
        expected = None
        for marker in _MARKER.finditer(self._text) if first else ():
            before = self._text[: marker.start()].rstrip(" (")
            starts_line = before[-1:] in ("", "\n")
            is_first = marker[1] == "1" and first and marker.start() < first.start()
            is_next = marker[0] == expected and not re.search(f"{self._name}[-_ #:]*$", before[-40:], re.I)
            if is_next and not (starts_line or item.match(self._text[marker.end() :].lstrip(" "))):
                raise self._doubt(marker.start(), marker.end())
            if starts_line or is_first or is_next:
                self._overwrite(*marker.span(), "\n")
                expected = f"{int(marker[1]) + 1}{marker[2]}"

    def _take_lists(self) -> list[_List]:
        whole = r"(?![0-9a-z]|[./:]\d)"  # No part of a longer number, a date or a time.
        last = rf"(?: ?(?P<by>[-~〜]|{self._to}(?: (?P<again>{self._name})[- ]?)?) ?(?P<last>\d\d?){whole})?"
        gap = r"[-_ #:\"”»」]{0,3}(?:n[or]\.? ?)?"
        first = re.compile(rf"(?P<name>{self._name}){gap}(?P<first>\d[0-9a-z]*){last}", re.I)
        no_date = rf"(?![,;、] ?\d ?{self._month}(?! ?\d\d?(?![\d日号號])))"  # As in "Halves 1, 5 January".
        further = re.compile(
            rf"{no_date}(?: ?[,;]|(?P<and>,? ?(?:[、&+]|{self._and}))) ?(?P<first>\d){whole}{last}", re.I
        )
        lists = []
        for head in first.finditer(self._text):
            family = self._families.get(head["name"].casefold(), "")
            parts = [head]
            while more := further.match(self._text, parts[-1].end()):
                parts.append(more)
            keys = [key for part in parts for key in self._keys(family, part, head.start())]
            self._doubt_last_number(parts, keys)
            self._found += ((head.start(), ForPuzzle(key)) for key in keys)
            lists.append(_List(head.start(), parts[-1].end(), family, keys))
            self._overwrite(head.start(), parts[-1].end(), _PUZZLES)
        return lists

    def _doubt_last_number(self, parts: list[re.Match[str]], keys: list[str]) -> None:
        """It may go with what follows: "Halves 1, 5 minutes each", or "Hälften 1 bis 5. Januar"."""
        part, rest = parts[-1], self._text[parts[-1].end() :]
        is_further = len(parts) > 1
        counts_on = (
            is_further and (part["and"] or len(parts) > 2) and (keys[-2], keys[-1]) in pairwise(PUZZLES)
        )
        is_loose = (is_further and not (counts_on and not part["last"])) or " - " in part[0]
        could_be_day = is_further or (part["by"] or "-") not in "-~〜"
        if (
            (is_loose and re.match(rf" ?(?!{self._name}|{self._and}(?![a-z]))[^\W\d]", rest, re.I))
            or (could_be_day and re.match(rf"{self._after_day}(?!\.? ?\d\d?(?!\d))", rest, re.I))
            or (is_further and rest[:1] == ")" and "(" not in self._text[: part.end()])
            or re.match(r"[./:]\d", rest)
        ):
            raise self._doubt(part.end() - 1, part.end())

    def _keys(self, family: str, part: re.Match[str], start: int) -> list[str]:
        if part["again"] and self._families.get(part["again"].casefold()) != family:
            raise self._doubt(*part.span("by"))
        first, last = part["first"].lower(), part["last"] or part["first"]
        if family == Prices.family and len(first) > 1 and not part["last"]:
            return [_prices_key(first)]
        chapter = [key for key, puzzle in PUZZLES.items() if puzzle.family == family]
        with suppress(ValueError):
            if keys := chapter[chapter.index(f"{family}-{first}") : chapter.index(f"{family}-{last}") + 1]:
                return keys
        raise InputError(
            "{typed} is not a puzzle. That chapter goes from 1 to {most}.",
            typed=quote(self._written[start : part.end()]),
            most=len(CHAPTERS[0]),
        )

    def _doubt_near_codes(self) -> None:
        """Words, and ranges of numbers, have that shape too. A code mixes the two, or is in capitals."""
        joined = (
            word
            for word in filter(_CODE_SHAPED.fullmatch, _WORD.findall(self._text))
            if len(word.replace("-", "")) > 6
            and (any(map(_is_no_word, word.split("-"))) or (word.isupper() and "-" in word))
        )
        spaced = (
            both
            for both, *groups in _TWO_GROUPS.findall(self._text)
            if len("".join(groups)) > 6 and _are_no_words(groups)
        )
        for word in (*joined, *spaced, *_TWO_ALPHABETS.findall(self._text)):
            try:
                codes.decode(word)
            except InputError as cause:
                raise InputError("{typed} is not a code. {cause}", typed=quote(word), cause=cause) from None

    def _doubt_what_is_left(self, lists: list[_List]) -> None:
        text = self._text
        for name in re.finditer(self._name, text, re.I):
            family = self._families.get(name[0].casefold())
            # A chapter may be spoken of before its list, as in a heading.
            if not any(each.family == family and each.start > name.start() for each in lists):
                raise self._doubt(*name.span())
        for word in re.finditer(r"([^\W\d]{3,20})[-_ #:]{0,3}[1-6](?!\d)", text):
            if get_close_matches(word[1].casefold(), self._families, n=1, cutoff=0.7):  # A misspelt chapter.
                raise self._doubt(*word.span())
        for each in lists:
            # Near is up to the next item, in the same sentence or the one after it.
            after = re.split(f"[{_CODE}{_PUZZLES}]", text[each.end :], maxsplit=1)[0]
            near = re.match(r"[^.!?。\n]*[.!?。\s]*[^.!?。\n]*", after)
            assert near
            if number := _LESSON_SIZED.search(near[0]) or re.match(r", ?\d\d(?= ?(?:[,.;\n]|$))", near[0]):
                raise self._doubt(each.end + number.start(), each.end + number.end())
        for before, after_it in pairwise(lists):
            self._doubt_between(before, after_it)

    def _doubt_between(self, first: _List, second: _List) -> None:
        """As in "Halves 1 to Eggs 3", "Halves 1 ... Halves 3" and "Halves 1-6. Skip Halves 4"."""
        between = self._text[first.end : second.start]
        is_range = re.fullmatch(f" ?{self._to} ?", between, re.I)
        is_apart = re.search(rf"[,;!?、。•&\n{_CODE}]|(?<!\.)\.(?!\.)", between) or re.fullmatch(
            f" ?{self._and}? ?", between, re.I
        )
        is_next = (first.keys[-1], second.keys[0]) in pairwise(PUZZLES)
        takes_back = set(second.keys) < set(first.keys)
        is_one_chapter = (
            first.family == second.family and first.keys != second.keys and first.keys[0] in PUZZLES
        )
        if is_range or (is_one_chapter and (takes_back or not (is_apart or is_next))):
            raise self._doubt(first.end, second.start)

    def _doubt(self, start: int, end: int) -> InputError:
        """It is named with a word on each side."""
        before = re.search(r"\S{0,8} ?$", self._written[max(0, start - 9) : start])
        after = re.match(r" ?\S{0,12}", self._written[end:])
        assert before and after
        words = " ".join((before[0] + self._written[start:end] + after[0]).split())
        return InputError(
            "{typed} could mean more than one task. "
            "Write only what to play, like this: Halves 1, 3-5; Eggs 2",
            typed=quote(words),
        )

    def _ignore(self, pattern: re.Pattern[str], only_with: re.Pattern[str] | None = None) -> None:
        for match in pattern.finditer(self._text):
            if not only_with or only_with.search(match[0]):
                self._overwrite(*match.span(), _IGNORED)

    def _overwrite(self, start: int, end: int, mark: str) -> None:
        self._text = self._text[:start] + mark * (end - start) + self._text[end:]


def _any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, sorted(set(map(_tidy, words)), key=len, reverse=True)))})"


def _is_no_word(group: str) -> bool:
    """Nor a number."""
    if group.isalpha():
        return not re.search("[aeiouy]", group, re.I)
    return not (group.isdigit() or _ORDINAL_OR_TIME.fullmatch(group))


def _are_no_words(groups: list[str]) -> bool:
    """Beside a group that mixes letters and digits, one in capitals is no word either."""
    is_mixed = any(_is_no_word(each) and not each.isalpha() for each in groups)
    return all(_is_no_word(each) or (is_mixed and each == each.upper()) for each in groups)


def _code_in(written: str) -> ForCode | None:
    with suppress(InputError):
        return ForCode(codes.decode(written)[1])
    return None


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
        elif char in "\r\n" or category in ("Zl", "Zp"):
            kept.append("\n")
        elif category not in ("Cf", "Mn") or char in _KANA_MARKS:
            kept.append(str(int(char)) if char.isdecimal() else " " if category == "Cc" else char)
    return re.sub(" +", " ", unicodedata.normalize("NFC", "".join(kept)).translate(_AS_TYPED)).strip()


def _checked_day(match: re.Match[str], today: date) -> date:
    try:
        day = date(*map(int, match.groups()[1:]))
    except ValueError:
        raise InputError("{typed} is not a day of the calendar.", typed=quote(match[1])) from None
    if day > today:
        raise InputError("{day} is in the future. Its puzzle comes on the day.", day=day)
    return day
