"""The grammar of a list: codes, and chapters' names with numbers and ranges. Anything else is no list."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from guessgame.model import codes
from guessgame.model.entry import without_accents
from guessgame.model.families.prices import FEWEST_TILES, MOST_TILES, PREFIX, Prices
from guessgame.model.puzzles import CHAPTERS, PUZZLES
from guessgame.model.refusal import N_, InputError, quote
from guessgame.model.requests import ForCode, ForPuzzle, TaskItem

# Translators: the words that can join two items, as in "Halves 1 and 3", with commas between.
AND_WORDS = N_("and, plus")

# What a keyboard or a messenger may put in the place of a plain mark.
_PLAIN_MARKS = str.maketrans("،、؛。【】−~", ",,;.[]--")
_QUOTES = re.compile("[\"'`´‘’‚“”„«»‹›「」『』*]")
# Chinese and Japanese have no spaces, so only these letters can make a name part of a longer word.
_LETTER = "[a-zа-я]"

# The patterns from here on are for text that has been through tidy().
_LINE_MARKER = re.compile(r" ?(?:[->・·]|\(?\d\d?[.)]) ?")  # A bullet, or a line's number.
_NUMBERS = re.compile(r"(?P<first>\d+)(?: ?- ?(?P<last>\d+))?(?![0-9a-z])", re.I | re.A)
_NAME_TO_NUMBERS = re.compile(r"[-_ #:]{0,3}")
_GROUP = re.compile(r"[0-9a-z]{4}", re.I | re.A)
_BETWEEN_GROUPS = re.compile(r"[- ]{0,3}")
_MOST_GROUPS = 7
_WORD_START = re.compile(r"(?<![0-9a-z])[0-9a-z]", re.I | re.A)
_WORD_GOES_ON = re.compile(r"[0-9a-z]", re.I | re.A)
_LIKE_A_CODE = re.compile(r"(?<![-0-9a-z])[0-9a-z]{3,5}(?:-[0-9a-z]{3,5})+(?![-0-9a-z])", re.I | re.A)


class Vocabulary(NamedTuple):
    """The words that a list can have in one language."""

    chapters: Mapping[str, str]  # Each name that a chapter goes by, with its family.
    and_words: str = AND_WORDS


ENGLISH = Vocabulary({chapter[0].family: chapter[0].family for chapter in CHAPTERS})


class NotAListError(Exception):
    """The text has something that a list cannot have."""

    def __init__(self, rest: str) -> None:
        super().__init__()
        self.rest = rest  # The text from there on.


class FoundCode(NamedTuple):
    """A code, and where it stands in a text."""

    item: ForCode
    start: int
    end: int


class _Span(NamedTuple):
    """A number or a range in a chapter, as it was typed."""

    chapter: str
    first: str
    last: str | None


def tidy(text: str) -> str:
    """Undo what messengers and typists do to a text: other dashes, widths and digits, and lost accents."""
    kept = []
    for char in without_accents(text):
        category = unicodedata.category(char)
        if char in "\r\n" or category in ("Zl", "Zp"):
            kept.append("\n")
        elif category == "Pd":
            kept.append("-")
        elif category == "Cc":
            kept.append(" ")
        elif char.isdecimal():
            kept.append(str(int(char)))
        elif category != "Cf":
            kept.append(char)
    return re.sub(" +", " ", "".join(kept).translate(_PLAIN_MARKS)).strip()


class ListReader:
    """Reads tidy text, in the words of one vocabulary."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._families = {tidy(name).casefold(): family for name, family in vocabulary.chapters.items()}
        self._chapter = re.compile(_any_word_of(self._families, not_followed_by=_LETTER), re.I)
        # "Y" is Spanish for "and", but before a digit it begins a code.
        and_word = _any_word_of(map(tidy, vocabulary.and_words.split(",")), not_followed_by=rf"{_LETTER}|\d")
        self._separators = re.compile(rf"(?:[ ,;&+•◦‣▪●]|{and_word})*", re.I)

    def read(self, text: str) -> tuple[TaskItem, ...]:
        """The items in the order written, each once.

        Raises NotAListError, or InputError for a list that names a puzzle which there is not.
        """
        items: list[TaskItem] = []
        for part in self._parts(text):
            items += [part] if isinstance(part, ForCode) else self._puzzles_in(part)
        if not items:
            raise NotAListError(text)
        return tuple(dict.fromkeys(items))

    def names_chapter(self, text: str) -> bool:
        return self._chapter.search(text) is not None

    def names_something(self, text: str) -> bool:
        """Whether it has a chapter's name or a code, even a mistyped one."""
        return self.names_chapter(text) or bool(codes_in(text)) or mistyped_code_in(text) is not None

    def _parts(self, text: str) -> list[ForCode | _Span]:
        parts: list[ForCode | _Span] = []
        for whole_line in _QUOTES.sub(" ", text).splitlines():
            line = self._without_marker(whole_line.rstrip(" ").removesuffix("."))
            at = self._skip_separators(line, 0)
            while at < len(line):
                part, end = self._part_at(line, at, before=parts[-1] if parts else None)
                parts.append(part)
                at = self._skip_separators(line, end)
        return parts

    def _part_at(self, line: str, at: int, before: ForCode | _Span | None) -> tuple[ForCode | _Span, int]:
        """The code or the span that begins there, and where it ends.

        A bare number is in the chapter before it.
        """
        if code := _code_at(line, at):
            return code.item, code.end
        if name := self._chapter.match(line, at):
            if numbers := _NUMBERS.match(line, _end_of(_NAME_TO_NUMBERS, line, name.end())):
                return _Span(name[0], numbers["first"], numbers["last"]), numbers.end()
        elif isinstance(before, _Span) and (numbers := _NUMBERS.match(line, at)):
            return _Span(before.chapter, numbers["first"], numbers["last"]), numbers.end()
        raise NotAListError(line[at:])

    def _without_marker(self, line: str) -> str:
        """The line without its bullet or number, if a code or a chapter follows that.

        Before a number, "-" could be half of a range.
        """
        marker = _LINE_MARKER.match(line)
        rest = line[marker.end() :].lstrip(" ") if marker else line
        return rest if _code_at(rest, 0) or self._chapter.match(rest) else line

    def _skip_separators(self, line: str, at: int) -> int:
        return _end_of(self._separators, line, at)

    def _puzzles_in(self, span: _Span) -> list[ForPuzzle]:
        """The puzzles that a span names. Raises InputError if the book has no such puzzles."""
        family = self._families.get(span.chapter.casefold())
        spells_out_prices = family == Prices.family and len(span.first) > 1 and not span.last
        if spells_out_prices:
            return [ForPuzzle(prices_key(span.first))]
        keys = [key for key, puzzle in PUZZLES.items() if puzzle.family == family]
        with suppress(ValueError):
            first, last = (
                keys.index(f"{family}-{serial}") for serial in (span.first, span.last or span.first)
            )
            if first <= last:
                return [ForPuzzle(key) for key in keys[first : last + 1]]
        numbers = f"{span.first}-{span.last}" if span.last else span.first
        raise InputError(
            "{typed} is not a puzzle. That chapter goes from 1 to {most}.",
            typed=quote(f"{span.chapter} {numbers}"),
            most=len(CHAPTERS[0]),
        )


