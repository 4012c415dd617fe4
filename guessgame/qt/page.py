"""All that is under the menus: it holds the parts, wires them to the controller and moves the focus."""

import time
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from guessgame.model.refusal import InputError
from guessgame.play import Game, Request
from guessgame.qt.controller import Controller
from guessgame.qt.panels.banner import Banner
from guessgame.qt.panels.book import Book
from guessgame.qt.panels.footer import Footer
from guessgame.qt.panels.guide import GuidePanel
from guessgame.qt.panels.header import Header
from guessgame.qt.panels.meter import Meter
from guessgame.qt.panels.play_area import PlayArea, Strip
from guessgame.qt.panels.stage import StageArea
from guessgame.qt.widgets import speech
from guessgame.qt.widgets.layouts import Margins, column
from guessgame.store import options
from guessgame.wording import sharing
from guessgame.wording.language import _, paragraph, refusal
from guessgame.wording.scene import Scene, Stage

if TYPE_CHECKING:
    from guessgame.qt.dialogs.opener import Dialogs

# A press this soon after the end was meant for the round that has just ended.
RESULT_STAYS_SECONDS = 0.7


class Page(Margins):
    view_changed = Signal()

    def __init__(self, controller: Controller, game: Game) -> None:
        super().__init__()
        self.controller = controller
        self._game = game
        self._settings = game.settings
        self._scene = controller.scene
        self._ended_at = 0.0
        self._must_clear_box = False
        self._unspoken: list[str] | None = []
        self._build()
        self._wire()
        self._apply_switches()

    @cached_property
    def dialogs(self) -> "Dialogs":
        """The one door to the dialogs. The first screen needs none, and loading them would slow the start."""
        from guessgame.qt.dialogs.opener import Dialogs

        return Dialogs(self.window(), self.controller, self._game, self.focus_on_play)

    @property
    def has_room_for_guide(self) -> bool:
        return self._play_area.has_room_for_guide

    @property
    def shows_book(self) -> bool:
        return self._play_area.isHidden()

    def follow_settings(self) -> None:
        self._apply_switches()
        self._show(self._scene, "")

    def start_speaking(self) -> None:
        """The window is active, so a screen reader is listening."""
        waiting = self._unspoken
        self._unspoken = None
        if waiting and not speech.BY_DESCRIPTION:
            self._speak(paragraph(*waiting))

    def toggle_book(self) -> None:
        """The round stays as it is behind it, with its clock stopped."""
        if self.shows_book:
            self._show(self._scene, self.controller.last_answer)
            return
        words, first = self._book.show_solved(self._game.solved(), self._scene.level.key)
        self._switch_view(book=True)
        self._speak(words, first)

    def repeat_answer(self) -> None:
        self._speak(self.controller.last_answer)

    def commit_name(self) -> None:
        self._stage.panel.commit_name()

    def copy_result(self) -> None:
        if self._scene.ending:
            QGuiApplication.clipboard().setText(sharing.result(self._scene.ending))
            self._stage.panel.confirm_copy()
            self._speak(_("Result copied."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A digit is meant for the guess box, wherever the focus is."""
        if event.text().isdecimal() and self._scene.stage is Stage.GUESSING and not self.shows_book:
            self._stage.guess_box.setFocus()
            self._stage.guess_box.enter(event.text())
        else:
            super().keyPressEvent(event)

    def _build(self) -> None:
        self._guide = GuidePanel()
        self._header = Header()
        self._meter = Meter()
        self._stage = StageArea()
        self._footer = Footer()
        self._warning = Banner("warning")
        self.notice = Banner("notice")
        self._play_area = PlayArea(
            [Strip(self._meter, 1.7, 1.6), Strip(self._stage, 6.3, 3)],
            [Strip(self._footer, 2.7, 2.5)],
            self._guide,
        )
        self._column = page = column(self._warning, self.notice, self._header, self._play_area, on=self)
        page.setStretchFactor(self._play_area, 1)
        page.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._order_tabs()

    def _order_tabs(self) -> None:
        ledger = self._play_area.board_panel
        stops = (*self._header.controls, self._guide.rules, self._play_area.square, *self._stage.controls)
        for earlier, later in pairwise((*stops, ledger.board, ledger.review_text, *self._footer.controls)):
            self.setTabOrder(earlier, later)

    @cached_property
    def _book(self) -> Book:
        book = Book()
        self._column.addWidget(book, 1)
        for earlier, later in pairwise((self._footer.new_game, *book.controls)):
            self.setTabOrder(earlier, later)
        book.chosen.connect(lambda key: self.controller.begin(Request(puzzle=key)))
        book.round_wanted.connect(self.controller.return_to_round)
        book.closed.connect(self.toggle_book)
        return book

    def _switch_view(self, *, book: bool) -> None:
        if book != self.shows_book:
            if (focused := self.window().focusWidget()) and not self._header.stepping:
                focused.clearFocus()
            (self._play_area if book else self._book).hide()
            (self._book if book else self._play_area).show()
            self.controller.hold("book", book)
            self.view_changed.emit()

    def _wire(self) -> None:
        controller = self.controller
        area = self._stage
        square = self._play_area.square
        for signal, slot in (
            (self._header.level.chosen, controller.choose_level),
            (self._header.level.custom_wanted, lambda: self.dialogs.custom_level()),
            (self._header.puzzles_wanted, self.toggle_book),
            (self._header.daily_wanted, lambda: controller.begin(Request(daily=True))),
            (self._header.player.chosen, controller.choose_player),
            (self._header.player.new_wanted, lambda: self.dialogs.new_player()),
            (self._header.player.rename_wanted, lambda: self.dialogs.rename_player()),
            (controller.players_changed, self._header.player.show_players),
            (area.practice_wanted, lambda: controller.begin(Request(daily=True, afresh=True))),
            (square.played, lambda number: controller.guess(str(number))),
            (square.pointed, area.guess_box.offer),
            (area.guess_box.submitted, controller.guess),
            (area.guess_box.edited, self._follow_typing),
            (area.hint_wanted, controller.hint),
            (area.resume_wanted, lambda: controller.pause(False)),
            (area.answered, controller.answer),
            (area.undo_wanted, controller.undo),
            (area.copy_wanted, self.copy_result),
            (area.idea_wanted, lambda: self.dialogs.idea()),
            (area.round_wanted, controller.return_to_round),
            (area.renamed, self._rename),
            (area.controls_added, self._order_tabs),
            (self._footer.scores_wanted, lambda: self.dialogs.scores()),
            (self._footer.new_game_wanted, self._start_next),
            (self.notice.dismissed, self.focus_on_play),
            (self._warning.dismissed, self.focus_on_play),
            (controller.changed, self._show),
            (controller.spoke, self._speak),
            (controller.entry_used, self._clear_box_later),
            (controller.ticked, self._meter.show_time),
            (controller.noticed, self.notice.add),
            (controller.warned, self._warning.tell),
        ):
            signal.connect(slot)

    def _show(self, scene: Scene, words: str) -> None:
        """If there are words to say, the focus also goes back to the play."""
        if words:
            self._switch_view(book=False)
        earlier = self._scene
        focused = self.window().focusWidget()
        self._scene = scene
        ended = scene.over and bool(scene.position.steps) and scene.position.before(-1) == earlier.position
        if ended:
            self._ended_at = time.monotonic()
        if (
            focused
            and (scene.stage, scene.over) != (earlier.stage, earlier.over)
            and not self._header.stepping
        ):
            focused.clearFocus()  # Or Qt would pass it from control to control as they go, each one spoken.
        self._header.level.show_level(scene.level)
        self._guide.show_guide(scene.guide)
        self._meter.stopwatch.setVisible(
            self._settings[options.STOPWATCH] and scene.stage is not Stage.ANSWERING
        )
        for part in (self._meter, self._stage, self._play_area, self._footer):
            part.show_scene(scene)
        self._mark_tile()
        if ended and scene.position.found:
            self._play_area.square.celebrate()
        lost_focus = not (focused and focused is self.window().focusWidget() and focused.isVisibleTo(self))
        if words or lost_focus:
            self.focus_on_play(words)

    @property
    def _play_control(self) -> QWidget:
        if self.shows_book:
            return self._book.focusWidget() or self._book.controls[0]
        return self._stage.panel.first_control(self._scene) or self._footer.new_game

    def focus_on_play(self, words: str = "") -> None:
        target = self._play_control
        moving = not (self._header.stepping or target.hasFocus())
        if moving:  # Before the box changes: Orca says nothing about a widget whose caret has already moved.
            self._speak(words, target)
        box = self._stage.guess_box
        entry_used = self._must_clear_box
        self._must_clear_box = False
        # New digits must not join what was left there.
        if entry_used:
            box.enter("")
        else:
            box.selectAll()
        if not moving:
            self._speak(words)

    def _clear_box_later(self) -> None:
        self._must_clear_box = True

    def _speak(self, words: str, then_focus: QWidget | None = None) -> None:
        """A screen reader ignores a window that has not been active yet, so its first words add up."""
        if self._unspoken is not None:
            self._unspoken.append(words)
            words = paragraph(*self._unspoken) if speech.BY_DESCRIPTION else ""
        if (
            words and self._play_area.board_panel.board.hasFocus()
        ):  # A screen reader attends to its row, not to it.
            then_focus = self._play_control
        speech.announce(self, words, then_focus)

    def _follow_typing(self) -> None:
        self._mark_tile()
        if self._stage.guess_box.typed:
            self.controller.touch()

    def _mark_tile(self) -> None:
        guessing = self._scene.stage is Stage.GUESSING
        self._play_area.square.mark(self._stage.guess_box.number if guessing else self._scene.computer_guess)

    def _start_next(self) -> None:
        if time.monotonic() - self._ended_at >= RESULT_STAYS_SECONDS:
            self.controller.new_game()

    def _rename(self, typed: str) -> None:
        try:
            self.controller.rename(typed)
        except InputError as error:
            words = paragraph(_("The name was not changed."), refusal(error))
            self._show(self._scene._replace(message=self._scene.message._replace(detail=words)), "")
            self._speak(words)

    def _apply_switches(self) -> None:
        self._play_area.wants_guide = self._settings[options.HOW_TO_PLAY]
        self._play_area.wants_square = self._settings[options.NUMBER_SQUARE]
        self._play_area.restyle()
