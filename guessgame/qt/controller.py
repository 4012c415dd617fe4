"""Between the widgets and the game: it takes what the player did, and emits what to show."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from guessgame.game import Game, Request
from guessgame.model import codes, reverse
from guessgame.model.clues import Answer, Position
from guessgame.model.levels import InputError, Level
from guessgame.qt import scene
from guessgame.qt.scene import Scene
from guessgame.store.trouble import ContinuedElsewhereError
from guessgame.wording import figures, play, trouble

_SET_ASIDE = "set aside"


class Controller(QObject):
    changed = Signal(object)  # Scene
    spoke = Signal(str)
    began = Signal()
    accepted = Signal()
    refused = Signal()
    ticked = Signal(str)
    noticed = Signal(str)
    saving_changed = Signal(str)  # Why scores are not being saved, or nothing.
    leave_requested = Signal(object)  # What to call if the player agrees to give up the round.

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game = game
        self._search: tuple[Level, Position] | None = None
        self._warning = ""
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self.tick)

    @property
    def scene(self) -> Scene:
        return scene.of_search(*self._search) if self._search else scene.of_round(self.game.snapshot())

    def open(self, request: Request) -> None:
        self.game.resume_or_begin(Request() if request.reverse else request)
        self._begin_search((request.level or self.game.settings.level) if request.reverse else None)

    def close(self) -> None:
        self._ticker.stop()
        self.game.close()

    def refresh(self) -> None:
        self.game.refresh_scores()
        self._show(self.scene, speak=False)

    def touch(self) -> None:
        if not self.game.stopwatch.started:
            self.game.touch()
            self.tick()

    def guess(self, text: str) -> None:
        if self._move(lambda: self.game.guess(text)):
            self.accepted.emit()

    def hint(self) -> None:
        self._move(self.game.hint)

    def pause(self, paused: bool) -> None:
        self.game.pause(paused)
        self._show(self.scene)

    def hold(self, reason: str, held: bool) -> None:
        self.game.stopwatch.hold(reason, held)
        self.tick()

    def rename(self, text: str, *, claim: bool = False) -> None:
        """Raises InputError for a name that cannot be used."""
        try:
            self.game.rename(text, claim=claim)
        except ContinuedElsewhereError:
            self._lose_round()
        else:
            self._show(self.scene, speak=False)

    def new_game(self) -> None:
        if self._search:
            self._begin_search(self._search[0])
        else:
            self._leave_for(self.game.start_again)

    def choose_level(self, level: Level) -> None:
        if self._search:
            self._begin_search(level)
        else:
            self._leave_for(lambda: self.game.start(level))

    def play_code(self, typed: str) -> None:
        """Raises InputError for a mistyped code, before anything is given up."""
        codes.decode(typed)
        self._leave_for(lambda: self.game.start_code(typed))

    def play_daily(self) -> None:
        if self.game.on_todays_puzzle:
            self._begin_search(None)
        else:
            self._leave_for(self.game.start_daily)

    def follow_calendar(self) -> None:
        if not self._search and self.game.follow_calendar():
            self._show_beginning()

    def set_reverse(self, wanted: bool) -> None:
        """The player's own round waits, with its clock stopped, while the computer guesses."""
        self._begin_search(self.game.snapshot().level if wanted else None)

    def answer(self, answer: Answer) -> None:
        self._change_search(lambda position: reverse.answered(position, answer))

    def undo(self) -> None:
        self._change_search(reverse.undone)

    def tick(self) -> None:
        stopwatch = self.game.stopwatch
        millis = stopwatch.millis
        self.ticked.emit(figures.clock(millis))
        if stopwatch.running and self.game.settings.is_on("stopwatch"):
            self._ticker.start(1000 - millis % 1000)
        else:
            self._ticker.stop()

    def _report_trouble(self) -> None:
        scorebook = self.game.scorebook
        for news in trouble.take_news(scorebook):
            self.noticed.emit(news)
        warning = trouble.not_saving(scorebook.problem) if scorebook.problem else ""
        if warning != self._warning:
            self._warning = warning
            self.saving_changed.emit(warning)
            self.spoke.emit(warning or trouble.SAVING_AGAIN)

    def _move(self, move: Callable[[], None]) -> bool:
        try:
            move()
        except InputError as refusal:
            self._refuse(str(refusal))
        except ContinuedElsewhereError:
            self._lose_round()
        else:
            self._show(self.scene)
            return True
        return False

    def _refuse(self, reason: str) -> None:
        current = self.scene
        if current.stage is scene.Stage.GUESSING:
            spoken = f"{reason} {play.outlook(current.position)}."
            detail = play.remaining(current.position.possible)
            self._show(current._replace(headline=reason, tone="warning", detail=detail, spoken=spoken))
            self.refused.emit()

    def _lose_round(self) -> None:
        self.noticed.emit(f"{trouble.CONTINUED_ELSEWHERE} Here is a new one.")
        self._show_beginning()

    def _leave_for(self, begin: Callable[[], None]) -> None:
        def leave() -> None:
            with suppress(ContinuedElsewhereError):  # Then the round is no longer ours to give up.
                self.game.abandon()
            begin()
            self._begin_search(None)

        if self.game.under_way:
            self.leave_requested.emit(leave)
        else:
            leave()

    def _begin_search(self, level: Level | None) -> None:
        self._search = (level, Position(level.rules)) if level else None
        self.game.stopwatch.hold(_SET_ASIDE, level is not None)
        self._show_beginning()

    def _change_search(self, change: Callable[[Position], Position]) -> None:
        if self._search:
            self._search = self._search[0], change(self._search[1])
            self._show(self.scene)

    def _show_beginning(self) -> None:
        shown = self.scene
        if shown.stage is scene.Stage.GUESSING and shown.position.steps:
            shown = shown._replace(
                detail=f"{shown.detail}\n{play.RESUMED}", spoken=f"{play.RESUMED} {shown.spoken}"
            )
        self._show(shown)
        self.began.emit()

    def _show(self, shown: Scene, *, speak: bool = True) -> None:
        self.changed.emit(shown)
        self.tick()
        if speak:
            self.spoke.emit(shown.spoken)
        self._report_trouble()
