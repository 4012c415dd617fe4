"""The guesses under their headings, and under them a note: the review's sentence, or a slip's reason."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame

from guessgame.qt.style import theme
from guessgame.qt.widgets.board import LOWEST_ROW, Board
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.labels import Card, ScrollingText
from guessgame.qt.widgets.layouts import ACROSS, DOWN, STRETCH, column, given, row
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
            self.moment_chosen.emit(moment.picture if moment else self._scene.picture)
