"""The long jobs on the scores, with their questions, progress and outcome. Each has its own thread."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget
from shiboken6 import isValid

from guessgame import error_log
from guessgame.game.game import Game
from guessgame.model.refusal import InputError
from guessgame.qt.controller import Controller
from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.base import Dialog, Role, ShowAll, in_background
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.labels import Label, ScrollingText
from guessgame.qt.widgets.speech import announce
from guessgame.store import backups, copies, export
from guessgame.store.classes import hand_in
from guessgame.store.importing import Decide, Decision, Imported, TwoNames, import_files
from guessgame.store.loading import Progress
from guessgame.store.players import Player
from guessgame.store.tasks import Task
from guessgame.store.trouble import UnavailableError
from guessgame.view import files
from guessgame.view.language import _, ngettext, paragraph

T = TypeVar("T")
_LINES_IN_A_NOTICE = 3


class Jobs:
    """Runs backups, imports, exports and removals in the background, each with a dialog of progress."""

    def __init__(
        self, window: QWidget, controller: Controller, game: Game, present: Callable[[QDialog], None]
    ) -> None:
        self._window = window
        self._controller = controller
        self._game = game
        self._present = present
        self._store = game.store

    def back_up(self) -> None:
        def write(path: Path) -> None:
            def work(progress: Progress) -> str:
                backups.back_up(self._store, path, progress)
                self._game.has_unsaved_moves = False
                return files.backed_up(path)

            self._run_and_tell(_("Back Up"), _("Nothing was backed up."), work)

        name = f"guessgame-{self._game.today}"
        self._present(choosers.ask_where_to_save(self._window, _("Back Up"), name, "sqlite3", write))

    def ask_what_to_import(self) -> None:
        sheet = _ImportSheet(self._window)
        title = sheet.windowTitle()
        sheet.dropped.connect(self.import_files)
        sheet.files_wanted.connect(
            lambda: self._present(choosers.ask_for_files(self._window, title, self.import_files))
        )
        sheet.folder_wanted.connect(
            lambda: self._present(
                choosers.ask_for_folder(self._window, title, lambda folder: self.import_files([folder]))
            )
        )
        self._present(sheet)

    def import_files(self, paths: list[Path]) -> None:
        def tell(sheet: _JobSheet, report: Imported) -> None:
            summary, *remarks = files.imported(report)
            not_imported = files.not_imported([*report.refused, *report.not_rounds])
            self._end(sheet, "\n".join([summary, *not_imported, *remarks]))

        self._import(_("Import Rounds"), partial(import_files, self._store, paths), tell, {})

    def undo_removal(self, kept_as: Path, then: Callable[[Imported], None]) -> None:
        """Import the copy that a removal left, and keep the older copies that would have expired with it."""

        def bring_back(progress: Progress, decide: Decide) -> Imported:
            report = import_files(self._store, [kept_as], progress, decide)
            if report.refused:
                _path, cause = report.refused[0]
                raise InputError("{field}: {cause}", field=kept_as, cause=cause)
            copies.cancel_expiry_of_older(kept_as)
            return report

        self._import(_("Undo"), bring_back, partial(_close_sheet_and, then), {})

    def save_rounds(self) -> None:
        title, player = _("Save as Spreadsheet"), self._game.player

        def write(path: Path) -> None:
            def work(progress: Progress) -> str:
                count = export.save_rounds(self._store, player.uid, path, progress)
                return ngettext(
                    "Exported {count} round to {path}", "Exported {count} rounds to {path}", count, path=path
                )

            self._run_and_tell(title, _("Nothing was exported."), work)

        self._present(choosers.ask_where_to_save(self._window, title, "guessgame-rounds", "xlsx", write))

    def hand_in(self, player: Player, task: Task, folder: Path) -> None:
        def work(_progress: Progress) -> str:
            return files.handed_in(hand_in(self._store, player, task, folder, self._game.now()))

        self._run_and_tell(_("Hand In"), _("Nothing was handed in."), work)

    def change_players(self, title: str, change: Callable[[], T], then: Callable[[T], None]) -> None:
        """Run a job that has no outcome to read, unless it fails."""
        failed = partial(self._fail, _("Nothing was changed."))
        self._start(title, lambda _progress: change(), partial(_close_sheet_and, then), failed)

    def _import(
        self,
        title: str,
        work: Callable[[Progress, Decide], Imported],
        succeeded: Callable[["_JobSheet", Imported], None],
        decided: dict[TwoNames, Decision],
    ) -> None:
        """Run an import. At a question it stops, having changed nothing, and runs again with the answer.

        It cannot wait for the answer, since it holds the score file's lock.
        """

        def decide(names: TwoNames) -> Decision:
            if names not in decided:
                raise _UndecidedError(names)
            return decided[names]

        def run_again(names: TwoNames, decision: Decision) -> None:
            self._import(title, work, succeeded, decided | {names: decision})

        def ask(names: TwoNames) -> None:
            self._present(_one_person_sheet(self._window, names, partial(run_again, names)))

        def failed(sheet: _JobSheet, error: Exception) -> None:
            if isinstance(error, _UndecidedError):
                _close_sheet_and(ask, sheet, error.names)
            else:
                self._fail(_("Nothing was imported."), sheet, error)

        self._start(title, lambda progress: work(progress, decide), succeeded, failed)

    def _run_and_tell(self, title: str, failure: str, work: Callable[[Progress], str]) -> None:
        """Run a job that returns its outcome in words."""
        self._start(title, work, self._end, partial(self._fail, failure))

    def _start(
        self,
        title: str,
        work: Callable[[Progress], T],
        succeeded: Callable[["_JobSheet", T], None],
        failed: Callable[["_JobSheet", Exception], None],
    ) -> None:
        """Show a job's dialog, and do its work in the background. Both endings get that dialog."""
        sheet = _JobSheet(self._window, title)

        def advance(done: int, total: int) -> None:
            if isValid(sheet):
                sheet.advance(done, total)

        self._game.save_time()
        self._present(sheet)
        in_background(self._controller, work, partial(succeeded, sheet), partial(failed, sheet), advance)

    def _fail(self, failure: str, sheet: "_JobSheet", error: Exception) -> None:
        words = error_log.explain(error, self._store.folder)
        # After a bug, nobody knows how far the job came.
        is_foreseen = isinstance(error, InputError | UnavailableError)
        self._end(sheet, paragraph(failure, words) if is_foreseen else words)

    def _end(self, sheet: "_JobSheet", words: str) -> None:
        """Tell the outcome in the job's dialog or, if that has been closed, in the window."""
        if isValid(sheet) and sheet.isVisible():
            sheet.tell(words)
        else:
            self._controller.notify("\n".join(files.first_few(words.splitlines(), _LINES_IN_A_NOTICE)))
        self._controller.follow_change_of_players()


