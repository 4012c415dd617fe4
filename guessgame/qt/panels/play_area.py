"""The square, the answer and the board, and the rows that go with them: side by side, or stacked.

The parts are placed by hand and ask for no room, so nothing they show can move them or resize the window.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.qt.panels.answer import AnswerCard
from guessgame.qt.panels.board_panel import BoardPanel
from guessgame.qt.style import theme
from guessgame.qt.widgets.layouts import place
from guessgame.qt.widgets.square import Square
from guessgame.wording.scene import Scene, Stage

# In font sizes.
_GAP = 0.6
_GUIDE = 12.5
_SIDE = 21
_NARROWEST_BOARD = 11


class Strip(NamedTuple):
    """A row, and its height in font sizes beside the square and under it."""

    widget: QWidget
    beside: float
    under: float


class PlayArea(theme.Themed, QWidget):
    def __init__(
        self, above: Sequence[Strip], below: Sequence[Strip] = (), guide: QWidget | None = None
    ) -> None:
        """The strips go above and below the board."""
        super().__init__()
        self.square = Square()
        self.answer = AnswerCard()
        self.board_panel = BoardPanel()
        self.wants_guide = self.wants_square = True
        self.has_room_for_guide = False
        self._above = above
        self._below = below
        self._guide = guide
        self._playable = False
        for part in (
            guide,
            self.square,
            self.answer,
            self.board_panel,
            *(strip.widget for strip in (*above, *below)),
        ):
            if part:
                part.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.board_panel.moment_chosen.connect(
            lambda picture: self.square.show_picture(picture, playable=self._playable)
        )

    def show_scene(self, scene: Scene) -> None:
        self._playable = scene.stage is Stage.GUESSING
        self.answer.show_message(scene.message, scene.meter.tokens)
        self.board_panel.show_scene(scene)

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        """Whichever arrangement gives the larger square."""
        width = self.width()
        height = self.height()
        gap = theme.em(_GAP)
        side = min(
            max(theme.em(_SIDE), (width - height) // 2 if not self.wants_guide else 0),
            width * 42 // 100,
            theme.em(26),
        )
        strips = sum(theme.em(strip.under) + gap for strip in (*self._above, *self._below))
        answer = min(max(theme.em(6), height // 7), theme.em(8))
        beside = min(width - side - 2 * gap, height)
        under = min(
            height - answer - gap - strips,
            max(width - theme.em(_NARROWEST_BOARD), height - answer - strips - theme.em(9)),
            width,
        )
        stacked = under > beside * 0.95 and width < theme.em(52)
        guide = theme.em(_GUIDE) + 2 * gap
        self.has_room_for_guide = not stacked and width - side - 2 * gap - guide >= min(
            height * 0.85, theme.em(30)
        )
        if self._guide:
            self._guide.setVisible(self.wants_guide and self.has_room_for_guide)
        self.square.setVisible(self.wants_square)
        if stacked:
            self._stack(answer, height - answer - gap - strips, gap)
        else:
            self._spread(
                guide if self._guide and self.wants_guide and self.has_room_for_guide else 0, side, gap
            )

    def _spread(self, guide: int, side: int, gap: int) -> None:
        width, height = self.width(), self.height()
        middle = min(width - guide - side - 2 * gap, height)
        # What the square cannot use goes to the other parts, and beyond that to the margins.
        spare = width - guide - side - 2 * gap - middle
        wider = min(spare // 2, theme.em(4))
        left = (spare - wider * (2 if guide else 1)) // 2
        if self._guide and guide:
            place(self._guide, QRectF(left, 0, guide + wider - 2 * gap, height))
            left += guide + wider
        place(self.square if self.wants_square else self.answer, QRectF(left, 0, middle, height))
        left = left + middle + 2 * gap
        top = 0
        side = side + wider
        rest = height - sum(theme.em(strip.beside) + gap for strip in (*self._above, *self._below))
        answer = min(theme.em(11), max(rest - theme.em(9), rest // 2)) if self.wants_square else 0
        heights = [(strip.widget, theme.em(strip.beside)) for strip in (*self._above, *self._below)]
        heights.insert(len(self._above), (self.board_panel, rest - (answer + gap if answer else 0)))
        for part, tall in [(self.answer, answer)] * self.wants_square + heights:
            place(part, QRectF(left, top, side, tall))
            top += tall + gap

    def _stack(self, answer: int, middle: int, gap: int) -> None:
        width = self.width()
        place(self.answer, QRectF(0, 0, width, answer))
        top = answer + gap
        beside = min(middle, width - theme.em(_NARROWEST_BOARD) - gap)
        under = min(width, middle - theme.em(9))
        if not self.wants_square:
            place(self.board_panel, QRectF(0, top, width, middle))
        elif under > beside:
            place(self.square, QRectF(0, top, width, under))
            place(self.board_panel, QRectF(0, top + under + gap, width, middle - under - gap))
        else:
            place(self.square, QRectF(0, top, beside, middle))
            place(self.board_panel, QRectF(beside + gap, top, width - beside - gap, middle))
        top += middle + gap
        for strip in (*self._above, *self._below):
            place(strip.widget, QRectF(0, top, width, theme.em(strip.under)))
            top += theme.em(strip.under) + gap
