"""A key acts once, however long it is held.

X11 repeats a key as a release and a press at one instant. On a busy machine Qt misses some of those pairs and
does not mark them as repeats, so they are told by their time as well.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent

if TYPE_CHECKING:
    from PySide6.QtWidgets import QWidget as _Widget
else:
    _Widget = object

_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# Shared, because a held key goes on repeating into whichever widget has the focus next.
_released_at: dict[int, int] = {}


def _note_release(event: QKeyEvent) -> None:
    _released_at[event.key()] = event.timestamp()


def is_repeat(event: QKeyEvent) -> bool:
    return event.isAutoRepeat() or 0 < event.timestamp() == _released_at.get(event.key())


class NotesReleases(_Widget):
    """A mixin for a widget that asks is_repeat()."""

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        _note_release(event)
        super().keyReleaseEvent(event)


class ActsOnEnter(NotesReleases):
    """A mixin for a widget that defines respond_to_enter()."""

    def respond_to_enter(self) -> None:
        raise NotImplementedError

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ENTER_KEYS:
            super().keyPressEvent(event)
        elif not is_repeat(event):
            self.respond_to_enter()


class ShortcutGuard(QObject):
    """An event filter that keeps repeats away from a window's shortcuts."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() is QEvent.Type.KeyRelease:
            _note_release(event)
        elif event.type() is QEvent.Type.ShortcutOverride and is_repeat(event):
            event.accept()
            return True
        return False
