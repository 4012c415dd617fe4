"""The entry point: it reads the arguments, runs a command, and has the last word on errors."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from guessgame import error_log, languages
from guessgame.cli import arguments
from guessgame.game.game import Game
from guessgame.model.levels import CUSTOM, Level
from guessgame.model.requests import Request
from guessgame.qt.launch import open_window
from guessgame.store import files, options
from guessgame.store.database import Store
from guessgame.store.settings import Settings
from guessgame.store.trouble import UnavailableError
from guessgame.terminal import streams
from guessgame.terminal.streams import complain
from guessgame.view import trouble
from guessgame.view.language import _


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    streams.prepare()
    asked, given_folder = arguments.peek(argv)
    folder = _data_folder(given_folder)
    settings = Settings(folder)
    # What is not going to a terminal may be going to a script. The window chooses again for itself.
    watched = sys.stdout is None or sys.stdout.isatty()
    languages.use(
        asked or (languages.preferred(settings[options.LANGUAGE]) if watched else languages.ENGLISH)
    )
    try:
        with streams.shown_even_without_streams():
            parsed = arguments.parse(argv)
            request = arguments.request(parsed, partial(_last_custom, folder, parsed.name))
        start = partial(Game, folder, name=parsed.name, child=getattr(parsed, "child", False))
        if not parsed.command:
            return open_window(
                start, request, parsed.language or "", partial(_without_window, start, request)
            )
        from guessgame.cli import commands  # The window needs no terminal.

        return commands.run(parsed, request, folder)
    except KeyboardInterrupt:
        complain("")
        return streams.INTERRUPTED
    except streams.OutputError as error:
        return streams.without_output(
            error, _("guessgame: the output could not be written: {cause}.", cause=error)
        )
    except Exception as error:
        complain(error_log.log_and_explain(error, folder))
        return 1


def _without_window(start: Callable[..., Game], request: Request, cause: str) -> int:
    from guessgame.cli import commands

    return commands.without_window(cause, start, request)


def _last_custom(folder: Path, name: str | None) -> Level | None:
    from guessgame.cli.stored import player_meant

    store = Store(folder)
    try:
        return player_meant(store, name).level_called(CUSTOM)
    except UnavailableError:
        return None
    finally:
        for rescue in store.notices:
            complain(trouble.notice(rescue))


def _data_folder(given: Path | None) -> Path:
    chosen = Path(given or os.environ.get("GUESSGAME_DATA_DIR") or files.default_folder())
    with suppress(RuntimeError):  # A leading ~ need not name a user.
        chosen = chosen.expanduser()
    return chosen.absolute()