class _UndecidedError(Exception):
    """An import has come to a question that the player has yet to answer."""

    def __init__(self, names: TwoNames) -> None:
        super().__init__()
        self.names = names


def _close_sheet_and(then: Callable[[T], None], sheet: "_JobSheet", result: T) -> None:
    if isValid(sheet):
        sheet.accept()
    then(result)


def _one_person_sheet(parent: QWidget, names: TwoNames, answer: Callable[[Decision], None]) -> Dialog:
    """Ask whether two names are one person's. Cancel imports nothing."""
    dialog = Dialog(parent, _("Import Rounds"), "samePersonSheet")

    def choice(words: str, name: str, decision: Decision) -> Button:
        label = words.replace("&", "&&")  # In a name it marks no Alt key.
        return Button(label, name, partial(dialog.close_and, partial(answer, decision)))

    apart = choice(_("No, They Are Two People"), "keepApart", Decision.TWO_PEOPLE)
    by_name_here = choice(
        _("Yes, Use the Name {name}", name=names.here), "nameHere", Decision.ONE_PERSON_NAMED_AS_HERE
    )
    by_name_in_file = choice(
        _("Yes, Use the Name {name}", name=names.in_file), "nameInFile", Decision.ONE_PERSON_NAMED_AS_IN_FILE
    )
    dialog.add_close(_("Cancel"))
    question = Label(files.one_person_question(names), "status", wrap=True)
    dialog.lay_out(question, apart, by_name_here, by_name_in_file, width=32)
    apart.setFocus()
    return dialog


class _JobSheet(Dialog):
    """A job's progress, and then its outcome. If it is closed, the job goes on and reports in the window."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title, "jobSheet")
        self._status = ScrollingText("status", title, tone="", scale=1)
        self._status.say(_("Working…"))
        self._bar = QProgressBar(textVisible=False, maximum=0)
        self._bar.setObjectName("progress")
        self._bar.setAccessibleName(_("Progress"))
        self._show_all = ShowAll()
        self.buttons.addButton(self._show_all, Role.ResetRole)
        self._show_all.hide()
        self._close = self.add_close()
        self.lay_out(self._status, self._bar, width=34, height=13)
        self._status.setFocus()

    def advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def tell(self, words: str) -> None:
        self._bar.hide()
        words = "\n".join(self._show_all.take_lines(words.splitlines()))
        self._status.say(words)
        announce(self, words, self._close)


class _ImportSheet(Dialog):
    """Asks whether to import files or a folder, and takes either if it is dropped."""

    files_wanted = Signal()
    folder_wanted = Signal()
    dropped = Signal(list)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Import Rounds"), "importSheet")
        first = self.add_closing_button(_("&Files…"), "files", self.files_wanted.emit, Role.AcceptRole)
        self.add_closing_button(_("A F&older…"), "folder", self.folder_wanted.emit, Role.ActionRole)
        self.add_close(_("Cancel"))
        words = _("Choose a backup or an export, or drop it here. Its players and rounds are added to yours.")
        self.lay_out(Label(words, wrap=True), width=30)
        self.setAcceptDrops(True)
        first.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            # Only as a copy, or a file manager could delete what it had "moved".
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        self.close_and(lambda: self.dropped.emit(paths))
