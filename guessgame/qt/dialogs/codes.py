"""Codes and Tasks: a text and the list that is read from it. A teacher sees what pupils will get."""

from collections.abc import Callable
from datetime import date

from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QWidget

from guessgame import languages
from guessgame.game.game import fresh_codes
from guessgame.model.levels import LEVELS, Level
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForTask, Request
from guessgame.model.tasks import Reading, with_code
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.style import theme
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.controls import Combo, TextBox
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.layouts import row
from guessgame.qt.widgets.speech import announce
from guessgame.view.families import words_for
from guessgame.view.language import _, refusal
from guessgame.view.picture import Sign
from guessgame.view.play import tasks

_SHORTEST_CODE = len("XXXX-XXXX")


class TaskPreview(Label):
    """A label with the list that is read from a field's text as it changes, or with why there is none."""

    def __init__(
        self, name: str, field: TextBox, today: date, advice: str, describe: Callable[[Reading], str]
    ) -> None:
        super().__init__(advice, name, tone="muted", wrap=True)
        self.reading: Reading | None = None
        self._field = field
        self._today = today
        self._advice = advice
        self._describe = describe
        field.textChanged.connect(lambda: self.read(is_final=False))
        self.read(is_final=False)

    def read(self, *, is_final: bool = True) -> Reading | None:
        """Read the field, and show the result. A short text is no mistake yet, unless it is final."""
        text = self._field.text()
        is_amiss = False
        try:
            self.reading = languages.read_task(text, self._today)
            words, tone = self._describe(self.reading), ""
        except InputError as error:
            self.reading = None
            is_amiss = is_final or len(text) >= _SHORTEST_CODE
            words, tone = (refusal(error), "warning") if is_amiss else (self._advice, "muted")
        theme.set_property(self, "tone", tone)
        is_news = words != self.text() or (is_final and is_amiss)
        if self.isVisible() and is_news:
            announce(self, words)
        self.setText(words)
        return self.reading


class CodeDialog(Dialog):
    """The dialog in which a task is written or pasted, and then copied or played."""

    def __init__(self, parent: QWidget, level: Level, today: date, play: Callable[[Request], None]) -> None:
        super().__init__(parent, _("Codes and Tasks"), "codeSheet")
        self._play = play
        self._levels = list(dict.fromkeys((*LEVELS.values(), level)))
        self._text = TextBox("code", _("Code or task"), lines=4)
        self._text.setPlaceholderText("XXXX-XXXX")
        advice = _(
            "Type a code or a list of puzzles, or paste a message that has its list in square brackets."
        )
        self._list = TaskPreview("status", self._text, today, advice, tasks.what_was_read)
        self._level = Combo("codeLevel", _("Difficulty"))
        for at, each in enumerate(self._levels):
            self._level.addItem(words_for(each).summary())
            self._level.setItemData(at, words_for(each).title(), Combo.SHORT_TEXT)
        self._level.setCurrentIndex(self._levels.index(level))
        add = Button(_("&Add a New Code"), "addCode", self._add_code, sign=Sign.PLUS)
        fresh = row(self._level.caption, self._level, add)
        fresh.setStretch(1, 1)
        self._copy = self.add_button(_("&Copy"), "copy", self._copy_text, Role.ActionRole, Sign.COPY)
        self.add_button(_("&Play It"), "play", self._finish, Role.AcceptRole, Sign.PLAY)
        self.add_close()
        self._text.textChanged.connect(lambda: self._copy.setText(_("&Copy")))
        self.lay_out(self._text, self._list, fresh, width=42)
        self._level.caption.hide()
        self._text.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self._finish()
        else:
            super().keyPressEvent(event)

    def _add_code(self) -> None:
        (code,) = fresh_codes(self._levels[self._level.currentIndex()])
        self._text.setText(with_code(self._text.text(), code, languages.vocabulary()))

    def _copy_text(self) -> None:
        if reading := self._list.read():
            text = (
                tasks.list_in_brackets(reading.items) if isinstance(reading, ForTask) else self._text.text()
            )
            QGuiApplication.clipboard().setText(text)
            self._copy.setText(_("&Copied"))
            announce(self, _("Copied. Paste it into any message."))

    def _finish(self) -> None:
        self._text.finish_composing()
        if reading := self._list.read():
            self.close_and(lambda: self._play(reading))
