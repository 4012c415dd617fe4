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
from guessgame.view.play.actions import next_child_level
from guessgame.view.play.events import NEW_SEARCHES, Event
from guessgame.view.play.scene import Scene

Action = Callable[[], None]

_LOOK_AT_CALENDAR_SECONDS = 60  # A timer does not count the time that a laptop sleeps.
FOX_CALLS_AFTER_MILLISECONDS = 10_000


class Removal(NamedTuple):
    """A removal that Undo can reverse: what it did in words, the copy that it left, and who was playing."""

    words: str
    kept_as: Path
    playing_uid: str


class Controller(QObject):
    """Passes the player's commands to the game, and emits each new scene and whatever else is to be told."""

    changed = Signal(object, str)  # The scene, and what to say about it.
    spoke = Signal(str)
    entry_used = Signal()  # The guess box should be emptied at the next change.
    ticked = Signal(str)
    notice_posted = Signal(str)
    warned = Signal(str)  # Why nothing is being saved. It is empty while saving works.
    save_failed = Signal(object, object)  # Why a command could not be saved, and how to try it again.
    leave_requested = Signal(object)  # What to call if the player agrees to give up the round.
    player_changed = Signal(str, str)  # The name and the picture.
    name_wanted = Signal(object)  # What to call once a pupil has said who they are.
    request_refused = Signal(str)  # Why what was asked for at a start cannot be played.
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

    def attempt(self, command: Action, on_saved: Action) -> None:
        """Run a command of the game, and call on_saved if it succeeds. If not, tell the player why."""
        try:
            command()
        except UnavailableError as problem:
            self.save_failed.emit(problem, partial(self.attempt, command, on_saved))
        except RoundMovedError:
            self.notice_posted.emit(trouble.round_continued_elsewhere())
            self.attempt(
                self._game.refresh, partial(self._show_beginning, trouble.round_continued_elsewhere())
            )
        except PlayerGoneError:
            self._lose_player()
        else:
            on_saved()

    def arrive(self, request: Request) -> None:
        """Open what is asked for at the start, or a task that has been pasted.

        A list first asks whose it is.
        """

        def arrive() -> None:
            try:
                self._game.arrive(request)
            except InputError as error:
                self._game.arrive(ForLevel())
                self.request_refused.emit(refusal(error))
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
        """Show whatever has changed in the scores, and say those words.

        If they are out of reach, say nothing of it.
        """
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
        self.notice_posted.emit(words)
        self.spoke.emit(words)

    # Players

    def choose_player(self, uid: str) -> None:
        self.attempt(partial(self._game.choose_player, uid), self.greet_player)

    def greet_player(self) -> None:
        self.show_again(_("{name} is playing.", name=self._game.player.name))

    def follow_change_of_players(self, fallback_uid: str = "") -> None:
        """Catch up after this window has changed the players.

        If its own has gone, the fallback takes over.
        """
        try:
            with suppress(UnavailableError):
                self._game.refresh()
        except PlayerGoneError:
            self.choose_player(fallback_uid)
        else:
            self._show(speak=False)

    def set_preferences(self, **choices: object) -> None:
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

        has_new_puzzle = self.on_player_activity()
        if not has_new_puzzle:  # Or the guess would be played on a puzzle that the player has not seen.
            self._move(guess)

    def hint(self) -> None:
        self._move(self._game.hint)

    def answer(self, answer: Answer) -> None:
        self._move(lambda: self._game.answer(answer))

    def start_seeking(self, typed: str) -> None:
        self._move(partial(self._game.play_match, lambda match: match.start_seeking(typed)))

    def take_back(self) -> None:
        """Undo a slip, or in You Think, I Guess the player's last answer."""
        self.entry_used.emit()
        self._move(
            self._game.take_back, "" if self.scene.snapshot.is_reverse else _("Your slip is taken back.")
        )

    def undo(self) -> None:
        """Undo the last thing that was done, which may be a note."""
        snapshot = self.scene.snapshot
        if (earlier := snapshot.notes_before_last_change) is None:
            self.take_back()
        else:
            words = notes.change(snapshot.notes, earlier, snapshot.position)
            self.attempt(self._game.undo_note, partial(self._show, preface=words, speak=False))

    def show_solution(self) -> None:
        """Take the slip back, and mark the safe guess so that it can be played."""

        def show() -> None:
            shown = scene.of(self._game.snapshot())
            self._show(shown, paragraph(_("Your slip is taken back."), shown.remark.words))

        self.entry_used.emit()
        self.attempt(partial(self._game.take_back, show_solution=True), show)

    def write_notes(self, written: Notes) -> None:
        self.attempt(partial(self._game.write_notes, written), partial(self._show, speak=False))

    def use_pencil(self, is_on: bool) -> None:
        self._game.use_pencil(is_on)
        self._show(speak=False)

    def pause(self, paused: bool) -> None:
        self._game.pause(paused)
        self._show()

    def set_interrupted(self, reason: str, is_interrupted: bool) -> None:
        self._game.set_interrupted(reason, is_interrupted)
        self.tick()

    # Going somewhere

    def new_game(self) -> None:
        """Go on to whatever comes next. If that would give up a round in Play, ask first."""
        snapshot = self.scene.snapshot
        if snapshot.match:
            self._move(partial(self._game.play_match, Match.go_on))
            return
        begin_next = partial(self.begin, self._game.places.next_request())
        if snapshot.place is not Place.PLAY or not self._game.under_way:
            begin_next()
            return
        # In a task, the round's result stays on show, with the button for the next item.
        is_task_item = snapshot.task is not None and snapshot.task.current is not None
        afterwards = self._show if is_task_item else begin_next
        self.leave_requested.emit(partial(self.attempt, self._game.give_up, afterwards))

    def go_on_with_task(self, *, skipping: bool = False) -> None:
        """Open the task's next item, unless the player is in the middle of one and is not skipping it."""
        task = self.scene.snapshot.task
        if not task:
            return
        is_at_unfinished_item = task.current is not None and task.current not in task.done
        if skipping or not is_at_unfinished_item:
            self.begin(ForNextItem(after=task.current))

    def leave_task(self) -> None:
        self.attempt(self._game.leave_task, partial(self._show, speak=False))

    def repeat(self) -> None:
        self.begin(self._game.places.repeat_request())

    def step_up(self) -> None:
        """Go on to the child's next level, or after the last to the puzzles."""
        if level := next_child_level(self.scene.level):
            self.choose_level(level)
        else:
            self.visit(Place.PUZZLES)

    def step_down(self) -> None:
        """Open the first puzzle of the book's chapter for the kind of puzzle that is on show."""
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
        """Catch up with what other programs and the calendar have done while the window was not in front."""
        self.refresh()
        self.on_player_activity()

    def on_player_activity(self) -> bool:
        """Record that the player is there. Returns True if today's puzzle has just replaced a stale one."""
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
        """Emit the playing time, and while the clock runs, come again at the next whole second."""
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
        """Make a move, and show its result after the preface, or else why it is refused."""
        before = self._game.snapshot()

        def show() -> None:
            self._show(scene.after_move(before, self._game.snapshot()), preface)

        try:
            self.attempt(move, show)
        except InputError as error:
            self._show(scene.of(self._game.snapshot(), refusal=refusal(error)))

    def _lose_player(self) -> None:
        """Go on as another player, since this one has been removed elsewhere, and ask who is playing."""

        def ask() -> None:
            self.notice_posted.emit(words)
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
        """Emit a scene, by default the present one, with all that there is to say.

        It is said in one piece, since each utterance cuts off the one before.
        """
        if self._game.player != self._player:
            self._show_player()
        problem = self._game.store.save_error
        self.warned.emit(trouble.saving_is_off(problem) if problem else "")
        notices = [*map(trouble.notice, self._game.take_notices())]
        for notice in notices:
            self.notice_posted.emit(notice)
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
        snapshot = self._game.snapshot()
        is_hiding = snapshot.match is not None and snapshot.match.phase is Phase.HIDING
        is_new_search = self.scene.is_on_childs_board and not snapshot.position.steps and not is_hiding
        if is_new_search and not self._game.is_interrupted:
            self._show(scene.of(snapshot)._replace(event=Event.FOX_CALLED), speak=False)
