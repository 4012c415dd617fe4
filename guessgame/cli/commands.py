"""What each command does in the terminal. Each returns the exit status."""

import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from guessgame.cli import menu_entry
from guessgame.game.game import Game, fresh_codes
from guessgame.model.levels import LEVELS
from guessgame.model.requests import ForLevel, Request
from guessgame.store.database import Store
from guessgame.terminal import session
from guessgame.terminal.console import Console
from guessgame.terminal.streams import INTERRUPTED, complain
from guessgame.view import trouble
from guessgame.view.language import _

_ROUNDS_BETWEEN_REPORTS = 1000


def run(options: Namespace, request: Request, folder: Path) -> int:
    if sys.stdout is None:
        program = "guessgame-cli.exe" if getattr(sys, "frozen", False) else "guessgame"
        complain(_("This command needs a terminal. Run it there with {program}.", program=program))
        return 1
    if options.command == "code":
        level = request.level if isinstance(request, ForLevel) else None
        Console.standard().say("\n".join(fresh_codes(level or LEVELS["easy"], options.count, options.secret)))
        return 0
    if options.command == "self-check":
        from guessgame.cli import self_check  # It loads every other module.

        for line in self_check.run():
            Console.standard().say(line)
        return 0
    if options.command == "menu-entry":
        return _change_menu_entry(remove=bool(options.remove))
    if options.command == "cli":
        return _play_in_terminal(Game(folder, name=options.name, on_rebuild=_tell_of_rebuild), request)
    from guessgame.cli import stored  # Play needs no tables, and no files that go in or out.

    return stored.run(options, request, Store(folder, on_rebuild=_tell_of_rebuild))


def without_window(cause: str, make_game: Callable[..., Game], request: Request) -> int:
    """Say why no window opens, and play in the terminal instead if there is one."""
    complain(_("guessgame: cannot open a window: {cause}", cause=cause))
    if sys.stdin and sys.stdin.isatty():
        return _play_in_terminal(make_game(on_rebuild=_tell_of_rebuild), request)
    return 1


def _tell_of_rebuild(rounds_copied: int | None) -> None:
    """Show the progress of a long upgrade or rescue, if a person is watching."""
    is_watched = sys.stderr is not None and sys.stderr.isatty()
    if is_watched and rounds_copied and rounds_copied % _ROUNDS_BETWEEN_REPORTS == 0:
        complain(trouble.rebuilding(rounds_copied))


def _play_in_terminal(game: Game, request: Request) -> int:
    try:
        return session.run(game, Console.standard(), request)
    # When Qt has failed, this runs inside its last callback, and never returns to main's own handler.
    except KeyboardInterrupt:
        complain("")
        return INTERRUPTED


def _change_menu_entry(*, remove: bool) -> int:
    try:
        Console.standard().say(menu_entry.remove() if remove else menu_entry.add())
    except OSError as error:
        complain(_("guessgame: cannot change the menu entry: {cause}", cause=error))
        return 1
    return 0
