"""Adding the players and rounds of other files. An import only adds, and no round changes its owner."""

from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path

from guessgame.model.levels import Level, family_of, level_of
from guessgame.store import folders, loading, players, puzzles, rounds, upgrade
from guessgame.store.database import Store
from guessgame.store.folders import Unread
from guessgame.store.loading import Loaded, Progress, Skipped, silently
from guessgame.store.players import STAND_IN, Player
from guessgame.store.records import continues
from guessgame.store.schema import Connection, Row

# What a round gains when it turns out to have gone on elsewhere.
_OF_ITS_PROGRESS = (
    *("secret", "lie_turn", "moves", "millis", "ended_on", "tries", "slips"),
    *("result", "attempts", "hints", "skill"),
)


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
    if [each.uid for each in players.everyone(db)] == [STAND_IN] and any(
        players.anyone(file.db) for file in files
    ):
        players.remove(db, STAND_IN)
    for file in files:
        upgrade.match_made_uids(db, file.db)
        owners = _owners(db, file.db, report)
        _merge_rounds(db, file.db, owners, report)
        _merge_notes(db, file.db, owners, report)
        puzzles.merge_clocks(db, file.db, owners)
        for task in file.db.rows("SELECT * FROM tasks"):
            if owner := owners.get(task["player_uid"]):
                db.insert("tasks", task | {"player_uid": owner.uid})
    puzzles.add_missing_stars(db)
    return report


def _owners(db: Connection, other: Connection, report: Imported) -> dict[str, Player]:
    """Who each of the file's players is here: by their uid, or by a shared round, or else somebody new."""
    owners, coming = {}, players.everyone(other)
    # Those whose names are free come first, or one of them could lose theirs to a "Sam (2)".
    for theirs in sorted(coming, key=lambda each: bool(players.called(db, each.name))):
        if (theirs.uid == STAND_IN and len(coming) > 1) or _brings_nothing(db, other, theirs):
            continue
        if ours := players.get(db, theirs.uid) or _sharing_rounds(db, other, theirs):
            report.recognised += [(theirs.name, ours.name)] * (theirs.name != ours.name)
        else:
            ours = players.add(db, theirs)
            report.arrived.append(ours.name)
            report.namesakes += [(theirs.name, ours.name)] * (theirs.name != ours.name)
        owners[theirs.uid] = ours
    return owners


def _brings_nothing(db: Connection, other: Connection, theirs: Player) -> bool:
    """As when an older file, which has no uids, is imported again with a player who has never played."""
    namesake = players.called(db, theirs.name)
    is_alike = namesake is not None and namesake._replace(uid=theirs.uid) == theirs
    return is_alike and namesake != theirs and not players.owns_anything(other, theirs)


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
    if here["result"] != "unfinished" and all(row[column] == here[column] for column in ("moves", "result")):
        report.present[here["player"]] += 1
        return
    ours, theirs = rounds.from_row(db, here), rounds.from_row(other, row | {"player": here["player"]})
    if ours.code == theirs.code and continues(theirs.round, ours.round) and (gains := _gains(here, row)):
        db.update("rounds", ours.uid, gains)
        report.added += 1
    elif continues(ours.round, theirs.round):
        report.present[ours.player] += 1
    else:
        report.forks.append((ours.player, ours.level))


def _gains(here: Row, there: Row) -> Row:
    """What an open round takes from its continuation, or from its equal."""
    is_open = there["result"] == "unfinished"
    gains: Row = {"passed_over": True} if there["passed_over"] and not here["passed_over"] else {}
    if is_open and there["recency"] is None and here["recency"] is not None:
        return gains  # An export hides the number, and further moves cannot be taken without it.
    if here["recency"] is None and there["recency"] is not None:
        gains["recency"] = there["recency"]
    if "recency" in gains or not is_open or there["moves"] != here["moves"]:
        gains |= {column: there[column] for column in _OF_ITS_PROGRESS}
    return gains


def _merge_notes(db: Connection, other: Connection, owners: dict[str, Player], report: Imported) -> None:
    for row in other.rows("SELECT * FROM notes"):
        owner, family = owners.get(row["player_uid"]), family_of(row["puzzle"])
        if owner and family and family.offers_prices:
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
