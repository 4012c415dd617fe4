"""Import, Export and Clear: the long jobs on the scores, with their questions, progress and outcome."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QProgressBar, QSizePolicy
from shiboken6 import isValid

from guessgame.play import Game, Undo
from guessgame.qt.controller import Controller
from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.background import in_background
from guessgame.qt.dialogs.forms import typed_confirmation
from guessgame.qt.style import theme
from guessgame.qt.widgets.labels import Card, ScrollingText
from guessgame.qt.widgets.layouts import column
from guessgame.qt.widgets.speech import announce
from guessgame.store import Progress, UnavailableError
from guessgame.view import files, players, trouble
from guessgame.view.language import _, ngettext, paragraph


class Jobs(Card):
    """A strip that says how the latest job is going."""

    busy_changed = Signal(bool)
    code_imported = Signal(str)

    def __init__(self, game: Game, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._game = game
        self._scores = game.scores
        self._imported_code: str | None = None
        self._status = ScrollingText("status", "", tone="", scale=1)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setObjectName("progress")
        self._status.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._status.label.setAccessibleName(" ")  # Its words are spoken as the strip's, and once is enough.
        column(self._status, self._bar, on=self, margin=8, gap=4)
        self.setAccessibleName(_("Progress"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def ask_for_folder(self) -> None:
        choosers.ask_for_folder(self, _("Import Rounds"), lambda folder: self.import_files([folder])).open()

    def ask_for_files(self) -> None:
        choosers.ask_for_files(self, _("Import Rounds"), self.import_files).open()

    def import_files(self, paths: list[Path]) -> None:
        def work(progress: Progress) -> str:
            try:
                outcome = self._scores.import_files(paths, progress)
            except UnavailableError as problem:
                return trouble.not_imported(problem)
            self._imported_code = outcome.code
            return "\n".join(
                [*files.imported(outcome), *files.not_imported([*outcome.refused, *outcome.not_rounds])]
            )

        self._run(_("Importing…"), work)

    def ask_where_to_export(self) -> None:
        choosers.ask_where_to_save(
            self, _("Export Every Round"), "guessgame-rounds", ("json", "csv"), self.export
        ).open()

    def ask_to_clear(self) -> None:
        words = players.before_clearing(self._game.count_at_stake())
        # Translators: "Clear" is a verb: delete all scores.
        typed_confirmation(self, _("Clear All Scores"), words, _("Clear"), self._clear).open()

    def export(self, path: Path, form: str) -> None:
        def work(progress: Progress) -> str:
            try:
                count = self._scores.export_file(path, form, progress)
            except UnavailableError as problem:
                return trouble.unreadable(problem)
            except OSError as error:
                return paragraph(_("Nothing was exported."), files.not_written(path, error))
            return ngettext(
                "Exported {count} round to {path}", "Exported {count} rounds to {path}", count, path=path
            )

        self._run(_("Exporting…"), work)

    def _clear(self) -> None:
        """The dialog closes, since it would be empty, and the window offers to undo it."""
        controller = self._controller

        def finish(outcome: Callable[[], Undo]) -> None:
            if isValid(self):
                self.window().close()
            try:
                controller.refresh(
                    controller.players.offer_undo(_("The scores have been cleared."), outcome())
                )
            except UnavailableError as problem:
                controller.notify(trouble.unchanged(problem))

        self._show_busy(_("Clearing…"))
        in_background(controller, lambda _progress: self._game.clear_scores(), finish)

    def _run(self, meanwhile: str, work: Callable[[Progress], str]) -> None:
        def advance(done: int, total: int) -> None:
            if isValid(self):
                self._bar.setRange(0, total)
                self._bar.setValue(done)

        def finish(outcome: Callable[[], str]) -> None:
            if not isValid(self) or not self.window().isVisible():  # The dialog was closed meanwhile.
                self._controller.refresh()
                self._controller.notify(outcome())
                return
            self._bar.hide()
            self._status.say("")
            self.busy_changed.emit(False)
            if self._imported_code:
                self.code_imported.emit(self._imported_code)
            self._tell(outcome())

        self._imported_code = None
        self._show_busy(meanwhile)
        in_background(self._controller, work, finish, advance)

    def _show_busy(self, meanwhile: str) -> None:
        self._bar.setRange(0, 0)
        self._bar.setAccessibleName(meanwhile)
        self._bar.show()
        self._tell(meanwhile)
        self.busy_changed.emit(True)

    def _tell(self, words: str) -> None:
        self._status.say(words)
        width = self.window().width() - theme.em(4)
        self._status.setFixedHeight(min(self._status.height_of(words, width), theme.em(6)))
        self.show()
        announce(self, words, self)
