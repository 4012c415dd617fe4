"""The row under the board."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import STRETCH, Button, Field, Label, row
from guessgame.wording import figures
from guessgame.wording.language import _
from guessgame.wording.scene import Scene


class Footer(QWidget):
    scores_wanted = Signal()
    copy_wanted = Signal()
    new_game_wanted = Signal()
    renamed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.scores = Button(_("High Scores"), "highScores", self.scores_wanted.emit)
        self.copy = Button(_("Copy Result"), "copyResult", self.copy_wanted.emit)
        self.new_game = Button(_("Start New Game"), "newGame", self.new_game_wanted.emit, primary=True)
        self.name = Field("playerName", _("Name in the high scores"))
        self.name.setMinimumWidth(theme.lines(5))
        self.name.setMaximumWidth(theme.lines(10))
        self.controls = (self.scores, self.copy, self.name, self.new_game)
        self._place = Label(tone="muted")
        row(self.scores, self.copy, STRETCH, self._place, self.name, self.new_game, on=self).setStretch(4, 10)
        self.name.editingFinished.connect(self.commit_name)

    def show_scene(self, scene: Scene) -> None:
        ending = scene.ending
        placed = bool(ending and ending.place)
        if ending and ending.place:
            self._place.setText(_("{place} place:", place=figures.ordinal(ending.place)))
            self.name.setText(ending.record.player)
            self.name.setCursorPosition(0)
        self.name.setModified(False)
        self._place.setVisible(placed)
        self.name.setVisible(placed)
        self.copy.setVisible(ending is not None)
        self.copy.setText(_("Copy Result"))
        self.new_game.setEnabled(scene.over)

    def commit_name(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self.renamed.emit(self.name.text())
