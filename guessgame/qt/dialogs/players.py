"""Who is playing: choosing a player by their picture, and the one form that makes or edits a player."""

from collections.abc import Callable, Iterable, Mapping
from functools import cmp_to_key

from PySide6.QtCore import QCollator, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from guessgame.model.entry import parse_name
from guessgame.play import Game
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.dialogs.forms import Form
from guessgame.qt.style import painting, theme
from guessgame.qt.style.portraits import paint_portrait
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.controls import Field, TickBox
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import row
from guessgame.store import PICTURES, Profile
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.players import PICTURE_NAMES

# In font sizes.
_PORTRAIT = 4.2
_CELL = (7.4, 7.4)
_BARE_CELL = 4.3


def alphabetical(names: Iterable[str]) -> list[str]:
    collated = cmp_to_key(QCollator().compare)
    return sorted(names, key=lambda name: collated(name.casefold()))


class PictureGrid(QListWidget):
    """One click chooses, and so does Enter."""

    chosen = Signal(int)

    def __init__(
        self, name: str, title: str, entries: list[tuple[str, str]], current: int, *, captioned: bool = True
    ) -> None:
        """Each entry is its words and its picture."""
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side = theme.em(_PORTRAIT if captioned else _BARE_CELL - 1.1)
        self.setIconSize(QSize(side, side))
        for words, picture in entries:
            with painting.on_pixmap(side, side, self.devicePixelRatioF()) as (pixmap, painter):
                paint_portrait(painter, QRectF(0, 0, side, side), picture)
            icon = QIcon(pixmap)
            icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or it would be tinted.
            item = QListWidgetItem(icon, words if captioned else "", self)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, words)
            item.setSizeHint(QSize(*map(theme.em, _CELL if captioned else (_BARE_CELL, _BARE_CELL))))
        self.setCurrentRow(current)
        self.clicked.connect(lambda: self.chosen.emit(self.currentRow()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            event.ignore()  # In a form, Enter saves.
            self.chosen.emit(self.currentRow())
        else:
            super().keyPressEvent(event)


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
        for name, words in (("edit", _("Edit…")), ("remove", _("Remove…")))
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


def player_form(
    parent: QWidget, title: str, profile: Profile, save: Callable[[str, str, bool], None]
) -> Dialog:
    name = Field("name", _("Name"), profile.name)
    entries = [(_(PICTURE_NAMES[picture]), picture) for picture in PICTURES]
    grid = PictureGrid("pictureList", _("Picture"), entries, PICTURES.index(profile.picture), captioned=False)
    grid.setMinimumHeight(theme.em(_BARE_CELL) + 16)
    grid.setMaximumHeight(2 * theme.em(_BARE_CELL) + 16)
    child = TickBox("child", _("Cannot read yet"), ticked=profile.child)
    advice = _("Only tiles and the fox. To leave, hold the picture for two seconds.")
    child.setAccessibleDescription(advice)

    def read() -> tuple[str, str]:
        return name.text() if name.text() == profile.name != "" else parse_name(name.text()), ""

    def use(typed: str) -> None:
        save(typed, PICTURES[grid.currentRow()], child.isChecked())

    return Form(parent, title, [name], read, _("Save"), use, advice=advice, more=(grid, child))
