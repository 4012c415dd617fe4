"""A class is a folder: pupils hand in to it, and the teacher reads it. Each file brings its task."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from datetime import date, datetime, time
from itertools import count
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from guessgame.model.entry import dictionary_key, name_key
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, ForPuzzle, ForTask, TaskItem
from guessgame.model.tasks import require_few_enough
from guessgame.store import files, folders, loading, players, rounds, schema, scores, tasks
from guessgame.store.database import Store
from guessgame.store.folders import Unread
from guessgame.store.loading import Loaded, Progress, Skipped, silently
from guessgame.store.players import Player
from guessgame.store.records import Record, WrongValueError, checked_moment, to_entry
from guessgame.store.schema import Connection, Row
from guessgame.store.scores import Entrant
from guessgame.store.tasks import Task
from guessgame.store.trouble import UnavailableError

# What some system forbids in a file's name, and beginnings that hide it or make it look like an option.
_UNSAFE = re.compile(r"""[<>:"/\\|?*]|^[-.~=+@]|[. ]$""")
# Windows's devices, and the name of the game's own settings.
_TAKEN = re.compile(r"(settings|con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


class HandedIn(NamedTuple):
    """The file that Hand In has written, and how many rounds it holds."""

    path: Path
    rounds: int


class Paper(NamedTuple):
    """One pupil's tries in one file. An export, or a file of release 4.0, holds no task."""

    path: Path
    name: str
    player_uid: str
    tries: dict[TaskItem, list[Row]]
    task: Task
    given_at: datetime  # If that is not known, the start of the day on which it was handed in or last played.
    handed_in_at: datetime | None

    @property
    def rows(self) -> list[Row]:
        return [row for at_item in self.tries.values() for row in at_item]

    @property
    def time(self) -> datetime:
        """When it was handed in, as nearly as is known."""
        return self.handed_in_at or self.given_at

    @property
    def author(self) -> tuple[str, str]:
        """The name that it is signed with, and the player who handed it in."""
        return name_key(self.name), self.player_uid

    def has_task(self, task: Task) -> bool:
        """Whether its task is exactly that one, in any order."""
        return set(self.task) == set(task)

    def cut_to(self, task: Task) -> "Paper":
        """A copy that has only the tries at that task's items."""
        return self._replace(tries={item: self.tries[item] for item in task if item in self.tries})


class Lesson(NamedTuple):
    """A task that has been handed in."""

    task: Task
    day: date | None  # Of its first hand-in. None for the lesson that gathers the files which name no task.
    pupils: int


class ClassFolder(NamedTuple):
    """All that was read from a class's folder."""

    folder: Path
    papers: Sequence[Paper] = ()
    unread: Sequence[Unread] = ()
    skipped: Sequence[Skipped] = ()

    def lessons(self) -> list[Lesson]:
        """The tasks that were handed in: the newest day first, and of one day's, the one that most pupils
        hold.
        """
        by_task: dict[frozenset[TaskItem], list[Paper]] = {}
        for paper in sorted(self.papers, key=lambda paper: (paper.time, paper.path)):
            by_task.setdefault(frozenset(paper.task), []).append(paper)
        without_task = by_task.pop(frozenset(), [])
        lessons = [_lesson_of(papers) for papers in reversed(by_task.values())]
        lessons.sort(key=lambda lesson: (lesson.day, lesson.pupils), reverse=True)
        if without_task:
            items = _all_items(without_task)
            lessons.append(Lesson(items, None, len(_by_pupil(without_task, items))))
        return lessons

    def usual_lesson(self) -> Lesson | None:
        """The lesson to show first: the newest that two pupils hold, or else the newest of all.

        So one pupil's stray task does not hide the class's.
        """
        lessons = self.lessons()
        shared = [lesson for lesson in lessons if lesson.day and lesson.pupils > 1]
        return next(iter(shared or lessons), None)

    def pupils(self, task: Task) -> list[Entrant]:
        """The rows of a task's table: those who handed it in, and then those who handed in one like it.

        An item that is set again changes no earlier mark, since a row has only its own task's files.
        """
        holders = [paper for paper in self.papers if paper.has_task(task)]
        if not task or not holders:  # Nobody handed this task in, so all tries at its items count.
            return _in_order(_entrant(own, task) for own in _by_pupil(self.papers, task))
        usual = _by_pupil([*holders, *(paper for paper in self.papers if not paper.task)], task)
        days = {paper.time.date() for paper in holders}
        strays = self._strays(task, days, listed=[paper for own in usual for paper in own])
        return [
            *_in_order(_entrant(own, task) for own in usual),
            *_in_order(_stray_entrant(own, task) for own in _by_sitting(strays)),
        ]

    def _strays(self, task: Task, days: set[date], listed: Sequence[Paper]) -> list[Paper]:
        """The papers to list apart: their task only overlaps this one, and their pupil would have no row.

        Days are those on which the task itself was handed in, and listed are the papers that have a row.
        """
        overlapping = [
            paper for paper in self.papers if set(paper.task) & set(task) and not paper.has_task(task)
        ]
        listed_authors = {paper.author for paper in listed}
        from_lesson = [
            paper for paper in overlapping if paper.time.date() in days and paper.author not in listed_authors
        ]
        names_with_row = {name_key(paper.name) for paper in (*listed, *from_lesson)}
        tasks_from_lesson = {(paper.author, frozenset(paper.task)) for paper in from_lesson}

        def is_stray(paper: Paper) -> bool:
            # A pupil may hand in half of their task in the lesson, and all of it a day later.
            is_task_from_lesson = (paper.author, frozenset(paper.task)) in tasks_from_lesson
            return is_task_from_lesson or name_key(paper.name) not in names_with_row

        return [paper for paper in overlapping if is_stray(paper)]


def pupils_sharing_tries(pupils: Sequence[Entrant]) -> list[tuple[Entrant, ...]]:
    """Each group of pupils who have a try in common, as when two have played as one player."""
    indices_by_try: dict[str, list[int]] = {}
    for index, pupil in enumerate(pupils):
        for uid in sorted(pupil.try_uids):
            indices_by_try.setdefault(uid, []).append(index)
    shared = dict.fromkeys(tuple(indices) for indices in indices_by_try.values() if len(indices) > 1)
    groups = (tuple(pupils[index] for index in indices) for indices in shared)
    return [group for group in groups if not _is_one_pupil_under_several_tasks(group)]


def _is_one_pupil_under_several_tasks(rows: Sequence[Entrant]) -> bool:
    """Whether the rows have one name and different tasks, so that sharing a try is no surprise."""
    return len({row.names for row in rows}) == 1 and any(row.other_tasks for row in rows)


def file_stem(name: str) -> str:
    """A pupil's name, changed so that every system takes it as a file's name."""
    stem = _UNSAFE.sub("_", "".join(char if char.isprintable() else "_" for char in name))
    return f"_{stem}" if _TAKEN.fullmatch(stem) else stem


def hand_in(store: Store, player: Player, task: Task, folder: Path, now: datetime) -> HandedIn:
    """Write the task and the player's tries at its items to a file in that folder. Raises InputError.

    It is always a new file, so it works in a folder that only lets files be added.
    """
    if not task:
        raise InputError("There is no task to hand in. Add your teacher's message.")
    if not (tries := store.read(_tries_at, player, task)):
        raise InputError(
            "{name} has not tried this task yet, so there is nothing to hand in.", name=player.name
        )
    given_at = store.read(tasks.given_at, player, task)
    content = {
        "task": ForTask(task).text.split(),
        "given_at": given_at and given_at.isoformat(),
        "handed_in_at": now.isoformat(),
        "rounds": [to_entry(record) | {"player": player.name} for record in tries],
    }
    stem = file_stem(player.name)
    paths = (folder / (f"{stem}.json" if serial == 1 else f"{stem} ({serial}).json") for serial in count(1))
    with files.write_errors_as_refusals(folder):
        if not folder.is_dir():
            raise InputError("There is no folder {path}", path=folder)
        path = next(path for path in paths if _create_unless_taken(path, json.dumps(content) + "\n"))

    def remember(db: Connection) -> None:
        if players.get(db, player.uid):
            tasks.mark_handed_in(db, player, task, now)
            folder_text = str(folder.absolute())
            can_be_stored = players.is_text(folder_text)
            db.update("players", player.uid, {"hand_in_folder": folder_text if can_be_stored else ""})

    with suppress(UnavailableError):  # The teacher has the file all the same.
        store.write(remember)
    return HandedIn(path, len(tries))


def read_class(folder: Path, progress: Progress = silently) -> ClassFolder:
    """Read every file in a class's folder. One that cannot be read is listed with the reason."""
    chosen, not_rounds = folders.files_in([folder])
    papers: list[Paper] = []
    refused, skipped = [], []
    for file in loading.load_all(chosen, progress):
        if not isinstance(file, Loaded):
            refused.append(file)
            continue
        skipped += file.skipped
        try:
            with closing(file.db):
                papers += _papers_in(file)
        except InputError as cause:
            refused.append((file.path, cause))
    return ClassFolder(folder, papers, [*sorted(refused, key=itemgetter(0)), *not_rounds], skipped)


def tried_items(db: Connection, player: Player, task: Task) -> Task:
    """Those of the task's items of which Hand In would send a try."""
    tried = {record.item for record in _tries_at(db, player, task)}
    return tuple(item for item in task if item in tried)


def _tries_at(db: Connection, player: Player, task: Task) -> list[Record]:
    def at(item: TaskItem) -> list[Record]:
        column, value = ("code", item.code) if isinstance(item, ForCode) else ("ruleset", item.key)
        return rounds.select(db, f"WHERE {column} = ? AND player_uid = ?", value, player.uid)

    return sorted((record for item in task for record in at(item)), key=lambda record: record.started_at)


def _create_unless_taken(path: Path, text: str) -> bool:
    """Write a new file. False if the name is taken, even by a pupil who hands in at the same moment."""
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
        with suppress(OSError):
            path.unlink()
        raise
    return True


def _papers_in(file: Loaded) -> list[Paper]:
    """A paper for each player in the file who has tried a code or a puzzle. Raises InputError if none has."""
    task, given_at, handed_in_at = _heading_of(file)
    papers = []
    for player in players.everyone(file.db):
        rows = file.db.rows("SELECT * FROM rounds WHERE player_uid = ? ORDER BY start_micros", player.uid)
        if tries := _rows_by_item(rows):
            last = handed_in_at or checked_moment(rows[-1]["started_at"])
            that_day = datetime.combine(last, time(), last.tzinfo)
            papers.append(
                Paper(file.path, player.name, player.uid, tries, task, given_at or that_day, handed_in_at)
            )
    if not papers:
        raise InputError("It holds no try at a code or a puzzle.")
    return papers


def _rows_by_item(rows: Sequence[Row]) -> dict[TaskItem, list[Row]]:
    """Group the tries at codes and puzzles. Other rounds are left out."""
    by_item: dict[TaskItem, list[Row]] = {}
    for row in rows:
        if row["code"]:
            by_item.setdefault(ForCode(row["code"]), []).append(row)
        elif row["is_puzzle"]:
            by_item.setdefault(ForPuzzle(row["level"]), []).append(row)
    return by_item


def _heading_of(file: Loaded) -> tuple[Task, datetime | None, datetime | None]:
    """A file's task, when that was given, and when it was handed in. Raises InputError."""
    if not file.heading:
        return (), None, None
    words, given_at = file.heading.get("task"), file.heading.get("given_at")
    if not isinstance(words, list):
        words = []
    require_few_enough(words)
    items = [tasks.item_called(str(word)) for word in words]
    with suppress(WrongValueError):
        handed_in_at = checked_moment(str(file.heading.get("handed_in_at")))
        if items and all(items):
            task = tuple(dict.fromkeys(filter(None, items)))
            return task, checked_moment(str(given_at)) if given_at else None, handed_in_at
    raise InputError("Its task or its times cannot be read.")


def _all_items(papers: Sequence[Paper]) -> Task:
    """Every item that the papers have a try at, the most tried first. Dailies come last, by their date."""
    popularity = Counter(item for paper in papers for item in paper.tries)
    days = {
        item: row["day"]
        for paper in papers
        for item, rows in paper.tries.items()
        for row in rows
        if row["day"]
    }
    return tuple(sorted(popularity, key=lambda item: (days.get(item, ""), -popularity[item], repr(item))))


def _lesson_of(papers: list[Paper]) -> Lesson:
    """The lesson of all the papers of one task, which are in the order of handing in."""
    first = papers[0]
    return Lesson(first.task, first.time.date(), len(_by_pupil(papers, first.task)))


def _in_order(pupils: Iterable[Entrant]) -> list[Entrant]:
    return sorted(pupils, key=lambda pupil: (dictionary_key(pupil.names[0]), pupil.files))


def _by_sitting(papers: Sequence[Paper]) -> list[list[Paper]]:
    """Group each pupil's papers by the day on which they first handed that paper's task in.

    So items that were handed in one at a time make one row, and a later lesson makes another.
    """
    first_days: dict[tuple[tuple[str, str], frozenset[TaskItem]], date] = {}
    sittings: dict[tuple[tuple[str, str], date], list[Paper]] = {}
    for paper in sorted(papers, key=lambda paper: (paper.time, paper.path)):
        first_day = first_days.setdefault((paper.author, frozenset(paper.task)), paper.time.date())
        sittings.setdefault((paper.author, first_day), []).append(paper)
    return list(sittings.values())


def _by_pupil(papers: Sequence[Paper], task: Task) -> list[list[Paper]]:
    """Group the papers by their pupil. Each is cut down to the task, and left out if nothing remains."""
    cut = [paper.cut_to(task) for paper in papers]
    fullest_first = sorted((paper for paper in cut if paper.tries), key=lambda paper: -len(paper.rows))
    groups: list[list[Paper]] = []
    seen_by_try: dict[str, list[tuple[Paper, list[Paper]]]] = {}  # Each paper that has it, with its group.

    def group_for(paper: Paper) -> list[Paper]:
        for row in paper.rows:
            for fuller, fullers_group in seen_by_try.get(row["uid"], ()):
                if _are_one_pupil(paper, fuller):
                    return fullers_group
        groups.append([])
        return groups[-1]

    for paper in fullest_first:
        group = group_for(paper)
        group.append(paper)
        for row in paper.rows:
            seen_by_try.setdefault(row["uid"], []).append((paper, group))
    return groups


def _are_one_pupil(paper: Paper, fuller: Paper) -> bool:
    """Whether two papers have the same tries, or one name and the fuller has all the other's tries.

    One shared try is not enough, since it may have come with a data folder that every computer got.
    """
    ours, theirs = ({row["uid"] for row in each.rows} for each in (paper, fuller))
    return ours == theirs or (ours < theirs and name_key(paper.name) == name_key(fuller.name))


def _entrant(papers: list[Paper], task: Task) -> Entrant:
    """The row of one pupil's papers. Where several hold the same try, its furthest state counts."""
    furthest_last = sorted(
        (row for paper in papers for row in paper.rows),
        key=lambda row: (row["result"] != "unfinished", len(row["moves"]), row["passed_over"]),
    )
    papers = sorted(papers, key=lambda paper: (paper.time, paper.path))
    with closing(schema.empty()) as db:
        uid = players.add(db, Player(players.new_uid(), papers[-1].name)).uid
        for row in reversed(furthest_last):  # Of the rows with one uid, only the first is inserted.
            db.insert("rounds", row | {"id": None, "player_uid": uid})
        standings = {item: found[0] for item in task if (found := scores.own_standings(db, uid, item))}
    return Entrant(
        tuple({name_key(paper.name): paper.name for paper in papers}.values()),
        standings,
        tuple(sorted({paper.path for paper in papers})),
        min(paper.given_at for paper in papers),
        max(filter(None, (paper.handed_in_at for paper in papers)), default=None),
        frozenset(row["uid"] for row in furthest_last),
    )


def _stray_entrant(papers: list[Paper], task: Task) -> Entrant:
    """The row of a pupil who has handed in other tasks, with their tries at this one's items."""
    entrant = _entrant([paper.cut_to(task) for paper in papers], task)
    return entrant._replace(other_tasks=tuple(dict.fromkeys(paper.task for paper in papers)))
