"""Enter acts once, however long it is held."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget as _Widget
else:
    _Widget = object

_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class ActsOnEnter(_Widget):
    """A mixin for a widget that defines respond_to_enter()."""

    # Shared, because a held key goes on repeating into whichever widget has the focus next.
    _released_at = 0

    def respond_to_enter(self) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ENTER_KEYS:
            super().keyPressEvent(event)
            return
        # X11 repeats a key as a release and a press at one instant. On a busy machine Qt misses some pairs.
        same_instant = 0 < event.timestamp() == ActsOnEnter._released_at
        if not (event.isAutoRepeat() or same_instant):
            self.respond_to_enter()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ENTER_KEYS:
            ActsOnEnter._released_at = event.timestamp()
        super().keyReleaseEvent(event)
