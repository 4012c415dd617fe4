"""A class: the pupils in a folder of handed-in files, and how each did. Nothing is stored."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple, TypeVar

from guessgame.model.entry import name_key
from guessgame.model.levels import Level, family_of
from guessgame.model.refusal import InputError
from guessgame.model.round import Result
from guessgame.store import reading, tries
from guessgame.store.merging import FileRounds, Skipped
from guessgame.store.reading import Progress, Unread
from guessgame.store.records import HINT, Record
from guessgame.store.rows import Row, from_row
from guessgame.store.tries import Tries

K = TypeVar("K")


class Task(NamedTuple):
    """A code, a puzzle's key, or the day of a Daily Number. One of them is set."""

    code: str | None = None
    puzzle: str | None = None
    day: str | None = None


class Work(NamedTuple):
    """A pupil's first try at a code or a Daily Number, or all their tries at a puzzle."""

    row: Row
    tries: Tries | None = None

    @property
    def result(self) -> Result:
        result = Result(self.row["result"])
        return Result.ABANDONED if result is Result.UNFINISHED and self.row["passed_over"] else result

    @property
    def skill(self) -> float | None:
        skill = self.row["skill"]
        return skill if isinstance(skill, float) else None

    @property
    def attempts(self) -> int:
        return sum(move != HINT for move in str(self.row["moves"]).split())

    def record(self) -> Record:
        return from_row(self.row)


class Pupil(NamedTuple):
    names: tuple[str, ...]  # Several, if the same rounds were handed in under different names.
    files: tuple[Path, ...]
    work: dict[Task, Work]
    skills: list[float]  # Of the won and lost rounds that count.


class Class(NamedTuple):
    folder: Path
    pupils: list[Pupil]
    tasks: dict[Task, Record]  # The most tried first, each with one try, which tells its level and day.
    unread: list[Unread]
    skipped: list[Skipped]


def read_class(folder: Path, progress: Progress | None = None) -> Class:
    files, refused, not_rounds = reading.read_all([folder], progress)
    empty = [
        (file.path, InputError("It holds no rounds.")) for file in files if not (file.rows or file.skipped)
    ]
    pupils = sorted(map(_pupil, _by_pupil(files)), key=lambda pupil: (name_key(pupil.names[0]), pupil.files))
    examples = {task: work for pupil in pupils for task, work in pupil.work.items()}
    popularity = Counter(task for pupil in pupils for task in pupil.work)
    in_order = sorted(examples, key=lambda task: (-popularity[task], *map(str, task)))
    return Class(
        folder,
        pupils,
        {task: examples[task].record() for task in in_order},
        sorted([*refused, *not_rounds, *empty], key=itemgetter(0)),
        [each for file in files for each in file.skipped],
    )


class _Share(NamedTuple):
    """One player's rounds in one file."""

    path: Path
    rows: list[Row]


def _by_pupil(files: list[FileRounds]) -> list[list[_Share]]:
    """Shares that have a round in common are one pupil's."""
    pupils: list[tuple[set[object], list[_Share]]] = []
    for file in files:
        for rows in _grouped(file.rows, itemgetter("who")).values():
            uids = {row["uid"] for row in rows}
            shares = [_Share(file.path, rows)]
            for same in [pupil for pupil in pupils if not uids.isdisjoint(pupil[0])]:
                pupils.remove(same)
                uids |= same[0]
                shares = same[1] + shares
            pupils.append((uids, shares))
    return [shares for _uids, shares in pupils]


def _pupil(shares: list[_Share]) -> Pupil:
    furthest_last = sorted(
        (row for share in shares for row in share.rows),
        key=lambda row: (row["result"] != "unfinished", len(str(row["moves"])), row["passed_over"]),
    )
    latest = {row["uid"]: row for row in furthest_last}
    rows = sorted(latest.values(), key=itemgetter("practice", "begun", "uid"))
    work = {task: _work(task, at_task) for task, at_task in _grouped(rows, _task_of).items() if task}
    counted = (row for row in rows if _family(row).offers_ranking and not row["practice"])
    names = {share.rows[0]["who"]: str(share.rows[0]["player"]) for share in shares}
    return Pupil(
        tuple(names.values()),
        tuple(dict.fromkeys(share.path for share in shares)),
        work,
        [Work(row).skill or 0 for row in counted if row["result"] in ("won", "lost")],
    )


def _work(task: Task, rows: list[Row]) -> Work:
    if not task.puzzle:
        return Work(rows[0])
    tally = tries.tally(rows)
    return Work(next(row for row in rows if row["uid"] == tally.uid), tally)


def _task_of(row: Row) -> Task | None:
    if row["code"]:
        return Task(code=str(row["code"]))
    if _family(row).offers_coaching:
        return Task(puzzle=str(row["level"]))
    return Task(day=str(row["day"])) if row["day"] else None


def _family(row: Row) -> type[Level]:
    return family_of(str(row["level"])) or Level


def _grouped(rows: Iterable[Row], key: Callable[[Row], K]) -> dict[K, list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[key(row)].append(row)
    return groups
