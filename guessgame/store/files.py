"""Making and replacing files, so that links stay links, modes are kept and nothing is left half written."""

import errno
import os
import re
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime
from itertools import count
from pathlib import Path

from guessgame.model.refusal import InputError
from guessgame.store.trouble import Cause, UnavailableError

SCORES = "scores.sqlite3"
JOURNALS = ("-journal", "-wal")  # Another program may have put the file in WAL mode.
# All that a data folder holds, in this release or an earlier one.
OWN_FILE = re.compile(
    r"settings(-(damaged|before-upgrade)-.*)?\.json|errors\.log(\.1)?|QtProject\.(conf|ini)"
    r"|scores(-(backup|before-upgrade|before-merge|damaged|removed)-.*)?\.sqlite3(\.lock|-journal|-wal|-shm)?"
)
# No leading dot: a Samba share would mark a draft as hidden, and the mark outlasts the renaming.
DRAFT = re.compile(r"guessgame-[0-9a-f]{8}\.tmp")
DAYS_KEPT = 30
_EXPIRING = re.compile(r"scores-(?:removed|before-merge)-(\d{4}-\d\d-\d\d)-[-\d]+\.sqlite3")
_FIRST_EXPIRING = "2026-12-29"  # No release made such a file before, so an earlier date is a wrong clock's.
_DEAD_DRAFT_SECONDS = 3600


def is_absent(path: Path) -> bool:
    """Whether it is certainly not there. Path.exists() also says so when the disk does not answer."""
    try:
        path.stat()
    except FileNotFoundError:
        pass
    else:
        return False
    for part in (path, *path.parents):
        with suppress(FileNotFoundError):
            part.lstat()
            if part.is_symlink() and not part.exists():
                raise UnavailableError(Cause.AWAY, part)
            break
    return True


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def beside(database: Path, suffix: str) -> Path:
    """Beside the file itself, so that all who link to it find the same lock and journal."""
    path = real(database)
    return path.with_name(path.name + suffix)


def create(path: Path, *like: Path) -> None:
    """An empty file, no more open than any of those others that exist, or else as the umask has it."""
    models, mode = [], 0o666
    for other in like:
        try:
            models.append(other.stat())
            mode &= models[-1].st_mode | stat.S_IWUSR
        except FileNotFoundError:
            pass
        except OSError:
            mode &= 0o600  # It may be private.
    path.touch(mode, exist_ok=False)
    if models:
        with suppress(
            OSError
        ):  # Some file systems have neither, and a group is only for its members to give.
            path.chmod(mode)
            if hasattr(os, "chown"):
                os.chown(path, -1, models[0].st_gid)


@contextmanager
def replacing(path: Path, *like: Path) -> Iterator[Path]:
    """An empty draft, which takes the file's place once it is whole and on the disk."""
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
def refusing(path: Path) -> Iterator[None]:
    """For a place that the player has chosen."""
    try:
        yield
    except OSError as error:
        raise InputError("{path} cannot be written ({cause}).", path=path, cause=error.strerror) from error


def sweep_drafts(folder: Path, older_than_seconds: float) -> None:
    """Delete those that a kill has left behind."""
    with suppress(OSError):
        for path in folder.glob("guessgame-*.tmp"):
            if DRAFT.fullmatch(path.name) and time.time() - path.stat().st_mtime >= older_than_seconds:
                path.unlink()


def delete_expired(folder: Path, today: date) -> None:
    for path in folder.glob("scores-*"):
        dated = _EXPIRING.fullmatch(path.name)
        with suppress(OSError, ValueError):
            if (
                dated
                and dated[1] >= _FIRST_EXPIRING
                and (today - date.fromisoformat(dated[1])).days > DAYS_KEPT
            ):
                path.unlink()


def keep_copy(path: Path, label: str) -> Path:
    kept_as = dated_name(path, label, datetime.now())
    with replacing(kept_as, path) as draft:
        shutil.copyfile(path, draft)
    return kept_as


def dated_name(path: Path, label: str, now: datetime) -> Path:
    return free_name(path.with_stem(f"{path.stem}-{label}-{now:%Y-%m-%d-%H%M%S}"))


def free_name(path: Path) -> Path:
    names = (path if serial == 1 else path.with_stem(f"{path.stem}-{serial}") for serial in count(1))
    return next(filter(is_absent, names))


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
