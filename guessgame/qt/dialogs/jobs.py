"""Export and Clear: the long jobs on the scores, with their questions, their progress and their outcome."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import QFileDialog, QProgressBar

from guessgame import assets
from guessgame.play import Game
from guessgame.qt.dialogs.background import in_background
from guessgame.qt.dialogs.base import question
from guessgame.qt.widgets.labels import Card, Label
from guessgame.qt.widgets.layouts import column
from guessgame.qt.widgets.speech import announce
from guessgame.store import Progress, UnavailableError
from guessgame.wording import trouble
from guessgame.wording.language import _, ngettext


class Jobs(Card):
    """A strip that says how the latest job is going."""

    busy_changed = Signal(bool)

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._scores, self._folder = game.scores, game.folder
        self._status, self._bar = Label(name="status", wrap=True), QProgressBar(textVisible=False)
        self._bar.setObjectName("progress")
        self._status.setAccessibleName(" ")  # Its words are spoken as the strip's, and once is enough.
        column(self._status, self._bar, on=self, margin=8, gap=4)
        self.setAccessibleName(_("Progress"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def ask_where_to_export(self) -> None:
        forms = {_("Spreadsheet") + " (*.csv)": "csv", "JSON (*.json)": "json"}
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
        words = _("Clear every player's scores and statistics, on all levels? A dated backup is kept.")
        question(self, _("Clear All Scores?"), words, _("&Clear All"), _("&Keep Them"), self._clear).open()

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
        def work(_progress: Progress) -> str:
            try:
                return _("The scores are cleared. The backup is {path}", path=self._scores.clear())
            except UnavailableError as problem:
                return _("Nothing was cleared: {cause}.", cause=trouble.cause(problem))

        self._run(_("Clearing…"), work)

    def _run(self, meanwhile: str, work: Callable[[Progress], str]) -> None:
        def advance(done: int, total: int) -> None:
            self._bar.setRange(0, total)
            self._bar.setValue(done)

        def finish(outcome: Callable[[], str]) -> None:
            self._bar.hide()
            self._status.clear()
            self.busy_changed.emit(False)
            self._tell(outcome())

        advance(0, 0)
        self._bar.setAccessibleName(meanwhile)
        self._bar.show()
        self._tell(meanwhile)
        self.busy_changed.emit(True)
        in_background(self, work, finish, advance)

    def _tell(self, words: str) -> None:
        self._status.setText(words)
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
