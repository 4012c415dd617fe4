"""A tile's price: a stack of coins, the top one showing its figure."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from guessgame.qt.style import painting, theme
from guessgame.qt.style.colours import Colours
from guessgame.view.picture import Face, Shade

_DEAREST = 9


def paint_stack(painter: QPainter, tile: QRectF, headroom: int, price: int, face: Face) -> None:
    ratio = painter.device().devicePixelRatioF()
    stack = _stack(price, face, round(tile.width()), headroom, ratio, theme.colours())
    painter.drawPixmap(tile.topLeft() - QPointF(0, headroom), stack)


@lru_cache(maxsize=64)
def _stack(price: int, tile_face: Face, width: int, height: int, ratio: float, colours: Colours) -> QPixmap:
    face = min(max(width * 0.7, min(width - 1, theme.em(1.6))), height * 0.4)
    across = min(width - 1, face * 1.2)
    base = height - max(2, width / 12)
    step = min(face * 0.52, (base - face - 1) / (_DEAREST - 0.7))
    looks: dict[Face, tuple[str, str, str]] = {
        Shade.POSSIBLE: (colours.gold.solid, colours.gold.ink, colours.on_tile),
        Shade.TOO_DEAR: (colours.bad.tint, colours.bad.solid, colours.bad.ink),
    }
    fill, edge, ink = looks.get(tile_face, (colours.gold.tint, colours.hairline, colours.muted))
    with painting.on_pixmap(width, height, ratio) as (pixmap, painter):
        painter.setPen(QPen(QColor(edge), 1))
        painter.setBrush(QColor(fill))
        for coin in range(price - 1):
            painter.drawEllipse(QPointF(width / 2, base - step * (coin + 0.6)), across / 2, step * 0.6)
        top = painting.square_at(QPointF(width / 2, base - step * (price - 1) - face / 2), face)
        painter.drawEllipse(top)
        painter.setFont(theme.font_of(face * 0.66, bold=tile_face in looks))
        painting.text(painter, top, str(price), ink)
    return pixmap
