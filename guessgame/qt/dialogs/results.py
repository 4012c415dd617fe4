"""Results: the page that takes the place of the high scores for codes, dailies and the puzzle book."""

from collections.abc import Callable, Sequence
from functools import partial

from guessgame.model.levels import DAILY
from guessgame.qt.dialogs.background import in_background
from guessgame.qt.dialogs.pages import TablePage
from guessgame.qt.widgets.controls import Combo
from guessgame.store import Contest, Record, Scores
from guessgame.wording import figures, results
from guessgame.wording.language import _, isolated
from guessgame.wording.table import Table

CODES = "codes"
BOOK = "book"
DAYS = "days"  # Of the daily puzzle.


class ResultsPage(TablePage):
    def __init__(self, store: Scores, player: str) -> None:
        super().__init__(store, "resultsTable", _("Results"))
        self.contests = Combo("contest", _("Code or day"))
        self._player = player
        self._wanted: dict[str, Contest] = {}
        self._listed: Sequence[Contest] = []
        self._finders: list[Callable[[], Record | None]] = []
        self.contests.activated.connect(self._choose)

    @property
    def selected(self) -> Record | None:
        return None if self._row is None else self._finders[self._row]()

    def prefer(self, subject: str, contest: Contest) -> None:
        self._wanted[subject] = contest

    def _fill(self) -> None:
        subject = self._subject
        if subject == BOOK:
            solvers = self._store.solvers()
            self._finders = [partial(self._store.newest_try, solver.player) for solver in solvers]
            self._show(results.solvers(solvers), [solver.player for solver in solvers])
            return

        def arrive(listed: Callable[[], Sequence[Contest]]) -> None:
            if subject == self._subject:
                self._guarded(lambda: self._list(listed()))

        # There may be thousands to list, and the one in question need not wait for them.
        lists: dict[str, Callable[[], Sequence[Contest]]] = {
            CODES: self._store.codes,
            DAILY: self._store.days,
            DAYS: self._store.puzzle_days,
        }
        everything = lists[subject]
        if subject in self._wanted:
            self._list([])
            in_background(self, lambda _progress: everything(), arrive)
        else:
            self._list(everything())
        self._compare()

    def _list(self, contests: Sequence[Contest]) -> None:
        wanted = self._wanted.get(self._subject) or next(iter(contests), None)
        self._listed = contests if wanted is None or wanted in contests else [wanted, *contests]
        self.contests.clear()
        self.contests.addItems(
            [isolated(each) if isinstance(each, str) else figures.day(each) for each in self._listed]
        )
        self.contests.setEnabled(wanted is not None)
        self.contests.updateGeometry()
        if wanted:
            self.contests.setCurrentIndex(self._listed.index(wanted))

    def _choose(self, index: int) -> None:
        self.prefer(self._subject, self._listed[index])
        self._guarded(self._compare)

    def _compare(self) -> None:
        if not self._listed:
            table = results.standings([])
        elif self._subject == DAYS:
            table = results.tries_at_puzzle(
                self._store.everyones_tries(self._listed[self.contests.currentIndex()])
            )
        else:
            table = results.standings(self._store.standings(self._listed[self.contests.currentIndex()]))
        self._finders = [partial(self._store.round, row.uid) for row in table.items]
        self._show(table, [row.player for row in table.items])

    def _show(self, table: Table, players: list[str]) -> None:
        self.table.show_table(table, players.index(self._player) if self._player in players else 0)
        self._replace_content("" if players else results.nobody())
