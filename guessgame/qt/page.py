"""All that is under the menus. It shows the screen that a scene calls for, moves the focus and speaks."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from guessgame.game.game import Game
from guessgame.game.snapshot import Place
from guessgame.model.requests import ForPuzzle
from guessgame.qt.controller import Controller
from guessgame.qt.panels.banner import Banner
from guessgame.qt.panels.header import Header
from guessgame.qt.panels.play_area import PlayArea
from guessgame.qt.square.square import Square
from guessgame.qt.widgets import speech
from guessgame.qt.widgets.layouts import PaddedWidget, column, sized_by_layout
from guessgame.view.language import _, paragraph
from guessgame.view.play import sharing
from guessgame.view.play.actions import Command
from guessgame.view.play.events import ENDINGS
from guessgame.view.play.scene import Scene, Stage

if TYPE_CHECKING:  # Most starts need none of these screens, so each is loaded when it is first shown.
    from guessgame.qt.panels.book import Book
    from guessgame.qt.panels.child import ChildScreen
    from guessgame.qt.panels.lobby import Lobby

# A press this soon after the end was meant for the round that has just ended.
RESULT_STAYS_SECONDS = 0.7


class Page(PaddedWidget):
    """The banners, the top bar, and one of four screens: the play area, the book, the lobby or the child's
    board.
    """

    commanded = Signal(Command)
    players_wanted = Signal()

    def __init__(self, controller: Controller, game: Game, header: Header, area: PlayArea) -> None:
        super().__init__()
        self.controller = controller
        self._game = game
        self._scene = controller.scene
        self._ended_at = 0.0
        self._must_clear_box = False
        self._has_been_active = False
        self._early_words: list[str] = []  # All that was to be said before the window was first active.
        self._book: Book | None = None
        self._lobby: Lobby | None = None
        self._child: ChildScreen | None = None
        self._plays_by_cursor = False
        self._header = header
        self._warning = Banner("warning", is_permanent=True)
        self.notice = Banner("notice")
        self._area = area
        self._box = self._area.stage.guess_box
        self._top = QWidget()  # It is hidden from a child, and any notice in it waits for a reader.
        self._top.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        column(self.notice, self._header, on=self._top)
        self._column = column(self._warning, self._top, (sized_by_layout(area), 1), on=self)
        self._column.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        for earlier, later in pairwise((*header.controls, *area.controls)):
            self.setTabOrder(earlier, later)
        self._wire()

    def follow_settings(self) -> None:
        self.show_scene(self._scene._replace(event=None), "")

    def start_speaking(self) -> None:
        """Say what has been waiting, now that the window is active and so a screen reader listens."""
        waiting = self._early_words
        self._early_words = []
        self._has_been_active = True
        if waiting and not speech.BY_DESCRIPTION:
            self._speak(paragraph(*waiting))

    def repeat_answer(self) -> None:
        self._speak(self.controller.last_answer)

    def toggle_guide(self) -> None:
        self._speak(self._area.toggle_guide(), self._focus_target)

    def copy_result(self) -> None:
        if ending := self._scene.snapshot.ending:
            QGuiApplication.clipboard().setText(sharing.result(ending, with_time=self._game.player.stopwatch))
            self._area.footer.confirm_copy()
            self._speak(_("Result copied."))

    def focus_on_play(self, words: str = "") -> None:
        """Move the focus to where the player goes on, say the words, and make the guess box ready."""
        target = self._focus_target
        must_move_focus = not (self._header.is_changing_by_key or target.hasFocus())
        if (
            must_move_focus
        ):  # Before the box changes: Orca says nothing about a widget whose caret has already moved.
            self._speak(words, target)
        entry_used = self._must_clear_box
        self._must_clear_box = False
        # New digits must not join what was left there.
        if entry_used:
            self._box.set_typed("")
        else:
            self._box.selectAll()
        if not must_move_focus:
            self._speak(words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Send a digit to the guess box, or a letter to the winner's name, wherever the focus is."""
        typed, scene = event.text(), self._scene
        if typed.isdecimal() and scene.stage is Stage.GUESSING and not scene.is_on_childs_board:
            self._box.setFocus()
            self._box.set_typed(typed)
        elif typed.isdecimal() and scene.is_on_childs_board:
            self._get_child_screen().type_digit(typed)
        elif typed.isalpha() and scene.asks_name:
            self._area.feedback.name_field.setFocus()
            self._area.feedback.name_field.insert(typed)
        else:
            super().keyPressEvent(event)

    def _get_child_screen(self) -> "ChildScreen":
        from guessgame.qt.panels.child import ChildScreen

        if self._child:
            return self._child
        self._child = screen = ChildScreen()
        self._add_screen(screen, screen.controls)
        screen.show_player(self._game.player.name, self._game.player.picture)
        self.controller.player_changed.connect(screen.show_player)
        screen.level_chosen.connect(self.controller.choose_level)
        screen.again_wanted.connect(partial(self._emit_unless_just_ended, Command.NEXT))
        screen.done_wanted.connect(self.controller.end_match)
        screen.leave_wanted.connect(self.players_wanted)
        screen.hider_ready.connect(self.controller.start_seeking)
        screen.leave_help_shown.connect(self._speak)
        screen.square.played.connect(self._play_tile)
        screen.square.cursor_moved.connect(self._speak_tile)
        return screen

    def _get_book(self) -> "Book":
        from guessgame.qt.panels.book import Book

        if self._book:
            return self._book
        self._book = book = Book()
        self._add_screen(book, book.controls)
        book.chosen.connect(lambda key: self.controller.begin(ForPuzzle(key)))
        book.closed.connect(partial(self.controller.visit, Place.PLAY))
        return book

    def _get_lobby(self) -> "Lobby":
        from guessgame.qt.panels.lobby import Lobby

        if self._lobby:
            return self._lobby
        self._lobby = lobby = Lobby()
        self._add_screen(lobby, lobby.controls)
        lobby.match_wanted.connect(self.controller.begin_match)
        lobby.go_on_wanted.connect(self.controller.go_on_with_match)
        lobby.reverse_wanted.connect(partial(self.controller.visit, Place.REVERSE))
        return lobby

    def _add_screen(self, screen: QWidget, controls: Sequence[QWidget]) -> None:
        self._column.addWidget(sized_by_layout(screen), 1)
        for earlier, later in pairwise((self._area.controls[-1], *controls)):
            self.setTabOrder(earlier, later)

    def _wire(self) -> None:
        controller, area = self.controller, self._area
        for signal, slot in (
            (area.square.played, self._play_tile),
            (area.square.cursor_moved, self._speak_tile),
            (area.square.ruler_clicked, self._box.offer),
            (area.square.hovered, self._preview),
            (area.footer.commanded, self._emit_unless_just_ended),
            (self._box.edited, self._follow_typing),
            (self._box.stepped, self._speak_preview),
            (self.notice.dismissed, self.focus_on_play),
            (controller.spoke, self._speak),
            (controller.entry_used, self._clear_box_later),
            (controller.notice_posted, self.notice.add),
            (controller.warned, self._warning.tell),
        ):
            signal.connect(slot)

    def _emit_unless_just_ended(self, command: Command) -> None:
        if not (self._scene.over and time.monotonic() - self._ended_at < RESULT_STAYS_SECONDS):
            self.commanded.emit(command)

    def _play_tile(self, number: int) -> None:
        self._plays_by_cursor = self._area.square.hasFocus()
        self.controller.guess(str(number))

    def show_scene(self, scene: Scene, words: str) -> None:
        """Show a scene. If there are words to say, the focus also goes back to the play."""
        earlier = self._scene
        focused = self.window().focusWidget()
        self._scene = scene
        ended = scene.event in ENDINGS
        if ended:
            self._ended_at = time.monotonic()
        same_stage = (scene.stage, scene.over) == (earlier.stage, earlier.over)
        keeps_focus = same_stage and (
            not words or focused in self._area.stage.shown or focused is self._focus_target
        )
        if focused and not (keeps_focus or self._header.is_changing_by_key):
            focused.clearFocus()  # Or Qt would pass it from control to control as they go, each one spoken.
        shown = self._show_part(scene)
        for part in (self._area, self._book, self._lobby, self._child):
            if part and part is not shown:
                part.hide()
        if ended:
            self._square.celebrate()
        if words and self._focus_target is self._square and self._square.is_cursor_shown:
            words = paragraph(words, self._square.tile_at_cursor)
        lost_focus = not (focused and focused is self.window().focusWidget() and focused.isVisibleTo(self))
        if words or lost_focus:
            self.focus_on_play(words)

    def _show_part(self, scene: Scene) -> QWidget:
        """Show the scene on the screen that suits it, and return that screen."""
        self._top.setVisible(not scene.snapshot.is_child)
        self._header.show_scene(scene)
        if scene.is_on_childs_board:
            self._get_child_screen().show_scene(scene)
            return self._get_child_screen()
        if scene.snapshot.lineup:
            self._get_lobby().show_lineup(scene.snapshot.lineup)
            return self._get_lobby()
        if scene.snapshot.book is not None:
            self._get_book().show_tries(scene.snapshot.book)
            return self._get_book()
        area = self._area
        area.wants_square, area.wants_stopwatch = self._game.player.square, self._game.player.stopwatch
        area.show_scene(scene)
        area.show()
        self._ring_typed_guess()
        return area

    @property
    def _square(self) -> Square:
        return self._get_child_screen().square if self._scene.is_on_childs_board else self._area.square

    @property
    def _focus_target(self) -> QWidget:
        """The widget that should have the focus in this scene."""
        if self._scene.stage is Stage.BOOK:
            return self._get_book().button_of(self._scene.level)
        if self._scene.stage is Stage.LOBBY:
            return self._get_lobby().start
        if self._scene.is_on_childs_board:
            return self._get_child_screen().control_for(self._scene)
        if (
            self._plays_by_cursor
            and self._scene.stage is Stage.GUESSING
            and self._area.square.isVisibleTo(self)
        ):
            return self._area.square
        if self._scene.level.is_puzzle and self._scene.position.found:
            # On the button that leads on, a spare Enter would leave the puzzle.
            return self._area.square if self._area.square.isVisibleTo(self) else self._area.guess_list.board
        return self._area.stage.focus_target or self._area.footer.way_on or self._area.square

    def _clear_box_later(self) -> None:
        self._must_clear_box = True

    def _speak(self, words: str, then_focus: QWidget | None = None) -> None:
        """Have a screen reader say the words.

        It ignores a window until that is active, so they are saved up.
        """
        if not self._has_been_active:
            self._early_words.append(words)
            words = paragraph(*self._early_words) if speech.BY_DESCRIPTION else ""
        if words and self._area.guess_list.board.hasFocus():
            # In a list, a screen reader listens only to the current row, so the focus has to leave it.
            then_focus = self._focus_target
        speech.announce(self, words, then_focus)

    def _follow_typing(self) -> None:
        if self._box.typed:
            self._plays_by_cursor = False
            self.controller.start_clock()
        self._ring_typed_guess()

    def _ring_typed_guess(self) -> None:
        guessing = self._scene.stage is Stage.GUESSING
        self._area.square.ring_typed_guess(self._box.number if guessing else self._scene.computer_guess)
        self._preview(None)

    def _preview(self, hovered: int | None) -> None:
        """Show what a guess would do: the one under the pointer, or else the one that is typed."""
        number = self._box.number if hovered is None else hovered
        preview = self._scene.preview(number)
        self._area.square.show_reason(self._scene.refutation_from(number))
        self._area.attempts.show_preview(preview.at_meter)
        self._area.feedback.show_preview("" if self._scene.remark.is_slip else preview.at_answer)

    def _speak_preview(self) -> None:
        if words := self._scene.hover_text(self._box.number):
            self._speak(words)

    def _speak_tile(self, number: int) -> None:
        self._speak(paragraph(self._square.tile_at_cursor, self._scene.hover_text(number)))
