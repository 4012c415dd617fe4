"""Who is playing: choosing a player by their picture, and the one form that makes or edits a player."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cmp_to_key, partial
from pathlib import Path

from PySide6.QtCore import QCollator, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QDialog, QLayout, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from guessgame.game.game import Game
from guessgame.model.entry import name_key, parse_name
from guessgame.model.refusal import InputError
from guessgame.qt.controller import Controller, Removal
from guessgame.qt.dialogs.base import Dialog, Role
from guessgame.qt.dialogs.forms import Form, typed_confirmation
from guessgame.qt.dialogs.jobs import Jobs
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.controls import Field
from guessgame.qt.widgets.keyboard import ENTER_KEYS
from guessgame.qt.widgets.labels import FitLabel, Label
from guessgame.qt.widgets.layouts import row
from guessgame.store import backups, copies, players, puzzles
from guessgame.store.importing import Imported
from guessgame.store.players import PICTURES, Player
from guessgame.store.trouble import UnavailableError
from guessgame.view.files import namesakes
from guessgame.view.language import _, paragraph, refusal
from guessgame.view.picture import Sign
from guessgame.view.players import (
    PICTURE_NAMES,
    before_clearing,
    before_merging,
    before_removing,
    combined_notes_notice,
    merge_copy_notice,
    merged,
    removal_copy_notice,
    removed,
)

_NOBODY = -1  # As the current row of a list.
_CELLS_ACROSS = 4
# In font sizes.
_PORTRAIT = 4.2
_CELL = (7.4, 7.4)
_BARE_CELL = 4.3
_PENCIL_CLICK_AREA = 2.4
_PENCIL_BADGE = 1.8


def alphabetical(everyone: Iterable[Player]) -> list[Player]:
    collated = cmp_to_key(QCollator().compare)
    return sorted(everyone, key=lambda player: collated(player.name.casefold()))


def _rows_in_sight(pictures: int, most: float) -> float:
    """How many rows of pictures to show. Half a row at the bottom tells that there are more."""
    return min(math.ceil(pictures / _CELLS_ACROSS), most)


class Players:
    """The dialogs that choose, add, edit, merge and remove players."""

    def __init__(
        self,
        window: QWidget,
        controller: Controller,
        game: Game,
        jobs: Jobs,
        present: Callable[[QDialog], None],
    ) -> None:
        self._window = window
        self._controller = controller
        self._game = game
        self._store = game.store
        self._jobs = jobs
        self._present = present

    def ask_who(self) -> None:
        everyone = alphabetical(self._everyone())
        title = _("Who is playing?")
        dialog = Dialog(self._window, title, "playersSheet")
        current = next((at for at, each in enumerate(everyone) if each.uid == self._game.player.uid), 0)
        grid = PlayerGrid(title, everyone, current)
        name = FitLabel(name="highlighted", bold=True)

        def for_highlighted(act: Callable[[Player], None]) -> Callable[[], None]:
            return lambda: dialog.close_and(partial(act, everyone[grid.currentRow()]))

        def show_name() -> None:
            whole = everyone[grid.currentRow()].name
            name.setText(dialog.fontMetrics().elidedText(whole, Qt.TextElideMode.ElideRight, theme.em(8)))

        show_name()
        grid.currentRowChanged.connect(show_name)
        grid.chosen.connect(for_highlighted(lambda player: self._controller.choose_player(player.uid)))
        grid.edit_wanted.connect(for_highlighted(self.edit))
        for_one_player = row(
            name,
            Button(_("Edit…"), "edit", for_highlighted(self.edit), Look.LINK),
            Button(_("Remove…"), "remove", for_highlighted(self.remove), Look.LINK),
            gap=2,
        )
        for_one_player.setStretch(0, 1)
        dialog.add_closing_button(_("New Player…"), "newPlayer", self.add, Role.ResetRole, Sign.PLUS)
        dialog.add_close()
        offer = [*self._offer_to_leave_match(dialog), *self._undo_offer(dialog)]
        rows = _rows_in_sight(len(everyone), most=3.5)
        dialog.lay_out(
            *offer,
            grid,
            for_one_player,
            width=_CELLS_ACROSS * _CELL[0] + 4.2,
            height=rows * _CELL[1] + 10.2 + 4 * len(offer),
        )
        grid.setFocus()
        self._present(dialog)

    def ask_for_pupil(self, then: Callable[[], None]) -> None:
        """Have a pupil pick their player or type a name, before a task. A bare Enter does neither."""
        everyone = alphabetical(each for each in self._everyone() if each.uid != players.STAND_IN)
        title = _("Who is playing?")
        name = Field("name", _("Your name"))
        grid = PictureGrid("playerList", title, [(each.name, each.picture) for each in everyone], _NOBODY)
        grid.setFixedHeight(theme.em(_CELL[1] * _rows_in_sight(len(everyone), most=1.5) + 1))

        def pick(index: int) -> None:
            if index != _NOBODY:
                form.close_and(partial(self._switch_to, everyone[index], then))

        def read() -> tuple[str, str]:
            return parse_name(name.text()), ""

        def add(typed: str) -> None:
            self._add_unless_known(typed, "", child=False, then=then)

        if everyone:
            lead = _("Whose task is this? Type your name, or pick your picture.")
        else:
            lead = _("Whose task is this? Type your name.")
        form = Form(self._window, title, [name], read, _("Start"), add, lead=lead, more=[grid])
        form.setObjectName("playersSheet")
        grid.setVisible(bool(everyone))
        grid.chosen.connect(pick)
        self._present(form)

    def add(self) -> None:
        def add(name: str, picture: str, child: bool) -> None:
            self._add_unless_known(name, picture, child=child, then=self._controller.greet_player)

        blank = Player("", "", players.rarest_picture(each.picture for each in self._everyone()))
        self._present(player_form(self._window, _("New Player"), blank, add))

    def _add_unless_known(self, name: str, picture: str, *, child: bool, then: Callable[[], None]) -> None:
        """Add a player. If the name is taken, first ask whether they are that one."""
        command = partial(self._game.add_player, name, picture, child=child)
        add = partial(self._controller.attempt, command, then)
        other = self._player_named(name)
        if not other:
            add()
            return
        dialog = Dialog(self._window, _("New Player"), "question")
        dialog.add_closing_button(
            _("Yes, That Is Me"), "agree", partial(self._switch_to, other, then), Role.YesRole
        )
        dialog.add_closing_button(_("No, I Am New"), "decline", add, Role.NoRole)
        cancel = dialog.add_close(_("Cancel"))
        words = _("{name} plays here already. Is that you?", name=other.name)
        dialog.lay_out(Label(words, "status", wrap=True), width=34)
        cancel.setFocus()
        self._present(dialog)

    def _switch_to(self, player: Player, then: Callable[[], None]) -> None:
        self._controller.attempt(partial(self._game.choose_player, player.uid), then)

    def edit(self, player: Player) -> None:
        def save(name: str, picture: str, child: bool) -> None:
            self._change(player, player._replace(name=name, picture=picture, child=child))

        form = player_form(self._window, _("Edit Player"), player, save)
        form.add_closing_button(_("Remove…"), "removePlayer", partial(self.remove, player), Role.ResetRole)
        self._present(form)

    def remove(self, player: Player) -> None:
        words = before_removing(player.name, self._count_rounds(player))
        self._ask_to_remove(_("Remove a Player"), words, _("Remove"), player, removed(player.name))

    def clear(self) -> None:
        words = before_clearing(sum(map(self._count_rounds, self._everyone())))
        # Translators: "Clear" is a verb: delete all scores.
        self._ask_to_remove(
            _("Clear All Scores"), words, _("Clear"), None, _("The scores have been cleared.")
        )

    def name_the_winner(self, typed: str) -> None:
        try:
            self._change(self._game.player, self._game.player._replace(name=parse_name(typed)))
        except InputError as error:
            self._controller.notify(paragraph(_("The name was not changed."), refusal(error)))

    def confirm_merging(self, player: Player, other: Player) -> None:
        def go_on(_nothing: None) -> None:
            self._controller.follow_change_of_players(other.uid)
            self._controller.notify(merged(player.name, other.name))

        title, kept_as = _("Merge Two Players"), backups.merge_file(self._store, self._game.now())
        words = before_merging(player.name, other.name, self._count_rounds(player))
        if self._both_have_notes_on_a_puzzle(player, other):
            words = paragraph(words, combined_notes_notice(other.name))
        advice = merge_copy_notice(kept_as)
        merge = partial(backups.merge, self._store, player, other, kept_as)
        go = partial(self._jobs.change_players, title, merge, go_on)
        self._present(typed_confirmation(self._window, title, words, advice, _("Merge"), go))

    def _change(self, player: Player, wanted: Player) -> None:
        """Save an edited player. Giving them another player's name asks to merge them into that one."""

        def show() -> None:
            if player.child != wanted.child:
                self._controller.show_again()
            self._controller.refresh(
                _("Saved as {name}.", name=wanted.name) if wanted.name != player.name else ""
            )

        if (other := self._player_named(wanted.name)) and other.uid != player.uid:
            self.confirm_merging(player, other)
        else:
            edit = partial(self._game.edit_player, player, wanted.name, wanted.picture, child=wanted.child)
            self._controller.attempt(edit, show)

    def _ask_to_remove(self, title: str, words: str, verb: str, player: Player | None, outcome: str) -> None:
        """Ask for a typed yes, and then remove that player, or with None everyone."""

        def go_on(kept_as: Path) -> None:
            self._controller.removals.append(Removal(outcome, kept_as, self._game.player.uid))
            self._controller.follow_change_of_players()
            self.ask_who()

        copy_path = backups.removal_file(self._store, self._game.now())
        expiring = backups.copies_to_expire(self._store, player)
        advice = removal_copy_notice(copy_path, expiring, copies.lasting(self._store.folder))
        remove = partial(backups.remove, self._store, player, copy_path, expiring)
        go = partial(self._jobs.change_players, title, remove, go_on)
        self._present(typed_confirmation(self._window, title, words, advice, verb, go))

    def _offer_to_leave_match(self, dialog: Dialog) -> list[QLayout]:
        """A button that leaves a child's match, which has no menus. Nothing if there is no such match."""
        snapshot = self._controller.scene.snapshot
        if not (snapshot.match and snapshot.is_child):
            return []
        leave = partial(dialog.close_and, self._controller.leave_match)
        button = Button(_("Leave the Match"), "leaveMatch", leave, Look.PRIMARY, Sign.BACKWARD)
        button.setFixedHeight(button.sizeHint().height())
        return [row(button)]

    def _undo_offer(self, dialog: Dialog) -> list[QLayout]:
        if not self._controller.removals:
            return []
        words = Label(self._controller.removals[-1].words, "undoOffer", wrap=True)
        undo = Button(
            _("Undo"), "undoChange", partial(dialog.close_and, self._undo), Look.PRIMARY, Sign.BACKWARD
        )
        offer = row(words, undo)
        offer.setStretch(0, 1)
        return [offer]

    def _undo(self) -> None:
        removal = self._controller.removals[-1]

        def go_on(report: Imported) -> None:
            self._controller.removals.pop()
            self._controller.choose_player(removal.playing_uid)
            for words in namesakes(report):
                self._controller.notify(words)

        self._jobs.undo_removal(removal.kept_as, go_on)

    def _everyone(self) -> list[Player]:
        """All the players, or only this one if the scores are out of reach.

        The next command will then say why.
        """
        with suppress(UnavailableError):
            return self._store.read(players.everyone) or [self._game.player]
        return [self._game.player]

    def _player_named(self, name: str) -> Player | None:
        return next((each for each in self._everyone() if name_key(each.name) == name_key(name)), None)

    def _both_have_notes_on_a_puzzle(self, player: Player, other: Player) -> bool:
        with suppress(UnavailableError):
            return self._store.read(puzzles.both_have_notes_on_a_puzzle, player.uid, other.uid)
        return False

    def _count_rounds(self, player: Player) -> int:
        with suppress(UnavailableError):
            return self._store.read(players.count_rounds, player.uid)
        return 0


