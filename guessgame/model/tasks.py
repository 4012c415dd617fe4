"""What a typed or pasted text asks to play.

A task has to be written as a list, and is never picked out of prose.
"""

import re
from collections.abc import Sized
from contextlib import suppress
from datetime import date

from guessgame.model import codes
from guessgame.model.daily import daily_puzzle
from guessgame.model.families.prices import PREFIX
from guessgame.model.grades import GRADES
from guessgame.model.puzzles import PUZZLES
from guessgame.model.refusal import N_, InputError, quote
from guessgame.model.requests import ForCode, ForDay, ForGrade, ForPuzzle, ForTask, PuzzleRequest, TaskItem
from guessgame.model.task_lists import (
    ENGLISH,
    ListReader,
    NotAListError,
    Vocabulary,
    code_or_none,
    codes_in,
    mistyped_code_in,
    prices_key,
    tidy,
)

Reading = ForTask | ForDay | ForGrade  # A day or a grade stands alone.
Items = tuple[TaskItem, ...]

MOST_ITEMS = 50
LONGEST_TEXT = 5000

_DAY = re.compile(r"(\d{4})-(\d\d?)-(\d\d?)")
_GRADE = re.compile(r"grade[- ]?(\S+)")
# A puzzle's shared result: its day or key, the slips and the star, and perhaps a time and "(late)".
_PUZZLE_RESULT = re.compile(
    r"(?:guessgame )?(?P<puzzle>\S+)(?: [✕★☆]+(?: \d+(?::\d\d){1,2})?(?: ?\(\D*\))?)?"
)
# A round's shared result, up to its code: "guessgame Easy: won in 4 of 10 attempts, skill 95. Try…"
_ROUND_RESULT = re.compile(r"guessgame[^\n:]{1,40}:[^\n]{1,200}\d\.[^\d\n]{1,100}$")
_IN_BRACKETS = re.compile(r"\[([^\]]*)\]")
_LOOSE_END = " ,.\n"
_HEADING = re.compile(r"[^\n]*?:")
_CODE_ATTEMPT = re.compile(r"\W*(?:\w{1,5}\b\W*){1,7}")  # A few short groups, and nothing else.


def read(text: str, today: date, vocabulary: Vocabulary = ENGLISH) -> Reading:
    """Read what a text asks to play.

    Raises InputError, which names the cause and says how to write a list.
    """
    if len(text) > LONGEST_TEXT:
        raise InputError("That text is too long: over {most} characters.", most=LONGEST_TEXT)
    text = tidy(text)
    if reading := _standing_alone(text.lower(), today):
        return reading
    reader = ListReader(vocabulary)
    items = _list_in_brackets(text, reader) or _without_brackets(text, reader)
    require_few_enough(items)
    return ForTask(items)


def read_puzzle(text: str, today: date, vocabulary: Vocabulary = ENGLISH) -> PuzzleRequest:
    """Read a text that has to name one puzzle. Raises InputError."""
    with suppress(_NothingNamedError):
        item = single_item(read(text, today, vocabulary))
        if not isinstance(item, ForCode):
            return item
    raise InputError(
        "{typed} is not a puzzle. Choose from {keys}.",
        typed=quote(text),
        keys=", ".join([*PUZZLES, "prices-DIGITS", "grade-N", "today", "YYYY-MM-DD"]),
    )


def single_item(reading: Reading) -> ForCode | PuzzleRequest:
    """The one code or puzzle that was read. Raises InputError for a list of several."""
    if not isinstance(reading, ForTask):
        return reading
    if len(reading.items) > 1:
        raise InputError("That text holds more than one code or puzzle. Leave only one.")
    return reading.items[0]


def as_task_to_mark(reading: Reading) -> ForTask:
    """The reading as a task that can be marked, in which a day stands for its puzzle.

    Raises InputError for a grade, which is another puzzle for every pupil.
    """
    if isinstance(reading, ForGrade):
        raise InputError("a grade has no results, since each of its puzzles is new")
    if isinstance(reading, ForDay):
        return ForTask((ForPuzzle(daily_puzzle(reading.day).key),))
    return reading


def with_code(text: str, code: str, vocabulary: Vocabulary) -> str:
    """The text with a code added to its list: in the brackets, if it has them, or else at the end."""
    reader = ListReader(vocabulary)

    def add_to_list(brackets: re.Match[str]) -> str:
        inside = brackets[1]
        return (
            f"[{inside.rstrip(_LOOSE_END)}, {code}]" if reader.names_something(tidy(inside)) else brackets[0]
        )

    in_brackets = _IN_BRACKETS.sub(add_to_list, text)
    if in_brackets != text:
        return in_brackets
    return ", ".join(filter(None, (text.rstrip(_LOOSE_END), code)))


