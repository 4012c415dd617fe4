"""A read-only table of plain text, which sorts by any column if its rows have keys."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QTableView

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.player_box import alphabetical
from guessgame.wording.language import _
from guessgame.wording.scores import Table

Index = QModelIndex | QPersistentModelIndex
_TEXT, _ALIGNMENT = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.TextAlignmentRole.value
_ROOT = QModelIndex()


class _Model(QAbstractTableModel):
    """Qt asks only for the cells in view, so a thousand rows open as fast as ten."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self.table, self.order = Table((), []), list[int]()
        # A name in a script that runs the other way still belongs under its heading.
        self._leading = (
            painting.END if view.isRightToLeft() else painting.START
        ) | Qt.AlignmentFlag.AlignAbsolute

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.headings)

    def data(self, index: Index, role: int = _TEXT) -> object:
        if role == _TEXT:
            return self.table.rows[self.order[index.row()]][index.column()]
        return self._alignment(index.column()) if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> object:
        if role not in (_TEXT, _ALIGNMENT) or orientation is Qt.Orientation.Vertical:
            return None
        return self.table.headings[section] if role == _TEXT else self._alignment(section)

    def _alignment(self, column: int) -> int:
        """The first two columns hold words, and the rest figures."""
        return (self._leading if column < 2 else painting.END).value


class TextTable(QTableView):
    opened = Signal()
    moved = Signal()

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self._model, self._widths = _Model(self), list[int]()
        self._sorted_by: tuple[int, bool] | None = None
        self.setModel(self._model)
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.em(2.1))
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().sectionClicked.connect(self._sort_by)
        self.doubleClicked.connect(self.opened)
        self.selectionModel().currentRowChanged.connect(self.moved)

    @property
    def current(self) -> int | None:
        """Which row is selected, counted as the rows were given."""
        return self._model.order[self.currentIndex().row()] if self.currentIndex().isValid() else None

    def show_table(self, table: Table, selected: int = 0) -> None:
        self._sorted_by = None
        self.setAccessibleDescription(
            _("Left and Right choose a column, and Space sorts by it.") if table.keys else ""
        )
        self.horizontalHeader().setSectionsClickable(bool(table.keys))
        self._arrange(table, list(range(len(table.rows))), selected, 0)

    def extend(self, table: Table) -> None:
        model = self._model
        if table.rows:
            model.beginInsertRows(_ROOT, len(model.order), len(model.order) + len(table.rows) - 1)
            model.table = table._replace(rows=model.table.rows + table.rows)
            model.order = list(range(len(model.table.rows)))
            model.endInsertRows()
            self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.opened.emit()
        elif event.key() == Qt.Key.Key_Space:
            self._sort_by(max(0, self.currentIndex().column()))
        else:
            super().keyPressEvent(event)

    def _sort_by(self, column: int) -> None:
        table = self._model.table
        if not (keys := table.keys):
            return
        descending = self._sorted_by == (column, False)
        self._sorted_by = column, descending
        if column == table.names:
            places = {
                name: place for place, name in enumerate(alphabetical({row[column] for row in table.rows}))
            }
            values: list[float] = [places[row[column]] for row in table.rows]
        else:
            values = [row[column] for row in keys]
        headings = [heading.rstrip(" ↑↓") for heading in table.headings]
        headings[column] += " ↓" if descending else " ↑"
        order = sorted(range(len(values)), key=values.__getitem__, reverse=descending)
        self._arrange(table._replace(headings=tuple(headings)), order, 0, column)

    def _arrange(self, table: Table, order: list[int], row: int, column: int) -> None:
        self._model.beginResetModel()
        self._model.table, self._model.order = table, order
        self._model.endResetModel()
        self._fit_columns()
        self.setCurrentIndex(self._model.index(row, column))

    def _fit_columns(self) -> None:
        table, metrics = self._model.table, self.fontMetrics()
        longest = (
            sorted({row[column] for row in table.rows}, key=len)[-10:]
            for column in range(len(table.headings))
        )
        self._widths = [
            max(map(metrics.horizontalAdvance, (heading, *cells))) + theme.em(1.5)
            for heading, cells in zip(table.headings, longest, strict=True)
        ]
        self._spread()

    def _spread(self) -> None:
        """Qt's own stretching would squeeze a long name; this scrolls instead."""
        spare = max(0, self.viewport().width() - sum(self._widths))
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, width + spare // len(self._widths))
