"""Reading a score file of any format, as far as it can be read. SQLite only ever opens a temporary copy."""

import math
import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from guessgame.store import files, schema, upgrade
from guessgame.store.records import is_moves
from guessgame.store.schema import Connection, Row
from guessgame.store.trouble import Cause, DamagedError, UnavailableError, diagnosed

_SMALLEST_ROW = 64  # In bytes.
_PAGE = 4096

_FEWEST_PAGES = 64  # SQLite reads nothing from a file too short to hold the first page of every index.
_PAGE_COUNT_AT = 28  # Where the header holds the number of pages, in four bytes.
_ROWS_TO_SAMPLE = 100


class ScoreFile:
    """An opened copy of a score file, which may be damaged."""

    def __init__(self, db: Connection, copy: Path, *, is_sound: bool) -> None:
        self.db = db
        self.is_sound = is_sound
        self._copy = copy

    def table(self, name: str) -> list[Row]:
        """The rows of a table, up to any damage. There are none if the file's format has no such table."""
        rows: list[Row] = []
        with suppress(DamagedError, MemoryError), diagnosed(self._copy):
            if self.db.value("SELECT 1 FROM sqlite_master WHERE name = ?", name):
                for row in self.db.execute(f"SELECT * FROM {name} NOT INDEXED"):
                    rows.append(dict(row))
        return rows

    def rounds(self) -> Iterator[Row]:
        """Every round that can be read. It asks for one row at a time, so a bad page costs only its own."""
        most_misses = self._copy.stat().st_size // _SMALLEST_ROW  # The file cannot hold more rows than that.
        next_id = 0
        misses = 0
        while misses <= most_misses:
            found = self._first_round_from(next_id)
            if found == []:
                return
            if found:
                row = found[0]
                # A garbled id must neither lead backwards nor leap over the rows after it. A leap that is
                # still there after every id in reach has been tried is a real gap.
                is_leap = not self.is_sound and row["id"] >= next_id + most_misses and misses < most_misses
                if row["id"] >= next_id and not is_leap:
                    yield row
                    next_id = row["id"] + 1
                    misses = 0
                    continue
                if misses == 0:
                    yield row  # Only its id may be garbled. Once is enough, though it will be found again.
            next_id += 1
            misses += 1

    def _first_round_from(self, lowest_id: int) -> list[Row] | None:
        """A list of that one row, or an empty list after the last. None if damage is in the way."""
        try:
            with diagnosed(self._copy):
                return self.db.rows("SELECT * FROM rounds WHERE id >= ? LIMIT 1", lowest_id)
        except (DamagedError, MemoryError):  # SQLite believes a garbled length, and asks for that much.
            return None


@contextmanager
def opened(path: Path) -> Iterator[ScoreFile]:
    """Open a temporary copy of a score file.

    SQLite would play a crash's journal back into the file itself.
    """
    with TemporaryDirectory(prefix="guessgame-") as folder:
        copy = Path(shutil.copyfile(path, Path(folder, files.SCORES)))
        for suffix in files.JOURNALS:
            with suppress(FileNotFoundError):
                shutil.copyfile(files.beside(path, suffix), files.beside(copy, suffix))
        if not (is_sound := _is_sound(copy)):
            _make_legible(copy)
        with schema.connect(copy) as db:
            yield ScoreFile(db, copy, is_sound=is_sound)


def _is_sound(copy: Path) -> bool:
    with suppress(DamagedError), schema.connect(copy) as db:
        if schema.is_ours(db) and schema.format_of(db) > schema.FORMAT:
            raise UnavailableError(Cause.NEWER, copy)
        return _is_legible(db) and schema.has_whole_pages(db, copy) and schema.has_sound_pages(db)
    return False


def _is_legible(db: Connection) -> bool:
    return schema.is_intact(db) or upgrade.is_older_format(db)


def _make_legible(copy: Path) -> None:
    """Mend a damaged copy far enough for SQLite to read rows from it.

    The first page holds only the header and the schema, so if need be a new one is written over it.
    """
    pages = max(math.ceil(copy.stat().st_size / _PAGE), _FEWEST_PAGES)
    os.truncate(copy, pages * _PAGE)  # This pads it with zeros.
    _clear_page_count(copy)
    with suppress(DamagedError), schema.connect(copy) as db:
        if _is_legible(db):
            return
    _replace_first_page(copy, _first_page(copy.with_name("older"), upgrade.OLDER_TABLE))
    with schema.connect(copy) as db:
        sample = islice(ScoreFile(db, copy, is_sound=False).rounds(), _ROWS_TO_SAMPLE)
        if any(is_moves(row["moves"]) for row in sample):
            return  # The columns of the older formats fit.
    _replace_first_page(copy, _first_page(copy.with_name("newest"), schema.TABLES))


def _first_page(blank: Path, tables: str) -> bytes:
    """The first page of a new database with those tables, which is made in a scratch file."""
    with closing(Connection(str(blank))) as db:
        db.executescript(f"PRAGMA synchronous = OFF; PRAGMA page_size = {_PAGE}; {tables}")
    return blank.read_bytes()[:_PAGE]


def _replace_first_page(copy: Path, first_page: bytes) -> None:
    with copy.open("r+b") as file:
        file.write(first_page)
    _clear_page_count(copy)


def _clear_page_count(copy: Path) -> None:
    """Blank the header's count of pages, so that SQLite goes by the size of the file."""
    with copy.open("r+b") as file:
        file.seek(_PAGE_COUNT_AT)
        file.write(bytes(4))
