"""The scores dialog: a level, four views of it, and Review, Export and Clear."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFileDialog, QTabWidget, QWidget

from guessgame import assets
from guessgame.game import Ending, Game
from guessgame.model.levels import LEVELS
from guessgame.model.review import review
from guessgame.qt.controls import STRETCH, Combo, Label, announce, row
from guessgame.qt.dialogs import pages
from guessgame.qt.dialogs.background import in_background
from guessgame.qt.dialogs.base import Dialog, Role, question
from guessgame.qt.scene import Scene
from guessgame.store import rankings, rounds
from guessgame.store.records import ruleset_of
from guessgame.store.trouble import UnavailableError
from guessgame.wording import figures, scores, trouble

_FILTERS = {"Spreadsheet (*.csv)": "csv", "JSON (*.json)": "json"}


class _Tabs(QTabWidget):
    def hasHeightForWidth(self) -> bool:
        return False  # It would ask for its preferred height, which a small screen may not have.


class ScoresDialog(Dialog):
    def __init__(self, parent: QWidget, game: Game, scene: Scene) -> None:
        super().__init__(parent, "High Scores", "scores")
        self._database = database = game.scorebook.database
        self._level = Combo("scoresLevel", "Level")
        self._status = Label(name="status", wrap=True)
        self._status.hide()
        best = pages.HighScoresPage(database, scene.ending.record if scene.ending else None)
        history = pages.HistoryPage(database)
        self._pages = (best, pages.SkillPage(database), pages.StatisticsPage(database, game.player), history)
        self._tabs = _Tabs(usesScrollButtons=False)
        self._tabs.setObjectName("scoreTabs")
        self._tabs.setAccessibleName("Scores")
        self._tabs.tabBar().setAccessibleName("Kind of scores")
        for page, title in zip(
            self._pages, ("&High Scores", "S&kill Board", "&Statistics", "&All Rounds"), strict=True
        ):
            self._tabs.addTab(page, title)
        self.add_button("&Export…", "export", self._ask_where_to_export, Role.ResetRole)
        self.add_button("&Clear…", "clear", self._ask_to_clear, Role.ResetRole)
        self._review = self.add_button("&Review", "review", self._open_review, Role.ActionRole)
        self.add_close()
        self.lay_out(
            row(self._level.caption, self._level, STRETCH), self._tabs, self._status, width=46, height=32
        )
        self.setTabOrder(self._level, self._tabs)
        self._list_levels(ruleset_of(scene.level))
        self._load()
        self._level.activated.connect(self._load)
        self._tabs.currentChanged.connect(self._load)
        # The tab widget knows these keys too, but only while the focus is inside it.
        for key, step in (
            (QKeySequence.StandardKey.NextChild, 1),
            (QKeySequence.StandardKey.PreviousChild, -1),
        ):
            QShortcut(key, self).activated.connect(partial(self._turn_page, step))
        for listing in (best, history):
            listing.table.opened.connect(self._open_review)
        (best.table if best.selected else self._tabs).setFocus()

    @property
    def _page(self) -> pages.Page:
        return self._pages[self._tabs.currentIndex()]

    def export_to(self, path: Path, form: str) -> None:
        from guessgame import export

        database = self._database

        def work() -> int:
            records = database.read(rounds.everything)
            export.write_file(records, path, form)
            return len(records)

        def report(result: Callable[[], int]) -> None:
            try:
                self._tell(f"Exported {figures.count(result(), 'round')} to {path}")
            except UnavailableError as problem:
                self._tell(trouble.unreadable(problem))
            except OSError as error:
                self._tell(f"Nothing was exported: {path} cannot be written ({error.strerror}).")

        self._tell("Exporting…")
        in_background(self, work, report)

    def _list_levels(self, current: str) -> None:
        rulesets = [ruleset_of(level) for level in LEVELS.values()]
        with suppress(UnavailableError):  # The page says why.
            rulesets += self._database.read(rankings.played_rulesets)
        for ruleset in dict.fromkeys((*rulesets, current)):
            self._level.addItem(scores.ruleset_title(ruleset), ruleset)
        self._level.setCurrentIndex(self._level.findData(current))

    def _turn_page(self, step: int) -> None:
        self._tabs.setCurrentIndex((self._tabs.currentIndex() + step) % self._tabs.count())

    def _load(self) -> None:
        self._page.load(self._level.currentData())
        self._review.setEnabled(self._page.selected is not None)

    def _open_review(self) -> None:
        from guessgame.qt.dialogs.sheets import review_sheet

        if record := self._page.selected:
            place = None
            with suppress(UnavailableError):
                place = self._database.read(partial(rankings.place, record=record))
            review_sheet(self, Ending(record, review(record.round), place)).open()

    def _ask_where_to_export(self) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        # Qt's own file chooser keeps its history in QSettings, and the data folder holds all that we write.
        for form in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
            QSettings.setPath(form, QSettings.Scope.UserScope, str(self._database.path.parent))
        chooser = QFileDialog(
            self, "Export Every Round", folder if Path(folder).is_dir() else str(Path.home())
        )
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        arrow = assets.path_of("arrow.svg").as_posix()  # Our own combo boxes paint theirs.
        chooser.setStyleSheet(f'QComboBox::down-arrow {{ image: url("{arrow}"); }}')
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setNameFilters(list(_FILTERS))
        chooser.setDefaultSuffix("csv")
        chooser.selectFile("guessgame-rounds")
        chooser.filterSelected.connect(lambda chosen: chooser.setDefaultSuffix(_FILTERS[chosen]))

        def export(name: str) -> None:
            suffix = Path(name).suffix.lower().lstrip(".")
            self.export_to(Path(name), suffix if suffix in _FILTERS.values() else chooser.defaultSuffix())

        chooser.fileSelected.connect(export)
        chooser.open()

    def _ask_to_clear(self) -> None:
        words = "Clear every player's scores and statistics, on all levels? A dated backup is kept."
        question(self, "Clear All Scores?", words, "&Clear All", "&Keep Them", self._clear).open()

    def _clear(self) -> None:
        try:
            backup = self._database.write_after_backup(rounds.delete_ended)
        except UnavailableError as problem:
            self._tell(f"Nothing was cleared: {trouble.cause(problem)}.")
        else:
            self._load()
            self._tell(f"The scores are cleared. The backup is {backup}")

    def _tell(self, words: str) -> None:
        self._status.setText(words)
        self._status.show()
        announce(self._status, words)
