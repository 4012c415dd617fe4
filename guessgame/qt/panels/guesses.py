"""The list of guesses, and under it a remark: the review's sentence, or the reason why a guess was a slip."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from guessgame.model.levels import Rules
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.labels import Card, ScrollingText
from guessgame.qt.widgets.layouts import ACROSS, DOWN, STRETCH, column, row, sized_by_layout
from guessgame.qt.widgets.touch import scroll_by_finger
from guessgame.view import figures
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play.board import Entry
from guessgame.view.play.scene import Remark, Scene

# In font sizes.
_LINK_HEIGHT = 1.9
_WIDE_FROM = 19
_TEXT_SCALES = (1, 0.92, 0.85)  # For the remark, tried in this order.
LOWEST_ROW = 1.1
USUAL_ROW = 1.9
_SHORTEST_BAR = 2.2


class GuessList(theme.Themed, Card):
    """The card that holds the list of guesses, the remark and the remark's link."""

    moment_chosen = Signal(object)  # A Moment, or None for the present.
    details_wanted = Signal()
    solution_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.board = Board()
        self._text = ScrollingText("review", _("Review"), tone="", scale=1)
        self._details = Button(_("Details"), "details", self.details_wanted.emit, Look.LINK)
        self._show_me = Button(_("Show Me"), "showMe", self.solution_wanted.emit, Look.LINK)
        self.controls = (self.board, self._text, self._details, self._show_me)
        self._scene: Scene | None = None
        self._remark_box = QFrame()
        self._remark_box.setObjectName("note")
        links = row(STRETCH, self._details, self._show_me, gap=0)
        self._remark_layout = row((sized_by_layout(self._text), 1), links, on=self._remark_box, gap=0)
        self._column = column(
            self.board.heading, (sized_by_layout(self.board), 1), self._remark_box, on=self, gap=0
        )
        self.board.itemSelectionChanged.connect(self._follow_selection)

    def show_scene(self, scene: Scene) -> None:
        earlier = self._remark
        self._scene = scene
        # Translators: a noun, over the list of guesses.
        headings = (_("Guess"), scene.column_heading) if scene.rows else ("", "")
        self.board.show_rows(scene.rows, headings, scene.level.rules)
        self._follow_selection()
        if scene.remark.words or earlier.words or not scene.rows:
            self.restyle()

    def restyle(self) -> None:
        """Give the remark the height that it needs, and the guesses what is left."""
        remark = self._remark
        pad = theme.em(0.4)
        link = self._show_link()
        is_wide = self.width() >= theme.em(_WIDE_FROM)
        text_width = self.width() - 4 * pad - 4
        around_text = pad + 2
        if link and is_wide:
            text_width -= link.width_with_words
        elif link:
            around_text += theme.em(_LINK_HEIGHT)
        inner_height = self.height() - 2 * pad
        room = inner_height - theme.em(LOWEST_ROW)  # One guess stays in sight.
        remark_height = self._fit_text(text_width, room - around_text) + around_text if remark.words else 0
        if remark_height > room:
            remark_height = inner_height if remark.is_slip else room  # A slip's reason matters more.
        self._column.setContentsMargins(*[pad - 1] * 4)
        self._remark_layout.setContentsMargins(pad, pad // 2, 0, pad // 2)
        self._remark_layout.setDirection(ACROSS if is_wide else DOWN)
        theme.set_property(self._remark_box, "state", "slip" if remark.is_slip else "")
        sized_by_layout(self._remark_box, max(1, remark_height)).setVisible(bool(remark.words))
        self.board.setVisible(remark_height < inner_height)
        has_room_for_heading = inner_height - remark_height > theme.em(4)
        sized_by_layout(self.board.heading, theme.em(1.6)).setVisible(has_room_for_heading)

    def _show_link(self) -> Button | None:
        """Show the one link that the remark offers, if any, and return it."""
        link = None
        if self._remark.offers_solution:
            link = self._show_me
        elif self._remark.offers_details:
            link = self._details
        for button in (self._details, self._show_me):
            button.setFixedHeight(theme.em(_LINK_HEIGHT))
            button.setVisible(button is link)
        return link

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    @property
    def _remark(self) -> Remark:
        return self._scene.remark if self._scene else Remark()

    def _fit_text(self, width: int, room: float) -> float:
        """Shrink the remark's text to fit, and return the height of the tallest sentence that it may show.

        So choosing another guess never moves the rows from under the pointer.
        """
        texts = (self._remark.words, *(row.moment.sentence for row in self.board.rows if row.moment))
        for scale in _TEXT_SCALES:
            self._text.label.scale = scale
            self._text.label.restyle()
            needed = max(theme.em(_LINK_HEIGHT), *(self._text.height_of(text, width) for text in texts))
            if needed <= room:
                break
        return needed

    def _follow_selection(self) -> None:
        """Show the sentence of the guess that is chosen, and tell the square which moment to show."""
        if self._scene:
            chosen = (self.board.rows[index.row()].moment for index in self.board.selectedIndexes())
            moment = next(chosen, None)
            self._text.say(moment.sentence if moment else self._remark.words)
            self.moment_chosen.emit(moment)


class _Columns(NamedTuple):
    """The cells of one row, from left to right.

    Short of room, the bar is dropped and then the text shrinks.
    """

    guess: QRectF
    sign: QRectF
    bar: QRectF
    value: QRectF
    font_pixels: float


class Board(theme.Themed, QListWidget):
    """The guesses, one to a row. It is a real list, so that a screen reader reads its rows."""

    def __init__(self) -> None:
        super().__init__()
        self.rows: tuple[Entry, ...] = ()
        self.headings = ("", "")
        self.heading = _Heading(self)
        self._rules: Rules | None = None
        self._widths = (0, 0, 0)
        scroll_by_finger(self)
        self.setObjectName("board")
        self.setAccessibleName(_("Board of guesses"))
        self.setItemDelegate(_RowPainter(self))
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def row_height(self) -> int:
        return min(
            max(self.viewport().height() // max(1, len(self.rows)), theme.em(LOWEST_ROW)), theme.em(USUAL_ROW)
        )

    def show_rows(self, rows: tuple[Entry, ...], headings: tuple[str, str], rules: Rules) -> None:
        if (rows, headings, rules) == (self.rows, self.headings, self._rules):
            return
        self.rows = rows
        self.headings = headings
        self._rules = rules
        self.clear()
        self.addItems([entry.spoken for entry in rows])
        reviewed = any(entry.moment for entry in rows)
        self.setSelectionMode(
            self.SelectionMode.SingleSelection if reviewed else self.SelectionMode.NoSelection
        )
        for index, entry in enumerate(rows):
            if entry.moment:
                self.item(index).setData(Qt.ItemDataRole.AccessibleDescriptionRole, entry.moment.sentence)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if rows else Qt.FocusPolicy.NoFocus)
        self._measure()
        self.scrollToBottom()

    def restyle(self) -> None:
        self._measure()

    def _measure(self) -> None:
        """Find the widest guess, flag and value in the rows, and lay the list out again."""
        usual, bold = QFontMetrics(theme.font(0.92)), QFontMetrics(theme.font(bold=True))
        ends = [figures.number(end) for end in (self._rules.low, self._rules.high)] if self._rules else []
        self._widths = (
            max(map(bold.horizontalAdvance, ("000", *ends))),
            max((bold.horizontalAdvance(entry.flag) for entry in self.rows), default=0),
            max(map(usual.horizontalAdvance, ("000", *(entry.value for entry in self.rows)))),
        )
        self.doItemsLayout()
        self.heading.update()

    def columns(self, area: QRectF) -> _Columns:
        """The cells of a row that has that area."""
        gap = theme.em(0.55)
        room = self.viewport().width() - gap
        widest_guess, widest_flag, widest_value = self._widths
        guess_width = widest_guess + gap
        sign_width = theme.em(1.6)
        value_width = widest_value + gap + theme.em(1.2)
        needed = guess_width + sign_width + widest_flag + value_width
        bar_width = widest_flag + max(0, room - needed)  # A row has a flag or a bar, in the same cell.
        shrink = min(1, room / needed)
        cells = []
        left = 0.0
        for width in (guess_width, sign_width, bar_width, value_width):
            cells.append(QRectF(left, area.top(), width * shrink, area.height()))
            left += width * shrink
        guess, sign, bar, value = cells
        return _Columns(guess, sign, bar, value, min(theme.em(1) * shrink, area.height() / 1.2))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text().isalnum():
            event.ignore()  # It is a guess or a name, and no search of the list.
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.heading.update()
        if self.selectedItems():
            self.scrollToItem(self.selectedItems()[0])
        else:
            self.scrollToBottom()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with painting.on(self.viewport()) as painter:
                painting.rounded(
                    painter, QRectF(self.viewport().rect()), "", theme.em(0.4), theme.colours().accent
                )


class _Heading(QWidget):
    """The two headings over the list."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board

    def paintEvent(self, event: QPaintEvent) -> None:
        columns = self._board.columns(QRectF(self.rect()))
        first = QRectF(theme.em(0.5), 0, self.width() * 0.36, self.height())
        last = QRectF(first.right(), 0, columns.value.right() - first.right(), self.height())
        places = (first, painting.START), (last, painting.END)
        with painting.on(self) as painter:
            for words, (box, alignment) in zip(self._board.headings, places, strict=True):
                painter.setFont(painting.fitting_font(words, box.width(), theme.em(0.88)))
                painting.text(painter, painting.mirrored(self, box), words, theme.colours().muted, alignment)


class _RowPainter(QStyledItemDelegate):
    """Draws one row of the list."""

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._board = board

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(1, self._board.row_height)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        board = self._board
        at = index.row()
        lit = board.item(at).isSelected() or (board.hasFocus() and at == board.currentRow())
        painter.save()
        self._draw(painter, board.rows[at], QRectF(option.rect), lit)
        painter.restore()

    def _draw(self, painter: QPainter, entry: Entry, area: QRectF, lit: bool) -> None:
        colours = theme.colours()
        columns = self._board.columns(area)
        view = self._board.viewport()
        sign = entry.sign
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setLayoutDirection(view.layoutDirection())
        if lit:
            painting.rounded(painter, area, colours.hover, theme.em(0.4), colours.accent, 1.5)
        if sign is not Sign.HINT:
            painter.setFont(theme.font_in_pixels(columns.font_pixels, bold=True))
            painting.text(
                painter, painting.mirrored(view, columns.guess), entry.guess, colours.text, painting.END
            )
        glyph = painting.square_at(columns.sign.center(), columns.font_pixels * 0.95)
        painting.sign(painter, sign, painting.mirrored(view, glyph), painting.hue_of(sign).solid)
        if entry.flag:
            painter.setFont(
                painting.fitting_font(
                    entry.flag, max(columns.bar.width(), 1), columns.font_pixels * 0.92, bold=True
                )
            )
            painting.text(
                painter, painting.mirrored(view, columns.bar), entry.flag, colours.higher.ink, painting.START
            )
        elif entry.shows_bar and columns.bar.width() >= theme.em(_SHORTEST_BAR):
            self._paint_range_bar(
                painter, entry, columns.bar, colours.good.solid if sign is Sign.FOUND else colours.accent
            )
        if entry.tick_or_cross:
            spot = QPointF(columns.value.left() + columns.font_pixels * 0.8, columns.value.center().y())
            painting.sign(
                painter,
                entry.tick_or_cross,
                painting.mirrored(view, painting.square_at(spot, columns.font_pixels * 0.9)),
            )
        painter.setFont(theme.font_in_pixels(columns.font_pixels * 0.92))
        painting.text(
            painter, painting.mirrored(view, columns.value), entry.value, colours.text, painting.END
        )

    def _paint_range_bar(self, painter: QPainter, entry: Entry, cell: QRectF, colour: str) -> None:
        """Draw the whole range as a line, and on it the numbers that the answer left possible."""
        view = self._board.viewport()
        thickness = theme.em(0.5)
        line = painting.square_at(QPointF(0, cell.center().y()), thickness)
        line.setLeft(cell.left() + theme.em(0.2))
        line.setRight(cell.right() - theme.em(0.2))
        painting.rounded(
            painter, painting.mirrored(view, line.adjusted(0, 1, 0, -1)), theme.colours().hairline
        )
        for numbers, lies in entry.remaining.runs:
            left, right = (
                line.left() + line.width() * (edge - entry.full_range.start) / len(entry.full_range)
                for edge in (numbers[0], numbers[-1] + 1)
            )
            width = max(3, right - left)
            box = painting.mirrored(view, QRectF((left + right - width) / 2, line.top(), width, thickness))
            if lies:
                painting.stripes(painter, box, colour, 4)
            else:
                painting.rounded(painter, box, colour, 2)
