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
from guessgame.terminal.streams import OutputError, complain, exit_status_after_output_error, file_output
from guessgame.view import files, trouble
from guessgame.view.language import _, listing, paragraph, refusal
from guessgame.view.play import tasks
from guessgame.view.players import removal_copy_notice, removed
from guessgame.view.tables import results

_FIRST_FEW = 8


def run(options: Namespace, request: Request, store: Store) -> int:
    """Run one of these commands, and return the exit status."""
    try:
        match options.command:
            case "import":
                return _import(store, options.files, shows_all=options.all, same_person=options.same_person)
            case "export":
                return _export(store, options.format or "json")
            case "class":
                return _show_class(options)
            case "back-up":
                _back_up(store, options.file)
            case "hand-in":
                _hand_in(store, options.folder, options.name, options.task)
            case "players":
                _list_or_remove_players(store, options.remove)
            case _:
                _print(options, request, store)
    except InputError as error:
        complain(refusal(error))
        return 1
    except UnavailableError as problem:
        is_change = options.command == "import" or getattr(options, "remove", None)
        complain(trouble.unchanged(problem) if is_change else trouble.unreadable(problem))
        return 1
    finally:
        for notice in store.notices:
            complain(trouble.notice(notice))
    return 0


def named_or_last_player(store: Store, name: str | None) -> Player:
    """The player with that name, or with none the one who played last.

    If there is no such player, the result has the name and an empty uid, and is not stored.
    """
    found = store.read(players.called, name) if name else store.read(players.last, Settings(store.folder))
    return found or Player("", name or players.account_name())


def _print(options: Namespace, request: Request, store: Store) -> None:
    """Print one of the reports. It is read whole first, so scores that cannot be read give no output."""
    only_ruleset = request.level.ruleset if isinstance(request, ForLevel) and request.level else None
    match options.command:
        case "results" if options.format:
            table = store.read(reports.results_table, request)[1]
            with file_output() as stream:
                export.write_csv_table(table.spreadsheet(), stream)
            return
        case "results":
            lines = store.read(lambda db: [*reports.results(db, request)])
        case "scores":
            lines = store.read(lambda db: [*reports.high_scores(db, only_ruleset)])
        case "stats":
            lines = store.read(lambda db: [*reports.statistics(db, only_ruleset, options.name)])
        case "puzzles":
            player = named_or_last_player(store, options.name)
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
            paragraph(
                removed(found.name), removal_copy_notice(kept_as, expiring, copies.lasting(store.folder))
            )
        )
    else:
        raise InputError("There is no player called {typed}.", typed=quote(unwanted))


def _import(store: Store, paths: list[Path], *, shows_all: bool, same_person: bool) -> int:
    decision = Decision.ONE_PERSON_NAMED_AS_HERE if same_person else Decision.TWO_PEOPLE
    report = import_files(store, paths, decide=lambda _names: decision)
    _complain_of_files([*files.not_imported([*report.refused, *report.not_rounds])], shows_all=shows_all)
    Console.standard().say("\n".join([*files.imported(report), *files.kept_apart(report)]))
    return 1 if report.refused else 0


def _export(store: Store, form: str) -> int:
    try:
        with file_output() as stream:
            export.export(store, stream, form)
    except OutputError as error:
        return exit_status_after_output_error(
            error, _("guessgame: the export could not be written: {cause}.", cause=error)
        )
    return 0


def _back_up(store: Store, path: Path) -> None:
    backups.back_up(store, path)
    Console.standard().say(files.backed_up(path))


def _hand_in(store: Store, folder: Path, name: str | None, asked: ForTask | None) -> None:
    console = Console.standard()
    player = _player_handing_in(store, name)
    task = asked.items if asked else _task_to_hand_in(store, player)
    has_no_name_yet = name is None and player.name == players.account_name()
    if task and has_no_name_yet:
        player = _with_asked_name(store, console, player)
    outcome = hand_in(store, player, task, folder, local_now())
    console.say(tasks.what_was_read(ForTask(task)))
    console.say(files.handed_in(outcome))


def _player_handing_in(store: Store, name: str | None) -> Player:
    """Whose tries to send.

    A name that is no player's signs those of the player who has the account's name, if there is no other
    player. Otherwise it may be a mistyped name, and is refused.
    """
    player = named_or_last_player(store, name)
    is_known = bool(player.uid)
    if is_known or not name:
        return player
    unnamed_player = store.read(players.called, players.account_name())
    if not unnamed_player or len(store.read(players.everyone)) > 1:
        raise InputError("There is no player called {typed}.", typed=quote(name))
    return unnamed_player._replace(name=name)


def _with_asked_name(store: Store, console: Console, player: Player) -> Player:
    """Ask for the name to sign the file with. With no answer, the player's own stays."""
    name = ""
    with suppress(EOFError):
        name = console.ask(_("Your name: ")).strip()
    if not name:
        return player
    other = store.read(players.called, name)
    if other and other != player:
        raise InputError(
            "{other} is already a player. To hand in their rounds, use --name.", other=other.name
        )
    return player._replace(name=parse_name(name))


def _task_to_hand_in(store: Store, player: Player) -> Task:
    """The one task that is due, or an empty one if the player has had none. Raises InputError for two."""
    offered = store.read(tasks_to_hand_in, player)
    if len(offered) > 1:
        latest_list, lone_item = map(tasks.list_in_brackets, offered)
        raise InputError(
            "Two tasks are due: {first} and {second}. Choose one with --task.",
            first=latest_list,
            second=lone_item,
        )
    return offered[0] if offered else ()


def _show_class(options: Namespace) -> int:
    school_class = read_class(options.folder)
    _complain_of_files(results.left_out(school_class), shows_all=options.all)
    if options.task:
        task = options.task.items
    else:
        lesson = school_class.usual_lesson()
        task = lesson.task if lesson else ()
    if task:
        complain(tasks.what_was_read(ForTask(task)))
    if not (pupils := school_class.pupils(task)):
        complain(_("Nobody has handed this in."))
        return 1
    table = results.of_pupils(school_class, task, pupils)
    if options.format:
        with file_output() as stream:
            export.write_csv_table(table.spreadsheet(), stream)
        for line in results.shared_try_warnings(pupils):
            complain(line)
    else:
        console = Console.standard()
        console.say(listing(results.class_title(school_class), results.class_summary(pupils, task)), STRONG)
        console.say("\n".join([pictures.table(table), *results.shared_try_warnings(pupils)]))
    return 0


def _complain_of_files(lines: list[str], *, shows_all: bool) -> None:
    shown = lines if shows_all else files.first_few(lines, _FIRST_FEW)
    for line in shown:
        complain(line)
    if shown != lines:
        complain(_("To see them all, add --all."))
