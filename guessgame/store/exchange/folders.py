"""Finding the files to read in a folder, as a school's learning platform unpacks it."""

import os
import re
import stat
from collections.abc import Iterator
from itertools import count, filterfalse
from pathlib import Path
from typing import NamedTuple

from guessgame.model.refusal import N_, InputError
from guessgame.store.file.database import DATABASE_NAME

DEEPEST = 3
MOST_FILES = 5000
NOT_ROUNDS = N_("Its name does not end in .json.")
IS_ZIP = N_("It is a zip file. Unpack it first.")
IS_SPREADSHEET = N_("It is a spreadsheet, which cannot be read back. Ask for it again with Hand In.")

_BESIDE_SCORES = re.compile(
    r"settings(-(damaged|before-upgrade)-.*)?\.json|errors\.log|QtProject\.(conf|ini)"
    r"|scores(-(backup|before-upgrade|damaged)-.*)?\.sqlite3(\.lock|-journal|-wal|-shm)?"
)
_DRAFT = re.compile(r"guessgame-\w+\.tmp")
# Hidden where they are made, but not once they have been copied.
_LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini")


class Found(NamedTuple):
    path: Path
    why_not: InputError | None = None  # Unless it is to be read.


def files_in(path: Path) -> list[Found]:
    """A file stands for itself, and so does a folder that has nothing to read, to be refused."""
    try:
        found = list(_walk(path, 0, count(1))) if _is_folder(path) else []
    except InputError as error:
        return [Found(path, error)]
    return found if any(file.path != path for file in found) else [Found(path)]


def _walk(folder: Path, depth: int, seen: Iterator[int]) -> Iterator[Found]:
    if depth > DEEPEST:
        yield Found(folder, InputError("It lies more than {most} folders deep.", most=DEEPEST))
        return
    try:
        entries = sorted(filterfalse(_is_hidden, _listed(folder, seen)))
    except OSError as error:
        yield Found(folder, InputError("It cannot be read ({cause}).", cause=error.strerror))
        return
    if not entries:
        yield Found(folder, InputError("That folder is empty."))
    has_scores = folder / DATABASE_NAME in entries
    for entry in entries:
        if _is_folder(entry):
            yield from _walk(entry, depth + 1, seen)
        elif entry.name == DATABASE_NAME or not (has_scores and _BESIDE_SCORES.fullmatch(entry.name)):
            yield Found(entry, _why_not(entry))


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
    if name.endswith((".csv", ".xlsx", ".ods")):
        return InputError(IS_SPREADSHEET)
    if name.endswith(".zip"):
        return InputError(IS_ZIP)
    return InputError(NOT_ROUNDS)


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
    is_litter = entry.name in _LITTER or bool(_DRAFT.fullmatch(entry.name))
    return entry.name.startswith(".") or is_litter or bool(marked and _why_not(entry))
