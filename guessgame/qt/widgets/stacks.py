"""What stands on a tile: its price in coins, or its number in blocks. Each stack is drawn once."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from guessgame.qt.style import painting, theme
from guessgame.qt.style.colours import RAINBOW, Colours
from guessgame.view.picture import Face, Shade, Sign, Stack

TALLEST = {Stack.BLOCKS: 10, Stack.COINS: 9}
FOOT = 0.3  # The gap above the tile, in steps.


def price_height(kind: Stack, digits: int) -> int:
    return round(digits * 1.35) if kind is Stack.COINS else 0


def paint_stack(painter: QPainter, box: QRectF, kind: Stack, count: int, face: Face, digits: int) -> None:
    """A price is in digits of that many pixels."""
    face = Shade.POSSIBLE if face is Sign.TICK else face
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
    step = (height - price_height(kind, digits)) / (count + FOOT)
    floors = [height - step * (index + 1 + FOOT) for index in range(count)]
    with painting.on_pixmap(width, height, ratio) as (pixmap, painter):
        if kind is Stack.BLOCKS:
            painter.setOpacity(1 if state is Shade.POSSIBLE else 0.16)
            side = min(step * 0.92, width)
            for top in floors:
                block = painting.square_at(QPointF(width / 2, top + step / 2), side)
                painting.rounded(
                    painter, block, RAINBOW[count - 1], side / 5, colours.border if colours.outlined else ""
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
        painting.text(painter, QRectF(0, 0, width, price_height(kind, digits)), str(count), ink)
    return pixmap
