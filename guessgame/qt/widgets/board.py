"""One row a chance, whose bars narrow into a funnel. It is a real list, so a screen reader reads its rows."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QListWidget,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from guessgame.model.clues import Answer, Guess
from guessgame.model.levels import Rules
from guessgame.model.position import Step
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.controls import Glide
from guessgame.wording import figures
from guessgame.wording.board import Row
from guessgame.wording.language import _

Index = QModelIndex | QPersistentModelIndex

# On a large range the bars soon become specks, so the scale starts again from what is left.
_LARGEST_UNZOOMED = 200
_ZOOM_WHEN_SMALLER_BY = 30
_SHORTEST_LANE_LINES = 4


class _Columns(NamedTuple):
    """Widths in pixels. The lane takes the rest."""

    turn: int = 0
    guess: int = 0
    answer: int = 0
    note: int = 0
    mark: int = 0


def scales(rows: tuple[Row, ...], rules: Rules) -> list[range]:
    """The numbers that each row's lane spans."""
    scale, spans = range(rules.low, rules.high + 1), []
    for row in rows:
        if row.step and len(scale) > _LARGEST_UNZOOMED:
            left = range(row.step.before[0], row.step.before[-1] + 1)
            if len(left) * _ZOOM_WHEN_SMALLER_BY < len(scale):
                scale = left
        spans.append(scale)
    return spans


