"""A row of large figures, each over its title. It takes the focus, so that a screen reader speaks them."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.qt.style import painting, theme
from guessgame.wording import review
from guessgame.wording.figures import Figure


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
        return QSize(theme.em(11), theme.em(2.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        gap = theme.em(0.45)
        height = self.height()
        pitch = (self.width() + gap) / max(1, len(self._figures))
        with painting.on(self) as painter:
            for index, (title, value) in enumerate(self._figures):
                box = painting.mirrored(self, QRectF(round(index * pitch), 0, round(pitch - gap), height))
                painting.rounded(painter, box, colours.card, theme.em(0.65), colours.hairline)
                for words, shift, pixels, bold in (
                    (value, -0.16, height * 0.42, True),
                    (title, 0.26, min(height * 0.27, theme.em(0.92)), False),
                ):
                    painter.setFont(painting.fitting(words, box.width() - gap, pixels, bold=bold))
                    painting.text(
                        painter,
                        box.translated(0, height * shift),
                        words,
                        colours.text if bold else colours.muted,
                    )
            painting.focus_ring(painter, self)
