"""A read-only table of plain text."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.wording.scores import Table

# A name in a right-to-left script still belongs under its heading.
_ALWAYS_LEFT = painting.START | Qt.AlignmentFlag.AlignAbsolute


class TextTable(QTableWidget):
    """Its first two columns hold words, and the rest figures."""

    opened = Signal()

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self._name_width = 0
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(theme.em(2.3))
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.doubleClicked.connect(self.opened)

    def append(self, table: Table) -> None:
        first = self.rowCount()
        self.setColumnCount(len(table.headings))
        self.setRowCount(first + len(table.rows))
        for column, heading in enumerate(table.headings):
            self.setHorizontalHeaderItem(column, _cell(heading, column))
            for row, cells in enumerate(table.rows, first):
                self.setItem(row, column, _cell(cells[column], column))
        self.resizeColumnsToContents()
        self._name_width = self.columnWidth(1)
        self._stretch_names()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._stretch_names()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.opened.emit() if event.key() in ENTER_KEYS else super().keyPressEvent(event)

    def _stretch_names(self) -> None:
        """Qt's own stretching would squeeze a long name; this scrolls instead."""
        others = self.horizontalHeader().length() - self.columnWidth(1)
        self.setColumnWidth(1, max(self._name_width, self.viewport().width() - others))


def _cell(words: str, column: int) -> QTableWidgetItem:
    cell = QTableWidgetItem(words)
    cell.setTextAlignment(_ALWAYS_LEFT if column < 2 else painting.END)
    return cell
