"""Dialogs that ask for something typed: a custom level, a name or a yes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Generic, TypeVar

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from guessgame.model.entry import parse_number
from guessgame.model.levels import Level, Rules, custom_level
from guessgame.model.refusal import InputError
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import Field, TextBox
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.speech import announce
from guessgame.view import replies, sentences
from guessgame.view.language import _, ngettext, paragraph, refusal

T = TypeVar("T")
_FIRST_CUSTOM = Rules(1, 500, 9)


class Form(Dialog, Generic[T]):
    """A dialog with fields.

    It says what their text means as it changes, and closes only on text it can use.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        fields: Sequence[Field | TextBox],
        read: Callable[[], tuple[T, str]],
        verb: str,
        use: Callable[[T], None],
        *,
        advice: str = "",
        lead: str = "",
        more: Sequence[QWidget] = (),
    ) -> None:
        """Make a form whose button says the verb.

        Read returns the fields' value and what that means in words, or raises InputError. Use gets the value
        at the end. The lead stands above the fields, and the advice under them until there is a meaning to
        show.
        """
        super().__init__(parent, title, "form")
        self._read = read
        self._use = use
        self._fields = fields
        self._advice = advice
        self._status = Label(advice, "status", tone="muted", wrap=True)
        grid = QGridLayout()
        for line, field in enumerate(fields):
            caption = Label(field.accessibleName())
            caption.setBuddy(field)  # Or a screen reader would read it once more, as loose text.
            grid.addWidget(caption, line, 0)
            grid.addWidget(field, line, 1)
            field.textChanged.connect(lambda: self._preview())
        self.add_button(verb, "ok", self._finish, Role.AcceptRole)
        self.add_close(_("Cancel"))
        self.lay_out(*([Label(lead, "lead", wrap=True)] if lead else []), grid, *more, self._status, width=30)
        fields[0].setFocus()
        fields[0].selectAll()
        if fields[0].text():
            self._preview()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._finish()
        else:
            super().keyPressEvent(event)

    def _preview(self) -> None:
        """Show what the text means so far. Half-typed text is no mistake yet, so it gets only the advice."""
        meaning = self._advice
        with suppress(InputError):
            meaning = self._read()[1] or meaning
        theme.set_property(self._status, "tone", "muted")
        if meaning != self._status.text():
            self._status.setText(meaning)
            if self.isVisible():
                announce(self, meaning)

    def _finish(self) -> None:
        for field in self._fields:
            field.finish_composing()
        try:
            value, _meaning = self._read()
        except InputError as error:
            self._status.setText(refusal(error))
            theme.set_property(self._status, "tone", "warning")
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
            raise InputError("{field}: {cause}", field=field.accessibleName(), cause=error) from None

    def read() -> tuple[Level, str]:
        rules = Rules(*map(number_in, fields))
        enough = ngettext(
            "With {count} chance it always wins.",
            "With {count} chances it always wins.",
            rules.size.bit_length(),
        )
        return custom_level(rules), paragraph(
            sentences.odds(rules), enough if rules.winnable < rules.size else ""
        )

    return Form(
        parent, _("Custom Level"), fields, read, _("Start"), use, advice=_("Type three whole numbers.")
    )


def typed_confirmation(
    parent: QWidget, title: str, what_goes: str, advice: str, verb: str, go: Callable[[], None]
) -> Dialog:
    """A form that goes on only if "yes" is typed, so that a child who cannot read takes nothing away."""
    # Translators: "yes" is to be typed. Use your first spelling of it.
    field = Field("confirmation", _("Type yes"))

    def read() -> tuple[None, str]:
        if replies.meaning(field.text()) != "yes":
            raise InputError("To go on, type yes.")
        return None, ""

    return Form(parent, title, [field], read, verb, lambda _nothing: go(), lead=f"{what_goes}\n\n{advice}")
