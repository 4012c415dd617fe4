"""Carrying rounds into the scores and out of them."""

import shutil
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection, Row
from tempfile import TemporaryDirectory
from typing import NamedTuple, TextIO

from guessgame.model.entry import name_key
from guessgame.model.refusal import InputError
from guessgame.store import files
from guessgame.store.exchange import export, hand_in, merging, reading
from guessgame.store.exchange.export import STANDARD, Dialect
from guessgame.store.exchange.hand_in import HandedIn
from guessgame.store.exchange.merging import Skipped
from guessgame.store.exchange.reading import Progress, Unread
from guessgame.store.file import connections
from guessgame.store.file.database import DATABASE_NAME, T
from guessgame.store.queries import rounds
from guessgame.store.scores import Scores
from guessgame.store.trouble import UnavailableError


class Imported(NamedTuple):
    added: int
    present: Counter[str]  # By the player.
    skipped: list[Skipped]
    refused: list[Unread]
    not_rounds: list[Unread]
    backup: Path | None
    renamed: tuple[tuple[str, str], ...]  # A player's name in a file, and here.
    arrived: list[str]  # The players who are new here.


class Porter:
    """Each method raises UnavailableError while the data folder cannot be used."""

    def __init__(self, scores: Scores) -> None:
        self._scores = scores
        self._database = scores.database

    def everything(self, convert: Callable[[Row], T], progress: Progress | None = None) -> Iterator[T]:
        """Every row, oldest first, in constant memory and without holding the database."""

        def next_page(connection: Connection) -> list[tuple[Row, T]]:
            return [(row, convert(row)) for row in rounds.page_after(connection, last)]

        total = self._database.read(rounds.count)
        done = 0
        last = None
        while page := self._database.read(next_page):
            yield from (converted for _row, converted in page)
            done += len(page)
            last = page[-1][0]
            if progress:
                progress(done, max(done, total))

    def export(
        self, stream: TextIO, form: str, progress: Progress | None = None, dialect: Dialect = STANDARD
    ) -> int:
        """Write every round as "json" or "csv", and say how many there were."""
        every_round = self.everything(export.exported, progress)
        return (
            export.write_csv(every_round, stream, dialect)
            if form == "csv"
            else export.write_json(every_round, stream)
        )

    def export_file(
        self, path: Path, form: str, progress: Progress | None = None, dialect: Dialect = STANDARD
    ) -> int:
        """Raises OSError if the file cannot be written. An old one stays until the new one is whole."""
        with export.writing(path, form) as stream:
            return self.export(stream, form, progress, dialect)

    def back_up(self, path: Path) -> None:
        """Raises OSError and InputError if the file cannot be written."""
        if files.real(path) == files.real(self._database.path):
            raise InputError("That is the score file itself. Choose another place.")
        # Made aside, since SQLite may not get its locks on a memory stick or a network disk.
        with TemporaryDirectory(prefix="guessgame-") as folder:
            (copy := Path(folder, DATABASE_NAME)).touch()
            self._database.read(partial(connections.copy, target=copy))
            with files.replacing(path) as draft:
                shutil.copyfile(copy, draft)

    def hand_in(self, player: str, folder: Path, progress: Progress | None = None) -> HandedIn:
        """Raises InputError if there is nothing to hand in, or the folder does not take it."""
        profile = self._scores.profile_or_new(player)
        who = name_key(player)
        own = self.everything(lambda row: export.exported(row) if row["who"] == who else None, progress)
        handed_in = hand_in.write([*filter(None, own)], profile.name, folder, profile.receipt)
        with suppress(UnavailableError):  # Without its receipt, the next one may be a second file.
            self._scores.save(profile, {"receipt": handed_in.receipt})
        return handed_in

    def import_files(self, paths: Iterable[Path], progress: Progress | None = None) -> Imported:
        """Each file is taken wholly or refused. All that are taken go in as one change, after a backup."""
        taken, refused, not_rounds = reading.read_all(paths, progress)
        plan = self._database.read(partial(merging.plan, files=taken))
        backup = None
        if plan.new or plan.ended_elsewhere or plan.arriving or plan.settling:
            plan, backup = self._database.write_after_backup(
                lambda connection, _backup: merging.carry_out(connection, taken)
            )
        return Imported(
            len(plan.new) + len(plan.ended_elsewhere),
            plan.present,
            [*plan.unfinished, *(each for file in taken for each in file.skipped)],
            refused,
            not_rounds,
            backup,
            plan.renamed,
            [profile.name for profile in plan.arriving],
        )
