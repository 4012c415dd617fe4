"""Short animations. They only decorate: what they animate is already true."""

from collections.abc import Callable

from PySide6.QtCore import QVariantAnimation
from PySide6.QtWidgets import QWidget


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
