"""What each command does in the terminal. Each returns the exit status."""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from guessgame.cli import menu_entry, people
from guessgame.model.levels import DAILY_NUMBER, LEVELS, Level
from guessgame.model.requests import ForLevel, Request
from guessgame.play import Game, fresh_code
from guessgame.store import Scores, Settings, UnavailableError, write_sheet
from guessgame.terminal import reports, session
from guessgame.terminal.console import Console
from guessgame.terminal.streams import INTERRUPTED, OutputError, complain, file_output, without_output
from guessgame.view import files, trouble
from guessgame.view.language import _
from guessgame.view.tables import results


def run(options: Namespace, request: Request, folder: Path, settings: Settings) -> int:
    if sys.stdout is None:
        program = "guessgame-cli.exe" if getattr(sys, "frozen", False) else "guessgame"
        complain(_("This command needs a terminal. Run it there with {program}.", program=program))
        return 1
    if options.command == "code":
        Console.standard().say(fresh_code(_level_in(request) or LEVELS["easy"], options.secret))
        return 0
    if options.command == "menu-entry":
        return _change_menu_entry(remove=bool(options.remove))
    if options.command == "cli":
        return _play_in_terminal(Game(folder, player=options.name), request)
    if options.command == "players":
        return people.list_or_remove_players(Game(folder), options.remove)
    if options.command == "hand-in":
        return people.hand_in(Game(folder), options.files[0], options.name)
    if options.command == "class":
        return people.show_class(options.files[0], options.format)
    return _report(options, Scores(folder), request, options.name or settings.name)


def _level_in(request: Request) -> Level | None:
    return request.level if isinstance(request, ForLevel) else None


def _play_in_terminal(game: Game, request: Request) -> int:
    try:
        session.run(game, Console.standard(), request)
    except KeyboardInterrupt:  # Not left to main, which is never reached again after Qt has failed.
        complain("")
        return INTERRUPTED
    return 0


def without_window(cause: str, game: Game, request: Request) -> int:
    complain(_("guessgame: cannot open a window: {cause}", cause=cause))
    if sys.stdin and sys.stdin.isatty():
        return _play_in_terminal(game, request)
    for notice in game.take_notices():
        complain(trouble.notice(notice))
    return 1


def _report(options: Namespace, scores: Scores, request: Request, player: str) -> int:
    level = _level_in(request)
    only = level.ruleset if level else DAILY_NUMBER if options.daily else None
    try:
        if options.command == "import":
            return _import(scores, options.files)
        if options.command == "export":
            return _export(scores, options.format or "json")
        if options.format:
            _title, table = scores.of_whole_file(
                lambda: reports.results_table(scores, request, results.solvers)
            )
            with file_output() as stream:
                write_sheet(table.spreadsheet(), stream)
            return 0
        report: Callable[[], Iterator[reports.Line]] = {
            "scores": lambda: reports.high_scores(scores, only),
            "stats": lambda: reports.statistics(scores, only, options.name),
            "results": lambda: reports.results(scores, request),
            "puzzles": lambda: reports.book(scores, player),
        }[options.command]
        lines = scores.of_whole_file(lambda: list(report()))
        console = Console.standard()
        for line in lines:
            console.say(*line)
        return 0
    except UnavailableError as problem:
        complain(trouble.unreadable(problem))
        return 1
    finally:
        for rescue in scores.take_notices():
            complain(trouble.notice(rescue))


def _import(scores: Scores, paths: list[Path]) -> int:
    try:
        outcome = scores.import_files(paths)
    except UnavailableError as problem:
        complain(trouble.not_imported(problem))
        return 1
    for line in files.not_imported([*outcome.refused, *outcome.not_rounds]):
        complain(line)
    Console.standard().say("\n".join(files.imported(outcome)))
    return 1 if outcome.refused else 0


def _export(scores: Scores, form: str) -> int:
    try:
        with file_output() as stream:
            scores.export(stream, form)
    except OutputError as error:
        return without_output(error, _("guessgame: the export could not be written: {cause}.", cause=error))
    return 0


def _change_menu_entry(*, remove: bool) -> int:
    try:
        Console.standard().say(menu_entry.remove() if remove else menu_entry.add())
    except OSError as error:
        complain(_("guessgame: cannot change the menu entry: {cause}", cause=error))
        return 1
    return 0
