"""The guesses under their headings, and under them a note: the review's sentence, or a slip's reason."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.board import LOWEST_ROW, Board
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.labels import Card, ScrollingText
from guessgame.qt.widgets.layouts import put
from guessgame.view.language import _
from guessgame.view.play.scene import Note, Scene

# In font sizes.
_LINK = 1.9
_WIDE = 19
_TEXT_SCALES = (1, 0.92, 0.85)


class BoardPanel(theme.Themed, Card):
    moment_chosen = Signal(object)  # Picture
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
        self._note_box = QRectF()
        for part in (self.board.heading, *self.controls):
            part.setParent(self)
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
        note = self._note
        pad = theme.em(0.4)
        inside = QRectF(self.rect()).adjusted(pad, pad, -pad, -pad)
        link = self._show_me if note.offers_answer else self._details if note.offers_details else None
        link_width = min(link.width_with_words, inside.width()) if link else 0
        is_wide = self.width() >= theme.em(_WIDE)
        width = inside.width() - 2 * pad - (link_width if is_wide else 0)
        below = theme.em(_LINK) if link and not is_wide else 0
        room = inside.height() - theme.em(LOWEST_ROW)
        height = self._fit_text(int(width), room - below - pad) + below + pad if note.words else 0
        if height > room:  # A slip's reason matters more than half a row.
            height = inside.height() if note.is_slip else room
        heading = theme.em(1.6) if inside.height() - height > theme.em(4) else 0
        self._note_box = box = QRectF(inside.left(), inside.bottom() - height, inside.width(), height)
        put(self.board.heading, QRectF(inside.left(), inside.top(), inside.width(), heading))
        put(
            self.board,
            QRectF(inside.left(), inside.top() + heading, inside.width(), inside.height() - heading - height),
        )
        put(self._text, QRectF(box.left() + pad, box.top() + pad / 2, width, max(1, height - below - pad)))
        self._text.setVisible(bool(note.words))
        for button in (self._details, self._show_me):
            put(
                button,
                QRectF(
                    box.right() - link_width,
                    box.bottom() - theme.em(_LINK) - pad / 2,
                    link_width,
                    theme.em(_LINK),
                ),
            )
            button.setVisible(button is link)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._note.is_slip:
            colours = theme.colours()
            with painting.on(self) as painter:
                edge = colours.bad.solid if colours.outlined else ""
                painting.rounded(painter, self._note_box, colours.bad.tint, theme.em(0.5), edge)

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
            self.moment_chosen.emit(moment.picture if moment else self._scene.picture)
