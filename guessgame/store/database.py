"""The database file: it is created, checked, migrated and rescued on the way in.

Every operation opens its own connection. That costs little, and it means that no program keeps writing
to a file that another has replaced or upgraded.
"""

import shutil
import sqlite3
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import mkdtemp
from threading import RLock
from typing import TypeVar

from guessgame.store import connections, files, rescue, salvage, schema
from guessgame.store.trouble import Cause, DamagedError, Rescue, UnavailableError, damaged_unless, diagnosed

T = TypeVar("T")
Operation = Callable[[sqlite3.Connection], T]

DATABASE_NAME = "scores.sqlite3"
PATIENCE = 5.0
# A larger file would slow the start, so its damage is found when a query meets it.
_CHECK_UP_TO_BYTES = 512 * 1024


class _OutdatedError(Exception):
    pass


class Database:
    """Its methods raise UnavailableError when the folder cannot be used."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / DATABASE_NAME
        self.patience = PATIENCE
        self.notices: list[Rescue] = []
        self.rescued_so_far: int | None = None  # None unless a rescue is waiting to be finished.
        self._checked = False
        self._rescuing = RLock()
        self._upgraded_copies: dict[int, Path] = {}

    def read(self, query: Operation[T]) -> T:
        with self._with_plain_errors():
            if files.is_absent(self.path):
                with schema.empty_database() as empty:  # Looking at no scores should create no file.
                    return query(empty)
            outdated = False
            try:
                return self._run(query, "BEGIN")
            except (DamagedError, _OutdatedError) as error:
                outdated = isinstance(error, _OutdatedError)
            try:
                with self._locked():
                    return self._run_with_repair(query, "BEGIN")
            except UnavailableError as problem:
                if not outdated or problem.cause not in (Cause.READ_ONLY, Cause.DISK_FULL):
                    raise
            with connections.connect(self._upgraded_copy()) as connection:
                return query(connection)

    def write(self, change: Operation[T]) -> T:
        """Make the change in one transaction, which is on the disk when this returns."""
        with self._locked():
            return self._run_with_repair(change, "BEGIN IMMEDIATE")

    def write_after_backup(self, change: Callable[[sqlite3.Connection, Path], T]) -> tuple[T, Path]:
        """Returns what the change returns, and where the backup is."""
        self.finish_rescue()
        with self._locked():
            self._run_with_repair(lambda connection: None, "BEGIN")
            backup = self._back_up("backup")
            return self._run_with_repair(
                lambda connection: change(connection, backup), "BEGIN IMMEDIATE"
            ), backup

    def of_whole_file(self, query: Callable[[], T]) -> T:
        with self._rescuing:  # Or another thread could finish the rescue between the answer and the look.
            answer = query()
            while self.rescued_so_far is not None or self.read(rescue.pending):
                self.finish_rescue()
                answer = query()
            return answer

    def finish_rescue(self) -> None:
        """Carry over whatever is still waiting in a damaged file. This can take minutes."""
        with self._rescuing, self._with_plain_errors():
            while state := self.read(rescue.pending):
                name, first_id, self.rescued_so_far = state
                kept_as = self.path.with_name(name)
                for next_id, rows in () if files.is_absent(kept_as) else salvage.batches(kept_as, first_id):
                    carried = self.write(partial(rescue.carry, kept_as=name, next_id=next_id, rows=rows))
                    if carried is None:
                        break
                    self.rescued_so_far = carried
                else:
                    self.write(partial(rescue.end, kept_as=name))
                    self.notices.append(Rescue(kept_as, self.rescued_so_far))
            self.rescued_so_far = None

    @contextmanager
    def _with_plain_errors(self) -> Iterator[None]:
        try:
            with diagnosed(self.path):
                yield
        except DamagedError as error:  # One that a rescue did not cure.
            raise UnavailableError(Cause.OTHER, self.path, str(error)) from error

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._with_plain_errors():
            # This refuses a link that leads nowhere, before a folder is made for it.
            files.is_absent(self.path)
            try:
                with connections.lock(self.path, self.patience):
                    yield
            except UnavailableError as problem:
                # A draft's path or the lock's would mean little to a player.
                problem.path = self.path
                raise

    def _run_with_repair(self, operation: Operation[T], begin: str) -> T:
        """The caller holds the lock."""
        if files.is_absent(self.path):
            # Made aside and moved in, so that an empty file always means damage.
            with files.replacing(self.path) as fresh, connections.connect(fresh) as connection:
                schema.migrate(connection)
                connections.beside(self.path, "-journal").unlink(missing_ok=True)
        with suppress(DamagedError):
            with suppress(_OutdatedError):
                return self._run(operation, begin)
            self._back_up("before-upgrade")
            with connections.connect(self.path, self.patience) as connection:
                schema.migrate(connection)
            return self._run(operation, begin)
        self._checked = False
        if rescued := rescue.begin(self.path):
            self.notices.append(rescued)
        return self._run(operation, begin)

    def _run(self, operation: Operation[T], begin: str) -> T:
        damaged_unless(self.path.stat().st_size, "the file is empty")  # BEGIN would write to it.
        with connections.connect(self.path, self.patience) as connection, connection:
            connection.execute(begin)
            version = schema.version_of(connection)
            if version > len(schema.MIGRATIONS):
                raise UnavailableError(Cause.NEWER, self.path)
            damaged_unless(schema.is_intact(connection), "the schema is garbled")
            if not self._checked:
                self._check_pages(connection)
            if version < len(schema.MIGRATIONS):
                raise _OutdatedError
            if not self._checked and (state := rescue.pending(connection)):
                self.rescued_so_far = state[2]
            self._checked = True
            return operation(connection)

    def _check_pages(self, connection: sqlite3.Connection) -> None:
        damaged_unless(schema.has_whole_pages(connection, self.path), "the last page is cut")
        damaged_unless(
            self.path.stat().st_size > _CHECK_UP_TO_BYTES or schema.has_sound_pages(connection),
            "a page is unsound",
        )

    def _back_up(self, label: str) -> Path:
        target = files.dated_name(self.path, label)
        with files.replacing(target, like=self.path) as draft:
            connections.copy(self.path, draft, self.patience)
        return target

    def _upgraded_copy(self) -> Path:
        """An upgraded copy, so that an older file can be read where it cannot be written."""
        changed = self.path.stat().st_mtime_ns
        if changed not in self._upgraded_copies:
            copy = Path(mkdtemp(prefix="guessgame-"), self.path.name)
            weakref.finalize(self, shutil.rmtree, copy.parent, ignore_errors=True)
            copy.touch()
            connections.copy(self.path, copy, self.patience)
            with connections.connect(copy) as connection:
                schema.migrate(connection)
            self._upgraded_copies[changed] = copy
        return self._upgraded_copies[changed]
