"""Telling the click that only brings the window to the front from one that is meant for a widget."""

import time

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QWidget

# A desktop activates the window first, and passes the press on straight afterwards.
SAME_CLICK_SECONDS = 0.2


class WakingClick(QObject):
    """Watches a widget's window, to know when the player comes back to it from another program."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._has_been_left = False
        self._activated_at = 0.0
        widget.installEventFilter(self)

    def take_press(self) -> bool:
        """Call this once for each press.

        Returns whether that press is the one that brought the window back.
        """
        has_been_left, self._has_been_left = self._has_been_left, False
        is_just_active = time.monotonic() - self._activated_at < SAME_CLICK_SECONDS
        return has_been_left and (is_just_active or not self._widget.isActiveWindow())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.WindowDeactivate:
            # A dialog or a menu of our own is no other program.
            self._has_been_left = QApplication.activeWindow() is None
        elif event.type() is QEvent.Type.WindowActivate:
            self._activated_at = time.monotonic()
        return False
