"""Adding the players and rounds of other files. An import only adds, and no round changes its owner."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from guessgame.model.levels import DAILY_NUMBER, Level
from guessgame.model.notes import Notes
from guessgame.store import folders, identity, loading, players, puzzles, rounds, upgrade
from guessgame.store.database import Store
from guessgame.store.folders import Unread
from guessgame.store.loading import Loaded, Progress, Skipped, silently
from guessgame.store.players import STAND_IN, Player
from guessgame.store.records import continues
from guessgame.store.schema import Connection, Row

# What a round gains when it turns out to have gone on elsewhere.
_PROGRESS_COLUMNS = (
    *("secret", "lie_turn", "moves", "millis", "ended_on", "tries", "slips"),
    *("result", "attempts", "hints", "skill"),
)


class TwoNames(NamedTuple):
    """What one player is called in a file, and what they, or someone who may be them, is called here."""

    in_file: str
    here: str


class Decision(Enum):
    """The answer to whether two names belong to one person."""

    TWO_PEOPLE = auto()
    ONE_PERSON_NAMED_AS_HERE = auto()
    ONE_PERSON_NAMED_AS_IN_FILE = auto()


Decide = Callable[[TwoNames], Decision]  # It may raise, and then nothing is imported.


def keep_apart(_names: TwoNames) -> Decision:
    return Decision.TWO_PEOPLE


class Imported:
    """What an import did. Players go by their names here."""

    def __init__(self) -> None:
        self.added = 0
        self.present = Counter[str]()  # For each player, how many of the rounds were here already.
        self.arrived: list[str] = []  # The new players.
        self.namesakes: list[TwoNames] = []  # They arrived, and their name was taken.
        self.recognised: list[TwoNames] = []  # They were here already, under another name.
        self.kept_apart: list[TwoNames] = []  # They could have been that player here.
        self.forks: list[tuple[str, Level]] = []  # A round or its notes differ, and the one here stays.
        self.continued_by_others: list[tuple[str, Level]] = []  # In the file, someone else has played on.
        self.open_in_exports = 0  # Unfinished rounds that cannot go on, since an export hides their numbers.
        self.open_daily_numbers = 0
        self.skipped: list[Skipped] = []
        self.refused: list[Unread] = []
        self.not_rounds: list[Unread] = []


def import_files(
    store: Store, paths: Iterable[Path], progress: Progress = silently, decide: Decide = keep_apart
) -> Imported:
    """Add what the files hold, in one change. Each file is taken wholly or refused.

    Where a player has the identity of one here but another name, decide says whether they are one person.
    """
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
        report = store.write(_merge_all, taken, decide) if taken else Imported()
    report.skipped = [each for file in taken for each in file.skipped]
    if chosen:
        report.refused = refused
        report.not_rounds = not_rounds
    else:
        report.refused = not_rounds  # With nothing else to import, they are what the player meant.
    return report


def holds_every_move(db: Connection, other: Connection) -> bool:
    """Whether each round in the other file is here too, and has come at least as far."""
    for theirs in map(dict, other.execute(rounds.SELECT)):
        ours = rounds.get(db, theirs["uid"])
        if not (ours and continues(ours.round, rounds.from_row(other, theirs).round)):
            return False
    return True


def holds_every_note(db: Connection, other: Connection) -> bool:
    """Whether each note in the other file is here too, or has been rubbed out by a solve."""

    def holds(ours: Player, level: Level, notes: Notes) -> bool:
        own = puzzles.notes_on(db, ours.uid, level)
        return own.combined_with(notes) == own or puzzles.is_solved(db, ours.uid, level)

    for theirs in players.everyone(other):
        for level, notes in puzzles.all_notes(other, theirs.uid).items():
            if not any(holds(ours, level, notes) for ours in identity.with_same_identity(db, other, theirs)):
                return False
    return True


def _merge_all(db: Connection, files: Sequence[Loaded], decide: Decide) -> Imported:
    report = Imported()
    db.execute("PRAGMA cache_size = -131072")  # In KiB. With less, the indexes are written over and over.
    is_unused = [each.uid for each in players.everyone(db)] == [STAND_IN]
    if is_unused and any(players.everyone(file.db) for file in files):
        players.remove(db, STAND_IN)
    for file in files:
        upgrade.unify_made_up_uids(db, file.db)
        owners = _find_owners(db, file.db, decide, report)
        _merge_rounds(db, file, owners, report)
        for uid_in_file, owner in owners.items():
            _merge_notes(db, owner, puzzles.all_notes(file.db, uid_in_file), report)
        puzzles.merge_clocks(db, file.db, owners)
        for task in file.db.rows("SELECT * FROM tasks"):
            if task_owner := owners.get(task["player_uid"]):
                db.insert("tasks", task | {"player_uid": task_owner.uid})
    puzzles.add_missing_stars(db)
    return report


# Players


def _find_owners(db: Connection, other: Connection, decide: Decide, report: Imported) -> dict[str, Player]:
    """Who each of the file's players is here, by their uid in the file. Those who are new are added.

    A player is left out if nothing of theirs is to be added.
    """
    candidates = {
        theirs: identity.with_same_identity(db, other, theirs) for theirs in _players_to_import(db, other)
    }
    owners = {}
    for theirs, related in candidates.items():
        if match := identity.certain_match(theirs, related):
            # One whose name a rescue has lost gets it back.
            is_nameless = identity.is_lost_name(match.name) and not identity.is_lost_name(theirs.name)
            owners[theirs.uid] = _join(db, theirs, match, report, takes_their_name=is_nameless)
    joined = {owner.uid for owner in owners.values()}
    for theirs, related in candidates.items():
        if theirs.uid in owners:
            continue
        if not related:
            owners[theirs.uid] = _add(db, theirs, report)
        elif _brings_something_new(db, other, theirs, related[0]):
            # A player here who is joined to another of the file's players cannot be this one as well.
            free = next((ours for ours in related if ours.uid not in joined), None)
            owners[theirs.uid] = _settle(db, theirs, free, decide, report)
            joined.add(owners[theirs.uid].uid)
    return owners


def _players_to_import(db: Connection, other: Connection) -> list[Player]:
    """The file's players who may bring something.

    Those whose names are free come first, or one of them could lose theirs to a "Sam (2)".
    """
    coming = players.everyone(other)
    if len(coming) > 1:
        coming = [theirs for theirs in coming if theirs.uid != STAND_IN]
    coming = [theirs for theirs in coming if not _is_idle_twin(db, other, theirs)]
    return sorted(coming, key=lambda theirs: players.called(db, theirs.name) is not None)


def _is_idle_twin(db: Connection, other: Connection, theirs: Player) -> bool:
    """Whether they own nothing, and differ from a player here only in their uid.

    That happens when an older file, which has no uids, is imported a second time.
    """
    namesake = players.called(db, theirs.name)
    if namesake is None or namesake.uid == theirs.uid:
        return False
    is_alike = namesake._replace(uid=theirs.uid) == theirs
    return is_alike and not players.owns_anything(other, theirs)


def _brings_something_new(db: Connection, other: Connection, theirs: Player, ours: Player) -> bool:
    """Whether joining the two would add a round, a move, notes or a task."""
    for row in map(dict, other.execute(f"{rounds.SELECT} WHERE player_uid = ?", (theirs.uid,))):
        twins = db.rows(f"{rounds.SELECT} WHERE uid = ?", row["uid"])
        if not twins or _gains(db, other, twins[0], row):
            return True
    if any(_has_room_for_notes(db, ours, level) for level in puzzles.all_notes(other, theirs.uid)):
        return True
    query = "SELECT items FROM tasks WHERE player_uid = ?"
    return any(task not in db.rows(query, ours.uid) for task in other.rows(query, theirs.uid))


def _settle(db: Connection, theirs: Player, ours: Player | None, decide: Decide, report: Imported) -> Player:
    """Join the file's player to the one here whom they may be, or add them apart, as is decided."""
    if ours:
        names = TwoNames(theirs.name, ours.name)
        decision = decide(names)
        if decision is not Decision.TWO_PEOPLE:
            return _join(
                db, theirs, ours, report, takes_their_name=decision is Decision.ONE_PERSON_NAMED_AS_IN_FILE
            )
        report.kept_apart.append(names)
        if theirs.picture == ours.picture:  # A child tells players apart by it, so they get another.
            theirs = theirs._replace(picture="")
    return _add(db, theirs._replace(uid=identity.uid_for_separate_player(db, theirs)), report)


