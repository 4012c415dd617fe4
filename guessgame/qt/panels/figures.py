"""A row of large figures, each with its title. It takes the focus, so that a screen reader speaks them."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.qt.style import painting, theme
from guessgame.view.figures import Figure
from guessgame.view.play import review


class Figures(QWidget):
    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self._figures: tuple[Figure, ...] = ()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_figures(self, shown: tuple[Figure, ...]) -> None:
        self._figures = shown
        self.setAccessibleDescription(review.summary(shown))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(4))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(11), theme.em(2.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        gap = theme.em(0.45)
        height = self.height()
        pitch = (self.width() + gap) / max(1, len(self._figures))
        with painting.on(self) as painter:
            for index, (title, value) in enumerate(self._figures):
                box = painting.mirrored(self, QRectF(round(index * pitch), 0, round(pitch - gap), height))
                painting.rounded(painter, box, colours.card, theme.em(0.65), colours.hairline)
                if height < theme.em(3.4):
                    self._paint_beside(painter, box, value, title)
                else:
                    self._paint_above(painter, box, value, title)
            painting.focus_ring(painter, self)

    def _paint_above(self, painter: QPainter, box: QRectF, value: str, title: str) -> None:
        colours = theme.colours()
        room = box.width() - theme.em(0.45)
        height = box.height()
        painter.setFont(painting.fitting(value, room, height * 0.42, bold=True))
        painting.text(painter, box.translated(0, -height * 0.18), value, colours.text)
        painter.setFont(painting.fitting(title, room, min(height * 0.32, theme.em(0.92))))
        painting.text(painter, box.translated(0, height * 0.25), title, colours.muted)

    def _paint_beside(self, painter: QPainter, box: QRectF, value: str, title: str) -> None:
        colours = theme.colours()
        large, small = theme.font(1.35, bold=True), theme.font(0.92)
        widths = QFontMetricsF(large).horizontalAdvance(value), QFontMetricsF(small).horizontalAdvance(title)
        margin = (box.width() - sum(widths) - theme.em(0.45)) / 2
        if margin < theme.em(0.3):
            self._paint_above(painter, box, value, title)
            return
        inside = box.adjusted(margin, 0, -margin, 0)
        painter.setFont(large)
        painting.text(painter, inside, value, colours.text, painting.START)
        painter.setFont(small)
        painting.text(painter, inside, title, colours.muted, painting.END)
