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
    """A notice that is hidden while it has no text. Unless it is permanent, it has a Dismiss button."""

    dismissed = Signal()

    def __init__(self, name: str, *, is_permanent: bool = False) -> None:
        super().__init__()
        self.text = ""
        self._name = name
        self._is_permanent = is_permanent
        self.setObjectName(f"{name}Banner")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.hide()

    def tell(self, words: str) -> None:
        if words != self.text:
            self.text = words
            self._text_view.say(words)
            self.setVisible(bool(words))
            self.updateGeometry()

    def add(self, words: str) -> None:
        """Put a notice above those that are not yet dismissed, which may say where a damaged file went."""
        lines = [line for line in f"{words}\n{self.text}".splitlines() if line]
        unique_lines = dict.fromkeys(lines)
        self.tell("\n".join(unique_lines))

    def sizeHint(self) -> QSize:
        needed = self._text_view.height_of(self.text, self._text_view.width()) if self.text else 0
        return QSize(0, min(max(needed, theme.em(2.2)), theme.em(4.4)) + 2 * _MARGIN + 2)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    @cached_property
    def _text_view(self) -> ScrollingText:
        """The banner's text.

        It is made and laid out when there is first something to tell, which is seldom.
        """
        view = ScrollingText(self._name, _("Notice"), tone="")
        view.label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        view.label.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        view.label.setAlignment(painting.START)
        layout = row((view, 1), on=self, margin=_MARGIN)
        if not self._is_permanent:
            dismiss = Button(_("Dismiss"), f"{self._name}Dismiss", self._dismiss, sign=Sign.CROSS)
            dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            layout.addWidget(dismiss)
        return view

    def _dismiss(self) -> None:
        self.dismissed.emit()
        self.tell("")
