"""Finding the files to read in a folder, as a school's learning platform unpacks it."""

import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from guessgame.model.refusal import N_, InputError
from guessgame.store.file.database import DATABASE_NAME

DEEPEST = 3
IS_SPREADSHEET = N_("It is a spreadsheet, which cannot be read back. Ask for it again with Hand In.")

_BESIDE_SCORES = re.compile(
    r"settings(-(damaged|before-upgrade)-.*)?\.json|errors\.log|QtProject\.(conf|ini)|guessgame-\w+\.tmp"
    r"|scores(-(backup|before-upgrade|damaged)-.*)?\.sqlite3(\.lock|-journal|-wal|-shm)?"
)
# Hidden where they are made, but not once they have been copied.
_LITTER = ("__MACOSX", "Thumbs.db", "desktop.ini")


class Found(NamedTuple):
    path: Path
    why_not: InputError | None = None  # Unless it is to be read.


def files_in(path: Path) -> list[Found]:
    """A file stands for itself, and so does a folder that has nothing to read, to be refused."""
    found = list(_walk(path, 0)) if _is_folder(path) else []
    return found if any(file.path != path for file in found) else [Found(path)]


def _walk(folder: Path, depth: int) -> Iterator[Found]:
    if depth > DEEPEST:
        yield Found(folder, InputError("It lies more than {most} folders deep.", most=DEEPEST))
        return
    try:
        entries = sorted(entry for entry in folder.iterdir() if not _is_hidden(entry))
    except OSError as error:
        yield Found(folder, InputError("It cannot be read ({cause}).", cause=error.strerror))
        return
    if not entries:
        yield Found(folder, InputError("That folder is empty."))
    has_scores = folder / DATABASE_NAME in entries
    for entry in entries:
        if _is_folder(entry):
            yield from _walk(entry, depth + 1)
        elif entry.name == DATABASE_NAME or not (has_scores and _BESIDE_SCORES.fullmatch(entry.name)):
            yield Found(entry, _why_not(entry))


def _why_not(file: Path) -> InputError | None:
    name = file.name.lower()
    if name == "settings.json":
        return InputError("It holds no rounds.")
    if name.endswith((".json", ".json.txt", ".sqlite3")):
        return None
    if name.endswith((".csv", ".xlsx", ".ods")):
        return InputError(IS_SPREADSHEET)
    if name.endswith(".zip"):
        return InputError("It is a zip file. Unpack it first.")
    return InputError("Its name does not end in .json.")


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
    return entry.name.startswith(".") or entry.name in _LITTER or bool(marked and _why_not(entry))
