"""The scores as play sees them: they never stop the game, and what cannot be saved waits until it can."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, RLock, Thread
from typing import Any, TypeVar

from guessgame.play.snapshot import Notice, Saving
from guessgame.store import Profile, Record, Scores, UnavailableError

T = TypeVar("T")
RETRY_SECONDS = 0.5


class TrackedPlayer:
    """A player as they stand, with whatever of theirs is waiting to be saved."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile
        self.choices: dict[str, Any] = {}
        self.rounds: dict[str, TrackedRound] = {}
        self.notes: dict[str, str] = {}  # By the puzzle's key.
        self.is_gone = False  # Another program has removed them, so nothing of theirs is saved any more.

    def track(self, stored: Record) -> "TrackedRound":
        """A stored round, with any moves that are still waiting to be saved."""
        return self.rounds.get(stored.uid) or TrackedRound(self, stored, stored)


class TrackedRound:
    """A round as it stands, and as the store last had it."""

    def __init__(self, owner: TrackedPlayer, record: Record, saved: Record | None = None) -> None:
        self.owner = owner
        self.saved = saved
        self._record = record

    @property
    def record(self) -> Record:
        """Under its player's present name."""
        if self._record.player != self.owner.profile.name:
            self._record = self._record._replace(player=self.owner.profile.name)
        return self._record

    @record.setter
    def record(self, record: Record) -> None:
        self._record = record


class Saver:
    """While something is amiss a thread goes on trying, since the player may be waiting at a prompt."""

    def __init__(self, scores: Scores) -> None:
        self.problem: UnavailableError | None = None
        self._scores = scores
        self._waiting: dict[TrackedPlayer, None] = {}
        self._is_gathering = False
        self._notices: list[Notice] = []
        self._warned = False
        self._bug: Exception | None = None
        self._lock = RLock()
        self._closed = Event()
        self._retry_thread: Thread | None = None

    def look_up(self, query: Callable[[], T]) -> T | None:
        """The answer, or None while the scores cannot be read."""
        try:
            return query()
        except UnavailableError as problem:
            self._record_problem(problem)
            return None
        finally:
            self._ensure_retrying()

    def find(
        self, owner: TrackedPlayer, query: Callable[[], Record | None], fits: Callable[[Record], bool]
    ) -> TrackedRound | None:
        """The stored round that answers the query, or else a waiting one that fits."""
        with self._lock:
            if stored := self.look_up(query):
                return owner.track(stored)
            return next((tracked for tracked in owner.rounds.values() if fits(tracked.record)), None)

    def follow(self, player: TrackedPlayer) -> None:
        """Catch up with what other programs have done to the player."""
        with self._lock:
            if found := self.look_up(lambda: [self._scores.follow(player.profile)]):
                self._take_profile(player, found[0])

    def save_player(self, player: TrackedPlayer, **choices: Any) -> None:
        with self._lock:
            player.profile = player.profile._replace(**choices)
            player.choices |= choices
            self._waiting[player] = None
            self._flush(None)
        self._ensure_retrying()

    def save_notes(self, player: TrackedPlayer, key: str, text: str) -> None:
        with self._lock:
            player.notes[key] = text
            self.save_player(player)

    def save(self, tracked: TrackedRound, record: Record) -> None:
        """Commit the round, and any that are waiting. Raises RoundGoneError if it is no longer ours."""
        with self._lock:
            earlier = tracked.record
            waiting = tracked.owner.rounds
            waited = record.uid in waiting
            tracked.record = record
            waiting[record.uid] = tracked
            self._waiting[tracked.owner] = None
            try:
                self._flush(tracked)
            except Exception:
                tracked.record = earlier
                if not waited:
                    waiting.pop(record.uid, None)
                raise
        self._ensure_retrying()

    @contextmanager
    def together(self) -> Iterator[None]:
        """All that is saved meanwhile goes into one transaction, so that a kill cannot part it."""
        with self._lock:
            self._is_gathering = True
            try:
                yield
            finally:
                self._is_gathering = False
            self._flush(None)
        self._ensure_retrying()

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
            return not any(player.rounds for player in self._waiting)

    def _flush(self, current: TrackedRound | None) -> None:
        if self._is_gathering:
            return
        gone = None
        for player in list(self._waiting):
            moved = [*player.rounds.values()]
            try:
                profile, outcomes = self._scores.save(
                    player.profile,
                    player.choices,
                    [(each.record, each.saved) for each in moved],
                    player.notes,
                )
            except UnavailableError as problem:
                self._record_problem(problem)
                break
            del self._waiting[player]
            player.choices, player.rounds, player.notes = {}, {}, {}
            self._take_profile(player, profile)
            for tracked, outcome in zip(moved, outcomes, strict=profile is not None):
                if isinstance(outcome, Record):
                    tracked.record = tracked.saved = outcome
                elif tracked is current:
                    gone = outcome
                else:
                    self._notices.append(Saving.OVERTAKEN)
        else:
            self.problem = None
            self._scores.be_patient(True)
        if gone:
            raise gone

    def _take_profile(self, player: TrackedPlayer, stored: Profile | None) -> None:
        player.is_gone = stored is None
        if stored:
            player.profile = stored._replace(**player.choices)

    def _record_problem(self, problem: UnavailableError) -> None:
        self.problem = self.problem or problem
        self._scores.be_patient(False)

    @property
    def _needs_retrying(self) -> bool:
        return self.problem is not None and not self._closed.is_set()

    def _ensure_retrying(self) -> None:
        if self._needs_retrying:
            with self._lock:
                if not self._retry_thread:
                    self._retry_thread = Thread(target=self._retry_until_well, daemon=True)
                    self._retry_thread.start()

    def _retry_until_well(self) -> None:
        try:
            while True:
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
        except UnavailableError as problem:
            self._record_problem(problem)