def _join(
    db: Connection, theirs: Player, ours: Player, report: Imported, *, takes_their_name: bool
) -> Player:
    """Take the file's player to be that one here, who is returned."""
    if takes_their_name:
        ours = ours._replace(name=players.free_name(db, theirs.name))
        players.rename(db, ours.uid, ours.name)
    if theirs.name != ours.name:
        report.recognised.append(TwoNames(theirs.name, ours.name))
    return ours


def _add(db: Connection, theirs: Player, report: Imported) -> Player:
    ours = players.add(db, theirs)
    report.arrived.append(ours.name)
    if theirs.name != ours.name:
        report.namesakes.append(TwoNames(theirs.name, ours.name))
    return ours


# Rounds and notes


def _merge_rounds(db: Connection, file: Loaded, owners: dict[str, Player], report: Imported) -> None:
    other = file.db
    # Each open round that arrives is made less recent than all that are open here, so those resume first.
    lowest_here = db.value("SELECT coalesce(min(recency), 0) FROM rounds WHERE result = 'unfinished'")
    highest_there = other.value("SELECT coalesce(max(recency), 0) FROM rounds WHERE result = 'unfinished'")
    recency_shift = lowest_here - highest_there - 1
    for row in map(dict, other.execute("SELECT * FROM rounds ORDER BY start_micros, uid")):
        del row["id"]
        owner = owners.get(row["player_uid"])
        is_open = row["result"] == "unfinished"
        row["recency"] = row["recency"] + recency_shift if is_open and row["recency"] is not None else None
        is_added = owner is not None and db.insert("rounds", row | {"player_uid": owner.uid})
        if not is_added:
            _merge_twin(db, other, row, owner, report)
            continue
        report.added += 1
        cannot_go_on = is_open and row["recency"] is None and not row["passed_over"]
        if cannot_go_on and row["level"] == DAILY_NUMBER:
            report.open_daily_numbers += 1
        elif cannot_go_on and file.is_export:
            report.open_in_exports += 1


