"""The button that shows who is playing."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter

from guessgame.qt.style import theme
from guessgame.qt.style.portraits import paint_portrait
from guessgame.qt.widgets.buttons import Button
from guessgame.store.players import PICTURES
from guessgame.view.language import _, isolated

_LONGEST_NAME = 9  # In font sizes.


class PlayerButton(Button):
    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", "player", action)
        self._picture = PICTURES[0]

    @property
    def sign_room(self) -> int:
        return theme.em(2.3)

    def show_player(self, name: str, picture: str) -> None:
        self._picture = picture
        short = QFontMetrics(theme.font()).elidedText(
            name, Qt.TextElideMode.ElideRight, theme.em(_LONGEST_NAME)
        )
        self.setText(isolated(short).replace("&", "&&"))
        self.setAccessibleName(_("Player: {name}", name=name))
        self.update()

    def paint_sign(self, painter: QPainter, box: QRectF, ink: str) -> None:
        paint_portrait(painter, box, self._picture)
