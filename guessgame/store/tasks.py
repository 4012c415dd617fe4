"""The tasks that a player has entered: when they first got each, and which are due to be handed in.

A player's task column holds their latest list, and then, behind a plus sign, the lone item that they last
entered after it. A task's handed_in_at is emptied by a move at one of its items, which makes it due again.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from typing import NamedTuple

from guessgame.model.levels import family_of
from guessgame.model.requests import ForPuzzle, ForTask, TaskItem
from guessgame.model.task_lists import code_or_none
from guessgame.store.players import Player
from guessgame.store.records import WrongValueError, checked_moment
from guessgame.store.schema import Connection

Task = tuple[TaskItem, ...]

_BEFORE_LONE_ITEM = " +"


class Entered(NamedTuple):
    """The two tasks that can be due. Either may be empty."""

    latest_list: Task
    lone_item: Task

    def with_task(self, task: Task) -> "Entered":
        """What the player has once they enter that task too."""
        return Entered(task, ()) if len(task) > 1 else Entered(self.latest_list, task)

    def to_text(self) -> str:
        return _BEFORE_LONE_ITEM.join(ForTask(task).text for task in self if task)


def entered_by(player: Player) -> Entered:
    """Read the player's task column."""
    entered = Entered((), ())
    for text in player.task.split(_BEFORE_LONE_ITEM):
        entered = entered.with_task(_task_in(text))
    return entered


def latest_list_text(player: Player) -> str:
    """The codes and keys of their latest list, unchecked."""
    return player.task.partition(_BEFORE_LONE_ITEM)[0]


def item_called(word: str) -> TaskItem | None:
    """The item that has that code or key, if any has."""
    if family := family_of(word):
        return ForPuzzle(word) if family.is_puzzle else None
    return code_or_none(word)


def tasks_to_hand_in(db: Connection, player: Player) -> list[Task]:
    """What Hand In offers: the one or two tasks that are due, or else the one that was sent last."""
    entered = [task for task in entered_by(player) if task]
    sent = _times_handed_in(db, player)
    due = [task for task in entered if _key(task) not in sent]
    if due or not sent:
        return due
    last = max(sent, key=lambda key: sent[key])
    # A key has lost the order of its items, which the player's own list still has.
    return [task for task in entered if _key(task) == last] or [_task_in(last)]


def mark_given(db: Connection, player: Player, task: Task, now: datetime) -> None:
    """Store when the player got the task, unless they have had it before."""
    if given_at(db, player, task) is None:
        _set(db, player, task, "given_at", now.isoformat())


def mark_handed_in(db: Connection, player: Player, task: Task, now: datetime) -> None:
    """Store that the task was handed in now, and later than any other even if the clock has gone back."""
    after_others = (sent_at + timedelta(microseconds=1) for sent_at in _times_handed_in(db, player).values())
    _set(db, player, task, "handed_in_at", max([now, *after_others]).isoformat())


def mark_due_again(db: Connection, player: Player, item: TaskItem) -> None:
    """Make the player's list and lone item due again, if they have the item that was played."""
    for task in entered_by(player):
        if item in task and _key(task) in _times_handed_in(db, player):
            _set(db, player, task, "handed_in_at", "")


def given_at(db: Connection, player: Player, task: Task) -> datetime | None:
    text = db.value("SELECT given_at FROM tasks WHERE player_uid = ? AND items = ?", player.uid, _key(task))
    with suppress(WrongValueError):
        return checked_moment(str(text))
    return None


def _times_handed_in(db: Connection, player: Player) -> dict[str, datetime]:
    """When each task was handed in, by its key. One that is due again is left out."""
    times = {}
    for row in db.rows("SELECT items, handed_in_at FROM tasks WHERE player_uid = ?", player.uid):
        with suppress(WrongValueError):
            times[str(row["items"])] = checked_moment(str(row["handed_in_at"]))
    return times


def _set(db: Connection, player: Player, task: Task, column: str, value: str) -> None:
    db.insert("tasks", {"player_uid": player.uid, "items": _key(task), "given_at": "", "handed_in_at": ""})
    statement = f"UPDATE tasks SET {column} = ? WHERE player_uid = ? AND items = ?"
    db.execute(statement, (value, player.uid, _key(task)))


def _task_in(text: str) -> Task:
    return tuple(filter(None, map(item_called, text.split())))


def _key(task: Sequence[TaskItem]) -> str:
    """The text that a task is stored under. It is sorted, since the same items in any order are one task."""
    return " ".join(sorted(ForTask(tuple(task)).text.split()))
