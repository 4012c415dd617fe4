"""Writing rounds and finding them again.

What counts is written once, when it happens, and never worked out from clock times.
"""

import sqlite3
import time
from datetime import date

from guessgame.model.entry import name_key
from guessgame.model.levels import Place
from guessgame.store.queries import tries
from guessgame.store.queries.kinds import KNOWN, OFFERS_RANKING, played_in
from guessgame.store.records import MICROSECONDS, Record
from guessgame.store.rows import Row, begun_of, from_row, to_row
from guessgame.store.trouble import RoundGoneError, damaged_unless

# For lists. Never by row id, since rounds arrive from rescues and other computers in any order.
OLDEST_FIRST = "ORDER BY begun, uid"
NEWEST_FIRST = "ORDER BY begun DESC, uid DESC"
GIVEN_UP_UNFINISHED = "(result = 'unfinished' AND passed_over)"
MOST_RECENCY = 2**62  # Only damage gives more, and counting on from there could overflow.

_PLAYED_HERE = "played IS NOT NULL"
_LAST_PLAYED_FIRST = "ORDER BY played DESC, id DESC"
_RESUMABLE = f"result = 'unfinished' AND {_PLAYED_HERE} AND {KNOWN} AND level != 'daily'"
_PAGE = 500


def select(connection: sqlite3.Connection, clauses: str, *values: object) -> list[Record]:
    rows = connection.execute(f"SELECT * FROM rounds {clauses}", values).fetchall()
    return [from_row(row) for row in rows]


def select_one(connection: sqlite3.Connection, clauses: str, *values: object) -> Record | None:
    return next(iter(select(connection, f"{clauses} LIMIT 1", *values)), None)


def insert(connection: sqlite3.Connection, rows: list[Row]) -> int:
    """Add the rows whose uid is new, and say how many those were."""
    if not rows:
        return 0
    columns = ", ".join(rows[0])
    marks = ", ".join(f":{column}" for column in rows[0])
    statement = f"INSERT INTO rounds ({columns}) VALUES ({marks}) ON CONFLICT (uid) DO NOTHING"
    return connection.executemany(statement, rows).rowcount


def update(connection: sqlite3.Connection, uid: object, changes: Row) -> None:
    if changes:
        assignments = ", ".join(f"{column} = ?" for column in changes)
        connection.execute(f"UPDATE rounds SET {assignments} WHERE uid = ?", (*changes.values(), uid))


def save(connection: sqlite3.Connection, record: Record, last_saved: Record | None) -> Record:
    """Store a round, unless someone else has moved in it since this program last saved or loaded it.

    Returns it with the facts that the store writes.
    """
    record = tries.with_star(connection, record)
    stored = connection.execute("SELECT * FROM rounds WHERE uid = ?", (record.uid,)).fetchone()
    if stored is None and last_saved is None:
        return _add_new(connection, record)
    if stored is None:
        if connection.execute("SELECT 1 FROM clearings").fetchone():
            raise RoundGoneError(ended=True)
        _add(connection, record)  # Nothing has been cleared, so the file is new, and the round belongs in it.
        return record
    expected = to_row((last_saved or record)._replace(player=record.player))
    if any(stored[column] != expected[column] for column in ("moves", "result")):
        from_row(stored)  # A damaged row is not another player's move.
        raise RoundGoneError
    record = record._replace(practice=bool(stored["practice"]), passed_over=bool(stored["passed_over"]))
    # Naming only what changed spares the indexes, and so the disk, on most moves.
    changes = {column: value for column, value in to_row(record).items() if expected[column] != value}
    if stored["millis"] != expected["millis"]:  # Another program has had the round open: its time counts too.
        changes["millis"] = max(record.millis, from_row(stored).millis)
    if "moves" in changes:
        changes["played"] = next_recency(connection, stored["who"])
    update(connection, record.uid, changes)
    return record


def _add_new(connection: sqlite3.Connection, record: Record) -> Record:
    """At its first guess."""
    who = name_key(record.player)
    first = first_try(connection, record)
    if first and record.day and not first.round.over:
        raise RoundGoneError  # A second try would give away the number of the one that counts.
    connection.execute(
        """UPDATE rounds INDEXED BY unfinished SET passed_over = 1
        WHERE who = ? AND result = 'unfinished' AND ruleset = ? AND played > 0 AND NOT passed_over""",
        (who, record.level.ruleset),
    )
    record = record._replace(practice=first is not None or _is_solved_puzzle(connection, record))
    _add(connection, record)
    return record


