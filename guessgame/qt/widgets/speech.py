"""Having a screen reader say something, once."""

import sys

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

# Orca before 45.2 ignores announcements. Every version speaks a change to the focused widget's description.
BY_DESCRIPTION = sys.platform not in ("win32", "darwin")
_UNSEEN_SUFFIX = "\u00a0"


class _TemporaryDescription(QObject):
    """Restores a widget's description when the focus leaves, so old words are not heard again."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.original = ""
        self.announced = ""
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
            and widget.accessibleDescription() == self.announced
        ):
            widget.setAccessibleDescription(self.original)


def announce(source: QWidget, words: str, then_focus: QWidget | None = None) -> None:
    """Have a screen reader say some words, and then move the focus if that is asked.

    The two go together, since the name of a newly focused widget would otherwise cut the words off.
    """
    window = source.window()
    target = then_focus or window.focusWidget() or window
    if BY_DESCRIPTION and words:
        temporary = target.findChild(
            _TemporaryDescription, options=Qt.FindChildOption.FindDirectChildrenOnly
        ) or _TemporaryDescription(target)
        current = target.accessibleDescription()
        if current != temporary.announced:
            temporary.original = current
        # A screen reader ignores a description that has not changed.
        temporary.announced = words + _UNSEEN_SUFFIX if words == current else words
        target.setAccessibleDescription(temporary.announced)
    if then_focus:
        then_focus.setFocus()
    if words and not BY_DESCRIPTION:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, words))
