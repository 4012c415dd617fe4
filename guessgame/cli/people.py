"""The commands about people: players, hand-in and class. Each returns the exit status."""

from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from guessgame.cli.reports import complain_of_files
from guessgame.model.refusal import InputError, quote
from guessgame.model.requests import ForTask
from guessgame.play import Game
from guessgame.store import Settings, UnavailableError, options
from guessgame.store.exchange import Porter, read_class, write_sheet
from guessgame.terminal import pictures
from guessgame.terminal.console import STRONG, Console
from guessgame.terminal.streams import complain, file_output
from guessgame.view import files, players, trouble
from guessgame.view.language import _, listing, refusal
from guessgame.view.play import tasks
from guessgame.view.tables import classes


def list_or_remove_players(game: Game, unwanted: str | None) -> int:
    console = Console.standard()
    try:
        game.scores.check()
        if unwanted is None:
            for profile in game.scores.profiles():
                console.say(profile.name)
        elif found := game.scores.profile(unwanted):
            game.remove_player(found)
            console.say(players.removed(found.name))
        else:
            complain(_("There is no player called {typed}.", typed=quote(unwanted)))
            return 1
    except UnavailableError as problem:
        complain(trouble.unchanged(problem))
        return 1
    return 0


def hand_in(game: Game, folder: Path, name: str | None) -> int:
    console = Console.standard()
    try:
        game.scores.check()
        if not folder.is_dir():  # Before a name is given, which cannot be taken back here.
            raise InputError("There is no folder {path}", path=folder)
        game.settings[options.HAND_IN_FOLDER] = str(folder.absolute())
        console.say(files.handed_in(Porter(game.scores).hand_in(_pupil(game, console, name), folder)))
    except InputError as error:
        complain(refusal(error))
        return 1
    except OSError as error:
        complain(files.not_written(folder, error))
        return 1
    except UnavailableError as problem:
        complain(trouble.unreadable(problem))
        return 1
    return 0


def _pupil(game: Game, console: Console, name: str | None) -> str:
    """A name that is new here goes to a player who still has the account's."""
    if name is None and game.is_unnamed:
        with suppress(EOFError):
            name = console.ask(_("Your name: ")).strip() or None
        if name and (other := game.would_merge_with(name)):
            raise InputError(
                "{other} is already a player. To hand in their rounds, use --name.", other=other.name
            )
    if name is None:
        return game.player
    if known := game.scores.profile(name):
        return known.name
    if not game.is_unnamed:
        raise InputError("There is no player called {typed}.", typed=quote(name))
    game.rename(name)
    console.say(_("Saved as {name}.", name=game.player))
    return game.player


def show_class(given: Namespace, settings: Settings) -> int:
    """A task is remembered for the window. Here it counts only if given, since scripts read these columns."""
    folder, form = given.folder, given.format
    task = classes.task_in(given.task) if given.task else ()
    group = read_class(folder)
    table = classes.table(group, task)
    if given.task:
        complain(tasks.as_read(given.task))
    if task and group.pupils:
        text = ForTask(tuple(task)).text
        settings[options.TASKS] = settings[options.TASKS] | {str(folder.absolute()): text}
    complain_of_files(classes.left_out(group), of_all=bool(given.all))
    if not group.pupils:
        return 1
    if form:
        with file_output() as stream:
            write_sheet(table.spreadsheet(), stream)
    else:
        console = Console.standard()
        console.say(listing(classes.title(group), classes.size(group, task)), STRONG)
        console.say(pictures.table(table))
    return 0
