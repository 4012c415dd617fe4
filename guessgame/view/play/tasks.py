"""A task: the list that was read from its text, and how far a pupil has come."""

from collections.abc import Iterable

from guessgame.game.snapshot import TaskProgress
from guessgame.model.puzzles import PUZZLES
from guessgame.model.requests import ForCode, ForDay, ForGrade, TaskItem
from guessgame.model.tasks import Reading
from guessgame.view.families import words_for
from guessgame.view.language import _, isolated, listing, ngettext, sentence
from guessgame.view.play import daily


def name_of(item: TaskItem) -> str:
    if isinstance(item, ForCode):
        return isolated(item.code)
    return words_for(PUZZLES[item.key]).title() if item.key in PUZZLES else isolated(item.key)


def written(items: Iterable[TaskItem]) -> str:
    """It reads back as the same items."""
    return listing(*map(name_of, items))


def as_read(reading: Reading) -> str:
    match reading:
        case ForDay(day):
            return daily.title(day)
        case ForGrade(grade):
            return daily.extra(grade)
    return ngettext(
        "{count} item: {names}", "{count} items: {names}", len(reading.items), names=written(reading.items)
    )


def step(task: TaskProgress) -> str:
    """As in "2 of 3": the item on show, or else the one that comes next."""
    item = task.current or task.next_item() or task.items[-1]
    return _("{solved} of {all}", solved=task.items.index(item) + 1, all=len(task.items))


def whereabouts(task: TaskProgress) -> str:
    return sentence(_("Task: {step}", step=step(task)))


def done() -> str:
    return _("The task is done. Now hand it in.")
