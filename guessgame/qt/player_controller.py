"""What is done to a player as a whole, and the offer to undo whatever has been taken away."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from guessgame.model.entry import name_key
from guessgame.play import Game, Undo
from guessgame.store import UnavailableError
from guessgame.view import players, trouble
from guessgame.view.language import _, paragraph


class PlayerController(QObject):
    switched = Signal(str)  # Someone else may be playing. It has what to say.
    altered = Signal(str)  # The same player goes on. It has what to say.
    reported = Signal(str)  # Something to show and to say.
    undo_offered = Signal(str)  # What has happened, or nothing.
    merge_requested = Signal(str, object)  # With whom, and what to call if the player agrees.

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self._undoable: list[tuple[str, Undo]] = []

    def choose(self, name: str) -> None:
        self._game.choose_player(name)
        self.switched.emit(self._who_plays())

    def add(self, name: str, picture: str, child: bool) -> None:
        """A name that is known means that player, as they are."""
        is_new = name_key(name) not in (name_key(each.name) for each in self._game.players())
        self._game.choose_player(name)
        if is_new:
            self._game.choose(picture=picture)
            self._game.set_child(child)
        self.switched.emit(self._who_plays())

    def edit(self, name: str, picture: str, child: bool) -> None:
        if name != self._game.player:
            is_merge = self._game.would_merge_with(name)
            self.rename(name)
            if is_merge:  # The other player keeps their own picture.
                return
        was_child = self._game.profile.child
        self._game.choose(picture=picture)
        self._game.set_child(child)
        (self.altered if child == was_child else self.switched).emit("")

    def rename(self, text: str, then: Callable[[], None] = lambda: None) -> None:
        """Raises InputError for a name that cannot be used."""

        def go() -> None:
            old = self._game.player
            with self._reporting():
                undo = self._game.rename(text)
                new = self._game.player
                self.altered.emit(
                    self.offer_undo(players.merged(old, new), undo)
                    if undo
                    else _("Saved as {name}.", name=new)
                )
                then()

        if other := self._game.would_merge_with(text):
            self.merge_requested.emit(other.name, go)
        else:
            go()

    def remove(self) -> None:
        name = self._game.player
        with self._reporting():
            offer = self.offer_undo(players.removed(name), self._game.remove_player(self._game.profile))
            self.switched.emit(paragraph(offer, self._who_plays()))

    def offer_undo(self, what_happened: str, undo: Undo) -> str:
        """Returns what to say."""
        self._undoable.append((what_happened, undo))
        self.repeat_offer()
        return paragraph(what_happened, _("There is an Undo button at the top of the window."))

    def repeat_offer(self) -> None:
        self.undo_offered.emit(self._undoable[-1][0] if self._undoable else "")

    def undo(self) -> None:
        with self._reporting():
            self._undoable[-1][1]()
            self._undoable.pop()
            self._game.refresh()
            self.repeat_offer()
            self.switched.emit(paragraph(_("That is undone."), self._who_plays()))

    def decline_undo(self) -> None:
        self._undoable.clear()

    def _who_plays(self) -> str:
        return _("{name} is playing.", name=self._game.player)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except UnavailableError as problem:
            self.reported.emit(trouble.unchanged(problem))
