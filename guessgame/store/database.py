"""The one door to the database: it creates, migrates, checks and rescues on the way in.

Every operation opens its own connection. That costs little, and it means that no program keeps writing
to a file that another has replaced or upgraded.
"""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from guessgame.store import files, schema
from guessgame.store.trouble import Cause, DamagedError, Rescue, UnavailableError, is_damage, unavailable

T = TypeVar("T")
Operation = Callable[[sqlite3.Connection], T]

PATIENCE = 5.0
# A larger file would slow the start, so its damage is found when a query meets it.
_CHECK_UP_TO_BYTES = 512 * 1024
_FAULTS = (sqlite3.Error, OSError, DamagedError, UnicodeDecodeError)


class _OutdatedError(Exception):
    pass


class Database:
    """Its methods raise UnavailableError when the folder cannot be used."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "scores.sqlite3"
        self.patience = PATIENCE
        self.rescues: list[Rescue] = []
        self._checked = False

    def read(self, query: Operation[T]) -> T:
        with self._explained():
            if not self.path.exists():
                with schema.empty_database() as empty:  # Looking at no scores should create no file.
                    return query(empty)
            try:
                return self._run(query, "BEGIN")
            except (*_FAULTS, _OutdatedError) as error:
                if not (isinstance(error, _OutdatedError) or is_damage(error)):
                    raise
            with files.folder_lock(self.path.parent, self.patience):
                return self._run_mending(query, "BEGIN")

    def write(self, change: Operation[T]) -> T:
        """Make the change in one transaction, which is on the disk when this returns."""
        with self._explained(), files.folder_lock(self.path.parent, self.patience):
            return self._run_mending(change, "BEGIN IMMEDIATE")

    def write_after_backup(self, change: Operation[None]) -> Path:
        with self._explained(), files.folder_lock(self.path.parent, self.patience):
            self._run_mending(lambda connection: None, "BEGIN")
            backup = files.back_up(self.path, "backup", self.patience)
            self._run_mending(change, "BEGIN IMMEDIATE")
        return backup

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise  # A bug, which must not pass for a disk's fault.
        except _FAULTS as error:
            raise unavailable(error, self.path) from error

    def _run_mending(self, operation: Operation[T], begin: str) -> T:
        """The caller holds the folder's lock."""
        if not self.path.exists():
            # Made aside and moved in, so that an empty file always means damage.
            with files.scratch(self.path, "new") as fresh:
                files.create_database(fresh)
                files.journal_of(self.path).unlink(missing_ok=True)
                fresh.replace(self.path)
        try:
            try:
                return self._run(operation, begin)
            except _OutdatedError:
                files.back_up(self.path, "before-upgrade", self.patience)
                with files.connect(self.path, self.patience) as connection:
                    schema.migrate(connection)
                return self._run(operation, begin)
        except _FAULTS as error:
            if not is_damage(error):
                raise
        from guessgame.store.salvage import rescue

        self.rescues.append(rescue(self.path))
        return self._run(operation, begin)

    def _run(self, operation: Operation[T], begin: str) -> T:
        with files.connect(self.path, self.patience) as connection, connection:
            # Before BEGIN too, which would write to a file that is empty.
            self._require_current_format(connection)
            connection.execute(begin)
            if not self._checked:
                self._check_pages(connection)
            return operation(connection)

    def _require_current_format(self, connection: sqlite3.Connection) -> None:
        version = schema.version_of(connection)
        if version > len(schema.MIGRATIONS):
            raise UnavailableError(Cause.NEWER, self.path)
        if version < 1 or connection.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
            raise DamagedError("not a guessgame database")
        if version < len(schema.MIGRATIONS):
            raise _OutdatedError

    def _check_pages(self, connection: sqlite3.Connection) -> None:
        page_size = connection.execute("PRAGMA page_size").fetchone()[0]
        if not schema.is_intact(connection):  # Reading it also holds the file still from here on.
            raise DamagedError("the schema is garbled")
        size = self.path.stat().st_size
        if size % page_size:
            raise DamagedError("the file ends in the middle of a page")
        if size <= _CHECK_UP_TO_BYTES and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise DamagedError("a page is unsound")
        self._checked = True