def codes_in(text: str) -> list[FoundCode]:
    """The valid codes anywhere in a text."""
    found: list[FoundCode] = []
    for word in _WORD_START.finditer(text):
        is_inside_last = bool(found) and word.start() < found[-1].end
        if not is_inside_last and (code := _code_at(text, word.start())):
            found.append(code)
    return found


def mistyped_code_in(text: str) -> InputError | None:
    """What is wrong with the first word that looks like a code and is none.

    Words and ranges of years have that shape too, but only a code mixes letters and digits in a group.
    """
    for word in _LIKE_A_CODE.findall(text):
        if any(not group.isalpha() and not group.isdigit() for group in word.split("-")):
            try:
                codes.decode(word)
            except InputError as cause:
                return InputError("{typed} is not a code. {cause}", typed=quote(word), cause=cause)
    return None


def code_or_none(written: str) -> ForCode | None:
    with suppress(InputError):
        _round, code = codes.decode(written)
        return ForCode(code)
    return None


def prices_key(digits: str) -> str:
    """The key of the puzzle with those prices. Raises InputError, which says what is wrong with them."""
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


def _code_at(text: str, start: int) -> FoundCode | None:
    """The longest code that begins there. Its groups may be parted by dashes, spaces or nothing."""
    for end in reversed([*_group_ends(text, start)]):
        if not _WORD_GOES_ON.match(text, end) and (code := code_or_none(text[start:end])):
            return FoundCode(code, start, end)
    return None


def _group_ends(text: str, at: int) -> Iterator[int]:
    """Where each of the groups of four characters ends that follow each other from there."""
    for _count in range(_MOST_GROUPS):
        group = _GROUP.match(text, at)
        if not group:
            return
        yield group.end()
        at = _end_of(_BETWEEN_GROUPS, text, group.end())


def _end_of(pattern: re.Pattern[str], text: str, at: int) -> int:
    """Where a match from there ends, or else that same place."""
    match = pattern.match(text, at)
    return match.end() if match else at


def _any_word_of(words: Iterable[str], not_followed_by: str) -> str:
    """A pattern for any of the words, the longest first. One in a script with spaces must stand whole."""
    patterns = []
    for word in sorted(set(words), key=len, reverse=True):
        if re.match(_LETTER, word, re.I):
            patterns.append(f"(?<!{_LETTER}){re.escape(word)}(?!{not_followed_by})")
        else:
            patterns.append(re.escape(word))
    return f"(?:{'|'.join(patterns)})"
