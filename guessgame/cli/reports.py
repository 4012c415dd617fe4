"""The commands that read the scores, or carry them in and out. Each returns the exit status."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from pathlib import Path

from guessgame.model.refusal import InputError
from guessgame.model.requests import ForLevel, Request
from guessgame.store import Scores, Settings, UnavailableError
from guessgame.store.exchange import Porter, write_sheet
from guessgame.terminal import reports
from guessgame.terminal.console import Console
from guessgame.terminal.streams import OutputError, complain, file_output, without_output
from guessgame.view import files, trouble
from guessgame.view.language import _, paragraph, refusal
from guessgame.view.tables import results

_FIRST_FEW = 8


def run(options: Namespace, scores: Scores, request: Request, settings: Settings) -> int:
    try:
        if options.command == "import":
            return _import(Porter(scores), options.files, of_all=bool(options.all))
        if options.command == "export":
            return _export(Porter(scores), options.format or "json")
        if options.command == "back-up":
            return _back_up(Porter(scores), options.file)
        _print(
            options, scores, request, options.name or scores.profile_or_stand_in(settings.last_player).name
        )
        return 0
    except UnavailableError as problem:
        complain(trouble.unreadable(problem))
        return 1
    finally:
        for rescue in scores.take_notices():
            complain(trouble.notice(rescue))


def _print(options: Namespace, scores: Scores, request: Request, player: str) -> None:
    if options.command == "results" and options.format:
        _title, table = reports.results_table(scores, request, results.solvers)
        with file_output() as stream:
            write_sheet(table.spreadsheet(), stream)
        return
    level = request.level if isinstance(request, ForLevel) else None
    only = level.ruleset if level else None
    report: Callable[[], Iterator[reports.Line]] = {
        "scores": lambda: reports.high_scores(scores, only),
        "stats": lambda: reports.statistics(scores, only, options.name),
        "results": lambda: reports.results(scores, request),
        "puzzles": lambda: reports.book(scores, player),
    }[options.command]
    console = Console.standard()
    for line in list(report()):  # Whole, so that scores which cannot be read give no output.
        console.say(*line)


def complain_of_files(lines: list[str], *, of_all: bool) -> None:
    shown = lines if of_all else files.first_few(lines, _FIRST_FEW)
    for line in shown if shown == lines else [*shown, _("To see them all, add --all.")]:
        complain(line)


def _import(porter: Porter, paths: list[Path], *, of_all: bool) -> int:
    try:
        outcome = porter.import_files(paths)
    except UnavailableError as problem:
        complain(paragraph(_("Nothing was imported."), trouble.unusable(problem)))
        return 1
    complain_of_files([*files.not_imported([*outcome.refused, *outcome.not_rounds])], of_all=of_all)
    Console.standard().say("\n".join(files.imported(outcome)))
    return 1 if outcome.refused else 0


def _export(porter: Porter, form: str) -> int:
    try:
        with file_output() as stream:
            porter.export(stream, form)
    except OutputError as error:
        return without_output(error, _("guessgame: the export could not be written: {cause}.", cause=error))
    return 0


def _back_up(porter: Porter, path: Path) -> int:
    try:
        porter.back_up(path)
    except InputError as error:
        complain(refusal(error))
    except OSError as error:
        complain(files.not_written(path, error))
    else:
        Console.standard().say(files.backed_up(path))
        return 0
    return 1
