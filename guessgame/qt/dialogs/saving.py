"""What the window asks when the score file cannot be written."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from guessgame.game.game import Game
from guessgame.model.requests import Request
from guessgame.qt.controller import Action, Controller
from guessgame.qt.dialogs.base import Dialog, Role, question
from guessgame.qt.dialogs.jobs import Jobs
from guessgame.qt.widgets.labels import Label
from guessgame.store.trouble import UnavailableError
from guessgame.view import trouble
from guessgame.view.language import _, without_mnemonic
from guessgame.view.picture import Sign


class Saving:
    """The questions about play that cannot be saved."""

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
        self._jobs = jobs
        self._present = present

    def ask(self, problem: UnavailableError, again: Action) -> None:
        """Ask whether to try again or to play on without saving, after a command could not be saved."""

        def play_on() -> None:
            self._game.store.use_copy(problem)
            again()

        self._present(self._choice(trouble.move_not_saved(problem), again, play_on, _("Cancel")))

    def ask_at_start(self, request: Request, problem: UnavailableError | None = None) -> None:
        """Ask the same at the start.

        The game is already on a temporary copy, and stays there only if told to.
        """

        def again() -> None:
            try:
                self._game.open_score_file()
            except UnavailableError as problem:
                self.ask_at_start(request, problem)
            else:
                self._controller.arrive(request)

        if problem := problem or self._game.store.save_error:
            leave = without_mnemonic(_("&Quit"))
            dialog = self._choice(
                trouble.saving_is_off(problem), again, partial(self._controller.arrive, request), leave
            )
            dialog.rejected.connect(self._window.close)
            self._present(dialog)

    def offer_back_up(self) -> None:
        """Before quitting, offer to back up the moves that were not saved."""

        def leave() -> None:
            self._game.has_unsaved_moves = False
            self._window.close()

        dialog = Dialog(self._window, _("Nothing Is Being Saved"), "unsavedSheet")
        back_up = dialog.add_closing_button(
            without_mnemonic(_("&Back Up…")), "backUp", self._jobs.back_up, Role.AcceptRole
        )
        dialog.add_closing_button(_("Quit Without Saving"), "quit", leave, Role.DestructiveRole)
        dialog.add_close(_("Cancel"))
        words = _(
            "What you have played here is not saved. Back Up puts it in a file that you can import later."
        )
        dialog.lay_out(Label(words, "status", wrap=True), width=36)
        back_up.setFocus()
        self._present(dialog)

    def warn_of_match(self) -> None:
        def leave() -> None:
            self._game.matches.let_go()
            self._window.close()

        words = _("This match could not be saved. If you quit, it will be lost.")
        title = _("Nothing Is Being Saved")
        self._present(question(self._window, title, words, _("&Quit"), _("&Keep Playing"), leave))

    def _choice(self, words: str, again: Action, play_on: Action, cancel_label: str) -> Dialog:
        dialog = Dialog(self._window, _("Nothing Is Being Saved"), "savingSheet")
        first = dialog.add_closing_button(_("Try Again"), "tryAgain", again, Role.AcceptRole, Sign.AGAIN)
        dialog.add_closing_button(_("Play Without Saving"), "playOn", play_on, Role.ActionRole)
        dialog.add_close(cancel_label)
        dialog.lay_out(Label(words, "status", wrap=True), width=36)
        first.setFocus()
        return dialog
