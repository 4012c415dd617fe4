"""Having a screen reader say something, once."""

import sys

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

# Orca before 45.2 ignores announcements. Every version speaks a change to the focused widget's description.
BY_DESCRIPTION = sys.platform not in ("win32", "darwin")
_DIFFERENCE = "\u00a0"


class _Loan(QObject):
    """It gives a widget its own description back when the focus leaves, so old news is not heard again."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.own, self.lent = "", ""
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FocusOut:
            QTimer.singleShot(0, self, self._repay)  # Once the screen reader has followed the focus.
        return False

    def _repay(self) -> None:
        widget = self.parent()
        if (
            isinstance(widget, QWidget)
            and not widget.hasFocus()
            and widget.accessibleDescription() == self.lent
        ):
            widget.setAccessibleDescription(self.own)


def announce(source: QWidget, words: str, then_focus: QWidget | None = None) -> None:
    """If the focus is to move, the words go with it, or the new widget's name would cut them off."""
    window = source.window()
    target = then_focus or window.focusWidget() or window
    if BY_DESCRIPTION and words:
        loan = target.findChild(_Loan, options=Qt.FindChildOption.FindDirectChildrenOnly) or _Loan(target)
        current = target.accessibleDescription()
        if current != loan.lent:
            loan.own = current
        loan.lent = words + _DIFFERENCE if words == current else words  # The same words again are dropped.
        target.setAccessibleDescription(loan.lent)
    if then_focus:
        then_focus.setFocus()
    if words and not BY_DESCRIPTION:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, words))
