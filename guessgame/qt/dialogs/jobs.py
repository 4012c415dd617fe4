"""Import, Export and Clear: the long jobs on the scores, with their questions, progress and outcome."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QProgressBar, QSizePolicy
from shiboken6 import isValid

from guessgame import assets
from guessgame.play import Game, Undo
from guessgame.qt.controller import Controller
from guessgame.qt.dialogs.background import in_background
from guessgame.qt.dialogs.base import question
from guessgame.qt.dialogs.forms import typed_confirmation
from guessgame.qt.style import theme
from guessgame.qt.widgets.labels import Card, ScrollingText
from guessgame.qt.widgets.layouts import column
from guessgame.qt.widgets.speech import announce
from guessgame.store import Progress, UnavailableError
from guessgame.wording import players, results, trouble
from guessgame.wording.language import _, ngettext


class Jobs(Card):
    """A strip that says how the latest job is going."""

    busy_changed = Signal(bool)
    code_imported = Signal(str)

    def __init__(self, game: Game, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._game = game
        self._scores = game.scores
        self._folder = game.folder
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
        """A class's score files all have one name, so they cannot be chosen side by side."""
        chooser = self._chooser(_("Import Rounds"))
        chooser.setFileMode(QFileDialog.FileMode.Directory)
        chooser.fileSelected.connect(lambda name: self.import_files([Path(name)]))
        chooser.open()

    def ask_for_files(self) -> None:
        chooser = self._chooser(_("Import Rounds"))
        chooser.setFileMode(QFileDialog.FileMode.ExistingFiles)
        chooser.setNameFilters(
            [_("Exports and score files") + " (*.json *.sqlite3)", _("All files") + " (*)"]
        )
        chooser.filesSelected.connect(lambda names: self.import_files([*map(Path, names)]))
        chooser.open()

    def import_files(self, paths: list[Path]) -> None:
        def work(progress: Progress) -> str:
            try:
                outcome = self._scores.import_files(paths, progress)
            except UnavailableError as problem:
                return trouble.not_imported(problem)
            self._imported_code = outcome.code
            return "\n".join(
                [*(results.refused(*refusal) for refusal in outcome.refused), results.imported(outcome)]
            )

        self._run(_("Importing…"), work)

    def ask_where_to_export(self) -> None:
        forms = {_("Spreadsheet") + " (*.csv)": "csv", _("JSON, which can be imported") + " (*.json)": "json"}
        chooser = self._chooser(_("Export Every Round"))
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setNameFilters(list(forms))
        chooser.selectFile("guessgame-rounds")
        chooser.fileSelected.connect(
            lambda name: self.export_as(Path(name), forms[chooser.selectedNameFilter()])
        )
        chooser.open()

    def export_as(self, chosen: Path, form: str) -> None:
        """A typed .csv or .json says the form itself. The chooser has asked only about the name as typed."""
        if chosen.suffix.lower() in (".csv", ".json"):
            self._export(chosen, chosen.suffix.lower()[1:])
            return
        path = chosen.with_name(f"{chosen.name}.{form}")
        if os.path.lexists(path):
            words = _("{path} already exists. Replace it?", path=path)
            question(
                self,
                _("Replace the File?"),
                words,
                _("&Replace"),
                _("&Keep It"),
                lambda: self._export(path, form),
            ).open()
        else:
            self._export(path, form)

    def ask_to_clear(self) -> None:
        words = players.before_clearing(self._game.count_at_stake())
        typed_confirmation(self, _("Clear All Scores"), words, _("Clear"), self._clear).open()

    def _export(self, path: Path, form: str) -> None:
        def work(progress: Progress) -> str:
            try:
                count = self._scores.export_file(path, form, progress)
            except UnavailableError as problem:
                return trouble.unreadable(problem)
            except OSError as error:
                return _(
                    "Nothing was exported: {path} cannot be written ({cause}).",
                    path=path,
                    cause=error.strerror,
                )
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

    def _chooser(self, title: str) -> QFileDialog:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        # Qt's own file chooser keeps its history in QSettings, and the data folder holds all that we write.
        for form in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
            QSettings.setPath(form, QSettings.Scope.UserScope, str(self._folder))
        chooser = QFileDialog(self, title, documents if Path(documents).is_dir() else str(Path.home()))
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        arrow = assets.path_of("arrow.svg").as_posix()  # Our own combo boxes paint theirs.
        chooser.setStyleSheet(f'QComboBox::down-arrow {{ image: url("{arrow}"); }}')
        return chooser
