"""The numbers still possible: a ruler while they are many, and one cell each when they are few."""

from collections.abc import Iterator
from itertools import count

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from guessgame.model.possible import Possible
from guessgame.qt import painting, theme
from guessgame.qt.controls import Glide
from guessgame.wording import figures, play

_CELL_GAP = 4


class NumberLine(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._possible = self._earlier = Possible(())
        self._marked: int | None = None
        self._hovered: int | None = None
        self._clickable = True
        self.glide = Glide(self, self.update)
        self.setObjectName("numberLine")
        self.setAccessibleName("Number line")
        self.setFixedHeight(theme.lines(3.7))
        self.setMouseTracking(True)

    def show_numbers(self, possible: Possible, *, clickable: bool) -> None:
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
    def shows_cells(self) -> bool:
        return self._fits_cells(self._possible)

    def x_of(self, number: int) -> float:
        """The middle of a possible number, once any animation has ended."""
        return self._x_in(self._possible, number)

    def number_at(self, x: float) -> int | None:
        possible = self._possible
        if not possible or not self._clickable:
            return None
        if self.shows_cells:
            index = round((x - self.x_of(possible[0])) / self._pitch(possible))
            return possible[index] if 0 <= index < len(possible) else None
        return possible.nearest(
            round(possible[0] - 0.5 + x / self.width() * (possible[-1] - possible[0] + 1))
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hovered = self.number_at(event.position().x())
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
                (self._paint_cells if self.shows_cells else self._paint_ruler)(painter)

    def _narrowest_cell(self, possible: Possible) -> float:
        digits = max(2, len(figures.number(possible[0])), len(figures.number(possible[-1])))
        return self.fontMetrics().horizontalAdvance("0" * digits) + theme.lines(0.45) + _CELL_GAP

    def _fits_cells(self, possible: Possible) -> bool:
        return bool(possible) and len(possible) * self._narrowest_cell(possible) <= self.width()

    def _pitch(self, possible: Possible) -> float:
        return min(self.width() / len(possible), self._narrowest_cell(possible) + theme.lines(1.6))

    def _x_in(self, possible: Possible, number: float) -> float:
        if self._fits_cells(possible):
            return self.width() / 2 + (
                possible.count_below(int(number)) - (len(possible) - 1) / 2
            ) * self._pitch(possible)
        return (number - possible[0] + 0.5) / (possible[-1] - possible[0] + 1) * self.width()

    def _paint_cells(self, painter: QPainter) -> None:
        colours, progress, possible = theme.colours(), self.glide.progress, self._possible
        width, height = self._pitch(possible) - _CELL_GAP, theme.lines(2.3)
        for number in possible:
            x = self.x_of(number)
            if progress < 1:
                x += (self._x_in(self._earlier, number) - x) * (1 - progress)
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

    def _paint_ruler(self, painter: QPainter) -> None:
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
        for number in (possible[0], possible[-1], *self._round_numbers(scale)):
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

    def _round_numbers(self, scale: float) -> Iterator[int]:
        room = 2 * self._narrowest_cell(self._possible)
        stride = next(
            digit * 10**power for power in count() for digit in (1, 2, 5) if digit * 10**power * scale >= room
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
