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
        return self.handed_in_at or self.given_at

    @property
    def author(self) -> tuple[str, str]:
        """The name that it is signed with, and the player who handed it in."""
        return name_key(self.name), self.player_uid

    def holds(self, task: Task) -> bool:
        """Whether its task is exactly that one, in any order."""
        return set(self.task) == set(task)

    def cut_to(self, task: Task) -> "Paper":
        """With only the tries at that task's items."""
        return self._replace(tries={item: self.tries[item] for item in task if item in self.tries})


class Lesson(NamedTuple):
    """A task that has been handed in."""

    task: Task
    day: date | None  # Of its first hand-in. Without one, it is all that the files without a task hold.
    pupils: int


class Class(NamedTuple):
    """All that was read from a class's folder."""

    folder: Path
    papers: Sequence[Paper] = ()
    unread: Sequence[Unread] = ()
    skipped: Sequence[Skipped] = ()

    def lessons(self) -> list[Lesson]:
        """The newest day first, and of one day's, the one that most pupils hold."""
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
        """The newest that two pupils hold, so that one's stray task does not hide it. Or else the newest."""
        lessons = self.lessons()
        shared = [lesson for lesson in lessons if lesson.day and lesson.pupils > 1]
        return next(iter(shared or lessons), None)

    def pupils(self, task: Task) -> list[Entrant]:
        """The rows of a task's table: those who handed it in, and then those who handed in one like it.

        An item that is set again changes no earlier mark, since a row has only its own task's files.
        """
        holders = [paper for paper in self.papers if paper.holds(task)]
        if not task or not holders:  # It has been pasted, so all tries at its items count.
            return _in_order(_entrant(own, task) for own in _by_pupil(self.papers, task))
        usual = _by_pupil([*holders, *(paper for paper in self.papers if not paper.task)], task)
        days = {paper.time.date() for paper in holders}
        strays = self._strays(task, days, listed=[paper for own in usual for paper in own])
        return [
            *_in_order(_entrant(own, task) for own in usual),
            *_in_order(_entrant_apart(own, task) for own in _by_sitting(strays)),
        ]

    def _strays(self, task: Task, days: set[date], listed: Sequence[Paper]) -> list[Paper]:
        """The papers with another task that shares an item, whose pupils would be missing from the table."""
        authors = {paper.author for paper in listed}
        sharing = [paper for paper in self.papers if set(paper.task) & set(task) and not paper.holds(task)]
        on_those_days = [
            paper for paper in sharing if paper.time.date() in days and paper.author not in authors
        ]
        names = {name_key(paper.name) for paper in (*listed, *on_those_days)}
        # They may have finished on a later day what they handed in on one of those.
        begun = {(paper.author, frozenset(paper.task)) for paper in on_those_days}
        return [
            paper
            for paper in sharing
            if name_key(paper.name) not in names or (paper.author, frozenset(paper.task)) in begun
        ]


def shared_tries(pupils: Sequence[Entrant]) -> list[tuple[Entrant, ...]]:
    """Each group of rows that have a try in common, as when two pupils have played as one player."""
    rows_of_try: dict[str, list[int]] = {}
    for row, pupil in enumerate(pupils):
        for uid in sorted(pupil.try_uids):
            rows_of_try.setdefault(uid, []).append(row)
    shared = dict.fromkeys(tuple(rows) for rows in rows_of_try.values() if len(rows) > 1)
    groups = (tuple(pupils[row] for row in rows) for rows in shared)
    return [group for group in groups if not _are_one_pupils_tasks(group)]


def _are_one_pupils_tasks(rows: Sequence[Entrant]) -> bool:
    """Whether the rows have one name and different tasks, so that sharing a try is no surprise."""
    return len({row.names for row in rows}) == 1 and any(row.other_tasks for row in rows)


def file_stem(name: str) -> str:
    stem = _UNSAFE.sub("_", "".join(char if char.isprintable() else "_" for char in name))
    return f"_{stem}" if _TAKEN.fullmatch(stem) else stem


def hand_in(store: Store, player: Player, task: Task, folder: Path, now: datetime) -> HandedIn:
    """The task and the player's tries at its items, signed with the name as given. Raises InputError.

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
    with files.refusing(folder):
        if not folder.is_dir():
            raise InputError("There is no folder {path}", path=folder)
        path = next(path for path in paths if _create(path, json.dumps(content) + "\n"))

    def remember(db: Connection) -> None:
        if players.get(db, player.uid):
            tasks.note_handed_in(db, player, task, now)
            db.update(
                "players",
                player.uid,
                {"hand_in_folder": whole if players.is_text(whole := str(folder.absolute())) else ""},
            )

    with suppress(UnavailableError):  # The teacher has the file all the same.
        store.write(remember)
    return HandedIn(path, len(tries))


def read_class(folder: Path, progress: Progress = silently) -> Class:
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
    return Class(folder, papers, [*sorted(refused, key=itemgetter(0)), *not_rounds], skipped)


def tried_items(db: Connection, player: Player, task: Task) -> Task:
    """Those of the task's items of which Hand In would send a try."""
    tried = {record.item for record in _tries_at(db, player, task)}
    return tuple(item for item in task if item in tried)


