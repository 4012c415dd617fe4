"""Who is playing: choosing a player, or a picture, by its looks."""

from collections.abc import Callable, Iterable, Mapping
from functools import cmp_to_key

from PySide6.QtCore import QCollator, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from guessgame.play import Game
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.style import painting, theme
from guessgame.qt.style.portraits import paint_portrait
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import row
from guessgame.qt.widgets.touch import is_being_scrolled
from guessgame.store import PICTURES
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.players import PICTURE_NAMES

# In font sizes.
_PORTRAIT = 4.2
_CELL = (7.4, 7.4)


def alphabetical(names: Iterable[str]) -> list[str]:
    collated = cmp_to_key(QCollator().compare)
    return sorted(names, key=lambda name: collated(name.casefold()))


class PictureGrid(QListWidget):
    """One click chooses, and so does Enter."""

    chosen = Signal(int)

    def __init__(self, name: str, title: str, entries: list[tuple[str, str]], current: int) -> None:
        """Each entry is its words and its picture."""
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side = theme.em(_PORTRAIT)
        self.setIconSize(QSize(side, side))
        for words, picture in entries:
            with painting.on_pixmap(side, side, self.devicePixelRatioF()) as (pixmap, painter):
                paint_portrait(painter, QRectF(0, 0, side, side), picture)
            icon = QIcon(pixmap)
            icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or it would be tinted.
            item = QListWidgetItem(icon, words, self)
            item.setSizeHint(QSize(*map(theme.em, _CELL)))
        self.setCurrentRow(current)
        self.clicked.connect(self._choose_unless_scrolling)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.chosen.emit(self.currentRow())
        else:
            super().keyPressEvent(event)

    def _choose_unless_scrolling(self) -> None:
        if not is_being_scrolled(self):
            self.chosen.emit(self.currentRow())


def players_sheet(
    parent: QWidget, game: Game, choose: Callable[[str], None], responses: Mapping[str, Callable[[], None]]
) -> Dialog:
    """The responses go by their buttons' object names. Each closes it."""
    title = _("Who is playing?")
    dialog = Dialog(parent, title, "playersSheet")

    def close_and(respond: Callable[[], None]) -> Callable[[], None]:
        def act() -> None:
            dialog.accept()
            respond()

        return act

    pictures = {profile.name: profile.picture for profile in game.players()}
    names = alphabetical(pictures)
    entries = [(name, pictures[name]) for name in names]
    grid = PictureGrid("playerList", title, entries, names.index(game.player))
    grid.chosen.connect(lambda index: close_and(lambda: choose(names[index]))())
    links = [
        Button(words, name, close_and(responses[name]), Look.LINK)
        for name, words in (("picture", _("Picture…")), ("rename", _("Rename…")), ("remove", _("Remove…")))
    ]
    short_name = dialog.fontMetrics().elidedText(game.player, Qt.TextElideMode.ElideRight, theme.em(8))
    own = row(FitLabel(short_name, bold=True), *links, gap=2)
    own.setStretch(0, 1)
    dialog.add_button(
        _("New Player…"), "newPlayer", close_and(responses["newPlayer"]), Role.ResetRole, Sign.PLUS
    )
    dialog.add_close()
    # Half a row at the bottom shows that there is more.
    rows = min(-(-len(names) // 4), 3.5)
    dialog.lay_out(grid, own, width=4 * _CELL[0] + 4.2, height=rows * _CELL[1] + 10.2)
    grid.setFocus()
    return dialog


def picture_sheet(parent: QWidget, current: str, choose: Callable[[str], None]) -> Dialog:
    title = _("Choose a Picture")
    dialog = Dialog(parent, title, "pictureSheet")
    entries = [(_(PICTURE_NAMES[picture]), picture) for picture in PICTURES]
    grid = PictureGrid("pictureList", title, entries, PICTURES.index(current))
    grid.chosen.connect(dialog.accept)
    grid.chosen.connect(lambda index: choose(PICTURES[index]))
    dialog.add_close(_("Cancel"))
    dialog.lay_out(grid, width=4 * _CELL[0] + 4.2, height=3 * _CELL[1] + 6.8)
    grid.setFocus()
    return dialog
