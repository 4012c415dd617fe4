"""A list of what was left out: its first few lines, and a link to them all."""

from collections.abc import Sequence

from guessgame.qt.dialogs.base import long_text
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.view import files
from guessgame.view.language import _

_FIRST_FEW = 3


class ShowAll(Button):
    def __init__(self) -> None:
        super().__init__(_("Show All"), "showAll", self._open, Look.LINK)
        self._lines: Sequence[str] = ()
        self.hide()

    def shorten(self, lines: Sequence[str]) -> list[str]:
        """Returns what to show. The link appears if that is not all."""
        self._lines = lines
        few = files.first_few(lines, _FIRST_FEW)
        self.setVisible(few != [*lines])
        return few

    def _open(self) -> None:
        long_text(self, _("Not read"), "reportSheet", _("Not read"), "\n".join(self._lines)).open()
