"""The pages of the high-score dialog. Each reads the database only when it is shown.

A page is about one subject: a ruleset, or CODES, BOOK or DAYS.
"""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from guessgame import error_log
from guessgame.game.game import Game
from guessgame.model.levels import DAILY_NUMBER
from guessgame.model.requests import ForCode, ForDay, ForPuzzle
from guessgame.qt.dialogs.base import in_background
from guessgame.qt.dialogs.charts import Histogram, Trend, WeekdayChart
from guessgame.qt.dialogs.choosers import save_as_spreadsheet
from guessgame.qt.dialogs.tables import TextTable
from guessgame.qt.panels.stage import Figures
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.controls import Combo
from guessgame.qt.widgets.labels import Card, Label
from guessgame.qt.widgets.layouts import ACROSS, DOWN, STRETCH, column, row, sized_by_layout
from guessgame.store import puzzles, rounds
from guessgame.store import scores as queries
from guessgame.store.database import Store
from guessgame.store.loading import Progress
from guessgame.store.records import Record
from guessgame.store.scores import BOOK, CODES, Statistics, rules_of
from guessgame.store.trouble import UnavailableError
from guessgame.view import figures, sentences, trouble
from guessgame.view.language import _, isolated
from guessgame.view.tables import dailies, results, scores
from guessgame.view.tables.table import Table

Contest = ForCode | ForPuzzle | ForDay  # One thing that several players can have played, to compare them at.

_WIDE_FROM = 1.3  # Of the height. From that width on, a page has its two halves side by side.


class Page(QWidget):
    """A table with what goes with it, or in their place an invitation or the reason why there is none."""

    changed = Signal()

    def __init__(self, store: Store, name: str, title: str) -> None:
        super().__init__()
        self.table = TextTable(name, title)
        self._store = store
        self._subject = ""
        self._records: list[Record] = []
        self._content = QWidget()
        self._empty = Card()
        self._message = Label(name="emptyState", wrap=True, centred=True)
        icon = QLabel(alignment=painting.CENTRE)
        icon.setPixmap(self.windowIcon().pixmap(theme.em(5.2)))
        column(STRETCH, icon, self._message, STRETCH, on=self._empty, margin=20)
        self._empty.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column(self._content, self._empty, on=self)
        self.table.verticalScrollBar().valueChanged.connect(self._extend_at_end)

    @property
    def selected(self) -> Record | None:
        return self._records[self._row] if self._records and self._row is not None else None

    def load(self, subject: str) -> None:
        self._subject = subject
        self._run_or_explain(self._fill)

    @property
    def _row(self) -> int | None:
        return self.table.current if self._content.isVisibleTo(self) else None

    def _fill(self) -> None:
        raise NotImplementedError

    def _extend(self) -> None:
        """Add the next rows, if the table has more than it first shows."""

    def _extend_at_end(self, position: int) -> None:
        if position and position == self.table.verticalScrollBar().maximum():
            self._run_or_explain(self._extend)

    @property
    def _is_wide(self) -> bool:
        return self.width() > self.height() * _WIDE_FROM

    def _run_or_explain(self, step: Callable[[], None]) -> None:
        try:
            step()
        except UnavailableError as problem:
            self._replace_content(trouble.unreadable(problem))

    def _replace_content(self, message: str) -> None:
        """Show a message in place of the content. An empty one brings the content back."""
        self._message.setText(message)
        self._content.setVisible(not message)
        self._empty.setVisible(bool(message))
        self._empty.setAccessibleName(message)
        self.changed.emit()


