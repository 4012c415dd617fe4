"""The database file: it is created, checked, migrated and rescued on the way in.

Every operation opens its own connection. That costs little, and it means that no program keeps writing
to a file that another has replaced or upgraded.
"""

import shutil
import sqlite3
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import TypeVar

from guessgame.store import files
from guessgame.store.file import connections, older_formats, schema
from guessgame.store.settings import Settings
from guessgame.store.trouble import Cause, DamagedError, Rescue, UnavailableError, damaged_unless, diagnosed

T = TypeVar("T")
Operation = Callable[[sqlite3.Connection], T]

RescueProgress = Callable[[int | None], None]  # How many rounds have been carried over, and at the end None.

DATABASE_NAME = "scores.sqlite3"
PATIENCE = 5.0
# A larger file would slow the start, so its damage is found when a query meets it.
_CHECK_UP_TO_BYTES = 512 * 1024


class _OutdatedError(Exception):
    pass


class Database:
    """Its methods raise UnavailableError when the folder cannot be used."""

    def __init__(self, folder: Path, on_rescue: RescueProgress | None = None) -> None:
        self.path = folder / DATABASE_NAME
        self.patience = PATIENCE
        self.notices: list[Rescue] = []
        self._on_rescue = on_rescue or (lambda _carried: None)
        self._checked = False
        self._upgraded_copies: dict[int, Path] = {}

    def read(self, query: Operation[T]) -> T:
        with self._with_plain_errors():
            if files.is_absent(self.path):
                with schema.empty_database() as empty:  # Looking at no scores should create no file.
                    self._add_settings(empty)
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
        with self._locked():
            self._run_with_repair(lambda connection: None, "BEGIN")
            backup = self._back_up("backup")
            return self._run_with_repair(
                lambda connection: change(connection, backup), "BEGIN IMMEDIATE"
            ), backup

    def write_from(
        self, backup: Path, change: Callable[[sqlite3.Connection, sqlite3.Connection], None]
    ) -> None:
        with self._with_plain_errors():
            if files.is_absent(backup):
                raise UnavailableError(Cause.AWAY, backup)
            with connections.connect(backup) as earlier:
                self.write(lambda connection: change(connection, earlier))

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
                schema.migrate(connection, then=self._add_settings)
                connections.beside(self.path, "-journal").unlink(missing_ok=True)
            self._forget_settings()
        with suppress(DamagedError):
            with suppress(_OutdatedError):
                return self._run(operation, begin)
            self._back_up("before-upgrade")
            with connections.connect(self.path, self.patience) as connection:
                damaged_unless(not older_formats.half_done_rescue(connection))
                schema.migrate(connection, then=self._add_settings)
            self._forget_settings()
            return self._run(operation, begin)
        self._rescue()
        return self._run(operation, begin)

    def _rescue(self) -> None:
        from guessgame.store.file import rescue  # Hardly any start needs it.

        self._checked = False
        try:
            self.notices.append(rescue.rebuild(self.path, self._add_settings, self._on_rescue))
        finally:
            self._on_rescue(None)
        self._forget_settings()

    def _add_settings(self, connection: sqlite3.Connection) -> None:
        older_formats.add_choices_and_pictures(connection, Settings(self.path.parent).values)

    def _forget_settings(self) -> None:
        """Once the players are in the score file."""
        settings = Settings(self.path.parent)
        if not settings.values.keys().isdisjoint(older_formats.PLAYERS_SETTINGS):
            with suppress(OSError):
                files.keep_copy(settings.path, "before-upgrade")
                settings.forget(older_formats.PLAYERS_SETTINGS)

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
            connections.copy_file(self.path, draft, self.patience)
        return target

    def _upgraded_copy(self) -> Path:
        """An upgraded copy, so that an older file can be read where it cannot be written."""
        changed = self.path.stat().st_mtime_ns
        if changed not in self._upgraded_copies:
            copy = Path(mkdtemp(prefix="guessgame-"), self.path.name)
            weakref.finalize(self, shutil.rmtree, copy.parent, ignore_errors=True)
            copy.touch()
            connections.copy_file(self.path, copy, self.patience)
            with connections.connect(copy) as connection:
                schema.migrate(connection, then=self._add_settings)
            self._upgraded_copies[changed] = copy
        return self._upgraded_copies[changed]
