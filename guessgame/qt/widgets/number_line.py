"""The numbers still possible: a ruler while they are many, and one cell each when they are few."""

from collections.abc import Iterator
from itertools import count

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from guessgame.model.possible import Possible
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.controls import Glide
from guessgame.wording import figures, play
from guessgame.wording.language import _

_CELL_GAP = 4


class _Layout:
    """Where each possible number goes across a width."""

    def __init__(self, possible: Possible, width: int, label_width: int) -> None:
        self.label_width, self._possible = label_width, possible
        size = len(possible)
        self.cells = size * label_width <= width
        if self.cells:
            self.pitch = min(width / size, label_width + theme.lines(1.6))
        else:
            self.pitch = width / (possible[-1] - possible[0] + 1)
        self._first = (width - (size - 1) * self.pitch) / 2 if self.cells else self.pitch / 2

    def x_of(self, number: int) -> float:
        steps = self._possible.count_below(number) if self.cells else number - self._possible[0]
        return self._first + steps * self.pitch

    def number_at(self, x: float) -> int | None:
        possible, steps = self._possible, round((x - self._first) / self.pitch)
        if self.cells:
            return possible[steps] if 0 <= steps < len(possible) else None
        return possible.nearest(possible[0] + steps)


class NumberLine(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._possible = self._earlier = Possible(())
        self._marked: int | None = None
        self._hovered: int | None = None
        self._clickable = False
        self.glide = Glide(self, self.update)
        self.setObjectName("numberLine")
        self.setAccessibleName(_("Number line"))
        self.setFixedHeight(theme.lines(3.7))
        self.setMouseTracking(True)

    def show_numbers(self, possible: Possible, *, clickable: bool) -> None:
        if clickable != self._clickable:
            self._clickable = clickable
            self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
        if possible != self._possible:
            self._earlier, self._possible, self._hovered = self._possible, possible, None
            narrowed = 0 < len(possible) < len(self._earlier) and possible[0] in self._earlier
            self.glide.restart_if(narrowed and self.isVisible())
            self.setAccessibleDescription(play.remaining(possible) if possible else "")
            self.update()

    def mark(self, number: int | None) -> None:
        if number != self._marked:
            self._marked = number
            self.update()

    @property
    def places(self) -> _Layout:
        """Where the numbers are, once any animation has ended."""
        return self._lay_out(self._possible)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hovered = self.places.number_at(event.position().x()) if self._clickable else None
        self.update()
        if self._hovered is not None and event.buttons() & Qt.MouseButton.LeftButton:
            self.picked.emit(self._hovered)

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = None
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._possible:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                places = self.places
                (self._paint_cells if places.cells else self._paint_ruler)(painter, places)

    def _lay_out(self, possible: Possible) -> _Layout:
        digits = max(2, len(figures.number(possible[0])), len(figures.number(possible[-1])))
        label_width = self.fontMetrics().horizontalAdvance("0" * digits) + theme.lines(0.45) + _CELL_GAP
        return _Layout(possible, self.width(), label_width)

    def _paint_cells(self, painter: QPainter, places: _Layout) -> None:
        colours, progress, possible = theme.colours(), self.glide.progress, self._possible
        width, height = places.pitch - _CELL_GAP, theme.lines(2.3)
        earlier = self._lay_out(self._earlier) if progress < 1 else places
        for number in possible:
            x = places.x_of(number) * progress + earlier.x_of(number) * (1 - progress)
            box = QRectF(round(x - width / 2) + 0.5, (self.height() - height) // 2 + 0.5, int(width), height)
            chosen, doubtful = number == self._marked, possible.needs_lie(number)
            painter.setPen(QPen(QColor(colours.accent if chosen or doubtful else colours.border), 1))
            painter.setBrush(
                QColor(
                    colours.accent if chosen else colours.hover if number == self._hovered else colours.card
                )
            )
            painter.drawRoundedRect(box, 6, 6)
            painting.text(painter, box, figures.number(number), colours.on_accent if chosen else colours.text)
            if doubtful:
                hem = QRectF(box.left() + 3, box.bottom() - height * 0.26, box.width() - 6, height * 0.2)
                painting.stripes(painter, hem, colours.on_accent if chosen else colours.accent, 2)

    def _paint_ruler(self, painter: QPainter, places: _Layout) -> None:
        colours, possible, rest = theme.colours(), self._possible, 1 - self.glide.progress
        low, high = possible[0] - 0.5, possible[-1] + 0.5
        if rest:
            low += (self._earlier[0] - possible[0]) * rest
            high += (self._earlier[-1] - possible[-1]) * rest
        scale = self.width() / (high - low)

        def x_of(number: float) -> float:
            return (number - low) * scale

        lane = QRectF(0, theme.lines(1.5), self.width(), theme.lines(0.8))
        painting.rounded(painter, lane, colours.track)
        painting.runs(painter, possible, x_of, lane, colours.accent)
        painter.setFont(theme.font(0.9))
        metrics = QFontMetricsF(painter.font())
        taken: list[QRectF] = []
        for number in (possible[0], possible[-1], *self._round_numbers(2 * places.label_width / scale)):
            label, x = figures.number(number), x_of(number)
            box = self._box_at(
                x, lane.bottom() + theme.lines(0.35), metrics.horizontalAdvance(label) + 2, metrics.height()
            )
            if not any(box.adjusted(-8, 0, 8, 0).intersects(other) for other in taken):
                painting.text(painter, box, label, colours.text if len(taken) < 2 else colours.muted)
                painter.fillRect(
                    QRectF(min(int(x), self.width() - 1), lane.bottom() + 1, 1, theme.lines(0.25)),
                    QColor(colours.muted),
                )
                taken.append(box)
        for flagged, fill, ink in (
            (self._hovered, colours.track, colours.text),
            (self._marked, colours.text, colours.window),
        ):
            if flagged is not None and low < flagged < high:
                self._paint_flag(painter, flagged, QPointF(x_of(flagged), lane.bottom() + 2), fill, ink)

    def _round_numbers(self, least_apart: float) -> Iterator[int]:
        stride = next(
            digit * 10**power for power in count() for digit in (1, 2, 5) if digit * 10**power >= least_apart
        )
        yield from range((self._possible[0] // stride + 1) * stride, self._possible[-1], stride)

    def _paint_flag(self, painter: QPainter, number: int, foot: QPointF, fill: str, ink: str) -> None:
        painter.setFont(theme.font(0.9, bold=True))
        label = figures.number(number)
        box = self._box_at(
            foot.x(), 0, painter.fontMetrics().horizontalAdvance(label) + theme.lines(0.8), theme.lines(1.2)
        )
        painting.rounded(
            painter, self._box_at(foot.x(), box.center().y(), 2, foot.y() - box.center().y()), fill, 1
        )
        painting.rounded(painter, box, fill, 5)
        painting.text(painter, box, label, ink)

    def _box_at(self, x: float, top: float, width: float, height: float) -> QRectF:
        """Centred on x, but kept inside the widget."""
        return QRectF(round(min(max(0, x - width / 2), self.width() - width)), top, width, height)
