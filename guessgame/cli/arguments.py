"""The command line's grammar. Wrong usage ends here, with a short message and status 2."""

import argparse
import re
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TypeVar

from guessgame import __version__, languages
from guessgame.model.entry import parse_name, parse_number
from guessgame.model.levels import CUSTOM, FIRST_STEPS, LEVELS, Level, Rules, custom_level
from guessgame.model.refusal import N_, InputError, printable, quote
from guessgame.model.requests import ForDailyNumber, ForGrade, ForLevel, ForReverse, Request
from guessgame.terminal.streams import complain
from guessgame.view.language import _, refusal

if TYPE_CHECKING:
    from guessgame.model.tasks import Reading

T = TypeVar("T")

_LEVEL_FLAGS = ("level", "range", "chances")
_PLAY_FLAGS = (*_LEVEL_FLAGS, "name", "code", "daily", "reverse", "puzzle")
_FLAGS_OF = {
    None: (*_PLAY_FLAGS, "child"),
    "cli": _PLAY_FLAGS,
    "scores": (*_LEVEL_FLAGS, "daily"),
    "stats": (*_LEVEL_FLAGS, "daily", "name"),
    "puzzles": ("name",),
    "results": ("code", "daily", "puzzle", "puzzles", "format"),
    "hand-in": ("name",),
    "class": ("format", "task", "all"),
    "players": ("remove",),
    "back-up": (),
    "import": ("all",),
    "code": (*_LEVEL_FLAGS, "secret", "count"),
    "export": ("format",),
    "menu-entry": ("remove",),
}
_PURPOSES = {
    None: N_("open the window"),
    "cli": N_("play in the terminal"),
    "scores": N_("print the high scores and the skill board"),
    "stats": N_("print statistics for each player and level"),
    "puzzles": N_("list the puzzle book, with what is solved"),
    "results": N_("compare players: --code CODE, --puzzle KEY, --daily or --puzzles"),
    "hand-in": N_("write your rounds into a class's FOLDER"),
    "class": N_("print a table of every pupil who has handed in to FOLDER"),
    "players": N_("list the players, or remove one with --remove NAME"),
    "back-up": N_("write every player and round to one FILE, to import elsewhere"),
    "import": N_("merge rounds from each FILE: JSON exports, score files or folders"),
    "export": N_("write every stored round to standard output"),
    "code": N_("print a fresh code"),
    "menu-entry": N_("add the game to your desktop's menu (Linux)"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        shown = printable(message[:500])
        advice = _("Try 'guessgame --help'.")
        self.exit(2, f"guessgame: {shown}\n{advice}\n")


def peek(argv: list[str]) -> tuple[str | None, Path | None]:
    """The language and the data folder, which are needed to word the rest. Mistakes are left to parse."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    for flag in ("--language", "--data-dir"):
        parser.add_argument(flag, nargs="?")
    options, _rest = parser.parse_known_args(argv)
    return languages.match(options.language or ""), Path(options.data_dir) if options.data_dir else None


def parse(argv: list[str]) -> argparse.Namespace:
    commands = ("  " + (name or _("(none)")).ljust(12) + _(purpose) for name, purpose in _PURPOSES.items())
    parser = _Parser(
        prog="guessgame",
        usage="guessgame [COMMAND] [FILE...] [OPTIONS]",
        description="\n".join(
            (_("A number guessing game that tells skill from luck."), "", _("commands:"), *commands)
        ),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,
        allow_abbrev=False,  # An abbreviation would stop working when a later release adds a flag.
    )
    add = parser.add_argument_group(_("options")).add_argument
    number = _explained(parse_number)
    add("command", nargs="?", metavar="COMMAND", choices=[*filter(None, _FLAGS_OF)], help=argparse.SUPPRESS)
    add("files", nargs="*", type=Path, help=argparse.SUPPRESS)
    add("--level", metavar="KEY", type=_explained(_level_key), help=", ".join([*LEVELS, CUSTOM]))
    add("--range", nargs=2, metavar=("LOW", "HIGH"), type=number, help=_("a custom level's numbers"))
    add("--chances", metavar="N", type=number, help=_("a custom level's chances, 1 to 100"))
    add("--name", type=_explained(parse_name), help=_("the player (default: the last name used)"))
    add(
        "--child",
        action="store_const",
        const=True,
        help=_("the player cannot read yet: only tiles and the fox"),
    )
    add(
        "--code", type=_explained(_code), help=_("play a code, or every code and puzzle that a message names")
    )
    add(
        "--task",
        metavar="TEXT",
        type=_explained(_code),
        help=_("for class: mark only what that message names"),
    )
    add("--all", action="store_const", const=True, help=_("name every file that is not read"))
    add("--daily", action="store_const", const=True, help=_("today's Daily Number"))
    add("--reverse", action="store_const", const=True, help=_("you think of a number, and the game guesses"))
    add(
        "--puzzle",
        metavar="KEY",
        type=_explained(_puzzle),
        help=_("a puzzle, such as eggs-1, prices-9279332618, grade-3, today or 2026-12-24"),
    )
    add("--puzzles", action="store_const", const=True, help=_("for results: the puzzle book"))
    add(
        "--format",
        choices=("json", "csv"),
        type=str.lower,
        help=_("for export (default: json); csv also for results and class"),
    )
    add("--secret", metavar="N", type=number, help=_("for code: the number to find"))
    add("--count", metavar="N", type=_explained(_count), help=_("for code: how many to make"))
    add("--remove", nargs="?", const=True, metavar="NAME", help=_("remove that player, or the menu entry"))
    add("--data-dir", metavar="DIR", type=_explained(_folder), help=_("where scores and settings are kept"))
    add("--language", metavar="CODE", type=_explained(_language), help=", ".join(sorted(languages.NAMES)))
    add("--version", action="version", version=f"guessgame {__version__}", help=_("show the version"))
    add("-h", "--help", action="help", help=_("show this help"))
    options = parser.parse_intermixed_args(_with_true_minus_signs(argv))
    if not options.command and options.remove == "menu-entry":  # A flag may stand before its command.
        options.command = options.remove
        options.remove = True
    _require_sense(parser, options)
    return options


def _require_sense(parser: _Parser, options: argparse.Namespace) -> None:
    takes_folder = options.command in ("hand-in", "class")
    if options.command != "import" and (
        extra := options.files[takes_folder or options.command == "back-up" :]
    ):
        parser.error(_("{typed} is not understood here", typed=quote(str(extra[0]))))
    if takes_folder and not options.files:
        parser.error(_("{command} needs a FOLDER", command=options.command))
    if options.format == "json" and options.command in ("results", "class"):
        parser.error(_("{flag} does not go with {command}", flag="--format json", command=options.command))
    if options.command == "import" and not options.files:
        parser.error(_("import needs at least one FILE"))
    if options.command == "back-up" and not options.files:
        parser.error(_("back-up needs a FILE"))
    if options.command == "players" and options.remove is True:
        parser.error(_("--remove needs the NAME of a player"))
    if options.command == "menu-entry" and isinstance(options.remove, str):
        parser.error(_("{typed} is not understood here", typed=quote(options.remove)))
    subjects = [each for each in (options.code, options.puzzle, options.daily, options.puzzles) if each]
    if options.command == "results" and len(subjects) != 1:
        parser.error(_("results needs one of --code CODE, --puzzle KEY, --daily and --puzzles"))
    marked = options.task or (options.code if options.command == "results" else None)
    if isinstance(marked.request if marked else options.command == "results" and options.puzzle, ForGrade):
        parser.error(_("a grade has no results, since each of its puzzles is new"))
    if options.secret is not None and options.count not in (None, 1):
        parser.error(_("{flag} does not go with {command}", flag="--secret", command="--count"))
    for flag, value in vars(options).items():
        if value is not None and flag not in (
            *_FLAGS_OF[options.command],
            "command",
            "files",
            "data_dir",
            "language",
        ):
            if options.command:
                parser.error(
                    _("{flag} does not go with {command}", flag=f"--{flag}", command=options.command)
                )
            parser.error(_("{flag} does not go with the window", flag=f"--{flag}"))
    for flag in ("code", "daily", "puzzle", "reverse", "range", "level") if options.child else ():
        if getattr(options, flag) not in (None, *(level.key for level in FIRST_STEPS)):
            parser.error(_("{flag} does not go with {command}", flag=f"--{flag}", command="--child"))
    for chooser in ("code", "daily", "puzzle"):
        for rival in (*_LEVEL_FLAGS, "daily", "reverse", "puzzle"):
            if rival != chooser and getattr(options, chooser) and getattr(options, rival) is not None:
                parser.error(
                    _(
                        "{flag} chooses the whole round, so it does not go with {other}",
                        flag=f"--{chooser}",
                        other=f"--{rival}",
                    )
                )


def request(options: argparse.Namespace, last_custom: Callable[[], Level | None]) -> Request:
    try:
        level = _level(options, last_custom)
        if options.secret is not None:
            (level or LEVELS["easy"]).rules.require(options.secret)
        if options.code:
            return _request_in(options.code, options.command)
    except InputError as error:
        _Parser().error(refusal(error))
    if options.daily:
        return ForDailyNumber()
    return options.puzzle or (ForReverse(level) if options.reverse else ForLevel(level))


def _request_in(reading: "Reading", command: str | None) -> Request:
    """In the terminal, one item is simply played."""
    if command == "results" or (command == "cli" and len(reading.items) == 1 and not reading.doubts):
        return reading.only()
    for doubt in reading.doubts:
        complain(refusal(doubt))
    return reading.request


def _with_true_minus_signs(argv: list[str]) -> list[str]:
    """argparse would take a number such as -1,000 for a flag."""
    ends = {at + step for at, word in enumerate(argv) if word in ("--range", "--secret") for step in (1, 2)}
    return [re.sub(r"^-(?=\d)", "−", word) if at in ends else word for at, word in enumerate(argv)]


def _level(options: argparse.Namespace, last_custom: Callable[[], Level | None]) -> Level | None:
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
    from guessgame.model import tasks  # Most starts name no puzzle.

    return tasks.read_puzzle(text, date.today(), languages.vocabulary())


def _code(text: str) -> "Reading":
    return languages.read_task(text, date.today())


def _count(text: str) -> int:
    from guessgame.model.tasks import MOST_ITEMS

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


def _explained(convert: Callable[[str], T]) -> Callable[[str], T]:
    """Let a refusal's own words through, which argparse would replace with "invalid value"."""

    def converted(text: str) -> T:
        try:
            return convert(text)
        except InputError as error:
            raise argparse.ArgumentTypeError(refusal(error)) from None

    return converted
