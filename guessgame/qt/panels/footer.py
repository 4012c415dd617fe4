"""The last row: High Scores, and the way on."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from guessgame.qt.widgets.controls import Button
from guessgame.qt.widgets.layouts import row
from guessgame.wording.language import _
from guessgame.wording.picture import Sign
from guessgame.wording.scene import Scene


class Footer(QWidget):
    scores_wanted = Signal()
    new_game_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        scores = Button(_("High Scores"), "highScores", self.scores_wanted.emit)
        self.new_game = Button(
            _("Start New Game"), "newGame", self.new_game_wanted.emit, primary=True, sign=Sign.PLAY
        )
        self.controls = (scores, self.new_game)
        row(*self.controls, on=self)

    def show_scene(self, scene: Scene) -> None:
        retrying = scene.level.offers_coaching and bool(scene.position.steps)  # That costs nothing.
        self.new_game.setText(scene.next_label)
        self.new_game.setEnabled(scene.over or retrying)
        self.new_game.set_primary(scene.over or not retrying)
