"""The square: the numbers as tiles, or as a ruler while they are many."""

import math
from collections.abc import Container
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
from guessgame.qt.square.tiles import ON_TILE, TileLayout
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.motion import Animation
from guessgame.qt.widgets.waking import WakingClick
from guessgame.view.families.puzzle import Reason
from guessgame.view.language import _, paragraph
from guessgame.view.picture import Bracket, Face, Picture, Shade, Sign
from guessgame.view.play import board

Key = Qt.Key
_PRESSES_ACROSS_RULER = 16  # Of Up or Down, roughly.

_FADE_MILLISECONDS = 320


class Square(theme.Themed, QWidget):
    """Shows a Picture, and lets the player pick a number on it by mouse, finger or keys."""

    played = Signal(int)
    ruler_clicked = Signal(int)  # That only fills the guess box.
    hovered = Signal(object)  # A number, or None. The cursor hovers too.
    cursor_moved = Signal(int)

    def __init__(self, *, has_brackets: bool = True, is_childs: bool = False) -> None:
        """The child's square has one arrow, aimed at the possible tiles, and forgives an unsteady hand."""
        super().__init__()
        self._is_childs = is_childs
        self._has_brackets = has_brackets
        self._shown_reason: Reason | None = None
        self._pressed_at = QPointF()
        self._tile_explained_by_tap: int | None = None
        self.draft: range | None = None  # A note that is being drawn.
        self._picture: Picture | None = None
        self._tile_layout: TileLayout | None = None
        self._tile_layout_is_for: object = None
        self._faces: dict[int, Face] = {}
        self._fading: dict[int, Face] = {}
        self._playable = False
        self._typed_guess: int | None = None
        self._hovered: int | None = None
        self._pressed: int | None = None
        self._fade = Animation(self, _FADE_MILLISECONDS, lambda: self._repaint_at(*self._fading))
        self._reveal: Reveal | None = None
        self.plan_tree = PlanTree(self, lambda number: self.drawing.box_of(number))
        self._waking_click = WakingClick(self)
        self._chosen_tile: int | None = None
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
        """Each bracket that is on show, the draft included, with the box that it is drawn in."""
        chart, picture = self.drawing, self.picture
        shown = picture.brackets
        if self.draft and not any(each.is_own and each.run == self.draft for each in shown):
            shown.append(Bracket(self.draft, "?", is_own=True))
        proof = self._shown_reason.proof if self._shown_reason else picture.proof
        return brackets.lay_out(chart, proof, shown, self.height()) if isinstance(chart, TileLayout) else {}

    @property
    def drawing(self) -> TileLayout | Ruler:
        """What lays out and paints the numbers now. Tiles are laid out again only when they must be."""
        picture = self.picture
        grid = picture.grid
        if not grid:
            return Ruler(picture, self)
        conditions = (
            grid,
            picture.level,
            picture.lane_count,
            picture.plan,
            self.size(),
            self.isRightToLeft(),
        )
        if not self._tile_layout or conditions != self._tile_layout_is_for:
            self._tile_layout_is_for = conditions
            self._tile_layout = TileLayout(
                picture, grid, self, room_below=self._has_brackets, has_arrows=not self._is_childs
            )
        return self._tile_layout

    @property
    def _has_tiles(self) -> bool:
        return bool(self._faces)

    @property
    def aim(self) -> QPointF | None:
        """On the child's square, the direction from the newest guess to the middle of the possible tiles."""
        picture = self._picture
        if not (self._is_childs and picture and picture.position.guesses) or picture.fox:
            return None
        box_of, possible = self.drawing.box_of, picture.position.possible
        middle = sum((box_of(number).center() for number in possible), QPointF()) / len(possible)
        way = middle - box_of(picture.position.guesses[-1].number).center()
        return way / max(1, math.hypot(way.x(), way.y()))

    def show_picture(self, picture: Picture, *, playable: bool = False, is_answer: bool = False) -> None:
        """Show a picture. If it is the answer to a move, the tiles that it rules out fade."""
        earlier = self._picture
        self._playable = playable
        if picture == earlier:
            return
        old_faces = self._faces
        was_fading = self._fade.progress < 1
        self._picture = picture
        self._faces = picture.faces(picture.tiles or range(0))
        self._pressed = self._shown_reason = self._tile_explained_by_tap = None

        narrows_same_tiles = is_answer and old_faces.keys() == self._faces.keys()
        changed = []
        if narrows_same_tiles:
            changed = [number for number, face in self._faces.items() if face is not old_faces[number]]
        self._fading = {
            number: old_faces[number] for number in changed if isinstance(self._faces[number], Shade)
        }
        self._fade.restart_if(bool(self._fading))

        self._hover(None)
        self._keep_cursor_in_play(picture, earlier)
        if not self.hasFocus():  # With the focus here, a screen reader would read it all out again.
            self._describe()
        self._follow_fox()
        self.plan_tree.show_plan(picture.plan)
        self._place_plan()

        has_same_overlays = earlier is not None and _overlays_of(picture) == _overlays_of(earlier)
        if narrows_same_tiles and has_same_overlays and not was_fading and not self._is_childs:
            self._repaint_only(changed)
        else:
            self.update()

    def _repaint_only(self, changed: list[int]) -> None:
        """Repaint just the tiles that an answer has changed, which is quicker than all of them."""
        if self._fade.progress < 1:
            # The fade repaints its own tiles, which look as they did until its first frame.
            self._repaint_at(*(number for number in changed if number not in self._fading))
        else:
            self._repaint_at(*changed)
        drawing = self.drawing
        if self.picture.stack and isinstance(drawing, TileLayout):
            for number in changed:
                self.update(drawing.with_stack(number).toAlignedRect())

    @property
    def tile_at_cursor(self) -> str:
        """The tile at the cursor, in words for a screen reader."""
        return (
            board.describe_tile(self._picture, self.cursor_at)
            if self._picture and self._can_use_cursor
            else ""
        )

    def restyle(self) -> None:
        self._tile_layout = None
        self._place_plan()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_plan()

    def show_chosen_tile(self, number: int | None) -> None:
        """Ring the tile at which a note is being made, or with None stop that."""
        self._repaint_at(self._chosen_tile, number)
        self._chosen_tile = number

    def show_reason(self, reason: Reason | None) -> None:
        """Show why one tile of a proof loses, in place of the proof's own marks. None goes back to those."""
        if reason != self._shown_reason:
            self._shown_reason = reason
            self.update()

    def show_draft(self, run: range | None) -> None:
        if run != self.draft:
            self.draft = run
            self.update()

    def is_wobble(self, pressed: QPointF, now: QPointF) -> bool:
        """Whether the pointer has strayed so little that this is still a click, even into the next tile."""
        return (now - pressed).manhattanLength() < max(theme.em(0.9), QApplication.startDragDistance())

    def celebrate(self) -> None:
        if self._reveal:
            self._reveal.celebrate()
        self.plan_tree.grow()

    def start_search(self) -> None:
        """Let the fox dive behind the tiles, and remove all signs of where a hider has been."""
        self._hover(None)
        self.cursor_at, self.is_cursor_shown = self.picture.position.possible[0], False
        if self.window().focusWidget() is not self:  # With the focus here, it would cut a screen reader off.
            self._describe()
        self._get_reveal().dive(self.picture.level.rules.numbers)
        self.update()

    def go_to_typed(self, number: int) -> None:
        """Move the cursor to a typed number.

        If that has no tile, hide the cursor, so Enter plays no other.
        """
        if number in self._faces:
            self.move_cursor(number)
        else:
            self.is_cursor_shown = False
            self.update()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """On the child's square, Tab steps through the possible tiles, for play with two switches."""
        if self._is_childs and self._playable and self.hasFocus():
            tile = self._next_possible_tile() if forwards else self._previous_possible_tile()
            if tile is not None:
                self.move_cursor(tile)
                return True
        return super().focusNextPrevChild(forwards)

    def _next_possible_tile(self) -> int | None:
        possible = self.picture.position.possible
        if not self.is_cursor_shown:
            return possible[0]
        return next((number for number in possible if number > self.cursor_at), None)

    def _previous_possible_tile(self) -> int | None:
        if not self.is_cursor_shown:
            return None
        return max(
            (number for number in self.picture.position.possible if number < self.cursor_at), default=None
        )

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
        if not self._can_use_cursor:
            event.ignore()
            return
        target = cursor_after(self.picture, self.cursor_at, event.key(), mirrored=self.isRightToLeft())
        if target is not None:
            self.move_cursor(target)
        elif event.key() not in (*ENTER_KEYS, Qt.Key.Key_Space):
            event.ignore()
        elif self.is_cursor_shown and self._playable and self.cursor_at in self.picture.position.possible:
            self.played.emit(self.cursor_at)
        else:
            self.move_cursor(self.cursor_at)  # This shows the cursor, so that nothing is played unseen.

    def ring_typed_guess(self, number: int | None) -> None:
        """Ring the number that is in the guess box, or with None stop that."""
        if number != self._typed_guess:
            self._repaint_at(self._typed_guess, number)
            self._typed_guess = number

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._pointed_at(event.position()))
        if self._hovered is not None and not self._has_tiles and event.buttons() & Qt.MouseButton.LeftButton:
            self.ruler_clicked.emit(self._hovered)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.is_cursor_shown = False
        self._repaint_at(self.cursor_at)
        self.mouseMoveEvent(event)
        self._pressed_at = event.position()
        plays = self._is_childs or event.button() is Qt.MouseButton.LeftButton
        has_woken_window = self._waking_click.take_press()
        if has_woken_window and self.picture.level.is_puzzle:
            plays = False
        self._pressed = self._playable_at(event.position()) if plays else None
        # A finger cannot hover, so its first tap on a tile of the proof only shows why that tile loses.
        by_finger = event.deviceType() is QInputDevice.DeviceType.TouchScreen
        if by_finger and self._shown_reason and self._hovered != self._tile_explained_by_tap:
            self._pressed = None
        self._tile_explained_by_tap = self._hovered

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = None  # The second click was aimed at a picture that may be gone.
        if self._shown_reason and self._tile_explained_by_tap is not None:
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        self._pressed = None
        stayed = pressed == self._playable_at(event.position()) or self.is_wobble(
            self._pressed_at, event.position()
        )
        if self._has_tiles and pressed is not None and (stayed or self._is_childs):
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
                pointed = (self._hovered, self._typed_guess, self.cursor_at if self._shows_cursor else None)
                drawing.paint(painter, [number for number in pointed if number is not None])
            else:
                self._paint_tiles(painter, drawing, event)
            if not self._can_use_cursor:
                painting.focus_ring(painter, self)

    @property
    def _can_use_cursor(self) -> bool:
        """Whether there are tiles to play, or a proof to explore, which can be done after its try is over."""
        return self._picture is not None and (self._playable or self._picture.proof is not None)

    @property
    def _shows_cursor(self) -> bool:
        return self.is_cursor_shown and self._can_use_cursor and self.hasFocus()

    def move_cursor(self, number: int, *, quietly: bool = False) -> None:
        self._repaint_at(self.cursor_at, number)
        self.cursor_at = number
        self.is_cursor_shown = True
        self._hover(number if self._can_point_at(number) else None)
        if not quietly:
            self.cursor_moved.emit(number)

    def _keep_cursor_in_play(self, picture: Picture, earlier: Picture | None) -> None:
        """Move the cursor to a possible number.

        A new round puts it at the lowest: the middle would be a hint.
        """
        possible = picture.position.possible
        if not possible:
            return
        is_new_round = earlier is None or earlier.level != picture.level or (earlier.fox and not picture.fox)
        has_just_shown_safe_guess = picture.safe and not (earlier and earlier.safe)
        self._repaint_at(self.cursor_at)
        if has_just_shown_safe_guess:
            self.cursor_at = picture.safe[0]
        elif is_new_round:
            self.cursor_at = possible[0]
        else:
            self.cursor_at = possible.nearest(self.cursor_at)
        self._repaint_at(self.cursor_at)

    def _place_plan(self) -> None:
        if self._picture and self._picture.plan:
            top = round(self.drawing.box_of(self._picture.plan.guess).bottom()) + 2
            self.plan_tree.setGeometry(0, top, self.width(), self.height() - top)

    def _describe(self) -> None:
        """Tell a screen reader what the square shows."""
        picture = self._picture
        self.setAccessibleDescription(
            paragraph(board.describe_square(picture), self.tile_at_cursor)
            if picture and not picture.hidden
            else ""
        )

    def _get_reveal(self) -> Reveal:
        """The overlay with the fox.

        It is made on first use, when the square is on the page that it covers.
        """
        self._reveal = self._reveal or Reveal(self, lambda: self.drawing)
        return self._reveal

    def _follow_fox(self) -> None:
        """Show the fox at its number if the picture has it, and else take it away."""
        if self._reveal:
            self._reveal.leave()
        if self._picture and self._picture.fox and self.isVisible():
            number, mood = self._picture.fox
            guessed = [each for each, _sign in self._picture.signs if each != number and each in self._faces]
            self._get_reveal().show_fox(number, mood, guessed)

    def _paint_cover(self, painter: QPainter) -> None:
        """Hide the numbers during a pause."""
        plain = theme.colours().plain
        box = QRectF(self.rect())
        painting.rounded(painter, box, plain.tint, theme.em(0.8))
        painting.sign(
            painter,
            Sign.PAUSE,
            painting.square_at(box.center(), min(box.width(), box.height()) / 3),
            plain.ink,
        )

    def _paint_tiles(self, painter: QPainter, layout: TileLayout, event: QPaintEvent) -> None:
        picture = self.picture
        dirty = layout.numbers_in(event.rect().toRectF())
        self._paint_faces(painter, layout, dirty)
        if picture.stack:
            for number in dirty:
                layout.paint_stack(painter, number, picture.stack_height(number), self._faces[number])
        in_proof = self._shown_reason.marked if self._shown_reason else self._tiles_among(picture.marked)
        for number in in_proof:
            layout.ring(painter, number, ON_TILE.bad.solid)
        if picture.safe:
            self._dim_all_but_safe(painter, layout, dirty)
        for bracket, box in self.brackets.items():
            brackets.paint(painter, bracket, box, self.width())
        for number in self._tiles_among(picture.best):
            layout.underline(painter, number)
        for ringed in (self._typed_guess, self._chosen_tile):
            if ringed is not None and ringed in self._faces:
                layout.ring(painter, ringed, ON_TILE.accent)
        if self._shows_cursor:
            layout.cursor(painter, self.cursor_at)
        for number in picture.crossed | picture.slip_tiles:
            if number in picture.position.possible:
                layout.cross(painter, number, is_own=number not in picture.slip_tiles)

    def _paint_faces(self, painter: QPainter, layout: TileLayout, numbers: list[int]) -> None:
        """Draw the tiles, and over any that are fading what they looked like before."""

        def look_of(number: int) -> tuple[Face, bool]:
            return self._faces[number], number == self._hovered and self._invites_click(number)

        for (face, is_hovered), alike in groupby(numbers, look_of):
            layout.paint(painter, alike, face, hovered=is_hovered)
        if aim := self.aim:
            newest = self.picture.position.guesses[-1].number
            layout.paint(painter, [newest], self._faces[newest], aim=aim)
        if self._fade.progress < 1:
            painter.setOpacity(1 - self._fade.progress)
            fading = (number for number in numbers if number in self._fading)
            for old_face, alike in groupby(fading, lambda number: self._fading[number]):
                layout.paint(painter, alike, old_face)
            painter.setOpacity(1)

    def _dim_all_but_safe(self, painter: QPainter, layout: TileLayout, numbers: list[int]) -> None:
        veil = QColor(theme.colours().window)
        veil.setAlphaF(0.5)
        for number in numbers:
            if self._faces[number] is not Sign.TICK:
                painter.fillRect(layout.with_stack(number), veil)

    def _tiles_among(self, numbers: Container[int]) -> list[int]:
        return [number for number in self._faces if number in numbers]

    def _can_point_at(self, number: int) -> bool:
        proof = self.picture.proof
        is_in_proof = proof is not None and number in proof.run
        return is_in_proof or (self._playable and number in self.picture.position.possible)

    def _pointed_at(self, point: QPointF) -> int | None:
        number = self.drawing.number_at(point) if self._can_use_cursor else None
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
            and number not in picture.crossed | picture.slip_tiles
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
        """Repaint those tiles, with the rings and crosses on them. The ruler is always repainted whole."""
        if not self._has_tiles:
            self.update()
            return
        for number in numbers:
            if number is not None and number in self._faces:
                self.update(self.drawing.box_of(number).adjusted(-2, -theme.em(0.4), 2, 2).toAlignedRect())


def _overlays_of(picture: Picture) -> tuple[object, ...]:
    """All that is drawn beside the tiles' faces and stacks."""
    return (
        picture.best,
        picture.marked,
        picture.hidden,
        picture.proof,
        picture.slip_tiles,
        picture.brackets,
        picture.crossed,
        picture.safe,
        picture.plan,
    )


def cursor_after(picture: Picture, number: int, key: int, *, mirrored: bool) -> int | None:
    """The number that a key moves the cursor to, or None for a key that does not move it."""
    possible = picture.position.possible
    grid = picture.grid
    across = -1 if mirrored else 1
    if not grid:
        rise = max(1, len(possible) // _PRESSES_ACROSS_RULER)
    elif grid.rows == 1:
        rise = 1
    else:
        rise = grid.across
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
