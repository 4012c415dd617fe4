"""The button that shows who is playing."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics, QPixmap

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button
from guessgame.store.players import PICTURES
from guessgame.view.language import _, isolated

_LONGEST_NAME = 9  # In font sizes.


class PlayerButton(Button):
    PICTURE = 1.8
    _portrait = PICTURES[0]

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", "player", action)

    def show_player(self, name: str, picture: str) -> None:
        self._portrait = picture
        short = QFontMetrics(theme.font()).elidedText(
            name, Qt.TextElideMode.ElideRight, theme.em(_LONGEST_NAME)
        )
        self.words = isolated(short).replace("&", "&&")
        self.setAccessibleName(_("Player: {name}", name=name))
        self.restyle()

    def pixmap(self, side: int, ink: str) -> QPixmap:
        return painting.picture(f"portraits/{self._portrait}", side, self.devicePixelRatioF())
