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
_LONGEST_STEP = 3.6
_MARGIN = 0.3
# In parts of a guess's box.
_PAID_HEIGHT = 0.68
_PAID_GAP = 0.1
_DIGITS = 0.54
_CORNER = 0.28
_OWN_LINE = 0.13
_GROWING_MILLISECONDS = 900


class PlanTree(QWidget):
    """No two guesses share a column, so the levels can move as close together as the room demands."""

    def __init__(self, square: QWidget, tile_of: Callable[[int], QRectF]) -> None:
        """It lies on the square, in whose coordinates the tiles are given."""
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
        last_level = side * (1 + _PAID_GAP + _PAID_HEIGHT)
        step = min((room - last_level) / max(1, self.plan.depth - 1), theme.em(_LONGEST_STEP))
        boxes = {}
        for guess, level in _levels(self.plan):
            centre = QPointF(self._tile_of(guess).center().x(), margin + side / 2 + level * step)
            boxes[guess] = painting.square_at(centre, side)
        return boxes

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.plan:
            return
        boxes = self.boxes()
        with painting.on(self) as painter:
            painting.focus_ring(painter, self)
            painter.setClipRect(QRectF(0, 0, self.width(), self.height() * self._growth.progress))
            for step in self.plan.subplans():
                for branch in step.branches:
                    _paint_line(painter, boxes[step.guess], boxes[branch.guess], is_own=branch.is_own)
            for step in self.plan.subplans():
                _paint_guess(painter, step, boxes[step.guess])
                if not step.branches:
                    _paint_paid(painter, step.paid, boxes[step.guess])


def _levels(plan: Plan, level: int = 0) -> Iterator[tuple[int, int]]:
    """Each guess, with how many come before it."""
    yield plan.guess, level
    for branch in plan.branches:
        yield from _levels(branch, level + 1)


def _paint_line(painter: QPainter, start: QRectF, end: QRectF, *, is_own: bool) -> None:
    """It leaves a guess sideways, and bends down into the next. So it passes over no other guess."""
    colours = theme.colours()
    line = QPainterPath(start.center())
    line.quadTo(QPointF(end.center().x(), start.center().y()), end.center())
    if is_own:
        pen = QPen(QColor(colours.accent), start.width() * _OWN_LINE)
    else:
        pen = QPen(QColor(colours.border), 1.5)
    painter.strokePath(line, pen)


def _paint_guess(painter: QPainter, step: Plan, box: QRectF) -> None:
    colours = theme.colours()
    if step.is_own:
        fill, edge, ink = colours.accent, colours.accent, colours.on_solid
    else:
        fill, edge, ink = colours.card, colours.border, colours.text
    painting.rounded(painter, box, fill, box.width() * _CORNER, edge, 1.2)
    painter.setFont(theme.font_of(box.height() * _DIGITS, bold=True))
    painting.text(painter, box, str(step.guess), ink)


def _paint_paid(painter: QPainter, paid: int, guess: QRectF) -> None:
    """A coin under the end of a branch. It is gold in every theme, so its ink is the light theme's."""
    gold, side = theme.colours().gold, guess.width()
    coin = QRectF(guess.left(), guess.bottom() + side * _PAID_GAP, side, side * _PAID_HEIGHT)
    painting.rounded(painter, coin, gold.solid, side, gold.ink)
    painter.setFont(theme.font_of(side * _DIGITS * 0.92, bold=True))
    painting.text(painter, coin, str(paid), LIGHT.text)
