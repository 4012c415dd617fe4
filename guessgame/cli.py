"""The entry point: it reads the arguments, builds the game and picks a front end.

Each command imports only what it needs, to keep every start quick and Qt out of the terminal.
"""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from guessgame import error_log
from guessgame.game import Game, Request
from guessgame.model.levels import DAILY, LEVELS
from guessgame.store.database import Database
from guessgame.store.trouble import UnavailableError

if TYPE_CHECKING:
    from argparse import Namespace

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    options = _parse(sys.argv[1:] if argv is None else argv)
    folder = _data_folder(options.data_dir if options else None)
    try:
        return _run(options, Game(folder)) if options else _play_in_window(Game(folder), Request())
    except KeyboardInterrupt:
        _complain("")
        return INTERRUPTED
    except BrokenPipeError:
        _discard_output()  # The reader has left, as "head" does.
        return 0
    except Exception as error:
        _complain(error_log.report(error, folder))
        return 1


def _parse(argv: list[str]) -> "Namespace | None":
    if not argv:
        return None  # A double-click need not wait for argparse.
    from guessgame import arguments

    return arguments.parse(argv)


def _data_folder(given: Path | None) -> Path:
    chosen = given or os.environ.get("GUESSGAME_DATA_DIR")
    if not chosen:
        from platformdirs import user_data_dir

        chosen = user_data_dir("guessgame", appauthor=False)
    with suppress(RuntimeError):  # A leading ~ need not name a user.
        chosen = Path(chosen).expanduser()
    return Path(chosen).absolute()


def _run(options: "Namespace", game: Game) -> int:
    from guessgame import arguments

    request = arguments.request(options, game.settings)
    if options.command in ("scores", "stats", "export"):
        return _report(options, game.scorebook.database, request)
    if options.command == "code":
        print(game.fresh_code(request.level or LEVELS["easy"]))
        return 0
    if options.command == "menu-entry":
        return _change_menu_entry(remove=bool(options.remove))
    if options.name:
        game.rename(options.name)
    return (_play_in_terminal if options.command == "cli" else _play_in_window)(game, request)


def _play_in_window(game: Game, request: Request) -> int:
    from guessgame.qt.launch import open_window

    return open_window(game, request, lambda cause: _without_window(cause, game, request))


def _play_in_terminal(game: Game, request: Request) -> int:
    from guessgame.terminal import session
    from guessgame.terminal.console import Console

    try:
        session.run(game, Console.standard(), request)
    except KeyboardInterrupt:  # Not left to main, which is never reached again after Qt has failed.
        _complain("")
        return INTERRUPTED
    return 0


def _without_window(cause: str, game: Game, request: Request) -> int:
    _complain(f"guessgame: cannot open a window: {cause}")
    return _play_in_terminal(game, request) if sys.stdin and sys.stdin.isatty() else 1


def _report(options: "Namespace", database: Database, request: Request) -> int:
    from guessgame.store.records import ruleset_of
    from guessgame.terminal import reports
    from guessgame.terminal.console import Console
    from guessgame.wording import trouble

    only = ruleset_of(request.level) if request.level else DAILY if request.daily else None
    try:
        if options.command == "scores":
            reports.print_scores(Console.standard(), database, only)
        elif options.command == "stats":
            reports.print_statistics(Console.standard(), database, only, options.name)
        else:
            _export(database, options.format or "json")
    except UnavailableError as problem:
        _complain(trouble.unreadable(problem))
        return 1
    finally:
        for rescue in trouble.take_rescues(database):
            _complain(rescue)
    return 0


def _export(database: Database, form: str) -> None:
    from guessgame.export import WRITERS
    from guessgame.store.rounds import everything

    records = database.read(everything)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    try:
        WRITERS[form](records, sys.stdout)
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        _discard_output()
        sys.exit(f"guessgame: the export could not be written: {error.strerror}.")


def _change_menu_entry(*, remove: bool) -> int:
    from guessgame import menu_entry
    from guessgame.terminal.console import Console

    try:
        Console.standard().say(menu_entry.remove() if remove else menu_entry.add())
    except OSError as error:
        _complain(f"guessgame: cannot change the menu entry: {error}")
        return 1
    return 0


def _discard_output() -> None:
    """Or Python would fail again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _complain(message: str) -> None:
    if sys.stderr:  # A windowed program on Windows has none.
        print(message, file=sys.stderr, flush=True)
