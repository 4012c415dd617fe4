"""The hundred chart, bottom-up so that greater is upwards: its tiles, and the coins or blocks on them."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QStaticText
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.style.colours import LIGHT, RAINBOW, Colours, Hue
from guessgame.view import figures
from guessgame.view.language import isolated
from guessgame.view.picture import ARROWS, Face, Grid, Picture, Shade, Sign, Stack

ON_TILE = LIGHT  # Possible tiles are bright in every theme, so their rings have the light theme's colours.
_LONGEST_LABEL = 5
_PLAYABLE = (Shade.POSSIBLE, Shade.ON_A_LIE)
# In font sizes, for tiles in one row.
_WIDEST_PITCH = 7
_LOWEST_TILE = 3.3
_BRACKETS = 10
_LOWEST_LANE = 1.35
_PLAN_LEVEL = 3.2
# In parts of the height.
_USUAL_FOR_BRACKETS = 0.3
_MOST_UNDER_TILES = 0.52
_MOST_FOR_FOX = 0.12  # Above the tallest tower.

_DEAREST = 9
_FOOT = 0.3  # The gap above the tile, in steps.


class Chart:
    def __init__(
        self, picture: Picture, grid: Grid, widget: QWidget, *, room_below: bool, has_arrows: bool
    ) -> None:
        self._has_arrows = has_arrows  # Without, whoever owns it draws the one that is wanted.
        self._widget = widget
        self._stack = stack = picture.stack
        room = widget.height()
        self.pitch = max(1, min(widget.width() // grid.across, room // grid.rows))
        if grid.rows == 1:
            self.pitch = min(self.pitch, theme.em(_WIDEST_PITCH), room // 4 if stack else room)
        gap = max(2, round(self.pitch / 12))
        self.side = self.tall = self.pitch - gap
        if grid.rows == 1:  # Narrow tiles grow tall, for an arrow over the number and for fingers.
            wanted_height = max(theme.em(_LOWEST_TILE), 0 if stack else round(self.side * 1.25))
            self.tall = max(self.side, min(wanted_height, room // 4 if stack else room - gap))
            if picture.plan:  # Nothing is left to press, and the plan needs the room.
                self.tall = max(self.side, min(self.tall, room // 8))
        height = grid.rows * (self.tall + gap) - gap
        widest = max(map(figures.number, (grid.numbers[0], grid.numbers[-1])), key=len)
        self._split = len(widest) > _LONGEST_LABEL
        wanted = max(self.side * 0.34 * theme.zoom(), min(theme.em(1.1), self.tall * 0.46))
        digits = "0" * (3 if self._split else len(widest))
        self._digits = painting.fitting(digits, self.side * 0.88, min(wanted, self.tall * 0.52), bold=True)
        self._lead = painting.fitting(widest[:-3], self.side * 0.9, self.side * 0.22)
        self._price_pixels = min(self._digits.pixelSize(), theme.em(1.3))
        self._has_plan = picture.plan is not None
        below = _room_under_tiles(picture, room) if room_below else 0
        for_fox = round(min(self.side, room * _MOST_FOR_FOX)) if self.has_towers else 0
        self._stack_heights = self._measure_stacks(picture, grid, room - height - below - for_fox - 2)
        headroom = max(self._stack_heights.values()) + for_fox
        left = (widget.width() - grid.across * self.pitch + gap) // 2
        top = (room - height - below + headroom) // 2
        top_row = grid.row_of(grid.numbers[-1])
        self._boxes = {
            number: painting.mirrored(
                widget,
                QRectF(
                    left + grid.column_of(number) * self.pitch,
                    top + (top_row - grid.row_of(number)) * self.pitch,
                    self.side,
                    self.tall,
                ),
            )
            for number in grid.numbers
        }

    @property
    def has_towers(self) -> bool:
        """Whether the fox comes out on top of a stack, which then stays whole."""
        return self._stack is Stack.BLOCKS or self._has_plan

    def _measure_stacks(self, picture: Picture, grid: Grid, room: int) -> dict[int, int]:
        if not (stack := self._stack):
            return dict.fromkeys(grid.numbers, 0)
        price = _price_height(stack, self._price_pixels)
        step = self.side * 0.7 if stack is Stack.BLOCKS else max(self.side * 0.2, theme.em(1.2))
        tallest = len(grid.numbers) if stack is Stack.BLOCKS else _DEAREST
        step = max(1, min(step, (room - price) / (tallest + _FOOT)))
        return {
            number: round(step * (picture.stack_height(number) + _FOOT)) + price for number in grid.numbers
        }

    def box_of(self, number: int) -> QRectF:
        return self._boxes[number]

    def numbers_in(self, area: QRectF) -> list[int]:
        return [number for number in self._boxes if area.intersects(self.with_stack(number))]

    def with_stack(self, number: int) -> QRectF:
        return self._boxes[number].adjusted(0, -self._stack_heights[number], 0, 0)

    def paint_stack(self, painter: QPainter, number: int, count: int, face: Face) -> None:
        if self._stack:
            box = self.with_stack(number).adjusted(0, 0, 0, -self.tall)
            look = Shade.POSSIBLE if self._has_plan else face  # The plan is read with all the prices.
            _paint_stack(painter, box, self._stack, count, look, self._price_pixels)

    def number_at(self, point: QPointF) -> int | None:
        """The gaps belong to the nearest tile, for the sake of small fingers."""
        return next(iter(self.numbers_in(painting.square_at(point, self.pitch - self.side + 0.1))), None)

    def paint(
        self,
        painter: QPainter,
        numbers: Iterable[int],
        face: Face,
        *,
        hovered: bool = False,
        aim: QPointF | None = None,
    ) -> None:
        """Tiles of one face go together, since they share their surface, ink and font."""
        colours = theme.colours()
        side, tall = self.side, self.tall
        ratio = self._widget.devicePixelRatioF()
        is_bare = face in ARROWS and not self._has_arrows
        surface = _surface(face, hovered, is_bare, side, tall, ratio, colours, self._widget.isRightToLeft())
        faded = isinstance(face, Shade) and face not in _PLAYABLE
        pixels = round(self._digits.pixelSize() * (0.88 if faded else 1))
        if isinstance(face, Sign):
            pixels = min(pixels, round(tall * 0.44))
        # The last three digits tell neighbours apart, and the rest goes small above them.
        leading = self._split and face is Shade.POSSIBLE and self._lead.pixelSize() >= 7
        drop = 0.2 if isinstance(face, Sign) and (aim or not is_bare) else 0.1 if leading else 0
        middle = QPointF(side / 2, tall * (0.5 + drop))
        ink = _ink(face, colours)
        font = theme.font_of(pixels, bold=not faded)
        painter.setPen(QColor(ink))
        painter.setFont(font)
        for number in numbers:
            box = self.box_of(number)
            lead, label = figures.split_thousands(number) if self._split else ("", figures.number(number))
            painter.drawPixmap(box.topLeft(), surface)
            if aim:
                painting.arrow(painter, _glyph_box(side, tall).translated(box.topLeft()), aim, ink)
            text, half = _laid_out(isolated(label), pixels, not faded)
            painter.drawStaticText(box.topLeft() + middle - half, text)
            if leading:
                painter.setFont(self._lead)
                painting.text(painter, box.translated(0, -side * 0.19), lead, ink)
                painter.setFont(font)

    def underline(self, painter: QPainter, number: int) -> None:
        """On the tile's edge, with a rim, so that it shows on any face."""
        colours = theme.colours()
        box = self.box_of(number)
        line = QRectF(box.left() + self.side * 0.15, 0, self.side * 0.7, max(3, self.side * 0.1))
        line.moveBottom(box.bottom() + 1)
        painting.rounded(painter, line.adjusted(-1, -1.5, 1, 1), colours.window)
        painting.rounded(painter, line, colours.accent)

    def ring(self, painter: QPainter, number: int, colour: str) -> None:
        box = self.box_of(number).adjusted(-1, -1, 1, 1)
        painting.rounded(painter, box, "", self.side * 0.18, colour, min(max(2.5, self.side / 16), 4))

    def cursor(self, painter: QPainter, number: int) -> None:
        """In two colours, so that it shows on any face."""
        box = self.box_of(number)
        width = max(3, self.side / 14)
        painting.rounded(painter, box.adjusted(1, 1, -1, -1), "", self.side * 0.17, ON_TILE.tile, width + 1)
        painting.rounded(painter, box.adjusted(-1, -1, 1, 1), "", self.side * 0.18, ON_TILE.accent, width)

    def cross(self, painter: QPainter, number: int, *, is_own: bool) -> None:
        """On the tile's top edge, clear of its number. The fox's is solid, and the player's hollow."""
        box = self.box_of(number)
        side = min(self.side * 0.62, theme.em(1.5))
        badge = painting.square_at(
            QPointF(box.center().x(), box.top() + min(side * 0.3, self.tall * 0.3 - side / 2)), side
        )
        fill, ink = (ON_TILE.tile, ON_TILE.accent) if is_own else (ON_TILE.bad.solid, ON_TILE.on_solid)
        painting.rounded(painter, badge, fill, side, ink if is_own else "", 1.5)
        painting.sign(painter, Sign.CROSS, painting.square_at(badge.center(), side * 0.6), ink)


