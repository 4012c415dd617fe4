"""Short animations. They only decorate: what they animate is already true."""

import math
from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPointF, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.view.picture import Sign

_SPARKS = 28


class Animation(QVariantAnimation):
    """A run of progress from 0 to 1 that repaints its widget, or as much of it as repaint does."""

    enabled = True

    def __init__(self, widget: QWidget, milliseconds: int, repaint: Callable[[], None] | None = None) -> None:
        super().__init__(widget)
        self._widget = widget
        self._repaint = repaint or widget.update
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.valueChanged.connect(self._advance)

    def restart_if(self, wanted: bool) -> None:
        self.stop()
        if wanted and Animation.enabled and self._widget.isVisible():
            self.start()

    @property
    def progress(self) -> float:
        """It slows down towards the end."""
        running = self.state() is QVariantAnimation.State.Running
        return 1 - (1 - float(self.currentValue())) ** 2 if running else 1.0

    def _advance(self, value: float) -> None:
        if value:  # Whoever starts it knows best what the first frame changes.
            self._repaint()


def confetti(painter: QPainter, origin: QPointF, reach: float, progress: float) -> None:
    """Stars that fly out from a point, sink a little and shrink away."""
    colours = theme.colours()
    dice = Random(0)
    inks = colours.good.solid, colours.higher.solid, colours.lower.solid, colours.accent
    for spark in range(_SPARKS):
        angle = 2 * math.pi * spark / _SPARKS
        flown = reach * dice.uniform(0.4, 1) * progress
        at = origin + QPointF(math.cos(angle) * flown, math.sin(angle) * flown + reach * progress**4 / 6)
        side = reach * dice.uniform(0.08, 0.16) * (1 - progress**4)
        painting.sign(painter, Sign.FOUND, painting.square_at(at, side), inks[spark % len(inks)])
