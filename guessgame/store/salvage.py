"""Reading a score file of any format, as far as it can be read. The file itself is never opened by SQLite."""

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


class ScoreFile:
    def __init__(self, db: Connection, copy: Path, *, is_sound: bool) -> None:
        self.db = db
        self.is_sound = is_sound
        self._copy = copy

    def table(self, name: str) -> list[Row]:
        """A format that does not have the table has no rows in it."""
        rows: list[Row] = []
        with suppress(DamagedError, MemoryError), diagnosed(self._copy):
            if self.db.value("SELECT 1 FROM sqlite_master WHERE name = ?", name):
                for row in self.db.execute(f"SELECT * FROM {name} NOT INDEXED"):
                    rows.append(dict(row))
        return rows

    def rounds(self) -> Iterator[Row]:
        """Ask for one row at a time, so that a bad page costs only its own rows."""
        most_misses = self._copy.stat().st_size // _SMALLEST_ROW
        wanted = misses = 0
        while misses <= most_misses:
            try:
                with diagnosed(self._copy):
                    found = self.db.rows("SELECT * FROM rounds WHERE id >= ? LIMIT 1", wanted)
            except (DamagedError, MemoryError):  # SQLite believes a garbled length, and asks for that much.
                pass
            else:
                if not found:
                    return
                # A garbled id must neither lead backwards nor leap over the rows after it. A leap that is
                # still there after every id in reach has been tried is a real gap.
                at = found[0]["id"]
                if wanted <= at and (self.is_sound or at < wanted + most_misses or misses == most_misses):
                    wanted, misses = at + 1, 0
                    yield found[0]
                    continue
                if not misses:
                    yield found[0]
            wanted += 1
            misses += 1


@contextmanager
def opened(path: Path) -> Iterator[ScoreFile]:
    """A copy, since SQLite would play a crash's journal back into the file itself."""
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
    """The first page holds only the header and the schema, so a new one can stand in for it."""
    size = copy.stat().st_size
    with copy.open("r+b") as file:
        # SQLite reads nothing from a file too short to hold the first page of every index.
        file.truncate(max(size + -size % _PAGE, 64 * _PAGE))
    _patch(copy, b"")
    with suppress(DamagedError), schema.connect(copy) as db:
        if _is_legible(db):
            return
    _patch(copy, _first_page(copy.with_name("older"), upgrade.OLDER_TABLE))
    with schema.connect(copy) as db:
        if any(is_moves(row["moves"]) for row in islice(ScoreFile(db, copy, is_sound=False).rounds(), 100)):
            return
    _patch(copy, _first_page(copy.with_name("newest"), schema.TABLES))


def _first_page(blank: Path, tables: str) -> bytes:
    with closing(Connection(str(blank))) as db:
        db.executescript(f"PRAGMA synchronous = OFF; PRAGMA page_size = {_PAGE}; {tables}")
    return blank.read_bytes()[:_PAGE]


def _patch(copy: Path, first_page: bytes) -> None:
    with copy.open("r+b") as file:
        file.write(first_page)
        file.seek(28)
        file.write(bytes(4))  # With no page count in the header, SQLite goes by the size of the file.
