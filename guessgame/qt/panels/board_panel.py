"""The board under its headings, and under it what the review has to say."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent

from guessgame.qt.style import theme
from guessgame.qt.widgets.board import Board
from guessgame.qt.widgets.labels import Card, ScrollingText
from guessgame.wording import board
from guessgame.wording.language import _
from guessgame.wording.scene import Scene


class BoardPanel(theme.Themed, Card):
    moment_chosen = Signal(object)  # Picture

    def __init__(self) -> None:
        super().__init__()
        self.board = Board()
        self.review_text = ScrollingText("review", _("Review"), scale=0.92)
        self._scene: Scene | None = None
        for part in (self.board.heading, self.board, self.review_text):
            part.setParent(self)
        self.board.itemSelectionChanged.connect(self._follow_selection)

    def show_scene(self, scene: Scene) -> None:
        earlier = self._scene
        self._scene = scene
        self.board.show_rows(
            scene.rows, board.headings(scene.level, reviewed=bool(scene.ending)), scene.level.rules
        )
        if scene.slip is not None and not (earlier and earlier.rows == scene.rows):
            self.board.setCurrentRow(scene.slip)
        self._follow_selection()
        self.restyle()

    def restyle(self) -> None:
        pad = theme.em(0.35)
        heading = theme.em(1.6)
        inside = self.rect().adjusted(pad, pad, -pad, -pad)
        room = inside.height() - heading
        words = 0
        if self._scene and self._scene.review:
            # It stays the same for every row, or the rows would move from under the pointer.
            wanted = self.review_text.height_of(self._scene.review, inside.width() - 2 * pad)
            rows = len(self._scene.rows) * theme.em(1.85) + pad
            words = max(min(wanted, room * 45 // 100), theme.em(4.4), room - rows)
            words = min(words, room - theme.em(1.85))  # In a low window, one row still shows.
        self.board.heading.setGeometry(inside.left(), inside.top(), inside.width(), heading)
        self.board.setGeometry(inside.left(), inside.top() + heading, inside.width(), room - words)
        self.review_text.setGeometry(
            inside.left() + pad, inside.bottom() + 1 - words + pad, inside.width() - 2 * pad, words - pad
        )
        self.review_text.setVisible(words > 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def _follow_selection(self) -> None:
        if self._scene:
            chosen = (self.board.rows[index.row()].moment for index in self.board.selectedIndexes())
            moment = next(chosen, None)
            self.review_text.say(moment.sentence if moment else self._scene.review)
            self.moment_chosen.emit(moment.picture if moment else self._scene.picture)
