"""The guesses under their headings, and under them a note: the review's sentence, or a slip's reason."""

from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QListWidget, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from guessgame.model.levels import Rules
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.labels import Card, ScrollingText
from guessgame.qt.widgets.layouts import ACROSS, DOWN, STRETCH, column, given, row
from guessgame.qt.widgets.touch import scroll_by_finger
from guessgame.view import figures
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play.board import Entry
from guessgame.view.play.scene import Note, Scene

# In font sizes.
_LINK = 1.9
_WIDE = 19
_TEXT_SCALES = (1, 0.92, 0.85)
# In font sizes.
LOWEST_ROW = 1.1
USUAL_ROW = 1.9
_SHORTEST_LANE = 2.2


class GuessList(theme.Themed, Card):
    moment_chosen = Signal(object)  # A Moment, or None for the present.
    details_wanted = Signal()
    answer_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.board = Board()
        self._text = ScrollingText("review", _("Review"), tone="", scale=1)
        self._details = Button(_("Details"), "details", self.details_wanted.emit, Look.LINK)
        self._show_me = Button(_("Show Me"), "showMe", self.answer_wanted.emit, Look.LINK)
        self.controls = (self.board, self._text, self._details, self._show_me)
        self._scene: Scene | None = None
        self._note_box = QFrame()
        self._note_box.setObjectName("note")
        links = row(STRETCH, self._details, self._show_me, gap=0)
        self._note_layout = row((given(self._text), 1), links, on=self._note_box, gap=0)
        self._column = column(self.board.heading, (given(self.board), 1), self._note_box, on=self, gap=0)
        self.board.itemSelectionChanged.connect(self._follow_selection)

    def show_scene(self, scene: Scene) -> None:
        earlier = self._note
        self._scene = scene
        # Translators: a noun, over the list of guesses.
        headings = (_("Guess"), scene.note_heading) if scene.rows else ("", "")
        self.board.show_rows(scene.rows, headings, scene.level.rules)
        self._follow_selection()
        if scene.note.words or earlier.words or not scene.rows:
            self.restyle()

    def restyle(self) -> None:
        """The note gets the height that it needs, and the guesses what is left."""
        note, pad = self._note, theme.em(0.4)
        link = self._show_me if note.offers_answer else self._details if note.offers_details else None
        for button in (self._details, self._show_me):
            button.setFixedHeight(theme.em(_LINK))
            button.setVisible(button is link)
        is_wide = self.width() >= theme.em(_WIDE)
        width = self.width() - 4 * pad - 4 - (link.width_with_words if link and is_wide else 0)
        frame = pad + 2 + (theme.em(_LINK) if link and not is_wide else 0)
        inside = self.height() - 2 * pad
        room = inside - theme.em(LOWEST_ROW)
        height = self._fit_text(width, room - frame) + frame if note.words else 0
        if height > room:  # A slip's reason matters more than half a row.
            height = inside if note.is_slip else room
        self._column.setContentsMargins(*[pad - 1] * 4)
        self._note_layout.setContentsMargins(pad, pad // 2, 0, pad // 2)
        self._note_layout.setDirection(ACROSS if is_wide else DOWN)
        theme.set_property(self._note_box, "state", "slip" if note.is_slip else "")
        given(self._note_box, max(1, height)).setVisible(bool(note.words))
        self.board.setVisible(height < inside)
        given(self.board.heading, theme.em(1.6)).setVisible(inside - height > theme.em(4))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    @property
    def _note(self) -> Note:
        return self._scene.note if self._scene else Note()

    def _fit_text(self, width: int, room: float) -> float:
        """Returns its height: the same for every row, or the rows would move from under the pointer."""
        texts = (self._note.words, *(row.moment.sentence for row in self.board.rows if row.moment))
        for scale in _TEXT_SCALES:
            self._text.label.scale = scale
            self._text.label.restyle()
            needed = max(theme.em(_LINK), *(self._text.height_of(text, width) for text in texts))
            if needed <= room:
                break
        return needed

    def _follow_selection(self) -> None:
        if self._scene:
            chosen = (self.board.rows[index.row()].moment for index in self.board.selectedIndexes())
            moment = next(chosen, None)
            self._text.say(moment.sentence if moment else self._note.words)
            self.moment_chosen.emit(moment)


class _Columns(NamedTuple):
    """Laid out from left to right. Short of room the lane goes first, and then the text shrinks."""

    guess: QRectF
    sign: QRectF
    lane: QRectF
    note: QRectF
    pixels: float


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
        usual, bold = QFontMetrics(theme.font(0.92)), QFontMetrics(theme.font(bold=True))
        ends = [figures.number(end) for end in (self._rules.low, self._rules.high)] if self._rules else []
        self._widths = (
            max(map(bold.horizontalAdvance, ("000", *ends))),
            max((bold.horizontalAdvance(entry.flag) for entry in self.rows), default=0),
            max(map(usual.horizontalAdvance, ("000", *(entry.note for entry in self.rows)))),
        )
        self.doItemsLayout()
        self.heading.update()

    def columns(self, area: QRectF) -> _Columns:
        gap = theme.em(0.55)
        room = self.viewport().width()
        guess, flag, note = self._widths
        widths = [guess + gap, theme.em(1.6), flag, note + gap + theme.em(1.2)]
        spare = room - gap - sum(widths)
        shrink = min(1, (room - gap) / sum(widths))
        widths[2] += max(0, spare)
        boxes = []
        left = 0.0
        for width in widths:
            boxes.append(QRectF(left, area.top(), width * shrink, area.height()))
            left += width * shrink
        return _Columns(
            boxes[0], boxes[1], boxes[2], boxes[3], min(theme.em(1) * shrink, area.height() / 1.2)
        )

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
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board

    def paintEvent(self, event: QPaintEvent) -> None:
        columns = self._board.columns(QRectF(self.rect()))
        first = QRectF(theme.em(0.5), 0, self.width() * 0.36, self.height())
        last = QRectF(first.right(), 0, columns.note.right() - first.right(), self.height())
        places = (first, painting.START), (last, painting.END)
        with painting.on(self) as painter:
            for words, (box, alignment) in zip(self._board.headings, places, strict=True):
                painter.setFont(painting.fitting(words, box.width(), theme.em(0.88)))
                painting.text(painter, painting.mirrored(self, box), words, theme.colours().muted, alignment)


class _RowPainter(QStyledItemDelegate):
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
            painter.setFont(theme.font_of(columns.pixels, bold=True))
            painting.text(
                painter, painting.mirrored(view, columns.guess), entry.guess, colours.text, painting.END
            )
        glyph = painting.square_at(columns.sign.center(), columns.pixels * 0.95)
        painting.sign(painter, sign, painting.mirrored(view, glyph), painting.hue_of(sign).solid)
        if entry.flag:
            painter.setFont(
                painting.fitting(entry.flag, max(columns.lane.width(), 1), columns.pixels * 0.92, bold=True)
            )
            painting.text(
                painter, painting.mirrored(view, columns.lane), entry.flag, colours.higher.ink, painting.START
            )
        elif entry.has_lane and columns.lane.width() >= theme.em(_SHORTEST_LANE):
            self._paint_lane(
                painter, entry, columns.lane, colours.good.solid if sign is Sign.FOUND else colours.accent
            )
        if entry.verdict:
            spot = QPointF(columns.note.left() + columns.pixels * 0.8, columns.note.center().y())
            painting.sign(
                painter,
                entry.verdict,
                painting.mirrored(view, painting.square_at(spot, columns.pixels * 0.9)),
            )
        painter.setFont(theme.font_of(columns.pixels * 0.92))
        painting.text(painter, painting.mirrored(view, columns.note), entry.note, colours.text, painting.END)

    def _paint_lane(self, painter: QPainter, entry: Entry, cell: QRectF, colour: str) -> None:
        """What the answer left, on the whole range."""
        view = self._board.viewport()
        thickness = theme.em(0.5)
        lane = painting.square_at(QPointF(0, cell.center().y()), thickness)
        lane.setLeft(cell.left() + theme.em(0.2))
        lane.setRight(cell.right() - theme.em(0.2))
        painting.rounded(
            painter, painting.mirrored(view, lane.adjusted(0, 1, 0, -1)), theme.colours().hairline
        )
        for numbers, lies in entry.left.runs:
            left, right = (
                lane.left() + lane.width() * (edge - entry.whole.start) / len(entry.whole)
                for edge in (numbers[0], numbers[-1] + 1)
            )
            width = max(3, right - left)
            box = painting.mirrored(view, QRectF((left + right - width) / 2, lane.top(), width, thickness))
            if lies:
                painting.stripes(painter, box, colour, 4)
            else:
                painting.rounded(painter, box, colour, 2)