class PictureGrid(QListWidget):
    """A grid of portraits, of which a click or Enter chooses one."""

    chosen = Signal(int)

    def __init__(
        self, name: str, title: str, entries: list[tuple[str, str]], current: int, *, captioned: bool = True
    ) -> None:
        """Make a grid of entries, each of which is a caption and the name of a portrait."""
        super().__init__()
        self._is_captioned = captioned
        self.setObjectName(name)
        self.setAccessibleName(title)
        self.setViewMode(self.ViewMode.IconMode)
        self.setMovement(self.Movement.Static)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side = theme.em(_PORTRAIT if captioned else _BARE_CELL - 1.1)
        self.setIconSize(QSize(side, side))
        for words, picture in entries:
            pixmap = painting.picture(f"portraits/{picture}", side, self.devicePixelRatioF())
            icon = QIcon(pixmap)
            icon.addPixmap(pixmap, QIcon.Mode.Selected)  # Or it would be tinted.
            item = QListWidgetItem(icon, words if captioned else "", self)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, words)
            item.setSizeHint(QSize(*map(theme.em, _CELL if captioned else (_BARE_CELL, _BARE_CELL))))
        self.setCurrentRow(current)
        self.clicked.connect(lambda: self._follow_click())

    def _follow_click(self) -> None:
        self.chosen.emit(self.currentRow())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            event.setAccepted(self._is_captioned)  # Among bare pictures, Enter saves the form.
            self.chosen.emit(self.currentRow())
        else:
            super().keyPressEvent(event)


