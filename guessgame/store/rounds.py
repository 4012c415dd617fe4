"""Writing rounds and finding them again."""

import sqlite3

from guessgame.model.entry import name_key
from guessgame.model.puzzles import PUZZLES
from guessgame.store.records import SECOND, Record, begun_of, from_row, to_row
from guessgame.store.trouble import RoundGoneError, require

# Never by row id, since rounds arrive from rescues and other computers in any order.
OLDEST_FIRST = "ORDER BY begun, uid"
NEWEST_FIRST = "ORDER BY begun DESC, uid DESC"
IS_PUZZLE = f"ruleset IN {tuple(PUZZLES)}"
_PAGE = 500


def _another(column: str, comparison: str) -> str:
    """Whether the player has an earlier (<) or later (>) round with the same value in that column."""
    return f"""EXISTS (SELECT 1 FROM rounds AS other WHERE other.{column} = rounds.{column}
        AND other.who = rounds.who AND (other.begun, other.uid) {comparison} (rounds.begun, rounds.uid))"""


PRACTICE = f"(code IS NOT NULL AND {_another('code', '<')} OR day IS NOT NULL AND {_another('day', '<')})"
PASSED_OVER = f"""(result = 'unfinished' AND {_another("ruleset", ">")}
    AND NOT EXISTS (SELECT 1 FROM clearings WHERE passed_over_through >= rounds.begun))"""


def select(connection: sqlite3.Connection, clauses: str, *values: object) -> list[Record]:
    rows = connection.execute(f"SELECT * FROM rounds {clauses}", values).fetchall()
    return [from_row(row) for row in rows]


def select_one(connection: sqlite3.Connection, clauses: str, *values: object) -> Record | None:
    return next(iter(select(connection, f"{clauses} LIMIT 1", *values)), None)


def insert(connection: sqlite3.Connection, rows: list[dict[str, object]]) -> int:
    """Add the rows whose uid is new, and say how many those were."""
    if not rows:
        return 0
    columns, marks = ", ".join(rows[0]), ", ".join("?" * len(rows[0]))
    statement = f"INSERT INTO rounds ({columns}) VALUES ({marks}) ON CONFLICT (uid) DO NOTHING"
    return connection.executemany(statement, (tuple(row.values()) for row in rows)).rowcount


def save(connection: sqlite3.Connection, record: Record, last_saved: Record | None) -> None:
    """Store a round, unless someone else has moved in it since this program last saved or loaded it."""
    stored = connection.execute("SELECT * FROM rounds WHERE uid = ?", (record.uid,)).fetchone()
    if stored is None:
        # Only Clear takes a round out of a file. Otherwise the file is new, and the round belongs in it.
        if last_saved and connection.execute("SELECT 1 FROM clearings").fetchone():
            raise RoundGoneError(ended=True)
        _add(connection, record)
        return
    expected = to_row(last_saved or record)
    if any(stored[column] != expected[column] for column in ("moves", "result")):
        from_row(stored)  # A damaged row is not another player's move.
        raise RoundGoneError
    # Naming only what changed spares the indexes, and so the disk, on most moves.
    changed = {column: value for column, value in to_row(record).items() if expected[column] != value}
    if stored["millis"] != expected["millis"]:  # Another program has had the round open: its time counts too.
        changed["millis"] = max(record.millis, from_row(stored).millis)
    if changed:
        assignments = ", ".join(f"{column} = ?" for column in changed)
        connection.execute(f"UPDATE rounds SET {assignments} WHERE id = ?", (*changed.values(), stored["id"]))


def _add(connection: sqlite3.Connection, record: Record) -> None:
    first = first_try(connection, record) if record.day else None
    if first and not first.round.over:
        raise RoundGoneError  # A second try would give away the number of the one that counts.
    # A coarse clock gives two rounds one time, and the later must still come later.
    begun = begun_of(record.started_at)
    query = "SELECT max(begun) + 1 FROM rounds WHERE begun >= ? AND begun < ?"
    (later,) = connection.execute(query, (begun, begun - begun % SECOND + SECOND - 1)).fetchone()
    insert(connection, [to_row(record) | {"begun": later or begun}])


def newest(connection: sqlite3.Connection, player: str) -> Record | None:
    """Puzzles apart."""
    return select_one(connection, f"WHERE who = ? AND NOT {IS_PUZZLE} {NEWEST_FIRST}", name_key(player))


def newest_try(connection: sqlite3.Connection, player: str, puzzle: str | None) -> Record | None:
    """At that puzzle, or at any."""
    if puzzle is None:
        return select_one(connection, f"WHERE who = ? AND +{IS_PUZZLE} {NEWEST_FIRST}", name_key(player))
    return select_one(connection, f"WHERE ruleset = ? AND who = ? {NEWEST_FIRST}", puzzle, name_key(player))


def newest_unfinished(connection: sqlite3.Connection, player: str) -> Record | None:
    """Not a try at a code whose number a later try may have told."""
    condition = f"who = ? AND result = 'unfinished' AND NOT {_another('code', '>')}"
    return select_one(connection, f"WHERE {condition} {NEWEST_FIRST}", name_key(player))


def first_try(connection: sqlite3.Connection, like: Record) -> Record | None:
    """That player's earliest round of the same daily puzzle or code."""
    column, value = ("day", like.day.isoformat()) if like.day else ("code", like.code)
    return select_one(
        connection, f"WHERE {column} = ? AND who = ? {OLDEST_FIRST}", value, name_key(like.player)
    )


def page_after(connection: sqlite3.Connection, last: Record | None) -> list[Record]:
    """The next rounds, oldest first."""
    key = (begun_of(last.started_at), last.uid) if last else ()
    condition = "WHERE (begun, uid) > (?, ?)" if last else ""
    rows = connection.execute(
        f"SELECT * FROM rounds {condition} {OLDEST_FIRST} LIMIT {_PAGE}", key
    ).fetchall()
    connection.commit()  # Replaying is slow, and nobody's move should wait for it.
    records = [from_row(row) for row in rows]
    keys = [key, *((begun_of(record.started_at), record.uid) for record in records)]
    require(keys == sorted(set(keys)), "an index is out of order")
    return records


def count(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM rounds").fetchone()[0])


def clear(connection: sqlite3.Connection, backup: str) -> None:
    """Rounds that were passed over stop counting, but stay, since another program may be playing them."""
    connection.execute(
        f"INSERT INTO clearings SELECT ?, max(begun) FROM rounds WHERE {PASSED_OVER}", (backup,)
    )
    connection.execute("DELETE FROM rounds WHERE result != 'unfinished'")
