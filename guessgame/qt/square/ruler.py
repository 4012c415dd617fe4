"""What stands in for the square while the numbers are too many for tiles."""

import math
from itertools import count

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.view import figures
from guessgame.view.picture import Picture, Sign, sign_of, span_of

_GRID_LINE_COLOUR = "#b9c1ce"  # The possible numbers are bright in every theme.

_CORNER = 0.5  # In font sizes.
_STRIPE = 5  # In pixels.


class Ruler:
    """An upright strip with labels on one side, and on the other a flag for each guess.

    The numbers that are still possible are a bright band on it.
    """

    def __init__(self, picture: Picture, widget: QWidget) -> None:
        self._picture = picture
        self._widget = widget
        self._numbers = picture.ruler_numbers
        widest = max(map(figures.number, (self._numbers[0], self._numbers[-1])), key=len)
        self._font = painting.fitting_font(widest, widget.width() * 0.27, theme.em(1), bold=True)
        self._line_height = self._font.pixelSize() * 2
        label_width = QFontMetricsF(self._font).horizontalAdvance(widest)
        self._labels_width = label_width + self._line_height * 0.55
        self._flags_width = label_width + self._line_height * 1.3
        width = min(
            widget.width() - self._labels_width - self._flags_width - self._line_height / 3, theme.em(19)
        )
        left = (
            self._labels_width
            + (widget.width() - self._labels_width - width - self._flags_width - self._line_height / 3) / 2
        )
        self._strip = QRectF(left, self._line_height / 2, width, widget.height() - self._line_height)

    def box_of(self, number: int) -> QRectF:
        return self._band(number, number, 0)

    def number_at(self, point: QPointF) -> int | None:
        """The possible number that is nearest to a point's height."""
        share = (self._strip.bottom() - point.y()) / self._strip.height()
        return self._picture.position.possible.nearest(self._numbers[0] + int(share * len(self._numbers)))

    def paint(self, painter: QPainter, pointed: list[int]) -> None:
        """Draw it all. Pointed are the numbers under the mouse, at the cursor or in the guess box."""
        self._paint_strip(painter)
        self._paint_labels(painter)
        taken: list[QRectF] = []
        # The latest answer is drawn first, since a flag is left out where one has been drawn already.
        for number, sign in reversed(self._picture.signs):
            self._paint_flag(painter, number, sign, taken)
        for number in pointed:
            self._paint_flag(painter, number, None, [])

    def _y_of(self, edge: float) -> float:
        """The height of a number's lower edge."""
        share = min(max((edge - self._numbers[0]) / len(self._numbers), 0), 1)
        return self._strip.bottom() - self._strip.height() * share

    def _band(self, low: int, high: int, least_height: float) -> QRectF:
        """The part of the strip that has the numbers from low to high."""
        top, bottom = self._y_of(high + 1), self._y_of(low)
        height = max(least_height, bottom - top)
        return painting.mirrored(
            self._widget, QRectF(self._strip.left(), (top + bottom - height) / 2, self._strip.width(), height)
        )

    def _paint_strip(self, painter: QPainter) -> None:
        colours = theme.colours()
        first, last = self._numbers[0], self._numbers[-1]
        painting.rounded(painter, self._band(first, last, 0), colours.plain.tint, theme.em(_CORNER))
        guesses = self._picture.position.guesses
        if too_low := [guess.number for guess in guesses if sign_of(guess) is Sign.UP]:
            self._paint_ruled_out(painter, self._band(first, max(too_low), 0), Sign.UP)
        if too_high := [guess.number for guess in guesses if sign_of(guess) is Sign.DOWN]:
            self._paint_ruled_out(painter, self._band(min(too_high), last, 0), Sign.DOWN)
        if span := span_of(self._picture.position.possible):
            self._paint_possible(painter, self._band(span[0], span[-1], least_height=5))
        if recommended := self._picture.best or self._picture.safe:
            band = self._band(recommended[0], recommended[-1], least_height=4)
            inset = band.width() * 0.3
            painting.rounded(painter, band.adjusted(inset, 0, -inset, 0), colours.accent)

    def _paint_ruled_out(self, painter: QPainter, band: QRectF, way_to_go: Sign) -> None:
        painting.rounded(painter, band, painting.hue_of(way_to_go).tint, theme.em(_CORNER))
        if band.height() > self._line_height:
            _paint_chevron(painter, band.center(), self._line_height * 0.8, way_to_go)

    def _paint_possible(self, painter: QPainter, band: QRectF) -> None:
        colours = theme.colours()
        if self._picture.marked:  # These are the numbers that a slip's proof is about.
            painting.rounded(painter, band, colours.tile, theme.em(_CORNER), colours.bad.solid, 2.5)
        else:
            painting.rounded(painter, band, colours.tile, theme.em(_CORNER), colours.border, 1.5)
        self._paint_tiny_tiles(painter, band)
        is_every_other_out = self._picture.position.possible.runs[0].numbers.step > 1
        if is_every_other_out:
            for y in range(int(band.top()) + _STRIPE, int(band.bottom()) - _STRIPE - 1, 2 * _STRIPE):
                stripe = QRectF(band.left() + 2, y, band.width() - 4, _STRIPE)
                painter.fillRect(stripe, QColor(colours.plain.tint))

    def _paint_tiny_tiles(self, painter: QPainter, box: QRectF) -> None:
        """Draw a grid, so that the band reads as a great many numbers and not as an empty bar."""
        inside = box.adjusted(3, 3, -3, -3)
        across = max(1, round(inside.width() / theme.em(1)))
        down = round(inside.height() / theme.em(1))
        for column in range(1, across if down else 0):
            x = round(inside.left() + inside.width() * column / across)
            painter.fillRect(QRectF(x, inside.top(), 1, inside.height()), QColor(_GRID_LINE_COLOUR))
        for row in range(1, down):
            y = round(inside.top() + inside.height() * row / down)
            painter.fillRect(QRectF(inside.left(), y, inside.width(), 1), QColor(_GRID_LINE_COLOUR))

    def _labelled_numbers(self) -> list[int]:
        """The ends of the range, if they are in sight, and round numbers far enough apart to be read."""
        first, last = self._numbers[0], self._numbers[-1]
        rules = self._picture.position.rules
        least_gap = len(self._numbers) * self._line_height * 1.2 / max(1, self._strip.height())
        round_strides = (digit * 10**power for power in count() for digit in (1, 2, 5))
        stride = next(stride for stride in round_strides if stride >= least_gap)
        ends = [end for end in (first, last) if end in (rules.low, rules.high)]
        multiples = range(math.ceil(first / stride) * stride, last + 1, stride)
        clear_of_ends = [each for each in multiples if all(abs(each - end) > least_gap * 0.6 for end in ends)]
        return ends + clear_of_ends

    def _paint_labels(self, painter: QPainter) -> None:
        colours = theme.colours()
        span = span_of(self._picture.position.possible)
        line = self._line_height
        for number in self._labelled_numbers():
            y = self._y_of(number + 0.5)
            is_possible = number in span
            left = self._strip.left() - self._labels_width
            box = painting.mirrored(
                self._widget, QRectF(left, y - line / 2, self._labels_width - line * 0.55, line)
            )
            painter.setFont(theme.font_in_pixels(self._font.pixelSize(), bold=is_possible))
            ink = colours.text if is_possible else colours.muted
            painting.text(painter, box, figures.number(number), ink, painting.END)
            tick = QRectF(self._strip.left() - line * 0.4, round(y), line * 0.3, 1)
            painter.fillRect(painting.mirrored(self._widget, tick), QColor(colours.border))

    def _paint_flag(self, painter: QPainter, number: int, sign: Sign | None, taken: list[QRectF]) -> None:
        """Draw a line across the strip at a number, and its flag unless that room is taken.

        With no sign, it is a number that the player is only considering.
        """
        if number not in self._numbers:
            return
        colours = theme.colours()
        line = self._line_height
        y = self._y_of(number + 0.5)
        solid = painting.hue_of(sign).solid if sign else colours.accent
        flag = QRectF(self._strip.right() + line / 3, y - line / 2, self._flags_width, line)
        is_crowded_out = any(flag.intersects(other) for other in taken)
        rule = QRectF(
            self._strip.left(), y - 1.25, self._strip.width() + (0 if is_crowded_out else line / 2), 2.5
        )
        painting.rounded(painter, painting.mirrored(self._widget, rule), solid)
        if is_crowded_out:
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
