"""The one reader: a score file or an export, of any format, goes into a database of the newest.

An upgrade, a rescue, an import, Undo and a class all begin here. The file is never changed.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from guessgame.model.daily import daily_puzzle
from guessgame.model.levels import Level
from guessgame.model.refusal import N_, InputError
from guessgame.model.tasks import require_few_enough
from guessgame.model.verdict import FULL_SKILL
from guessgame.store import files, folders, players, puzzles, rounds, salvage, schema, tasks, upgrade
from guessgame.store.folders import Unread
from guessgame.store.players import Player
from guessgame.store.records import Entry, Record, WrongValueError, entry_from_row, from_entry, to_row
from guessgame.store.schema import Connection, Row
from guessgame.store.settings import Settings
from guessgame.store.trouble import Cause, DamagedError, UnavailableError, damaged_unless

Progress = Callable[[int, int], None]  # How much is done, of how much. It may raise, to cancel.

MOST_MIB = 400
_ROUNDS_BETWEEN_REPORTS = 200
_FOREIGN = N_("It is not a JSON export of this game, nor its scores.sqlite3.")
_DAMAGED = N_("It is damaged or cut short. Bring a whole copy, or a JSON export.")

_HEADER_BYTES = 72  # Of an SQLite file, up to the end of its application id.
_APPLICATION_ID_AT = 68


class Skipped(NamedTuple):
    """An unfinished round in an export before 3.0, which does not tell its answers."""

    path: Path
    player: str
    level: Level


class Loaded:
    """A file, and the database that gets all that is sound in it."""

    def __init__(self, path: Path, db: Connection) -> None:
        self.path = path
        self.db = db
        self.is_export = False
        self.heading: Row = {}  # What a file from Hand In holds beside its rounds.
        self.skipped: list[Skipped] = []
        self.fault: InputError | None = None  # The first reason why something had to be left out.

    def keep_first_fault(self, fault: InputError) -> None:
        self.fault = self.fault or fault


def silently(_done: int, _total: int) -> None:
    """A Progress that tells nobody."""
    pass


def load_all(paths: Sequence[Path], progress: Progress = silently) -> Iterator[Loaded | Unread]:
    """Load each file, or give it with the reason why it is refused. The caller closes the databases."""
    for index, path in enumerate(paths):

        def report(done: int, total: int, index: int = index) -> None:
            progress(100 * index + 100 * done // max(total, done, 1), 100 * len(paths))

        try:
            yield load(path, report)
        except InputError as cause:
            # Made anew, since one that was raised would keep the whole file in memory.
            yield path, InputError(cause.template, **cause.values)
        except MemoryError:
            yield path, InputError("It is too large for this computer's free memory.")


def load(path: Path, progress: Progress = silently) -> Loaded:
    """Load a score file or an export. Raises InputError unless all of it is sound."""
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(schema.empty()))
        try:
            loaded = (
                load_scores(path, db, progress) if is_database(path) else _load_export(path, db, progress)
            )
        except OSError as error:
            raise InputError("It cannot be read ({cause}).", cause=error.strerror) from error
        except UnavailableError as error:
            if error.cause is Cause.NEWER:
                raise InputError(
                    "A newer version of the game made it. Update the game to import it."
                ) from error
            raise InputError("It cannot be read ({cause}).", cause=error.detail) from error
        if loaded.fault:
            raise loaded.fault
        on_failure.pop_all()
    return loaded


def load_scores(path: Path, db: Connection, progress: Progress) -> Loaded:
    """Load all that can be read in a score file, which may be damaged or absent."""
    loaded, upgrader = Loaded(path, db), upgrade.Upgrader(db)
    # In an older data folder, the players' choices lie beside the scores.
    settings = Settings(path.parent).values if path.name == files.SCORES else {}
    db.execute("BEGIN")
    with db, ExitStack() as stack:
        if files.is_absent(path):
            upgrader.finish(lambda _table: [], settings)
            return loaded
        file = stack.enter_context(salvage.opened(path))
        rows = file.rounds()
        if kept := upgrade.unfinished_rescue_file(file.table, path):
            rows = chain(rows, stack.enter_context(salvage.opened(kept)).rounds())
        if not file.is_sound:
            loaded.keep_first_fault(InputError(_DAMAGED))
        _add_players(loaded, file.table("players"))

        def entry_of(row: Row, _serial: int) -> Entry:
            return {"player": players.LOST_NAME} | entry_from_row(upgrader.round_row(row))

        _add_rounds(loaded, rows, entry_of, progress, rounds.count(file.db) if file.is_sound else 0)
        for table, columns in players.SIDE_TABLES.items():
            for row in map(upgrader.side_row, file.table(table)):
                own = {column: row.get(column) for column in ("player_uid", *columns)}
                if players.is_sound_side_row(own) and players.get(db, str(own["player_uid"])):
                    db.insert(table, own)
        upgrader.finish(file.table, settings)
        _add_stars_and_recency(db)
    return loaded


def copy_if_sound(path: Path, db: Connection) -> bool:
    """Copy a file into a database if it is sound and of the newest format, and say whether it was.

    That is much quicker than playing every round again.
    """
    if files.is_absent(path):
        return False
    with salvage.opened(path) as file:
        if is_copied := file.is_sound and schema.is_intact(file.db):
            file.db.backup(db)
    return is_copied


def restore_missing(db: Connection, on_screen: Iterable[Player | Record]) -> None:
    """Add the player and the rounds that are on the screen, in case the file has lost them."""
    for each in on_screen:
        if isinstance(each, Record):
            db.insert("rounds", to_row(each) | {"recency": 0})
        elif not players.get(db, each.uid):
            players.add(db, each)
        elif not players.called(db, each.name):  # Only their rounds were rescued, under a stand-in name.
            db.update("players", each.uid, each._asdict())
            players.rename(db, each.uid, each.name)


def is_database(path: Path) -> bool:
    """Whether a file is a score file (True) or may be an export (False).

    Raises InputError if it is neither.
    """
    if path.is_dir():
        next(path.iterdir(), None)  # To learn whether it can be read.
        raise InputError("That folder is empty.")
    if path.stat().st_size > MOST_MIB << 20:
        raise InputError("It is larger than {most} MiB, the most that can be imported.", most=MOST_MIB)
    if not path.is_file():
        raise InputError(_FOREIGN)
    with path.open("rb") as file:
        head = file.read(_HEADER_BYTES)
    if path.suffix.lower() == ".zip":
        raise InputError(folders.IS_ZIP)
    if not head:
        raise InputError("It is empty.")
    if path.suffix.lower() in folders.SPREADSHEETS or b"player,level" in head:
        raise InputError(folders.IS_SPREADSHEET)
    is_sqlite = head.startswith(b"SQLite format 3\0")
    is_zip = head.startswith(b"PK\3\4")
    application_id = int.from_bytes(head[_APPLICATION_ID_AT:], "big")
    if is_zip or (is_sqlite and application_id != schema.APPLICATION_ID):
        raise InputError(_FOREIGN)
    return is_sqlite


def _load_export(path: Path, db: Connection, progress: Progress) -> Loaded:
    loaded, upgrader = Loaded(path, db), upgrade.Upgrader(db)
    loaded.is_export = True
    entries, loaded.heading = _entries_in(path)

    def entry_of(entry: Entry, serial: int) -> Entry:
        return upgrader.export_entry(entry, serial) | {"recency": None}

    db.execute("BEGIN")
    with db:
        _add_rounds(loaded, entries, entry_of, progress, len(entries), check=_require_true_day)
        upgrader.finish(lambda _table: [], {})
        _add_stars_and_recency(db)
        db.execute("DELETE FROM players WHERE uid NOT IN (SELECT player_uid FROM rounds)")
        db.execute("UPDATE players SET picture = ''")  # An export has none.
    return loaded


def _entries_in(path: Path) -> tuple[list[Entry], Row]:
    """The rounds in a JSON file, and whatever else Hand In wrote beside them. Raises InputError."""
    try:
        content = json.loads(path.read_bytes())
    except UnicodeDecodeError as error:
        raise InputError(
            "It is not text in UTF-8 or UTF-16. Bring the export as the game wrote it."
        ) from error
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith(("[", "{")):
            raise InputError(_FOREIGN) from error
        raise InputError("It is cut short, or has a mistake on line {line}.", line=error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise InputError(_FOREIGN) from error
    heading = content if isinstance(content, dict) else {"rounds": content}
    entries = heading.pop("rounds", None)
    if not (
        isinstance(entries, list) and all(isinstance(each, dict) and "player" in each for each in entries)
    ):
        raise InputError(_FOREIGN)
    return entries, heading


def _require_true_day(record: Record) -> None:
    """Refuse a round whose puzzle is not its day's.

    This is slow, so only exports get it, which can be edited.
    """
    if record.day and record.level.is_puzzle:
        damaged_unless(record.level == daily_puzzle(record.day))


def _add_stars_and_recency(db: Connection) -> None:
    puzzles.add_missing_stars(db)
    # A code tells its own number and a puzzle needs none, so these go on even if they came from an export.
    db.execute(
        """UPDATE rounds SET recency = 0
        WHERE result = 'unfinished' AND recency IS NULL AND (code IS NOT NULL OR is_puzzle)"""
    )


def _add_players(loaded: Loaded, rows: list[Row]) -> None:
    for row in rows:
        try:
            player = players.add(loaded.db, players.from_row(upgrade.player_row(row)))
            require_few_enough(tasks.latest_list_text(player).split())
        except DamagedError:
            loaded.keep_first_fault(InputError(_DAMAGED))
        except InputError as fault:
            loaded.db.update("players", player.uid, {"task": ""})
            loaded.keep_first_fault(fault)


def _add_rounds(
    loaded: Loaded,
    rows: Iterable[Row],
    entry_of: Callable[[Row, int], Entry],
    progress: Progress,
    total: int,
    check: Callable[[Record], None] = lambda _record: None,
) -> None:
    """Check each row by replaying it, and add it. One that fails is left out, and its fault is kept."""
    db = loaded.db
    for serial, row in enumerate(rows, 1):
        if serial % _ROUNDS_BETWEEN_REPORTS == 1:
            progress(serial - 1, total)
        try:
            entry = entry_of(row, serial)
            record = from_entry(entry)
            check(record)
            damaged_unless(record.player_uid != players.STAND_IN)  # The stand-in has made no move.
            if record.slips == 0:
                damaged_unless(record.skill == FULL_SKILL)  # A gold star needs a flawless solve.
        except WrongValueError as error:
            words = N_("Round {serial} in it has no proper value for {key}.")
            loaded.keep_first_fault(InputError(words, serial=serial, key=str(error)))
            continue
        except DamagedError:
            loaded.keep_first_fault(
                InputError("Round {serial} in it cannot have been played.", serial=serial)
            )
            continue
        if not record.has_moves:
            loaded.skipped.append(Skipped(loaded.path, record.player, record.level))
            continue
        if not db.value("SELECT 1 FROM players WHERE uid = ?", record.player_uid):
            players.add(db, Player(record.player_uid, record.player))
        recency = entry["recency"]
        is_usable = type(recency) is int and abs(recency) < rounds.MOST_RECENCY
        db.insert("rounds", to_row(record) | {"recency": recency if is_usable else None})
