"""The middle of the window, where the player acts: it guesses, answers, resumes or reads the review."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.model.clues import Answer
from guessgame.qt import theme
from guessgame.qt.controls import STRETCH, Button, column, row
from guessgame.qt.guess_box import GuessBox
from guessgame.qt.number_line import NumberLine
from guessgame.qt.scene import Scene, Stage

if TYPE_CHECKING:
    from guessgame.qt.review_panel import ReviewPanel

Panel = TypeVar("Panel", bound=QWidget)
ANSWER_KEYS = {Answer.LESS: ("Lower", "L"), Answer.CORRECT: ("Correct", "C"), Answer.GREATER: ("Higher", "H")}


class StageArea(QWidget):
    """Only the guessing controls exist at the start. The others are built on first use."""

    touched = Signal()
    hint_wanted = Signal()
    resume_wanted = Signal()
    answered = Signal(object)  # Answer
    undo_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.number_line, self.guess_box = NumberLine(), GuessBox()
        self.wants_number_line = True
        self._hint = Button("Hint", "hint", self.hint_wanted.emit)
        self._hint.setAccessibleDescription("A hint costs a quarter of the points, but no chance.")
        submit = Button("Submit Guess", "submit", self.guess_box.submit, primary=True)
        for button in (submit, self._hint):
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.controls = (self.guess_box, submit, self._hint)
        self._entry = QWidget()
        row(STRETCH, self.guess_box, submit, self._hint, STRETCH, on=self._entry)
        self._panels: dict[Stage, QWidget] = {Stage.GUESSING: self._entry}
        self._layout = column(STRETCH, self.number_line, self._entry, STRETCH, on=self, gap=6)
        self.guess_box.edited.connect(self._follow_typing)
        self.number_line.picked.connect(self._pick)

    def show_scene(self, scene: Scene) -> None:
        stage = scene.stage
        if stage is Stage.GUESSING:
            self.guess_box.follow(scene.position)
            self._show_hints(scene)
        if stage is Stage.REVIEW or Stage.REVIEW in self._panels:
            self._review.show_ending(scene.ending)
        if stage is Stage.ANSWERING:
            self._show_answers(scene)
        if stage is Stage.PAUSED:
            self._resume.show()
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
        self._hint.setText(f"Hint ({scene.hints_left or 0})")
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

    def _add(self, stage: Stage, panel: Panel) -> Panel:
        self._panels[stage] = panel
        self._layout.insertWidget(2, panel)
        return panel

    @cached_property
    def _review(self) -> "ReviewPanel":
        from guessgame.qt.review_panel import ReviewPanel

        return self._add(Stage.REVIEW, ReviewPanel())

    @cached_property
    def _resume(self) -> Button:
        button = Button("Resume", "resume", self.resume_wanted.emit, primary=True)
        row(STRETCH, button, STRETCH, on=self._add(Stage.PAUSED, QWidget()))
        self.setTabOrder(self._hint, button)
        return button

    @cached_property
    def _answer_buttons(self) -> list[Button]:
        panel = self._add(Stage.ANSWERING, QWidget())
        buttons = [
            Button(words, words.lower(), partial(self.answered.emit, answer), primary=True)
            for answer, (words, _) in ANSWER_KEYS.items()
        ]
        for button, (_, key) in zip(buttons, ANSWER_KEYS.values(), strict=True):
            # Not the button's own shortcut, which clicks after a delay and would drop a quick second press.
            shortcut = QShortcut(QKeySequence(key), button, context=Qt.ShortcutContext.WindowShortcut)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(button.click)
            button.setAccessibleDescription(f"Key: {key}")
        buttons.append(Button("Undo", "undo", self.undo_wanted.emit))
        row(STRETCH, *buttons, STRETCH, on=panel)
        for earlier, later in zip((self._hint, *buttons), buttons, strict=False):
            self.setTabOrder(earlier, later)
        return buttons
