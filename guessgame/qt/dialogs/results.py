"""Results: the page that takes the place of the high scores for codes, dailies and the puzzle book."""

from collections.abc import Sequence

from guessgame.model.requests import ForCode, ForDay, ForPuzzle
from guessgame.qt.dialogs.choosers import ask_to_save_table
from guessgame.qt.dialogs.pages import Page
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.controls import Combo
from guessgame.qt.widgets.layouts import STRETCH, column, row
from guessgame.store import rounds, scores
from guessgame.store.database import Store
from guessgame.store.records import Record
from guessgame.store.scores import BOOK, CODES
from guessgame.view import figures
from guessgame.view.language import _, isolated
from guessgame.view.tables import results
from guessgame.view.tables.table import Table

Contest = ForCode | ForPuzzle | ForDay


class ResultsPage(Page):
    def __init__(self, store: Store, player: str) -> None:
        save = Button(_("Save as Spreadsheet…"), "saveSheet", self._ask_to_save, Look.LINK)
        super().__init__(store, "resultsTable", _("Results"))
        column(self.table, row(STRETCH, save), on=self._content)
        self.contests = Combo("contest", _("Code or day"))
        self._player = player
        self._wanted: dict[str, Contest] = {}
        self._listed: Sequence[Contest] = []
        self._is_listed_whole = False
        self._uids: list[str] = []
        self.contests.activated.connect(self._choose)
        self.contests.about_to_choose.connect(lambda: self._guarded(self._list_all))

    @property
    def selected(self) -> Record | None:
        return None if self._row is None else self._store.read(rounds.get, self._uids[self._row])

    def prefer(self, subject: str, contest: Contest) -> None:
        self._wanted[subject] = contest

    def _fill(self) -> None:
        if self._subject == BOOK:
            solvers = self._store.read(scores.solvers)
            # The review is of the puzzle that is furthest on in the book.
            self._uids = [[*each.book.values()][-1].uid if each.book else "" for each in solvers]
            self._show(results.solvers(solvers))
            return
        # There may be thousands, so the others are listed only for someone who wants to choose.
        self._is_listed_whole = False
        if self._subject in self._wanted:
            self._list({})
        else:
            self._list_all()
        self._compare()

    def _list_all(self) -> None:
        if self._is_listed_whole:
            return
        self._is_listed_whole = True
        if self._subject == CODES:
            self._list(
                {
                    ForCode(code): results.listed_code(code, day)
                    for code, day in self._store.read(scores.played_codes).items()
                }
            )
        else:
            self._list({ForDay(day): figures.day(day) for day in self._store.read(scores.played_days)})

    def _ask_to_save(self) -> None:
        ask_to_save_table(self, "guessgame-results", self.table.table)

    def _list(self, contests: dict[Contest, str]) -> None:
        wanted = self._wanted.get(self._subject) or next(iter(contests), None)
        if wanted and wanted not in contests:
            contests = {wanted: _words_for(wanted)} | contests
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
        if self._listed:
            item = results.item_of(self._listed[self.contests.currentIndex()])
            found = self._store.read(scores.entrants, item)
            self._uids = [each.standings[item].record.uid for each in found]
            self._show(results.of_players(item, found))
        else:
            self._show(Table((), ()))

    def _show(self, table: Table) -> None:
        players = [each.player for each in table.items]
        self.table.show_table(table, players.index(self._player) if self._player in players else 0)
        self._replace_content("" if players else results.nobody())


def _words_for(contest: Contest) -> str:
    match contest:
        case ForCode(code):
            return results.listed_code(code, None)
        case ForPuzzle(key):
            return isolated(key)
    return figures.day(contest.day)
