"""Between the widgets and the game: it takes what the player did, and emits what to show."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from guessgame.model.clues import Answer
from guessgame.model.levels import Level, Place
from guessgame.model.notes import Notes
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, ForLevel, ForReverse, ForTask, Request
from guessgame.play import Game, Saving
from guessgame.qt.player_controller import PlayerController
from guessgame.store import RoundGoneError, UnavailableError
from guessgame.view import figures, trouble
from guessgame.view.language import _, paragraph, refusal
from guessgame.view.play import scene
from guessgame.view.play.scene import Scene

_STATUS_MILLISECONDS = 250
_LOOK_AT_CALENDAR_SECONDS = 60  # A timer does not count the time that a laptop sleeps.


class Controller(QObject):
    changed = Signal(object, str)  # The scene, and what to say about it.
    spoke = Signal(str)
    entry_used = Signal()  # The guess box should be emptied at the next change.
    ticked = Signal(str)
    noticed = Signal(str)
    warned = Signal(str)  # What is amiss with the scores, or nothing.
    leave_requested = Signal(object)  # What to call if the player agrees to give up the round.
    player_changed = Signal(str, str)  # The name and the picture.
    player_lost = Signal()  # Another program has removed them, so the window has to ask who is playing.

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._not_saving: UnavailableError | None = None
        self._profile = game.profile
        self.scene = scene.of(game.snapshot())
        self.players = PlayerController(game, self)
        self.players.switched.connect(self._show_player_arriving)
        self.players.altered.connect(self.refresh)
        self.players.reported.connect(self.notify)
        self._clock_timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._clock_timer.timeout.connect(self.tick)
        self._status_timer = QTimer(self, singleShot=True, interval=_STATUS_MILLISECONDS)
        self._status_timer.timeout.connect(self._check_status)
        self._midnight_timer = QTimer(self, singleShot=True)
        self._midnight_timer.timeout.connect(self.follow_calendar)

    @property
    def last_answer(self) -> str:
        return scene.of(self._game.snapshot()).message.spoken

    def open(self, request: Request) -> None:
        self._game.open(request)
        self.show_again()

    def show_again(self) -> None:
        """Emit everything, for widgets that have seen nothing yet."""
        self._not_saving = None
        self.players.repeat_offer()
        self._show_player_arriving("")

    def close(self) -> None:
        for timer in (self._clock_timer, self._status_timer, self._midnight_timer):
            timer.stop()
        self._game.close()

    def refresh(self, words: str = "") -> None:
        self._game.refresh()
        self._show(speak=False)
        if words:
            self.spoke.emit(words)

    def notify(self, words: str) -> None:
        self.noticed.emit(words)
        self.spoke.emit(words)

    def touch(self) -> None:
        """Something has been typed. That starts the clock, and takes away any refusal."""
        if self.scene.message.refused:
            self._show(speak=False)
        if not self._game.ticking:
            self._game.touch()
            self.tick()

    def guess(self, text: str) -> None:
        def guess() -> None:
            self._game.guess(text, lenient=True)
            self.entry_used.emit()

        if not self.follow_calendar():
            self._move(guess)

    def hint(self) -> None:
        self._move(self._game.hint)

    def answer(self, answer: Answer) -> None:
        self._move(lambda: self._game.answer(answer))

    def take_answer_back(self) -> None:
        self._move(self._game.take_back)

    def take_back(self) -> None:
        self.entry_used.emit()
        self._move(self._game.take_back, _("Your slip is taken back."))

    def show_answer(self) -> None:
        """The slip is taken back too, so that the marked tile can be played."""
        self.entry_used.emit()
        self._game.take_back(show_answer=True)
        shown = scene.of(self._game.snapshot())
        self._show(shown, paragraph(_("Your slip is taken back."), shown.note.words))

    def write_notes(self, written: Notes) -> None:
        self._game.write_notes(written)
        self._show(speak=False)

    def pause(self, paused: bool) -> None:
        self._game.pause(paused)
        self._show()

    def hold(self, reason: str, held: bool) -> None:
        self._game.hold(reason, held)
        self.tick()

    def new_game(self) -> None:
        task = self.scene.snapshot.task
        if task and isinstance(task.current, ForCode) and self._game.under_way:
            self.leave_requested.emit(lambda: self._move(self._game.give_up))
        else:
            self.begin(self._game.next_request())

    def go_on_with_task(self, *, skipping: bool = False) -> None:
        if (task := self.scene.snapshot.task) and (skipping or not task.current or task.current in task.done):
            self.begin(ForTask(task.items, after=task.current))

    def leave_task(self) -> None:
        self._game.leave_task()
        self._show(speak=False)

    def repeat(self) -> None:
        self.begin(self._game.repeat_request())

    def choose_level(self, level: Level) -> None:
        self.begin(ForReverse(level) if self._game.snapshot().reverse else ForLevel(level))

    def visit(self, place: Place) -> None:
        self._game.visit(place)
        self._show_beginning()

    def begin(self, request: Request) -> None:
        def go(*, give_up: bool) -> None:
            if give_up:
                self._game.give_up(Place.PLAY)
            self._game.begin(request)
            self._show_beginning()

        if self._game.would_give_up(request):
            self.leave_requested.emit(lambda: go(give_up=True))
        else:
            go(give_up=False)

    def catch_up(self) -> None:
        """With what other programs and the calendar have done while the window was not looking."""
        self._game.follow_player()
        if self._game.player_is_gone or self._game.profile != self._profile:
            self.refresh()
        self.follow_calendar()

    def follow_calendar(self) -> bool:
        if swapped := self._game.follow_calendar():
            self._show_beginning()
        elif (week := self.scene.snapshot.week) and week.today != self._game.today:
            self.refresh()
        self._await_midnight()
        return swapped

    def tick(self) -> None:
        millis = self._game.millis
        self.ticked.emit(figures.clock(millis))
        if self._game.ticking and self._game.profile.stopwatch and self.scene.has_clock:
            self._clock_timer.start(1000 - millis % 1000)
        else:
            self._clock_timer.stop()

    def _await_midnight(self) -> None:
        if self.scene.snapshot.place is Place.DAILY:
            seconds = min(self._game.until_midnight.total_seconds(), _LOOK_AT_CALENDAR_SECONDS)
            self._midnight_timer.start(int(seconds * 1000) + 1)
        else:
            self._midnight_timer.stop()

    def _show_player(self) -> None:
        self._profile = self._game.profile
        self.player_changed.emit(self._profile.name, self._profile.picture)

    def _show_player_arriving(self, words: str) -> None:
        self._show_player()
        self._show_beginning(words)

    def _check_status(self) -> None:
        if words := self._take_notices():
            self.spoke.emit(words)
        if not self._not_saving:
            self.refresh()

    def _take_notices(self) -> str:
        """Show any notices, and return their words to be spoken."""
        # Read first: whatever ends after this is then found at the next look.
        earlier = self._not_saving
        self._not_saving = self._game.not_saving
        if self._not_saving is not earlier:
            self.warned.emit(trouble.notice(self._not_saving) if self._not_saving else "")
        if self._not_saving:
            self._status_timer.start()
        notices = self._game.take_notices()
        for item in notices:
            if not (isinstance(item, UnavailableError) or item is Saving.RESUMED):
                self.noticed.emit(trouble.notice(item))
        return paragraph(*map(trouble.notice, notices))

    def _move(self, move: Callable[[], None], preface: str = "") -> None:
        try:
            move()
        except InputError as error:
            self._show(scene.of(self._game.snapshot(), refusal=refusal(error)))
        except RoundGoneError as error:
            self._lose_round(error)
        else:
            self._show(preface=preface)

    def _lose_round(self, error: RoundGoneError) -> None:
        words = paragraph(trouble.gone(error), _("Here is a new one."))
        self.noticed.emit(words)
        self._show_beginning(words)

    def _lose_player(self) -> None:
        words = trouble.player_gone(self._game.player)
        self._game.leave_gone_player()
        self.noticed.emit(words)
        self._show_player_arriving(words)
        self.player_lost.emit()

    def _show_beginning(self, preface: str = "") -> None:
        self.entry_used.emit()
        self._show(scene.of(self._game.snapshot(), arriving=True), preface)

    def _show(self, shown: Scene | None = None, preface: str = "", *, speak: bool = True) -> None:
        """All that there is to say is said at once, since each utterance cuts off the one before."""
        if self._game.player_is_gone:
            self._lose_player()
            return
        if self._game.profile != self._profile:
            self._show_player()
        self.scene = shown or scene.of(self._game.snapshot())
        self.changed.emit(
            self.scene, paragraph(preface, self.scene.message.spoken if speak else "", self._take_notices())
        )
        self.tick()
        self._await_midnight()
