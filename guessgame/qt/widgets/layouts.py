"""Rows and columns."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from guessgame.qt.style import painting, theme

GAP = 8
STRETCH = None


def row(
    *parts: QWidget | QLayout | None, on: QWidget | None = None, margin: int = 0, gap: int = GAP
) -> QBoxLayout:
    layout = column(*parts, on=on, margin=margin, gap=gap)
    layout.setDirection(QBoxLayout.Direction.LeftToRight)
    return layout


def column(
    *parts: QWidget | QLayout | None, on: QWidget | None = None, margin: int = 0, gap: int = GAP
) -> QBoxLayout:
    layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, on)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        elif part is not None:
            layout.addWidget(part)
    return layout


def put(part: QWidget, box: QRectF) -> None:
    """By hand, whatever room it asks for, and mirrored if the language runs from right to left."""
    part.setMinimumSize(1, 1)
    part.setGeometry(painting.mirrored(part.parentWidget() or part, box).toAlignedRect())


class Margins(theme.Themed, QWidget):
    """A surface whose margins grow with the text."""

    def __init__(self) -> None:
        super().__init__()
        self.restyle()

    def restyle(self) -> None:
        self.setContentsMargins(theme.em(0.85), theme.em(0.3), theme.em(0.85), theme.em(0.85))
