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
    """It shows one panel at a time. Any but the first is made when its stage comes."""

    hint_wanted = Signal()
    resume_wanted = Signal()
    answered = Signal(object)  # Answer
    undo_wanted = Signal()
    copy_wanted = Signal()
    idea_wanted = Signal()
    round_wanted = Signal()
    practice_wanted = Signal()
    renamed = Signal(str)
    controls_added = Signal()  # There are new controls.

    def __init__(self) -> None:
        super().__init__()
        guessing = _Guessing(self)
        self.guess_box = guessing.box
        self.panel: Panel = guessing
        self._panels: dict[Stage, Panel] = {Stage.GUESSING: guessing}
        self._column = column(guessing, on=self)

    @property
    def controls(self) -> list[QWidget]:
        return [control for panel in self._panels.values() for control in panel.controls]

    def show_scene(self, scene: Scene) -> None:
        if scene.stage not in self._panels:
            kind = {Stage.PAUSED: _Paused, Stage.ANSWERING: _Answering, Stage.REVIEW: _Review}[scene.stage]
            self._panels[scene.stage] = kind(self)
            self._column.addWidget(self._panels[scene.stage])
            self.controls_added.emit()
        earlier = self.panel
        self.panel = self._panels[scene.stage]
        self.panel.show_scene(scene)
        if self.panel is not earlier:
            for panel in (earlier, self.panel):
                panel.setVisible(panel is self.panel)
                panel.setEnabled(panel is self.panel)


class Panel(QWidget):
    """A main part and a lesser one: one above the other, or side by side if it is low."""

    controls: tuple[QWidget, ...]

    def show_scene(self, scene: Scene) -> None:
        """Nothing, unless the controls depend on it."""

    def first_control(self, scene: Scene) -> QWidget | None:
        """None if all that is left is to go on."""
        return self.controls[0]

    def commit_name(self) -> None:
        """Nothing, unless there is a name to type."""

    def confirm_copy(self) -> None:
        """Nothing, unless there is a result to copy."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        low = self.height() < theme.em(4.5)
        layout = self._column
        layout.setDirection(QBoxLayout.Direction.LeftToRight if low else QBoxLayout.Direction.TopToBottom)
        layout.setStretch(0, 7)
        layout.setStretch(1, 0 if low else 5)

    def _lay_out(self, main: QLayout, lesser: QLayout) -> None:
        self._column = column(main, lesser, on=self)


class _Guessing(Panel):
    def __init__(self, area: StageArea) -> None:
        super().__init__()
        self.box = GuessBox()
        submit = Button(_("Submit Guess"), "submit", self.box.submit, primary=True)
        self._hint = Button(_("Hint"), "hint", area.hint_wanted.emit, sign=Sign.HINT)
        self._hint.setAccessibleDescription(_("A hint costs a quarter of the points, but no chance."))
        self._hint.setToolTip(self._hint.accessibleDescription())
        self.controls = (self.box, submit, self._hint)
        self._lay_out(row(self.box, submit), row(self._hint))

    def show_scene(self, scene: Scene) -> None:
        self.box.follow(scene.position)
        self._hint.setVisible(scene.hints_left is not None)
        self._hint.setText(_("Hint ({left})", left=scene.hints_left or 0))
        self._hint.setEnabled(bool(scene.hints_left and scene.position.attempts))
        self._hint.highlight(scene.hint_is_timely)


class _Paused(Panel):
    def __init__(self, area: StageArea) -> None:
        super().__init__()
        self.controls = (
            Button(_("Resume"), "resume", area.resume_wanted.emit, primary=True, sign=Sign.PLAY),
        )
        self._lay_out(row(*self.controls), row())


class _Answering(Panel):
    def __init__(self, area: StageArea) -> None:
        super().__init__()
        self._answers = [_answer_button(area, answer) for answer in ANSWER_KEYS]
        self._undo = Button(_("Undo"), "undo", area.undo_wanted.emit)
        self.controls = (*self._answers, self._undo)
        self._lay_out(row(*self._answers, gap=5), row(self._undo))

    def show_scene(self, scene: Scene) -> None:
        self._undo.setEnabled(bool(scene.position.steps))
        for button in self._answers:
            button.setEnabled(scene.computer_guess is not None)

    def first_control(self, scene: Scene) -> QWidget | None:
        if not scene.position.possible:
            return self._undo
        if scene.over:
            return None
        return next((button for button in self.controls if button.hasFocus()), self._answers[1])


def _answer_button(area: StageArea, answer: Answer) -> Button:
    words, key, sign = ANSWER_KEYS[answer]
    button = Button(_(words), words.lower(), partial(area.answered.emit, answer), primary=True, sign=sign)
    # Not the button's own shortcut, which clicks after a delay and would drop a quick second press.
    shortcut = QShortcut(QKeySequence(key), button, context=Qt.ShortcutContext.WindowShortcut)
    shortcut.setAutoRepeat(False)
    shortcut.activated.connect(button.click)
    button.setAccessibleDescription(_("Key: {key}", key=key))
    return button


class _Review(Panel):
    def __init__(self, area: StageArea) -> None:
        super().__init__()
        self._renamed = area.renamed
        self._figures = Figures("figures", _("Result"))
        self._copy = Button(_("Copy Result"), "copyResult", area.copy_wanted.emit)
        self._idea = Button(_("The Idea"), "idea", area.idea_wanted.emit, sign=Sign.HINT)
        self._practise = Button(_("Practise"), "practise", area.practice_wanted.emit)
        self._leave = Button(_("Back to My Round"), "leavePuzzle", area.round_wanted.emit)
        self._name = Field("playerName", _("Name in the high scores"))
        self._name.setPlaceholderText(_("Your name"))
        self._name.setToolTip(self._name.accessibleName())
        self._name.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        # It also finishes when another window comes to the front, with the name half typed.
        self._name.editingFinished.connect(lambda: self.commit_name() if self.isActiveWindow() else None)
        self.controls = (self._figures, self._idea, self._leave, self._name, self._practise, self._copy)
        self._lay_out(row(*self.controls[:2]), row(*self.controls[2:]))

    def show_scene(self, scene: Scene) -> None:
        self._figures.show_figures(scene.figures)
        self._figures.setVisible(bool(scene.figures))
        self._copy.setText(_("Copy Result"))
        self._copy.setVisible(scene.level.offers_ranking)
        for button in (self._idea, self._leave):
            button.setVisible(scene.level.offers_coaching)
        self._practise.setVisible(scene.offers_practice)
        self._name.setVisible(scene.asks_name)
        self._name.clear()
        self._name.setModified(False)

    def first_control(self, scene: Scene) -> None:
        return None

    def commit_name(self) -> None:
        if self._name.isModified() and self._name.text():
            self._name.setModified(False)
            self._renamed.emit(self._name.text())

    def confirm_copy(self) -> None:
        self._copy.setText(_("Copied"))
