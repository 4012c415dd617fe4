"""The main window: its six parts, and the signals that join them to the game.

The way of one guess:

    guess_box.submitted → Controller.guess → Game.guess → Round.play → the new round is saved
    → Controller.changed, with a Scene → Page.show_scene → the feedback, the attempts and the tiles
"""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QMainWindow
from shiboken6 import delete

from guessgame.assets import APP_NAME
from guessgame.game.game import Game
from guessgame.game.snapshot import Place
from guessgame.qt import locale
from guessgame.qt.appearance import Appearance
from guessgame.qt.controller import Controller
from guessgame.qt.menus import Menus
from guessgame.qt.page import Page
from guessgame.qt.panels.attempts import AttemptsCounter, Stopwatch
from guessgame.qt.panels.difficulty import DifficultyBox
from guessgame.qt.panels.feedback import Feedback
from guessgame.qt.panels.header import Header
from guessgame.qt.panels.play_area import PlayArea
from guessgame.qt.sound import Sound
from guessgame.qt.style import theme
from guessgame.qt.widgets.guess_box import GuessBox
from guessgame.store import options
from guessgame.view.play.actions import Command
from guessgame.view.play.scene import Scene

if TYPE_CHECKING:
    from guessgame.qt.dialogs.opener import Dialogs

_INPUT_EVENTS = (QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease, QEvent.Type.KeyRelease)


