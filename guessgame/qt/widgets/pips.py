"""A dot for each chance, coloured by its answer once it is used."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.qt.style import painting, theme
from guessgame.view.picture import Sign


class Pips(QWidget):
    def __init__(self, widest: float = 1.2) -> None:
        """The widest that one may be is in font sizes."""
        super().__init__()
        self._widest = widest
        self._signs: list[Sign | None] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_signs(self, signs: list[Sign | None]) -> None:
        earlier = self._signs
        self._signs = signs
        if len(signs) != len(earlier):
            self.updateGeometry()
            self.update()
            return
        for box, old, new in zip(self._boxes(), earlier, signs, strict=True):
            if new is not old:
                self.update(box.toAlignedRect())

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(min(6, len(self._signs))), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        dirty = event.rect().toRectF()
        with painting.on(self) as painter:
            for box, sign in zip(self._boxes(), self._signs, strict=True):
                if dirty.intersects(box):
                    side = box.width()
                    fill, edge = (painting.hue_of(sign).solid, "") if sign else (colours.card, colours.border)
                    painting.rounded(painter, box, fill, side, edge, min(1.2, side / 4))

    def _boxes(self) -> list[QRectF]:
        pitch = min(self.width() / max(1, len(self._signs)), theme.em(self._widest))
        height = max(pitch * 0.8, theme.em(0.55))
        first = painting.mirrored(self, QRectF(0, (self.height() - height) / 2, pitch * 0.8, height))
        step = -pitch if self.isRightToLeft() else pitch
        return [first.translated(index * step, 0) for index in range(len(self._signs))]
