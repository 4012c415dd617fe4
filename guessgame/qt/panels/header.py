"""The top row: what to play, and who is playing."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.qt.widgets.controls import Button
from guessgame.qt.widgets.layouts import STRETCH, row
from guessgame.qt.widgets.level_box import LevelBox
from guessgame.qt.widgets.player_box import PlayerBox
from guessgame.wording.language import _


class Header(QWidget):
    puzzles_wanted = Signal()
    daily_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.level = LevelBox()
        self.player = PlayerBox()
        self.puzzles = Button(_("Puzzles"), "puzzles", self.puzzles_wanted.emit)
        daily = Button(_("Daily"), "daily", self.daily_wanted.emit)
        self.controls = (self.level, self.puzzles, daily, self.player)
        row(
            self.level.caption,
            self.level,
            self.puzzles,
            daily,
            STRETCH,
            self.player.caption,
            self.player,
            on=self,
            gap=6,
        )
        for button in (self.puzzles, daily):  # The boxes give way first, since they have a shorter text.
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        for box in (self.level, self.player):
            box.caption.hide()
            box.passes_digits = True  # They are a guess.

    @property
    def stepping(self) -> bool:
        """Someone arrowing through a list must keep the focus, to go on to the next."""
        return self.level.stepping or self.player.stepping
