"""Make a Code: fresh ones, or one for a number that is typed unseen."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from guessgame.game.game import fresh_codes
from guessgame.model.entry import parse_number
from guessgame.model.levels import LEVELS, Level
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, ForTask, Request
from guessgame.model.tasks import MOST_ITEMS
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import Combo, Field
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import FitLabel, Label
from guessgame.qt.widgets.speech import announce
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.language import _, listing

_MOST_SHOWN = 180  # Characters. Copy takes them all.


class CodeDialog(Dialog):
    def __init__(self, parent: QWidget, level: Level, play: Callable[[Request], None]) -> None:
        super().__init__(parent, _("Make a Code"), "codeSheet")
        self._levels = list(dict.fromkeys((*LEVELS.values(), level)))
        self._codes: list[str] = []
        self._shown = FitLabel(name="freshCode", scale=3, bold=True, wrap=True, centred=True)
        self._shown.setFixedHeight(theme.em(5))
        self._advice = Label(name="status", tone="muted", wrap=True, centred=True)
        self._level = Combo("codeLevel", _("Difficulty"))
        for at, each in enumerate(self._levels):
            self._level.addItem(words_for(each).summary())
            self._level.setItemData(at, words_for(each).title(), Combo.SHORT_TEXT)
        self._level.setCurrentIndex(self._levels.index(level))
        self._count = Field("count", _("How many"), 1)
        self._secret = Field("secret", _("Choose the number yourself"))
        self._secret.setEchoMode(Field.EchoMode.Password)
        grid = QGridLayout()
        for line, control in enumerate((self._level, self._count, self._secret)):
            caption = (
                self._level.caption
                if control is self._level
                else Label(control.accessibleName(), tone="muted", wrap=True)
            )
            caption.setBuddy(control)
            grid.addWidget(caption, line, 0)
            grid.addWidget(control, line, 1)
        self._copy = self.add_button(_("&Copy"), "copy", self._copy_code, Role.ActionRole)
        self._play = self.add_button(_("&Play It"), "play", self.accept, Role.AcceptRole)
        self.add_close()
        self._deal()
        self.lay_out(self._shown, self._advice, grid, width=36)
        self.accepted.connect(lambda: play(ForTask(tuple(map(ForCode, self._codes)))))
        for changed in (self._level.activated, self._count.textChanged, self._secret.textChanged):
            changed.connect(lambda: self._deal())
        self._copy.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif self._codes:
            self.accept() if self._secret.hasFocus() and self._secret.text() else self._copy.setFocus()

    def _deal(self) -> None:
        level = self._levels[self._level.currentIndex()]
        self._codes = []
        advice = _("Type a number from {low} to {high}.", low=1, high=MOST_ITEMS)
        with suppress(InputError):  # Its own words would show the chosen number.
            if 1 <= (count := parse_number(self._count.text())) <= MOST_ITEMS:
                self._secret.setEnabled(count == 1)
                chosen = self._secret.text() if count == 1 else ""
                advice = _("Type a number from {low} to {high}.", **figures.ends(level.rules))
                self._codes = fresh_codes(level, count, parse_number(chosen) if chosen else None)
                advice = _("Whoever enters this under Game > Play a Code gets the same rounds.")
        shown = (
            self._codes
            if len(self._text) < _MOST_SHOWN
            else [*self._codes[: _MOST_SHOWN // (len(self._codes[0]) + 2)], "…"]
        )
        self._shown.setText(listing(*shown) if shown else figures.NOTHING)
        self._shown.setAccessibleName(" ".join(self._text))  # To be spelt out.
        self._copy.setText(_("&Copy"))
        for button in (self._copy, self._play):
            button.setEnabled(bool(self._codes))
        self._advice.setText(advice)
        theme.set_tone(self._advice, "muted" if self._codes else "warning")
        if not self._codes:
            announce(self, advice)

    @property
    def _text(self) -> str:
        return ", ".join(self._codes)

    def _copy_code(self) -> None:
        QGuiApplication.clipboard().setText(self._text)
        self._copy.setText(_("&Copied"))
        announce(self, _("Code copied."))
