"""Finding what cannot be read: text that does not fit, or has too little contrast."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QLabel, QScrollArea, QTabBar, QWidget

from guessgame.qt.style import theme
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.controls import Combo


def _fits(widget):
    if isinstance(widget, Button):
        has_room = widget.width() >= widget.minimumSizeHint().width() - theme.em(0.4)
        return has_room and widget.height() >= theme.em(1.5)
    if isinstance(widget, Combo):
        return widget.shown_text in (
            widget.currentText(),
            widget.currentData(Combo.SHORT_TEXT),
        ) or widget.objectName().lower().endswith("player")
    flags = Qt.TextFlag.TextWordWrap if widget.wordWrap() else 0
    room = widget.contentsRect()
    needed = widget.fontMetrics().boundingRect(QRect(0, 0, room.width(), 9999), flags, widget.text())
    return not widget.text() or (needed.width() <= room.width() and needed.height() <= room.height())


def _is_worded(widget):
    return isinstance(widget, QLabel) and widget.text()


def clipped(top):
    """What is cut off by its own edges or by a parent's, or lies over a neighbour."""
    faults = []
    shown = [widget for widget in top.findChildren(QWidget) if widget.isVisible() and widget.window() is top]
    texts = [widget for widget in shown if isinstance(widget, Button | Combo) or _is_worded(widget)]
    for widget in texts:
        fits, parent = _fits(widget), widget.parentWidget()
        while parent and not isinstance(parent.parentWidget(), QScrollArea):
            fits = fits and parent.rect().contains(QRect(widget.mapTo(parent, QPoint()), widget.size()))
            parent = None if parent is top else parent.parentWidget()
        neighbours = (other for other in texts if other is not widget and other.parent() is widget.parent())
        if not fits or any(
            other.geometry().intersects(widget.geometry().adjusted(1, 1, -1, -1)) for other in neighbours
        ):
            faults.append((widget.objectName(), getattr(widget, "text", str)()))
    bars = (bar for bar in shown if isinstance(bar, QTabBar))
    return faults + ["tabs" for bar in bars if bar.sizeHint().width() > bar.parentWidget().width()]


def contrast(*colours):
    def luminance(colour):
        parts = (colour.redF(), colour.greenF(), colour.blueF())
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(luminance(QColor(colour)) for colour in colours)
    return (lighter + 0.05) / (darker + 0.05)
