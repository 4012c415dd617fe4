"""The scores dialog: a level, four views of it, and Review, Export and Clear."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget, QWidget

from guessgame.model.levels import LEVELS
from guessgame.model.review import review
from guessgame.play import Ending, Game
from guessgame.qt.dialogs import pages
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.dialogs.jobs import Jobs
from guessgame.qt.dialogs.sheets import review_sheet
from guessgame.qt.widgets.controls import Combo
from guessgame.qt.widgets.layouts import STRETCH, row
from guessgame.store import UnavailableError, ruleset_of
from guessgame.wording import scores
from guessgame.wording.language import _
from guessgame.wording.scene import Scene


class _Tabs(QTabWidget):
    def hasHeightForWidth(self) -> bool:
        return False  # It would ask for its preferred height, which a small screen may not have.


class ScoresDialog(Dialog):
    def __init__(self, parent: QWidget, game: Game, scene: Scene) -> None:
        super().__init__(parent, _("High Scores"), "scores")
        self._scores = game.scores
        self._level = Combo("scoresLevel", _("Level"))
        self._jobs = Jobs(game)
        self._jobs.busy_changed.connect(self._follow_jobs)
        best = pages.HighScoresPage(game.scores, scene.ending.record if scene.ending else None)
        history = pages.HistoryPage(game.scores)
        self._pages = (
            best,
            pages.SkillPage(game.scores),
            pages.StatisticsPage(game.scores, game.player),
            history,
        )
        self._tabs = _Tabs(usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight)
        self._tabs.setObjectName("scoreTabs")
        self._tabs.setAccessibleName(_("Scores"))
        self._tabs.tabBar().setAccessibleName(_("Kind of scores"))
        for page, title in zip(
            self._pages,
            (_("&High Scores"), _("S&kill Board"), _("&Statistics"), _("&All Rounds")),
            strict=True,
        ):
            self._tabs.addTab(page, title)
        self._job_buttons = (
            self.add_button(_("&Export…"), "export", self._jobs.ask_where_to_export, Role.ResetRole),
            self.add_button(_("&Clear…"), "clear", self._jobs.ask_to_clear, Role.ResetRole),
        )
        self._review = self.add_button(_("&Review"), "review", self._open_review, Role.ActionRole)
        self.add_close()
        self.lay_out(
            row(self._level.caption, self._level, STRETCH), self._tabs, self._jobs, width=56, height=40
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
        (best.table if best.selected else self._level).setFocus()

    @property
    def _page(self) -> pages.Page:
        return self._pages[self._tabs.currentIndex()]

    def _list_levels(self, current: str) -> None:
        rulesets = [ruleset_of(level) for level in LEVELS.values()]
        with suppress(UnavailableError):  # The page says why.
            rulesets += self._scores.rulesets()
        for ruleset in dict.fromkeys((*rulesets, current)):
            self._level.addItem(scores.ruleset_title(ruleset), ruleset)
        self._level.setCurrentIndex(self._level.findData(current))

    def _turn_page(self, step: int) -> None:
        self._tabs.setCurrentIndex((self._tabs.currentIndex() + step) % self._tabs.count())

    def _load(self) -> None:
        self._page.load(self._level.currentData())
        self._review.setEnabled(self._page.selected is not None)

    def _open_review(self) -> None:
        if record := self._page.selected:
            place = None
            with suppress(UnavailableError):
                place = self._scores.place(record)
            review_sheet(self, Ending(record, review(record.round), place)).open()

    def _follow_jobs(self, busy: bool) -> None:
        for button in self._job_buttons:
            button.setEnabled(not busy)
        if not busy:
            self._load()
