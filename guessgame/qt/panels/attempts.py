"""What is left to spend, as pips or as a purse, and the stopwatch."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.model.position import Position
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import row
from guessgame.view.families.base import Meter
from guessgame.view.language import _, clauses
from guessgame.view.picture import Sign
from guessgame.view.play.scene import Scene, Stage

_WIDEST_PIP = 1.2  # In font sizes.
_LAMP_SHARE = 0.82  # How much of its place in the row one light fills.


class AttemptsCounter(QWidget):
    """The meter: the chances or coins that are left, in words and as pips or a purse."""

    def __init__(self) -> None:
        super().__init__()
        self._words = ""
        self._coins = Signs("coins")
        self._tokens = Signs("tokens")
        self._purse = FitLabel(name="purse", scale=1.2, bold=True)
        self._attempts = FitLabel(name="attempts")
        self._pips = Pips()
        row(self._coins, self._purse, self._attempts, self._pips, self._tokens, on=self, gap=6)

    def show_meter(self, meter: Meter) -> None:
        self._words = meter.words
        self._purse.setText(meter.purse)
        self._purse.setVisible(bool(meter.purse))
        self._coins.show_signs((Sign.COINS,) if meter.purse else ())
        self._tokens.show_signs(meter.tokens)
        self._pips.show_answers(list(meter.pips))
        self.show_preview("")

    def show_preview(self, preview: str) -> None:
        """Add what the tile under the pointer would leave, or with an empty text remove that."""
        self._attempts.setText(clauses(self._words, preview) if preview else self._words)


class Stopwatch(Button):
    """The time, on a button that pauses. It takes no focus, or a screen reader would speak every second."""

    pause_wanted = Signal(bool)

    def __init__(self) -> None:
        super().__init__("", "stopwatch", self._toggle_pause, Look.FLAT)
        self.setAccessibleDescription(_("Stopwatch"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def _toggle_pause(self) -> None:
        is_running = self.sign is Sign.PAUSE  # The sign shows what a click will do.
        self.pause_wanted.emit(is_running)

    def show_time(self, time: str) -> None:
        self.say(time)

    def show_scene(self, scene: Scene) -> None:
        sign = {Stage.GUESSING: Sign.PAUSE, Stage.PAUSED: Sign.PLAY}.get(scene.stage)
        self.change(self.words, self.look, sign)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not sign)

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()


class Signs(QWidget):
    """A row of signs."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.signs: tuple[Sign, ...] = ()

    def show_signs(self, signs: tuple[Sign, ...]) -> None:
        self.setVisible(bool(signs))
        if signs != self.signs:
            self.signs = signs
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(1.6) * len(self.signs), theme.em(1.6))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = self.width() / max(1, len(self.signs))
        with painting.on(self) as painter:
            for index, sign in enumerate(self.signs):
                painting.sign(
                    painter, sign, painting.mirrored(self, QRectF(index * side, 0, side, self.height()))
                )


class Pips(QWidget):
    """A dot for each chance, which takes its answer's colour once it is used."""

    def __init__(self) -> None:
        super().__init__()
        self._signs: list[Sign | None] = []
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_answers(self, signs: list[Sign | None]) -> None:
        """Take the sign of each chance's answer, or None for one that is unused."""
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
        pitch = min(self.width() / max(1, len(self._signs)), theme.em(_WIDEST_PIP))
        height = max(pitch * 0.8, theme.em(0.55))
        first = painting.mirrored(self, QRectF(0, (self.height() - height) / 2, pitch * 0.8, height))
        step = -pitch if self.isRightToLeft() else pitch
        return [first.translated(index * step, 0) for index in range(len(self._signs))]


class Lights(QWidget):
    """The chances on the child's board: a row of lights, of which each guess puts one out."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName(name)
        self.lit = 0
        self._count = 0

    def show_chances(self, position: Position | None) -> None:
        """Light as many as the position has chances left. With no position, the row is empty."""
        self.lit = position.chances_left if position else 0
        self._count = position.rules.chances if position else 0
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        pitch = min(self.width() / max(1, self._count), self.height() * _LAMP_SHARE)
        margin = (self.width() - pitch * self._count) / 2
        with painting.on(self) as painter:
            for index in range(self._count):
                centre = QPointF(margin + pitch * (index + 0.5), self.height() / 2)
                box = painting.mirrored(self, painting.square_at(centre, pitch * _LAMP_SHARE))
                if index < self.lit:
                    painting.rounded(painter, box, colours.gold.solid, pitch, colours.gold.ink, 1.5)
                else:
                    painting.rounded(painter, box, "", pitch, colours.border)