class Board(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: tuple[Row, ...] = ()
        self.scales: list[range] = []
        self.columns = _Columns()
        self.newest = -1
        self.row_height = theme.lines(1.5)
        self.glide = Glide(self, lambda: self.update(self.model().index(self.newest, 0)))
        self.setObjectName("board")
        self.setAccessibleName(_("Board of guesses"))
        self.setItemDelegate(_RowPainter(self))
        self.setUniformItemSizes(True)
        self.setSelectionMode(self.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_rows(self, rows: tuple[Row, ...], rules: Rules) -> None:
        if rows == self.rows:
            return
        earlier, newest = self.rows, sum(row.step is not None for row in rows) - 1
        self.rows, self.scales = rows, scales(rows, rules)
        while self.count() > len(rows):
            self.takeItem(self.count() - 1)
        for index, row in enumerate(rows):
            if index >= len(earlier):
                self.addItem(row.spoken)
            if index >= len(earlier) or row != earlier[index]:
                self.item(index).setText(row.spoken)
                self.item(index).setToolTip(row.spoken if row.mark else "")  # It names the review's figures.
                self.update(self.model().index(index, 0))  # Its picture may change though its words do not.
        if (columns := self._measure(rules)) != self.columns:
            self.columns = columns
            self.setMinimumWidth(sum(columns) + theme.lines(_SHORTEST_LANE_LINES + 2))
            self.viewport().update()
        self._fit_rows()
        if self.glide.progress < 1:
            self.update(self.model().index(self.newest, 0))  # Or its bar would stay caught mid-glide.
        added, self.newest = newest == self.newest + 1, newest
        self.glide.restart_if(added and self.isVisible())
        self._show_newest()

    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        # A list view would lay out and repaint every row, though here their size never depends on their text.
        QAbstractItemView.dataChanged(self, first, last, roles)

    def sizeHint(self) -> QSize:
        return QSize(theme.lines(30), theme.lines(16))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.lines(3.4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()
        self._show_newest()

    def _show_newest(self) -> None:
        if self.rows and not self.hasFocus():
            self.scrollToItem(self.item(max(0, self.newest)))

    def _fit_rows(self) -> None:
        share = self.viewport().height() // max(1, len(self.rows))
        height = min(max(share, theme.lines(1.2)), theme.lines(2.8))
        if height != self.row_height:
            self.row_height = height
            self.doItemsLayout()

    def _measure(self, rules: Rules) -> _Columns:
        """Wide enough for anything that this level can show, so that no column moves during play."""
        small, bold = QFontMetrics(theme.font(0.9)), QFontMetrics(theme.font(bold=True))

        def widest(metrics: QFontMetrics, *texts: str) -> int:
            return max(map(metrics.horizontalAdvance, texts)) + theme.lines(0.6)

        used = [row for row in self.rows if row.step]
        marks = [row.mark for row in used if row.mark]
        answers = ("lower half", *(f"{row.answer}, {row.flag}" for row in used if row.flag))
        return _Columns(
            widest(small, "00", str(rules.chances)),
            widest(bold, _("Hint"), figures.number(rules.low), figures.number(rules.high)),
            widest(small, *answers) + theme.lines(1.3),
            widest(small, f"{figures.number(rules.size)} left", *(row.note for row in used)),
            widest(bold, "100", *marks) if marks else 0,
        )


class _RowPainter(QStyledItemDelegate):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board
        self._small, self._bold = theme.font(0.9), theme.font(bold=True)
        self._line = theme.lines(1)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._board.row_height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        board, colours, place = self._board, theme.colours(), index.row()
        row, area, widths = board.rows[place], QRectF(option.rect), board.columns
        turn, guess, answer, lane, note, mark = self._cells(area.adjusted(0, 0, -self._line / 2, 0), widths)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if board.hasFocus() and place == board.currentRow():
            painter.setPen(QPen(QColor(colours.accent), 1))
            painter.setBrush(QColor(colours.hover))
            painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.setFont(self._small)
        painting.text(painter, turn, row.turn, colours.muted, painting.RIGHT)
        painting.rounded(painter, self._strip(lane, 0.35), colours.track)
        if not row.step:
            return
        self._paint_answer(painter, row, row.step, answer)
        painting.text(painter, note, row.note, colours.muted, painting.RIGHT)
        if place and board.scales[place] != board.scales[place - 1]:
            self._paint_zoom(painter, lane)
        progress = board.glide.progress if place == board.newest else 1
        self._paint_bar(painter, row.step, board.scales[place], lane, progress)
        painter.setFont(self._bold)
        painting.text(painter, guess, row.guess, colours.text, painting.RIGHT)
        painting.text(painter, mark, row.mark, colours.text, painting.RIGHT)

    @staticmethod
    def _cells(area: QRectF, widths: _Columns) -> list[QRectF]:
        cells, left = [], area.left()
        for width in (*widths[:3], area.width() - sum(widths), *widths[3:]):
            cells.append(QRectF(left, area.top(), width, area.height()))
            left += width
        return cells

    def _strip(self, lane: QRectF, lines: float) -> QRectF:
        half = round(self._line * lines / 2)
        return QRectF(lane.left(), int(lane.center().y()) - half, lane.width(), 2 * half)

    def _paint_answer(self, painter: QPainter, row: Row, step: Step, box: QRectF) -> None:
        colours, size = theme.colours(), self._line * 0.55
        colour = colours.warning if row.flag else colours.muted
        centre = QPointF(box.left() + self._line * 0.75, box.center().y())
        if not isinstance(step.clue, Guess):
            painting.rounded(
                painter,
                QRectF(centre.x() - size / 3, centre.y() - size / 3, size / 1.5, size / 1.5),
                colour,
                size,
            )
        elif step.clue.answer is Answer.CORRECT:
            colour = colours.good
            painting.tick(painter, centre, size, colour)
        else:
            painting.arrow(painter, centre, size, colour, up=step.clue.answer is Answer.GREATER)
        words = f"{row.answer}, {row.flag}" if row.flag else row.answer
        painting.text(painter, box.adjusted(self._line * 1.3, 0, 0, 0), words, colour, painting.LEFT)

    def _paint_bar(self, painter: QPainter, step: Step, scale: range, lane: QRectF, progress: float) -> None:
        colours, clue, bar = theme.colours(), step.clue, self._strip(lane, 0.7)

        def x_of(number: float) -> float:
            return lane.left() + lane.width() * min(max((number - scale[0] + 0.5) / len(scale), 0), 1)

        if progress < 1:
            painter.setOpacity(1 - progress)
            painting.runs(painter, step.before, x_of, bar, colours.accent)
            painter.setOpacity(1)
        if isinstance(clue, Guess) and clue.answer is Answer.CORRECT:
            dot = self._strip(lane, 0.8)
            painting.rounded(
                painter,
                QRectF(x_of(clue.number) - dot.height() / 2, dot.top(), dot.height(), dot.height()),
                colours.good,
                dot.height(),
            )
            return
        painting.runs(painter, step.after, x_of, bar, colours.accent)
        if isinstance(clue, Guess):
            post = self._strip(lane, 1.1)
            painting.rounded(
                painter, QRectF(round(x_of(clue.number)) - 1, post.top(), 2, post.height()), colours.text, 1
            )

    def _paint_zoom(self, painter: QPainter, lane: QRectF) -> None:
        painter.setPen(QPen(QColor(theme.colours().muted), 1, Qt.PenStyle.DashLine))
        painter.drawLine(QPointF(lane.left(), lane.top() + 0.5), QPointF(lane.right(), lane.top() + 0.5))
