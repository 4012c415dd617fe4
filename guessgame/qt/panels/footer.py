"""The last row: the buttons that fit the moment."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import theme
from guessgame.qt.widgets.buttons import Button, Look, fit_into
from guessgame.qt.widgets.layouts import GAP, row
from guessgame.view.language import _
from guessgame.view.play.actions import Action, Command


class Footer(theme.Themed, QWidget):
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
        return next((self.buttons[action.command] for action in self._actions if action.primary), None)

    def show_actions(self, actions: tuple[Action, ...]) -> None:
        self._actions = actions
        for action in actions:
            look = Look.PRIMARY if action.primary else Look.SUGGESTED if action.suggested else Look.PLAIN
            self.buttons[action.command].change(action.label, look, action.sign)
        for command, button in self.buttons.items():
            button.setVisible(any(action.command is command for action in actions))
        self.restyle()

    def confirm_copy(self) -> None:
        self.buttons[Command.COPY].say(_("Copied"))

    def restyle(self) -> None:
        """The last button is the way on, and keeps its words longest."""
        shown = [self.buttons[action.command] for action in self._actions]
        in_order = sorted(
            shown, key=lambda button: (button is self.way_on, button is not self.buttons[Command.REPEAT])
        )
        fit_into(self.width() - GAP * (len(shown) - 1) + theme.em(0.8), in_order)
        for button in shown:
            self._row.setStretchFactor(button, button.width_with_words if button.shows_words else 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()
