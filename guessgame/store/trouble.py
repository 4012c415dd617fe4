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
    """Why the score file cannot be used."""

    LOCKED = auto()
    NO_LOCKS = auto()
    READ_ONLY = auto()
    DISK_FULL = auto()
    UNREACHABLE = auto()
    NEWER = auto()
    OTHER = auto()


class UnavailableError(Exception):
    """The score file cannot be used now. It is best left as it is, and may work later."""

    def __init__(self, cause: Cause, path: Path, detail: str = "") -> None:
        super().__init__(detail or cause.name)
        self.cause = cause
        self.path = path
        self.detail = detail


class DamagedError(Exception):
    """A file holds something that the game cannot have written."""


class RoundMovedError(Exception):
    """Another window or terminal has moved in this round."""


class PlayerGoneError(Exception):
    """Another window or terminal has removed the player."""


class Rescue(NamedTuple):
    """A notice that a damaged score file was set aside, and how many of its rounds were saved."""

    kept_as: Path
    rounds: int


class BrokenSettings(NamedTuple):
    """A notice that a settings file which was not JSON was set aside."""

    kept_as: Path


Notice = Rescue | BrokenSettings

_SQLITE_CAUSES = {
    "SQLITE_BUSY": Cause.LOCKED,
    "SQLITE_PROTOCOL": Cause.LOCKED,
    "SQLITE_READONLY": Cause.READ_ONLY,
    "SQLITE_CANTOPEN": Cause.READ_ONLY,
    "SQLITE_PERM": Cause.READ_ONLY,
    "SQLITE_FULL": Cause.DISK_FULL,
    "SQLITE_IOERR": Cause.OTHER,
}
_OS_CAUSES = {
    errno.EACCES: Cause.READ_ONLY,
    errno.EPERM: Cause.READ_ONLY,
    errno.EROFS: Cause.READ_ONLY,
    errno.ENOSPC: Cause.DISK_FULL,
    errno.EDQUOT: Cause.DISK_FULL,
}


def damaged_unless(holds: object, otherwise: str = "an impossible figure") -> None:
    """Raise DamagedError unless something holds that is true of every file that the game writes."""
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
        if _is_damage(error):
            raise DamagedError(str(error)) from error
        # Python 3.10 gives no code, so there the player gets SQLite's own words.
        code = "_".join(getattr(error, "sqlite_errorname", "SQLITE_IOERR").split("_")[:2])
        if not isinstance(error, sqlite3.OperationalError) or code not in _SQLITE_CAUSES:
            raise
        if _SQLITE_CAUSES[code] in (Cause.LOCKED, Cause.OTHER) and not _offers_locks(path.parent):
            raise UnavailableError(Cause.NO_LOCKS, path.parent, str(error)) from error
        raise UnavailableError(_SQLITE_CAUSES[code], path, str(error)) from error


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    """Whether an error of SQLite's means that the file is damaged.

    The bare class stands for "corrupt" and "not a database", and DataError for a garbled length. One garbled
    field of the header has no class of its own.
    """
    return (
        type(error) in (sqlite3.DatabaseError, sqlite3.DataError) or str(error) == "unsupported file format"
    )


def _offers_locks(folder: Path) -> bool:
    """Whether files in a folder can be locked. SQLite says "locked" on a drive that has no locks at all.

    The test uses a temporary file, since closing the database would drop this program's locks on it.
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
