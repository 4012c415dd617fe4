"""A player's task, which lasts through a restart, and which of its items are done."""

from contextlib import suppress

from guessgame.game.snapshot import Snapshot, TaskProgress
from guessgame.model import codes
from guessgame.model.levels import family_of
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, ForPuzzle, TaskItem
from guessgame.store import scores
from guessgame.store.players import Player
from guessgame.store.schema import Connection


def of_player(db: Connection, player: Player) -> TaskProgress | None:
    items = tuple(filter(None, map(item_called, player.task.split())))
    return TaskProgress(items, scores.done(db, player.uid, items)) if items else None


def beside(task: TaskProgress | None, shown: Snapshot) -> TaskProgress | None:
    """With the item that is on show. Its ending counts at once, so that no move has to look the task up."""
    item = ForCode(shown.code) if shown.code else ForPuzzle(shown.level.key)
    if not task or shown.book is not None or item not in task.items:
        return task
    is_done = shown.ending if shown.code else shown.position.found
    return TaskProgress(task.items, task.done | {item} if is_done else task.done, item)


def item_called(word: str) -> TaskItem | None:
    """For a stored code or key."""
    if family := family_of(word):
        return ForPuzzle(word) if family.is_puzzle else None
    with suppress(InputError):
        return ForCode(codes.decode(word)[1])
    return None
