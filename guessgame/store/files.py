"""Making and replacing files, so that links stay links, modes are kept and nothing is left half written."""

import errno
import os
import re
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from platformdirs import user_data_dir

from guessgame.model.refusal import InputError
from guessgame.store.trouble import Cause, UnavailableError

SCORES = "scores.sqlite3"
JOURNALS = ("-journal", "-wal")  # Another program may have put the file in WAL mode.
# All that a data folder holds, in this release or an earlier one.
OWN_FILE = re.compile(
    r"settings(-(damaged|before-upgrade)-.*)?\.json|errors\.log(\.1)?|QtProject\.(conf|ini)"
    r"|expiring-.*\.txt"
    r"|scores(-(backup|before-upgrade|before-merge|damaged|removed)-.*)?\.sqlite3(\.lock|-journal|-wal|-shm)?"
)
# No leading dot: a Samba share would mark a draft as hidden, and the mark outlasts the renaming.
DRAFT = re.compile(r"guessgame-[0-9a-f]{8}\.tmp")
_DEAD_DRAFT_SECONDS = 3600
_PRIVATE_FOLDER = 0o700
_USUAL_FOLDER = 0o777  # The umask narrows it.
# Windows raises FileNotFoundError for an unreachable share too. Only these of its codes, "file not found"
# and "path not found", mean what that error does on other systems, where it has no such code.
_PLAINLY_MISSING = (None, 2, 3)

_USUAL_FILE = 0o666  # The umask narrows it.
_PRIVATE_FILE = 0o600


def default_folder() -> Path:
    return Path(user_data_dir("guessgame", appauthor=False))


def make_folder(folder: Path) -> None:
    """Make a data folder unless it exists. The default one is closed to other accounts."""
    is_default = real(folder) == real(default_folder())
    folder.mkdir(mode=_PRIVATE_FOLDER if is_default else _USUAL_FOLDER, parents=True, exist_ok=True)


def is_absent(path: Path) -> bool:
    """Whether the file is certainly not there. Raises UnavailableError if its place is out of reach.

    Path.exists() also says no for a disk that is away, which would pass for an empty data folder.
    """
    try:
        path.stat()
    except FileNotFoundError as error:
        if getattr(error, "winerror", None) not in _PLAINLY_MISSING:
            raise UnavailableError(Cause.UNREACHABLE, path, error.strerror or "") from error
        return _nearest_existing(path, error) != path  # It may have been made in the meantime.
    return False


def _nearest_existing(path: Path, error: FileNotFoundError) -> Path:
    """The path, or else the nearest folder above it, that exists.

    Raises UnavailableError if the way ends at a link that leads nowhere, or at a drive that is not there.
    """
    away = Path(path.anchor)
    for part in (path, *path.parents):
        if part.exists():
            return part
        if os.path.lexists(part):
            away = part
            break
    raise UnavailableError(Cause.UNREACHABLE, away, error.strerror or "") from error


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def beside(database: Path, suffix: str) -> Path:
    """The path of a database's lock or journal.

    It follows links, so that all who use the file find the same.
    """
    path = real(database)
    return path.with_name(path.name + suffix)


def create(path: Path, *like: Path) -> None:
    """Create an empty file, with no permission that any of those others lacks, and in the first's group.

    Others that do not exist are ignored. If none does, the umask decides.
    """
    mode = _USUAL_FILE
    groups = []
    for other in like:
        try:
            status = other.stat()
        except FileNotFoundError:
            continue
        except OSError:
            mode &= _PRIVATE_FILE  # For all that can be told, it is private.
        else:
            mode &= status.st_mode | stat.S_IWUSR
            groups.append(status.st_gid)
    path.touch(mode, exist_ok=False)
    if groups:
        # Some file systems have no modes or groups, and only a group's members can give a file to it.
        with suppress(OSError):
            path.chmod(mode)
            if hasattr(os, "chown"):
                os.chown(path, -1, groups[0])


@contextmanager
def replacing(path: Path, *like: Path) -> Iterator[Path]:
    """Yield an empty draft, which takes the file's place once it is whole and on the disk.

    It has no permission that the old file, or any of those others, lacks.
    """
    target = real(path)
    if not (is_absent(target) or os.access(target, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    sweep_drafts(target.parent, _DEAD_DRAFT_SECONDS)
    draft = target.with_name(f"guessgame-{os.urandom(4).hex()}.tmp")
    create(draft, *like, target)
    try:
        yield draft
        _sync(draft, os.O_WRONLY)
        draft.replace(target)
        with suppress(OSError):  # Windows cannot open a folder, and some network disks cannot sync one.
            _sync(target.parent, os.O_RDONLY)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def write_errors_as_refusals(path: Path) -> Iterator[None]:
    """Turn a failure to write to a place that the player has chosen into an InputError."""
    try:
        yield
    except OSError as error:
        raise InputError("{path} cannot be written ({cause}).", path=path, cause=error.strerror) from error
    except UnavailableError as error:
        raise InputError("{path} cannot be written ({cause}).", path=path, cause=error.detail) from error


def restrict_to_folders_users(path: Path, folder: Path) -> None:
    """Take away the file's permissions for its group, and for others, if they cannot get into that folder.

    They may be kept out by a folder further up, such as a private home folder.
    """
    # A folder that the file lies in too keeps them away from it already.
    guards = {real(folder), *real(folder).parents} - set(real(path).parents)
    with suppress(OSError):  # Some file systems have no permissions.
        mode = stat.S_IMODE(path.stat().st_mode)
        for guard in guards:
            guard_mode = guard.stat().st_mode
            if not guard_mode & stat.S_IXGRP:
                mode &= ~stat.S_IRWXG
            if not guard_mode & stat.S_IXOTH:
                mode &= ~stat.S_IRWXO
        path.chmod(mode)


def sweep_drafts(folder: Path, older_than_seconds: float) -> None:
    """Delete the drafts that a killed program has left behind."""
    with suppress(OSError):
        for path in folder.glob("guessgame-*.tmp"):
            if DRAFT.fullmatch(path.name) and time.time() - path.stat().st_mtime >= older_than_seconds:
                path.unlink()


def keep_copy(path: Path, label: str) -> Path:
    """Copy a file to a name beside it that has a label and the time. Returns the copy's path."""
    kept_as = dated_name(path, label, datetime.now())
    with replacing(kept_as, path) as draft:
        shutil.copyfile(path, draft)
    return kept_as


def dated_name(path: Path, label: str, now: datetime) -> Path:
    return free_name(path.with_stem(f"{path.stem}-{label}-{now:%Y-%m-%d-%H%M%S}"))


def free_name(path: Path) -> Path:
    """The path, or if that is taken the first of NAME-2, NAME-3 and so on that is free."""
    names = (path if serial == 1 else path.with_stem(f"{path.stem}-{serial}") for serial in count(1))
    return next(filter(is_absent, names))


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
