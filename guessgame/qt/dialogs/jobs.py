"""The long jobs on the scores, with their questions, progress and outcome. Each has its own thread."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget
from shiboken6 import isValid

from guessgame.game.game import Game
from guessgame.model.refusal import InputError
from guessgame.qt.controller import Controller
from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.base import Dialog, Role, ShowAll, in_background
from guessgame.qt.widgets.labels import Label, ScrollingText
from guessgame.qt.widgets.speech import announce
from guessgame.store import backups, export
from guessgame.store.classes import Task, hand_in
from guessgame.store.importing import import_files
from guessgame.store.loading import Progress
from guessgame.store.players import Player
from guessgame.store.trouble import UnavailableError
from guessgame.view import files, trouble
from guessgame.view.language import _, ngettext, paragraph, refusal

T = TypeVar("T")


class Jobs:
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

            self._run(_("Back Up"), _("Nothing was backed up."), work)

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
        def work(progress: Progress) -> str:
            outcome = import_files(self._store, paths, progress)
            summary, *skipped = files.imported(outcome)
            return "\n".join(
                [summary, *files.not_imported([*outcome.refused, *outcome.not_rounds]), *skipped]
            )

        self._run(_("Import Rounds"), _("Nothing was imported."), work)

    def save_rounds(self) -> None:
        title, player = _("Save as Spreadsheet"), self._game.player

        def write(path: Path) -> None:
            def work(progress: Progress) -> str:
                count = export.save_rounds(self._store, player.uid, path, progress)
                return ngettext(
                    "Exported {count} round to {path}", "Exported {count} rounds to {path}", count, path=path
                )

            self._run(title, _("Nothing was exported."), work)

        self._present(choosers.ask_where_to_save(self._window, title, "guessgame-rounds", "xlsx", write))

    def hand_in(self, player: Player, task: Task, folder: Path) -> None:
        def work(_progress: Progress) -> str:
            return files.handed_in(hand_in(self._store, player, task, folder, self._game.now()))

        self._run(_("Hand In"), _("Nothing was handed in."), work)

    def change_players(self, title: str, change: Callable[[], T], then: Callable[[T], None]) -> None:
        """It has no outcome to read, unless it fails."""
        sheet = _JobSheet(self._window, title)

        def finish(outcome: Callable[[], T]) -> None:
            try:
                result = outcome()
            except (InputError, UnavailableError) as error:
                words = refusal(error) if isinstance(error, InputError) else trouble.unchanged(error)
                self._tell(sheet, words)
            else:
                if isValid(sheet):
                    sheet.accept()
                then(result)

        self._game.save_time()
        self._present(sheet)
        in_background(self._controller, lambda _progress: change(), finish)

    def _tell(self, sheet: "_JobSheet", words: str) -> None:
        if isValid(sheet) and sheet.isVisible():
            sheet.tell(words)
        else:
            self._controller.notify("\n".join(files.first_few(words.splitlines(), 3)))

    def _run(self, title: str, failure: str, work: Callable[[Progress], str]) -> None:
        sheet = _JobSheet(self._window, title)

        def finish(outcome: Callable[[], str]) -> None:
            try:
                words = outcome()
            except InputError as error:
                words = paragraph(failure, refusal(error))
            except UnavailableError as problem:
                words = paragraph(failure, trouble.unusable(problem))
            self._controller.follow_player()
            self._tell(sheet, words)

        self._game.save_time()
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
        first = self.add_answer(_("&Files…"), "files", self.files_wanted.emit, Role.AcceptRole)
        self.add_answer(_("A F&older…"), "folder", self.folder_wanted.emit, Role.ActionRole)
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
        self.close_and(lambda: self.dropped.emit(paths))
