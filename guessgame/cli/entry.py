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
    given_language, given_folder = arguments.peek(argv)
    folder = _data_folder(given_folder)
    settings = Settings(folder)
    # What is not going to a terminal may be going to a script. The window chooses again for itself.
    is_read_by_person = sys.stdout is None or sys.stdout.isatty()
    usual_language = (
        languages.preferred(settings[options.LANGUAGE]) if is_read_by_person else languages.ENGLISH
    )
    languages.use(given_language or usual_language)
    try:
        with streams.shown_even_without_streams():
            parsed = arguments.parse(argv)
            request = arguments.request_or_exit(parsed, partial(_last_custom, folder, parsed.name))
        make_game = partial(Game, folder, name=parsed.name, child=getattr(parsed, "child", False))
        if not parsed.command:
            return open_window(
                make_game, request, parsed.language or "", partial(_without_window, make_game, request)
            )
        from guessgame.cli import commands  # The window needs no terminal.

        return commands.run(parsed, request, folder)
    except KeyboardInterrupt:
        complain("")
        return streams.INTERRUPTED
    except streams.OutputError as error:
        return streams.exit_status_after_output_error(
            error, _("guessgame: the output could not be written: {cause}.", cause=error)
        )
    except Exception as error:
        complain(error_log.log_and_explain(error, folder))
        return 1


def _without_window(make_game: Callable[..., Game], request: Request, cause: str) -> int:
    from guessgame.cli import commands

    return commands.without_window(cause, make_game, request)


def _last_custom(folder: Path, name: str | None) -> Level | None:
    """The custom level that the player used last, if the scores can be read."""
    from guessgame.cli.stored import named_or_last_player

    store = Store(folder)
    try:
        return named_or_last_player(store, name).level_called(CUSTOM)
    except UnavailableError:
        return None
    finally:
        for notice in store.notices:
            complain(trouble.notice(notice))


def _data_folder(given: Path | None) -> Path:
    chosen = Path(given or os.environ.get("GUESSGAME_DATA_DIR") or files.default_folder())
    with suppress(RuntimeError):  # This fails if the name after a ~ is no user's.
        chosen = chosen.expanduser()
    return chosen.absolute()
