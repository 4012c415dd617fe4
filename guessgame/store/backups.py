"""Back Up, and the changes that take something away, each of which first writes a file like a backup."""

from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from guessgame.model.refusal import InputError
from guessgame.store import files, loading, options, players, rounds, schema
from guessgame.store.database import Store
from guessgame.store.importing import holds_every_move
from guessgame.store.players import Player
from guessgame.store.records import to_row
from guessgame.store.schema import Connection
from guessgame.store.settings import Settings
from guessgame.store.trouble import UnavailableError


def back_up(store: Store, path: Path) -> None:
    """Raises InputError if the file must not be replaced, or cannot be written."""

    def everything(db: Connection) -> Connection:
        with closing(schema.empty()) as snapshot:
            db.backup(snapshot)
            db.commit()  # Checking every round is slow, and nobody's move should wait for it.
            return _extract(snapshot, players.everyone(snapshot))

    with files.refusing(path), closing(store.read(everything)) as backup:
        _require_not_ours(store, path)
        if path.exists() and (path.stat().st_size or not path.is_file()):
            _require_outdone(path, backup)
        _write(backup, path, store)


def removal_file(store: Store, now: datetime) -> Path:
    return files.dated_name(store.path, "removed", now)


def merge_file(store: Store, now: datetime) -> Path:
    return files.dated_name(store.path, "before-merge", now)


def older_copies(store: Store) -> list[Path]:
    """The dated files in the data folder, which may hold players who have been removed since."""
    found = (*store.folder.glob("scores-*.sqlite3"), *store.folder.glob("settings-before-upgrade-*"))
    return sorted(path for path in found if files.OWN_FILE.fullmatch(path.name))


def remove(store: Store, player: Player | None, kept_as: Path) -> None:
    """That player, or else everyone, goes into the file. Importing it brings them back."""

    def change(db: Connection) -> list[Player]:
        going = [each for each in players.everyone(db) if not player or each.uid == player.uid]
        with closing(_extract(db, going)) as removed:
            _write(removed, kept_as, store)
        db.execute("PRAGMA secure_delete = ON")
        for each in going:
            players.remove(db, each.uid)
        return going

    store.require_file()
    gone, settings = store.write(change), Settings(store.folder)
    store.in_hand = ()
    if settings[options.NAME] in (each.name for each in gone):
        settings.forget(options.NAME.key)
    with suppress(UnavailableError):  # It needs room. Without it, they have at least been overwritten.
        store.compact()


def merge(store: Store, player: Player, into: Player, kept_as: Path) -> None:
    """The file gets everyone, as they were before."""

    def change(db: Connection) -> None:
        if players.get(db, into.uid):
            with closing(_extract(db, players.everyone(db))) as backup:
                _write(backup, kept_as, store)
            players.merge(db, player.uid, into.uid)

    store.require_file()
    store.write(change)


def _extract(db: Connection, chosen: Sequence[Player]) -> Connection:
    """Every round is played again on the way, so that damage is found now and not when the file is needed."""
    extract = schema.empty()
    extract.execute("BEGIN")
    with extract:
        for player in chosen:
            players.add(extract, player)
            for row in map(dict, db.execute(f"{rounds.SELECT} WHERE player_uid = ?", (player.uid,))):
                extract.insert("rounds", to_row(rounds.from_row(db, row)) | {"recency": row["recency"]})
            for row in db.rows("SELECT * FROM notes WHERE player_uid = ?", player.uid):
                if all(map(players.is_text, row.values())):
                    extract.insert("notes", row)
    return extract


def _write(db: Connection, path: Path, store: Store) -> None:
    """It is as private as the score file."""
    with files.replacing(path, store.path) as draft:
        schema.copy(db, draft)


def _require_not_ours(store: Store, path: Path) -> None:
    real = files.real(path)
    linked = (files.real(store.path), files.real(Settings(store.folder).path))
    is_inside = real.parent in (files.real(store.folder), linked[0].parent) and files.OWN_FILE.fullmatch(
        real.name
    )
    if real in linked or is_inside or (real.parent == files.real(store.folder) and real.exists()):
        raise InputError("{path} belongs to the data folder. Choose another place.", path=path)


def _require_outdone(path: Path, backup: Connection) -> None:
    try:
        earlier = loading.load(path).db if loading.is_database(path) else None
    except InputError:
        earlier = None
    if not earlier:
        raise InputError(
            "{path} is not a whole backup, so it is not replaced. Choose another name.", path=path
        )
    with closing(earlier):
        if not holds_every_move(backup, earlier):
            raise InputError(
                "{path} holds moves that are not here, so it is not replaced. "
                "Import it, or choose another name.",
                path=path,
            )
