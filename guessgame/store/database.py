"""The score file: it is created, checked, upgraded and rescued on the way in.

Every transaction opens its own connection. That costs little, and it means that no program keeps writing
to a file that another has replaced.
"""

import os
import shutil
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from threading import Lock, current_thread, main_thread
from typing import TYPE_CHECKING, Concatenate, ParamSpec, TypeVar

from guessgame.store import copies, files, rounds, schema
from guessgame.store.players import Player
from guessgame.store.records import Record
from guessgame.store.schema import Connection
from guessgame.store.settings import Settings
from guessgame.store.trouble import Cause, DamagedError, Rescue, UnavailableError, damaged_unless, diagnosed

if TYPE_CHECKING:
    from guessgame.store.loading import Loaded

T = TypeVar("T")
P = ParamSpec("P")
Operation = Callable[[Connection], T]
RebuildProgress = Callable[[int | None], None]  # How many rounds have been carried over, and at the end None.

PATIENCE = 5.0  # How many seconds a lock is waited for.
# A larger file would slow the start, so its damage is found when a query meets it.
_CHECK_UP_TO_BYTES = 512 * 1024


class _OutdatedError(DamagedError):
    """The file has an older format. It is a kind of DamagedError because a rebuild cures both."""

    pass


class Store:
    """Runs reads and writes on the score file. They raise UnavailableError when the folder cannot be used.

    An operation may be run a second time, after a rescue, and so should change nothing but the database.
    """

    def __init__(
        self, folder: Path, patience: float = PATIENCE, on_rebuild: RebuildProgress = lambda _carried: None
    ) -> None:
        self.folder = folder
        self.path = folder / files.SCORES
        self.notices: list[Rescue] = []
        self.save_error: UnavailableError | None = None  # Why a copy in memory is used instead of the file.
        # What this program has on the screen, which a rescue keeps even if the file has lost it.
        self.on_screen: Sequence[Player | Record] = ()
        self._main_patience = patience
        self._on_rebuild = on_rebuild
        self._is_checked = False
        self._copy: Connection | None = None
        self._copy_lock = Lock()

    def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs) -> T:
        """Run a query. If it meets rounds whose derived columns are wrong, mend them and run it again."""

        def with_stale_uids(db: Connection) -> tuple[T, set[str]]:
            return query(db, *args, **named), db.stale

        result, stale_uids = self._read(with_stale_uids)
        if stale_uids:
            with suppress(UnavailableError):
                self._mend(stale_uids)
                result, _still_stale = self._read(with_stale_uids)
        return result

    def _mend(self, stale_uids: set[str]) -> None:
        self.write(lambda db: db.stale.update(stale_uids))  # Every write ends by mending the stale rounds.

    def write(self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **named: P.kwargs) -> T:
        """Make the change in one transaction, which is on the disk when this returns."""

        def mending_stale(db: Connection) -> T:
            result = change(db, *args, **named)
            rounds.mend(db)
            return result

        if self._copy:
            return self._on_copy(self._copy, mending_stale)
        with self._locked():
            return self._on_file_rebuilt_if_needed(mending_stale, "BEGIN IMMEDIATE")

    def prepare(self, today: date) -> None:
        """Raise UnavailableError unless a move could be saved, and delete the files whose time is up."""

        def try_writing(db: Connection) -> None:
            db.execute(f"PRAGMA user_version = {schema.FORMAT}")
            db.rollback()
            # Under the lock, so no other program is drafting a score file.
            files.sweep_drafts(self.folder, older_than_seconds=0)
            copies.delete_expired(self.folder, today)

        with self._locked():
            self._on_file_rebuilt_if_needed(try_writing, "BEGIN IMMEDIATE")
        self._copy = self.save_error = None

    def use_copy(self, problem: UnavailableError) -> None:
        """From now on, work in memory, on as much of the file as can be read."""
        from guessgame.store import loading

        self._copy = self._empty_copy()
        self.save_error = problem
        with suppress(UnavailableError), self._errors_as_unavailable():
            if not loading.copy_if_sound(self.path, self._copy):
                self._load_into(self._copy)
        loading.restore_missing(self._copy, self.on_screen)

    def require_file(self) -> None:
        """Raise UnavailableError while a copy in memory is in use, where a change would not last."""
        if self.save_error:
            raise self.save_error

    def compact(self) -> None:
        """Rewrite the file, so that its free pages hold nothing of what was deleted."""
        with self._locked(), schema.connect(self.path, self._patience) as db:
            db.execute("VACUUM")

    @property
    def _patience(self) -> float:
        """How many seconds to wait for a lock. A background thread can wait long, as it freezes no window."""
        return self._main_patience if current_thread() is main_thread() else PATIENCE

    def _read(self, query: Operation[T]) -> T:
        if self._copy:
            return self._on_copy(self._copy, query)
        with self._errors_as_unavailable():
            if files.is_absent(self.path):
                with closing(schema.empty()) as db:  # Looking at no scores should create no file.
                    self._load_into(db)
                    return query(db)
            try:
                return self._on_file(query, "BEGIN")
            except DamagedError as error:
                is_outdated = isinstance(error, _OutdatedError)
            return self._read_after_rebuild(query, is_outdated=is_outdated)

    def _read_after_rebuild(self, query: Operation[T], *, is_outdated: bool) -> T:
        """An older file that cannot be upgraded where it is can still be read, through a copy in memory."""
        try:
            with self._locked():
                return self._on_file_rebuilt_if_needed(query, "BEGIN")
        except UnavailableError as problem:
            if not is_outdated:
                raise
            copy = self._empty_copy()
            if self._load_into(copy).fault:
                raise
            self._copy = copy
            self.save_error = problem
            return self._on_copy(copy, query)

    def _empty_copy(self) -> Connection:
        """A database in memory. It lasts as long as the store, since a background job may be using it."""
        copy = schema.empty(in_memory=True)
        weakref.finalize(self, copy.close)
        return copy

    def _on_copy(self, copy: Connection, operation: Operation[T]) -> T:
        with self._copy_lock, self._errors_as_unavailable(), copy:
            copy.execute("BEGIN")
            copy.stale = set()
            return operation(copy)

    def _on_file(self, operation: Operation[T], begin: str) -> T:
        """Run an operation in one transaction. Raises DamagedError if the file first needs a rebuild."""
        damaged_unless(self.path.stat().st_size, "the file is empty")  # BEGIN would write to it.
        with schema.connect(self.path, self._patience) as db, db:
            db.execute(begin)
            if (found := schema.format_of(db)) > schema.FORMAT:
                raise UnavailableError(Cause.NEWER, self.path)
            if found < schema.FORMAT:
                raise _OutdatedError
            if not self._is_checked:
                is_large = self.path.stat().st_size > _CHECK_UP_TO_BYTES
                damaged_unless(schema.is_intact(db) and schema.has_whole_pages(db, self.path))
                damaged_unless(is_large or schema.has_sound_pages(db))
                self._is_checked = True
            return operation(db)

    def _on_file_rebuilt_if_needed(self, operation: Operation[T], begin: str) -> T:
        """Run an operation, after a rebuild if the file is absent, older or damaged.

        The caller holds the lock.
        """
        is_damaged = False
        if not files.is_absent(self.path):
            try:
                return self._on_file(operation, begin)
            except DamagedError as error:
                is_damaged = not isinstance(error, _OutdatedError)
        self._rebuild(is_damaged=is_damaged)
        return self._on_file(operation, begin)

    def _rebuild(self, *, is_damaged: bool) -> None:
        """Put a new file in the place of an absent, older or damaged one, with all that can be read in it.

        The old file is kept, and a kill on the way changes nothing.
        """
        from guessgame.store import loading, upgrade

        with files.replacing(self.path) as draft, closing(schema.empty()) as db:
            is_damaged = bool(self._load_into(db).fault) or is_damaged
            loading.restore_missing(db, self.on_screen)
            schema.copy(db, draft)
            label = "damaged" if is_damaged else "before-upgrade"
            kept_as = None if files.is_absent(self.path) else files.keep_copy(self.path, label)
            self._take_journals_away(kept_as)
            carried = rounds.count(db)
        if kept_as and is_damaged:
            self.notices.append(Rescue(kept_as, carried))
        upgrade.drop_settings_of_players(Settings(self.folder))

    def _take_journals_away(self, kept_as: Path | None) -> None:
        """Move the old file's journals to its copy. Left behind, they would be played into the new file."""
        for suffix in files.JOURNALS:
            journal = files.beside(self.path, suffix)
            if files.is_absent(journal):
                continue
            if kept_as:
                shutil.move(journal, files.beside(kept_as, suffix))
            else:
                journal.unlink()

    def _load_into(self, db: Connection) -> "Loaded":
        from guessgame.store import loading  # Hardly any start needs it.

        try:
            return loading.load_scores(self.path, db, lambda done, _total: self._on_rebuild(done))
        finally:
            self._on_rebuild(None)

    @contextmanager
    def _errors_as_unavailable(self) -> Iterator[None]:
        try:
            with diagnosed(self.path):
                yield
        except DamagedError as error:  # One that a rescue did not cure.
            raise UnavailableError(Cause.OTHER, self.path, str(error)) from error
        except UnavailableError as problem:
            if problem.cause not in (Cause.UNREACHABLE, Cause.NO_LOCKS):
                problem.path = self.path  # A draft's path or the lock's would mean little to a player.
            raise

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Let one program at a time change the file, or put another in its place.

        An empty SQLite file is a lock that works on every system and dies with its holder.
        """
        with self._errors_as_unavailable():
            files.is_absent(self.path)  # This refuses a link that leads nowhere, before a folder is made.
            path = files.beside(self.path, ".lock")
            if files.is_absent(path):
                files.make_folder(path.parent)
                with suppress(FileExistsError):
                    files.create(path, self.path)
            if path.stat().st_size:
                os.truncate(path, 0)  # SQLite will not lock a file that holds garbage.
            with schema.connect(path, self._patience) as lock:
                lock.execute("PRAGMA journal_mode = MEMORY")
                lock.execute("BEGIN IMMEDIATE")
                # On a file that it may not write, BEGIN succeeds and locks nothing. This is never committed.
                lock.execute("PRAGMA user_version = 1")
                yield
