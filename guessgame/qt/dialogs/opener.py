"""Opens each dialog, with the stopwatch stopped for as long as it is up."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QWidget

from guessgame.assets import APP_NAME
from guessgame.game.game import Game
from guessgame.model.levels import CUSTOM
from guessgame.model.requests import ForDay
from guessgame.qt.controller import Controller
from guessgame.qt.dialogs import choosers
from guessgame.qt.dialogs.base import message, question
from guessgame.qt.dialogs.calendar import Calendar
from guessgame.qt.dialogs.classes import ClassDialog
from guessgame.qt.dialogs.codes import CodeDialog
from guessgame.qt.dialogs.forms import custom_level_form
from guessgame.qt.dialogs.hand_in import hand_in_form, which_task_sheet
from guessgame.qt.dialogs.jobs import Jobs
from guessgame.qt.dialogs.players import Players
from guessgame.qt.dialogs.review import details_sheet
from guessgame.qt.dialogs.saving import Saving
from guessgame.qt.dialogs.scores import ScoresDialog
from guessgame.qt.dialogs.sheets import about_sheet, idea_sheet, shortcuts_sheet
from guessgame.store.tasks import Task, tasks_to_hand_in
from guessgame.store.trouble import UnavailableError
from guessgame.view.families import puzzle_words_for
from guessgame.view.language import _


class Dialogs:
    """Makes each of the window's dialogs, and connects it to the controller."""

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

    def show_codes(self) -> None:
        shown = self._controller.scene.level
        level = shown if shown.offers_codes else self._game.places.usual_level
        self._present(CodeDialog(self._window, level, self._game.today, self._controller.arrive))

    def hand_in(self) -> None:
        def show_form(task: Task) -> None:
            self._present(hand_in_form(self._window, self._game, task, self.jobs.hand_in))

        offered: list[Task] = []
        with suppress(UnavailableError):  # Handing in will say why.
            offered = self._game.store.read(tasks_to_hand_in, self._game.player)
        if len(offered) > 1:
            self._present(which_task_sheet(self._window, offered, show_form))
        else:
            show_form(offered[0] if offered else ())

    def ask_for_pupil_soon(self, then: Callable[[], None]) -> None:
        """Ask whose task it is, once the window is shown. Without an answer, it does not begin."""
        QTimer.singleShot(0, self._window, lambda: self.players.ask_for_pupil(then))

    def tell_soon(self, words: str) -> None:
        """Show a message once the window has been shown, which at the start it has not."""
        QTimer.singleShot(0, self._window, lambda: self._present(message(self._window, APP_NAME, words)))

    def choose_class(self) -> None:
        self._present(choosers.ask_for_folder(self._window, _("Class"), self.show_class))

    def show_class(self, folder: Path) -> None:
        self._present(ClassDialog(self._window, self._game, folder))

    def show_scores(self) -> None:
        self._present(ScoresDialog(self._window, self._game, self.jobs.save_rounds))

    def show_shortcuts(self, actions: list[QAction]) -> None:
        self._present(shortcuts_sheet(self._window, actions))

    def show_details(self) -> None:
        if ending := self._controller.scene.snapshot.ending:
            self._present(details_sheet(self._window, ending))

    def show_calendar(self, anchor: QWidget) -> None:
        snapshot, today = self._controller.scene.snapshot, self._game.today
        Calendar(
            anchor,
            snapshot.dailies,
            snapshot.day or today,
            today,
            lambda day: self._controller.begin(ForDay(day)),
        )

    def show_idea(self) -> None:
        self._present(idea_sheet(self._window, puzzle_words_for(self._controller.scene.level).idea()))

    def show_about(self) -> None:
        self._present(about_sheet(self._window, self._game.store.folder))

    def _present(self, dialog: QDialog) -> None:
        """Open a dialog, and stop the clock until it has closed."""
        reason = f"dialog {id(dialog)}"  # Each has its own, since one may open before another has closed.
        self._controller.set_interrupted(reason, True)
        dialog.finished.connect(lambda: self._controller.set_interrupted(reason, False))
        dialog.open()
