"""The scores as play sees them: they never stop the game, and what cannot be saved waits until it can."""

from collections.abc import Callable
from threading import Event, RLock, Thread
from typing import TypeVar

from guessgame.model.entry import name_key
from guessgame.play.snapshot import News, Saving
from guessgame.store import Record, RoundGoneError, Scores, UnavailableError

T = TypeVar("T")
RETRY_SECONDS = 0.5


class Slot:
    """A round as it stands, and as the store last had it."""

    def __init__(self, record: Record, saved: Record | None = None) -> None:
        self.record, self.saved = record, saved


class Saver:
    """While something is amiss a thread goes on trying, since the player may be waiting at a prompt."""

    def __init__(self, scores: Scores) -> None:
        self.problem: UnavailableError | None = None
        self._scores = scores
        self._waiting: dict[str, Slot] = {}
        self._news: list[News] = []
        self._warned = False
        self._bug: Exception | None = None
        self._turn = RLock()
        self._closed = Event()
        self._keeper: Thread | None = None

    def look_up(self, question: Callable[[], T]) -> T | None:
        """The answer, or None while the scores cannot be read."""
        try:
            return question()
        except UnavailableError as problem:
            self._note(problem)
            return None
        finally:
            self._keep_up()

    def slot_for(self, stored: Record) -> Slot:
        """A stored round, with any moves that are still waiting to be saved."""
        return self._waiting.get(stored.uid) or Slot(stored, stored)

    def find(self, question: Callable[[], Record | None], fits: Callable[[Record], bool]) -> Slot | None:
        """The stored round that answers the question, or else a waiting one that fits."""
        with self._turn:
            if stored := self.look_up(question):
                return self.slot_for(stored)
            return next((slot for slot in self._waiting.values() if fits(slot.record)), None)

    def save(self, slot: Slot, record: Record) -> None:
        """Commit the round, and any that are waiting. Raises RoundGoneError if it is no longer ours."""
        with self._turn:
            earlier, slot.record = slot.record, record
            waited, self._waiting[record.uid] = record.uid in self._waiting, slot
            try:
                self._flush(slot)
            except Exception:
                slot.record = earlier
                if not waited:
                    self._waiting.pop(record.uid, None)
                raise
        self._keep_up()

    def note_rename(self, old: str, new: str, *more: Slot) -> None:
        """The stored rounds have been renamed, so those in memory must follow."""
        with self._turn:
            for slot in (*self._waiting.values(), *more):
                if name_key(slot.record.player) == name_key(old):
                    slot.record = slot.record._replace(player=new)
                    slot.saved = slot.saved and slot.saved._replace(player=new)

    def take_news(self) -> list[News]:
        """What the player has not yet been told. Trouble is news once, and again when it ends."""
        self._keep_up()
        if bug := self._bug:
            self._bug = None
            raise bug
        news = [self._news.pop(0) for _ in range(len(self._news))]
        problem = self.problem
        if self._warned != (problem is not None):
            self._warned = problem is not None
            news.append(problem or Saving.RESUMED)
        return news

    def close(self) -> bool:
        """Give whatever is waiting one more, patient, chance. False if something is lost."""
        self._closed.set()
        with self._turn:
            self._scores.be_patient(True)
            if self._waiting:
                self._flush(None)
            return not self._waiting

    def _flush(self, current: Slot | None) -> None:
        for uid, slot in list(self._waiting.items()):
            try:
                self._scores.save(slot.record, slot.saved)
            except UnavailableError as problem:
                self._note(problem)
                return
            except RoundGoneError:
                del self._waiting[uid]
                if slot is current:
                    raise
                self._news.append(Saving.OVERTAKEN)
            else:
                slot.saved = self._waiting.pop(uid).record
        self.problem = None
        self._scores.be_patient(True)

    def _note(self, problem: UnavailableError) -> None:
        self.problem = self.problem or problem
        self._scores.be_patient(False)

    @property
    def _needs_keeper(self) -> bool:
        amiss = self.problem is not None or self._scores.rescued_so_far is not None
        return amiss and not self._closed.is_set()

    def _keep_up(self) -> None:
        if self._needs_keeper:
            with self._turn:
                if not self._keeper:
                    self._keeper = Thread(target=self._keep, daemon=True)
                    self._keeper.start()

    def _keep(self) -> None:
        try:
            while True:
                if self.problem:
                    self._closed.wait(RETRY_SECONDS)
                with self._turn:
                    if not self._needs_keeper:
                        self._keeper = None
                        return
                self._try_again()
        except Exception as bug:
            self._bug = bug  # For the front end to report. No keeper follows, or it would meet it again.

    def _try_again(self) -> None:
        try:
            with self._turn:
                self._scores.check()
                self._flush(None)
            if not self.problem:
                self._scores.finish_rescue()
        except UnavailableError as problem:
            self._note(problem)
