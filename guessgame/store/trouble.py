"""What can go wrong with the data folder, told apart so that each case gets its own remedy."""

import errno
import sqlite3
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple


class Cause(Enum):
    LOCKED = auto()
    READ_ONLY = auto()
    DISK_FULL = auto()
    NEWER = auto()
    OTHER = auto()


class UnavailableError(Exception):
    """The database is best left as it is, and may work later."""

    def __init__(self, cause: Cause, path: Path, detail: str = "") -> None:
        super().__init__(detail or cause.name)
        self.cause, self.path, self.detail = cause, path, detail


class DamagedError(Exception):
    """The database holds something that the game cannot have written."""


class ContinuedElsewhereError(Exception):
    """Another window or terminal has moved in this round."""


class Rescue(NamedTuple):
    kept_as: Path
    rounds: int


# Python 3.10 has no SQLite error codes, so its messages have to do.
_DAMAGE = ("no such table", "no such column", "has no column", "unsupported file format", "Could not decode")
_CAUSES = {
    "locked": Cause.LOCKED,
    "readonly": Cause.READ_ONLY,
    "unable to open": Cause.READ_ONLY,
    "disk is full": Cause.DISK_FULL,
}
_OS_CAUSES = {
    errno.EACCES: Cause.READ_ONLY,
    errno.EPERM: Cause.READ_ONLY,
    errno.EROFS: Cause.READ_ONLY,
    errno.ENOSPC: Cause.DISK_FULL,
    errno.EDQUOT: Cause.DISK_FULL,
}


def is_damage(error: Exception) -> bool:
    if isinstance(error, sqlite3.OperationalError):
        return any(sign in str(error) for sign in _DAMAGE)
    # SQLite's own complaint is undecodable when it quotes a garbled schema.
    return type(error) in (DamagedError, sqlite3.DatabaseError, UnicodeDecodeError)


def unavailable(error: Exception, path: Path) -> UnavailableError:
    if isinstance(error, OSError):
        return UnavailableError(_OS_CAUSES.get(error.errno or 0, Cause.OTHER), path, error.strerror or "")
    cause = next((cause for sign, cause in _CAUSES.items() if sign in str(error)), Cause.OTHER)
    return UnavailableError(cause, path, str(error))
