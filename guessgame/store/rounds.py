"""Writing rounds and finding them again.

What counts is written once, when it happens, and never worked out from clock times.
"""

from guessgame.model.round import Result, Round
from guessgame.store.players import is_text
from guessgame.store.records import (
    HINT,
    MICROSECONDS,
    Record,
    derived_columns,
    entry_in,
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
    """The moves are the truth. Figures that disagree with them are noted, for the store to mend."""
    record = from_entry(entry_in(row))
    damaged_unless(record.has_moves)
    if not derived_columns(record).items() <= row.items():
        db.stale.add(record.uid)
    return record


def with_true_figures(db: Connection, row: Row) -> Row:
    """For a query that replays nothing. A round is replayed only if a glance at its moves raises doubt."""
    moves = str(row["moves"]).split()
    is_won = moves[-1:] == [str(row["secret"])]
    is_counted = row["attempts"] == len(moves) - moves.count(HINT) and is_skill(row["skill"])
    if (row["result"] == "won") == is_won and (is_counted or row["result"] == "unfinished"):
        return row
    record = get(db, row["uid"]) if is_text(row["uid"]) else None
    if not record:
        raise DamagedError("an impossible uid")
    return row | derived_columns(record)


def mend(db: Connection) -> None:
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


def open_try(db: Connection, like: Record) -> Record | None:
    """The player's round that is under way at the same code, the same puzzle or the same level."""
    same = "code = ?" if like.code else "code IS NULL AND level = ? AND ruleset = ?"
    values = [like.code] if like.code else [like.level.key, like.level.ruleset]
    clauses = f"{_RESUMABLE} AND NOT passed_over AND {same} {_LAST_PLAYED_FIRST}"
    return select_one(db, clauses, like.player_uid, *values)


def last_unfinished(db: Connection, player_uid: str) -> Record | None:
    """Of any kind. A level's round can be taken up even after it has been passed over."""
    clauses = f"{_RESUMABLE} AND NOT (passed_over AND (code IS NOT NULL OR is_puzzle)) {_LAST_PLAYED_FIRST}"
    return select_one(db, clauses, player_uid)


def first_try(db: Connection, like: Record) -> Record | None:
    """The player's try at the same code that counts. An import or a merge can bring a second."""
    order = "practice, result = 'unfinished' AND NOT passed_over, start_micros, uid"
    return select_one(db, f"WHERE code = ? AND player_uid = ? ORDER BY {order}", like.code, like.player_uid)


def pass_over(db: Connection, like: Record) -> None:
    """The player's open rounds on the same level count as given up, for as long as they stay unfinished."""
    where = f"{_RESUMABLE} AND code IS NULL AND ruleset = ?"
    statement = f"UPDATE rounds SET passed_over = 1 WHERE id IN (SELECT id FROM rounds {where})"
    db.execute(statement, (like.player_uid, like.level.ruleset))


def add(db: Connection, record: Record) -> Record:
    """Store a round that has just begun. Returns it with what the store knows."""
    if record.code and open_try(db, record):
        raise RoundMovedError  # A second try would give away the number of the one that counts.
    solved = "SELECT 1 FROM rounds WHERE player_uid = ? AND ruleset = ? AND result = 'won' AND is_puzzle"
    is_practice = (
        first_try(db, record) if record.code else db.value(solved, record.player_uid, record.level.key)
    )
    # A coarse clock gives two rounds one time, and the later must still be listed later.
    start_micros = micros_of(record.started_at)
    second = start_micros - start_micros % MICROSECONDS
    query = "SELECT max(start_micros) + 1 FROM rounds WHERE start_micros >= ? AND start_micros < ?"
    start_micros = int(db.value(query, start_micros, second + MICROSECONDS - 1) or start_micros)
    record = record._replace(
        practice=bool(is_practice), started_at=record.started_at.replace(microsecond=start_micros - second)
    )
    damaged_unless(db.insert("rounds", to_row(record) | {"recency": _next_recency(db, record)}))
    return record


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
    """The next rounds, oldest first, each with its place in that order."""
    condition = "WHERE (start_micros, uid) > (?, ?)" if last else ""
    rows = db.rows(f"{SELECT} {condition} ORDER BY start_micros, uid LIMIT {_PAGE}", *last)
    db.commit()  # Replaying them is slow, and nobody's move should wait for it.
    page = [((row["start_micros"], row["uid"]), from_row(db, row)) for row in rows]
    places = [last, *(place for place, _record in page)]
    damaged_unless(places == sorted(set(places)), "an index is out of order")
    return page


def _next_recency(db: Connection, record: Record) -> int:
    """Above that of the player's other open rounds, whatever the clock says."""
    last = db.value(f"SELECT max(recency) FROM rounds {_RESUMABLE}", record.player_uid) or 0
    damaged_unless(type(last) is int and last < MOST_RECENCY)
    return int(last) + 1
