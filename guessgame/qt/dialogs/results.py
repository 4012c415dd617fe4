"""Results: the page that takes the place of the high scores for codes, dailies and the puzzle book."""

from collections.abc import Callable, Sequence
from functools import partial

from guessgame.model.levels import DAILY_NUMBER
from guessgame.qt.dialogs.background import in_background
from guessgame.qt.dialogs.pages import TablePage
from guessgame.qt.dialogs.spreadsheets import ask_to_save_table
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.controls import Combo
from guessgame.qt.widgets.layouts import STRETCH, row
from guessgame.store import Contest, Record, Scores
from guessgame.view import figures
from guessgame.view.language import _, isolated
from guessgame.view.tables import results
from guessgame.view.tables.table import Table

CODES = "codes"
BOOK = "book"
DAYS = "days"  # Of the daily puzzle.


class ResultsPage(TablePage):
    def __init__(self, store: Scores, player: str) -> None:
        save = Button(_("Save as Spreadsheet…"), "saveSheet", self._ask_to_save, Look.LINK)
        super().__init__(store, "resultsTable", _("Results"), row(STRETCH, save))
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

        def arrive(listed: Callable[[], dict[Contest, str]]) -> None:
            if subject == self._subject:
                self._guarded(lambda: self._list(listed()))

        # There may be thousands to list, and the one in question need not wait for them.
        everything = partial(self._contests_of, subject)
        if subject in self._wanted:
            self._list({})
            in_background(self, lambda _progress: everything(), arrive)
        else:
            self._list(everything())
        self._compare()

    def _contests_of(self, subject: str) -> dict[Contest, str]:
        """Each with its words in the list."""
        if subject == CODES:
            return {code: results.listed_code(code, day) for code, day in self._store.codes().items()}
        return {
            day: self._words_for(day)
            for day in (self._store.days() if subject == DAILY_NUMBER else self._store.puzzle_days())
        }

    def _words_for(self, contest: Contest) -> str:
        if not isinstance(contest, str):
            return figures.day(contest)
        return results.listed_code(contest, None) if self._subject == CODES else isolated(contest)

    def _ask_to_save(self) -> None:
        ask_to_save_table(self, "guessgame-results", self.table.table)

    def _list(self, contests: dict[Contest, str]) -> None:
        wanted = self._wanted.get(self._subject) or next(iter(contests), None)
        if wanted and wanted not in contests:
            contests = {wanted: self._words_for(wanted)} | contests
        self._listed = list(contests)
        self.contests.clear()
        self.contests.addItems(list(contests.values()))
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
        self._finders = [partial(self._store.round, each.uid) for each in table.items]
        self._show(table, [each.player for each in table.items])

    def _show(self, table: Table, players: list[str]) -> None:
        self.table.show_table(table, players.index(self._player) if self._player in players else 0)
        self._replace_content("" if players else results.nobody())
