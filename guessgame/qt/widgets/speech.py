"""Having a screen reader say something, once."""

import sys

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

# Orca before 45.2 ignores announcements. Every version speaks a change to the focused widget's description.
BY_DESCRIPTION = sys.platform not in ("win32", "darwin")
_DIFFERENCE = "\u00a0"


class _TemporaryDescription(QObject):
    """It gives a widget its own description back when the focus leaves, so old words are not heard again."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.own = ""
        self.shown = ""
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusOut:
            QTimer.singleShot(0, self, self._restore)  # Once the screen reader has followed the focus.
        return False

    def _restore(self) -> None:
        widget = self.parent()
        if (
            isinstance(widget, QWidget)
            and not widget.hasFocus()
            and widget.accessibleDescription() == self.shown
        ):
            widget.setAccessibleDescription(self.own)


def announce(source: QWidget, words: str, then_focus: QWidget | None = None) -> None:
    """If the focus is to move, the words go with it, or the new widget's name would cut them off."""
    window = source.window()
    target = then_focus or window.focusWidget() or window
    if BY_DESCRIPTION and words:
        temporary = target.findChild(
            _TemporaryDescription, options=Qt.FindChildOption.FindDirectChildrenOnly
        ) or _TemporaryDescription(target)
        current = target.accessibleDescription()
        if current != temporary.shown:
            temporary.own = current
        # A screen reader ignores a description that has not changed.
        temporary.shown = words + _DIFFERENCE if words == current else words
        target.setAccessibleDescription(temporary.shown)
    if then_focus:
        then_focus.setFocus()
    if words and not BY_DESCRIPTION:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, words))
