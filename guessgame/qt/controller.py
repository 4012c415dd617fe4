"""Between the widgets and the game: it takes what the player did, and emits what to show."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from guessgame.game.game import Game
from guessgame.game.snapshot import Place
from guessgame.model.clues import Answer
from guessgame.model.levels import Level
from guessgame.model.match import Match, Phase
from guessgame.model.notes import Notes
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForDay, ForLevel, ForNextItem, ForPuzzle, ForReverse, ForTask, Request
from guessgame.store.matches import Seating
from guessgame.store.players import STAND_IN
from guessgame.store.trouble import PlayerGoneError, RoundMovedError, UnavailableError
from guessgame.view import figures, trouble
from guessgame.view.language import _, paragraph, refusal
from guessgame.view.play import notes, scene
from guessgame.view.play.actions import next_step
from guessgame.view.play.events import NEW_SEARCHES, Event
from guessgame.view.play.scene import Scene

Action = Callable[[], None]

_LOOK_AT_CALENDAR_SECONDS = 60  # A timer does not count the time that a laptop sleeps.
FOX_CALLS_AFTER_MILLISECONDS = 10_000


class Removal(NamedTuple):
    """What Undo can bring back."""

    words: str
    kept_as: Path
    was_playing: str  # The player's uid.


class Controller(QObject):
    changed = Signal(object, str)  # The scene, and what to say about it.
    spoke = Signal(str)
    entry_used = Signal()  # The guess box should be emptied at the next change.
    ticked = Signal(str)
    noticed = Signal(str)
    warned = Signal(str)  # Why nothing is being saved, or nothing.
    not_saved = Signal(object, object)  # Why a command was refused, and what to call to try it again.
    leave_requested = Signal(object)  # What to call if the player agrees to give up the round.
    player_changed = Signal(str, str)  # The name and the picture.
    name_wanted = Signal(object)  # What to call once a pupil has said who they are.
    refused = Signal(str)  # Why what was asked for at a start cannot be played.
    player_lost = Signal()  # The window has to ask who is playing.

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._player = game.player
        self.removals: list[Removal] = []
        self.scene = scene.of(game.snapshot())
        self._clock_timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._clock_timer.timeout.connect(self.tick)
        self._midnight_timer = QTimer(self, singleShot=True)
        self._midnight_timer.timeout.connect(self.follow_calendar)
        self._call_timer = QTimer(self, singleShot=True, interval=FOX_CALLS_AFTER_MILLISECONDS)
        self._call_timer.timeout.connect(self._let_fox_call)

    @property
    def last_answer(self) -> str:
        return scene.of(self._game.snapshot()).message.spoken

    def attempt(self, command: Action, then: Action) -> None:
        """Every command to the game passes here, and then runs only if it was saved."""
        try:
            command()
        except UnavailableError as problem:
            self.not_saved.emit(problem, partial(self.attempt, command, then))
        except RoundMovedError:
            self.noticed.emit(trouble.round_moved())
            self.attempt(self._game.refresh, partial(self._show_beginning, trouble.round_moved()))
        except PlayerGoneError:
            self._lose_player()
        else:
            then()

    def arrive(self, request: Request) -> None:
        """At the start, or with a task that has been pasted."""

        def arrive() -> None:
            try:
                self._game.arrive(request)
            except InputError as error:
                self._game.arrive(ForLevel())
                self.refused.emit(refusal(error))
            except UnavailableError:
                self.show_again()  # There has to be something behind the question.
                raise

        go = partial(self.attempt, arrive, self.show_again)
        if isinstance(request, ForTask) and len(request.items) > 1 and self._game.is_unnamed:
            self.show_again()
            self.name_wanted.emit(go)
        else:
            go()

    def show_again(self, preface: str = "") -> None:
        """Emit everything, for widgets that have seen nothing yet."""
        self._show_player()
        self._show_beginning(preface)

    def close(self) -> None:
        for timer in (self._clock_timer, self._midnight_timer, self._call_timer):
            timer.stop()
        self._game.save_time()

    def refresh(self, words: str = "") -> None:
        """The scores may have changed. If they are out of reach, the next move is the moment to say so."""
        try:
            self._game.refresh()
        except UnavailableError:
            pass
        except PlayerGoneError:
            self._lose_player()
            return
        if (self._game.snapshot(), self._game.player) != (self.scene.snapshot, self._player):
            self._show(speak=False)
        if words:
            self.spoke.emit(words)

    def notify(self, words: str) -> None:
        self.noticed.emit(words)
        self.spoke.emit(words)

    # Players

    def choose_player(self, uid: str) -> None:
        self.attempt(partial(self._game.choose_player, uid), self.greet_player)

    def greet_player(self) -> None:
        self.show_again(_("{name} is playing.", name=self._game.player.name))

    def follow_player(self, or_else: str = "") -> None:
        """After a change that this window has made to the players. If its own has gone, that one comes."""
        try:
            with suppress(UnavailableError):
                self._game.refresh()
        except PlayerGoneError:
            self.choose_player(or_else)
        else:
            self._show(speak=False)

    def choose(self, **choices: object) -> None:
        self.attempt(partial(self._game.set_preferences, **choices), partial(self._show, speak=False))

    # Moves

    def start_clock(self) -> None:
        """Something has been typed. That starts the clock, and takes away any refusal."""
        if self.scene.message.refused:
            self._show(speak=False)
        if not self._game.ticking:
            self._game.start_clock()
            self.tick()

    def guess(self, text: str) -> None:
        def guess() -> None:
            self._game.guess(text, catch_mistakes=True)
            self.entry_used.emit()

        if not self.notice_player():
            self._move(guess)

    def hint(self) -> None:
        self._move(self._game.hint)

    def answer(self, answer: Answer) -> None:
        self._move(lambda: self._game.answer(answer))

    def ready(self, typed: str) -> None:
        self._move(partial(self._game.play_match, lambda match: match.start_seeking(typed)))

    def take_back(self) -> None:
        """A slip, or in You Think, I Guess an answer."""
        self.entry_used.emit()
        self._move(
            self._game.take_back, "" if self.scene.snapshot.is_reverse else _("Your slip is taken back.")
        )

    def undo(self) -> None:
        """The last thing that was done, which may be a note."""
        now = self.scene.snapshot
        if (earlier := now.notes_before_last_change) is None:
            self.take_back()
        else:
            words = notes.change(now.notes, earlier, now.position)
            self.attempt(self._game.undo_note, partial(self._show, preface=words, speak=False))

    def show_answer(self) -> None:
        """The slip is taken back too, so that the marked tile can be played."""

        def show() -> None:
            shown = scene.of(self._game.snapshot())
            self._show(shown, paragraph(_("Your slip is taken back."), shown.note.words))

        self.entry_used.emit()
        self.attempt(partial(self._game.take_back, show_answer=True), show)

    def write_notes(self, written: Notes) -> None:
        self.attempt(partial(self._game.write_notes, written), partial(self._show, speak=False))

    def use_pencil(self, is_on: bool) -> None:
        self._game.use_pencil(is_on)
        self._show(speak=False)

    def pause(self, paused: bool) -> None:
        self._game.pause(paused)
        self._show()

    def set_interrupted(self, reason: str, held: bool) -> None:
        self._game.set_interrupted(reason, held)
        self.tick()

    # Going somewhere

    def new_game(self) -> None:
        """Only this gives a round up, so only this asks. In a match it leads on."""
        if self.scene.snapshot.match:
            self._move(partial(self._game.play_match, Match.go_on))
            return
        now, following = self.scene.snapshot, self._game.places.next_request()
        if now.place is not Place.PLAY or not self._game.under_way:
            self.begin(following)
        else:
            then = self._show if now.task and now.task.current else partial(self.begin, following)
            self.leave_requested.emit(partial(self.attempt, self._game.give_up, then))

    def go_on_with_task(self, *, skipping: bool = False) -> None:
        if (task := self.scene.snapshot.task) and (skipping or not task.current or task.current in task.done):
            self.begin(ForNextItem(after=task.current))

    def leave_task(self) -> None:
        self.attempt(self._game.leave_task, partial(self._show, speak=False))

    def repeat(self) -> None:
        self.begin(self._game.places.repeat_request())

    def step_up(self) -> None:
        if level := next_step(self.scene.level):
            self.choose_level(level)
        else:
            self.visit(Place.PUZZLES)

    def step_down(self) -> None:
        self.begin(ForPuzzle(self.scene.level.built_in()[0].key))

    def choose_level(self, level: Level) -> None:
        self.begin(ForReverse(level) if self.scene.snapshot.is_reverse else ForLevel(level))

    def begin_match(self, seating: Seating) -> None:
        self.attempt(partial(self._game.begin_match, seating), self._show_beginning)

    def go_on_with_match(self) -> None:
        self.attempt(self._game.go_on_with_match, self._show_beginning)

    def leave_match(self) -> None:
        self.attempt(self._game.leave_match, self._show_beginning)

    def end_match(self) -> None:
        self.attempt(self._game.end_match, self._show_beginning)

    def visit(self, place: Place) -> None:
        self.attempt(partial(self._game.visit, place), self._show_beginning)

    def begin(self, request: Request) -> None:
        self.attempt(partial(self._game.begin, request), self._show_beginning)

    def catch_up(self) -> None:
        """With what other programs and the calendar have done while the window was not looking."""
        self.refresh()
        self.notice_player()

    def notice_player(self) -> bool:
        """Note that the player has done something. True if today's puzzle has come while they were away."""
        is_swapped = self.follow_calendar()
        self._game.note_activity()
        return is_swapped

    def follow_calendar(self) -> bool:
        """Move on to today, if midnight has passed while the puzzle was left alone. True if it has."""
        is_swapped = False
        if self._game.is_left_over_from_yesterday:
            with suppress(UnavailableError, PlayerGoneError):  # The player has asked for nothing.
                self._game.begin(ForDay(self._game.today))
                self._show_beginning()
                is_swapped = True
        elif (week := self.scene.snapshot.week) and week.today != self._game.today:
            self.refresh()
        self._await_midnight()
        return is_swapped

    def tick(self) -> None:
        millis = self._game.millis
        self.ticked.emit(figures.clock(millis))
        if self._game.ticking and self._game.player.stopwatch and self.scene.has_clock:
            self._clock_timer.start(1000 - millis % 1000)
        else:
            self._clock_timer.stop()

    def _await_midnight(self) -> None:
        if self.scene.snapshot.place is Place.DAILY:
            seconds = min(self._game.until_midnight.total_seconds(), _LOOK_AT_CALENDAR_SECONDS)
            self._midnight_timer.start(int(seconds * 1000) + 1)
        else:
            self._midnight_timer.stop()

    def _move(self, move: Action, preface: str = "") -> None:
        before = self._game.snapshot()

        def show() -> None:
            self._show(scene.after_move(before, self._game.snapshot()), preface)

        try:
            self.attempt(move, show)
        except InputError as error:
            self._show(scene.of(self._game.snapshot(), refusal=refusal(error)))

    def _lose_player(self) -> None:
        def ask() -> None:
            self.noticed.emit(words)
            self.show_again(words)
            self.player_lost.emit()

        gone = self._game.player
        words = "" if gone.uid == STAND_IN else trouble.player_gone(gone.name)
        self.attempt(self._game.choose_player, ask)

    def _show_player(self) -> None:
        self._player = self._game.player
        self.player_changed.emit(self._player.name, self._player.picture)

    def _show_beginning(self, preface: str = "") -> None:
        self.entry_used.emit()
        self._show(scene.on_arrival(self._game.snapshot()), preface)

    def _show(self, shown: Scene | None = None, preface: str = "", *, speak: bool = True) -> None:
        """All that there is to say is said at once, since each utterance cuts off the one before."""
        if self._game.player != self._player:
            self._show_player()
        problem = self._game.store.save_error
        self.warned.emit(trouble.save_error(problem) if problem else "")
        notices = [*map(trouble.notice, self._game.take_notices())]
        for notice in notices:
            self.noticed.emit(notice)
        self.scene = shown or scene.of(self._game.snapshot())
        self.changed.emit(
            self.scene, paragraph(preface, self.scene.message.spoken if speak else "", *notices)
        )
        self.tick()
        self._await_midnight()
        if self.scene.event in NEW_SEARCHES:
            self._call_timer.start()

    def _let_fox_call(self) -> None:
        """Have the fox call, if the new search has no guess yet and the player can see it."""
        now = self._game.snapshot()
        is_hiding = now.match is not None and now.match.phase is Phase.HIDING
        is_new_search = self.scene.is_on_childs_board and not now.position.steps and not is_hiding
        if is_new_search and not self._game.is_interrupted:
            self._show(scene.of(now)._replace(event=Event.FOX_CALLED), speak=False)
