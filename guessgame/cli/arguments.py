"""The command line's grammar. Wrong usage ends here, with a short message and status 2."""

import argparse
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import NamedTuple, NoReturn, TypeVar

from guessgame import __version__, languages
from guessgame.game.places import is_for_child
from guessgame.model import tasks
from guessgame.model.entry import parse_name, parse_number
from guessgame.model.levels import CUSTOM, LEVELS, Level, Rules, custom_level
from guessgame.model.refusal import N_, InputError, printable, quote
from guessgame.model.requests import ForDay, ForGrade, ForLevel, ForReverse, ForTask, Request
from guessgame.model.tasks import MOST_ITEMS, Reading
from guessgame.view.language import _, refusal

T = TypeVar("T")

_LONGEST_MESSAGE = 500


class Parser(argparse.ArgumentParser):
    """A parser whose errors are one short line, and not the whole usage."""

    def error(self, message: str) -> NoReturn:
        advice = _("Try 'guessgame --help'.")
        self.exit(2, f"guessgame: {printable(message[:_LONGEST_MESSAGE])}\n{advice}\n")


class Options(argparse.Namespace):
    """The parsed flags. Those that only some commands have are None for the others."""

    level = range = chances = name = code = puzzle = reverse = secret = None


def _add_level_flags(parser: Parser) -> None:
    add, number = parser.add_argument, _argument_type(parse_number)
    add("--level", metavar="KEY", type=_argument_type(_level_key), help=", ".join([*LEVELS, CUSTOM]))
    add("--range", nargs=2, metavar=("LOW", "HIGH"), type=number, help=_("a custom level's numbers"))
    add("--chances", metavar="N", type=number, help=_("a custom level's chances, 1 to 100"))


def _add_name_flag(parser: Parser) -> None:
    parser.add_argument(
        "--name", type=_argument_type(parse_name), help=_("the player (default: the last name used)")
    )


def _add_round_flags(parser: Parser) -> "argparse._MutuallyExclusiveGroup":
    """Add the flags that each name a whole round. Returns their group, of which only one can be given."""
    group = parser.add_mutually_exclusive_group()
    add = group.add_argument
    add("--code", type=_argument_type(_task), help=_("play a code, or a list of codes and puzzles"))
    add(
        "--puzzle",
        metavar="KEY",
        type=_argument_type(_puzzle),
        help=_("a puzzle, such as eggs-1, prices-9279332618, grade-3, today or 2026-12-24"),
    )
    add("--daily", dest="puzzle", action="store_const", const=ForDay(date.today()), help="--puzzle today")
    return group


def _add_format_flag(parser: Parser, *forms: str) -> None:
    words = _("for export (default: json); csv also for results and class")
    parser.add_argument("--format", choices=forms, type=str.lower, help=words)


def _add_all_flag(parser: Parser) -> None:
    parser.add_argument("--all", action="store_true", help=_("name every file that is not read"))


def _add_task_flag(parser: Parser) -> None:
    words = _("the task's list (default: the one that is due, or the class's newest)")
    parser.add_argument("--task", metavar="TEXT", type=_argument_type(_task_to_mark), help=words)


def _add_flags_of_play(parser: Parser) -> None:
    _add_level_flags(parser)
    _add_name_flag(parser)
    _add_round_flags(parser).add_argument(
        "--reverse", action="store_true", help=_("you think of a number, and the game guesses")
    )


def _add_flags_of_window(parser: Parser) -> None:
    _add_flags_of_play(parser)
    parser.add_argument(
        "--child", action="store_true", help=_("the player cannot read yet: only tiles and the fox")
    )
    commands = (f"  {name:<12}{_(command.purpose)}" for name, command in COMMANDS.items())
    parser.epilog = "\n".join((_("commands:"), *commands))


def _add_flags_of_stats(parser: Parser) -> None:
    _add_level_flags(parser)
    _add_name_flag(parser)


def _add_flags_of_results(parser: Parser) -> None:
    subject = _add_round_flags(parser)
    subject.add_argument("--puzzles", action="store_true", help=_("for results: the puzzle book"))
    subject.required = True
    _add_format_flag(parser, "csv")