class BestPage(Page):
    """The top ten, and the skill board."""

    def __init__(self, store: Store, latest: Record | None) -> None:
        super().__init__(store, "highScoreTable", _("High scores"))
        self._latest = latest.uid if latest else None
        self._skill = TextTable("skillTable", _("Skill board"))
        self._order_rule = Label(tone="muted", scale=0.9, wrap=True)
        self._skill_rule = Label(name="skillRule", tone="muted", scale=0.9, wrap=True)
        self._both = row(
            (
                column(
                    Label(_("High scores"), bold=True), (sized_by_layout(self.table), 1), self._order_rule
                ),
                2,
            ),
            (
                column(
                    Label(_("Skill board"), "skillTitle", bold=True),
                    (sized_by_layout(self._skill), 1),
                    self._skill_rule,
                ),
                1,
            ),
            on=self._content,
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._both.setDirection(ACROSS if self._is_wide else DOWN)

    def _fill(self) -> None:
        self._records = self._store.read(queries.high_scores, self._subject)
        ranks = self._store.read(queries.skill_board, self._subject)
        latest = next((at for at, record in enumerate(self._records) if record.uid == self._latest), 0)
        self.table.show_table(scores.high_scores(self._records), latest)
        self._skill.show_table(scores.skill_board(ranks), -1)
        self._order_rule.setText(scores.order_rule() if self._records else scores.no_high_scores())
        self._skill_rule.setText(scores.skill_rule() if ranks else scores.skill_invitation())
        self._replace_content("" if self._records or ranks else scores.no_high_scores())


class OwnPage(Page):
    """The player's figures and charts, over their rounds."""

    def __init__(self, game: Game, save: Callable[[], None]) -> None:
        super().__init__(game.store, "historyTable", _("Every round, newest first"))
        self._player_uid = game.player.uid
        self._figures = Figures("statistics", _("Statistics"))
        self._odds = Label(name="odds", tone="muted", scale=0.9, wrap=True)
        self._histogram = Histogram("histogram")
        self._trend = Trend("trend")
        self._charts = QWidget()
        row(self._histogram, self._trend, on=self._charts)
        link = row(STRETCH, Button(_("Save as Spreadsheet…"), "saveRounds", save, Look.LINK))
        column(
            self._figures,
            self._odds,
            (sized_by_layout(self._charts), 1),
            (sized_by_layout(self.table), 1),
            link,
            on=self._content,
        )

    def _fill(self) -> None:
        subject = self._subject
        self._records = self._store.read(queries.history, subject, self._player_uid)
        self.table.show_table(scores.history(self._records, subject))
        self._replace_content(
            "" if self._records else _("Every round that you finish will be here, ready to review.")
        )
        is_level = subject not in (CODES, BOOK, DAILY_NUMBER)
        for part in (self._figures, self._odds, self._charts):
            part.setVisible(is_level)
        if is_level:
            self._odds.setText(sentences.odds(rules_of(subject)))
            self._load_statistics(subject)

    def _load_statistics(self, ruleset: str) -> None:
        def count(_progress: Progress) -> Statistics:
            return self._store.read(queries.statistics, ruleset, self._player_uid)

        def show(statistics: Statistics) -> None:
            if ruleset == self._subject:
                self._draw(statistics)

        def show_failure(error: Exception) -> None:
            self._replace_content(error_log.explain(error, self._store.folder))

        self._draw(None)
        in_background(self, count, show, show_failure)

    def _draw(self, counted: Statistics | None) -> None:
        stats = counted or Statistics()
        waiting = "" if counted else _("Counting…")
        own_figures = scores.own_statistics(stats)
        self._figures.show_figures(
            own_figures if counted else tuple(figure._replace(value="…") for figure in own_figures)
        )
        self._histogram.chances = rules_of(self._subject).chances
        self._histogram.show_statistics(stats, _("Wins by attempts"), waiting or scores.histogram(stats))
        self._trend.show_statistics(stats, _("Skill over time"), waiting or scores.trend(stats))

    def _extend(self) -> None:
        page = self._store.read(queries.history, self._subject, self._player_uid, len(self._records))
        self._records = [*self._records, *page]
        self.table.extend(scores.history(page, self._subject))


class DailiesPage(Page):
    """The player's own dailies: how each weekday goes, and a row for each day."""

    def __init__(self, game: Game, save: Callable[[], None]) -> None:
        super().__init__(game.store, "dailiesTable", _("Your daily puzzles, newest first"))
        self._player_uid = game.player.uid
        self._days: list[puzzles.DayResult] = []
        self._chart = WeekdayChart()
        self._both = row((sized_by_layout(self._chart), 1), (sized_by_layout(self.table), 1))
        link = row(STRETCH, Button(_("Save as Spreadsheet…"), "saveDailies", save, Look.LINK))
        column((self._both, 1), link, on=self._content)

    @property
    def selected(self) -> Record | None:
        return None if self._row is None else self._store.read(rounds.get, self._days[self._row].tries.uid)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._both.setDirection(ACROSS if self._is_wide else DOWN)

    def _fill(self) -> None:
        self._days = self._store.read(puzzles.own_days, self._player_uid)
        self._chart.show_days(self._days)
        self.table.show_table(dailies.table(self._days))
        self._replace_content("" if self._days else _("Each daily puzzle that you try will be here."))

    def _extend(self) -> None:
        page = self._store.read(puzzles.own_days, self._player_uid, len(self._days))
        self._days = [*self._days, *page]
        self.table.extend(dailies.table(page))


class ResultsPage(Page):
    """How the players did at one code, day or puzzle, or at the whole book."""

    def __init__(self, store: Store, player: str) -> None:
        save = Button(_("Save as Spreadsheet…"), "saveSheet", self._ask_to_save, Look.LINK)
        super().__init__(store, "resultsTable", _("Results"))
        column(self.table, row(STRETCH, save), on=self._content)
        self.contests = Combo("contest", _("Code or day"))
        self._player = player
        self._preferred: dict[str, Contest] = {}
        self._listed: Sequence[Contest] = []
        self._has_all_contests = False
        self._uids: list[str] = []
        self.contests.activated.connect(self._choose)
        self.contests.about_to_choose.connect(lambda: self._run_or_explain(self._list_all_contests))

    @property
    def selected(self) -> Record | None:
        return None if self._row is None else self._store.read(rounds.get, self._uids[self._row])

    def prefer(self, subject: str, contest: Contest) -> None:
        self._preferred[subject] = contest

    def _fill(self) -> None:
        if self._subject == BOOK:
            solvers = self._store.read(queries.solvers)
            self._uids = [_uid_of_furthest_try(solver) for solver in solvers]
            self._show(results.solvers(solvers))
            return
        # There may be thousands, so the others are listed only for someone who wants to choose.
        self._has_all_contests = False
        if self._subject in self._preferred:
            self._fill_contests({})
        else:
            self._list_all_contests()
        self._compare()

    def _list_all_contests(self) -> None:
        if self._has_all_contests:
            return
        self._has_all_contests = True
        if self._subject == CODES:
            self._fill_contests(
                {
                    ForCode(code): results.listed_code(code, day)
                    for code, day in self._store.read(queries.played_codes).items()
                }
            )
        else:
            self._fill_contests(
                {ForDay(day): figures.day(day) for day in self._store.read(queries.played_days)}
            )

    def _ask_to_save(self) -> None:
        save_as_spreadsheet(self, "guessgame-results", self.table.contents.spreadsheet())

    def _fill_contests(self, contests: dict[Contest, str]) -> None:
        """List those contests, and the preferred one too, and choose that or else the first."""
        wanted = self._preferred.get(self._subject) or next(iter(contests), None)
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
        self._run_or_explain(self._compare)

    def _compare(self) -> None:
        if self._listed:
            item = results.item_of(self._listed[self.contests.currentIndex()])
            found = self._store.read(queries.entrants, item)
            self._uids = [each.standings[item].record.uid for each in found]
            self._show(results.of_players(item, found))
        else:
            self._show(Table((), ()))

    def _show(self, table: Table) -> None:
        players = [each.player for each in table.items]
        self.table.show_table(table, players.index(self._player) if self._player in players else 0)
        self._replace_content("" if players else results.nobody())


def _uid_of_furthest_try(solver: queries.BookProgress) -> str:
    """The try that Review opens for a player: at the puzzle that is furthest on in the book."""
    tries = list(solver.book.values())
    return tries[-1].uid if tries else ""


def _words_for(contest: Contest) -> str:
    match contest:
        case ForCode(code):
            return results.listed_code(code, None)
        case ForPuzzle(key):
            return isolated(key)
    return figures.day(contest.day)
