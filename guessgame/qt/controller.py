"""Between the widgets and the game: it takes what the player did, and emits what to show."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from guessgame.model.clues import Answer
from guessgame.model.levels import Level
from guessgame.model.refusal import InputError
from guessgame.play import Game, Request, Saving, Upkeep
from guessgame.store import RoundGoneError, UnavailableError
from guessgame.wording import figures, scene, trouble
from guessgame.wording.language import _, paragraph, refusal
from guessgame.wording.scene import Scene

_WATCH_MILLISECONDS = 250


class Controller(QObject):
    changed = Signal(object, str)  # The scene, and what to say about it.
    spoke = Signal(str)
    spent = Signal()  # What was typed is done with. A change follows.
    ticked = Signal(str)
    noticed = Signal(str)
    warned = Signal(str)  # What is amiss with the scores, or nothing.
    leave_requested = Signal(object)  # What to call if the player agrees to give up the round.

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._upkeep = game, Upkeep()
        self.scene = scene.of(game.snapshot())
        self._ticker = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self.tick)
        self._watcher = QTimer(self, singleShot=True, interval=_WATCH_MILLISECONDS)
        self._watcher.timeout.connect(self._watch)

    @property
    def last_answer(self) -> str:
        return scene.of(self._game.snapshot()).message.spoken

    def open(self, request: Request) -> None:
        self._game.open(request)
        self._show_beginning()

    def close(self) -> None:
        self._ticker.stop()
        self._watcher.stop()
        self._game.close()

    def refresh(self) -> None:
        self._game.refresh()
        self._show(speak=False)

    def touch(self) -> None:
        """Something has been typed, which also answers any refusal."""
        if self.scene.message.refused:
            self._show(speak=False)
        if not self._game.ticking:
            self._game.touch()
            self.tick()

    def guess(self, text: str) -> None:
        def guess() -> None:
            self._game.guess(text)
            self.spent.emit()

        self._move(guess)

    def hint(self) -> None:
        self._move(self._game.hint)

    def answer(self, answer: Answer) -> None:
        self._move(lambda: self._game.answer(answer))

    def undo(self) -> None:
        self._move(self._game.undo)

    def pause(self, paused: bool) -> None:
        self._game.pause(paused)
        self._show()

    def hold(self, reason: str, held: bool) -> None:
        self._game.hold(reason, held)
        self.tick()

    def rename(self, text: str, *, claim: bool = False) -> None:
        """Raises InputError for a name that cannot be used."""
        try:
            self._game.rename(text, claim=claim)
        except RoundGoneError as error:
            self._lose_round(error)
        else:
            self._show(speak=False)

    def new_game(self) -> None:
        self.begin(self._game.next_request())

    def choose_level(self, level: Level) -> None:
        self.begin(Request(level, reverse=self._game.snapshot().reverse))

    def set_reverse(self, wanted: bool) -> None:
        if wanted:
            self.begin(Request(reverse=True))
        else:
            self.return_to_round()

    def return_to_round(self) -> None:
        self._game.return_to_round()
        self._show_beginning()

    def begin(self, request: Request) -> None:
        def go(*, give_up: bool) -> None:
            if give_up:
                self._game.give_up()
            self._game.begin(request)
            self._show_beginning()

        if self._game.would_give_up(request):
            self.leave_requested.emit(lambda: go(give_up=True))
        else:
            go(give_up=False)

    def follow_calendar(self) -> None:
        if self._game.follow_calendar():
            self._show_beginning()

    def tick(self) -> None:
        millis = self._game.millis
        self.ticked.emit(figures.clock(millis))
        if self._game.ticking and self._game.settings.is_on("stopwatch"):
            self._ticker.start(1000 - millis % 1000)
        else:
            self._ticker.stop()

    def _watch(self) -> None:
        if words := self._take_news():
            self.spoke.emit(words)
        if self._upkeep == Upkeep():
            self.refresh()

    def _take_news(self) -> str:
        """Show it, and return it to be spoken."""
        # Read first: whatever ends after this is then found at the next look.
        earlier, self._upkeep = self._upkeep, self._game.upkeep
        if self._upkeep != earlier:
            self.warned.emit(trouble.upkeep(self._upkeep))
        if self._upkeep != Upkeep():
            self._watcher.start()
        news = self._game.take_news()
        for item in news:
            if not (isinstance(item, UnavailableError) or item is Saving.RESUMED):
                self.noticed.emit(trouble.news(item))
        return paragraph(*map(trouble.news, news))

    def _move(self, move: Callable[[], None]) -> None:
        try:
            move()
        except InputError as error:
            self._show(scene.of(self._game.snapshot(), refusal=refusal(error)))
        except RoundGoneError as error:
            self._lose_round(error)
        else:
            self._show()

    def _lose_round(self, error: RoundGoneError) -> None:
        words = paragraph(trouble.gone(error), _("Here is a new one."))
        self.noticed.emit(words)
        self._show_beginning(words)

    def _show_beginning(self, preface: str = "") -> None:
        self.spent.emit()
        self._show(scene.of(self._game.snapshot(), arriving=True), preface)

    def _show(self, shown: Scene | None = None, preface: str = "", *, speak: bool = True) -> None:
        """All that there is to say is said at once, since each utterance cuts off the one before."""
        self.scene = shown or scene.of(self._game.snapshot())
        self.changed.emit(
            self.scene, paragraph(preface, self.scene.message.spoken if speak else "", self._take_news())
        )
        self.tick()
