"""The commands that read the scores, change the players, or carry rounds in and out."""

from argparse import Namespace
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from guessgame.game.game import local_now
from guessgame.model.entry import parse_name
from guessgame.model.refusal import InputError, quote
from guessgame.model.requests import ForLevel, ForTask, Request
from guessgame.store import backups, copies, export, players
from guessgame.store.classes import hand_in, read_class
from guessgame.store.database import Store
from guessgame.store.importing import Decision, import_files
from guessgame.store.players import Player
from guessgame.store.settings import Settings
from guessgame.store.tasks import Task, tasks_to_hand_in
from guessgame.store.trouble import UnavailableError
from guessgame.terminal import pictures, reports
from guessgame.terminal.console import STRONG, Console
from guessgame.terminal.streams import OutputError, complain, file_output, without_output
from guessgame.view import files, trouble
from guessgame.view.language import _, listing, paragraph, refusal
from guessgame.view.play import tasks
from guessgame.view.players import removal_file, removed
from guessgame.view.tables import results

_FIRST_FEW = 8


def run(given: Namespace, request: Request, store: Store) -> int:
    """Returns the exit status."""
    try:
        match given.command:
            case "import":
                return _import(store, given.files, of_all=given.all, same_person=given.same_person)
            case "export":
                return _export(store, given.format or "json")
            case "class":
                return _show_class(given)
            case "back-up":
                _back_up(store, given.file)
            case "hand-in":
                _hand_in(store, given.folder, given.name, given.task)
            case "players":
                _list_or_remove_players(store, given.remove)
            case _:
                _print(given, request, store)
    except InputError as error:
        complain(refusal(error))
        return 1
    except UnavailableError as problem:
        is_change = given.command == "import" or getattr(given, "remove", None)
        complain(trouble.unchanged(problem) if is_change else trouble.unreadable(problem))
        return 1
    finally:
        for rescue in store.notices:
            complain(trouble.notice(rescue))
    return 0


def player_meant(store: Store, name: str | None) -> Player:
    """That one, or else the last. One who is not there has played nothing, and is not made."""
    found = store.read(players.called, name) if name else store.read(players.last, Settings(store.folder))
    return found or Player("", name or players.account_name())


def _print(given: Namespace, request: Request, store: Store) -> None:
    """A report is read whole, so that scores which cannot be read give no output."""
    only = request.level.ruleset if isinstance(request, ForLevel) and request.level else None
    match given.command:
        case "results" if given.format:
            table = store.read(reports.results_table, request)[1]
            with file_output() as stream:
                export.write_csv_table(table.spreadsheet(), stream)
            return
        case "results":
            lines = store.read(lambda db: [*reports.results(db, request)])
        case "scores":
            lines = store.read(lambda db: [*reports.high_scores(db, only)])
        case "stats":
            lines = store.read(lambda db: [*reports.statistics(db, only, given.name)])
        case _:
            player = player_meant(store, given.name)
            lines = store.read(lambda db: [*reports.book(db, player)])
    console = Console.standard()
    for line in lines:
        console.say(*line)


def _list_or_remove_players(store: Store, unwanted: str | None) -> None:
    console = Console.standard()
    if unwanted is None:
        for player in store.read(players.everyone):
            console.say(player.name)
    elif found := store.read(players.called, unwanted):
        expiring = backups.copies_to_expire(store, found)
        kept_as = backups.remove(store, found, backups.removal_file(store, datetime.now()), expiring)
        console.say(
            paragraph(removed(found.name), removal_file(kept_as, expiring, copies.lasting(store.folder)))
        )
    else:
        raise InputError("There is no player called {typed}.", typed=quote(unwanted))


def _import(store: Store, paths: list[Path], *, of_all: bool, same_person: bool) -> int:
    decision = Decision.ONE_PERSON_NAMED_AS_HERE if same_person else Decision.TWO_PEOPLE
    report = import_files(store, paths, decide=lambda _names: decision)
    _complain_of_files([*files.not_imported([*report.refused, *report.not_rounds])], of_all=of_all)
    Console.standard().say("\n".join([*files.imported(report), *files.kept_apart(report)]))
    return 1 if report.refused else 0


def _export(store: Store, form: str) -> int:
    try:
        with file_output() as stream:
            export.export(store, stream, form)
    except OutputError as error:
        return without_output(error, _("guessgame: the export could not be written: {cause}.", cause=error))
    return 0


def _back_up(store: Store, path: Path) -> None:
    backups.back_up(store, path)
    Console.standard().say(files.backed_up(path))


def _hand_in(store: Store, folder: Path, name: str | None, asked: ForTask | None) -> None:
    """A name that is new here signs the file for the player who has the account's."""
    console, player = Console.standard(), player_meant(store, name)
    if name and not player.uid:
        if not (unnamed := store.read(players.called, players.account_name())):
            raise InputError("There is no player called {typed}.", typed=quote(name))
        player = unnamed._replace(name=name)
    task = asked.items if asked else _task_to_hand_in(store, player)
    if name is None and player.name == players.account_name() and task:
        with suppress(EOFError):
            name = console.ask(_("Your name: ")).strip()
        if name and (other := store.read(players.called, name)) and other != player:
            raise InputError(
                "{other} is already a player. To hand in their rounds, use --name.", other=other.name
            )
        player = player._replace(name=parse_name(name)) if name else player
    outcome = hand_in(store, player, task, folder, local_now())
    console.say(tasks.as_read(ForTask(task)))
    console.say(files.handed_in(outcome))


def _task_to_hand_in(store: Store, player: Player) -> Task:
    """Empty if the player has had none. Raises InputError if two are due."""
    offered = store.read(tasks_to_hand_in, player)
    if len(offered) > 1:
        latest_list, lone_item = map(tasks.in_brackets, offered)
        raise InputError(
            "Two tasks are due: {first} and {second}. Choose one with --task.",
            first=latest_list,
            second=lone_item,
        )
    return offered[0] if offered else ()


def _show_class(given: Namespace) -> int:
    group = read_class(given.folder)
    _complain_of_files(results.left_out(group), of_all=given.all)
    lesson = None if given.task else group.usual_lesson()
    task = given.task.items if given.task else lesson.task if lesson else ()
    if task:
        complain(tasks.as_read(ForTask(task)))
    if not (pupils := group.pupils(task)):
        complain(_("Nobody has handed this in."))
        return 1
    table = results.of_pupils(group, task, pupils)
    if given.format:
        with file_output() as stream:
            export.write_csv_table(table.spreadsheet(), stream)
        for line in results.sharing_rows(pupils):
            complain(line)
    else:
        console = Console.standard()
        console.say(listing(results.class_title(group), results.class_size(pupils, task)), STRONG)
        console.say("\n".join([pictures.table(table), *results.sharing_rows(pupils)]))
    return 0


def _complain_of_files(lines: list[str], *, of_all: bool) -> None:
    shown = lines if of_all else files.first_few(lines, _FIRST_FEW)
    for line in shown if shown == lines else [*shown, _("To see them all, add --all.")]:
        complain(line)
