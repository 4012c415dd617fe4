"""Short animations. They only decorate: what they animate is already true."""

from collections.abc import Callable

from PySide6.QtCore import QVariantAnimation
from PySide6.QtWidgets import QWidget


class Animation(QVariantAnimation):
    """A run of progress from 0 to 1. At each frame it calls repaint, or else repaints its whole widget."""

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
        """Stop the animation, and start it anew if that is wanted and animations are on."""
        self.stop()
        if wanted and Animation.enabled and self._widget.isVisible():
            self.start()

    @property
    def progress(self) -> float:
        """How far it has come, slowing down towards the end. It is 1 while it is not running."""
        running = self.state() is QVariantAnimation.State.Running
        return 1 - (1 - float(self.currentValue())) ** 2 if running else 1.0

    def _advance(self, value: float) -> None:
        if value > 0:  # The first frame is left to whoever starts it, who knows best what has changed.
            self._repaint()