def require_few_enough(items: Sized) -> None:
    if len(items) > MOST_ITEMS:
        raise InputError(
            "A task can have at most {most} items; that one has {count}.", most=MOST_ITEMS, count=len(items)
        )


class _NothingNamedError(InputError):
    """The text names no chapter and no code."""


def _standing_alone(text: str, today: date) -> Reading | None:
    """Read a text that is only a day, a grade, a code or a puzzle's shared result."""
    if text == "today":
        return ForDay(today)
    if grade := _GRADE.fullmatch(text):
        if grade[1] not in map(str, GRADES):
            raise InputError("{typed} is not a grade. The grades are 1 to 7.", typed=quote(grade[1]))
        return ForGrade(int(grade[1]))
    if result := _PUZZLE_RESULT.fullmatch(text):
        puzzle = result["puzzle"]
        if day := _DAY.fullmatch(puzzle):
            return ForDay(_checked_day(day, today))
        if puzzle in PUZZLES:
            return ForTask((ForPuzzle(puzzle),))
        prices = puzzle.removeprefix(PREFIX)
        if puzzle.startswith(PREFIX) and prices.isalnum() and len(prices) > 1:
            return ForTask((ForPuzzle(prices_key(prices)),))
    code = code_or_none(text)
    return ForTask((code,)) if code else None


def _list_in_brackets(text: str, reader: ListReader) -> Items | None:
    """The one list that stands in square brackets, if there is any. Brackets that name nothing are prose."""
    lists = []
    for inside in _IN_BRACKETS.findall(text):
        if not reader.names_something(inside):
            continue
        before, _bracket, innermost = inside.rpartition("[")
        try:
            # An earlier bracket that was never closed is prose too, unless it names something.
            lists.append(reader.read(inside if reader.names_something(before) else innermost))
        except NotAListError as fault:
            raise _not_a_list_error(fault) from None
    if len({frozenset(items) for items in lists}) > 1:
        raise InputError("That text has more than one list. Put only the one to play in square brackets.")
    return lists[0] if lists else None


def _without_brackets(text: str, reader: ListReader) -> Items:
    """Read a bare list, or else a message's only code."""
    try:
        return reader.read(_without_heading(text, reader))
    except NotAListError as fault:
        if code := _only_code(text, reader):
            return (code,)
        if reader.names_something(text):
            raise _not_a_list_error(fault) from None
    raise _nothing_named_error(text)


def _without_heading(text: str, reader: ListReader) -> str:
    """The text without a heading, which is on the first line, ends in a colon and names nothing."""
    while (heading := _HEADING.match(text)) and not reader.names_something(heading[0]):
        text = text[heading.end() :]
    return text


def _only_code(text: str, reader: ListReader) -> ForCode | None:
    """The message's code, if it has one, and no other digit or chapter that could belong to a task."""
    found = codes_in(text)
    if len({each.item for each in found}) != 1 or reader.names_chapter(text):
        return None
    rest = text
    for each in reversed(found):
        rest = _ROUND_RESULT.sub("", rest[: each.start]) + rest[each.end :]
    return None if re.search(r"\d", rest) else found[0].item


def _not_a_list_error(fault: NotAListError) -> InputError:
    cause = InputError("The game cannot read this part: {typed}.", typed=quote(fault.rest))
    return _with_advice(InputError, mistyped_code_in(fault.rest) or cause)


def _nothing_named_error(text: str) -> InputError:
    if not text or _CODE_ATTEMPT.fullmatch(text):
        try:
            codes.decode(text)
        except InputError as cause:
            return _with_advice(_NothingNamedError, cause)
    return _with_advice(_NothingNamedError, InputError("There is no code or puzzle in that text."))


def _with_advice(kind: type[InputError], cause: InputError) -> InputError:
    advice = N_("{cause} Put only the list in square brackets, like this: [Halves 1, 3-5; Eggs 2]")
    return kind(advice, cause=cause)


def _checked_day(match: re.Match[str], today: date) -> date:
    try:
        day = date(*map(int, match.groups()))
    except ValueError:
        raise InputError("{typed} is not a day of the calendar.", typed=quote(match[0])) from None
    if day > today:
        raise InputError("{day} is in the future. Its puzzle comes on the day.", day=day)
    return day
