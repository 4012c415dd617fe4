"""The game's one kind of button. The style sheet draws it."""

import re
from collections.abc import Callable, Collection, Iterable
from enum import Enum

from PySide6 import QtGui
from PySide6.QtCore import QSize
from PySide6.QtGui import QFontMetrics, QIcon, QKeyEvent, QMouseEvent, QPixmap
from PySide6.QtWidgets import QPushButton, QSizePolicy

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.controls import CONTROL_SIZE
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.view.picture import Sign


class Look(Enum):
    """How a button looks. The style sheet selects by these values."""

    PLAIN = "plain"
    PRIMARY = "primary"
    SUGGESTED = "suggested"
    LINK = "link"
    FLAT = "flat"


class Button(theme.Themed, QPushButton):
    """A button with words, a sign, or both. Enter presses it, and a double-click presses it once."""

    ICON_SIZE = 1.1  # In font sizes.

    def __init__(
        self,
        words: str,
        object_name: str,
        action: Callable[[], object],
        look: Look = Look.PLAIN,
        sign: Sign | None = None,
    ) -> None:
        super().__init__()
        self.shows_words = True
        self.height_in_ems = CONTROL_SIZE
        self.setObjectName(object_name)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: action())
        self.words, self.look, self.sign = words, look, sign
        self.restyle()

    @property
    def width_with_words(self) -> int:
        return self._content_width(self.words) + theme.em(0.9 if self.look is Look.LINK else 1.8)

    def change(self, words: str, look: Look, sign: Sign | None) -> None:
        if (words, look, sign) != (self.words, self.look, self.sign):
            self.words, self.look, self.sign = words, look, sign
            self.restyle()

    def say(self, words: str) -> None:
        self.change(words, self.look, self.sign)

    def set_words_visible(self, shown: bool) -> None:
        """Show or hide the words. Without them, the sign stands alone and they become a tool tip."""
        if shown != self.shows_words:
            self.shows_words = shown
            self.restyle()

    def restyle(self) -> None:
        theme.set_property(self, "look", self.look.value)
        self.setText(self.words if self.shows_words else "")
        self.setToolTip(
            "" if self.shows_words else QtGui.Qt.convertFromPlainText(_without_mnemonic(self.words))
        )
        if self.sign:
            self.setAccessibleName(_without_mnemonic(self.words))
        self._set_icon()
        self.updateGeometry()

    def pixmap(self, side: int, ink: str) -> QPixmap | None:
        return painting.sign_pixmap(self.sign, side, self.devicePixelRatioF(), ink) if self.sign else None

    def sizeHint(self) -> QSize:
        return QSize(
            self.width_with_words if self.shows_words else theme.em(CONTROL_SIZE),
            theme.em(self.height_in_ems),
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(self._content_width(self.text()) + theme.em(0.7), theme.em(1.7))

    def setCheckable(self, checkable: bool) -> None:
        super().setCheckable(checkable)
        self.restyle()

    def nextCheckState(self) -> None:
        """Do nothing: a click does not check the button. Its owner does, once the game has agreed."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        event.accept()  # The second click would buy another hint, or answer a question not yet seen.

    def _set_icon(self) -> None:
        """Set the icon, with a gap drawn into it, since Qt leaves none before the words."""
        colours, icon = theme.colours(), QIcon()
        side = theme.em(self.ICON_SIZE)
        gap = theme.em(0.3) if self.shows_words else 0
        usual = colours.accent if self.isCheckable() else colours.text
        inks = {
            (QIcon.Mode.Normal, QIcon.State.Off): usual,
            (QIcon.Mode.Normal, QIcon.State.On): colours.on_solid,
        }
        if self.look is Look.PRIMARY:
            inks[QIcon.Mode.Normal, QIcon.State.Off] = colours.on_solid
            inks[QIcon.Mode.Disabled, QIcon.State.Off] = colours.plain.ink  # It is then no longer filled.
        for (mode, state), ink in inks.items():
            if picture := self.pixmap(side, ink):
                with painting.on_pixmap(side + gap, side, self.devicePixelRatioF()) as (pixmap, painter):
                    painter.drawPixmap(gap if self.isRightToLeft() else 0, 0, picture)
                icon.addPixmap(pixmap, mode, state)
        self.setIconSize(QSize(side + gap, side))
        self.setIcon(icon)

    def _content_width(self, words: str) -> int:
        """The width of those words and the icon. A checkable button is measured in bold, as when checked."""
        font = theme.font(bold=self.look in (Look.PRIMARY, Look.LINK) or self.isCheckable())
        picture = 0 if self.icon().isNull() else theme.em(self.ICON_SIZE + 0.4)
        return QFontMetrics(font).horizontalAdvance(_without_mnemonic(words)) + picture


def fit_into(room: int, buttons: Iterable[Button]) -> None:
    """Take the words off one button after another, until they all fit."""
    in_order = list(buttons)
    needed = sum(button.width_with_words for button in in_order)
    for button in in_order:
        button.set_words_visible(needed <= room)
        if not button.shows_words:
            needed -= button.width_with_words - button.sizeHint().width()


def fit_all_or_none(room: int, buttons: Collection[Button]) -> None:
    """Show the words of all the buttons if they fit, and else of none."""
    fits = sum(button.width_with_words for button in buttons) <= room
    for button in buttons:
        button.set_words_visible(fits)


def _without_mnemonic(words: str) -> str:
    return re.sub("&(.)", r"\1", words)
