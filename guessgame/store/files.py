"""Making and replacing files, so that links stay links, modes are kept and nothing is left half written."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from guessgame.store.trouble import Cause, UnavailableError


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


def create(path: Path, like: Path) -> None:
    """An empty file with the mode and group of another, or with the umask's if there is none."""
    path.touch(exist_ok=False)
    with suppress(OSError):  # Some file systems have neither, and a group is only for its members to give.
        shutil.copymode(like, path)
        if hasattr(os, "chown"):
            os.chown(path, -1, like.stat().st_gid)


@contextmanager
def replacing(path: Path, like: Path | None = None) -> Iterator[Path]:
    """An empty draft, which takes the file's place once it is whole and on the disk."""
    target = real(path)
    # No leading dot: a Samba share would mark the draft as hidden, and the mark outlasts the renaming.
    draft = target.with_name(f"guessgame-{os.urandom(4).hex()}.tmp")
    create(draft, like or target)
    try:
        yield draft
        _sync(draft, os.O_WRONLY)
        draft.replace(target)
        with suppress(OSError):  # Windows cannot open a folder, and some network disks cannot sync one.
            _sync(target.parent, os.O_RDONLY)
    finally:
        draft.unlink(missing_ok=True)


def keep_copy(path: Path, label: str) -> Path:
    kept_as = dated_name(path, label)
    with replacing(kept_as, like=path) as draft:
        shutil.copyfile(path, draft)
    return kept_as


def dated_name(path: Path, label: str) -> Path:
    stem = f"{path.stem}-{label}-{datetime.now():%Y-%m-%d-%H%M%S}"
    names = (path.with_stem(stem if serial == 1 else f"{stem}-{serial}") for serial in count(1))
    return next(filter(is_absent, names))


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
