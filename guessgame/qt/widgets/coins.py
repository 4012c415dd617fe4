"""A tile's price: a stack of coins, the top one showing its figure."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from guessgame.qt.style import painting, theme
from guessgame.qt.style.colours import Colours
from guessgame.wording.picture import Face, Shade

_DEAREST = 9


def paint_stack(painter: QPainter, tile: QRectF, headroom: int, price: int, face: Face) -> None:
    ratio = painter.device().devicePixelRatioF()
    stack = _stack(price, face is Shade.TOO_DEAR, round(tile.width()), headroom, ratio, theme.colours())
    painter.setOpacity(1 if face in (Shade.POSSIBLE, Shade.TOO_DEAR) else 0.25)
    painter.drawPixmap(tile.topLeft() - QPointF(0, headroom), stack)
    painter.setOpacity(1)


@lru_cache(maxsize=36)
def _stack(price: int, too_dear: bool, width: int, height: int, ratio: float, colours: Colours) -> QPixmap:
    face = min(max(width * 0.7, min(width - 1, theme.em(1.6))), height * 0.4)
    across = min(width - 1, face * 1.2)
    base = height - max(2, width / 12)
    step = min(face * 0.52, (base - face - 1) / (_DEAREST - 0.7))
    fill, edge = (colours.bad.tint, colours.bad.solid) if too_dear else (colours.gold.solid, colours.gold.ink)
    with painting.on_pixmap(width, height, ratio) as (pixmap, painter):
        painter.setPen(QPen(QColor(edge), 1))
        painter.setBrush(QColor(fill))
        for coin in range(price - 1):
            painter.drawEllipse(QPointF(width / 2, base - step * (coin + 0.6)), across / 2, step * 0.6)
        top = painting.square_at(QPointF(width / 2, base - step * (price - 1) - face / 2), face)
        painter.drawEllipse(top)
        painter.setFont(theme.font_of(face * 0.66, bold=True))
        painting.text(painter, top, str(price), colours.bad.ink if too_dear else colours.on_tile)
    return pixmap
