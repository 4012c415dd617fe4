"""A class: the pupils in a folder of handed-in files, and how each did. Nothing is stored."""

from collections import Counter
from datetime import date
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from guessgame.model.entry import name_key
from guessgame.model.levels import Place
from guessgame.model.refusal import InputError
from guessgame.store.exchange import reading
from guessgame.store.exchange.merging import FileRounds, Skipped
from guessgame.store.exchange.reading import Progress, Unread
from guessgame.store.queries.work import Item, Participant, grouped, participant
from guessgame.store.records import checked_day
from guessgame.store.rows import Row


class Class(NamedTuple):
    folder: Path
    pupils: list[Participant]
    # The most tried first, and then those of a day, by its date. Each has its day, if any.
    items: dict[Item, date | None]
    unread: list[Unread]
    skipped: list[Skipped]


def read_class(folder: Path, progress: Progress | None = None) -> Class:
    files, refused, not_rounds = reading.read_all([folder], progress)
    empty = [
        (file.path, InputError("It holds no rounds.")) for file in files if not (file.rows or file.skipped)
    ]
    pupils = sorted(map(_pupil, _by_pupil(files)), key=lambda pupil: (name_key(pupil.names[0]), pupil.files))
    popularity = Counter(item for pupil in pupils for item in pupil.work)
    days = {
        item: checked_day(day)
        for pupil in pupils
        for item, work in pupil.work.items()
        if (day := work.row["day"])
    }
    in_order = sorted(popularity, key=lambda item: (days.get(item, date.min), -popularity[item], repr(item)))
    return Class(
        folder,
        pupils,
        {item: days.get(item) for item in in_order},
        [*sorted([*refused, *empty], key=itemgetter(0)), *not_rounds],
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
        for rows in grouped(file.rows, itemgetter("who")).values():
            uids = {row["uid"] for row in rows}
            shares = [_Share(file.path, rows)]
            for same in [pupil for pupil in pupils if not uids.isdisjoint(pupil[0])]:
                pupils.remove(same)
                uids |= same[0]
                shares = same[1] + shares
            pupils.append((uids, shares))
    return [shares for _uids, shares in pupils]


def _pupil(shares: list[_Share]) -> Participant:
    furthest_last = sorted(
        (row for share in shares for row in share.rows),
        key=lambda row: (row["result"] != "unfinished", len(str(row["moves"])), row["passed_over"]),
    )
    latest = {row["uid"]: row for row in furthest_last}
    rows = sorted(latest.values(), key=itemgetter("begun", "uid"))
    counted = (row for row in rows if row["place"] != Place.PUZZLES.value and not row["practice"])
    names = {share.rows[0]["who"]: str(share.rows[0]["player"]) for share in shares}
    return participant(names.values(), rows)._replace(
        files=tuple(dict.fromkeys(share.path for share in shares)),
        skills=[itemgetter("skill")(row) for row in counted if row["result"] in ("won", "lost")],
    )
