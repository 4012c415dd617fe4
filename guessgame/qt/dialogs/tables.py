"""A read-only table of plain text, which sorts by any column that has a key."""

from functools import lru_cache

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRectF,
    QSortFilterProxyModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QKeySequence, QPixmap, QResizeEvent
from PySide6.QtWidgets import QTableView

from guessgame.qt.style import painting, theme
from guessgame.qt.style.colours import Colours
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.store.export import with_formulas_escaped
from guessgame.view.language import _, runs_right_to_left
from guessgame.view.picture import Sign
from guessgame.view.tables.table import Column, Table, plain

Index = QModelIndex | QPersistentModelIndex
_TEXT = Qt.ItemDataRole.DisplayRole.value
_ALIGNMENT = Qt.ItemDataRole.TextAlignmentRole.value
_SPOKEN = Qt.ItemDataRole.AccessibleTextRole.value
_TIP = Qt.ItemDataRole.ToolTipRole.value
_PICTURE = Qt.ItemDataRole.DecorationRole.value
_INK = Qt.ItemDataRole.ForegroundRole.value
_SIGN = 1.15  # In font sizes.
_SORT_KEY = Qt.ItemDataRole.UserRole.value
_ROOT = QModelIndex()
_UNSORTED = -1


class _Model(QAbstractTableModel):
    """Gives Qt the cells of a Table."""

    def __init__(self, view: QTableView) -> None:
        super().__init__(view)
        self.table = Table((), ())
        self._ratio = view.devicePixelRatioF()
        # A name in a script that runs the other way still belongs under its heading.
        self._leading = (
            painting.END if view.isRightToLeft() else painting.START
        ) | Qt.AlignmentFlag.AlignAbsolute

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.items)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.table.columns)

    def data(self, index: Index, role: int = _TEXT) -> object:
        column = self.table.columns[index.column()]
        item = self.table.items[index.row()]
        if role == _SPOKEN:
            return column.text(item)
        # Several signs take the text's place, which then becomes a tool tip.
        if role == _TEXT:
            return "" if len(_signs_of(column, item)) > 1 else column.drawn(item)
        if role == _TIP and len(_signs_of(column, item)) > 1:
            return column.text(item)
        if role == _PICTURE and (signs := _signs_of(column, item)):
            return _row_of_signs(signs, theme.em(_SIGN), self._ratio, theme.colours(), runs_right_to_left())
        if role == _INK and self._is_set_apart(index.row()):
            return QColor(theme.colours().higher.ink)  # The colour of warnings.
        if role == _SORT_KEY and column.sort_key:
            key = column.sort_key(item)
            return key if isinstance(key, str) else float(key)  # Qt compares only keys of one type.
        return self._alignment(column) if role == _ALIGNMENT else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> object:
        if role not in (_TEXT, _ALIGNMENT) or orientation is Qt.Orientation.Vertical:
            return None
        column = self.table.columns[section]
        return column.heading if role == _TEXT else self._alignment(column)

    def _is_set_apart(self, row: int) -> bool:
        """Whether a row comes after the main ones, as a pupil's does who handed in another task."""
        return self.table.main_row_count is not None and row >= self.table.main_row_count

    def _alignment(self, column: Column) -> int:
        return (painting.END if column.is_numeric else self._leading).value


def _signs_of(column: Column, item: object) -> tuple[Sign | None, ...]:
    return tuple(column.signs(item)) if column.signs else ()


@lru_cache(maxsize=256)
def _row_of_signs(
    signs: tuple[Sign | None, ...], side: int, ratio: float, colours: Colours, mirrored: bool
) -> QPixmap:
    """Draw a cell's signs, on a background of their own so that they show on a selected row too."""
    with painting.on_pixmap(side * len(signs), side, ratio) as (pixmap, painter):
        painting.rounded(painter, QRectF(0, 0, side * len(signs), side), colours.card)
        for index, sign in enumerate(signs[::-1] if mirrored else signs):
            centre = QPointF(side * (index + 0.5), side / 2)
            if sign:
                painting.sign(painter, sign, painting.square_at(centre, side * 0.8))
            else:
                painting.rounded(painter, painting.square_at(centre, side * 0.4), "", side, colours.border)
    return pixmap


