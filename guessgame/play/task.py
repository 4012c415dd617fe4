"""A player's task, which lasts through a restart, and which of its items are done."""

from guessgame.model import codes
from guessgame.model.levels import family_of
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, ForPuzzle, ForTask, TaskItem
from guessgame.play.round_in_play import Services
from guessgame.play.saver import TrackedPlayer
from guessgame.play.snapshot import Snapshot, TaskProgress
from guessgame.store import Record


class PlayersTask:
    def __init__(self, player: TrackedPlayer, services: Services) -> None:
        self._player = player
        self._services = services
        self.refresh()

    def set(self, items: tuple[TaskItem, ...]) -> None:
        text = ForTask(items).text
        if text != self._player.profile.task:
            self._services.saver.save_player(self._player, task=text)
        self.refresh()

    def refresh(self) -> None:
        self._stored = self._look_up(tuple(filter(None, map(_item, self._player.profile.task.split()))))

    def move_on(self) -> None:
        """Something else is begun, and that is the end of a task that is finished."""
        self.refresh()
        if self._stored.is_finished:
            self.set(())

    def progress(self, shown: Snapshot) -> TaskProgress | None:
        """An ending on show counts at once, so that no move has to look the task up."""
        items, done, _current = self._stored
        if shown.book is not None or (item := item_in(shown)) not in items:
            return self._stored if items else None
        return TaskProgress(
            items, done | {item} if shown.ending and _completes(shown.ending.record) else done, item
        )

    def item_for(self, request: ForTask) -> TaskItem:
        """If all are done, the first is played again."""
        return self._look_up(request.items).next_item(request.after) or request.items[0]

    def _look_up(self, items: tuple[TaskItem, ...]) -> TaskProgress:
        if not items:
            return TaskProgress((), frozenset())
        unsaved = {
            item_in(each.record) for each in [*self._player.rounds.values()] if _completes(each.record)
        }
        done = self._services.saver.look_up(
            lambda: self._services.scores.done(self._player.profile.name, items)
        )
        return TaskProgress(items, frozenset(unsaved.union(done or ())))


def item_in(played: Snapshot | Record) -> TaskItem:
    return ForCode(played.code) if played.code else ForPuzzle(played.level.key)


def _completes(record: Record) -> bool:
    return record.round.over if record.code else record.round.position.found


def _item(word: str) -> TaskItem | None:
    """None if this version does not know it."""
    if family := family_of(word):
        return ForPuzzle(word) if family.is_puzzle else None
    try:
        return ForCode(codes.decode(word)[1])
    except InputError:
        return None
