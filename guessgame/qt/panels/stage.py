"""Where the player acts: it guesses, answers, resumes, or shows the round's figures."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from guessgame.model.clues import Answer
from guessgame.model.refusal import N_
from guessgame.qt.panels.figures import Figures
from guessgame.qt.style import theme
from guessgame.qt.widgets.buttons import Button, Look, fit_all_or_none, fit_into
from guessgame.qt.widgets.guess_box import GuessBox
from guessgame.qt.widgets.layouts import row
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play.scene import Scene, Stage

ANSWER_KEYS = {
    # Translators: a player's answer: their number is lower than the fox's guess.
    Answer.LESS: (N_("Lower"), "L", Sign.DOWN),
    # Translators: a player's answer: the fox's guess is right.
    Answer.CORRECT: (N_("Correct"), "C", Sign.FOUND),
    Answer.GREATER: (N_("Higher"), "H", Sign.UP),
}


class StageRow(QWidget):
    resume_wanted = Signal()
    answered = Signal(Answer)

    def __init__(self, guess_box: GuessBox) -> None:
        super().__init__()
        self.guess_box = guess_box
        self._submit = Button(_("Submit Guess"), "submit", self.guess_box.submit, sign=Sign.TICK)
        # Translators: a button that ends a pause.
        self._resume = Button(_("Resume"), "resume", self.resume_wanted.emit, Look.PRIMARY, Sign.PLAY)
        self._answers = [self._answer_button(answer) for answer in ANSWER_KEYS]
        self._figures = Figures("figures", _("Result"))
        self.controls = (self.guess_box, self._submit, self._resume, *self._answers, self._figures)
        self.shown: list[QWidget] = []
        layout = row(*self.controls, on=self)
        for control in self.controls:
            layout.setStretchFactor(control, 1)

    @property
    def first_control(self) -> QWidget | None:
        """None if all that is left is to go on."""
        if self._answers[0] in self.shown:
            return next((button for button in self._answers if button.hasFocus()), self._answers[1])
        return None if self._figures in self.shown else next(iter(self.shown), None)

    def show_scene(self, scene: Scene) -> None:
        self.shown = []
        if scene.stage is Stage.GUESSING:
            self.guess_box.follow(scene.position)
            self.shown = [self.guess_box, self._submit]
        elif scene.stage is Stage.PAUSED:
            self.shown = [self._resume]
        elif scene.computer_guess is not None:
            self.shown = [*self._answers]
            for button, (_words, _key, sign) in zip(self._answers, ANSWER_KEYS.values(), strict=True):
                button.change(button.words, button.look, scene.picture.turned(sign))
        elif scene.figures:
            self._figures.show_figures(scene.figures)
            self.shown = [self._figures]
        for control in self.controls:
            control.setVisible(control in self.shown)
            control.setEnabled(control in self.shown)

    def resizeEvent(self, event: QResizeEvent) -> None:
        fit_into(self.width() - self.guess_box.minimumSizeHint().width(), [self._submit])
        fit_all_or_none(self.width() + theme.em(2), self._answers)

    def _answer_button(self, answer: Answer) -> Button:
        words, key, sign = ANSWER_KEYS[answer]
        button = Button(_(words), words.lower(), partial(self.answered.emit, answer), Look.PRIMARY, sign)
        # Not the button's own shortcut, which clicks after a delay and would drop a quick second press.
        shortcut = QShortcut(QKeySequence(key), button, context=Qt.ShortcutContext.WindowShortcut)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(button.click)
        button.setAccessibleDescription(_("Key: {key}", key=key))
        return button
