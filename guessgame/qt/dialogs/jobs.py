"""The long jobs on the scores, with their questions, progress and outcome. Each has its own thread."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget
from shiboken6 import isValid

from guessgame.model.refusal import InputError
from guessgame.play import Game, Undo
from guessgame.qt.controller import Controller
from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.background import in_background
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.dialogs.forms import typed_confirmation
from guessgame.qt.dialogs.report import ShowAll
from guessgame.qt.dialogs.spreadsheets import system_dialect
from guessgame.qt.widgets.labels import Label, ScrollingText
from guessgame.qt.widgets.speech import announce
from guessgame.store import UnavailableError, options
from guessgame.store.exchange import Porter, Progress
from guessgame.view import files, players, trouble
from guessgame.view.language import _, ngettext, paragraph, refusal


class Jobs:
    def __init__(
        self, window: QWidget, controller: Controller, game: Game, present: Callable[[QDialog], None]
    ) -> None:
        self._window = window
        self._controller = controller
        self._game = game
        self._present = present
        self.porter = Porter(game.scores)

    def back_up(self) -> None:
        def write(path: Path, _form: str) -> None:
            def work(_progress: Progress) -> str:
                self.porter.back_up(path)
                return files.backed_up(path)

            self._run(_("Back Up"), _("Nothing was backed up."), work, path)

        name = f"guessgame-{self._game.today}"
        self._present(choosers.ask_where_to_save(self._window, _("Back Up"), name, ("sqlite3",), write))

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
        def work(progress: Progress) -> str:
            outcome = self.porter.import_files(paths, progress)
            summary, *skipped = files.imported(outcome)
            return "\n".join(
                [summary, *files.not_imported([*outcome.refused, *outcome.not_rounds]), *skipped]
            )

        self._run(_("Import Rounds"), _("Nothing was imported."), work)

    def export(self) -> None:
        title = _("Export Every Round")

        def write(path: Path, form: str) -> None:
            def work(progress: Progress) -> str:
                count = self.porter.export_file(path, form, progress, system_dialect())
                return ngettext(
                    "Exported {count} round to {path}", "Exported {count} rounds to {path}", count, path=path
                )

            self._run(title, _("Nothing was exported."), work, path)

        self._present(
            choosers.ask_where_to_save(self._window, title, "guessgame-rounds", ("json", "csv"), write)
        )

    def hand_in(self, folder: Path) -> None:
        def work(progress: Progress) -> str:
            return files.handed_in(self.porter.hand_in(name, folder, progress))

        name = self._game.player
        self._game.settings[options.HAND_IN_FOLDER] = str(
            folder.absolute()
        )  # Even if wrong: it can then be mended.
        self._run(_("Hand In"), _("Nothing was handed in."), work, folder)

    def clear(self) -> None:
        words = players.before_clearing(self._game.count_at_stake())
        # Translators: "Clear" is a verb: delete all scores.
        self._present(typed_confirmation(self._window, _("Clear All Scores"), words, _("Clear"), self._clear))

    def _clear(self) -> None:
        """It has no outcome to read: the window offers to undo it."""
        controller = self._controller
        sheet = _JobSheet(self._window, _("Clear All Scores"))

        def finish(outcome: Callable[[], Undo]) -> None:
            if isValid(sheet):
                sheet.accept()
            try:
                controller.refresh(
                    controller.players.offer_undo(_("The scores have been cleared."), outcome())
                )
            except UnavailableError as problem:
                controller.notify(trouble.unchanged(problem))

        self._present(sheet)
        in_background(controller, lambda _progress: self._game.clear_scores(), finish)

    def _run(self, title: str, failure: str, work: Callable[[Progress], str], target: Path = Path()) -> None:
        sheet = _JobSheet(self._window, title)

        def finish(outcome: Callable[[], str]) -> None:
            try:
                words = outcome()
            except InputError as error:
                words = paragraph(failure, refusal(error))
            except OSError as error:
                words = paragraph(failure, files.not_written(target, error))
            except UnavailableError as problem:
                words = paragraph(failure, trouble.unusable(problem))
            self._controller.refresh()
            if isValid(sheet) and sheet.isVisible():
                sheet.tell(words)
            else:
                self._controller.notify("\n".join(files.first_few(words.splitlines(), 3)))

        self._present(sheet)
        in_background(
            self._controller, work, finish, lambda *count: sheet.advance(*count) if isValid(sheet) else None
        )


class _JobSheet(Dialog):
    """Closing it does not stop the job, whose outcome then shows in the window."""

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
        words = "\n".join(self._show_all.shorten(words.splitlines()))
        self._status.say(words)
        announce(self, words, self._close)


class _ImportSheet(Dialog):
    files_wanted = Signal()
    folder_wanted = Signal()
    dropped = Signal(list)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, _("Import Rounds"), "importSheet")
        first = self.add_button(
            _("&Files…"), "files", lambda: self._close_and(self.files_wanted.emit), Role.AcceptRole
        )
        self.add_button(
            _("A F&older…"), "folder", lambda: self._close_and(self.folder_wanted.emit), Role.ActionRole
        )
        self.add_close(_("Cancel"))
        words = _("Choose a backup or an export, or drop it here. Its players and rounds are added to yours.")
        self.lay_out(Label(words, wrap=True), width=30)
        self.setAcceptDrops(True)
        first.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(
                Qt.DropAction.CopyAction
            )  # Or a file manager could delete what it had "moved".
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        self._close_and(lambda: self.dropped.emit(paths))

    def _close_and(self, go_on: Callable[[], None]) -> None:
        self.accept()
        go_on()
