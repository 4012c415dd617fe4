"""Reading many files for Import and for Class. One bad file never stops the others."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from guessgame.model.refusal import InputError
from guessgame.store.exchange import folders, merging, sources
from guessgame.store.exchange.merging import FileRounds
from guessgame.store.records import Facts

Progress = Callable[[int, int], None]  # How much is done, of how much. It may raise, to cancel.
Unread = tuple[Path, InputError]

_ROUNDS_BETWEEN_REPORTS = 200


class Reading(NamedTuple):
    files: list[FileRounds]
    refused: list[Unread]
    not_rounds: list[Unread]  # What lay in a folder, and did not even look like rounds.


def read_all(paths: Iterable[Path], progress: Progress | None) -> Reading:
    found = [file for path in paths for file in folders.files_in(path)]
    not_rounds = [(path, why_not) for path, why_not in found if why_not]
    not_rounds.sort(
        key=lambda unread: unread[1].template == folders.NOT_ROUNDS
    )  # What may be a pupil's first.
    chosen = [path for path, why_not in found if not why_not]
    if not chosen:
        return Reading([], refused=not_rounds, not_rounds=[])
    reading = Reading([], [], not_rounds)
    for index, path in enumerate(chosen):
        read = _read_file(path, partial(_reporting, part=index, parts=len(chosen), progress=progress))
        if isinstance(read, InputError):
            reading.refused.append((path, read))
        else:
            reading.files.append(read)
    return reading


def _read_file(path: Path, reporting: Callable[[list[Facts]], Iterator[Facts]]) -> FileRounds | InputError:
    """A refusal is made anew, since one that was raised would keep the whole file in memory."""
    try:
        return _replayed(path, reporting)
    except InputError as cause:
        return InputError(cause.template, **cause.values)
    except MemoryError:
        pass
    return InputError("It is too large for this computer's free memory.")


def _replayed(path: Path, reporting: Callable[[list[Facts]], Iterator[Facts]]) -> FileRounds:
    source = sources.read(path)
    return merging.replayed(path, reporting(source.rounds), source.profiles)


def _reporting(items: list[Facts], part: int, parts: int, progress: Progress | None) -> Iterator[Facts]:
    for done, item in enumerate(items):
        if progress and not done % _ROUNDS_BETWEEN_REPORTS:
            progress(100 * part + 100 * done // len(items), 100 * parts)
        yield item
