"""The tabs of the scores dialog. Each reads the database only when it is shown."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QLayout, QSizePolicy, QWidget

from guessgame.qt import painting, theme
from guessgame.qt.controls import STRETCH, Card, Combo, Label, announce, column, row
from guessgame.qt.dialogs.background import in_background
from guessgame.qt.dialogs.charts import Histogram, Trend
from guessgame.qt.dialogs.tables import TextTable
from guessgame.qt.review_panel import Tiles
from guessgame.store import rankings
from guessgame.store.database import Database
from guessgame.store.rankings import Statistics
from guessgame.store.records import Record
from guessgame.store.trouble import UnavailableError
from guessgame.wording import scores, trouble


class Page(QWidget):
    """It shows its content, or in its place an invitation or the reason why there is none."""

    def __init__(self, database: Database, *parts: QWidget | QLayout) -> None:
        super().__init__()
        self._database, self._ruleset = database, ""
        self._content, self._empty = QWidget(), Card()
        self._message = Label(name="emptyState", wrap=True, centred=True)
        icon = QLabel(alignment=painting.CENTRE)
        icon.setPixmap(self.windowIcon().pixmap(theme.lines(4)))
        column(STRETCH, icon, self._message, STRETCH, on=self._empty, margin=20)
        column(*parts, on=self._content)
        column(self._content, self._empty, on=self)

    @property
    def selected(self) -> Record | None:
        return None

    def load(self, ruleset: str) -> None:
        self._ruleset = ruleset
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
        if message:
            announce(self, message)


class RoundsPage(Page):
    def __init__(self, database: Database, name: str, title: str) -> None:
        self.table = TextTable(name, title)
        super().__init__(database, self.table)
        self._records: list[Record] = []

    @property
    def selected(self) -> Record | None:
        index = self.table.currentRow()
        return (
            self._records[index]
            if self._content.isVisibleTo(self) and 0 <= index < len(self._records)
            else None
        )


class HighScoresPage(RoundsPage):
    def __init__(self, database: Database, latest: Record | None) -> None:
        super().__init__(database, "highScoreTable", "High scores")
        self._latest = latest.uid if latest else None

    def _fill(self) -> None:
        self._records = self._database.read(partial(rankings.high_scores, ruleset=self._ruleset))
        self.table.setRowCount(0)
        self.table.append(scores.high_scores(self._records))
        self.table.selectRow(
            next((at for at, record in enumerate(self._records) if record.uid == self._latest), 0)
        )
        self._replace_content("" if self._records else scores.no_high_scores(self._ruleset))


class HistoryPage(RoundsPage):
    def __init__(self, database: Database) -> None:
        super().__init__(database, "historyTable", "Every round, newest first")
        self.table.verticalScrollBar().valueChanged.connect(self._extend_at_end)

    def _fill(self) -> None:
        self._records = []
        self.table.setRowCount(0)
        self._extend()
        self.table.selectRow(0)
        self._replace_content(
            "" if self._records else "Every round that you finish will be here, ready to review."
        )

    def _extend_at_end(self, position: int) -> None:
        if position and position == self.table.verticalScrollBar().maximum():
            self._guarded(self._extend)

    def _extend(self) -> None:
        page = self._database.read(partial(rankings.history, ruleset=self._ruleset, skip=len(self._records)))
        self._records += page
        self.table.append(scores.history(page))


class SkillPage(Page):
    def __init__(self, database: Database) -> None:
        self._table = TextTable("skillTable", "Skill board")
        super().__init__(database, self._table, Label(scores.SKILL_RULE, tone="muted", scale=0.9, wrap=True))

    def _fill(self) -> None:
        ranks = self._database.read(partial(rankings.skill_board, ruleset=self._ruleset))
        self._table.setRowCount(0)
        self._table.append(scores.skill_board(ranks))
        invitation = (
            f"Finish {rankings.SKILL_MINIMUM} rounds to join the skill board, where luck does not count."
        )
        self._replace_content("" if ranks else invitation)


class StatisticsPage(Page):
    shown = Signal()

    def __init__(self, database: Database, player: str) -> None:
        self._players, self._tiles = Combo("statisticsPlayer", "Player"), Tiles(6)
        self._histogram, self._trend = Histogram("histogram"), Trend("trend")
        charts = QWidget()
        row(self._histogram, self._trend, on=charts, gap=8)
        super().__init__(database, row(self._players.caption, self._players, STRETCH), self._tiles, charts)
        charts.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._player = player
        self._players.activated.connect(self._count)

    def _fill(self) -> None:
        names = self._database.read(partial(rankings.players, ruleset=self._ruleset))
        self._players.clear()
        self._players.addItems(names)
        self._replace_content("" if names else "Finish a round, and your statistics will start here.")
        if names:
            self._players.setCurrentIndex(names.index(self._player) if self._player in names else 0)
            self._count()

    def _count(self) -> None:
        asked = self._ruleset, self._players.currentText()
        self._player = asked[1]
        self._draw(None)

        def arrive(result: Callable[[], Statistics]) -> None:
            if asked == (self._ruleset, self._players.currentText()):
                self._guarded(lambda: self._draw(result()))

        query = partial(rankings.statistics, ruleset=asked[0], player=asked[1])
        in_background(self, partial(self._database.read, query), arrive)

    def _draw(self, counted: Statistics | None) -> None:
        stats, waiting = counted or Statistics(), "" if counted else "Counting…"
        tiles = scores.statistics(stats, self._ruleset)
        self._tiles.show_tiles(tiles if counted else tuple(tile._replace(value="…") for tile in tiles))
        self._histogram.show_statistics(stats, "Wins by attempts", waiting or scores.histogram(stats))
        self._trend.show_statistics(stats, "Skill over time", waiting or scores.trend(stats))
        if counted:
            announce(self, " ".join(f"{title}: {value}." for title, value in tiles))
            self.shown.emit()