class _SortedModel(QSortFilterProxyModel):
    """Sorts the rows, and adds an arrow to the heading of the column that they are sorted by."""

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _TEXT) -> object:
        """The arrow is part of the heading, so that a screen reader has it too."""
        heading = super().headerData(section, orientation, role)
        if role == _TEXT and orientation is Qt.Orientation.Horizontal and section == self.sortColumn():
            return f"{heading} {'↑' if self.sortOrder() is Qt.SortOrder.AscendingOrder else '↓'}"
        return heading


class TextTable(QTableView):
    """Shows a Table."""

    opened = Signal()
    moved = Signal()

    def __init__(self, name: str, title: str, *, by_cell: bool = False) -> None:
        super().__init__()
        self._model = _Model(self)
        self._sorted = _SortedModel(self, sortRole=_SORT_KEY, isSortLocaleAware=True)
        self._sorted.setSourceModel(self._model)
        self._widths: list[int] = []
        self.setModel(self._sorted)
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setSelectionBehavior(
            self.SelectionBehavior.SelectItems if by_cell else self.SelectionBehavior.SelectRows
        )
        self.setSelectionMode(self.SelectionMode.ExtendedSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.em(2.1))
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().sectionClicked.connect(self._sort_by)
        self.doubleClicked.connect(self.opened)
        self.selectionModel().currentChanged.connect(self.moved)

    @property
    def contents(self) -> Table:
        return self._model.table

    @property
    def needed_width(self) -> int:
        """The width at which all its columns show."""
        return sum(self._widths) + 2 * self.frameWidth()

    @property
    def current(self) -> int | None:
        """Which row is selected, counted as the rows were given."""
        index = self._sorted.mapToSource(self.currentIndex())
        return index.row() if index.isValid() else None

    def show_table(self, table: Table, selected: int = 0) -> None:
        self.setAccessibleDescription(
            _("Left and Right choose a column, and Space sorts by it.") if table.sortable else ""
        )
        self.horizontalHeader().setSectionsClickable(table.sortable)
        self._sorted.sort(_UNSORTED)
        self._model.beginResetModel()
        self._model.table = table
        self._model.endResetModel()
        self._fit_columns()
        has_two_lines = any(
            "\n" in column.drawn(item) for column in table.columns if column.in_window for item in table.items
        )
        if has_two_lines:
            self.verticalHeader().setDefaultSectionSize(theme.em(3.1))
        self.setCurrentIndex(self._sorted.index(selected, 0))

    def extend(self, more: Table) -> None:
        items = self._model.table.items
        if more.items:
            self._model.beginInsertRows(_ROOT, len(items), len(items) + len(more.items) - 1)
            self._model.table = more._replace(items=[*items, *more.items])
            self._model.endInsertRows()
            self._fit_columns()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._spread()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.opened.emit()
        elif event.matches(QKeySequence.StandardKey.Copy):
            self._copy()
        elif event.key() == Qt.Key.Key_Space:
            self._sort_by(max(0, self.currentIndex().column()))
        else:
            super().keyPressEvent(event)

    def _copy(self) -> None:
        """Copy the selected cells, with tabs between them for a spreadsheet. Qt would copy only one."""
        cells = {(index.row(), index.column()): index.data(_SPOKEN) for index in self.selectedIndexes()}
        rows = sorted({row for row, _column in cells})
        columns = sorted({column for _row, column in cells})
        lines = (
            "\t".join(with_formulas_escaped(plain(cells.get((row, column), ""))) for column in columns)
            for row in rows
        )
        QGuiApplication.clipboard().setText("\n".join(lines))

    def _sort_by(self, column: int) -> None:
        if self._model.table.sortable:
            ascending = Qt.SortOrder.AscendingOrder
            reverse = (self._sorted.sortColumn(), self._sorted.sortOrder()) == (column, ascending)
            self._sorted.sort(column, Qt.SortOrder.DescendingOrder if reverse else ascending)
            self._sorted.headerDataChanged.emit(Qt.Orientation.Horizontal, 0, len(self._widths) - 1)
            self.setCurrentIndex(self._sorted.index(0, column))

    def _fit_columns(self) -> None:
        self.ensurePolished()
        header = self.horizontalHeader()
        arrow = theme.em(1.2) if self.contents.sortable else 0
        self._widths = [
            max(self.sizeHintForColumn(column), header.sectionSizeHint(column) + arrow)
            for column in range(header.count())
        ]
        self._spread()

    def _spread(self) -> None:
        """Share any spare width among the columns. Qt's own stretching would squeeze a long name."""
        spare = max(0, self.viewport().width() - sum(self._widths))
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, width + spare // len(self._widths))
