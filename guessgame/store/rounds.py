"""Writing rounds and finding them again.

Whether a round is practice, or was passed over, is written when that happens. It is never worked out from the
times of rounds, since a clock can be wrong.
"""

from datetime import datetime

from guessgame.model.round import Result, Round
from guessgame.store.players import is_text
from guessgame.store.records import (
    HINT,
    MICROSECONDS,
    Record,
    derived_columns,
    entry_from_row,
    from_entry,
    is_skill,
    micros_of,
    to_row,
)
from guessgame.store.schema import Connection, Row
from guessgame.store.trouble import DamagedError, RoundMovedError, damaged_unless

SELECT = "SELECT *, (SELECT name FROM players WHERE players.uid = player_uid) AS player FROM rounds"
MOST_RECENCY = 2**62  # Only damage gives more, and counting on from there could overflow.
# Without a recency a round cannot resume: it came from an export, which does not tell its number.
_RESUMABLE = "INDEXED BY unfinished WHERE player_uid = ? AND result = 'unfinished' AND recency IS NOT NULL"
_LAST_PLAYED_FIRST = "ORDER BY recency DESC"
_PAGE = 500


def from_row(db: Connection, row: Row) -> Record:
    """Replay a row into a record.

    If its derived columns disagree with its moves, it is listed to be mended.
    """
    record = from_entry(entry_from_row(row))
    damaged_unless(record.has_moves)
    if not derived_columns(record).items() <= row.items():
        db.stale.add(record.uid)
    return record


def with_checked_derived_columns(db: Connection, row: Row) -> Row:
    """The row, with its derived columns worked out again if a quick check finds them doubtful.

    This is for queries over many rounds, which would be slow if each were replayed.
    """
    moves = str(row["moves"]).split()
    ends_with_hit = moves[-1:] == [str(row["secret"])]
    result_fits = (row["result"] == "won") == ends_with_hit
    totals_fit = row["attempts"] == len(moves) - moves.count(HINT) and is_skill(row["skill"])
    if result_fits and (totals_fit or row["result"] == "unfinished"):
        return row
    record = get(db, row["uid"]) if is_text(row["uid"]) else None
    if not record:
        raise DamagedError("an impossible uid")
    return row | derived_columns(record)


def mend(db: Connection) -> None:
    """Write the right derived columns for each round that was read with wrong ones."""
    for record in [get(db, uid) for uid in [*db.stale]]:
        if record:
            db.update("rounds", record.uid, derived_columns(record))


def select(db: Connection, clauses: str, *values: object) -> list[Record]:
    return [from_row(db, row) for row in db.rows(f"{SELECT} {clauses}", *values)]


def select_one(db: Connection, clauses: str, *values: object) -> Record | None:
    return next(iter(select(db, f"{clauses} LIMIT 1", *values)), None)


def get(db: Connection, uid: str) -> Record | None:
    return select_one(db, "WHERE uid = ?", uid)


def owner(db: Connection, uid: str) -> str | None:
    """The uid of that round's player."""
    return db.value("SELECT player_uid FROM rounds WHERE uid = ?", uid) or None


def count(db: Connection) -> int:
    return int(db.value("SELECT count(*) FROM rounds"))


def unfinished_try(db: Connection, record: Record) -> Record | None:
    """The round that a record's player has under way at the same code, puzzle or level."""
    same = "code = ?" if record.code else "code IS NULL AND level = ? AND ruleset = ?"
    values = [record.code] if record.code else [record.level.key, record.level.ruleset]
    clauses = f"{_RESUMABLE} AND NOT passed_over AND {same} {_LAST_PLAYED_FIRST}"
    return select_one(db, clauses, record.player_uid, *values)


def last_unfinished(db: Connection, player_uid: str) -> Record | None:
    """The player's latest unfinished round. One on a level can go on even if it was passed over."""
    clauses = f"{_RESUMABLE} AND NOT (passed_over AND (code IS NOT NULL OR is_puzzle)) {_LAST_PLAYED_FIRST}"
    return select_one(db, clauses, player_uid)


