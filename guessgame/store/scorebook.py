"""The store as play sees it: it never stops the game, and keeps what it cannot save until it can."""

from functools import partial
from pathlib import Path

from guessgame.store import rounds
from guessgame.store.database import PATIENCE, Database, Operation, T
from guessgame.store.records import Record
from guessgame.store.trouble import Cause, ContinuedElsewhereError, UnavailableError

# Once the player has been warned, waiting out a lock at every move would only make play drag.
_SHORT_PATIENCE = 0.1


class Scorebook:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self.problem: UnavailableError | None = None
        self.overtaken = False  # A round that was waiting to be saved went on elsewhere.
        self._unsaved: dict[str, Record] = {}
        self._last_saved: dict[str, Record] = {}

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def look_up(self, query: Operation[T]) -> T | None:
        """The query's answer, or None while the database cannot be read."""
        try:
            return self.database.read(query)
        except UnavailableError as error:
            self._note(error)
            return None

    def latest(self, stored: Record) -> Record:
        """A stored round, with any moves that are still waiting to be saved."""
        return self._unsaved.get(stored.uid, stored)

    def adopt(self, stored: Record) -> Record:
        """Continue a stored round, from the state that this returns."""
        if stored.uid not in self._unsaved:
            self._last_saved[stored.uid] = stored
        return self.latest(stored)

    def save(self, record: Record) -> None:
        """Commit the round, and any that are waiting. Raises ContinuedElsewhereError if it is not ours."""
        self._unsaved[record.uid] = record
        self._flush(record.uid)

    def last_try(self) -> None:
        """Give whatever is waiting one more, patient, chance to be saved."""
        self.database.patience = PATIENCE
        self._flush(None)

    def _flush(self, current: str | None) -> None:
        if not self._unsaved:
            return
        for uid, record in list(self._unsaved.items()):
            try:
                self.database.write(partial(rounds.save, record=record, last_saved=self._last_saved.get(uid)))
            except UnavailableError as error:
                self._note(error)
                return
            except ContinuedElsewhereError:
                del self._unsaved[uid]
                if uid == current:
                    raise
                self.overtaken = True
            else:
                del self._unsaved[uid]
                self._last_saved[uid] = record
        self._last_saved = {uid: record for uid, record in self._last_saved.items() if uid == current}
        self.problem = None
        self.database.patience = PATIENCE

    def _note(self, problem: UnavailableError) -> None:
        self.problem = self.problem or problem
        if problem.cause is Cause.LOCKED:
            self.database.patience = _SHORT_PATIENCE