def _merge_twin(db: Connection, other: Connection, row: Row, owner: Player | None, report: Imported) -> None:
    """Merge a round that is in both files. It takes on further moves only if its own player made them."""
    (here,) = db.rows(f"{rounds.SELECT} WHERE uid = ?", row["uid"])
    if here["result"] != "unfinished" and all(row[column] == here[column] for column in ("moves", "result")):
        report.present[here["player"]] += 1
        return
    there = row | {"player": here["player"]}
    gains = _gains(db, other, here, there)
    ours, theirs = rounds.from_row(db, here), rounds.from_row(other, there)
    if gains and owner and owner.uid == ours.player_uid:
        db.update("rounds", ours.uid, gains)
        report.added += 1
    elif continues(ours.round, theirs.round):
        report.present[ours.player] += 1
    elif "moves" in gains:
        report.continued_by_others.append((ours.player, ours.level))
    else:
        report.forks.append((ours.player, ours.level))


def _gains(db: Connection, other: Connection, here: Row, there: Row) -> Row:
    """The columns that a round here would take from its twin, which may have gone further."""
    if here["result"] != "unfinished":
        return {}
    ours, theirs = rounds.from_row(db, here), rounds.from_row(other, there)
    if ours.code != theirs.code or not continues(theirs.round, ours.round):
        return {}
    is_open = there["result"] == "unfinished"
    gains: Row = {"passed_over": True} if there["passed_over"] and not here["passed_over"] else {}
    if is_open and there["recency"] is None and here["recency"] is not None:
        return gains  # An export hides the number, and further moves cannot be taken without it.
    if is_open and here["recency"] is None and there["recency"] is not None:
        gains["recency"] = there["recency"]
    if "recency" in gains or not is_open or there["moves"] != here["moves"]:
        gains |= {column: there[column] for column in _PROGRESS_COLUMNS}
    return gains


def _merge_notes(db: Connection, owner: Player, arriving: dict[Level, Notes], report: Imported) -> None:
    """Add the notes that arrive. Any that differ from those here are left out, and reported."""
    for level, notes in arriving.items():
        ours = puzzles.notes_on(db, owner.uid, level)
        if ours.to_text() and ours != notes:
            report.forks.append((owner.name, level))
        elif owner.name in report.arrived or _has_room_for_notes(db, owner, level):
            puzzles.save_notes(db, owner.uid, level, notes)


def _has_room_for_notes(db: Connection, player: Player, level: Level) -> bool:
    """Whether they have none on that puzzle, and no solve has rubbed theirs out."""
    has_notes = bool(puzzles.notes_on(db, player.uid, level).to_text())
    return not has_notes and not puzzles.is_solved(db, player.uid, level)
