"""A class is a folder: pupils hand their rounds in to it, and the teacher reads it. Nothing is stored."""

import io
import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date
from itertools import count
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import NamedTuple

from guessgame.model.entry import name_key
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, ForPuzzle, TaskItem
from guessgame.store import export, files, folders, loading, players, schema, scores
from guessgame.store.database import Store
from guessgame.store.folders import Unread
from guessgame.store.loading import Loaded, Progress, Skipped, silently
from guessgame.store.players import Player
from guessgame.store.records import to_entry
from guessgame.store.schema import Row
from guessgame.store.scores import Standing

# What some system forbids in a file's name, and beginnings that hide it or make it look like an option.
_UNSAFE = re.compile(r"""[<>:"/\\|?*]|^[-.~=+@]|[. ]$""")
# Windows's devices, and the name of the game's own settings.
_TAKEN = re.compile(r"(settings|con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


class HandedIn(NamedTuple):
    path: Path
    rounds: int


class Pupil(NamedTuple):
    names: tuple[str, ...]  # Several, if the same rounds were handed in under different names.
    standings: dict[TaskItem, Standing]
    files: tuple[Path, ...]
    skills: Sequence[float]  # Of the won and lost rounds that count.

    @property
    def player(self) -> str:
        return " / ".join(self.names)


class Class(NamedTuple):
    folder: Path
    pupils: list[Pupil]
    # The most tried first, and then those of a day, by its date. Each has its day, if any.
    items: dict[TaskItem, date | None]
    unread: list[Unread]
    skipped: list[Skipped]


class _Share(NamedTuple):
    """One player's rounds in one file."""

    path: Path
    name: str
    rows: list[Row]


def file_stem(name: str) -> str:
    stem = _UNSAFE.sub("_", "".join(char if char.isprintable() else "_" for char in name))
    return f"_{stem}" if _TAKEN.fullmatch(stem) else stem


def hand_in(store: Store, player: Player, folder: Path, progress: Progress = silently) -> HandedIn:
    """Always as a new file, under the player's name as given. Raises InputError."""
    own = (record for record in export.every_round(store, progress) if record.player_uid == player.uid)
    if not (
        total := export.write_json(
            (to_entry(each) | {"player": player.name} for each in own), text := io.StringIO()
        )
    ):
        raise InputError("{name} has not played yet, so there is nothing to hand in.", name=player.name)
    stem = file_stem(player.name)
    paths = (folder / (f"{stem}.json" if serial == 1 else f"{stem} ({serial}).json") for serial in count(1))
    with files.refusing(folder):
        if not folder.is_dir():
            raise InputError("There is no folder {path}", path=folder)
        return HandedIn(next(path for path in paths if _create(path, text.getvalue())), total)


def read_class(folder: Path, progress: Progress = silently) -> Class:
    chosen, not_rounds = folders.files_in([folder])
    shares: list[_Share] = []
    refused, skipped = [], []
    for file in loading.load_all(chosen, progress):
        if not isinstance(file, Loaded):
            refused.append(file)
            continue
        with closing(file.db):
            found = [*_shares_in(file)]
        shares += found
        skipped += file.skipped
        if not (found or file.skipped):
            refused.append((file.path, InputError("It holds no rounds.")))
    pupils = sorted(map(_pupil, _by_pupil(shares)), key=lambda pupil: (name_key(pupil.names[0]), pupil.files))
    popularity = Counter(item for pupil in pupils for item in pupil.standings)
    days = {
        item: day for pupil in pupils for item, each in pupil.standings.items() if (day := each.record.day)
    }
    in_order = sorted(popularity, key=lambda item: (days.get(item, date.min), -popularity[item], repr(item)))
    unread = [*sorted(refused, key=itemgetter(0)), *not_rounds]
    return Class(folder, pupils, {item: days.get(item) for item in in_order}, unread, skipped)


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


def _shares_in(file: Loaded) -> Iterator[_Share]:
    for player in players.everyone(file.db):
        if rows := file.db.rows("SELECT * FROM rounds WHERE player_uid = ?", player.uid):
            yield _Share(file.path, player.name, rows)


def _by_pupil(shares: list[_Share]) -> list[list[_Share]]:
    """Shares that have a round in common are one pupil's."""
    pupils: list[tuple[set[str], list[_Share]]] = []
    for share in shares:
        uids, own = {row["uid"] for row in share.rows}, [share]
        for same in [pupil for pupil in pupils if not uids.isdisjoint(pupil[0])]:
            pupils.remove(same)
            uids, own = uids | same[0], same[1] + own
        pupils.append((uids, own))
    return [own for _uids, own in pupils]


def _pupil(shares: list[_Share]) -> Pupil:
    furthest_last = sorted(
        (row for share in shares for row in share.rows),
        key=lambda row: (row["result"] != "unfinished", len(row["moves"]), row["passed_over"]),
    )
    rows = {row["uid"]: row for row in furthest_last}.values()
    tries = [row for row in rows if row["code"] or row["is_puzzle"]]
    items = {ForCode(row["code"]) if row["code"] else ForPuzzle(row["level"]) for row in tries}
    with closing(schema.empty()) as db:
        uid = players.add(db, Player(players.new_uid(), shares[-1].name)).uid
        for row in tries:
            db.insert("rounds", row | {"id": None, "player_uid": uid})
        standings = {item: found[0] for item in items if (found := scores.own_standings(db, uid, item))}
    counted = (
        row for row in rows if row["result"] in ("won", "lost") and not (row["is_puzzle"] or row["practice"])
    )
    return Pupil(
        tuple({name_key(share.name): share.name for share in shares}.values()),
        standings,
        tuple(dict.fromkeys(map(attrgetter("path"), shares))),
        [row["skill"] for row in counted],
    )