class PlayerGrid(PictureGrid):
    """The players' pictures. Each has a pencil in its corner, which edits that player instead."""

    edit_wanted = Signal()  # For the player who is highlighted.

    def __init__(self, title: str, everyone: list[Player], current: int) -> None:
        super().__init__("playerList", title, [(each.name, each.picture) for each in everyone], current)
        self._pressed_at = QPointF()

    def pencil_of(self, index: int) -> QRectF:
        """Where that player's pencil is, in the viewport."""
        cell = QRectF(self.visualItemRect(self.item(index)))
        side = theme.em(_PENCIL_CLICK_AREA)
        left = cell.left() if self.isRightToLeft() else cell.right() - side
        return QRectF(left, cell.top(), side, side)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position()
        super().mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours = theme.colours()
        with painting.on(self.viewport()) as painter:
            for index in range(self.count()):
                centre = self.pencil_of(index).center()
                badge = painting.square_at(centre, theme.em(_PENCIL_BADGE))
                painting.rounded(painter, badge, colours.card, badge.width(), colours.border)
                painting.sign(painter, Sign.PENCIL, painting.square_at(centre, theme.em(1)), colours.accent)

    def _follow_click(self) -> None:
        if self.pencil_of(self.currentRow()).contains(self._pressed_at):
            self.edit_wanted.emit()
        else:
            super()._follow_click()


