"""Opens each dialog, with the stopwatch stopped for as long as it is up."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QWidget

from guessgame.game.game import Game
from guessgame.model.levels import CUSTOM
from guessgame.model.requests import ForDay
from guessgame.qt.controller import Controller
from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.base import question
from guessgame.qt.dialogs.calendar import Calendar
from guessgame.qt.dialogs.classes import ClassDialog, hand_in_form
from guessgame.qt.dialogs.codes import CodeDialog
from guessgame.qt.dialogs.forms import code_form, custom_level_form
from guessgame.qt.dialogs.idea import idea_sheet
from guessgame.qt.dialogs.jobs import Jobs
from guessgame.qt.dialogs.players import Players
from guessgame.qt.dialogs.review import details_sheet
from guessgame.qt.dialogs.saving import Saving
from guessgame.qt.dialogs.scores import ScoresDialog
from guessgame.qt.dialogs.sheets import about_sheet, shortcuts_sheet
from guessgame.view.families import puzzle_words_for
from guessgame.view.language import _


class Dialogs:
    def __init__(
        self, window: QWidget, controller: Controller, game: Game, back_to_play: Callable[[], None]
    ) -> None:
        self._back_to_play = back_to_play
        self._window = window
        self._controller = controller
        self._game = game
        self.jobs = Jobs(window, controller, game, self._present)
        self.players = Players(window, controller, game, self.jobs, self._present)
        self.saving = Saving(window, controller, game, self.jobs, self._present)
        choosers.keep_history_in(game.store.folder)

    def confirm_leaving(self, leave: Callable[[], None]) -> None:
        words = _("Give up the round that you are playing? It will count as a loss.")
        dialog = question(
            self._window, _("Leave This Round?"), words, _("&Give Up"), _("&Keep Playing"), leave
        )
        dialog.rejected.connect(self._back_to_play)
        self._present(dialog)

    def custom_level(self) -> None:
        dialog = custom_level_form(
            self._window,
            self._game.player.level_called(CUSTOM),
            self._controller.choose_level,
        )
        dialog.rejected.connect(self._back_to_play)
        self._present(dialog)

    def enter_code(self) -> None:
        self._present(code_form(self._window, self._game.today, self._controller.begin))

    def make_code(self) -> None:
        shown = self._controller.scene.level
        level = shown if shown.offers_codes else self._game.places.usual_level
        self._present(CodeDialog(self._window, level, self._controller.begin))

    def hand_in(self) -> None:
        def write(name: str, folder: Path) -> None:
            """A player who still has the account's name gets that one first."""
            if name == self._game.player.name:
                self.jobs.hand_in(folder)
            else:
                self.players.rename(self._game.player, name, lambda: self.jobs.hand_in(folder))

        self._present(hand_in_form(self._window, self._game, write))

    def choose_class(self) -> None:
        self._present(choosers.ask_for_folder(self._window, _("Class"), self.show_class))

    def show_class(self, folder: Path) -> None:
        self._present(ClassDialog(self._window, self._game, folder))

    def scores(self) -> None:
        self._present(ScoresDialog(self._window, self._game))

    def shortcuts(self, actions: list[QAction]) -> None:
        self._present(shortcuts_sheet(self._window, actions))

    def details(self) -> None:
        if ending := self._controller.scene.snapshot.ending:
            self._present(details_sheet(self._window, ending))

    def calendar(self, under: QWidget) -> None:
        now, today = self._controller.scene.snapshot, self._game.today
        Calendar(under, now.dailies, now.day or today, today, lambda day: self._controller.begin(ForDay(day)))

    def idea(self) -> None:
        self._present(idea_sheet(self._window, puzzle_words_for(self._controller.scene.level).idea()))

    def about(self) -> None:
        self._present(about_sheet(self._window, self._game.store.folder))

    def _present(self, dialog: QDialog) -> None:
        # One dialog may open as another closes.
        controller = self._controller
        reason = f"dialog {id(dialog)}"
        controller.hold(reason, True)
        dialog.finished.connect(lambda: controller.hold(reason, False))
        dialog.open()
