"""Scrolling under a finger."""

from PySide6.QtWidgets import QAbstractItemView, QAbstractScrollArea, QScroller


def scroll_by_finger(area: QAbstractScrollArea) -> None:
    if isinstance(area, QAbstractItemView):
        area.setVerticalScrollMode(area.ScrollMode.ScrollPerPixel)
        area.setHorizontalScrollMode(area.ScrollMode.ScrollPerPixel)
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


def is_being_scrolled(area: QAbstractScrollArea) -> bool:
    """A finger that scrolls still ends in a click on whatever it began on."""
    return QScroller.scroller(area.viewport()).state() in (
        QScroller.State.Dragging,
        QScroller.State.Scrolling,
    )
