"""The hundred chart, bottom-up so that greater is upwards: where each tile lies, and how it looks."""

from collections.abc import Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QStaticText
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.style.colours import Colours
from guessgame.wording import figures
from guessgame.wording.language import isolated
from guessgame.wording.picture import Face, Shade, Sign, row_length

_LONGEST_LABEL = 5


class Chart:
    def __init__(self, numbers: range, widget: QWidget, across: int = 0) -> None:
        self._widget = widget
        across = across or row_length(numbers)
        bottom_row, top_row = ((end - 1) // across for end in (numbers[0], numbers[-1]))
        rows = top_row - bottom_row + 1
        self.pitch = max(1, min(widget.width() // across, widget.height() // rows))
        self.side = self.pitch - max(2, round(self.pitch / 12))
        # A lone row that is not full is centred by its tiles.
        columns, skipped = (len(numbers), (numbers[0] - 1) % across) if rows == 1 else (across, 0)
        gap = self.pitch - self.side
        left = (widget.width() - columns * self.pitch + gap) // 2 - skipped * self.pitch
        top = (widget.height() - rows * self.pitch + gap) // 2
        self._boxes: dict[int, QRectF] = {}
        for number in numbers:
            row, column = divmod(number - 1, across)
            x, y = left + column * self.pitch, top + (top_row - row) * self.pitch
            self._boxes[number] = painting.mirrored(widget, QRectF(x, y, self.side, self.side))
        widest = max(map(figures.number, (numbers[0], numbers[-1])), key=len)
        self._split = len(widest) > _LONGEST_LABEL
        self._digits = painting.fitting(
            "0" * (3 if self._split else len(widest)),
            self.side * 0.84,
            self.side * (0.36 if self.side > 40 else 0.46),
            bold=True,
        )
        self._lead = painting.fitting(widest[:-3], self.side * 0.9, self.side * 0.22)

    def box_of(self, number: int) -> QRectF:
        return self._boxes[number]

    def numbers_in(self, area: QRectF) -> list[int]:
        return [number for number, box in self._boxes.items() if area.intersects(box)]

    def number_at(self, point: QPointF) -> int | None:
        """The gaps belong to the nearest tile, for the sake of small fingers."""
        return next(iter(self.numbers_in(painting.square_at(point, self.pitch - self.side + 0.1))), None)

    def paint(self, painter: QPainter, numbers: Iterable[int], face: Face, *, hovered: bool = False) -> None:
        """Tiles of one face go together, since they share their surface, ink and font."""
        colours = theme.colours()
        side = self.side
        surface = _surface(face, hovered, side, self._widget.devicePixelRatioF(), colours)
        faded = face in (Shade.TOO_LOW, Shade.TOO_HIGH, Shade.RULED_OUT)
        pixels = round(self._digits.pixelSize() * (0.88 if faded else 1))
        # The last three digits tell neighbours apart, and the rest goes small above them.
        leading = self._split and face is Shade.POSSIBLE and self._lead.pixelSize() >= 7
        drop = (-0.2 if face is Sign.DOWN else 0.2) if isinstance(face, Sign) else 0.1 if leading else 0
        middle = QPointF(side / 2, side * (0.5 + drop))
        ink = _ink(face, colours)
        font = theme.font_of(pixels, bold=not faded)
        painter.setPen(QColor(ink))
        painter.setFont(font)
        for number in numbers:
            box = self.box_of(number)
            lead, label = figures.split_thousands(number) if self._split else ("", figures.number(number))
            painter.drawPixmap(box.topLeft(), surface)
            text, half = _laid_out(isolated(label), pixels, not faded)
            painter.drawStaticText(box.topLeft() + middle - half, text)
            if leading:
                painter.setFont(self._lead)
                painting.text(painter, box.translated(0, -side * 0.19), lead, ink)
                painter.setFont(font)

    def underline(self, painter: QPainter, number: int, face: Face) -> None:
        box = self.box_of(number)
        side = self.side
        line = QRectF(box.left() + side * 0.2, box.top() + side * 0.8, side * 0.6, max(2, side * 0.085))
        if isinstance(face, Sign):  # Its tile is full, so the line goes on the edge.
            line.moveBottom(box.bottom() + side * 0.02)
            painting.rounded(painter, line.adjusted(-1, -1, 1, 1), theme.colours().card)
        painting.rounded(painter, line, theme.colours().good.solid)

    def ring(self, painter: QPainter, number: int) -> None:
        width = max(2.5, self.side / 14)
        box = self.box_of(number).adjusted(-1, -1, 1, 1)
        painting.rounded(painter, box, "", self.side * 0.18, theme.colours().accent, width)


def _ink(face: Face, colours: Colours) -> str:
    inks = {
        Shade.TOO_LOW: colours.higher.ink,
        Shade.TOO_HIGH: colours.lower.ink,
        Shade.RULED_OUT: colours.plain.ink,
    }
    return colours.on_solid if isinstance(face, Sign) else inks.get(face, colours.text)


@lru_cache(maxsize=256)
def _laid_out(label: str, pixels: int, bold: bool) -> tuple[QStaticText, QPointF]:
    """The text, and half its size. Laying a number out costs several times as much as drawing it."""
    text = QStaticText(label)
    text.setTextFormat(Qt.TextFormat.PlainText)
    text.prepare(font=theme.font_of(pixels, bold=bold))
    return text, QPointF(text.size().width(), text.size().height()) / 2


@lru_cache(maxsize=24)
def _surface(face: Face, hovered: bool, side: int, ratio: float, colours: Colours) -> QPixmap:
    """A tile without its number. A hundred of these are copied much faster than they are drawn."""
    pixmap = QPixmap(round(side * ratio), round(side * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    box = QRectF(0, 0, side, side)
    radius = side * 0.17
    ink = _ink(face, colours)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if isinstance(face, Sign):
            painting.rounded(painter, box, painting.hue_of(face).solid, radius)
            centre = QPointF(side / 2, side * (0.73 if face is Sign.DOWN else 0.28))
            painting.sign(painter, face, painting.square_at(centre, side * 0.42), ink)
        elif face in (Shade.POSSIBLE, Shade.ON_A_LIE):
            edge = colours.accent if hovered else colours.border
            lip = max(1, round(side / 28))
            # A thicker lower edge makes it a key that asks to be pressed.
            painting.rounded(painter, box, edge, radius)
            top = box.adjusted(1, 1, -1, -1 - lip)
            painting.rounded(painter, top, colours.hover if hovered else colours.card, radius - 1)
            if face is Shade.ON_A_LIE:
                for y in (side * 0.07, side * 0.74):
                    painting.stripes(
                        painter, QRectF(side * 0.09, y, side * 0.82, side * 0.15), edge, max(4, side / 7)
                    )
        else:
            hue = {Shade.TOO_LOW: colours.higher, Shade.TOO_HIGH: colours.lower}.get(face, colours.plain)
            painting.rounded(painter, box, hue.tint, radius, colours.hairline if colours.outlined else "")
            painter.setOpacity(1 if colours.outlined else 0.55)
            if face is Shade.RULED_OUT:
                painter.setPen(QPen(QColor(ink), max(1, side / 36)))
                for start, end in ((0.12, 0.28), (0.72, 0.88)):
                    painter.drawLine(
                        QPointF(side * start, side * (1 - start)), QPointF(side * end, side * (1 - end))
                    )
            else:
                up = face is Shade.TOO_LOW
                painting.chevron(
                    painter, QPointF(side / 2, side * (0.14 if up else 0.86)), side * 0.2, ink, up=up
                )
    return pixmap
