"""Make a Code: a fresh one, or one for a number that is typed unseen."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from guessgame.model.entry import parse_number
from guessgame.model.levels import Level
from guessgame.model.refusal import InputError
from guessgame.play import fresh_code
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import Field
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.layouts import row
from guessgame.qt.widgets.speech import announce
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.language import _, isolated


class CodeDialog(Dialog):
    def __init__(self, parent: QWidget, level: Level, play_code: Callable[[str], None]) -> None:
        super().__init__(parent, _("Make a Code"), "codeSheet")
        self._level = level
        self._code = fresh_code(level)
        self._shown = Label(
            name="freshCode", scale=3 if len(self._code) < 15 else 1.2, bold=True, centred=True
        )
        self._advice = Label(name="status", tone="muted", wrap=True, centred=True)
        self._secret = Field("secret", _("Choose the number yourself"))
        self._secret.setEchoMode(Field.EchoMode.Password)
        caption = Label(self._secret.accessibleName(), wrap=True)
        caption.setBuddy(self._secret)
        self._copy = self.add_button(_("&Copy"), "copy", self._copy_code, Role.ActionRole)
        self._play = self.add_button(_("&Play It"), "play", self.accept, Role.AcceptRole)
        self.add_close()
        self._show_code()
        self.lay_out(self._shown, self._advice, row(caption, self._secret), width=34)
        self.accepted.connect(lambda: play_code(self._code))
        self._secret.textChanged.connect(self._follow_secret)
        self._copy.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after the number would play the code, and take it off the screen."""
        if event.key() in ENTER_KEYS:
            self._copy.setFocus()
        else:
            super().keyPressEvent(event)

    def _follow_secret(self, typed: str) -> None:
        try:
            self._code = fresh_code(self._level, parse_number(typed) if typed else None)
        except InputError:  # Its own words would show the number.
            self._code = ""
        self._show_code()

    def _show_code(self) -> None:
        self._shown.setText(isolated(self._code or figures.NOTHING))
        self._shown.setAccessibleName(" ".join(self._code))  # To be spelt out.
        self._copy.setText(_("&Copy"))
        for button in (self._copy, self._play):
            button.setEnabled(bool(self._code))
        if self._code:
            how = _("Whoever enters it under Game > Play a Code gets the same round.")
            self._advice.setText(f"{how}\n{words_for(self._level).summary()}")
        else:
            self._advice.setText(_("Type a number from {low} to {high}.", **figures.ends(self._level.rules)))
            announce(self, self._advice.text())
        theme.set_tone(self._advice, "muted" if self._code else "warning")

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self._code)
        self._copy.setText(_("&Copied"))
        announce(self, _("Code copied."))
