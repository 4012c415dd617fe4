"""Finding text that does not fit."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QLabel, QScrollArea, QTabBar, QWidget

from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import Button, Combo


def _fits(widget):
    if isinstance(widget, Button):
        return widget.text_pixels >= theme.em(0.68) and widget.height() >= theme.em(1.5)
    if isinstance(widget, Combo):
        return widget.shown_text in (
            widget.currentText(),
            widget.currentData(Combo.SHORT_TEXT),
        ) or widget.objectName().lower().endswith("player")
    flags = Qt.TextFlag.TextWordWrap if widget.wordWrap() else 0
    needed = widget.fontMetrics().boundingRect(QRect(0, 0, widget.width(), 9999), flags, widget.text())
    return not widget.text() or (needed.width() <= widget.width() and needed.height() <= widget.height())


def clipped(top):
    """What is cut off by its own edges or by a parent's, or lies over a neighbour."""
    faults = []
    shown = [widget for widget in top.findChildren(QWidget) if widget.isVisible() and widget.window() is top]
    texts = [widget for widget in shown if isinstance(widget, QLabel | Button | Combo)]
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
