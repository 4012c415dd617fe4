"""The attempts and the stopwatch, with a pip for each chance."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import row
from guessgame.wording import play
from guessgame.wording.language import _
from guessgame.wording.picture import Sign, sign_of
from guessgame.wording.scene import Scene, Stage


class Meter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._attempts, self._pips = FitLabel(name="attempts"), _Pips()
        self.stopwatch = FitLabel(name="stopwatch", scale=1.15, bold=True)
        self.stopwatch.setAccessibleDescription(_("Stopwatch"))
        self.stopwatch.setAlignment(painting.END)
        row(self._attempts, self._pips, self.stopwatch, on=self)

    def show_scene(self, scene: Scene) -> None:
        position = scene.position
        self._attempts.setText(play.attempts(position))
        used = [Sign.PAUSE if scene.stage is Stage.PAUSED else sign_of(guess) for guess in position.guesses]
        self._pips.signs = [*used, *[None] * position.chances_left]
        self._pips.update()


class _Pips(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.signs: list[Sign | None] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(6), 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = min(self.width() / max(1, len(self.signs)), theme.em(1.2))
        side, colours = pitch * 0.8, theme.colours()
        height = max(side, theme.em(0.55))
        with painting.on(self) as painter:
            for index, sign in enumerate(self.signs):
                box = painting.facing(self, QRectF(index * pitch, (self.height() - height) / 2, side, height))
                if sign:
                    painting.rounded(painter, box, painting.hue_of(sign).solid, side)
                else:
                    painting.rounded(painter, box, colours.card, side, colours.border, min(1.2, side / 4))
