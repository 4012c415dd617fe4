"""The square: the numbers as tiles, or as a ruler while they are many."""

from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.coins import paint_stack
from guessgame.qt.widgets.motion import Animation, confetti
from guessgame.qt.widgets.ruler import Ruler
from guessgame.qt.widgets.tiles import ON_TILE, Chart
from guessgame.view.language import _
from guessgame.view.picture import Face, Picture, Shade, Sign
from guessgame.view.play import board


class Square(theme.Themed, QWidget):
    played = Signal(int)
    pointed = Signal(int)  # On the ruler, where a click only fills the guess box.
    hovered = Signal(object)  # A number, or None.

    def __init__(self) -> None:
        super().__init__()
        self._picture: Picture | None = None
        self._chart: tuple[object, Chart] | None = None  # With the tiles, size and direction it was made for.
        self._faces: dict[int, Face] = {}
        self._fading: dict[int, Face] = {}
        self._playable = False
        self._marked: int | None = None
        self._hovered: int | None = None
        self._pressed: int | None = None
        self._fade = Animation(self, 320, lambda: self._repaint_at(*self._fading))
        self._confetti = Animation(self, 850)
        self.setObjectName("numberLine")
        self.setAccessibleName(_("Number square"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    @property
    def drawing(self) -> Chart | Ruler:
        assert self._picture
        if not (grid := self._picture.grid):
            return Ruler(self._picture, self)
        under_coins = self._picture.level.offers_prices
        plan = (grid, under_coins, self.size(), self.isRightToLeft())
        if not self._chart or plan != self._chart[0]:
            self._chart = plan, Chart(grid, self, under_coins=under_coins)
        return self._chart[1]

    def show_picture(self, picture: Picture, *, playable: bool = False) -> None:
        earlier = self._picture
        self._playable = playable
        if picture == earlier:
            return
        faces = self._faces
        self._picture = picture
        self._pressed = None
        self._faces = picture.faces(picture.tiles or range(0))
        narrowed = (
            earlier and picture.position.before(-1) == earlier.position and faces.keys() == self._faces.keys()
        )
        changed = [n for n, face in self._faces.items() if face is not faces[n]] if narrowed else []
        self._fading = {n: faces[n] for n in changed if isinstance(self._faces[n], Shade)}
        settled = self._fade.progress == self._confetti.progress == 1
        self._fade.restart_if(bool(self._fading))
        self._confetti.stop()
        self._hover(None)
        self.setAccessibleDescription("" if picture.hidden else board.square(picture))
        if earlier and narrowed and settled and _has_only_tiles(picture) and _has_only_tiles(earlier):
            # A tile that fades looks as it did until the next frame.
            self._repaint_at(*(set(changed) - set(self._fading) if self._fade.progress < 1 else changed))
        else:
            self.update()

    def restyle(self) -> None:
        self._chart = None
        self.update()

    def celebrate(self) -> None:
        self._confetti.restart_if(True)

    def mark(self, number: int | None) -> None:
        if number != self._marked:
            self._repaint_at(self._marked, number)
            self._marked = number

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._playable_at(event.position()))
        if self._hovered is not None and not self._faces and event.buttons() & Qt.MouseButton.LeftButton:
            self.pointed.emit(self._hovered)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._pressed = self._hovered if event.button() is Qt.MouseButton.LeftButton else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._pressed = None  # The second click was aimed at a picture that may be gone.

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed = self._pressed
        self._pressed = None
        if self._faces and pressed is not None and pressed == self._playable_at(event.position()):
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
                drawing.paint(
                    painter, [number for number in (self._hovered, self._marked) if number is not None]
                )
            else:
                self._paint_tiles(painter, drawing, self._picture, event)
            for number, sign in self._picture.signs:
                if sign is Sign.FOUND and self._confetti.progress < 1:
                    confetti(
                        painter,
                        drawing.box_of(number).center(),
                        min(self.width(), self.height()) * 0.6,
                        self._confetti.progress,
                    )
            painting.focus_ring(painter, self)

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
        for (face, hovered), run in groupby(stale, lambda n: (self._faces[n], n == self._hovered)):
            chart.paint(painter, run, face, hovered=hovered)
        if left := 1 - self._fade.progress:
            painter.setOpacity(left)
            for face, run in groupby(filter(self._fading.__contains__, stale), self._fading.__getitem__):
                chart.paint(painter, run, face)
            painter.setOpacity(1)
        if picture.level.offers_prices:
            for number in stale:
                paint_stack(
                    painter,
                    chart.box_of(number),
                    chart.headroom,
                    picture.level.cost(number),
                    self._faces[number],
                )
        for number in filter(picture.marked.__contains__, self._faces):
            chart.ring(painter, number, ON_TILE.bad.solid)
        if picture.bracket:
            span, label = picture.bracket
            chart.bracket(painter, span[0], span[-1], label)
        for number in filter(picture.best.__contains__, self._faces):
            chart.underline(painter, number)
        if self._marked is not None and self._marked in self._faces:
            chart.ring(painter, self._marked, ON_TILE.accent)

    def _playable_at(self, point: QPointF) -> int | None:
        number = self.drawing.number_at(point) if self._playable else None
        return (
            number
            if self._picture and number is not None and number in self._picture.position.possible
            else None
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
                self.update(box.adjusted(-2, -2, 2, 2).toAlignedRect())


def _has_only_tiles(picture: Picture) -> bool:
    return not (picture.best or picture.marked or picture.hidden or picture.level.offers_prices)
