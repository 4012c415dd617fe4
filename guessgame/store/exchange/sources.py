"""Reading a file that is to be imported. It is never changed, and whatever is doubtful is refused."""

import json
import shutil
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from guessgame.model.refusal import N_, InputError
from guessgame.store.exchange.folders import IS_SPREADSHEET, IS_ZIP
from guessgame.store.file import connections, older_formats, schema
from guessgame.store.file.database import DATABASE_NAME
from guessgame.store.profiles import Profile
from guessgame.store.queries import players
from guessgame.store.records import Facts
from guessgame.store.rows import facts_of
from guessgame.store.settings import Settings
from guessgame.store.trouble import DamagedError, UnavailableError, damaged_unless

MOST_MIB = 400

_FOREIGN = N_("It is not a JSON export of this game, nor its scores.sqlite3.")


class Source(NamedTuple):
    rounds: list[Facts]
    profiles: Sequence[Profile] = ()  # Only a score file has them.


def read(path: Path) -> Source:
    try:
        if path.is_dir():
            next(path.iterdir(), None)  # To learn whether it can be read.
            raise InputError("That folder is empty.")
        if path.suffix.lower() == ".zip" and path.exists():
            raise InputError(IS_ZIP)
        if path.stat().st_size > MOST_MIB << 20:
            raise InputError("It is larger than {most} MiB, the most that can be imported.", most=MOST_MIB)
        if not path.is_file():
            raise InputError(_FOREIGN)
        with path.open("rb") as file:
            head = file.read(64)
        if not head:
            raise InputError("It is empty.")
        return (
            _from_database(path) if head.startswith(b"SQLite format 3\0") else Source(_from_json(path, head))
        )
    except OSError as error:
        raise InputError("It cannot be read ({cause}).", cause=error.strerror) from error
    except UnavailableError as error:
        raise InputError("It cannot be read ({cause}).", cause=error.detail) from error
    except DamagedError as error:
        raise InputError("It is damaged or cut short. Bring a whole copy, or a JSON export.") from error


def _from_json(path: Path, head: bytes) -> list[Facts]:
    if path.suffix.lower() in (".csv", ".xlsx", ".ods") or b"player,level" in head:
        raise InputError(IS_SPREADSHEET)
    if head.startswith(b"PK\3\4"):
        raise InputError(_FOREIGN)
    try:
        rounds = json.loads(path.read_bytes())
    except UnicodeDecodeError as error:
        raise InputError(
            "It is not text in UTF-8 or UTF-16. Bring the export as the game wrote it."
        ) from error
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("["):
            raise InputError(_FOREIGN) from error
        raise InputError("It is cut short, or has a mistake on line {line}.", line=error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise InputError(_FOREIGN) from error
    if not (isinstance(rounds, list) and all(isinstance(each, dict) and "player" in each for each in rounds)):
        raise InputError(_FOREIGN)
    if not all("uid" in each for each in rounds):
        raise InputError(
            "This export is from an older version, and lacks uid. Bring the scores.sqlite3 file instead."
        )
    return rounds


def _from_database(path: Path) -> Source:
    with TemporaryDirectory(prefix="guessgame-") as folder:
        # A copy, since SQLite would play a crash's journal back into the file itself.
        copy = Path(shutil.copyfile(path, Path(folder, DATABASE_NAME)))
        for suffix in ("-journal", "-wal"):  # Another program may have put the file in WAL mode.
            with suppress(FileNotFoundError):
                shutil.copyfile(connections.beside(path, suffix), connections.beside(copy, suffix))
        with connections.connect(copy) as connection:
            if connection.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
                raise InputError(_FOREIGN)
            if schema.version_of(connection) > len(schema.MIGRATIONS):
                raise InputError("A newer version of the game made it. Update the game to import it.")
            damaged_unless(schema.is_intact(connection) and schema.has_whole_pages(connection, copy))
            damaged_unless(schema.has_sound_pages(connection))
            damaged_unless(not older_formats.half_done_rescue(connection))
            # In a copy of an older data folder, the players' choices lie beside the scores.
            settings = Settings(path.parent).values if path.name == DATABASE_NAME else {}
            schema.migrate(connection, then=partial(older_formats.add_choices, settings=settings))
            rows = connection.execute("SELECT * FROM rounds")
            return Source([*map(facts_of, rows)], players.everyone(connection))
