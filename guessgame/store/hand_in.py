"""Writing one player's rounds into a class's folder, which may be one that cannot be read."""

import io
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from guessgame.model.refusal import InputError
from guessgame.store import export, sources
from guessgame.store.records import Facts

# What some system forbids in a file's name, and beginnings that hide it or make it look like an option.
_UNSAFE = re.compile(r"""[<>:"/\\|?*]|^[-.~=+@]|[. ]$""")
# Windows's devices, and the name of the game's own settings.
_TAKEN = re.compile(r"(settings|con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


class HandedIn(NamedTuple):
    path: Path
    rounds: int
    receipt: str  # By this the file is known again where it cannot be read.


def file_stem(player: str) -> str:
    stem = _UNSAFE.sub("_", "".join(char if char.isprintable() else "_" for char in player))
    return f"_{stem}" if _TAKEN.fullmatch(stem) else stem


def write(rounds: list[Facts], player: str, folder: Path, last_receipt: str) -> HandedIn:
    if not rounds:
        raise InputError("{name} has not played yet, so there is nothing to hand in.", name=player)
    export.write_json(rounds, text := io.StringIO())
    stem = file_stem(player)
    paths = (folder / (f"{stem}.json" if serial == 1 else f"{stem} ({serial}).json") for serial in count(1))
    try:
        path = next(
            path
            for path in paths
            if _create(path, text.getvalue()) or _replace_own(path, text.getvalue(), rounds, last_receipt)
        )
    except (FileNotFoundError, NotADirectoryError):
        raise InputError("There is no folder {path}", path=folder) from None
    except OSError as error:
        raise InputError("{path} cannot be written ({cause}).", path=folder, cause=error.strerror) from error
    return HandedIn(path, len(rounds), _receipt(path))


def _create(path: Path, text: str) -> bool:
    """False if the name is taken. Two pupils who hand in at once cannot both get it."""
    try:
        file = path.open("x", encoding="utf-8")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(text)
    except OSError:
        path.unlink()
        raise
    return True


def _replace_own(path: Path, text: str, rounds: list[Facts], last_receipt: str) -> bool:
    """A file is the player's own if it is just as they last left it, or if all its rounds are theirs."""
    is_own = bool(last_receipt) and _receipt(path) == last_receipt
    with suppress(InputError):
        earlier = {str(facts["uid"]) for facts in sources.read(path)}
        is_own |= bool(earlier) and earlier <= {facts["uid"] for facts in rounds}
    if is_own:
        with suppress(PermissionError):  # Some folders only let files be added.
            with export.writing(path, "json") as stream:
                stream.write(text)
            return True
    return False


def _receipt(path: Path) -> str:
    with suppress(OSError):
        status = path.stat()
        return f"{status.st_size} {status.st_mtime_ns} {path.name}"
    return ""
