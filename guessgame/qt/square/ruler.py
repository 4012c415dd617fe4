"""What stands in for the square while the numbers are too many for tiles."""

from itertools import count

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.view import figures
from guessgame.view.picture import Picture, Sign, sign_of, span_of

_TINY_EDGE = "#b9c1ce"  # The lane is bright in every theme.


class Ruler:
    def __init__(self, picture: Picture, widget: QWidget) -> None:
        self._picture = picture
        self._widget = widget
        self._scale = picture.scale
        widest = max(map(figures.number, (self._scale[0], self._scale[-1])), key=len)
        self._font = painting.fitting(widest, widget.width() * 0.27, theme.em(1), bold=True)
        self._line = self._font.pixelSize() * 2
        label = QFontMetricsF(self._font).horizontalAdvance(widest)
        self._labels = label + self._line * 0.55
        self._flags = label + self._line * 1.3
        width = min(widget.width() - self._labels - self._flags - self._line / 3, theme.em(19))
        left = self._labels + (widget.width() - self._labels - width - self._flags - self._line / 3) / 2
        self._lane = QRectF(left, self._line / 2, width, widget.height() - self._line)

    def box_of(self, number: int) -> QRectF:
        return self._across(number, number, 0)

    def number_at(self, point: QPointF) -> int | None:
        share = (self._lane.bottom() - point.y()) / self._lane.height()
        return self._picture.position.possible.nearest(self._scale[0] + int(share * len(self._scale)))

    def paint(self, painter: QPainter, pointed: list[int]) -> None:
        self._paint_lane(painter)
        self._paint_labels(painter)
        taken: list[QRectF] = []
        # The latest answer first, since a flag gives way to those before it.
        for number, sign in reversed(self._picture.signs):
            self._paint_flag(painter, number, sign, taken)
        for number in pointed:
            self._paint_flag(painter, number, None, [])

    def _y_of(self, edge: float) -> float:
        share = min(max((edge - self._scale[0]) / len(self._scale), 0), 1)
        return self._lane.bottom() - self._lane.height() * share

    def _across(self, low: int, high: int, least: float) -> QRectF:
        top, bottom = self._y_of(high + 1), self._y_of(low)
        height = max(least, bottom - top)
        return painting.mirrored(
            self._widget, QRectF(self._lane.left(), (top + bottom - height) / 2, self._lane.width(), height)
        )

    def _paint_lane(self, painter: QPainter) -> None:
        colours = theme.colours()
        position = self._picture.position
        radius = theme.em(0.5)
        first = self._scale[0]
        last = self._scale[-1]
        span = span_of(position.possible)
        painting.rounded(painter, self._across(first, last, 0), colours.plain.tint, radius)
        for sign, pick in ((Sign.UP, max), (Sign.DOWN, min)):
            if guessed := [guess.number for guess in position.guesses if sign_of(guess) is sign]:
                box = (
                    self._across(first, pick(guessed), 0)
                    if sign is Sign.UP
                    else self._across(pick(guessed), last, 0)
                )
                painting.rounded(painter, box, painting.hue_of(sign).tint, radius)
                if box.height() > self._line:
                    _paint_chevron(painter, box.center(), self._line * 0.8, sign)
        if span:
            box = self._across(span[0], span[-1], 5)
            edge = colours.bad.solid if self._picture.marked else colours.border
            painting.rounded(painter, box, colours.tile, radius, edge, 2.5 if self._picture.marked else 1.5)
            self._paint_tiny_tiles(painter, box)
            if position.possible.runs[0].numbers.step > 1:  # Every other number is out.
                for y in range(int(box.top()) + 5, int(box.bottom()) - 6, 10):
                    painter.fillRect(
                        QRectF(box.left() + 2, y, box.width() - 4, 5), QColor(colours.plain.tint)
                    )
        if best := self._picture.best or self._picture.safe:
            box = self._across(best[0], best[-1], 4)
            painting.rounded(
                painter, box.adjusted(box.width() * 0.3, 0, -box.width() * 0.3, 0), colours.accent
            )

    def _paint_tiny_tiles(self, painter: QPainter, box: QRectF) -> None:
        """So that it reads as a great many numbers, and not as an empty bar."""
        inside = box.adjusted(3, 3, -3, -3)
        across = max(1, round(inside.width() / theme.em(1)))
        down = round(inside.height() / theme.em(1))
        for column in range(1, across if down else 0):
            x = round(inside.left() + inside.width() * column / across)
            painter.fillRect(QRectF(x, inside.top(), 1, inside.height()), QColor(_TINY_EDGE))
        for row in range(1, down):
            y = round(inside.top() + inside.height() * row / down)
            painter.fillRect(QRectF(inside.left(), y, inside.width(), 1), QColor(_TINY_EDGE))

    def _paint_labels(self, painter: QPainter) -> None:
        colours = theme.colours()
        scale = self._scale
        span = span_of(self._picture.position.possible)
        apart = len(scale) * self._line * 1.2 / max(1, self._lane.height())
        stride = next(
            digit * 10**power for power in count() for digit in (1, 2, 5) if digit * 10**power >= apart
        )
        ends = [
            end
            for end in (scale[0], scale[-1])
            if end in (self._picture.position.rules.low, self._picture.position.rules.high)
        ]
        steps = range(scale[0] + -scale[0] % stride, scale[-1] + 1, stride)
        for number in (
            *ends,
            *(step for step in steps if all(abs(step - end) > apart * 0.6 for end in ends)),
        ):
            y = self._y_of(number + 0.5)
            inside = number in span
            box = QRectF(
                self._lane.left() - self._labels,
                y - self._line / 2,
                self._labels - self._line * 0.55,
                self._line,
            )
            painter.setFont(theme.font_of(self._font.pixelSize(), bold=inside))
            painting.text(
                painter,
                painting.mirrored(self._widget, box),
                figures.number(number),
                colours.text if inside else colours.muted,
                painting.END,
            )
            tick = QRectF(self._lane.left() - self._line * 0.4, round(y), self._line * 0.3, 1)
            painter.fillRect(painting.mirrored(self._widget, tick), QColor(colours.border))

    def _paint_flag(self, painter: QPainter, number: int, sign: Sign | None, taken: list[QRectF]) -> None:
        """With no sign it is the number being considered."""
        if number not in self._scale:
            return
        colours = theme.colours()
        line = self._line
        y = self._y_of(number + 0.5)
        solid = painting.hue_of(sign).solid if sign else colours.accent
        flag = QRectF(self._lane.right() + line / 3, y - line / 2, self._flags, line)
        hidden = any(flag.intersects(other) for other in taken)
        mark = QRectF(self._lane.left(), y - 1.25, self._lane.width() + (0 if hidden else line / 2), 2.5)
        painting.rounded(painter, painting.mirrored(self._widget, mark), solid)
        if hidden:
            return
        taken.append(flag)
        painting.rounded(
            painter,
            painting.mirrored(self._widget, flag),
            solid if sign else colours.card,
            line / 4,
            solid,
            2,
        )
        if sign:
            glyph = painting.square_at(QPointF(flag.left() + line * 0.5, y), line * 0.55)
            painting.sign(painter, sign, painting.mirrored(self._widget, glyph), colours.on_solid)
            flag = flag.adjusted(line * 0.65, 0, 0, 0)
        painter.setFont(self._font)
        painting.text(
            painter,
            painting.mirrored(self._widget, flag),
            figures.number(number),
            colours.on_solid if sign else solid,
        )


def _paint_chevron(painter: QPainter, centre: QPointF, size: float, sign: Sign) -> None:
    rise = size * (-0.25 if sign is Sign.UP else 0.25)
    pen = QPen(
        QColor(painting.hue_of(sign).ink), size / 5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin
    )
    painter.setPen(pen)
    painter.drawPolyline(
        [centre + QPointF(x, y) for x, y in ((-size / 2, -rise), (0, rise), (size / 2, -rise))]
    )
