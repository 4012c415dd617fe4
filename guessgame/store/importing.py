"""Adding the players and rounds of other files. An import only adds, and no round changes its owner."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

from guessgame.model.levels import Level, family_of, level_of
from guessgame.store import folders, loading, players, puzzles, rounds
from guessgame.store.database import Store
from guessgame.store.folders import Unread
from guessgame.store.loading import Loaded, Progress, Skipped, silently
from guessgame.store.players import Player
from guessgame.store.records import continues, derived_columns
from guessgame.store.schema import Connection, Row

# What a round gains when it turns out to have gone on elsewhere.
_OF_ITS_PROGRESS = ("secret", "lie_turn", "moves", "millis", "ended_on", "tries", "slips")


class Imported:
    """What an import did. Players go by their names here."""

    def __init__(self) -> None:
        self.added = 0
        self.present = Counter[str]()
        self.arrived: list[str] = []
        self.namesakes: list[tuple[str, str]] = []  # Their name was taken: that name, and the one they got.
        self.recognised: list[
            tuple[str, str]
        ] = []  # Known here by another name: theirs in the file, and here.
        self.forks: list[tuple[str, Level]] = []  # A round or its notes differ, and the one here stays.
        self.stuck = 0  # Unfinished rounds from an export.
        self.skipped: list[Skipped] = []
        self.refused: list[Unread] = []
        self.not_rounds: list[Unread] = []


def import_files(store: Store, paths: Iterable[Path], progress: Progress = silently) -> Imported:
    """Each file is taken wholly or refused. All that are taken go in as one change."""
    store.require_file()
    chosen, not_rounds = folders.files_in(paths)
    taken, refused = [], []
    with ExitStack() as stack:
        for outcome in loading.load_all(chosen, progress):
            if isinstance(outcome, Loaded):
                stack.callback(outcome.db.close)
                taken.append(outcome)
            else:
                refused.append(outcome)
        report = store.write(_merge_all, taken) if taken else Imported()
    report.skipped = [each for file in taken for each in file.skipped]
    report.refused, report.not_rounds = (refused, not_rounds) if chosen else (not_rounds, [])
    return report


def holds_every_move(db: Connection, other: Connection) -> bool:
    for theirs in map(dict, other.execute(rounds.SELECT)):
        ours = rounds.get(db, theirs["uid"])
        if not (ours and continues(ours.round, rounds.from_row(other, theirs).round)):
            return False
    return True


def _merge_all(db: Connection, files: Sequence[Loaded]) -> Imported:
    report = Imported()
    db.execute("PRAGMA cache_size = -131072")  # In KiB. Or the indexes are written over and over.
    here = players.everyone(db)
    coming = {player.uid for file in files for player in players.everyone(file.db)}
    if coming and len(here) == 1 and players.is_stand_in(db, here[0]):
        players.remove(db, here[0].uid)
    for file in files:
        owners = _owners(db, file.db, report)
        _merge_rounds(db, file.db, owners, report)
        _merge_notes(db, file.db, owners, report)
    puzzles.add_missing_stars(db)
    return report


def _owners(db: Connection, other: Connection, report: Imported) -> dict[str, Player]:
    """Who each of the file's players is here: by their uid, or by a shared round, or else somebody new."""
    owners = {}
    # Those whose names are free come first, or one of them could lose theirs to a "Sam (2)".
    for theirs in sorted(players.everyone(other), key=lambda each: bool(players.called(db, each.name))):
        if ours := players.get(db, theirs.uid) or _sharing_rounds(db, other, theirs):
            report.recognised += [(theirs.name, ours.name)] * (theirs.name != ours.name)
        else:
            ours = players.add(db, theirs)
            report.arrived.append(ours.name)
            report.namesakes += [(theirs.name, ours.name)] * (theirs.name != ours.name)
        owners[theirs.uid] = ours
    return owners


def _sharing_rounds(db: Connection, other: Connection, theirs: Player) -> Player | None:
    uids = other.execute("SELECT uid FROM rounds WHERE player_uid = ?", (theirs.uid,))
    shared = Counter(filter(None, (rounds.owner(db, uid) for (uid,) in uids)))
    return players.get(db, shared.most_common(1)[0][0]) if shared else None


def _merge_rounds(db: Connection, other: Connection, owners: dict[str, Player], report: Imported) -> None:
    # What is open here stays ahead of what arrives.
    query = "SELECT coalesce({}(recency), 0) FROM rounds WHERE result = 'unfinished'"
    shift = db.value(query.format("min")) - other.value(query.format("max")) - 1
    for row in map(dict, other.execute("SELECT * FROM rounds ORDER BY start_micros, uid")):
        del row["id"]
        owner = owners[row["player_uid"]]
        is_open = row["result"] == "unfinished"
        row["recency"] = row["recency"] + shift if is_open and row["recency"] is not None else None
        if db.insert("rounds", row | {"player_uid": owner.uid}):
            report.added += 1
            report.stuck += is_open and row["recency"] is None and not row["passed_over"]
        else:
            _merge_twin(db, other, row, report)


def _merge_twin(db: Connection, other: Connection, row: Row, report: Imported) -> None:
    """Of a round that is in both places, a continuation wins. At a fork, the one here stays."""
    (here,) = db.rows(f"{rounds.SELECT} WHERE uid = ?", row["uid"])
    is_same = all(row[column] == here[column] for column in ("moves", "result", "secret"))
    if is_same and row["result"] != "unfinished":
        report.present[here["player"]] += 1
        return
    ours, theirs = rounds.from_row(db, here), rounds.from_row(other, row | {"player": here["player"]})
    is_behind, is_ahead = continues(theirs.round, ours.round), continues(ours.round, theirs.round)
    # An export hides an open round's number, so it cannot carry on a level's round that knows its own.
    is_hidden = row["recency"] is None and not (theirs.round.over or theirs.code or theirs.level.is_puzzle)
    if is_hidden and here["recency"] is not None:
        is_behind = False
    learns_number = is_behind and here["recency"] is None and row["recency"] is not None
    if is_behind and ours.code == theirs.code and (learns_number or not is_ahead):
        changes = {column: row[column] for column in _OF_ITS_PROGRESS} | derived_columns(theirs)
        db.update("rounds", ours.uid, changes | ({"recency": row["recency"]} if learns_number else {}))
        report.added += 1
    elif is_ahead:
        report.present[ours.player] += 1
    else:
        report.forks.append((ours.player, ours.level))


def _merge_notes(db: Connection, other: Connection, owners: dict[str, Player], report: Imported) -> None:
    for row in other.rows("SELECT * FROM notes"):
        owner, family = owners[row["player_uid"]], family_of(row["puzzle"])
        if family and family.offers_prices:
            level = level_of(row["puzzle"])
            tries = puzzles.tries_at(db, owner.uid, [level.key]).get(level.key)
            ours, theirs = (
                puzzles.notes_on(db, owner.uid, level),
                puzzles.notes_on(other, row["player_uid"], level),
            )
            if ours.to_text() and ours != theirs:
                report.forks.append((owner.name, level))
            elif not (
                tries and tries.solved and owner.name not in report.arrived
            ):  # A solve rubbed them out.
                puzzles.save_notes(db, owner.uid, level, theirs)