def _room_under_tiles(picture: Picture, height: int) -> int:
    """Under a row of prices hang the plan or the brackets. The stacks of coins get what those leave."""
    if picture.stack is not Stack.COINS:
        return 0
    if picture.plan:
        wanted: float = theme.em(_PLAN_LEVEL) * (picture.plan.depth + 1)
    else:
        usual = min(theme.em(_BRACKETS), height * _USUAL_FOR_BRACKETS)
        wanted = max(usual, theme.em(_LOWEST_LANE) * picture.lanes)
    return round(min(wanted, height * _MOST_UNDER_TILES))


def _glyph_box(side: int, tall: int) -> QRectF:
    return painting.square_at(QPointF(side / 2, tall * 0.28), min(tall * 0.38, side * 0.7))


def _ink(face: Face, colours: Colours) -> str:
    if isinstance(face, Sign):
        return colours.on_solid
    return colours.on_tile if face in _PLAYABLE else _hue(face, colours).ink


def _hue(shade: Shade, colours: Colours) -> Hue:
    hues = {Shade.TOO_LOW: colours.higher, Shade.TOO_HIGH: colours.lower, Shade.TOO_DEAR: colours.bad}
    return hues.get(shade, colours.plain)


@lru_cache(maxsize=256)
def _laid_out(label: str, pixels: int, bold: bool) -> tuple[QStaticText, QPointF]:
    """The text, and half its size. Laying a number out costs several times as much as drawing it."""
    text = QStaticText(label)
    text.setTextFormat(Qt.TextFormat.PlainText)
    text.prepare(font=theme.font_of(pixels, bold=bold))
    return text, QPointF(text.size().width(), text.size().height()) / 2


