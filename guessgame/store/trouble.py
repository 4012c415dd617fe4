"""What can go wrong with the data folder. Any error that is not named here is a bug, and passes as one."""

import errno
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Cause(Enum):
    LOCKED = auto()
    NO_LOCKS = auto()
    READ_ONLY = auto()
    DISK_FULL = auto()
    AWAY = auto()
    NEWER = auto()
    OTHER = auto()


class UnavailableError(Exception):
    """The database is best left as it is, and may work later."""

    def __init__(self, cause: Cause, path: Path, detail: str = "") -> None:
        super().__init__(detail or cause.name)
        self.cause = cause
        self.path = path
        self.detail = detail


class DamagedError(Exception):
    """The database holds something that the game cannot have written."""


class RoundGoneError(Exception):
    """Another window or terminal has moved in this round, or has ended it."""

    def __init__(self, *, ended: bool = False) -> None:
        super().__init__()
        self.ended = ended


class Rescue(NamedTuple):
    kept_as: Path
    rounds: int


class BrokenSettings(NamedTuple):
    kept_as: Path


# Python 3.10 has no SQLite error codes, so its messages have to do.
_SQLITE_CAUSES = {
    "database is locked": Cause.LOCKED,
    "locking protocol": Cause.LOCKED,
    "attempt to write a readonly database": Cause.READ_ONLY,
    "unable to open database file": Cause.READ_ONLY,
    "access permission denied": Cause.READ_ONLY,
    "database or disk is full": Cause.DISK_FULL,
    "disk I/O error": Cause.OTHER,
}
_OS_CAUSES = {
    errno.EACCES: Cause.READ_ONLY,
    errno.EPERM: Cause.READ_ONLY,
    errno.EROFS: Cause.READ_ONLY,
    errno.ENOSPC: Cause.DISK_FULL,
    errno.EDQUOT: Cause.DISK_FULL,
}


def damaged_unless(holds: object, otherwise: str = "an impossible figure") -> None:
    if not holds:
        raise DamagedError(otherwise)


@contextmanager
def diagnosed(path: Path) -> Iterator[None]:
    """Turn the system's and SQLite's known faults into UnavailableError and DamagedError."""
    try:
        yield
    except OSError as error:
        cause = _OS_CAUSES.get(error.errno or 0, Cause.OTHER)
        raise UnavailableError(cause, path, error.strerror or "") from error
    except sqlite3.DatabaseError as error:
        words = str(error)
        # The bare class is what Python raises for "corrupt" and "not a database", and for nothing else.
        # DataError is for a value of gigabytes, which only a garbled length can claim.
        if type(error) in (sqlite3.DatabaseError, sqlite3.DataError) or words == "unsupported file format":
            raise DamagedError(words) from error
        if _SQLITE_CAUSES.get(words) is Cause.LOCKED and not _offers_locks(path.parent):
            raise UnavailableError(Cause.NO_LOCKS, path.parent, words) from error
        if words in _SQLITE_CAUSES:
            raise UnavailableError(_SQLITE_CAUSES[words], path, words) from error
        raise


def _offers_locks(folder: Path) -> bool:
    """SQLite calls it "locked" when a network drive has no locks at all.

    It takes a file of its own, since closing the database would drop this program's locks on it.
    """
    if sys.platform != "win32":
        import fcntl
        import tempfile

        try:
            with tempfile.TemporaryFile(dir=folder) as probe:
                fcntl.lockf(probe, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return error.errno != errno.ENOLCK
    return True
