"""The square: the numbers as tiles, or as a ruler while they are many."""

import math
from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from guessgame.qt.square import brackets
from guessgame.qt.square.plan import PlanTree
from guessgame.qt.square.reveal import Reveal
from guessgame.qt.square.ruler import Ruler
from guessgame.qt.square.tiles import ON_TILE, Chart
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.motion import Animation
from guessgame.qt.widgets.waking import WakingClick
from guessgame.view.families.puzzle import Reason
from guessgame.view.language import _, paragraph
from guessgame.view.picture import Bracket, Face, Picture, Shade, Sign
from guessgame.view.play import board

Key = Qt.Key
_STRIDES = 16  # Up and Down cross the ruler in about so many steps.


class Square(theme.Themed, QWidget):
    played = Signal(int)
    pointed = Signal(int)  # On the ruler, where a click only fills the guess box.
    hovered = Signal(object)  # A number, or None. The cursor hovers too.
    cursor_moved = Signal(int)

    def __init__(self, *, has_brackets: bool = True, is_childs: bool = False) -> None:
        """The child's has one arrow, which aims at the bright tiles, and forgives an unsteady hand."""
        super().__init__()
        self._is_childs = is_childs
        self._has_brackets = has_brackets
        self._question: Reason | None = None
        self._pressed_at = QPointF()
        self._asked_by_finger: int | None = None
        self.draft: range | None = None  # A note that is being drawn.
        self._picture: Picture | None = None
        self._chart: tuple[object, Chart] | None = None  # With the tiles, size and direction it was made for.
        self._faces: dict[int, Face] = {}
        self._fading: dict[int, Face] = {}
        self._playable = False
        self._marked: int | None = None
        self._hovered: int | None = None
        self._pressed: int | None = None
        self._fade = Animation(self, 320, lambda: self._repaint_at(*self._fading))
        self._reveal: Reveal | None = None
        self.plan_tree = PlanTree(self, lambda number: self.drawing.box_of(number))
        self._waking_click = WakingClick(self)
        self._noted_tile: int | None = None
        self.cursor_at = 0
        self.is_cursor_shown = False  # From a key until a click.
        self.setObjectName("numberLine")
        self.setAccessibleName(_("Number square"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    @property
    def picture(self) -> Picture:
        assert self._picture
        return self._picture

    @property
    def brackets(self) -> dict[Bracket, QRectF]:
        chart, picture = self.drawing, self.picture
        shown = picture.brackets
        if self.draft and not any(each.is_own and each.run == self.draft for each in shown):
            shown.append(Bracket(self.draft, "?", is_own=True))
        proof = self._question.proof if self._question else picture.proof
        return brackets.lay_out(chart, proof, shown, self.height()) if isinstance(chart, Chart) else {}

    @property
    def drawing(self) -> Chart | Ruler:
        assert self._picture
        if not (grid := self._picture.grid):
            return Ruler(self._picture, self)
        made_for = (
            grid,
            self._picture.level,
            self._picture.lanes,
            self._picture.plan,
            self.size(),
            self.isRightToLeft(),
        )
        if not self._chart or made_for != self._chart[0]:
            self._chart = (
                made_for,
                Chart(
                    self._picture, grid, self, room_below=self._has_brackets, has_arrows=not self._is_childs
                ),
            )
        return self._chart[1]

    @property
    def aim(self) -> QPointF | None:
        """Of length 1: from the newest guess to the middle of the bright tiles."""
        picture = self._picture
        if not (self._is_childs and picture and picture.position.guesses) or picture.fox:
            return None
        box_of, possible = self.drawing.box_of, picture.position.possible
        middle = sum((box_of(number).center() for number in possible), QPointF()) / len(possible)
        way = middle - box_of(picture.position.guesses[-1].number).center()
        return way / max(1, math.hypot(way.x(), way.y()))

    def show_picture(self, picture: Picture, *, playable: bool = False, is_answer: bool = False) -> None:
        """If it is the answer to a move, the tiles that it rules out fade."""
        earlier = self._picture
        self._playable = playable
        if picture == earlier:
            return
        faces = self._faces
        self._picture = picture
        self._pressed = self._question = self._asked_by_finger = None
        self._faces = picture.faces(picture.tiles or range(0))
        narrowed = is_answer and faces.keys() == self._faces.keys()
        changed = [n for n, face in self._faces.items() if face is not faces[n]] if narrowed else []
        self._fading = {n: faces[n] for n in changed if isinstance(self._faces[n], Shade)}
        settled = self._fade.progress == 1
        self._fade.restart_if(bool(self._fading))
        self._hover(None)
        self._keep_cursor_in_play(picture, earlier)
        if not self.hasFocus():  # Or a screen reader would read it all out again.
            self._describe()
        self._follow_fox()
        self.plan_tree.show_plan(picture.plan)
        self._place_plan()
        if (
            earlier
            and narrowed
            and settled
            and not self._is_childs
            and _marks_of(picture) == _marks_of(earlier)
        ):
            # A tile that fades looks as it did until the next frame.
            self._repaint_at(*(set(changed) - set(self._fading) if self._fade.progress < 1 else changed))
            if picture.stack and isinstance(chart := self.drawing, Chart):
                for number in changed:
                    self.update(chart.with_stack(number).toAlignedRect())
        else:
            self.update()

    @property
    def tile_at_cursor(self) -> str:
        return board.tile(self._picture, self.cursor_at) if self._picture and self._takes_cursor else ""

    def restyle(self) -> None:
        self._chart = None
        self._place_plan()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_plan()

    def show_chosen_tile(self, number: int | None) -> None:
        """Ring the tile at which a note is being made, or with None stop that."""
        self._repaint_at(self._noted_tile, number)
        self._noted_tile = number

    def show_question(self, answer: Reason | None) -> None:
        """In place of the proof's own marks."""
        if answer != self._question:
            self._question = answer
            self.update()

    def show_draft(self, run: range | None) -> None:
        if run != self.draft:
            self.draft = run
            self.update()

    def is_wobble(self, pressed: QPointF, now: QPointF) -> bool:
        """A hand that strays so little is still clicking, even if it crosses into the next tile."""
        return (now - pressed).manhattanLength() < max(theme.em(0.9), QApplication.startDragDistance())

    def celebrate(self) -> None:
        if self._reveal:
            self._reveal.celebrate()
        self.plan_tree.grow()

    def hide_fox(self) -> None:
        """A search begins. Nothing is left of where a hider has been."""
        self._hover(None)
        self.cursor_at, self.is_cursor_shown = self.picture.position.possible[0], False
        if self.window().focusWidget() is not self:  # Or it would take the place of what is being said.
            self._describe()
        self._open_reveal().dive(self.picture.level.rules.numbers)
        self.update()

    def go_to_typed(self, number: int) -> None:
        """A number with no tile takes the cursor away, so that Enter plays no other in its place."""
        if number in self._faces:
            self.move_cursor(number)
        else:
            self.is_cursor_shown = False
            self.update()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """On the child's board Tab steps through the bright tiles, for those who have only two switches."""
        if self._is_childs and self._playable and self.hasFocus():
            bright = [*self.picture.position.possible][:: 1 if forwards else -1]
            at = self.cursor_at
            further = [n for n in bright if not self.is_cursor_shown or (n > at if forwards else n < at)]
            if further and (forwards or self.is_cursor_shown):
                self.move_cursor(further[0])
                return True
        return super().focusNextPrevChild(forwards)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_fox()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._reveal:
            self._reveal.leave()

    def focusInEvent(self, event: QFocusEvent) -> None:
        by_tab = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        self.is_cursor_shown |= by_tab
        if self._is_childs and self._playable and event.reason() is Qt.FocusReason.TabFocusReason:
            self.cursor_at = self.picture.position.possible[0]
            self._describe()
        self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hover(None)
        self._describe()
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self._takes_cursor:
            event.ignore()
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space):
            if self.is_cursor_shown and self._playable and self.cursor_at in self.picture.position.possible:
                self.played.emit(self.cursor_at)
            else:
                self.move_cursor(self.cursor_at)
        elif (
            to := cursor_after(self.picture, self.cursor_at, event.key(), mirrored=self.isRightToLeft())
        ) is None:
            event.ignore()
        else:
            self.move_cursor(to)

    def mark(self, number: int | None) -> None:
        if number != self._marked:
            self._repaint_at(self._marked, number)
            self._marked = number

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._pointed_at(event.position()))
        if self._hovered is not None and not self._faces and event.buttons() & Qt.MouseButton.LeftButton:
            self.pointed.emit(self._hovered)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.is_cursor_shown = False
        self._repaint_at(self.cursor_at)
        self.mouseMoveEvent(event)
        self._pressed_at = event.position()
        plays = self._is_childs or event.button() is Qt.MouseButton.LeftButton
        if self._waking_click.is_this_press() and self.picture.level.is_puzzle:
            plays = False
        self._pressed = self._playable_at(event.position()) if plays else None
        # A finger cannot point without pressing, so its first tap on a tile of the proof only asks.
        by_finger = event.deviceType() is QInputDevice.DeviceType.TouchScreen
        if by_finger and self._question and self._hovered != self._asked_by_finger:
            self._pressed = None
        self._asked_by_finger = self._hovered

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = None  # The second click was aimed at a picture that may be gone.
        if self._question and self._asked_by_finger is not None:
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        self._pressed = None
        stayed = pressed == self._playable_at(event.position()) or self.is_wobble(
            self._pressed_at, event.position()
        )
        if self._faces and pressed is not None and (stayed or self._is_childs):
            self.played.emit(pressed)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._picture:
            return
        drawing = self.drawing
        with painting.on(self) as painter:
            if self._picture.hidden:
                self._paint_cover(painter)
            elif isinstance(drawing, Ruler):
                pointed = (self._hovered, self._marked, self.cursor_at if self._has_cursor else None)
                drawing.paint(painter, [number for number in pointed if number is not None])
            else:
                self._paint_tiles(painter, drawing, self._picture, event)
            if not self._takes_cursor:
                painting.focus_ring(painter, self)

    @property
    def _takes_cursor(self) -> bool:
        """A proof can be questioned even when its try is over."""
        return self._picture is not None and (self._playable or self._picture.proof is not None)

    @property
    def _has_cursor(self) -> bool:
        return self.is_cursor_shown and self._takes_cursor and self.hasFocus()

    def move_cursor(self, number: int, *, quietly: bool = False) -> None:
        self._repaint_at(self.cursor_at, number)
        self.cursor_at = number
        self.is_cursor_shown = True
        self._hover(number if self._can_point_at(number) else None)
        if not quietly:
            self.cursor_moved.emit(number)

    def _keep_cursor_in_play(self, picture: Picture, earlier: Picture | None) -> None:
        """A new round puts it at the start, since the middle would be a hint."""
        if possible := picture.position.possible:
            self._repaint_at(self.cursor_at)
            goes_on = earlier and earlier.level == picture.level and (picture.fox or not earlier.fox)
            self.cursor_at = possible.nearest(self.cursor_at) if goes_on else possible[0]
            if picture.safe and not (earlier and earlier.safe):  # Show Me has just marked it.
                self.cursor_at = picture.safe[0]
            self._repaint_at(self.cursor_at)

    def _place_plan(self) -> None:
        if self._picture and self._picture.plan:
            top = round(self.drawing.box_of(self._picture.plan.guess).bottom()) + 2
            self.plan_tree.setGeometry(0, top, self.width(), self.height() - top)

    def _describe(self) -> None:
        picture = self._picture
        self.setAccessibleDescription(
            paragraph(board.square(picture), self.tile_at_cursor) if picture and not picture.hidden else ""
        )

    def _open_reveal(self) -> Reveal:
        """Made on first use, when the square is on the page that it will cover."""
        self._reveal = self._reveal or Reveal(self, lambda: self.drawing)
        return self._reveal

    def _follow_fox(self) -> None:
        if self._reveal:
            self._reveal.leave()
        if self._picture and self._picture.fox and self.isVisible():
            number, mood = self._picture.fox
            guessed = [each for each, _sign in self._picture.signs if each != number and each in self._faces]
            self._open_reveal().show_fox(number, mood, guessed)

    def _paint_cover(self, painter: QPainter) -> None:
        plain = theme.colours().plain
        box = QRectF(self.rect())
        painting.rounded(painter, box, plain.tint, theme.em(0.8))
        painting.sign(
            painter,
            Sign.PAUSE,
            painting.square_at(box.center(), min(box.width(), box.height()) / 3),
            plain.ink,
        )

    def _paint_tiles(self, painter: QPainter, chart: Chart, picture: Picture, event: QPaintEvent) -> None:
        stale = chart.numbers_in(event.rect().toRectF())
        for (face, hovered), run in groupby(
            stale, lambda n: (self._faces[n], n == self._hovered and self._invites_click(n))
        ):
            chart.paint(painter, run, face, hovered=hovered)
        if aim := self.aim:
            newest = picture.position.guesses[-1].number
            chart.paint(painter, [newest], self._faces[newest], aim=aim)
        if left := 1 - self._fade.progress:
            painter.setOpacity(left)
            for face, run in groupby(filter(self._fading.__contains__, stale), self._fading.__getitem__):
                chart.paint(painter, run, face)
            painter.setOpacity(1)
        for number in stale if picture.stack else ():
            chart.paint_stack(painter, number, picture.stack_height(number), self._faces[number])
        for number in (
            self._question.marked if self._question else filter(picture.marked.__contains__, self._faces)
        ):
            chart.ring(painter, number, ON_TILE.bad.solid)
        if picture.safe:  # All else steps back.
            veil = QColor(theme.colours().window)
            veil.setAlphaF(0.5)
            for number in (number for number in stale if self._faces[number] is not Sign.TICK):
                painter.fillRect(chart.with_stack(number), veil)
        for bracket, box in self.brackets.items():
            brackets.paint(painter, bracket, box, self.width())
        for number in filter(picture.best.__contains__, self._faces):
            chart.underline(painter, number)
        for marked in (self._marked, self._noted_tile):
            if marked is not None and marked in self._faces:
                chart.ring(painter, marked, ON_TILE.accent)
        if self._has_cursor:
            chart.cursor(painter, self.cursor_at)
        for number in filter(picture.position.possible.__contains__, picture.crossed | picture.losers):
            chart.cross(painter, number, is_own=number not in picture.losers)

    def _can_point_at(self, number: int) -> bool:
        proof = self.picture.proof
        return (self._playable and number in self.picture.position.possible) or bool(
            proof and number in proof.run
        )

    def _pointed_at(self, point: QPointF) -> int | None:
        number = self.drawing.number_at(point) if self._takes_cursor else None
        return number if number is not None and self._can_point_at(number) else None

    def _playable_at(self, point: QPointF) -> int | None:
        number = self._pointed_at(point)
        is_possible = number is not None and number in self.picture.position.possible
        return number if self._playable and is_possible else None

    def _invites_click(self, number: int) -> bool:
        """Whether it lights up under the pointer. A crossed tile does not, since the game will refuse it."""
        picture = self.picture
        return (
            self._playable
            and number in picture.position.possible
            and number not in picture.crossed | picture.losers
        )

    def _hover(self, number: int | None) -> None:
        if number != self._hovered:
            self._repaint_at(self._hovered, number)
            self._hovered = number
            self.hovered.emit(number)
            self.setCursor(
                Qt.CursorShape.ArrowCursor if number is None else Qt.CursorShape.PointingHandCursor
            )

    def _repaint_at(self, *numbers: int | None) -> None:
        if not self._faces:
            self.update()
        elif tiles := [number for number in numbers if number is not None and number in self._faces]:
            for box in map(self.drawing.box_of, tiles):
                self.update(box.adjusted(-2, -theme.em(0.4), 2, 2).toAlignedRect())


def _marks_of(picture: Picture) -> tuple[object, ...]:
    """All that is drawn beside the tiles' faces and stacks."""
    return (
        picture.best,
        picture.marked,
        picture.hidden,
        picture.proof,
        picture.losers,
        picture.brackets,
        picture.crossed,
        picture.safe,
        picture.plan,
    )


def cursor_after(picture: Picture, number: int, key: int, *, mirrored: bool) -> int | None:
    """None for a key that does not move it."""
    possible = picture.position.possible
    grid = picture.grid
    across = -1 if mirrored else 1
    rise = (1 if grid.rows == 1 else grid.across) if grid else max(1, len(possible) // _STRIDES)
    steps: dict[int, int] = {
        Key.Key_Right: across,
        Key.Key_Left: -across,
        Key.Key_Up: rise,
        Key.Key_Down: -rise,
        Key.Key_Home: possible[0] - number,
        Key.Key_End: possible[-1] - number,
    }
    if key not in steps:
        return None
    numbers = grid.numbers if grid else possible
    return min(max(number + steps[key], numbers[0]), numbers[-1])
