"""The tabs of the scores dialog. Each reads the database only when it is shown."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QWidget

from guessgame.qt.dialogs.background import in_background
from guessgame.qt.dialogs.charts import Histogram, Trend
from guessgame.qt.dialogs.players import alphabetical
from guessgame.qt.dialogs.tables import TextTable
from guessgame.qt.panels.figures import Figures
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.controls import Combo
from guessgame.qt.widgets.labels import Card, Label
from guessgame.qt.widgets.layouts import STRETCH, column, row
from guessgame.store import scores as queries
from guessgame.store.database import Store
from guessgame.store.records import Record
from guessgame.store.scores import SKILL_MINIMUM, Statistics, rules_of
from guessgame.store.trouble import UnavailableError
from guessgame.view import trouble
from guessgame.view.language import _
from guessgame.view.tables import scores


class Page(QWidget):
    """It shows its content, or in its place an invitation or the reason why there is none."""

    changed = Signal()

    def __init__(self, store: Store, *parts: QWidget | QLayout) -> None:
        super().__init__()
        self._store = store
        self._subject = ""
        self._content = QWidget()
        self._empty = Card()
        self._message = Label(name="emptyState", wrap=True, centred=True)
        icon = QLabel(alignment=painting.CENTRE)
        icon.setPixmap(self.windowIcon().pixmap(theme.em(5.2)))
        column(STRETCH, icon, self._message, STRETCH, on=self._empty, margin=20)
        self._empty.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        column(*parts, on=self._content)
        column(self._content, self._empty, on=self)

    @property
    def selected(self) -> Record | None:
        return None

    def load(self, subject: str) -> None:
        self._subject = subject
        self._guarded(self._fill)

    def _fill(self) -> None:
        raise NotImplementedError

    def _guarded(self, step: Callable[[], None]) -> None:
        try:
            step()
        except UnavailableError as problem:
            self._replace_content(trouble.unreadable(problem))

    def _replace_content(self, message: str) -> None:
        """An empty message brings the content back."""
        self._message.setText(message)
        self._content.setVisible(not message)
        self._empty.setVisible(bool(message))
        self._empty.setAccessibleName(message)
        self.changed.emit()


class TablePage(Page):
    def __init__(self, store: Store, name: str, title: str, *more: QWidget | QLayout) -> None:
        self.table = TextTable(name, title)
        super().__init__(store, self.table, *more)
        self._records: list[Record] = []

    @property
    def selected(self) -> Record | None:
        return self._records[self._row] if self._records and self._row is not None else None

    @property
    def _row(self) -> int | None:
        return self.table.current if self._content.isVisibleTo(self) else None


class HighScoresPage(TablePage):
    def __init__(self, store: Store, latest: Record | None) -> None:
        super().__init__(
            store,
            "highScoreTable",
            _("High scores"),
            Label(scores.order_rule(), tone="muted", scale=0.9, wrap=True),
        )
        self._latest = latest.uid if latest else None

    def _fill(self) -> None:
        self._records = self._store.read(queries.high_scores, self._subject)
        latest = next((at for at, record in enumerate(self._records) if record.uid == self._latest), 0)
        self.table.show_table(scores.high_scores(self._records), latest)
        self._replace_content("" if self._records else scores.no_high_scores())


class HistoryPage(TablePage):
    def __init__(self, store: Store) -> None:
        super().__init__(store, "historyTable", _("Every round, newest first"))
        self.table.verticalScrollBar().valueChanged.connect(self._extend_at_end)

    def _fill(self) -> None:
        page = self._store.read(queries.history, self._subject)
        self._records = page
        self.table.show_table(scores.history(page))
        self._replace_content("" if page else _("Every round that you finish will be here, ready to review."))

    def _extend_at_end(self, position: int) -> None:
        if position and position == self.table.verticalScrollBar().maximum():
            self._guarded(self._extend)

    def _extend(self) -> None:
        page = self._store.read(queries.history, self._subject, len(self._records))
        self._records = [*self._records, *page]
        self.table.extend(scores.history(page))


class SkillPage(TablePage):
    def __init__(self, store: Store) -> None:
        super().__init__(
            store,
            "skillTable",
            _("Skill board"),
            Label(scores.skill_rule(), tone="muted", scale=0.9, wrap=True),
        )

    def _fill(self) -> None:
        ranks = self._store.read(queries.skill_board, self._subject)
        self.table.show_table(scores.skill_board(ranks))
        invitation = _(
            "Finish {least} rounds to join the skill board, where luck does not count.", least=SKILL_MINIMUM
        )
        self._replace_content("" if ranks else invitation)


class StatisticsPage(Page):
    shown = Signal()

    def __init__(self, store: Store, player_uid: str) -> None:
        self._players = Combo("statisticsPlayer", _("Player"))
        self._figures = Figures("statistics", _("Statistics"))
        self._histogram = Histogram("histogram")
        self._trend = Trend("trend")
        charts = QWidget()
        row(self._histogram, self._trend, on=charts, gap=8)
        super().__init__(store, row(self._players.caption, self._players, STRETCH), self._figures, charts)
        charts.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._player_uid = player_uid
        self._players.activated.connect(self._count)

    def _fill(self) -> None:
        played = alphabetical(self._store.read(queries.players_on, self._subject))
        self._players.clear()
        for player in played:
            self._players.addItem(player.name, player.uid)
        self._replace_content("" if played else _("Finish a round, and your statistics will start here."))
        if played:
            self._players.setCurrentIndex(max(0, self._players.findData(self._player_uid)))
            self._count()

    def _count(self) -> None:
        asked = self._subject, self._players.currentData()
        self._player_uid = asked[1]
        self._draw(None)

        def arrive(result: Callable[[], Statistics]) -> None:
            if asked == (self._subject, self._players.currentData()):
                self._guarded(lambda: self._draw(result()))

        in_background(self, lambda _progress: self._store.read(queries.statistics, *asked), arrive)

    def _draw(self, counted: Statistics | None) -> None:
        stats = counted or Statistics()
        waiting = "" if counted else _("Counting…")
        tiles = scores.statistics(stats, self._subject)
        self._figures.show_figures(tiles if counted else tuple(tile._replace(value="…") for tile in tiles))
        self._histogram.chances = rules_of(self._subject).chances
        self._histogram.show_statistics(stats, _("Wins by attempts"), waiting or scores.histogram(stats))
        self._trend.show_statistics(stats, _("Skill over time"), waiting or scores.trend(stats))
        if counted:
            self.shown.emit()
