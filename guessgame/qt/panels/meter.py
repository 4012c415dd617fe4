"""What is left to spend, as pips or as a purse, and the stopwatch."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import row
from guessgame.view.language import _, clauses
from guessgame.view.picture import Sign
from guessgame.view.play.scene import Scene


class Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._words = ""
        self._coins = _Coins()
        self._purse = FitLabel(name="purse", scale=1.35, bold=True)
        self._attempts = FitLabel(name="attempts")
        self._pips = _Pips()
        self.stopwatch = FitLabel(name="stopwatch", scale=1.15, bold=True)
        self.stopwatch.setAccessibleDescription(_("Stopwatch"))
        self.stopwatch.setAlignment(painting.END)
        row(self._coins, self._purse, self._attempts, self._pips, self.stopwatch, on=self, gap=6)

    def show_time(self, time: str) -> None:
        self.stopwatch.setText(time)

    def show_scene(self, scene: Scene) -> None:
        meter = scene.meter
        self._words = meter.words
        self._purse.setText(str(meter.purse))
        for part in (self._coins, self._purse):
            part.setVisible(meter.purse is not None)
        self._pips.show_signs(list(meter.pips))
        self.show_preview("")

    def show_preview(self, preview: str) -> None:
        self._attempts.setText(clauses(self._words, preview) if preview else self._words)


class _Coins(QWidget):
    def sizeHint(self) -> QSize:
        return QSize(theme.em(1.4), theme.em(1.4))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.on(self) as painter:
            painting.sign(painter, Sign.COINS, QRectF(self.rect()))


class _Pips(QWidget):
    def __init__(self) -> None:
        super().__init__()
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
        pitch = min(self.width() / max(1, len(self._signs)), theme.em(1.2))
        height = max(pitch * 0.8, theme.em(0.55))
        first = painting.mirrored(self, QRectF(0, (self.height() - height) / 2, pitch * 0.8, height))
        step = -pitch if self.isRightToLeft() else pitch
        return [first.translated(index * step, 0) for index in range(len(self._signs))]
