"""Scrolling under a finger."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QInputDevice, QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QAbstractScrollArea, QScroller

_INPUTS = {
    QEvent.Type.MouseButtonPress: QScroller.Input.InputPress,
    QEvent.Type.MouseButtonDblClick: QScroller.Input.InputPress,
    QEvent.Type.MouseMove: QScroller.Input.InputMove,
    QEvent.Type.MouseButtonRelease: QScroller.Input.InputRelease,
}


class _Finger(QObject):
    """Feeds a touch screen's events to QScroller.

    QScroller's own gesture also takes two fingers on a touchpad, and then swallows the wheel.
    """

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            not isinstance(event, QMouseEvent)
            or event.deviceType() is not QInputDevice.DeviceType.TouchScreen
        ):
            return False
        scroller = QScroller.scroller(watched)
        was_moving = scroller.state() in (QScroller.State.Dragging, QScroller.State.Scrolling)
        scroller.handleInput(_INPUTS[event.type()], event.position(), event.timestamp())
        return was_moving  # A swipe must not select, or end in a click.


def scroll_by_finger(area: QAbstractScrollArea) -> None:
    if isinstance(area, QAbstractItemView):
        area.setVerticalScrollMode(area.ScrollMode.ScrollPerPixel)
        area.setHorizontalScrollMode(area.ScrollMode.ScrollPerPixel)
    area.viewport().installEventFilter(_Finger(area))
