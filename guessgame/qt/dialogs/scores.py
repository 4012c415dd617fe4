"""The high-score dialog: a subject, everyone's best at it, and the player's own rounds."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QTabWidget, QWidget

from guessgame.game.game import Game
from guessgame.game.snapshot import Ending, Snapshot
from guessgame.model.levels import DAILY_NUMBER, LEVELS
from guessgame.model.requests import ForCode, ForDay, ForPuzzle
from guessgame.model.review import review
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.dialogs.review import open_review
from guessgame.qt.dialogs.score_pages import BestPage, DailiesPage, OwnPage, Page, ResultsPage
from guessgame.qt.widgets.controls import Combo
from guessgame.qt.widgets.layouts import STRETCH, row
from guessgame.store import players
from guessgame.store import scores as queries
from guessgame.store.puzzles import tries_at_puzzle_of
from guessgame.store.scores import BOOK, CODES, DAYS
from guessgame.store.trouble import UnavailableError
from guessgame.view.language import _
from guessgame.view.tables import scores


class _Tabs(QTabWidget):
    """Tabs that can be made lower than their pages would like."""

    def hasHeightForWidth(self) -> bool:
        return False  # It would ask for its preferred height, which a small screen may not have.


class ScoresDialog(Dialog):
    """A list of subjects over two tabs: everyone's results, and the player's own.

    It opens on what is in play.
    """

    def __init__(self, parent: QWidget, game: Game, save_rounds: Callable[[], None]) -> None:
        super().__init__(parent, _("High Scores"), "scores")
        self._game = game
        self._store = game.store
        snapshot = game.snapshot()
        # Translators: before a list of levels: which scores to show.
        self._subject = Combo("scoresLevel", _("Show"))
        self._best = BestPage(game.store, snapshot.ending.record if snapshot.ending else None)
        self._results = ResultsPage(game.store, game.player.name)
        self._own_rounds = OwnPage(game, partial(self.close_and, save_rounds))
        self._own_dailies = DailiesPage(game, partial(self.close_and, save_rounds))
        pages = (self._best, self._results, self._own_rounds, self._own_dailies)
        # Codes and puzzles have no top ten, since a player could have been told the number.
        self._everyone = _one_of(self._best, self._results)
        self._own = _one_of(self._own_rounds, self._own_dailies)
        self._tabs = _Tabs(usesScrollButtons=False)
        self._tabs.setObjectName("scoreTabs")
        self._tabs.setAccessibleName(_("Scores"))
        self._tabs.tabBar().setAccessibleName(_("Kind of scores"))
        self._tabs.addTab(self._everyone, _("&Everyone"))
        self._tabs.addTab(self._own, _("&Your Rounds"))
        # Translators: a button that opens a finished round, to look at it again.
        self._review = self.add_button(_("&Review"), "review", self._open_review, Role.ActionRole)
        self.add_close()
        contests = self._results.contests
        top = row(self._subject.caption, self._subject, contests.caption, contests, STRETCH)
        self.lay_out(top, self._tabs, width=72, height=42)
        contests.caption.hide()
        self.setTabOrder(self._subject, contests)
        self.setTabOrder(contests, self._tabs)
        subject = _subject_of(snapshot)
        self._results.prefer(DAYS, ForDay(game.today))
        if snapshot.code:
            self._results.prefer(CODES, ForCode(snapshot.code))
        elif subject == DAYS:
            self._results.prefer(
                DAYS, ForDay(snapshot.day) if snapshot.day else ForPuzzle(snapshot.level.key)
            )
        if self._is_lone_player():
            self._tabs.setCurrentWidget(self._own)
        self._list_subjects(subject)
        self._wire(pages)
        first_focus = self._page.table if self._review.isEnabled() else self._subject
        first_focus.setFocus()

    @property
    def _page(self) -> Page:
        tab = self._tabs.currentWidget()
        page = (self._everyone if tab is self._everyone else self._own).currentWidget()
        assert isinstance(page, Page)
        return page

    def _is_lone_player(self) -> bool:
        with suppress(UnavailableError):  # The page says why.
            return len(self._store.read(players.everyone)) == 1
        return False

    def _wire(self, pages: tuple[Page, ...]) -> None:
        self._subject.activated.connect(self._change_subject)
        self._tabs.currentChanged.connect(self._load)
        for key in (QKeySequence.StandardKey.NextChild, QKeySequence.StandardKey.PreviousChild):
            # The tab widget knows these keys too, but only while the focus is inside it.
            QShortcut(key, self).activated.connect(self._switch_tab)
        for page in pages:
            page.table.opened.connect(self._open_review)
            page.table.moved.connect(self._offer_review)
            page.changed.connect(self._offer_review)

    def _list_subjects(self, current: str) -> None:
        rulesets = [level.ruleset for level in LEVELS.values()]
        with suppress(UnavailableError):  # The page says why.
            rulesets += self._store.read(queries.rulesets)
            if self._store.read(queries.has_ended_rounds, DAILY_NUMBER):
                rulesets.append(DAILY_NUMBER)
        titles = {
            DAYS: _("Daily puzzle"),
            CODES: _("Codes"),
            BOOK: _("Puzzles"),
        }
        self._subject.clear()
        for subject in dict.fromkeys((*titles, *rulesets, current)):
            self._subject.addItem(titles.get(subject) or scores.ruleset_title(subject), subject)
        self._subject.setCurrentIndex(self._subject.findData(current))
        self._change_subject()

    def _change_subject(self) -> None:
        subject = self._subject.currentData()
        self._everyone.setCurrentWidget(self._results if subject in (DAYS, CODES, BOOK) else self._best)
        self._own.setCurrentWidget(self._own_dailies if subject == DAYS else self._own_rounds)
        with QSignalBlocker(self._tabs):
            # The retired Daily Number has no comparison of the players, only each one's own rounds.
            self._tabs.setTabVisible(self._tabs.indexOf(self._everyone), subject != DAILY_NUMBER)
        self._load()

    def _switch_tab(self) -> None:
        other = 1 - self._tabs.currentIndex()
        if self._tabs.isTabVisible(other):
            self._tabs.setCurrentIndex(other)

    def _load(self) -> None:
        subject = self._subject.currentData()
        self._results.contests.setVisible(self._page is self._results and subject != BOOK)
        self._page.load(subject)
        self._offer_review()

    def _offer_review(self) -> None:
        self._review.setEnabled(self._selected() is not None)

    def _selected(self) -> Ending | None:
        with suppress(UnavailableError):
            if record := self._page.selected:
                rank = self._store.read(queries.rank, record)
                tries = self._store.read(tries_at_puzzle_of, record)
                return Ending(record, review(record.round), rank, tries=tries)
        return None

    def _open_review(self) -> None:
        if ending := self._selected():
            open_review(self, self._game, ending)


def _one_of(*pages: Page) -> QStackedWidget:
    stack = QStackedWidget()
    for page in pages:
        stack.addWidget(page)
    return stack


def _subject_of(snapshot: Snapshot) -> str:
    if snapshot.code:
        return CODES
    if snapshot.level.offers_ranking:
        return snapshot.level.ruleset
    return DAYS if snapshot.level.offers_extra else BOOK
