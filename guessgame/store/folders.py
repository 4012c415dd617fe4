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
    """A file or folder that the search has come upon."""

    path: Path
    why_not: InputError | None = None  # Why it is not to be read, if it is not.


def files_in(paths: Iterable[Path]) -> tuple[list[Path], list[Unread]]:
    """Split what is in those paths into the files to read, and those that do not look like rounds.

    Of the latter, any that a pupil may have meant to hand in, such as a zip file, come first.
    """
    found = [file for path in paths for file in _found_in(path)]
    not_rounds = [(path, why_not) for path, why_not in found if why_not]
    not_rounds.sort(key=lambda unread: unread[1].template == _NOT_ROUNDS)
    return [path for path, why_not in found if not why_not], not_rounds


def _found_in(path: Path) -> list[_Found]:
    """All that is in a folder, or else the path itself: a file, or an empty folder for loading to refuse."""
    try:
        found = list(_walk(path, 0, count(1))) if _is_folder(path) else []
    except InputError as error:
        return [_Found(path, error)]
    return found if any(file.path != path for file in found) else [_Found(path)]


def _walk(folder: Path, depth: int, entry_counter: Iterator[int]) -> Iterator[_Found]:
    """Search a folder and those in it. The counter is shared by the whole search, to limit it."""
    if depth > DEEPEST:
        yield _Found(
            folder, InputError("This folder is inside too many others. The limit is {most}.", most=DEEPEST)
        )
        return
    try:
        entries = sorted(filterfalse(_is_hidden, _listed(folder, entry_counter)))
    except OSError as error:
        yield _Found(folder, InputError("It cannot be read ({cause}).", cause=error.strerror))
        return
    if not entries:
        yield _Found(folder, InputError("That folder is empty."))
    is_data_folder = folder / files.SCORES in entries
    for entry in entries:
        # Of a data folder's own files, such as its settings and old copies, only the scores are wanted.
        is_unwanted = is_data_folder and entry.name != files.SCORES and files.OWN_FILE.fullmatch(entry.name)
        if _is_folder(entry):
            yield from _walk(entry, depth + 1, entry_counter)
        elif not is_unwanted:
            yield _Found(entry, _why_not(entry))


def _listed(folder: Path, entry_counter: Iterator[int]) -> list[Path]:
    names = []
    with os.scandir(folder) as entries:
        for entry in entries:
            if next(entry_counter) > MOST_FILES:
                raise InputError(
                    "It holds more than {most} files. Choose the folder that has only the rounds.",
                    most=MOST_FILES,
                )
            names.append(entry.name)
    return [folder / name for name in names]


def _why_not(file: Path) -> InputError | None:
    """Why a file's name shows that it holds no rounds, or None if it may hold some."""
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
    """Whether a file is to be passed over without a word."""
    if entry.name.startswith(".") or entry.name in _LITTER or files.DRAFT.fullmatch(entry.name):
        return True
    try:
        attributes = getattr(entry.lstat(), "st_file_attributes", 0)
    except OSError:
        return False
    # Copying to a share can set Windows's hidden attribute by accident, so it never hides rounds.
    return bool(attributes & stat.FILE_ATTRIBUTE_HIDDEN) and _why_not(entry) is not None
