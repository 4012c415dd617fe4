"""Where the player acts: it guesses, answers, resumes, or reads the round's figures."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from guessgame.model.clues import Answer
from guessgame.model.refusal import N_
from guessgame.qt.panels.figures import Figures
from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import Button, Field
from guessgame.qt.widgets.guess_box import GuessBox
from guessgame.qt.widgets.layouts import column, row
from guessgame.wording.language import _
from guessgame.wording.picture import Sign
from guessgame.wording.scene import Scene, Stage

ANSWER_KEYS = {
    Answer.LESS: (N_("Lower"), "L", Sign.DOWN),
    Answer.CORRECT: (N_("Correct"), "C", Sign.FOUND),
    Answer.GREATER: (N_("Higher"), "H", Sign.UP),
}


class StageArea(QWidget):
    """Each stage has a main part and a lesser one: one above the other, or side by side if it is low."""

    hint_wanted = Signal()
    resume_wanted = Signal()
    answered = Signal(object)  # Answer
    undo_wanted = Signal()
    copy_wanted = Signal()
    idea_wanted = Signal()
    round_wanted = Signal()
    practice_wanted = Signal()
    renamed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.guess_box = GuessBox()
        submit = Button(_("Submit Guess"), "submit", self.guess_box.submit, primary=True)
        self._hint = Button(_("Hint"), "hint", self.hint_wanted.emit, sign=Sign.HINT)
        self._hint.setAccessibleDescription(_("A hint costs a quarter of the points, but no chance."))
        self._hint.setToolTip(self._hint.accessibleDescription())
        self._resume = Button(_("Resume"), "resume", self.resume_wanted.emit, primary=True, sign=Sign.PLAY)
        self._answers = [self._answer_button(answer) for answer in ANSWER_KEYS]
        self._undo = Button(_("Undo"), "undo", self.undo_wanted.emit)
        self._figures = Figures("figures", _("Result"))
        self.copy = Button(_("Copy Result"), "copyResult", self.copy_wanted.emit)
        self._idea = Button(_("The Idea"), "idea", self.idea_wanted.emit, sign=Sign.HINT)
        self._practise = Button(_("Practise"), "practise", self.practice_wanted.emit)
        self._leave = Button(_("Back to My Round"), "leavePuzzle", self.round_wanted.emit)
        self._name = Field("playerName", _("Name in the high scores"))
        self._name.setPlaceholderText(_("Your name"))
        self._name.setToolTip(self._name.accessibleName())
        self._name.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        # It also finishes when another window comes to the front, with the name half typed.
        self._name.editingFinished.connect(lambda: self.commit_name() if self.isActiveWindow() else None)
        self.controls = (
            self.guess_box,
            submit,
            self._hint,
            self._resume,
            *self._answers,
            self._undo,
            self._figures,
            self._idea,
            self._leave,
            self._name,
            self._practise,
            self.copy,
        )
        self._layouts: list[QBoxLayout] = []
        self._panels = {
            Stage.GUESSING: self._panel(row(self.guess_box, submit), row(self._hint)),
            Stage.PAUSED: self._panel(row(self._resume), row()),
            Stage.ANSWERING: self._panel(row(*self._answers, gap=5), row(self._undo)),
            Stage.REVIEW: self._panel(
                row(self._figures, self._idea), row(self._leave, self._name, self._practise, self.copy)
            ),
        }
        column(*self._panels.values(), on=self)

    def show_scene(self, scene: Scene) -> None:
        if scene.stage is Stage.GUESSING:
            self.guess_box.follow(scene.position)
        self._hint.setVisible(scene.hints_left is not None)
        self._hint.setText(_("Hint ({left})", left=scene.hints_left or 0))
        self._hint.setEnabled(bool(scene.hints_left and scene.position.attempts))
        self._hint.urge(scene.hint_is_timely)
        self._undo.setEnabled(bool(scene.position.steps))
        for button in self._answers:
            button.setEnabled(scene.computer_guess is not None)
        self._figures.show_figures(scene.figures)
        self.copy.setText(_("Copy Result"))
        self._figures.setVisible(bool(scene.figures))
        self.copy.setVisible(scene.level.rules.has_secret)
        for button in (self._idea, self._leave):
            button.setVisible(not scene.level.rules.has_secret)
        self._practise.setVisible(scene.offers_practice)
        self._name.setVisible(scene.asks_name)
        self._name.clear()
        self._name.setModified(False)
        for stage, panel in sorted(self._panels.items(), key=lambda item: item[0] is scene.stage):
            panel.setVisible(stage is scene.stage)
            panel.setEnabled(stage is scene.stage)

    def first_control(self, scene: Scene) -> QWidget | None:
        """None if all that is left is to go on."""
        if scene.stage is Stage.ANSWERING and not scene.position.possible:
            return self._undo
        if scene.over:
            return None
        answering = next(
            (button for button in (*self._answers, self._undo) if button.hasFocus()), self._answers[1]
        )
        return {Stage.ANSWERING: answering, Stage.PAUSED: self._resume}.get(scene.stage, self.guess_box)

    def commit_name(self) -> None:
        if self._name.isModified() and self._name.text():
            self._name.setModified(False)
            self.renamed.emit(self._name.text())

    def resizeEvent(self, event: QResizeEvent) -> None:
        low = self.height() < theme.em(4.5)
        for layout in self._layouts:
            layout.setDirection(QBoxLayout.Direction.LeftToRight if low else QBoxLayout.Direction.TopToBottom)
            layout.setStretch(0, 7)
            layout.setStretch(1, 0 if low else 5)

    def _panel(self, main: QLayout, lesser: QLayout) -> QWidget:
        panel = QWidget()
        self._layouts.append(column(main, lesser, on=panel))
        return panel

    def _answer_button(self, answer: Answer) -> Button:
        words, key, sign = ANSWER_KEYS[answer]
        button = Button(_(words), words.lower(), partial(self.answered.emit, answer), primary=True, sign=sign)
        # Not the button's own shortcut, which clicks after a delay and would drop a quick second press.
        shortcut = QShortcut(QKeySequence(key), button, context=Qt.ShortcutContext.WindowShortcut)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(button.click)
        button.setAccessibleDescription(_("Key: {key}", key=key))
        return button
