"""Back Up, and the changes that take something away, each of which first writes a file like a backup."""

from collections import deque
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path

from guessgame.model.refusal import InputError, quote
from guessgame.store import copies, files, loading, matches, options, players, puzzles, schema
from guessgame.store.database import Store
from guessgame.store.export import every_round
from guessgame.store.importing import holds_every_move, holds_every_note
from guessgame.store.loading import Progress, silently
from guessgame.store.players import Player
from guessgame.store.schema import Connection
from guessgame.store.settings import Settings
from guessgame.store.trouble import UnavailableError


def back_up(store: Store, path: Path, progress: Progress = silently) -> None:
    """Write every player, with all that is theirs, to one file that is as private as the score file.

    Raises InputError if there are no scores, or if the file must not be replaced or cannot be written.
    """
    with files.refusing(path):
        _require_not_ours(store, path)
    _find_damage(store, progress)
    with closing(store.read(lambda db: _extract(db, players.everyone(db)))) as backup, files.refusing(path):
        if not players.everyone(backup):
            raise InputError(
                "There are no scores in {path}, so there is nothing to back up.", path=store.folder
            )
        if path.exists() and (path.stat().st_size or not path.is_file()):
            _require_replaceable(path, backup)
        with files.replacing(path, store.path) as draft:
            files.close_like(draft, store.folder)
            schema.copy(backup, draft)


def removal_file(store: Store, now: datetime) -> Path:
    return files.dated_name(store.path, "removed", now)


def merge_file(store: Store, now: datetime) -> Path:
    return files.dated_name(store.path, "before-merge", now)


def copies_to_expire(store: Store, player: Player | None) -> list[Path]:
    """The older copies that go with the removal of that player, or of everyone.

    One player's removal spares the damaged files, which may hold the only copy of another's rounds.
    """
    return copies.before_upgrades(store.folder) if player else copies.every_copy(store.folder)


def remove(store: Store, player: Player | None, named: Path, expiring: Sequence[Path]) -> Path:
    """Move that player, or else everyone, into the file that is returned. Importing it brings them back.

    After 30 days that file is deleted, and so are the expiring ones.
    """

    def change(db: Connection) -> tuple[Path, list[Player]]:
        going = [each for each in players.everyone(db) if not player or each.uid == player.uid]
        kept_as = _keep(db, going, named, store)
        unless_removed.callback(copies.spare_older, kept_as)
        copies.expire_with(kept_as, expiring)
        db.execute("PRAGMA secure_delete = ON")
        for each in going:
            players.remove(db, each.uid)
        return kept_as, going

    store.require_file()
    _find_damage(store)
    with ExitStack() as unless_removed:
        kept_as, gone = store.write(change)
        unless_removed.pop_all()
    store.in_hand = ()
    settings = Settings(store.folder)
    if settings[options.NAME] in [each.name for each in gone]:
        settings.forget(options.NAME.key)
    matches.forget_players(settings, [each.uid for each in gone])
    with suppress(UnavailableError):  # It needs room. Without it, they have at least been overwritten.
        store.compact()
    return kept_as


def merge(store: Store, player: Player, into: Player, named: Path) -> None:
    """Give all that one player has to another. The named file gets everyone, as they were before."""

    def change(db: Connection) -> Player:
        going, staying = players.get(db, player.uid), players.get(db, into.uid)
        if not (going and staying):
            raise InputError(
                "There is no player called {typed}.", typed=quote((into if going else player).name)
            )
        _keep(db, players.everyone(db), named, store)
        puzzles.merge_clocks(db, db, {going.uid: staying})
        puzzles.combine_notes(db, going.uid, into_uid=staying.uid)
        return players.merge(db, going, staying)

    store.require_file()
    _find_damage(store)
    heir = store.write(change)
    matches.follow_merge(Settings(store.folder), player.uid, heir.uid)


def _find_damage(store: Store, progress: Progress = silently) -> None:
    """Replay every round, so that the file is rescued now, and its copy is not refused when needed."""
    deque(every_round(store, progress), maxlen=0)


def _keep(db: Connection, chosen: Sequence[Player], named: Path, store: Store) -> Path:
    """Under the lock, since another program may have taken the name in the same second."""
    with closing(_extract(db, chosen)) as extract:
        kept_as = files.free_name(named)
        with files.replacing(kept_as, store.path) as draft:
            schema.copy(extract, draft)
    return kept_as


def _extract(db: Connection, chosen: Sequence[Player]) -> Connection:
    extract = schema.empty()
    extract.execute("BEGIN")
    with extract:
        for player in chosen:
            players.add(extract, player)
            for table in players.OWNED:
                for row in map(
                    dict, db.execute(f"SELECT * FROM {table} WHERE player_uid = ?", (player.uid,))
                ):
                    if table == "rounds" or players.is_sound_extra(row):
                        extract.insert(table, row)
    return extract


def _require_not_ours(store: Store, path: Path) -> None:
    """Another data folder's score file is known by its lock."""
    real, folder = files.real(path), files.real(store.folder)
    linked = (files.real(store.path), files.real(Settings(store.folder).path))
    is_reserved = real.parent in (folder, linked[0].parent) and files.OWN_FILE.fullmatch(real.name)
    is_in_use = (real.parent == folder and real.exists()) or files.beside(path, ".lock").exists()
    if real in linked or is_reserved or is_in_use:
        raise InputError("{path} belongs to the data folder. Choose another place.", path=path)


def _require_replaceable(path: Path, backup: Connection) -> None:
    """Refuse to replace anything but an earlier backup whose moves and notes are all in the new one."""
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
        if not holds_every_note(backup, earlier):
            raise InputError(
                "{path} holds notes that are not here, so it is not replaced. Choose another name.", path=path
            )
