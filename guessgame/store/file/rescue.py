"""Putting a sound database in the place of a damaged one, with all that can still be read in it."""

import shutil
import sqlite3
from collections.abc import Callable
from pathlib import Path

from guessgame.store import files
from guessgame.store.file import connections, salvage, schema
from guessgame.store.queries import players, rounds, tries
from guessgame.store.trouble import Rescue


def rebuild(
    path: Path, add_settings: Callable[[sqlite3.Connection], None], progress: Callable[[int], None]
) -> Rescue:
    """The damaged file is kept. The caller holds the lock, and a kill on the way changes nothing."""
    carried = 0
    with files.replacing(path) as fresh:
        with connections.connect(fresh) as connection:
            schema.migrate(connection)
            connection.execute("BEGIN")
            for remains in salvage.remains_of(path):
                for profile in remains.profiles():
                    players.add(connection, profile)
                for table, width in (("departures", 2), ("notes", 3)):
                    marks = ", ".join("?" * width)
                    connection.executemany(
                        f"INSERT OR IGNORE INTO {table} VALUES ({marks})", remains.texts(table)
                    )
                for rows in remains.batches():
                    carried += rounds.insert(connection, rows)
                    progress(carried)
            players.add_those_with_rounds(connection)
            add_settings(connection)
            tries.store_missing_stars(connection)
            connection.commit()
        kept_as = files.keep_copy(path, "damaged")
        # A journal left behind would be played back into the new file.
        if not files.is_absent(journal := connections.beside(path, "-journal")):
            shutil.move(journal, connections.beside(kept_as, "-journal"))
    return Rescue(kept_as, carried)
