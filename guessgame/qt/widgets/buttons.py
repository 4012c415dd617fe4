"""The game's one kind of button."""

import re
from collections.abc import Callable, Collection, Iterable
from enum import Enum, auto

from PySide6 import QtGui
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.controls import HEIGHT, paint_surface
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.view.picture import Sign

_SQUEEZE = 0.78  # How far the text may shrink before the layout has to give way.


class Look(Enum):
    PLAIN = auto()
    PRIMARY = auto()
    SUGGESTED = auto()
    LINK = auto()
    FLAT = auto()


class Button(theme.Themed, QPushButton):
    """Enter presses it, and a double-click presses it once. Short of room, its text shrinks."""

    def __init__(
        self,
        words: str,
        name: str,
        action: Callable[[], object],
        look: Look = Look.PLAIN,
        sign: Sign | None = None,
    ) -> None:
        super().__init__(words)
        self.sign = sign
        self.look = look
        self.shows_words = True
        self.height_in_ems = HEIGHT
        self.setObjectName(name)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: action())
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    @property
    def text_pixels(self) -> int:
        room = self.width() - theme.em(0.7) - self.sign_room
        return painting.fitting(self._words, room, theme.em(1), bold=self._is_bold).pixelSize()

    @property
    def sign_room(self) -> int:
        return theme.em(1.5) if self.sign else 0

    @property
    def width_with_words(self) -> int:
        return (
            self._text_width(self.text()) + self.sign_room + theme.em(0.9 if self.look is Look.LINK else 1.8)
        )

    def change(self, words: str, look: Look, sign: Sign | None) -> None:
        if (words, look, sign) != (self.text(), self.look, self.sign):
            self.look = look
            self.sign = sign
            self.setText(words)
            self.updateGeometry()
            self.update()

    def show_words(self, shown: bool) -> None:
        """Without them, the picture stands alone and the words become a tool tip."""
        self.setToolTip("" if shown else QtGui.Qt.convertFromPlainText(_as_drawn(self.text())))
        if shown != self.shows_words:
            self.shows_words = shown
            self.updateGeometry()
            self.update()

    def restyle(self) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(
            self.width_with_words if self.shows_words else theme.em(HEIGHT), theme.em(self.height_in_ems)
        )

    def minimumSizeHint(self) -> QSize:
        squeezed = round(self._text_width(self._words) * _SQUEEZE) + self.sign_room + theme.em(0.7)
        return QSize(squeezed if self.shows_words else theme.em(HEIGHT), theme.em(1.7))

    def nextCheckState(self) -> None:
        """Whoever owns a checkable button says whether it is checked."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()  # The second click would buy another hint, or answer a question not yet seen.

    def paintEvent(self, event: QPaintEvent) -> None:
        ink = self._ink
        with painting.on(self) as painter:
            self._paint_surface(painter)
            painter.setFont(theme.font_of(self.text_pixels, bold=self._is_bold))
            width = painter.fontMetrics().horizontalAdvance(self._words)
            picture = self.sign_room - theme.em(0.4)
            left = (self.width() - (width + self.sign_room if self.shows_words else picture)) / 2
            self.paint_sign(painter, painting.mirrored(self, QRectF(left, 0, picture, self.height())), ink)
            if self.shows_words:
                painter.setPen(ink)
                box = painting.mirrored(self, QRectF(left + self.sign_room, 0, width, self.height()))
                flags = painting.CENTRE | Qt.TextFlag.TextShowMnemonic | Qt.TextFlag.TextDontClip
                painter.drawText(box, flags, self.text())
            # The usual focus border is the accent colour, which a filled button would swallow.
            if self.hasFocus() and self._is_filled:
                painting.rounded(
                    painter, QRectF(self.rect()).adjusted(3, 3, -3, -3), "", theme.em(0.45), ink, 2
                )

    def paint_sign(self, painter: QPainter, box: QRectF, ink: str) -> None:
        if self.sign:
            is_tab = self.isCheckable() and not self.isChecked()
            painting.sign(painter, self.sign, box, theme.colours().accent if is_tab else ink)

    def _paint_surface(self, painter: QPainter) -> None:
        colours = theme.colours()
        lit = self.underMouse() or self.isDown()
        if not self.isEnabled():
            paint_surface(painter, self, colours.window, colours.hairline)
        elif self._is_filled:
            paint_surface(painter, self, colours.accent_hover if lit else colours.accent, colours.accent)
        elif self.look is Look.SUGGESTED:
            paint_surface(painter, self, colours.higher.tint, colours.higher.solid)
        elif self.look is Look.PLAIN:
            paint_surface(painter, self, colours.hover if lit else colours.card, colours.border)
        else:
            paint_surface(painter, self, colours.hover if lit else "", "")

    @property
    def _is_filled(self) -> bool:
        return self.look is Look.PRIMARY or self.isChecked()

    @property
    def _is_bold(self) -> bool:
        return self._is_filled or self.look is Look.LINK

    @property
    def _ink(self) -> str:
        colours = theme.colours()
        if not self.isEnabled():
            return colours.plain.ink
        if self._is_filled:
            return colours.on_solid
        return colours.accent if self.look is Look.LINK else colours.text

    @property
    def _words(self) -> str:
        return _as_drawn(self.text()) if self.shows_words else ""

    def _text_width(self, words: str) -> int:
        """A checkable button keeps the width that it has when checked."""
        font = theme.font(bold=self._is_bold or self.isCheckable())
        return QFontMetrics(font).horizontalAdvance(_as_drawn(words))


def fit_into(room: int, buttons: Iterable[Button]) -> None:
    """Take the words off one button after another, until they all fit."""
    in_order = list(buttons)
    needed = sum(button.width_with_words for button in in_order)
    for button in in_order:
        button.show_words(needed <= room)
        needed -= button.width_with_words - button.sizeHint().width()


def fit_all_or_none(room: int, buttons: Collection[Button]) -> None:
    """For buttons that are alike, and so lose their words together."""
    fits = sum(button.width_with_words for button in buttons) <= room
    for button in buttons:
        button.show_words(fits)


def _as_drawn(words: str) -> str:
    return re.sub("&(.)", r"\1", words)
