"""Finding the files to read in a folder, as a school's learning platform unpacks it."""

import os
import stat
from collections.abc import Iterable, Iterator
from itertools import count, filterfalse
from pathlib import Path
from typing import NamedTuple

from guessgame.model.refusal import N_, InputError
from guessgame.store import files

Unread = tuple[Path, InputError]

DEEPEST = 3
MOST_FILES = 5000
_NOT_ROUNDS = N_("Its name does not end in .json.")
IS_ZIP = N_("It is a zip file. Unpack it first.")
IS_SPREADSHEET = N_("It is a spreadsheet, which cannot be read back. Ask for it again with Hand In.")

SPREADSHEETS = (".csv", ".xlsx", ".ods")
# Hidden where they are made, but not once they have been copied.
_LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini")


class _Found(NamedTuple):
    path: Path
    why_not: InputError | None = None  # Unless it is to be read.


def files_in(paths: Iterable[Path]) -> tuple[list[Path], list[Unread]]:
    """Those to read, and those that do not even look like rounds, with what may be a pupil's first."""
    found = [file for path in paths for file in _found_in(path)]
    not_rounds = [(path, why_not) for path, why_not in found if why_not]
    not_rounds.sort(key=lambda unread: unread[1].template == _NOT_ROUNDS)
    return [path for path, why_not in found if not why_not], not_rounds


def _found_in(path: Path) -> list[_Found]:
    """A file stands for itself, and so does a folder that has nothing to read, to be refused."""
    try:
        found = list(_walk(path, 0, count(1))) if _is_folder(path) else []
    except InputError as error:
        return [_Found(path, error)]
    return found if any(file.path != path for file in found) else [_Found(path)]


def _walk(folder: Path, depth: int, seen: Iterator[int]) -> Iterator[_Found]:
    if depth > DEEPEST:
        yield _Found(folder, InputError("It lies more than {most} folders deep.", most=DEEPEST))
        return
    try:
        entries = sorted(filterfalse(_is_hidden, _listed(folder, seen)))
    except OSError as error:
        yield _Found(folder, InputError("It cannot be read ({cause}).", cause=error.strerror))
        return
    if not entries:
        yield _Found(folder, InputError("That folder is empty."))
    has_scores = folder / files.SCORES in entries
    for entry in entries:
        if _is_folder(entry):
            yield from _walk(entry, depth + 1, seen)
        elif entry.name == files.SCORES or not (has_scores and files.OWN_FILE.fullmatch(entry.name)):
            yield _Found(entry, _why_not(entry))


def _listed(folder: Path, seen: Iterator[int]) -> list[Path]:
    names = []
    with os.scandir(folder) as entries:
        for entry in entries:
            if next(seen) > MOST_FILES:
                raise InputError(
                    "It holds more than {most} files. Choose the folder that has only the rounds.",
                    most=MOST_FILES,
                )
            names.append(entry.name)
    return [folder / name for name in names]


def _why_not(file: Path) -> InputError | None:
    name = file.name.lower()
    if name == "settings.json":
        return InputError("It holds no rounds.")
    if name.endswith((".json", ".json.txt", ".sqlite3")):
        return None
    if name.endswith(SPREADSHEETS):
        return InputError(IS_SPREADSHEET)
    if name.endswith(".zip"):
        return InputError(IS_ZIP)
    return InputError(_NOT_ROUNDS)


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False  # Reading it will tell why.


def _is_hidden(entry: Path) -> bool:
    """Windows's mark does not hide rounds, since copying to a network share can set it by accident."""
    try:
        marked = getattr(entry.lstat(), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    except OSError:
        marked = 0
    is_litter = entry.name in _LITTER or bool(files.DRAFT.fullmatch(entry.name))
    return entry.name.startswith(".") or is_litter or bool(marked and _why_not(entry))
