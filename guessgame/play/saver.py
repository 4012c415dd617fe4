"""The scores as play sees them: they never stop the game, and what cannot be saved waits until it can."""

from collections.abc import Callable
from threading import Event, RLock, Thread
from typing import TypeVar

from guessgame.model.entry import name_key
from guessgame.play.snapshot import Notice, Saving
from guessgame.store import Record, RoundGoneError, Scores, UnavailableError

T = TypeVar("T")
RETRY_SECONDS = 0.5


class TrackedRound:
    """A round as it stands, and as the store last had it."""

    def __init__(self, record: Record, saved: Record | None = None) -> None:
        self.record = record
        self.saved = saved


class Saver:
    """While something is amiss a thread goes on trying, since the player may be waiting at a prompt."""

    def __init__(self, scores: Scores) -> None:
        self.problem: UnavailableError | None = None
        self._scores = scores
        self._waiting: dict[str, TrackedRound] = {}
        self._notices: list[Notice] = []
        self._warned = False
        self._bug: Exception | None = None
        self._lock = RLock()
        self._closed = Event()
        self._retry_thread: Thread | None = None

    @property
    def waiting(self) -> list[TrackedRound]:
        with self._lock:
            return list(self._waiting.values())

    def look_up(self, query: Callable[[], T]) -> T | None:
        """The answer, or None while the scores cannot be read."""
        try:
            return query()
        except UnavailableError as problem:
            self._record_problem(problem)
            return None
        finally:
            self._ensure_retrying()

    def track(self, stored: Record) -> TrackedRound:
        """A stored round, with any moves that are still waiting to be saved."""
        return self._waiting.get(stored.uid) or TrackedRound(stored, stored)

    def find(self, query: Callable[[], Record | None], fits: Callable[[Record], bool]) -> TrackedRound | None:
        """The stored round that answers the query, or else a waiting one that fits."""
        with self._lock:
            if stored := self.look_up(query):
                return self.track(stored)
            return next((tracked for tracked in self._waiting.values() if fits(tracked.record)), None)

    def save(self, tracked: TrackedRound, record: Record) -> None:
        """Commit the round, and any that are waiting. Raises RoundGoneError if it is no longer ours."""
        with self._lock:
            earlier = tracked.record
            waited = record.uid in self._waiting
            tracked.record = record
            self._waiting[record.uid] = tracked
            try:
                self._flush(tracked)
            except Exception:
                tracked.record = earlier
                if not waited:
                    self._waiting.pop(record.uid, None)
                raise
        self._ensure_retrying()

    def note_rename(self, old: str, new: str, *more: TrackedRound) -> None:
        """The stored rounds have been renamed, so those in memory must follow."""
        with self._lock:
            for tracked in (*self._waiting.values(), *more):
                if name_key(tracked.record.player) == name_key(old):
                    tracked.record = tracked.record._replace(player=new)
                    tracked.saved = tracked.saved and tracked.saved._replace(player=new)

    def take_notices(self) -> list[Notice]:
        """What the player has not yet been told. Trouble is told once, and so is its end."""
        self._ensure_retrying()
        if bug := self._bug:
            self._bug = None
            raise bug
        notices = [self._notices.pop(0) for _ in range(len(self._notices))]
        problem = self.problem
        if self._warned != (problem is not None):
            self._warned = problem is not None
            notices.append(problem or Saving.RESUMED)
        return notices

    def close(self) -> bool:
        """Give whatever is waiting one more, patient, chance. False if something is lost."""
        self._closed.set()
        with self._lock:
            self._scores.be_patient(True)
            if self._waiting:
                self._flush(None)
            return not self._waiting

    def _flush(self, current: TrackedRound | None) -> None:
        for uid, tracked in list(self._waiting.items()):
            try:
                stored = self._scores.save(tracked.record, tracked.saved)
            except UnavailableError as problem:
                self._record_problem(problem)
                return
            except RoundGoneError:
                del self._waiting[uid]
                if tracked is current:
                    raise
                self._notices.append(Saving.OVERTAKEN)
            else:
                del self._waiting[uid]
                tracked.record = tracked.saved = stored
        self.problem = None
        self._scores.be_patient(True)

    def _record_problem(self, problem: UnavailableError) -> None:
        self.problem = self.problem or problem
        self._scores.be_patient(False)

    @property
    def _needs_retrying(self) -> bool:
        amiss = self.problem is not None or self._scores.rescued_so_far is not None
        return amiss and not self._closed.is_set()

    def _ensure_retrying(self) -> None:
        if self._needs_retrying:
            with self._lock:
                if not self._retry_thread:
                    self._retry_thread = Thread(target=self._retry_until_well, daemon=True)
                    self._retry_thread.start()

    def _retry_until_well(self) -> None:
        try:
            while True:
                if self.problem:
                    self._closed.wait(RETRY_SECONDS)
                with self._lock:
                    if not self._needs_retrying:
                        self._retry_thread = None
                        return
                self._try_again()
        except Exception as bug:
            self._bug = bug  # For the front end to report. Retrying ends, or it would only recur.

    def _try_again(self) -> None:
        try:
            with self._lock:
                self._scores.check()
                self._flush(None)
            if not self.problem:
                self._scores.finish_rescue()
        except UnavailableError as problem:
            self._record_problem(problem)
