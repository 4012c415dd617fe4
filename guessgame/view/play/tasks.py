"""A task: the list that was read from its text, and how far a pupil has come."""

from typing import TYPE_CHECKING

from guessgame.game.snapshot import TaskProgress
from guessgame.model import codes
from guessgame.model.levels import level_of
from guessgame.model.puzzles import PUZZLES
from guessgame.model.requests import ForCode, ForDay, ForGrade, ForPuzzle, TaskItem
from guessgame.view.families import words_for
from guessgame.view.language import _, isolated, listing, ngettext, refusal, sentence
from guessgame.view.play import daily

if TYPE_CHECKING:
    from guessgame.model.tasks import Reading


def name_of(item: TaskItem) -> str:
    if isinstance(item, ForCode):
        return isolated(item.code)
    return words_for(PUZZLES[item.key]).title() if item.key in PUZZLES else isolated(item.key)


def as_read(reading: "Reading") -> str:
    match reading.items:
        case [ForCode(code)]:
            read = listing(code, words_for(codes.decode(code)[0].level).summary())
        case [ForPuzzle(key)]:
            read = words_for(level_of(key)).summary()
        case [ForDay(day)]:
            read = daily.title(day)
        case [ForGrade(grade)]:
            read = _("A puzzle of grade {grade}", grade=grade)
        case items:
            names = listing(*(name_of(item) for item in items if isinstance(item, TaskItem)))
            read = ngettext("{count} item: {names}", "{count} items: {names}", len(items), names=names)
    return "\n".join([read, *map(refusal, reading.doubts[:3])])


def step(task: TaskProgress) -> str:
    """As in "2 of 3": the item on show, or else the one that comes next."""
    item = task.current or task.next_item() or task.items[-1]
    return _("{solved} of {all}", solved=task.items.index(item) + 1, all=len(task.items))


def whereabouts(task: TaskProgress) -> str:
    return sentence(_("Task: {step}", step=step(task)))


def done() -> str:
    return _("The task is done. Now hand it in.")