class MainWindow(QMainWindow):
    """Makes the parts, connects them to the controller, and follows the window's own events."""

    def __init__(self, controller: Controller, game: Game, language: str = "") -> None:
        super().__init__()
        controller.setParent(self)
        self.controller = controller
        self._game = game
        self.language = language or game.settings[options.LANGUAGE]
        self.appearance = Appearance(self, game.settings)
        controller.changed.connect(self._show_title)  # First, or speaking the title would cut the answer off.
        self.sound = Sound(game.settings)
        controller.changed.connect(self.sound.follow)
        self._build()
        theme.apply_style_sheet()
        controller.leave_requested.connect(lambda leave: self.dialogs.confirm_leaving(leave))
        controller.name_wanted.connect(lambda then: self.dialogs.ask_for_pupil_soon(then))
        controller.save_failed.connect(lambda problem, again: self.dialogs.saving.ask(problem, again))
        controller.request_refused.connect(lambda words: self.dialogs.tell_soon(words))
        controller.player_lost.connect(self._ask_who)

    # The six parts

    def _make_parts(self) -> None:
        """Five of the six. The high-score dialog is made when it is asked for."""
        self.difficulty = DifficultyBox()  # A combo box.
        self.guess_box = GuessBox()  # A spin box.
        self.feedback = Feedback()  # The label, on a card with the fox.
        self.attempts = AttemptsCounter()
        self.stopwatch = Stopwatch()

        # The top bar and the play area only lay them out.
        controller = self.controller
        self.header = Header(self.difficulty)
        self.play_area = PlayArea(
            controller.scene, self.feedback, self.attempts, self.stopwatch, self.guess_box
        )
        self.page = Page(controller, self._game, self.header, self.play_area)

        # From the player to the game.
        self.difficulty.chosen.connect(controller.choose_level)
        self.guess_box.submitted.connect(controller.guess)
        self.stopwatch.pause_wanted.connect(controller.pause)
        self.header.scores_wanted.connect(self.show_high_scores)

        # From the game to the screen. The page hands each scene to the parts that are on show.
        controller.changed.connect(self.page.show_scene)
        controller.ticked.connect(self.stopwatch.show_time)

    def show_high_scores(self) -> None:
        """The sixth part: ScoresDialog, in dialogs/scores.py."""
        self.dialogs.show_scores()

    @cached_property
    def dialogs(self) -> "Dialogs":
        """What opens the dialogs. It is loaded on first use, since the first screen needs none."""
        from guessgame.qt.dialogs.opener import Dialogs

        return Dialogs(self, self.controller, self._game, lambda: self.page.focus_on_play())

    # All else that a player can do

    def _wire_the_rest(self) -> None:
        controller, header, area = self.controller, self.header, self.play_area
        for signal, slot in (
            (self.difficulty.custom_wanted, lambda: self.dialogs.custom_level()),
            (self.feedback.renamed, lambda typed: self.dialogs.players.name_the_winner(typed)),
            (header.place_chosen, controller.visit),
            (header.task_wanted, controller.go_on_with_task),
            (header.leave_task_wanted, controller.leave_task),
            (header.players_wanted, self._ask_who),
            (area.week.requested, controller.begin),
            (area.week.calendar_wanted, lambda under: self.dialogs.show_calendar(under)),
            (area.notepad.written, controller.write_notes),
            (area.stage.resume_wanted, lambda: controller.pause(False)),
            (area.stage.pencil_wanted, controller.use_pencil),
            (area.stage.answered, controller.answer),
            (area.guess_list.solution_wanted, controller.show_solution),
            (area.guess_list.details_wanted, lambda: self.dialogs.show_details()),
            (self.page.commanded, self._on_button),
            (self.page.players_wanted, self._ask_who),
            (self.menus.chosen, self._run_command),
            (self.menus.sound_changed, self.sound.stop),
            (self.menus.language_chosen, self.choose_language),
            (self.appearance.changed, self.page.follow_settings),
            (self.appearance.changed, self.menus.follow_game),
            (controller.changed, self.menus.follow_game),
            (controller.player_changed, header.show_player),
        ):
            signal.connect(slot)

    def _on_button(self, command: Command) -> None:
        """Obey one of the buttons under the game."""
        controller = self.controller
        responses: dict[Command, Callable[[], None]] = {
            Command.IDEA: lambda: self.dialogs.show_idea(),
            Command.HINT: controller.hint,
            Command.TAKE_ANSWER_BACK: controller.take_back,
            Command.COPY: self.page.copy_result,
            Command.REPEAT: controller.repeat,
            Command.STEP_UP: controller.step_up,
            Command.STEP_DOWN: controller.step_down,
            Command.SKIP: partial(controller.go_on_with_task, skipping=True),
            Command.HAND_IN: lambda: self.dialogs.hand_in(),
            Command.NEXT: controller.new_game,
            Command.TAKE_BACK: controller.take_back,
            Command.BACK_TO_PLAY: partial(controller.visit, Place.PLAY),
        }
        self._run_command(responses[command])

    def _run_command(self, respond: Callable[[], object]) -> None:
        """Run a button's or a menu's command, after saving any winner's name that has been typed."""
        self.feedback.commit_name()
        if not QApplication.activeModalWidget():  # The name may have raised a question.
            respond()

    def _ask_who(self) -> None:
        self.dialogs.players.ask_who()

    # The window's life

    def choose_language(self, code: str) -> None:
        """Switch to a language. An empty code means the system's."""
        self.language = self._game.settings[options.LANGUAGE] = code
        QTimer.singleShot(0, self, self._rebuild)  # Once the menu that asked has finished.

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # Only this event tells that the window is on another workspace, or is minimised on Wayland.
        if event.type() is QEvent.Type.Expose:
            self.controller.set_interrupted("unseen", not self.windowHandle().isExposed())
        elif event.type() in _INPUT_EVENTS:
            self.controller.on_player_activity()
        return False

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.WindowStateChange:
            self.controller.set_interrupted("minimised", self.isMinimized())
            if self.centralWidget():  # At the start this event comes before there are menus.
                self.menus.show_full_screen(self.isFullScreen())
        elif event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.page.start_speaking()
            self.controller.catch_up()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.feedback.commit_name()
        self.appearance.remember_geometry()
        if self._game.has_unsaved_moves:
            event.ignore()
            self.dialogs.saving.offer_back_up()
        elif self._game.matches.would_be_lost:
            event.ignore()
            self.dialogs.saving.warn_of_match()
        else:
            self.controller.close()
            self.sound.close()

    def _build(self) -> None:
        why_english = locale.use(self.language)
        self._make_parts()
        self.page.notice.tell(why_english)
        self.setCentralWidget(self.page)
        self.menus = Menus(self.page, self._game, self.appearance, lambda: self.dialogs, self.language)
        self.setMenuWidget(self.menus)  # setMenuBar would first make another.
        self._wire_the_rest()

    def _rebuild(self) -> None:
        """Make all the widgets again, in the language that has been chosen."""
        notice = self.page.notice.text
        for part in (self.page, self.menus):
            delete(part)
        self._build()
        self.page.show()
        self.page.start_speaking()
        self.page.notice.add(notice)
        self.controller.show_again()

    def _show_title(self, scene: Scene) -> None:
        self.setWindowTitle(f"{scene.heading} – {APP_NAME}" if scene.heading else APP_NAME)
