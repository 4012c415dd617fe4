"""The combo box that shows who is playing."""

from collections.abc import Iterable
from functools import cmp_to_key

from PySide6.QtCore import QCollator, QSize, Signal

from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import HEIGHT, Combo
from guessgame.wording.language import _


def alphabetical(names: Iterable[str]) -> list[str]:
    collator = QCollator()
    collated = cmp_to_key(collator.compare)
    return sorted(names, key=lambda name: collated(name.casefold()))


class PlayerBox(Combo):
    chosen = Signal(str)
    new_wanted = Signal()
    rename_wanted = Signal()

    def __init__(self) -> None:
        super().__init__("player", _("Player"))
        self._names: list[str] = []
        self._playing = ""
        self.activated.connect(self._ask_for)

    def show_players(self, playing: str, known: Iterable[str]) -> None:
        names = {playing, *known}
        self._playing = playing
        if names != set(self._names):
            self._names = alphabetical(names) if len(names) > 1 else [playing]
            self.clear()
            self.addItems([*self._names, _("New Player…"), _("Rename…")])
        self.setCurrentIndex(self._names.index(playing))

    def sizeHint(self) -> QSize:
        return QSize(theme.em(11), theme.em(HEIGHT))

    def _ask_for(self, index: int) -> None:
        if index >= len(self._names):
            (self.new_wanted if index == len(self._names) else self.rename_wanted).emit()
        elif self._names[index] != self._playing:
            self.chosen.emit(self._names[index])
        self.setCurrentIndex(self._names.index(self._playing))
