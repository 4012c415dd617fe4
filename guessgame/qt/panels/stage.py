"""The two rows of controls: where the player guesses or answers, and the buttons that fit the moment."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QKeySequence, QPainter, QPaintEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.model.clues import Answer
from guessgame.model.refusal import N_
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look, fit_all_or_none, fit_into
from guessgame.qt.widgets.controls import CONTROL_SIZE
from guessgame.qt.widgets.guess_box import GuessBox
from guessgame.qt.widgets.layouts import GAP, row
from guessgame.view.figures import Figure
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play import notes, review
from guessgame.view.play.actions import Action, Command
from guessgame.view.play.scene import Scene, Stage

ANSWER_KEYS = {
    # Translators: a player's answer: their number is lower than the fox's guess.
    Answer.LESS: (N_("Lower"), "L", Sign.DOWN),
    # Translators: a player's answer: the fox's guess is right.
    Answer.CORRECT: (N_("Correct"), "C", Sign.FOUND),
    Answer.GREATER: (N_("Higher"), "H", Sign.UP),
}


class StageRow(QWidget):
    """The controls for a round's stage: the guess box, Resume, the three answers, or the result."""

    resume_wanted = Signal()
    answered = Signal(Answer)
    pencil_wanted = Signal(bool)

    def __init__(self, guess_box: GuessBox) -> None:
        super().__init__()
        self.guess_box = guess_box
        self._submit = Button(_("Submit Guess"), "submit", self.guess_box.submit, sign=Sign.TICK)
        # Translators: a switch. While it is on, clicks make notes and play nothing.
        self._pencil = Button(_("Pencil"), "pencil", self._switch_pencil, sign=Sign.PENCIL)
        self._pencil.setCheckable(True)
        self._pencil.setAccessibleDescription(notes.pencil_help())
        self._pencil.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        # Translators: a button that ends a pause.
        self._resume = Button(_("Resume"), "resume", self.resume_wanted.emit, Look.PRIMARY, Sign.PLAY)
        self._answers = [self._answer_button(answer) for answer in ANSWER_KEYS]
        self._figures = Figures("figures", _("Result"))
        self.controls = (
            self.guess_box,
            self._submit,
            self._pencil,
            self._resume,
            *self._answers,
            self._figures,
        )
        self.shown: list[QWidget] = []
        layout = row(*self.controls, on=self)
        for control in self.controls:
            layout.setStretchFactor(control, 1)
        self._submit.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Preferred)
        self._pencil.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    @property
    def focus_target(self) -> QWidget | None:
        """The control that should have the focus. None at a result, where the footer's button gets it."""
        if self._answers[0] in self.shown:
            return next((button for button in self._answers if button.hasFocus()), self._answers[1])
        return None if self._figures in self.shown else next(iter(self.shown), None)

    def show_scene(self, scene: Scene) -> None:
        self.shown = []
        if scene.stage is Stage.GUESSING:
            self.guess_box.follow(scene.position)
            self.shown = [self.guess_box, self._submit]
            if scene.picture.notes is not None:
                self.shown.append(self._pencil)
                self._pencil.setChecked(scene.snapshot.is_pencil_on)
        elif scene.stage is Stage.PAUSED:
            self.shown = [self._resume]
        elif scene.computer_guess is not None:
            self.shown = [*self._answers]
            for button, (_words, _key, sign) in zip(self._answers, ANSWER_KEYS.values(), strict=True):
                button.change(button.words, button.look, scene.picture.sign_for_grid(sign))
        elif scene.figures:
            self._figures.show_figures(scene.figures)
            self.shown = [self._figures]
        for control in self.controls:
            control.setVisible(control in self.shown)
            control.setEnabled(control in self.shown)
        self._fit_words()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_words()

    def _fit_words(self) -> None:
        beside_box = [button for button in (self._submit, self._pencil) if button in self.shown]
        fit_into(self.width() - self.guess_box.minimumSizeHint().width() - GAP * len(beside_box), beside_box)
        fit_all_or_none(self.width() + theme.em(2), self._answers)

    def _switch_pencil(self) -> None:
        self.pencil_wanted.emit(not self._pencil.isChecked())  # A click does not check one of our buttons.

    def _answer_button(self, answer: Answer) -> Button:
        words, key, sign = ANSWER_KEYS[answer]
        button = Button(_(words), words.lower(), partial(self.answered.emit, answer), Look.PRIMARY, sign)
        # Not the button's own shortcut, which clicks after a delay and would drop a quick second press.
        shortcut = QShortcut(QKeySequence(key), button, context=Qt.ShortcutContext.WindowShortcut)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(button.click)
        button.setAccessibleDescription(_("Key: {key}", key=key))
        return button