def _is_solved_puzzle(connection: sqlite3.Connection, like: Record) -> bool:
    query = "SELECT 1 FROM rounds WHERE ruleset = ? AND who = ? AND result = 'won'"
    values = like.level.ruleset, name_key(like.player)
    return like.level.is_puzzle and connection.execute(query, values).fetchone() is not None


def _add(connection: sqlite3.Connection, record: Record) -> None:
    # A coarse clock gives two rounds one time, and the later must still be listed later.
    begun = begun_of(record.started_at)
    end_of_second = begun - begun % MICROSECONDS + MICROSECONDS - 1
    query = "SELECT max(begun) + 1 FROM rounds WHERE begun >= ? AND begun < ?"
    (later,) = connection.execute(query, (begun, end_of_second)).fetchone()
    played = next_recency(connection, name_key(record.player))
    insert(connection, [to_row(record) | {"begun": later or begun, "played": played}])


def next_recency(connection: sqlite3.Connection, who: object) -> int:
    """For the column "played": above all the player's others, whatever the clock says.

    The clock only lifts it above those that an Undo may yet bring back.
    """
    query = f"SELECT max(played) FROM rounds WHERE who = ? AND {_PLAYED_HERE}"
    (last,) = connection.execute(query, (who,)).fetchone()
    damaged_unless(last is None or (type(last) is int and last < MOST_RECENCY))
    return max(int(last or 0) + 1, time.time_ns() // 1000)


def last_played(connection: sqlite3.Connection, player: str, *places: Place) -> Record | None:
    """The round in those places in which the player last moved in this folder."""
    own = f"SELECT id FROM rounds INDEXED BY last_played_in WHERE who = :who AND {_PLAYED_HERE}"
    newest = (f"({own} AND {played_in(place)} {_LAST_PLAYED_FIRST})" for place in places)
    query = f"SELECT * FROM rounds WHERE id IN ({', '.join(newest)}) {_LAST_PLAYED_FIRST}"
    row = connection.execute(query, {"who": name_key(player)}).fetchone()
    return from_row(row) if row else None


def resuming(connection: sqlite3.Connection, player: str) -> list[Record]:
    """The unfinished rounds that a start goes on with. The one to show comes last."""
    found = [last_played(connection, player, Place.PLAY, *more) for more in ((),)]
    return [record for record in dict.fromkeys(found) if record and not record.round.over]


def last_unfinished(connection: sqlite3.Connection, player: str) -> Record | None:
    """Of any kind, but not a try at a code whose number later practice may have told."""
    practised = """EXISTS (SELECT 1 FROM rounds AS later
        WHERE later.code = rounds.code AND later.who = rounds.who AND later.practice
        AND later.played > rounds.played)"""
    clauses = f"INDEXED BY unfinished WHERE who = ? AND {_RESUMABLE} AND NOT {practised} {_LAST_PLAYED_FIRST}"
    return select_one(connection, clauses, name_key(player))


def unfinished_try(connection: sqlite3.Connection, player: str, key: str, day: date | None) -> Record | None:
    condition = f"who = ? AND level = ? AND day IS ? AND {_RESUMABLE} AND NOT passed_over"
    clauses = f"INDEXED BY unfinished WHERE {condition} {_LAST_PLAYED_FIRST}"
    return select_one(connection, clauses, name_key(player), key, day and day.isoformat())


def first_try(connection: sqlite3.Connection, like: Record) -> Record | None:
    """That player's try at the same code or Daily Number that counts.

    An import or a merge can bring a second. Then one that is under way here comes first, and next a win.
    """
    if not like.counts_once:
        return None
    column, value = ("day", like.day.isoformat()) if like.day else ("code", like.code)
    order = f"practice, result = 'unfinished' AND {_PLAYED_HERE} DESC, result = 'won' DESC, begun, uid"
    clauses = f"WHERE {column} = ? AND who = ? AND {OFFERS_RANKING} ORDER BY {order}"
    return select_one(connection, clauses, value, name_key(like.player))


def page_after(connection: sqlite3.Connection, last: sqlite3.Row | None) -> list[sqlite3.Row]:
    """The next rows, oldest first."""
    start = (last["begun"], last["uid"]) if last else ()
    condition = "WHERE (begun, uid) > (?, ?)" if last else ""
    query = f"SELECT * FROM rounds {condition} {OLDEST_FIRST} LIMIT {_PAGE}"
    rows = connection.execute(query, start).fetchall()
    connection.commit()  # Replaying them is slow, and nobody's move should wait for it.
    keys = [(row["begun"], row["uid"]) for row in rows]
    damaged_unless(all(type(begun) is int and type(uid) is str for begun, uid in keys))
    damaged_unless([start, *keys] == sorted({start, *keys}), "an index is out of order")
    return rows


def count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM rounds").fetchone()[0])
