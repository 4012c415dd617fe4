"""The tasks that a player has been given: when they first got each, and whether they have handed it in."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

from guessgame.model import codes
from guessgame.model.levels import family_of
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, ForPuzzle, ForTask, TaskItem
from guessgame.store.players import Player
from guessgame.store.records import WrongValueError, checked_moment
from guessgame.store.schema import Connection

Items = Sequence[TaskItem]


def item_called(word: str) -> TaskItem | None:
    """For a stored code or key."""
    if family := family_of(word):
        return ForPuzzle(word) if family.is_puzzle else None
    with suppress(InputError):
        return ForCode(codes.decode(word)[1])
    return None


def latest(player: Player) -> tuple[TaskItem, ...]:
    return tuple(filter(None, map(item_called, player.task.split())))


def note(db: Connection, player: Player, items: Items, event: str, now: datetime) -> None:
    """The first time of "given_at" or of "handed_in_at" stays."""
    key = {"player_uid": player.uid, "items": _key(items)}
    db.insert("tasks", key | {"given_at": "", "handed_in_at": ""})
    statement = f"UPDATE tasks SET {event} = :now WHERE player_uid = :player_uid AND items = :items"
    db.execute(f"{statement} AND {event} = ''", key | {"now": now.isoformat()})


def time_of(db: Connection, player: Player, items: Items, event: str) -> datetime | None:
    text = db.value(f"SELECT {event} FROM tasks WHERE player_uid = ? AND items = ?", player.uid, _key(items))
    with suppress(WrongValueError):
        return checked_moment(str(text))
    return None


def _key(items: Items) -> str:
    """Their order makes no other task."""
    return " ".join(sorted(ForTask(tuple(items)).text.split()))
