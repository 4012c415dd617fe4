"""Dialogs that ask for something typed: a custom level, a name or a code."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtWidgets import QGridLayout, QWidget

from guessgame.model import codes
from guessgame.model.entry import parse_name, parse_number
from guessgame.model.levels import Level, Rules, custom_level, level_for
from guessgame.model.refusal import InputError
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import Field, Label, announce
from guessgame.qt.widgets.held_keys import ActsOnEnter
from guessgame.wording import figures, play
from guessgame.wording.language import _, ngettext, paragraph, refusal

T = TypeVar("T")
_FIRST_CUSTOM = Rules(1, 500, 9)


class Form(ActsOnEnter, Dialog, Generic[T]):
    """It says what the typed text means as it changes, and closes only on text that it can use."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        fields: list[Field],
        read: Callable[[], tuple[T, str]],
        verb: str,
        use: Callable[[T], None],
    ) -> None:
        super().__init__(parent, title, "form")
        self._read, self._use = read, use
        self._status = Label(name="status", tone="muted", wrap=True)
        self._status.setMinimumHeight(theme.lines(2.2))
        grid = QGridLayout()
        for line, field in enumerate(fields):
            grid.addWidget(Label(field.accessibleName()), line, 0)
            grid.addWidget(field, line, 1)
            field.textChanged.connect(lambda: self._preview())
        self.add_button(verb, "ok", self._finish, Role.AcceptRole)
        self.add_close(_("Cancel"))
        self.lay_out(grid, self._status, width=24)
        fields[0].setFocus()
        fields[0].selectAll()
        if fields[0].text():
            self._preview()

    def respond_to_enter(self) -> None:
        self._finish()

    def _preview(self) -> None:
        """Half-typed text is no mistake yet, so its problem is told in a quiet colour."""
        try:
            self._status.setText(self._read()[1])
        except InputError as error:
            self._status.setText(refusal(error))
        theme.set_tone(self._status, "muted")
        if focused := self.focusWidget():
            focused.setAccessibleDescription(self._status.text())

    def _finish(self) -> None:
        try:
            value, _meaning = self._read()
        except InputError as error:
            self._status.setText(refusal(error))
            theme.set_tone(self._status, "warning")
            announce(self._status, refusal(error))
        else:
            self.accept()
            self._use(value)


def custom_level_form(parent: QWidget, last: Level | None, use: Callable[[Level], None]) -> Dialog:
    start = last.rules if last else _FIRST_CUSTOM
    fields = [
        Field("low", _("Lowest number"), start.low),
        Field("high", _("Highest number"), start.high),
        Field("chances", _("Chances"), start.chances),
    ]

    def number_in(field: Field) -> int:
        try:
            return parse_number(field.text())
        except InputError as error:
            raise InputError("{field}: {cause}", field=field.accessibleName(), cause=refusal(error)) from None

    def read() -> tuple[Level, str]:
        rules = Rules(*map(number_in, fields))
        enough = ngettext(
            "With {count} chance it always wins.",
            "With {count} chances it always wins.",
            rules.size.bit_length(),
        )
        return custom_level(rules), paragraph(play.odds(rules), enough if rules.winnable < rules.size else "")

    return Form(parent, _("Custom Level"), fields, read, _("Play"), use)


def name_form(parent: QWidget, current: str, use: Callable[[str], None]) -> Dialog:
    field = Field("name", _("Name"), current)
    meaning = _("Scores and statistics are kept under this name.")
    return Form(
        parent, _("Player Name"), [field], lambda: (parse_name(field.text()), meaning), _("Save"), use
    )


def code_form(parent: QWidget, use: Callable[[str], None]) -> Dialog:
    field = Field("code", _("Code"))
    field.setPlaceholderText("XXXX-XXXX")

    def read() -> tuple[str, str]:
        played, code = codes.decode(field.text())
        return code, figures.level(level_for(played.rules))

    return Form(parent, _("Play a Code"), [field], read, _("Play"), use)
