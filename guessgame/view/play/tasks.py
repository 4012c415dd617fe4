"""A task: the list that was read from its text, and how far a pupil has come."""

from collections.abc import Iterable, Sequence

from guessgame.game.snapshot import TaskProgress
from guessgame.model.families.puzzle import Puzzle
from guessgame.model.puzzles import PUZZLES
from guessgame.model.requests import ForCode, ForDay, ForGrade, ForPuzzle, TaskItem
from guessgame.model.tasks import Reading
from guessgame.view.families import words_for
from guessgame.view.language import _, isolated, listing, ngettext, sentence
from guessgame.view.play import daily


def name_of(item: TaskItem) -> str:
    if isinstance(item, ForCode):
        return isolated(item.code)
    return words_for(PUZZLES[item.key]).title() if item.key in PUZZLES else isolated(item.key)


def full_list(items: Iterable[TaskItem]) -> str:
    return listing(*map(name_of, items))


def compact_list(items: Iterable[TaskItem]) -> str:
    """The list with its runs as ranges, such as "Halves 1-4, Eggs 1". It reads back as the same items."""
    runs: list[list[TaskItem]] = []
    for item in items:
        if runs and _follows(item, runs[-1][-1]):
            runs[-1].append(item)
        else:
            runs.append([item])
    return listing(*map(_name_of_run, runs))


def list_in_brackets(items: Iterable[TaskItem]) -> str:
    """The list as it can stand in any message."""
    return f"[{compact_list(items)}]"


def _in_book(item: TaskItem) -> Puzzle | None:
    return PUZZLES.get(item.key) if isinstance(item, ForPuzzle) else None


def _follows(item: TaskItem, earlier: TaskItem) -> bool:
    """Whether it is the next puzzle in the same chapter."""
    puzzle, before = _in_book(item), _in_book(earlier)
    return bool(puzzle and before and puzzle.family == before.family and puzzle.serial == before.serial + 1)


def _name_of_run(run: list[TaskItem]) -> str:
    first, last = _in_book(run[0]), _in_book(run[-1])
    if first and last and first != last:
        return _("{chapter} {serial}", chapter=_(first.title), serial=f"{first.serial}-{last.serial}")
    return name_of(run[0])


def to_be_sent(task: Sequence[TaskItem], tried: Sequence[TaskItem]) -> str:
    """What Hand In will send of a task."""
    untried = [item for item in task if item not in tried]
    sent = _("This sends your tries at: {names}", names=compact_list(tried)) if tried else ""
    unsent = _("You have not tried: {names}", names=compact_list(untried)) if untried else ""
    return "\n".join(filter(None, (sent, unsent)))


def what_was_read(reading: Reading) -> str:
    """Say what the game has read in a text: a day, a grade, or a task's items."""
    match reading:
        case ForDay(day):
            return daily.title(day)
        case ForGrade(grade):
            return daily.extra_title(grade)
    return ngettext(
        "{count} item: {names}", "{count} items: {names}", len(reading.items), names=full_list(reading.items)
    )


def position_text(task: TaskProgress) -> str:
    """The place in the task, as in "2 of 3", of the item on show or else of the one that comes next."""
    item = task.current or task.next_item() or task.items[-1]
    return _("{solved} of {all}", solved=task.items.index(item) + 1, all=len(task.items))


def whereabouts(task: TaskProgress) -> str:
    return sentence(_("Task: {step}", step=position_text(task)))


def done() -> str:
    return _("The task is done. Now hand it in.")
