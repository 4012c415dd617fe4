"""Rows and columns. A number after a part is its share of the spare room."""

from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from guessgame.qt.style import theme

GAP = 8
STRETCH = None
ACROSS, DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
Part = QWidget | QLayout | None | tuple[QWidget | QLayout | None, float]
_ANY_HEIGHT = 16_777_215


def row(*parts: Part, on: QWidget | None = None, margin: int = 0, gap: int = GAP) -> QBoxLayout:
    layout = column(*parts, on=on, margin=margin, gap=gap)
    layout.setDirection(ACROSS)
    return layout


def column(*parts: Part, on: QWidget | None = None, margin: int = 0, gap: int = GAP) -> QBoxLayout:
    layout = QBoxLayout(DOWN, on)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    append(layout, *parts)
    return layout


def append(layout: QBoxLayout, *parts: Part) -> None:
    """Add parts to a layout. A widget that was in another layout moves over."""
    for each in parts:
        if isinstance(each, tuple):
            part, share = each
        else:
            part = each
            share = 1 if part is STRETCH else 0
        if isinstance(part, QLayout):
            layout.addLayout(part, round(share))
        elif part:
            layout.addWidget(part, round(share))
        else:
            layout.addStretch(round(share))


def sized_by_layout(part: QWidget, height: float | None = None) -> QWidget:
    """Make a part take whatever room its layout gives it, or else a fixed height, and return it.

    It then asks for no room of its own, so nothing that it shows can move another part.
    """
    policy = QSizePolicy.Policy
    part.setSizePolicy(policy.Ignored, policy.Ignored if height is None else policy.Fixed)
    part.setMinimumSize(1, 1 if height is None else round(height))
    part.setMaximumHeight(_ANY_HEIGHT if height is None else round(height))
    return part


class PaddedWidget(theme.Themed, QWidget):
    """A surface whose margins grow with the text."""

    def __init__(self) -> None:
        super().__init__()
        self.restyle()

    def restyle(self) -> None:
        self.setContentsMargins(theme.em(0.85), theme.em(0.3), theme.em(0.85), theme.em(0.85))
