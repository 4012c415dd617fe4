"""All that is under the menus: it holds the parts, wires them to the controller and moves the focus."""

import time
from collections.abc import Callable
from functools import cached_property, partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QSizePolicy, QWidget

from guessgame.game.game import Game
from guessgame.game.snapshot import Place
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForPuzzle
from guessgame.qt.controller import Controller
from guessgame.qt.panels.banner import Banner
from guessgame.qt.panels.header import Header
from guessgame.qt.panels.play_area import PlayArea
from guessgame.qt.widgets import speech
from guessgame.qt.widgets.layouts import Margins, column
from guessgame.qt.widgets.square import Square
from guessgame.view.language import _, paragraph, refusal
from guessgame.view.play import sharing
from guessgame.view.play.actions import Command, next_step
from guessgame.view.play.scene import Scene, Stage

if TYPE_CHECKING:
    from guessgame.qt.dialogs.opener import Dialogs
    from guessgame.qt.panels.book import Book
    from guessgame.qt.panels.child import ChildScreen

# A press this soon after the end was meant for the round that has just ended.
RESULT_STAYS_SECONDS = 0.7


class Page(Margins):
    def __init__(self, controller: Controller, game: Game) -> None:
        super().__init__()
        self.controller = controller
        self._game = game
        self._scene = controller.scene
        self._ended_at = 0.0
        self._must_clear_box = False
        self._unspoken: list[str] | None = []
        self._book: Book | None = None
        self._child: ChildScreen | None = None
        self._plays_by_cursor = False
        self._header = Header()
        self._warning = Banner("warning", stays=True)
        self.notice = Banner("notice")
        self._area = PlayArea(self._scene)
        self._box = self._area.stage.guess_box
        self._top = QWidget()  # The child sees none of it, and what it has to tell waits.
        self._top.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        column(self.notice, self._header, on=self._top)
        self._column = column(self._warning, self._top, self._area, on=self)
        self._column.setStretchFactor(self._area, 1)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._order_tabs()
        self._wire()

    @cached_property
    def dialogs(self) -> "Dialogs":
        """The one door to the dialogs. The first screen needs none, and loading them would slow the start."""
        from guessgame.qt.dialogs.opener import Dialogs

        return Dialogs(self.window(), self.controller, self._game, self.focus_on_play)

    def follow_settings(self) -> None:
        self._show(self._scene, "")

    def start_speaking(self) -> None:
        """The window is active, so a screen reader is listening."""
        waiting = self._unspoken
        self._unspoken = None
        if waiting and not speech.BY_DESCRIPTION:
            self._speak(paragraph(*waiting))

    def repeat_answer(self) -> None:
        self._speak(self.controller.last_answer)

    def toggle_guide(self) -> None:
        self._speak(self._area.toggle_guide(), self._play_control)

    def commit_name(self) -> None:
        self._area.answer.commit_name()

    def copy_result(self) -> None:
        if ending := self._scene.snapshot.ending:
            QGuiApplication.clipboard().setText(sharing.result(ending))
            self._area.footer.confirm_copy()
            self._speak(_("Result copied."))

    def focus_on_play(self, words: str = "") -> None:
        target = self._play_control
        moving = not (self._header.stepping or target.hasFocus())
        if moving:  # Before the box changes: Orca says nothing about a widget whose caret has already moved.
            self._speak(words, target)
        entry_used = self._must_clear_box
        self._must_clear_box = False
        # New digits must not join what was left there.
        if entry_used:
            self._box.enter("")
        else:
            self._box.selectAll()
        if not moving:
            self._speak(words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit is meant for the guess box, wherever the focus is."""
        if (
            event.text().isdecimal()
            and self._scene.stage is Stage.GUESSING
            and not self._scene.snapshot.child
        ):
            self._box.setFocus()
            self._box.enter(event.text())
        else:
            super().keyPressEvent(event)

    def _order_tabs(self) -> None:
        for earlier, later in pairwise((*self._header.controls, *self._area.controls)):
            self.setTabOrder(earlier, later)

    def _open_child_screen(self) -> "ChildScreen":
        """Made on first use, as the book is."""
        if self._child:
            return self._child
        from guessgame.qt.panels.child import ChildScreen

        self._child = screen = ChildScreen()
        self._column.addWidget(screen, 1)
        for earlier, later in pairwise(screen.controls):
            self.setTabOrder(earlier, later)
        screen.show_player(self._game.player.name, self._game.player.picture)
        self.controller.player_changed.connect(screen.show_player)
        screen.level_chosen.connect(self.controller.choose_level)
        screen.again_wanted.connect(partial(self._obey, Command.NEXT))
        screen.leave_wanted.connect(lambda: self.dialogs.players.ask_who())
        screen.advised.connect(self._speak)
        screen.square.played.connect(self._play_tile)
        screen.square.cursor_moved.connect(self._speak_tile)
        return screen

    def _open_book(self) -> "Book":
        if self._book:
            return self._book
        from guessgame.qt.panels.book import Book

        self._book = book = Book()
        self._column.addWidget(book, 1)
        for earlier, later in pairwise((self._area.controls[-1], *book.controls)):
            self.setTabOrder(earlier, later)
        book.chosen.connect(lambda key: self.controller.begin(ForPuzzle(key)))
        book.closed.connect(partial(self.controller.visit, Place.PLAY))
        return book

    def _wire(self) -> None:
        controller = self.controller
        header = self._header
        area = self._area
        for signal, slot in (
            (header.place_chosen, controller.visit),
            (header.level.chosen, controller.choose_level),
            (header.level.custom_wanted, lambda: self.dialogs.custom_level()),
            (header.task_wanted, controller.go_on_with_task),
            (header.scores_wanted, lambda: self.dialogs.scores()),
            (header.players_wanted, lambda: self.dialogs.players.ask_who()),
            (area.requested, controller.begin),
            (area.calendar_wanted, lambda under: self.dialogs.calendar(under)),
            (area.notes_written, controller.write_notes),
            (area.square.played, self._play_tile),
            (area.square.cursor_moved, self._speak_tile),
            (area.square.pointed, self._box.offer),
            (area.square.hovered, self._preview),
            (area.answer.renamed, self._rename),
            (area.stage.resume_wanted, lambda: controller.pause(False)),
            (area.stage.answered, controller.answer),
            (area.board_panel.answer_wanted, controller.show_answer),
            (area.board_panel.details_wanted, lambda: self.dialogs.details()),
            (area.footer.commanded, self._obey),
            (area.controls_added, self._order_tabs),
            (self._box.submitted, self._play_typed),
            (self._box.edited, self._follow_typing),
            (self._box.stepped, self._speak_preview),
            (self.notice.dismissed, self.focus_on_play),
            (controller.changed, self._show),
            (controller.player_changed, header.show_player),
            (controller.player_lost, lambda: self.dialogs.players.ask_who()),
            (controller.spoke, self._speak),
            (controller.entry_used, self._clear_box_later),
            (controller.ticked, area.meter.show_time),
            (controller.noticed, self.notice.add),
            (controller.warned, self._warning.tell),
        ):
            signal.connect(slot)

    def _obey(self, command: Command) -> None:
        controller = self.controller
        if self._scene.over and time.monotonic() - self._ended_at < RESULT_STAYS_SECONDS:
            return
        self.commit_name()
        if QApplication.activeModalWidget():  # The name may have raised a question.
            return
        responses: dict[Command, Callable[[], None]] = {
            Command.IDEA: lambda: self.dialogs.idea(),
            Command.HINT: controller.hint,
            Command.TAKE_ANSWER_BACK: controller.take_answer_back,
            Command.COPY: self.copy_result,
            Command.REPEAT: controller.repeat,
            Command.STEP_UP: self._step_up,
            Command.STEP_DOWN: lambda: controller.begin(ForPuzzle(self._scene.level.built_in()[0].key)),
            Command.SKIP: partial(controller.go_on_with_task, skipping=True),
            Command.HAND_IN: lambda: self.dialogs.hand_in(),
            Command.NEXT: controller.new_game,
            Command.TAKE_BACK: controller.take_back,
            Command.BACK_TO_PLAY: partial(controller.visit, Place.PLAY),
        }
        responses[command]()

    def _step_up(self) -> None:
        if level := next_step(self._scene.level):
            self.controller.choose_level(level)
        else:
            self.controller.visit(Place.PUZZLES)

    def _play_tile(self, number: int) -> None:
        self._plays_by_cursor = self._square.hasFocus()
        self.controller.guess(str(number))

    def _play_typed(self, text: str) -> None:
        self._plays_by_cursor = False
        self.controller.guess(text)

    def _show(self, scene: Scene, words: str) -> None:
        """If there are words to say, the focus also goes back to the play."""
        earlier = self._scene
        focused = self.window().focusWidget()
        self._scene = scene
        ended = scene.over and bool(scene.position.steps) and scene.position.before(-1) == earlier.position
        if ended:
            self._ended_at = time.monotonic()
        same_stage = (scene.stage, scene.over) == (earlier.stage, earlier.over)
        stays = same_stage and (
            not words or focused in self._area.stage.shown or focused is self._play_control
        )
        if focused and not (stays or self._header.stepping):
            focused.clearFocus()  # Or Qt would pass it from control to control as they go, each one spoken.
        shown = self._show_part(scene)
        for part in (self._area, self._book, self._child):
            if part and part is not shown:
                part.hide()
        if ended:
            self._square.celebrate()
        if words and self._play_control is self._square and self._square.is_cursor_shown:
            words = paragraph(words, self._square.tile_at_cursor)
        lost_focus = not (focused and focused is self.window().focusWidget() and focused.isVisibleTo(self))
        if words or lost_focus:
            self.focus_on_play(words)

    def _show_part(self, scene: Scene) -> QWidget:
        self._top.setVisible(not scene.snapshot.child)
        if scene.snapshot.child:
            screen = self._open_child_screen()
            screen.show_scene(scene)
            screen.show()
            return screen
        self._header.show_scene(scene)
        if scene.snapshot.book is not None:
            self._open_book().show_tries(scene.snapshot.book)
            return self._open_book()
        area = self._area
        area.wants_square, area.wants_stopwatch = self._game.player.square, self._game.player.stopwatch
        area.show_scene(scene)
        area.show()
        self._mark_tile()
        return area

    @property
    def _square(self) -> Square:
        return self._open_child_screen().square if self._scene.snapshot.child else self._area.square

    @property
    def _play_control(self) -> QWidget:
        if self._scene.stage is Stage.BOOK:
            return self._open_book().button_of(self._scene.level)
        if self._scene.snapshot.child:
            return self._open_child_screen().again if self._scene.over else self._square
        if (
            self._plays_by_cursor
            and self._scene.stage is Stage.GUESSING
            and self._area.square.isVisibleTo(self)
        ):
            return self._area.square
        return self._area.stage.first_control or self._area.footer.way_on or self._area.square

    def _clear_box_later(self) -> None:
        self._must_clear_box = True

    def _speak(self, words: str, then_focus: QWidget | None = None) -> None:
        """A screen reader ignores a window that has not been active yet, so its first words add up."""
        if self._unspoken is not None:
            self._unspoken.append(words)
            words = paragraph(*self._unspoken) if speech.BY_DESCRIPTION else ""
        if (
            words and self._area.board_panel.board.hasFocus()
        ):  # A screen reader attends to its row, not to it.
            then_focus = self._play_control
        speech.announce(self, words, then_focus)

    def _follow_typing(self) -> None:
        if self._box.typed:
            self.controller.touch()
        self._mark_tile()

    def _mark_tile(self) -> None:
        guessing = self._scene.stage is Stage.GUESSING
        self._area.square.mark(self._box.number if guessing else self._scene.computer_guess)
        self._preview(None)

    def _preview(self, hovered: int | None) -> None:
        number = self._box.number if hovered is None else hovered
        preview = self._scene.preview(number)
        self._area.square.show_question(self._scene.questioned(number))
        self._area.meter.show_preview(preview.at_meter)
        self._area.answer.show_preview("" if self._scene.note.is_slip else preview.at_answer)

    def _speak_preview(self) -> None:
        if words := self._scene.about_pointing_at(self._box.number):
            self._speak(words)

    def _speak_tile(self, number: int) -> None:
        self._speak(paragraph(self._square.tile_at_cursor, self._scene.about_pointing_at(number)))

    def _rename(self, typed: str) -> None:
        try:
            self.dialogs.players.rename(self._game.player, typed)
        except InputError as error:
            self.controller.notify(paragraph(_("The name was not changed."), refusal(error)))