class Figures(QWidget):
    """A row of small cards, each with a value and its title."""

    def __init__(self, name: str, title: str) -> None:
        super().__init__()
        self._figures: tuple[Figure, ...] = ()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_figures(self, shown: tuple[Figure, ...]) -> None:
        self._figures = shown
        self.setAccessibleDescription(review.summary(shown))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.em(14), theme.em(4))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.em(11), theme.em(2.2))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        gap = theme.em(0.45)
        height = self.height()
        pitch = (self.width() + gap) / max(1, len(self._figures))
        with painting.on(self) as painter:
            for index, (title, value) in enumerate(self._figures):
                box = painting.mirrored(self, QRectF(round(index * pitch), 0, round(pitch - gap), height))
                painting.rounded(painter, box, colours.card, theme.em(0.65), colours.hairline)
                if height < theme.em(3.4):
                    self._paint_beside(painter, box, value, title)
                else:
                    self._paint_above(painter, box, value, title)
            painting.focus_ring(painter, self)

    def _paint_above(self, painter: QPainter, box: QRectF, value: str, title: str) -> None:
        colours = theme.colours()
        room = box.width() - theme.em(0.45)
        height = box.height()
        painter.setFont(painting.fitting_font(value, room, height * 0.42, bold=True))
        painting.text(painter, box.translated(0, -height * 0.18), value, colours.text)
        painter.setFont(painting.fitting_font(title, room, min(height * 0.32, theme.em(0.92))))
        painting.text(painter, box.translated(0, height * 0.25), title, colours.muted)

    def _paint_beside(self, painter: QPainter, box: QRectF, value: str, title: str) -> None:
        colours = theme.colours()
        large, small = theme.font(1.35, bold=True), theme.font(0.92)
        widths = QFontMetricsF(large).horizontalAdvance(value), QFontMetricsF(small).horizontalAdvance(title)
        margin = (box.width() - sum(widths) - theme.em(0.45)) / 2
        if margin < theme.em(0.3):
            self._paint_above(painter, box, value, title)
            return
        inside = box.adjusted(margin, 0, -margin, 0)
        painter.setFont(large)
        painting.text(painter, inside, value, colours.text, painting.START)
        painter.setFont(small)
        painting.text(painter, inside, title, colours.muted, painting.END)


class Footer(theme.Themed, QWidget):
    """The buttons for what can be done now."""

    commanded = Signal(Command)

    def __init__(self) -> None:
        super().__init__()
        self._actions: tuple[Action, ...] = ()
        self.buttons = {
            command: Button("", command.value, partial(self.commanded.emit, command)) for command in Command
        }
        self.buttons[Command.HINT].setAccessibleDescription(
            _("A hint costs a quarter of the points, but no chance.")
        )
        for button in self.buttons.values():  # A click leaves the focus in the guess box.
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._row = row(*self.buttons.values(), on=self)

    @property
    def way_on(self) -> Button | None:
        """The button that leads on, which is the primary one."""
        return next((self.buttons[action.command] for action in self._actions if action.primary), None)

    @property
    def width_for_main_words(self) -> int:
        """The width at which the button that leads on shows its words, and the others only their signs."""
        if not (way_on := self.way_on):
            return 0
        others = len(self._actions) - 1
        return way_on.width_with_words + others * (theme.em(CONTROL_SIZE) + GAP)

    def show_actions(self, actions: tuple[Action, ...]) -> None:
        self._actions = actions
        for action in actions:
            self.buttons[action.command].change(action.label, _look_of(action), action.sign)
        for command, button in self.buttons.items():
            button.setVisible(any(action.command is command for action in actions))
        self.restyle()

    def confirm_copy(self) -> None:
        self.buttons[Command.COPY].say(_("Copied"))

    def restyle(self) -> None:
        """Take the words off buttons until they fit: first off Play Again, and last off the one that leads
        on.
        """
        shown = [self.buttons[action.command] for action in self._actions]
        fit_into(
            self.width() - GAP * (len(shown) - 1) + theme.em(0.8), sorted(shown, key=self._need_of_words)
        )
        for button in shown:
            self._row.setStretchFactor(button, button.width_with_words if button.shows_words else 0)

    def _need_of_words(self, button: Button) -> tuple[bool, bool]:
        is_play_again = button is self.buttons[Command.REPEAT]
        return button is self.way_on, not is_play_again

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()


def _look_of(action: Action) -> Look:
    if action.primary:
        return Look.PRIMARY
    return Look.SUGGESTED if action.suggested else Look.PLAIN
