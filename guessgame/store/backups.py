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
    with files.write_errors_as_refusals(path):
        _require_not_ours(store, path)
    _rescue_if_damaged(store, progress)
    with (
        closing(store.read(lambda db: _extract(db, players.everyone(db)))) as backup,
        files.write_errors_as_refusals(path),
    ):
        if not players.everyone(backup):
            raise InputError(
                "There are no scores in {path}, so there is nothing to back up.", path=store.folder
            )
        if path.exists() and (path.stat().st_size or not path.is_file()):
            _require_replaceable(path, backup)
        with files.replacing(path, store.path) as draft:
            files.restrict_to_folders_users(draft, store.folder)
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


def remove(store: Store, player: Player | None, wanted_path: Path, expiring: Sequence[Path]) -> Path:
    """Move that player, or else everyone, into the file that is returned. Importing it brings them back.

    After 30 days that file is deleted, and so are the expiring ones.
    """

    store.require_file()
    _rescue_if_damaged(store)
    on_failure = ExitStack()

    def change(db: Connection) -> tuple[Path, list[Player]]:
        going = [each for each in players.everyone(db) if not player or each.uid == player.uid]
        kept_as = _write_safety_copy(db, going, wanted_path, store)
        on_failure.callback(copies.cancel_expiry_of_older, kept_as)
        copies.expire_with(kept_as, expiring)
        db.execute("PRAGMA secure_delete = ON")
        for each in going:
            players.remove(db, each.uid)
        return kept_as, going

    with on_failure:
        kept_as, gone = store.write(change)
        on_failure.pop_all()
    store.on_screen = ()
    settings = Settings(store.folder)
    if settings[options.NAME] in [each.name for each in gone]:
        settings.forget(options.NAME.key)
    matches.forget_players(settings, [each.uid for each in gone])
    # Compacting needs room on the disk. If it fails, secure_delete has still overwritten the rows.
    with suppress(UnavailableError):
        store.compact()
    return kept_as


def merge(store: Store, player: Player, into: Player, wanted_path: Path) -> None:
    """Give all that one player has to another. First, everyone is copied as they were to the wanted path."""

    def change(db: Connection) -> Player:
        going, staying = players.get(db, player.uid), players.get(db, into.uid)
        if not (going and staying):
            missing = into if going else player
            raise InputError("There is no player called {typed}.", typed=quote(missing.name))
        _write_safety_copy(db, players.everyone(db), wanted_path, store)
        puzzles.merge_clocks(db, db, {going.uid: staying})
        puzzles.combine_notes(db, going.uid, into_uid=staying.uid)
        return players.merge(db, going, staying)

    store.require_file()
    _rescue_if_damaged(store)
    heir = store.write(change)
    matches.follow_merge(Settings(store.folder), player.uid, heir.uid)


def _rescue_if_damaged(store: Store, progress: Progress = silently) -> None:
    """Replay every round. Any damage then sets off a rescue now, and does not get into a copy."""
    deque(every_round(store, progress), maxlen=0)


def _write_safety_copy(db: Connection, chosen: Sequence[Player], wanted_path: Path, store: Store) -> Path:
    """Write those players to a new file, at the wanted path or, if that is taken, beside it."""
    with closing(_extract(db, chosen)) as extract:
        kept_as = files.free_name(wanted_path)
        with files.replacing(kept_as, store.path) as draft:
            schema.copy(extract, draft)
    return kept_as


def _extract(db: Connection, chosen: Sequence[Player]) -> Connection:
    """A temporary database with those players and all that is theirs."""
    with ExitStack() as on_failure:
        extract = on_failure.enter_context(closing(schema.empty()))
        extract.execute("BEGIN")
        for player in chosen:
            players.add(extract, player)
            for table in players.OWNED:
                own_rows = db.execute(f"SELECT * FROM {table} WHERE player_uid = ?", (player.uid,))
                for row in map(dict, own_rows):
                    if table == "rounds" or players.is_sound_side_row(row):
                        extract.insert(table, row)
        extract.commit()
        on_failure.pop_all()
    return extract


def _require_not_ours(store: Store, path: Path) -> None:
    """Refuse a path that is, or could become, a file of this data folder or of another."""
    target = files.real(path)
    folder = files.real(store.folder)
    scores = files.real(store.path)
    settings = files.real(Settings(store.folder).path)
    has_reserved_name = target.parent in (folder, scores.parent) and files.OWN_FILE.fullmatch(target.name)
    exists_in_folder = target.parent == folder and target.exists()
    is_other_score_file = files.beside(path, ".lock").exists()
    if target in (scores, settings) or has_reserved_name or exists_in_folder or is_other_score_file:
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
