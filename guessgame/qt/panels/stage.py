"""The middle of the window, where the player acts: it guesses, answers, resumes or reads the review."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.model.clues import Answer
from guessgame.model.refusal import N_
from guessgame.qt.panels.review_panel import ReviewPanel
from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import STRETCH, Button, column, row
from guessgame.qt.widgets.guess_box import GuessBox
from guessgame.qt.widgets.number_line import NumberLine
from guessgame.wording.language import _
from guessgame.wording.scene import Scene, Stage

ANSWER_KEYS = {
    Answer.LESS: (N_("Lower"), "L"),
    Answer.CORRECT: (N_("Correct"), "C"),
    Answer.GREATER: (N_("Higher"), "H"),
}


class StageArea(QWidget):
    touched = Signal()
    hint_wanted = Signal()
    resume_wanted = Signal()
    answered = Signal(object)  # Answer
    undo_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.number_line, self.guess_box = NumberLine(), GuessBox()
        self.wants_number_line = True
        self._hint = Button(_("Hint"), "hint", self.hint_wanted.emit)
        self._hint.setAccessibleDescription(_("A hint costs a quarter of the points, but no chance."))
        submit = Button(_("Submit Guess"), "submit", self.guess_box.submit, primary=True)
        for button in (submit, self._hint):
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self._entry = QWidget()
        row(STRETCH, self.guess_box, submit, self._hint, STRETCH, on=self._entry)
        self._review, pause, answering = ReviewPanel(), QWidget(), QWidget()
        self._resume = Button(_("Resume"), "resume", self.resume_wanted.emit, primary=True)
        row(STRETCH, self._resume, STRETCH, on=pause)
        self._answer_buttons = self._make_answer_buttons(answering)
        self.controls = (self.guess_box, submit, self._hint, self._resume, *self._answer_buttons)
        self._panels = {
            Stage.GUESSING: self._entry,
            Stage.PAUSED: pause,
            Stage.REVIEW: self._review,
            Stage.ANSWERING: answering,
        }
        column(STRETCH, self.number_line, *self._panels.values(), STRETCH, on=self, gap=6)
        self.guess_box.edited.connect(self._follow_typing)
        self.number_line.picked.connect(self._pick)

    def show_scene(self, scene: Scene) -> None:
        stage = scene.stage
        if stage is Stage.GUESSING:
            self.guess_box.follow(scene.position)
            self._show_hints(scene)
        self._review.show_ending(scene.ending)
        if stage is Stage.ANSWERING:
            self._show_answers(scene)
        self.number_line.show_numbers(scene.position.possible, clickable=stage is Stage.GUESSING)
        self.number_line.mark(self.guess_box.number if stage is Stage.GUESSING else scene.computer_guess)
        self.number_line.setVisible(self.wants_number_line and stage in (Stage.GUESSING, Stage.ANSWERING))
        for each, panel in self._panels.items():
            panel.setVisible(each is stage)
        self._entry.setEnabled(stage is Stage.GUESSING)

    def first_control(self, scene: Scene) -> QWidget:
        if scene.stage is Stage.ANSWERING:
            return self._answer_buttons[1 if scene.computer_guess is not None else -1]
        return self._resume if scene.stage is Stage.PAUSED else self.guess_box

    def _show_hints(self, scene: Scene) -> None:
        self._hint.setVisible(scene.hints_left is not None)
        self._hint.setText(_("Hint ({left})", left=scene.hints_left or 0))
        self._hint.setEnabled(bool(scene.hints_left and scene.position.attempts))
        theme.set_tone(self._hint, "warning" if scene.hint_is_timely else "")

    def _show_answers(self, scene: Scene) -> None:
        *answers, undo = self._answer_buttons
        undo.setEnabled(bool(scene.position.steps))
        for button in answers:
            button.setEnabled(scene.computer_guess is not None)

    def _follow_typing(self) -> None:
        self.number_line.mark(self.guess_box.number)
        if self.guess_box.typed:
            self.touched.emit()

    def _pick(self, number: int) -> None:
        self.guess_box.setValue(number)
        self.guess_box.setFocus()
        self.guess_box.selectAll()

    def _make_answer_buttons(self, panel: QWidget) -> list[Button]:
        buttons = [
            Button(_(words), words.lower(), partial(self.answered.emit, answer), primary=True)
            for answer, (words, _key) in ANSWER_KEYS.items()
        ]
        for button, (_words, key) in zip(buttons, ANSWER_KEYS.values(), strict=True):
            # Not the button's own shortcut, which clicks after a delay and would drop a quick second press.
            shortcut = QShortcut(QKeySequence(key), button, context=Qt.ShortcutContext.WindowShortcut)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(button.click)
            button.setAccessibleDescription(_("Key: {key}", key=key))
        buttons.append(Button(_("Undo"), "undo", self.undo_wanted.emit))
        row(STRETCH, *buttons, STRETCH, on=panel)
        return buttons