def player_form(
    parent: QWidget, title: str, player: Player, save: Callable[[str, str, bool], None]
) -> Dialog:
    name = Field("name", _("Name"), player.name)
    entries = [(_(PICTURE_NAMES[picture]), picture) for picture in PICTURES]
    grid = PictureGrid("pictureList", _("Picture"), entries, PICTURES.index(player.picture), captioned=False)
    grid.setMinimumHeight(theme.em(_BARE_CELL) + 16)
    grid.setMaximumHeight(2 * theme.em(_BARE_CELL) + 16)
    child = QCheckBox(_("Cannot read yet"))
    child.setObjectName("child")
    child.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)  # All of it takes a click.
    child.setChecked(player.child)
    advice = _("Only tiles and the fox. To leave, hold the picture for two seconds.")
    child.setAccessibleDescription(advice)

    def read() -> tuple[str, str]:
        # An old name may be one that is no longer allowed. It can stay, if only something else is changed.
        is_unchanged = bool(player.name) and name.text() == player.name
        typed = player.name if is_unchanged else parse_name(name.text())
        return typed, ""

    def use(typed: str) -> None:
        save(typed, PICTURES[grid.currentRow()], child.isChecked())

    return Form(parent, title, [name], read, _("Save"), use, advice=advice, more=(grid, child))
