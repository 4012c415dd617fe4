"""The numbers as tiles, from the bottom up so that greater is upwards, and the coins or blocks on them.

A tile's face is how it looks: a Shade, such as possible or ruled out, or the Sign of the answer that it got.
"""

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
_PLAYABLE = (Shade.POSSIBLE, Shade.NEEDS_LIE)
# In font sizes, for tiles in one row.
_WIDEST_PITCH = 7
_LOWEST_TILE = 3.3
_ROOM_FOR_BRACKETS = 10
_LOWEST_LANE = 1.35
_PLAN_ROW = 3.2
# In parts of the height.
_USUAL_FOR_BRACKETS = 0.3
_MOST_UNDER_TILES = 0.52
_MOST_FOR_FOX = 0.12  # Above the tallest tower.

_HIGHEST_PRICE = 9
_GAP_UNDER_STACK = 0.3  # In heights of a coin or a block.

_SMALLEST_THOUSANDS = 7  # In pixels. Any smaller, and they are left out.


class TileLayout:
    """Where each tile lies in a widget of some size, and the painting of the tiles."""

    def __init__(
        self, picture: Picture, grid: Grid, widget: QWidget, *, room_below: bool, has_arrows: bool
    ) -> None:
        self._has_arrows = has_arrows  # If not, a guess gets an arrow only when paint is given an aim.
        self._widget = widget
        self._stack_kind = picture.stack
        self._has_plan = picture.plan is not None
        self.pitch = self._measure_pitch(grid)
        gap = max(2, round(self.pitch / 12))
        self.tile_width = self.pitch - gap
        self.tile_height = self._measure_tile_height(grid, gap)
        self._choose_fonts(grid)

        room = widget.height()
        tiles_height = grid.rows * (self.tile_height + gap) - gap
        under_tiles = _room_under_tiles(picture, room) if room_below else 0
        for_fox = round(min(self.tile_width, room * _MOST_FOR_FOX)) if self.fox_sits_on_stack else 0
        for_stacks = room - tiles_height - under_tiles - for_fox - 2
        self._stack_heights = self._measure_stacks(picture, grid, for_stacks)
        over_tiles = max(self._stack_heights.values()) + for_fox
        left = (widget.width() - grid.across * self.pitch + gap) // 2
        top = (room - tiles_height - under_tiles + over_tiles) // 2
        self._boxes = {number: self._place_tile(grid, number, left, top) for number in grid.numbers}

    def _measure_pitch(self, grid: Grid) -> int:
        """The distance from one tile to the next."""
        height = self._widget.height()
        pitch = max(1, min(self._widget.width() // grid.across, height // grid.rows))
        if grid.rows > 1:
            return pitch
        return min(pitch, theme.em(_WIDEST_PITCH), height // 4 if self._stack_kind else height)

    def _measure_tile_height(self, grid: Grid, gap: int) -> int:
        """Tiles are square, but narrow ones in a single row grow tall, for an arrow and for fingers."""
        if grid.rows > 1:
            return self.tile_width
        room = self._widget.height()
        if self._stack_kind:
            height = min(theme.em(_LOWEST_TILE), room // 4)
        else:
            height = min(max(theme.em(_LOWEST_TILE), round(self.tile_width * 1.25)), room - gap)
        if self._has_plan:  # Nothing is left to press, and the plan needs the room.
            height = min(height, room // 8)
        return max(self.tile_width, height)

    def _choose_fonts(self, grid: Grid) -> None:
        """Long numbers are split: their last three digits are large, and the thousands small above them."""
        width, height = self.tile_width, self.tile_height
        widest = max(map(figures.number, (grid.numbers[0], grid.numbers[-1])), key=len)
        self._splits_thousands = len(widest) > _LONGEST_LABEL
        sample = "000" if self._splits_thousands else "0" * len(widest)
        wanted_pixels = max(width * 0.34 * theme.zoom(), min(theme.em(1.1), height * 0.46))
        self._digit_font = painting.fitting_font(
            sample, width * 0.88, min(wanted_pixels, height * 0.52), bold=True
        )
        self._thousands_font = painting.fitting_font(widest[:-3], width * 0.9, width * 0.22)
        self._price_pixels = min(self._digit_font.pixelSize(), theme.em(1.3))

    def _place_tile(self, grid: Grid, number: int, left: int, top: int) -> QRectF:
        rows_above = grid.row_of(grid.numbers[-1]) - grid.row_of(number)
        x = left + grid.column_of(number) * self.pitch
        y = top + rows_above * self.pitch
        return painting.mirrored(self._widget, QRectF(x, y, self.tile_width, self.tile_height))

    @property
    def fox_sits_on_stack(self) -> bool:
        """Whether the fox comes out on top of a stack, which then stays whole."""
        return self._stack_kind is Stack.BLOCKS or self._has_plan

    def _measure_stacks(self, picture: Picture, grid: Grid, room: int) -> dict[int, int]:
        """The height of each tile's stack with its price, such that the tallest would fit the room."""
        if not self._stack_kind:
            return dict.fromkeys(grid.numbers, 0)
        if self._stack_kind is Stack.BLOCKS:
            wanted_layer = self.tile_width * 0.7
            most_layers = len(grid.numbers)
        else:
            wanted_layer = max(self.tile_width * 0.2, theme.em(1.2))
            most_layers = _HIGHEST_PRICE
        price = _price_height(self._stack_kind, self._price_pixels)
        layer = max(1, min(wanted_layer, (room - price) / (most_layers + _GAP_UNDER_STACK)))
        return {
            number: round(layer * (picture.stack_height(number) + _GAP_UNDER_STACK)) + price
            for number in grid.numbers
        }

    def box_of(self, number: int) -> QRectF:
        return self._boxes[number]

    def numbers_in(self, area: QRectF) -> list[int]:
        return [number for number in self._boxes if area.intersects(self.with_stack(number))]

    def with_stack(self, number: int) -> QRectF:
        """The box of a tile together with its stack."""
        return self._boxes[number].adjusted(0, -self._stack_heights[number], 0, 0)

    def paint_stack(self, painter: QPainter, number: int, count: int, face: Face) -> None:
        if self._stack_kind:
            box = self.with_stack(number).adjusted(0, 0, 0, -self.tile_height)
            look = Shade.POSSIBLE if self._has_plan else face  # The plan is read with all the prices.
            _paint_stack(painter, box, self._stack_kind, count, look, self._price_pixels)

    def number_at(self, point: QPointF) -> int | None:
        """The tile at a point. A gap belongs to the nearest tile, for the sake of small fingers."""
        return next(
            iter(self.numbers_in(painting.square_at(point, self.pitch - self.tile_width + 0.1))), None
        )

    def paint(
        self,
        painter: QPainter,
        numbers: Iterable[int],
        face: Face,
        *,
        hovered: bool = False,
        aim: QPointF | None = None,
    ) -> None:
        """Draw tiles that have one face, and so share their surface, ink and font. Aim is an arrow's way."""
        colours = theme.colours()
        width, height = self.tile_width, self.tile_height
        ratio = self._widget.devicePixelRatioF()
        is_bare = face in ARROWS and not self._has_arrows
        surface = _surface(
            face, hovered, is_bare, width, height, ratio, colours, self._widget.isRightToLeft()
        )
        is_faded = isinstance(face, Shade) and face not in _PLAYABLE
        pixels = round(self._digit_font.pixelSize() * (0.88 if is_faded else 1))
        if isinstance(face, Sign):
            pixels = min(pixels, round(height * 0.44))
        can_read_thousands = self._thousands_font.pixelSize() >= _SMALLEST_THOUSANDS
        shows_thousands = self._splits_thousands and face is Shade.POSSIBLE and can_read_thousands
        # The number moves down from the middle, to leave room for what is drawn above it.
        has_sign = isinstance(face, Sign) and (aim or not is_bare)
        if has_sign:
            drop = 0.2
        elif shows_thousands:
            drop = 0.1
        else:
            drop = 0
        middle = QPointF(width / 2, height * (0.5 + drop))
        ink = _ink(face, colours)
        font = theme.font_in_pixels(pixels, bold=not is_faded)
        painter.setPen(QColor(ink))
        painter.setFont(font)
        for number in numbers:
            box = self.box_of(number)
            thousands, label = (
                figures.split_thousands(number) if self._splits_thousands else ("", figures.number(number))
            )
            painter.drawPixmap(box.topLeft(), surface)
            if aim:
                painting.arrow(painter, _glyph_box(width, height).translated(box.topLeft()), aim, ink)
            text, half = _laid_out(isolated(label), pixels, not is_faded)
            painter.drawStaticText(box.topLeft() + middle - half, text)
            if shows_thousands:
                painter.setFont(self._thousands_font)
                painting.text(painter, box.translated(0, -width * 0.19), thousands, ink)
                painter.setFont(font)

    def underline(self, painter: QPainter, number: int) -> None:
        """Mark a best guess with a line on its tile's edge.

        The line has a rim, so that it shows on any face.
        """
        colours = theme.colours()
        box = self.box_of(number)
        line = QRectF(
            box.left() + self.tile_width * 0.15, 0, self.tile_width * 0.7, max(3, self.tile_width * 0.1)
        )
        line.moveBottom(box.bottom() + 1)
        painting.rounded(painter, line.adjusted(-1, -1.5, 1, 1), colours.window)
        painting.rounded(painter, line, colours.accent)

    def ring(self, painter: QPainter, number: int, colour: str) -> None:
        box = self.box_of(number).adjusted(-1, -1, 1, 1)
        painting.rounded(
            painter, box, "", self.tile_width * 0.18, colour, min(max(2.5, self.tile_width / 16), 4)
        )

    def cursor(self, painter: QPainter, number: int) -> None:
        """Draw the keyboard's cursor, in two colours so that it shows on any face."""
        box = self.box_of(number)
        width = max(3, self.tile_width / 14)
        painting.rounded(
            painter, box.adjusted(1, 1, -1, -1), "", self.tile_width * 0.17, ON_TILE.tile, width + 1
        )
        painting.rounded(
            painter, box.adjusted(-1, -1, 1, 1), "", self.tile_width * 0.18, ON_TILE.accent, width
        )

    def cross(self, painter: QPainter, number: int, *, is_own: bool) -> None:
        """Draw a cross on a tile's top edge, clear of its number.

        The fox's is solid, and the player's hollow.
        """
        box = self.box_of(number)
        side = min(self.tile_width * 0.62, theme.em(1.5))
        badge = painting.square_at(
            QPointF(box.center().x(), box.top() + min(side * 0.3, self.tile_height * 0.3 - side / 2)), side
        )
        fill, ink = (ON_TILE.tile, ON_TILE.accent) if is_own else (ON_TILE.bad.solid, ON_TILE.on_solid)
        painting.rounded(painter, badge, fill, side, ink if is_own else "", 1.5)
        painting.sign(painter, Sign.CROSS, painting.square_at(badge.center(), side * 0.6), ink)


def _room_under_tiles(picture: Picture, height: int) -> int:
    """The height to keep under a row of prices, for the plan or the brackets. The coins get the rest."""
    if picture.stack is not Stack.COINS:
        return 0
    if picture.plan:
        wanted: float = theme.em(_PLAN_ROW) * (picture.plan.depth + 1)
    else:
        usual = min(theme.em(_ROOM_FOR_BRACKETS), height * _USUAL_FOR_BRACKETS)
        wanted = max(usual, theme.em(_LOWEST_LANE) * picture.lane_count)
    return round(min(wanted, height * _MOST_UNDER_TILES))


def _glyph_box(width: int, height: int) -> QRectF:
    """Where a tile's sign goes, measured from the tile's corner."""
    return painting.square_at(QPointF(width / 2, height * 0.28), min(height * 0.38, width * 0.7))


def _ink(face: Face, colours: Colours) -> str:
    if isinstance(face, Sign):
        return colours.on_solid
    return colours.on_tile if face in _PLAYABLE else _hue(face, colours).ink


def _hue(shade: Shade, colours: Colours) -> Hue:
    """A ruled-out tile has the colour of the answer that ruled it out: one that is too low has "higher"."""
    hues = {Shade.TOO_LOW: colours.higher, Shade.TOO_HIGH: colours.lower, Shade.TOO_DEAR: colours.bad}
    return hues.get(shade, colours.plain)


@lru_cache(maxsize=256)
def _laid_out(label: str, pixels: int, bold: bool) -> tuple[QStaticText, QPointF]:
    """The text, and half its size. Laying a number out costs several times as much as drawing it."""
    text = QStaticText(label)
    text.setTextFormat(Qt.TextFormat.PlainText)
    text.prepare(font=theme.font_in_pixels(pixels, bold=bold))
    return text, QPointF(text.size().width(), text.size().height()) / 2


@lru_cache(maxsize=24)
def _surface(
    face: Face,
    hovered: bool,
    is_bare: bool,
    width: int,
    height: int,
    ratio: float,
    colours: Colours,
    _mirrored: bool,
) -> QPixmap:
    """A tile without its number. A hundred of these are copied much faster than they are drawn."""
    box = QRectF(0, 0, width, height)
    radius = width * 0.17
    with painting.on_pixmap(width, height, ratio) as (pixmap, painter):
        if isinstance(face, Sign):
            painting.rounded(painter, box, painting.hue_of(face).solid, radius)
            if not is_bare:
                painting.sign(painter, face, _glyph_box(width, height), colours.on_solid)
        elif face in _PLAYABLE:
            edge = ON_TILE.accent if hovered else colours.border
            rim = 2.5 if hovered else 1
            # A thicker lower edge makes it a key that asks to be pressed.
            painting.rounded(painter, box, edge, radius)
            top = box.adjusted(rim, rim, -rim, -rim - max(1, round(width / 28)))
            painting.rounded(painter, top, colours.tile, radius - rim)
            if face is Shade.NEEDS_LIE:
                painter.setOpacity(0.6)
                for y in (height * 0.07, height * 0.74):
                    band = QRectF(width * 0.09, y, width * 0.82, height * 0.15)
                    painting.stripes(painter, band, colours.on_tile, max(4, width / 7))
        else:
            hue = _hue(face, colours)
            painting.rounded(painter, box, hue.tint, radius, colours.hairline if colours.outlined else "")
            if face is Shade.TOO_DEAR:  # Still possible, so it keeps an edge.
                painter.setPen(QPen(QColor(hue.solid), 1.5, Qt.PenStyle.DashLine))
                painter.drawRoundedRect(box.adjusted(0.75, 0.75, -0.75, -0.75), radius, radius)
    return pixmap


def _price_height(kind: Stack, font_pixels: int) -> int:
    return round(font_pixels * 1.35) if kind is Stack.COINS else 0


def _paint_stack(
    painter: QPainter, box: QRectF, kind: Stack, count: int, face: Face, font_pixels: int
) -> None:
    if face in (Shade.POSSIBLE, Sign.TICK, Sign.FOUND, Sign.MISSED):
        shade = Shade.POSSIBLE
    elif face is Shade.TOO_DEAR:
        shade = Shade.TOO_DEAR
    else:
        shade = Shade.RULED_OUT
    width, height = round(box.width()), round(box.height())
    ratio = painter.device().devicePixelRatioF()
    pixmap = _stack_pixmap(kind, count, shade, width, height, font_pixels, ratio, theme.colours())
    painter.drawPixmap(box.topLeft(), pixmap)


@lru_cache(maxsize=64)
def _stack_pixmap(
    kind: Stack,
    count: int,
    shade: Shade,
    width: int,
    height: int,
    font_pixels: int,
    ratio: float,
    colours: Colours,
) -> QPixmap:
    """A tower of blocks, or a stack of coins with its price on top."""
    price_height = _price_height(kind, font_pixels)
    layer = (height - price_height) / (count + _GAP_UNDER_STACK)
    tops = [height - layer * (index + 1 + _GAP_UNDER_STACK) for index in range(count)]
    with painting.on_pixmap(width, height, ratio) as (pixmap, painter):
        if kind is Stack.BLOCKS:
            painter.setOpacity(1 if shade is Shade.POSSIBLE else 0.16)
            _paint_blocks(painter, tops, width, layer, colours)
        else:
            fill, edge, ink = _coin_colours(shade, colours)
            coin_width = min(width * 0.86, max(layer * 3, theme.em(1.6)))
            for top in tops:
                painting.rounded(
                    painter, QRectF((width - coin_width) / 2, top, coin_width, layer), fill, layer, edge
                )
            painter.setFont(theme.font_in_pixels(font_pixels, bold=shade is not Shade.RULED_OUT))
            painting.text(painter, QRectF(0, 0, width, price_height), str(count), ink)
    return pixmap


def _paint_blocks(painter: QPainter, tops: list[float], width: int, layer: float, colours: Colours) -> None:
    side = min(layer * 0.92, width)
    widening = max(0, width * 0.5 - side) / 2  # Low blocks are still half as wide as their tile.
    fill = RAINBOW[(len(tops) - 1) % len(RAINBOW)]
    edge = colours.border if colours.outlined else ""
    for top in tops:
        block = painting.square_at(QPointF(width / 2, top + layer / 2), side)
        painting.rounded(painter, block.adjusted(-widening, 0, widening, 0), fill, side / 5, edge)


def _coin_colours(shade: Shade, colours: Colours) -> tuple[str, str, str]:
    """The coins' fill and edge, and the ink of their price."""
    if shade is Shade.POSSIBLE:
        return colours.gold.solid, colours.gold.ink, colours.text
    if shade is Shade.TOO_DEAR:
        return colours.bad.tint, colours.bad.solid, colours.bad.ink
    return colours.gold.tint, colours.hairline, colours.muted
