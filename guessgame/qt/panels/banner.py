"""A strip above the game, for news that must be seen but must not interrupt."""

from PySide6.QtCore import Qt

from guessgame.qt.widgets.controls import Button, Card, Label, row
from guessgame.wording.language import _


class Banner(Card):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._words = Label(name=name, wrap=True)
        self._words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._words.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        dismiss = Button(_("Dismiss"), f"{name}Dismiss", lambda: self.tell(""))
        dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        row(self._words, dismiss, on=self, margin=8).setStretch(0, 1)
        self.hide()

    def tell(self, words: str) -> None:
        self._words.setText(words)
        self.setVisible(bool(words))

    def add(self, words: str) -> None:
        """Keep what has not been dismissed: it may say where a damaged file went."""
        if words not in self._words.text():
            self.tell(f"{self._words.text()}\n{words}".strip())
