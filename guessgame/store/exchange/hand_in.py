"""Writing one player's rounds into a class's folder, which may be one that cannot be read."""

import io
import os
import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from guessgame.model.refusal import InputError
from guessgame.model.stable_hash import stable_hash
from guessgame.store.exchange import export, sources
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
    """It is written whole under a free name, and then moved onto the player's earlier file.

    So where files can only be added, what stays behind is a proper file and no draft.
    """
    if not rounds:
        raise InputError("{name} has not played yet, so there is nothing to hand in.", name=player)
    export.write_json(rounds, text := io.StringIO())
    stem = file_stem(player)
    paths = (folder / (f"{stem}.json" if serial == 1 else f"{stem} ({serial}).json") for serial in count(1))
    earlier = None
    try:
        while not _create(path := next(paths), text.getvalue()):
            earlier = earlier or (path if _adds_to(path, rounds, last_receipt) else None)
        if earlier:
            with suppress(OSError):
                path = path.replace(earlier)
    except (FileNotFoundError, NotADirectoryError):
        raise InputError("There is no folder {path}", path=folder) from None
    except OSError as error:
        raise InputError("{path} cannot be written ({cause}).", path=folder, cause=error.strerror) from error
    return HandedIn(path, len(rounds), _receipt(path, rounds))


def _create(path: Path, text: str) -> bool:
    """False if the name is taken. Two pupils who hand in at once cannot both get it."""
    try:
        file = path.open("x", encoding="utf-8")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink()
        raise
    return True


def _adds_to(path: Path, rounds: list[Facts], last_receipt: str) -> bool:
    """Whether the rounds include all that the file has. If it cannot be read, the receipt has to tell."""
    try:
        earlier = sources.read(path).rounds
    except InputError:
        count = last_receipt.partition(" ")[0]
        return count.isdecimal() and _receipt(path, rounds[: int(count)]) == last_receipt
    now = {facts["uid"]: facts for facts in rounds}
    return bool(earlier) and all(_goes_on(facts, now.get(str(facts["uid"]))) for facts in earlier)


def _goes_on(earlier: Facts, later: Facts | None) -> bool:
    if later is None or earlier.get("result") not in ("unfinished", later["result"]):
        return False
    return str(later["moves"]).startswith(str(earlier.get("moves")).removesuffix("]"))


def _receipt(path: Path, rounds: list[Facts]) -> str:
    digest = stable_hash(" ".join(str(facts["uid"]) for facts in rounds)) % 2**64
    with suppress(OSError):
        status = path.stat()
        return f"{len(rounds)} {digest} {status.st_size} {status.st_mtime_ns} {path.name}"
    return ""
