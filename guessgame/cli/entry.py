"""The entry point: it reads the arguments, runs a command, and has the last word on errors."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from platformdirs import user_data_dir

from guessgame import error_log, languages
from guessgame.assets import APP_NAME
from guessgame.cli import arguments
from guessgame.model.levels import CUSTOM, Level
from guessgame.model.requests import Request
from guessgame.play import Game
from guessgame.qt.launch import open_window
from guessgame.store import Profile, RescueProgress, Scores, Settings, UnavailableError, options
from guessgame.terminal import streams
from guessgame.terminal.streams import complain
from guessgame.view import trouble
from guessgame.view.language import _


def run(argv: list[str] | None) -> int:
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
            request = arguments.request(parsed, partial(_last_custom, folder, settings, parsed.name))
        start = partial(_start, folder, parsed)
        if not parsed.command:
            return open_window(
                start, request, parsed.language or "", partial(_without_window, start, request)
            )
        from guessgame.cli import commands  # The window needs no terminal.

        return commands.run(parsed, request, folder, settings)
    except KeyboardInterrupt:
        complain("")
        return streams.INTERRUPTED
    except streams.OutputError as error:
        return streams.without_output(
            error, _("guessgame: the output could not be written: {cause}.", cause=error)
        )
    except Exception as error:
        complain(error_log.report(error, folder))
        return 1


def _start(folder: Path, parsed: Namespace, on_rescue: RescueProgress) -> Game:
    game = Game(folder, player=parsed.name, on_rescue=on_rescue)
    if parsed.child:
        game.set_child(True)
    return game


def _without_window(start: Callable[..., Game], request: Request, cause: str) -> int:
    from guessgame.cli import commands

    return commands.without_window(cause, start(on_rescue=commands.tell_of_rescue), request)


def _last_custom(folder: Path, settings: Settings, name: str | None) -> Level | None:
    scores = Scores(folder)
    profile = Profile.new(name or settings.name)
    with suppress(UnavailableError):
        profile = scores.profile_or_new(profile.name)
    for rescue in scores.take_notices():
        complain(trouble.notice(rescue))
    return settings.level_for(profile, CUSTOM)


def _data_folder(given: Path | None) -> Path:
    chosen = Path(given or os.environ.get("GUESSGAME_DATA_DIR") or user_data_dir(APP_NAME, appauthor=False))
    with suppress(RuntimeError):  # A leading ~ need not name a user.
        chosen = chosen.expanduser()
    return chosen.absolute()
