"""A list of what was left out: its first few lines, and a link to them all."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from guessgame.qt.dialogs.base import Dialog
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.view import files
from guessgame.view.language import _

_FIRST_FEW = 3


class ShowAll(Button):
    def __init__(self) -> None:
        super().__init__(_("Show All"), "showAll", lambda: _sheet(self, self._lines).open(), Look.LINK)
        self._lines: Sequence[str] = ()
        self.hide()

    def shorten(self, lines: Sequence[str]) -> list[str]:
        """Returns what to show. The link appears if that is not all."""
        self._lines = lines
        few = files.first_few(lines, _FIRST_FEW)
        self.setVisible(few != [*lines])
        return few


def _sheet(parent: QWidget, lines: Sequence[str]) -> Dialog:
    dialog = Dialog(parent, _("Not read"), "reportSheet")
    text = QPlainTextEdit("\n".join(lines), readOnly=True)
    text.setObjectName("report")
    text.setAccessibleName(_("Not read"))
    text.setTabChangesFocus(True)
    text.setTextInteractionFlags(
        text.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )
    dialog.add_close()
    dialog.lay_out(text, width=54, height=36)
    return dialog
