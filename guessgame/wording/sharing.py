"""Codes, the daily puzzle, and results to pass on."""

from guessgame.game import Ending, Snapshot, code_of
from guessgame.store.records import Record
from guessgame.wording import figures, review


def origin(snapshot: Snapshot) -> str:
    """Where a round's number came from, unless it was drawn at random."""
    if snapshot.day:
        replay = " Your first try is the one that counts; this is practice." if snapshot.is_replay else ""
        return f"Daily puzzle for {snapshot.day.isoformat()}.{replay}"
    return f"Challenge {snapshot.code}." if snapshot.code else ""


def time_and_code(record: Record) -> str:
    return f"It took {figures.duration(record.millis)}. Code: {code_of(record)}"


def result(ending: Ending) -> str:
    """It holds no guesses or answers, which would give the number away."""
    record = ending.first_try or ending.record
    position = record.round.position
    attempts = f"{position.attempts} of {figures.count(position.rules.chances, 'attempt')}"
    outcome = f"won in {attempts}" if position.found else f"not found after {attempts}"
    hints = f" with {figures.count(position.hints, 'hint')}" if position.hints else ""
    line = f"{outcome}{hints}, skill {review.skill(record.skill or 0)}."
    if record.day:
        return f"guessgame daily {record.day.isoformat()}: {line}"
    return f"guessgame {record.level.title}: {line} Try the same round with the code {code_of(record)}"