@lru_cache(maxsize=24)
def _surface(
    face: Face,
    hovered: bool,
    is_bare: bool,
    side: int,
    tall: int,
    ratio: float,
    colours: Colours,
    _mirrored: bool,
) -> QPixmap:
    """A tile without its number. A hundred of these are copied much faster than they are drawn."""
    box = QRectF(0, 0, side, tall)
    radius = side * 0.17
    with painting.on_pixmap(side, tall, ratio) as (pixmap, painter):
        if isinstance(face, Sign):
            painting.rounded(painter, box, painting.hue_of(face).solid, radius)
            if not is_bare:
                painting.sign(painter, face, _glyph_box(side, tall), colours.on_solid)
        elif face in _PLAYABLE:
            edge = ON_TILE.accent if hovered else colours.border
            rim = 2.5 if hovered else 1
            # A thicker lower edge makes it a key that asks to be pressed.
            painting.rounded(painter, box, edge, radius)
            top = box.adjusted(rim, rim, -rim, -rim - max(1, round(side / 28)))
            painting.rounded(painter, top, colours.tile, radius - rim)
            if face is Shade.ON_A_LIE:
                painter.setOpacity(0.6)
                for y in (tall * 0.07, tall * 0.74):
                    band = QRectF(side * 0.09, y, side * 0.82, tall * 0.15)
                    painting.stripes(painter, band, colours.on_tile, max(4, side / 7))
        else:
            hue = _hue(face, colours)
            painting.rounded(painter, box, hue.tint, radius, colours.hairline if colours.outlined else "")
            if face is Shade.TOO_DEAR:  # Still possible, so it keeps an edge.
                painter.setPen(QPen(QColor(hue.solid), 1.5, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(box.adjusted(0.75, 0.75, -0.75, -0.75), radius, radius)
    return pixmap


def _price_height(kind: Stack, digits: int) -> int:
    return round(digits * 1.35) if kind is Stack.COINS else 0


def _paint_stack(painter: QPainter, box: QRectF, kind: Stack, count: int, face: Face, digits: int) -> None:
    """A price is in digits of that many pixels."""
    face = Shade.POSSIBLE if face in (Sign.TICK, Sign.FOUND, Sign.MISSED) else face
    state = face if face in (Shade.POSSIBLE, Shade.TOO_DEAR) else Shade.RULED_OUT
    ratio = painter.device().devicePixelRatioF()
    picture = _stack(
        kind, count, state, round(box.width()), round(box.height()), digits, ratio, theme.colours()
    )
    painter.drawPixmap(box.topLeft(), picture)


@lru_cache(maxsize=64)
def _stack(
    kind: Stack, count: int, state: Face, width: int, height: int, digits: int, ratio: float, colours: Colours
) -> QPixmap:
    step = (height - _price_height(kind, digits)) / (count + _FOOT)
    floors = [height - step * (index + 1 + _FOOT) for index in range(count)]
    with painting.on_pixmap(width, height, ratio) as (pixmap, painter):
        if kind is Stack.BLOCKS:
            painter.setOpacity(1 if state is Shade.POSSIBLE else 0.16)
            side = min(step * 0.92, width)
            for top in floors:
                block = painting.square_at(QPointF(width / 2, top + step / 2), side)
                wider = max(0, width * 0.5 - side) / 2
                block.adjust(-wider, 0, wider, 0)
                painting.rounded(
                    painter,
                    block,
                    RAINBOW[(count - 1) % len(RAINBOW)],
                    side / 5,
                    colours.border if colours.outlined else "",
                )
            return pixmap
        looks: dict[Face, tuple[str, str, str]] = {
            Shade.POSSIBLE: (colours.gold.solid, colours.gold.ink, colours.text),
            Shade.TOO_DEAR: (colours.bad.tint, colours.bad.solid, colours.bad.ink),
        }
        fill, edge, ink = looks.get(state, (colours.gold.tint, colours.hairline, colours.muted))
        across = min(width * 0.86, max(step * 3, theme.em(1.6)))
        for top in floors:
            painting.rounded(painter, QRectF((width - across) / 2, top, across, step), fill, step, edge)
        painter.setFont(theme.font_of(digits, bold=state in looks))
        painting.text(painter, QRectF(0, 0, width, _price_height(kind, digits)), str(count), ink)
    return pixmap
