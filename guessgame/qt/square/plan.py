"""The whole plan, drawn as a tree that hangs from the row of tiles. Each guess is under its own tile."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from guessgame.model.plan import Plan
from guessgame.qt.style import painting, theme
from guessgame.qt.style.colours import LIGHT
from guessgame.qt.widgets.motion import Animation
from guessgame.view.play import plan as words

# In font sizes.
_LARGEST_GUESS = 2.3
_WIDEST_ROW_PITCH = 3.6
_MARGIN = 0.3
# In parts of a guess's box.
_PAID_HEIGHT = 0.68
_PAID_GAP = 0.1
_DIGITS = 0.54
_CORNER = 0.28
_OWN_LINE = 0.13
_GROWING_MILLISECONDS = 900


class PlanTree(QWidget):
    """Draws a plan. No two guesses share a column, so its rows can come as close as the room demands."""

    def __init__(self, square: QWidget, tile_of: Callable[[int], QRectF]) -> None:
        """Tile_of gives the box of a number's tile, in the coordinates of the square that this lies on."""
        super().__init__(square)
        self.setObjectName("plan")
        self.setAccessibleName(words.title())
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.plan: Plan | None = None
        self._tile_of = tile_of
        self._growth = Animation(self, _GROWING_MILLISECONDS)
        self.hide()

    def show_plan(self, plan: Plan | None) -> None:
        if plan != self.plan:
            self.plan = plan
            self.setAccessibleDescription(words.sentences(plan) if plan else "")
            self.setVisible(plan is not None)

    def grow(self) -> None:
        """Let it appear from the top down."""
        self._growth.restart_if(True)

    def boxes(self) -> dict[int, QRectF]:
        """Where each guess is drawn."""
        if not self.plan:
            return {}
        margin = theme.em(_MARGIN)
        room = self.height() - 2 * margin
        side = min(self._tile_of(self.plan.guess).width(), theme.em(_LARGEST_GUESS), room / 4)
        last_row_height = side * (1 + _PAID_GAP + _PAID_HEIGHT)
        row_pitch = min((room - last_row_height) / max(1, self.plan.depth - 1), theme.em(_WIDEST_ROW_PITCH))
        boxes = {}
        for guess, depth in _depths(self.plan):
            centre = QPointF(self._tile_of(guess).center().x(), margin + side / 2 + depth * row_pitch)
            boxes[guess] = painting.square_at(centre, side)
        return boxes

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.plan:
            return
        boxes = self.boxes()
        with painting.on(self) as painter:
            painting.focus_ring(painter, self)
            painter.setClipRect(QRectF(0, 0, self.width(), self.height() * self._growth.progress))
            for node in self.plan.subplans():
                for branch in node.branches:
                    _paint_line(painter, boxes[node.guess], boxes[branch.guess], is_own=branch.is_own)
            for node in self.plan.subplans():
                _paint_guess(painter, node, boxes[node.guess])
                if not node.branches:
                    _paint_paid(painter, node.paid, boxes[node.guess])


def _depths(plan: Plan, depth: int = 0) -> Iterator[tuple[int, int]]:
    """Each guess, with how many come before it."""
    yield plan.guess, depth
    for branch in plan.branches:
        yield from _depths(branch, depth + 1)


def _paint_line(painter: QPainter, start: QRectF, end: QRectF, *, is_own: bool) -> None:
    """Join two guesses. The line leaves sideways and bends down, and so passes over no other guess."""
    colours = theme.colours()
    line = QPainterPath(start.center())
    line.quadTo(QPointF(end.center().x(), start.center().y()), end.center())
    if is_own:
        pen = QPen(QColor(colours.accent), start.width() * _OWN_LINE)
    else:
        pen = QPen(QColor(colours.border), 1.5)
    painter.strokePath(line, pen)


def _paint_guess(painter: QPainter, node: Plan, box: QRectF) -> None:
    colours = theme.colours()
    if node.is_own:
        fill, edge, ink = colours.accent, colours.accent, colours.on_solid
    else:
        fill, edge, ink = colours.card, colours.border, colours.text
    painting.rounded(painter, box, fill, box.width() * _CORNER, edge, 1.2)
    painter.setFont(theme.font_in_pixels(box.height() * _DIGITS, bold=True))
    painting.text(painter, box, str(node.guess), ink)


def _paint_paid(painter: QPainter, paid: int, guess_box: QRectF) -> None:
    """A coin under the end of a branch. It is gold in every theme, so its ink is the light theme's."""
    gold, side = theme.colours().gold, guess_box.width()
    coin = QRectF(guess_box.left(), guess_box.bottom() + side * _PAID_GAP, side, side * _PAID_HEIGHT)
    painting.rounded(painter, coin, gold.solid, side, gold.ink)
    painter.setFont(theme.font_in_pixels(side * _DIGITS * 0.92, bold=True))
    painting.text(painter, coin, str(paid), LIGHT.text)