def _add_flags_of_hand_in(parser: Parser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    _add_name_flag(parser)
    _add_task_flag(parser)


def _add_flags_of_class(parser: Parser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    _add_task_flag(parser)
    _add_format_flag(parser, "csv")
    _add_all_flag(parser)


def _add_flags_of_import(parser: Parser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", type=Path)
    words = _("join players who began as one, even if their names now differ")
    parser.add_argument("--same-person", action="store_true", help=words)
    _add_all_flag(parser)


def _add_flags_of_code(parser: Parser) -> None:
    _add_level_flags(parser)
    add = parser.add_argument
    add("--secret", metavar="N", type=_argument_type(parse_number), help=_("for code: the number to find"))
    add("--count", metavar="N", type=_argument_type(_count), default=1, help=_("for code: how many to make"))


class _Command(NamedTuple):
    """One command: its untranslated purpose, and what adds its flags to a parser."""

    purpose: str
    add_flags: Callable[[Parser], object]


_WINDOW = _Command(N_("A number guessing game that tells skill from luck."), _add_flags_of_window)
_REMOVE = N_("remove that player, or the menu entry")
COMMANDS = {
    "cli": _Command(N_("play in the terminal"), _add_flags_of_play),
    "scores": _Command(N_("print the high scores and the skill board"), _add_level_flags),
    "stats": _Command(N_("print statistics for each player and level"), _add_flags_of_stats),
    "puzzles": _Command(N_("list the puzzle book, with what is solved"), _add_name_flag),
    "results": _Command(
        N_("compare players: --code CODE, --puzzle KEY, --daily or --puzzles"), _add_flags_of_results
    ),
    "hand-in": _Command(N_("write your tries at a task into a class's FOLDER"), _add_flags_of_hand_in),
    "class": _Command(N_("print a table of every pupil who has handed in to FOLDER"), _add_flags_of_class),
    "players": _Command(
        N_("list the players, or remove one with --remove NAME"),
        lambda parser: parser.add_argument("--remove", metavar="NAME", help=_(_REMOVE)),
    ),
    "back-up": _Command(
        N_("write every player and round to one FILE, to import elsewhere"),
        lambda parser: parser.add_argument("file", metavar="FILE", type=Path),
    ),
    "import": _Command(
        N_("merge rounds from each FILE: JSON exports, score files or folders"), _add_flags_of_import
    ),
    "export": _Command(
        N_("write every stored round to standard output"),
        lambda parser: _add_format_flag(parser, "json", "csv"),
    ),
    "code": _Command(N_("print a new code"), _add_flags_of_code),
    "self-check": _Command(N_("check that this copy of the game is whole"), lambda _parser: None),
    "menu-entry": _Command(
        N_("add the game to your desktop's menu (Linux)"),
        lambda parser: parser.add_argument("--remove", action="store_true", help=_(_REMOVE)),
    ),
}


def peek(argv: list[str]) -> tuple[str | None, Path | None]:
    """Find the language and the data folder early, so that help can be translated.

    Mistakes are left for parse() to report.
    """
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for flag in ("--language", "--data-dir"):
        parser.add_argument(flag, nargs="?")
    options, _rest = parser.parse_known_args(argv)
    return languages.match(options.language or ""), Path(options.data_dir) if options.data_dir else None


def parse(argv: list[str]) -> argparse.Namespace:
    name, words = _command_in(argv)
    command = COMMANDS.get(name, _WINDOW)
    parser = Parser(
        prog=f"guessgame {name or '[COMMAND]'}",
        description=_(command.purpose),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,
        allow_abbrev=False,  # An abbreviation would stop working when a later release adds a flag.
    )
    command.add_flags(parser)
    add = parser.add_argument
    add(
        "--data-dir",
        metavar="DIR",
        type=_argument_type(_folder),
        help=_("where scores and settings are kept"),
    )
    add("--language", metavar="CODE", type=_argument_type(_language), help=", ".join(sorted(languages.NAMES)))
    add("--version", action="version", version=f"guessgame {__version__}", help=_("show the version"))
    add("-h", "--help", action="help", help=_("show this help"))
    options, extra = parser.parse_known_intermixed_args(_with_true_minus_signs(words), Options(command=name))
    if extra:
        parser.error(_("{typed} is not understood here", typed=quote(extra[0])))
    return options


def request_or_exit(options: argparse.Namespace, last_custom: Callable[[], Level | None]) -> Request:
    """What the flags ask to play. If they conflict, end the program with a message."""
    try:
        asked = _request_of(options, _level(options, last_custom))
        _refuse_conflicting_flags(options, asked)
    except InputError as error:
        Parser().error(refusal(error))
    return asked


def _command_in(argv: list[str]) -> tuple[str, list[str]]:
    """The command, if any, and the other words. Argparse's subparsers would let no flag stand before it."""
    for at, word in enumerate(argv):
        is_value_of_flag = at > 0 and argv[at - 1] in ("--name", "--data-dir")
        if word in COMMANDS and not is_value_of_flag:
            return word, argv[:at] + argv[at + 1 :]
    return "", argv


def _request_of(options: argparse.Namespace, level: Level | None) -> Request:
    asked: Request | None = options.code or options.puzzle
    if asked and level:
        flag = "--code" if options.code else "--puzzle"
        raise InputError(
            "{flag} chooses the whole round, so it does not go with {other}", flag=flag, other="--level"
        )
    if options.command == "results" and isinstance(asked, ForTask | ForGrade):
        return tasks.single_item(tasks.as_task_to_mark(asked))
    return asked or (ForReverse(level) if options.reverse else ForLevel(level))


def _refuse_conflicting_flags(options: argparse.Namespace, asked: Request) -> None:
    if options.secret is not None and isinstance(asked, ForLevel):
        (asked.level or LEVELS["easy"]).rules.require(options.secret)
        if options.count != 1:
            raise InputError("{flag} does not go with {command}", flag="--secret", command="--count")
    if getattr(options, "child", False) and not is_for_child(asked):
        flag = next(
            flag for flag in ("code", "puzzle", "reverse", "range", "level") if getattr(options, flag)
        )
        raise InputError("{flag} does not go with {command}", flag=f"--{flag}", command="--child")


def _with_true_minus_signs(argv: list[str]) -> list[str]:
    """Write negative numbers with Unicode's minus sign, since argparse would take -1,000 for a flag."""
    words = list(argv)
    for index, word in enumerate(argv):
        follows_number_flag = not {"--range", "--secret"}.isdisjoint(argv[max(0, index - 2) : index])
        if follows_number_flag:
            words[index] = re.sub(r"^-(?=\d)", "\N{MINUS SIGN}", word)
    return words


def _level(options: argparse.Namespace, last_custom: Callable[[], Level | None]) -> Level | None:
    """The level that the flags name, or None if they name none. Raises InputError."""
    if (options.range is None) != (options.chances is None):
        raise InputError("--range and --chances go together")
    if options.range:
        if options.level not in (None, CUSTOM):
            raise InputError(
                "--level {key} has its own range; leave it out to use --range", key=options.level
            )
        return custom_level(Rules(options.range[0], options.range[1], options.chances))
    if options.level != CUSTOM:
        return LEVELS.get(options.level)
    if custom := last_custom():
        return custom
    raise InputError("--level custom needs --range LOW HIGH --chances N")


def _level_key(text: str) -> str:
    key = text.strip().lower()
    if key not in (*LEVELS, CUSTOM):
        raise InputError(
            "{typed} is not a level. Choose from {keys}.",
            typed=quote(text),
            keys=", ".join([*LEVELS, CUSTOM]),
        )
    return key


def _puzzle(text: str) -> Request:
    return tasks.read_puzzle(text, date.today(), languages.vocabulary())


def _task(text: str) -> Reading:
    return languages.read_task(text, date.today())


def _task_to_mark(text: str) -> ForTask:
    """Read a task that is to be handed in, or whose results are to be shown."""
    return tasks.as_task_to_mark(_task(text))


def _count(text: str) -> int:
    if not 1 <= (count := parse_number(text)) <= MOST_ITEMS:
        raise InputError("Type a number from {low} to {high}.", low=1, high=MOST_ITEMS)
    return count


def _language(text: str) -> str:
    if not (code := languages.match(text)):
        raise InputError(
            "{typed} is not a language of this game. Choose from {keys}.",
            typed=quote(text),
            keys=", ".join(sorted(languages.NAMES)),
        )
    return code


def _folder(text: str) -> Path:
    if not text:
        raise InputError("the folder's name is empty")
    return Path(text)


def _argument_type(convert: Callable[[str], T]) -> Callable[[str], T]:
    """Wrap a reader as a type for argparse, which would replace its refusals with "invalid value"."""

    def converted(text: str) -> T:
        try:
            return convert(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(refusal(error)) from None

    return converted