def _tries_at(db: Connection, player: Player, task: Task) -> list[Record]:
    def at(item: TaskItem) -> list[Record]:
        column, value = ("code", item.code) if isinstance(item, ForCode) else ("ruleset", item.key)
        return rounds.select(db, f"WHERE {column} = ? AND player_uid = ?", value, player.uid)

    return sorted((record for item in task for record in at(item)), key=lambda record: record.started_at)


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
        with suppress(OSError):
            path.unlink()
        raise
    return True


def _papers_in(file: Loaded) -> list[Paper]:
    """Raises InputError."""
    task, given_at, handed_in_at = _heading_of(file)
    papers = []
    for player in players.everyone(file.db):
        tries: dict[TaskItem, list[Row]] = {}
        query = "SELECT * FROM rounds WHERE player_uid = ? ORDER BY start_micros"
        for row in (rows := file.db.rows(query, player.uid)):
            if row["code"] or row["is_puzzle"]:
                tries.setdefault(ForCode(row["code"]) if row["code"] else ForPuzzle(row["level"]), []).append(
                    row
                )
        if tries:
            last = handed_in_at or checked_moment(rows[-1]["started_at"])
            that_day = datetime.combine(last, time(), last.tzinfo)
            papers.append(
                Paper(file.path, player.name, player.uid, tries, task, given_at or that_day, handed_in_at)
            )
    if not papers:
        raise InputError("It holds no try at a code or a puzzle.")
    return papers


def _heading_of(file: Loaded) -> tuple[Task, datetime | None, datetime | None]:
    if not file.heading:
        return (), None, None
    words, given_at = file.heading.get("task"), file.heading.get("given_at")
    require_few_enough(words := words if isinstance(words, list) else [])
    items = [tasks.item_called(str(word)) for word in words]
    with suppress(WrongValueError):
        handed_in_at = checked_moment(str(file.heading.get("handed_in_at")))
        if items and all(items):
            task = tuple(dict.fromkeys(filter(None, items)))
            return task, checked_moment(str(given_at)) if given_at else None, handed_in_at
    raise InputError("Its task or its times cannot be read.")


def _all_items(papers: Sequence[Paper]) -> Task:
    """The most tried first, and then those of a day, by its date."""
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
    """For all the papers of one task, the first to be handed in first."""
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
    cut = (paper.cut_to(task) for paper in papers)
    pupils: list[list[Paper]] = []
    holders: dict[str, list[tuple[Paper, list[Paper]]]] = {}  # By a try's uid: each paper, with its pupil's.
    for paper in sorted((each for each in cut if each.tries), key=lambda each: -len(each.rows)):
        sharing = (holder for row in paper.rows for holder in holders.get(row["uid"], ()))
        if not (own := next((own for fuller, own in sharing if _are_one_pupil(paper, fuller)), [])):
            pupils.append(own)
        own.append(paper)
        for row in paper.rows:
            holders.setdefault(row["uid"], []).append((paper, own))
    return pupils


def _are_one_pupil(paper: Paper, fuller: Paper) -> bool:
    """One shared try is not enough, since it may have come with a data folder that every computer got."""
    ours, theirs = ({row["uid"] for row in each.rows} for each in (paper, fuller))
    return ours == theirs or (ours < theirs and name_key(paper.name) == name_key(fuller.name))


def _entrant(papers: list[Paper], task: Task) -> Entrant:
    """The furthest state of each try counts."""
    furthest_last = sorted(
        (row for paper in papers for row in paper.rows),
        key=lambda row: (row["result"] != "unfinished", len(row["moves"]), row["passed_over"]),
    )
    papers = sorted(papers, key=lambda paper: (paper.time, paper.path))
    with closing(schema.empty()) as db:
        uid = players.add(db, Player(players.new_uid(), papers[-1].name)).uid
        for row in reversed(furthest_last):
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


def _entrant_apart(papers: list[Paper], task: Task) -> Entrant:
    """The row of a pupil who has handed in other tasks, with their tries at this one's items."""
    entrant = _entrant([paper.cut_to(task) for paper in papers], task)
    return entrant._replace(other_tasks=tuple(dict.fromkeys(paper.task for paper in papers)))
