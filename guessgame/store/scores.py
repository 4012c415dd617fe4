"""The one door to the stored rounds."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from functools import partial
from pathlib import Path
from sqlite3 import Connection, Row
from typing import NamedTuple, TextIO

from guessgame.model.entry import name_key
from guessgame.store import (
    changes,
    export,
    hand_in,
    merging,
    rankings,
    reading,
    results,
    rounds,
    tries,
)
from guessgame.store.database import PATIENCE, Database, T
from guessgame.store.hand_in import HandedIn
from guessgame.store.merging import Skipped
from guessgame.store.rankings import SkillRank, Statistics
from guessgame.store.reading import Progress, Unread
from guessgame.store.records import Record
from guessgame.store.results import Contest, Solver, Standing
from guessgame.store.tries import PuzzleId, Streak, Tries
from guessgame.store.trouble import Rescue

# Once the player has been warned, waiting out a lock at every move would only make play drag.
_SHORT_PATIENCE = 0.1


class Imported(NamedTuple):
    added: int
    present: Counter[str]  # By the player.
    skipped: list[Skipped]
    refused: list[Unread]
    not_rounds: list[Unread]
    backup: Path | None
    code: str | None  # The latest that any of the added rounds was played on.
    renamed: tuple[tuple[str, str], ...]  # A player's name in a file, and here.


class Scores:
    """Queries and commands. Each raises UnavailableError while the data folder cannot be used."""

    def __init__(self, folder: Path, today: Callable[[], date] = date.today) -> None:
        self._database = Database(folder)
        self._today = today
        self._read = self._database.read

    def resuming(self, player: str) -> list[Record]:
        return self._read(partial(rounds.resuming, player=player))

    def last_unfinished(self, player: str) -> Record | None:
        return self._read(partial(rounds.last_unfinished, player=player))

    def unfinished_try(self, player: str, key: str, day: date | None = None) -> Record | None:
        return self._read(partial(rounds.unfinished_try, player=player, key=key, day=day))

    def newest_try(self, player: str) -> Record | None:
        return self._read(partial(rounds.newest_try, player=player))

    def tries(self, player: str, puzzles: Iterable[PuzzleId]) -> dict[PuzzleId, Tries]:
        return self._read(partial(tries.of_player, player=player, puzzles=list(puzzles)))

    def tries_like(self, record: Record) -> Tries | None:
        """That player's tries at the same puzzle."""
        puzzle = record.day or record.level.key
        return self.tries(record.player, [puzzle]).get(puzzle) if record.level.offers_coaching else None

    def everyones_tries(self, puzzle: PuzzleId) -> list[Tries]:
        return self._read(partial(tries.of_everyone, puzzle=puzzle))

    def puzzle_days(self) -> list[date]:
        return self._read(tries.days)

    def first_try(self, like: Record) -> Record | None:
        return self._read(partial(rounds.first_try, like=like)) if like.counts_once else None

    def best(self, ruleset: str, player: str) -> Record | None:
        return self._read(partial(rankings.personal_best, ruleset=ruleset, player=player))

    def rank(self, record: Record) -> int | None:
        return self._read(partial(rankings.rank, record=record)) if record.level.offers_ranking else None

    def rulesets(self) -> list[str]:
        return self._read(rankings.played_rulesets)

    def players(self, ruleset: str) -> list[str]:
        return self._read(partial(rankings.players, ruleset=ruleset))

    def high_scores(self, ruleset: str) -> list[Record]:
        return self._read(partial(rankings.high_scores, ruleset=ruleset))

    def skill_board(self, ruleset: str) -> list[SkillRank]:
        return self._read(partial(rankings.skill_board, ruleset=ruleset))

    def statistics(self, ruleset: str, player: str) -> Statistics:
        return self._read(partial(rankings.statistics, ruleset=ruleset, player=player, today=self._today()))

    def history(self, ruleset: str, skip: int = 0) -> list[Record]:
        return self._read(partial(rankings.history, ruleset=ruleset, skip=skip))

    def round(self, uid: str) -> Record | None:
        return self._read(lambda connection: rounds.select_one(connection, "WHERE uid = ?", uid))

    def streak(self, player: str) -> Streak:
        return self._read(partial(tries.streak, player=player, today=self._today()))

    def known_players(self) -> list[str]:
        return self._read(results.known_players)

    def spelling(self, name: str) -> str | None:
        return self._read(partial(results.spelling, name=name))

    def codes(self) -> dict[str, date]:
        return self._read(results.codes)

    def days(self) -> list[date]:
        return self._read(results.days)

    def standings(self, contest: Contest) -> list[Standing]:
        return self._read(partial(results.standings, contest=contest))

    def solvers(self) -> list[Solver]:
        return self._read(results.solvers)

    def everything(self, convert: Callable[[Row], T], progress: Progress | None = None) -> Iterator[T]:
        """Every row, oldest first, in constant memory and without holding the database."""

        def next_page(connection: Connection) -> list[tuple[Row, T]]:
            return [(row, convert(row)) for row in rounds.page_after(connection, last)]

        total = self.of_whole_file(partial(self._read, rounds.count))
        done = 0
        last = None
        while page := self.of_whole_file(partial(self._read, next_page)):
            yield from (converted for _row, converted in page)
            done += len(page)
            last = page[-1][0]
            if progress:
                progress(done, max(done, total))

    def of_whole_file(self, query: Callable[[], T]) -> T:
        """Ask, and if a rescue turns out to be under way, finish it and ask again."""
        return self._database.of_whole_file(query)

    def export(self, stream: TextIO, form: str, progress: Progress | None = None) -> int:
        """Write every round as "json" or "csv", and say how many there were."""
        return export.WRITERS[form](self.everything(export.exported, progress), stream)

    def export_file(self, path: Path, form: str, progress: Progress | None = None) -> int:
        """Raises OSError if the file cannot be written. An old one stays until the new one is whole."""
        with export.writing(path, form) as stream:
            return self.export(stream, form, progress)

    def hand_in(self, player: str, folder: Path, last_receipt: str = "") -> HandedIn:
        """Raises InputError if there is nothing to hand in, or the folder does not take it."""
        who = name_key(player)
        own = self.everything(lambda row: export.exported(row) if row["who"] == who else None)
        return hand_in.write([*filter(None, own)], player, folder, last_receipt)

    def save(self, record: Record, last_saved: Record | None) -> Record:
        """Returns it as stored. Raises RoundGoneError if it is no longer as it was last saved."""
        return self._database.write(partial(rounds.save, record=record, last_saved=last_saved))

    def import_files(self, paths: Iterable[Path], progress: Progress | None = None) -> Imported:
        """Each file is taken wholly or refused. All that are taken go in as one change, after a backup."""
        taken, refused, not_rounds = reading.read_all(paths, progress)
        plan = self.of_whole_file(lambda: self._read(partial(merging.plan, files=taken)))
        backup = None
        if plan.new or plan.ended_elsewhere:
            plan, backup = self._database.write_after_backup(
                lambda connection, _backup: merging.carry_out(connection, taken)
            )
        added = [*plan.new, *plan.ended_elsewhere]
        codes = [(row["begun"], str(row["code"])) for row in added if row["code"]]
        return Imported(
            len(added),
            plan.present,
            [*plan.unfinished, *(each for file in taken for each in file.skipped)],
            refused,
            not_rounds,
            backup,
            max(codes)[1] if codes else None,
            plan.renamed,
        )

    def rename(self, old: str, new: str, *, merge: bool) -> Path | None:
        """Give all of a player's rounds another name. A merge makes a backup, and says where it is."""

        change = partial(changes.rename, old=old, new=new)
        if not self.of_whole_file(lambda: self.spelling(old)):
            return None
        if merge:
            return self._database.write_after_backup(lambda connection, _backup: change(connection))[1]
        self._database.write(change)
        return None

    def clear(self) -> Path:
        """Delete every round that is not under way, and say where the backup is."""
        return self._database.write_after_backup(changes.clear)[1]

    def remove(self, player: str) -> Path:
        """Delete all of a player's rounds, and say where the backup is."""
        return self._database.write_after_backup(partial(changes.remove, player=player))[1]

    def count_at_stake(self, player: str | None = None) -> int:
        return self._read(partial(changes.count_at_stake, player=player))

    def restore(self, backup: Path, player: str | None = None) -> None:
        """Undo a Clear, or the removal or merging of that player."""
        self._database.write(partial(changes.restore, backup=backup, player=player))

    def check(self) -> None:
        self._read(lambda connection: None)

    def be_patient(self, patient: bool) -> None:
        self._database.patience = PATIENCE if patient else _SHORT_PATIENCE

    @property
    def rescued_so_far(self) -> int | None:
        """None unless a damaged file's rounds are waiting for finish_rescue."""
        return self._database.rescued_so_far

    def finish_rescue(self) -> None:
        self._database.finish_rescue()

    def take_notices(self) -> list[Rescue]:
        notices = self._database.notices
        return [notices.pop(0) for _ in range(len(notices))]