def first_try(db: Connection, record: Record) -> Record | None:
    """The try that counts, of those that a record's player has made at its code."""
    # An import or a merge can bring two that are not practice. Then one that has ended goes first.
    order = "practice, result = 'unfinished' AND NOT passed_over, start_micros, uid"
    clauses = f"WHERE code = ? AND player_uid = ? ORDER BY {order}"
    return select_one(db, clauses, record.code, record.player_uid)


def pass_over_others(db: Connection, record: Record) -> None:
    """Count the player's open rounds on a record's level as given up, while they stay unfinished."""
    where = f"{_RESUMABLE} AND code IS NULL AND ruleset = ?"
    statement = f"UPDATE rounds SET passed_over = 1 WHERE id IN (SELECT id FROM rounds {where})"
    db.execute(statement, (record.player_uid, record.level.ruleset))


def add(db: Connection, record: Record) -> Record:
    """Store a round that has just begun. Returns it as it is stored."""
    if record.code and unfinished_try(db, record):
        raise RoundMovedError  # A second try would give away the number of the one that counts.
    record = record._replace(practice=_is_practice(db, record), started_at=_distinct_start(db, record))
    damaged_unless(db.insert("rounds", to_row(record) | {"recency": _next_recency(db, record)}))
    return record


def _is_practice(db: Connection, record: Record) -> bool:
    """Whether the player has tried this new round's code before, or has solved its puzzle."""
    if record.code:
        return first_try(db, record) is not None
    solved = "SELECT 1 FROM rounds WHERE player_uid = ? AND ruleset = ? AND result = 'won' AND is_puzzle"
    return bool(db.value(solved, record.player_uid, record.level.key))


def _distinct_start(db: Connection, record: Record) -> datetime:
    """A new round's start, moved after any others in the same second, which a coarse clock may give."""
    start_micros = micros_of(record.started_at)
    whole_second = start_micros - start_micros % MICROSECONDS
    query = "SELECT max(start_micros) + 1 FROM rounds WHERE start_micros >= ? AND start_micros < ?"
    after_others = db.value(query, start_micros, whole_second + MICROSECONDS - 1)
    return record.started_at.replace(microsecond=int(after_others or start_micros) - whole_second)


def update(db: Connection, record: Record, before: Round) -> Record:
    """Store a later state of a round, unless another program has moved in it. Returns it as it is stored."""
    stored = get(db, record.uid)
    if not stored or (stored.round.position, stored.round.result) != (before.position, Result.UNFINISHED):
        raise RoundMovedError
    record = stored._replace(
        round=record.round,
        millis=max(record.millis, stored.millis),  # Another program may have had it on show.
        skill=record.skill,
        ended_on=record.ended_on,
        tries=record.tries,
        slips=record.slips,
    )
    # Naming only what has changed spares the indexes, and so the disk, on most moves.
    changes = dict(to_row(record).items() - to_row(stored).items())
    if "moves" in changes:
        changes["recency"] = _next_recency(db, record)
    db.update("rounds", record.uid, changes)
    return record


def page_after(db: Connection, last: tuple[int, str] | tuple[()]) -> list[tuple[tuple[int, str], Record]]:
    """The rounds that follow a sort key, oldest first, each with its own sort key."""
    condition = "WHERE (start_micros, uid) > (?, ?)" if last else ""
    rows = db.rows(f"{SELECT} {condition} ORDER BY start_micros, uid LIMIT {_PAGE}", *last)
    db.commit()  # Replaying them is slow, and nobody's move should wait for it.
    page = [((row["start_micros"], row["uid"]), from_row(db, row)) for row in rows]
    sort_keys = [last, *(sort_key for sort_key, _record in page)]
    damaged_unless(sort_keys == sorted(set(sort_keys)), "an index is out of order")
    return page


def _next_recency(db: Connection, record: Record) -> int:
    """A recency above that of all the player's open rounds, whatever the clock says."""
    last = db.value(f"SELECT max(recency) FROM rounds {_RESUMABLE}", record.player_uid) or 0
    damaged_unless(type(last) is int and last < MOST_RECENCY)
    return int(last) + 1
