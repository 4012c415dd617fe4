"""A strip above the game, for notices that must be seen but must not interrupt."""

from functools import cached_property

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.labels import Card, ScrollingText
from guessgame.qt.widgets.layouts import row
from guessgame.view.language import _
from guessgame.view.picture import Sign

_MARGIN = 4


class Banner(Card):
    dismissed = Signal()

    def __init__(self, name: str, *, stays: bool = False) -> None:
        super().__init__()
        self.text = ""
        self._name = name
        self._stays = stays
        self.setObjectName(f"{name}Banner")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()

    def tell(self, words: str) -> None:
        if words != self.text:
            self.text = words
            self._words.say(words)
            self.setVisible(bool(words))
            self.updateGeometry()

    def add(self, words: str) -> None:
        """The newest comes first. Keep what has not been dismissed: it may say where a damaged file went."""
        self.tell("\n".join(filter(None, dict.fromkeys(f"{words}\n{self.text}".splitlines()))))

    def sizeHint(self) -> QSize:
        needed = self._words.height_of(self.text, self._words.width()) if self.text else 0
        return QSize(0, min(max(needed, theme.em(2.2)), theme.em(4.4)) + 2 * _MARGIN + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    @cached_property
    def _words(self) -> ScrollingText:
        """Made when there is first something to tell, which is seldom."""
        words = ScrollingText(self._name, _("Notice"), tone="")
        words.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        words.label.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        words.label.setAlignment(painting.START)
        buttons = (
            []
            if self._stays
            else [Button(_("Dismiss"), f"{self._name}Dismiss", self._dismiss, sign=Sign.CROSS)]
        )
        for button in buttons:
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row(words, *buttons, on=self, margin=_MARGIN).setStretch(0, 1)
        return words

    def _dismiss(self) -> None:
        self.dismissed.emit()
        self.tell("")
