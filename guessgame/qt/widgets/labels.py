"""Text that is never taken for markup and never cut off."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QSizePolicy

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.touch import scroll_by_finger

_SMALLEST_SCALE = 0.75
_ENDLESS = 100_000
_SCROLL_BAR = 10
_FRAME = 4
_SPACE_WIDTH = 0.5  # At most, in font sizes.


class Card(QFrame):
    """A rounded surface. The style sheet knows it by this name."""


class Label(theme.Themed, QLabel):
    """Plain text. Its scale is in font sizes, and its tone is a colour that the style sheet knows."""

    def __init__(
        self,
        words: str = "",
        name: str = "",
        *,
        tone: str = "",
        scale: float = 1,
        bold: bool = False,
        wrap: bool = False,
        centred: bool = False,
    ) -> None:
        super().__init__()
        self.scale = scale
        self._bold = bold
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setObjectName(name)
        self.setWordWrap(wrap)
        theme.set_property(self, "tone", tone)
        if centred:
            self.setAlignment(painting.CENTRE)
        self.setText(words)
        self.restyle()

    def restyle(self) -> None:
        self._set_size(theme.em(self.scale))

    def size_at(self, pixels: int, width: int) -> QSize:
        """The size that the text needs in a font of so many pixels, if it may be that wide."""
        wrapped_at = width - self.overhang if self.wordWrap() else None
        return _measured(self.text(), pixels, self._bold, wrapped_at) + QSize(self.overhang, 0)

    @property
    def overhang(self) -> int:
        """The margin that the text needs. From right to left, Qt draws a wrapped line one space too far."""
        overhangs = self.wordWrap() and self.isRightToLeft() and self.alignment() != painting.CENTRE
        return theme.em(self.scale * _SPACE_WIDTH) if overhangs else 0

    def _set_size(self, pixels: int) -> None:
        self.setFont(theme.font_in_pixels(pixels, bold=self._bold))
        self.setContentsMargins(self.overhang, 0, 0, 0)


@lru_cache(maxsize=64)
def _measured(words: str, pixels: int, bold: bool, wrapped_at: int | None) -> QSize:
    """The size of a text. It is cached, since fitting a label asks the same several times over."""
    flags = Qt.TextFlag.TextExpandTabs if wrapped_at is None else Qt.TextFlag.TextWordWrap
    metrics = QFontMetrics(theme.font_in_pixels(pixels, bold=bold))
    return metrics.boundingRect(QRect(0, 0, wrapped_at or 0, _ENDLESS), flags, words).size()


class FitLabel(Label):
    """A label that takes the room that it is given. Its text shrinks until it fits there."""

    def setText(self, words: str) -> None:
        if words != self.text():
            super().setText(words)
            self.restyle()

    def restyle(self) -> None:
        pixels = theme.em(self.scale)
        # Until it has been given its room, there is nothing to fit.
        while pixels > theme.em(_SMALLEST_SCALE) and self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            needed = self.size_at(pixels, self.width())
            if needed.width() <= self.width() and needed.height() <= self.height():
                break
            pixels -= 1
        self._set_size(pixels)

    def least_height(self, width: int) -> int:
        """The height that its text needs at that width, once it has shrunk as far as it can."""
        return self.size_at(theme.em(_SMALLEST_SCALE), width).height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def sizeHint(self) -> QSize:
        return self.size_at(theme.em(self.scale), _ENDLESS) + QSize(2, 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def hasHeightForWidth(self) -> bool:
        return False


class NameLabel(FitLabel):
    """A player's name. It is cut short only if it does not fit even in the smallest text."""

    def __init__(self, object_name: str) -> None:
        self._whole = ""
        super().__init__(name=object_name, bold=True, centred=True)

    def show_name(self, whole: str) -> None:
        self._whole = whole
        self.restyle()

    def restyle(self) -> None:
        smallest = QFontMetrics(theme.font(_SMALLEST_SCALE, bold=True))
        room = self.width() - _FRAME
        Label.setText(self, smallest.elidedText(self._whole, Qt.TextElideMode.ElideRight, room))
        super().restyle()


class ScrollingText(QScrollArea):
    """Paragraphs that scroll if they must. It takes the focus, so that a screen reader speaks them."""

    def __init__(self, name: str, title: str, *, tone: str = "muted", scale: float = 0.95) -> None:
        super().__init__(widgetResizable=True)
        self.label = Label(name=name, tone=tone, scale=scale, wrap=True)
        self.label.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setObjectName(f"{name}Text")
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setWidget(self.label)
        scroll_by_finger(self)

    def say(self, words: str) -> None:
        if words != self.label.text():
            self.label.setText(words)
            self.setAccessibleDescription(words)
            self._fit_label()
            self.ensureVisible(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_label()
        super().resizeEvent(event)

    def _fit_label(self) -> None:
        """Set the label's height.

        Qt measures it before a scroll bar narrows it, and would cut its last line.
        """
        needed = self.height_of(self.label.text(), self.width())
        self.label.setMinimumHeight(needed - _FRAME if needed > self.height() else 0)

    def height_of(self, words: str, width: int) -> int:
        """The height that some words need, beside a scroll bar.

        Measured without one, the bar might never go.
        """
        room = QRect(0, 0, width - _FRAME - _SCROLL_BAR - self.label.overhang, _ENDLESS)
        return self.label.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, words).height() + _FRAME

    def minimumSizeHint(self) -> QSize:
        return QSize(0, theme.em(2))
