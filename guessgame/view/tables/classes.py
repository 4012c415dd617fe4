"""The table of a class."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from guessgame.model import codes
from guessgame.model.daily import daily_puzzle
from guessgame.model.entry import name_key
from guessgame.model.refusal import N_, InputError
from guessgame.model.requests import ForCode, ForDay, ForPuzzle, ForTask, TaskItem
from guessgame.model.round import Result
from guessgame.model.tasks import Reading
from guessgame.store.classes import Class, Pupil, file_stem
from guessgame.store.puzzles import Mark
from guessgame.store.scores import Standing
from guessgame.view import figures, files
from guessgame.view.families import words_for
from guessgame.view.language import _, clauses, isolated, listing, ngettext
from guessgame.view.play import tasks
from guessgame.view.tables import results
from guessgame.view.tables import standings as parts
from guessgame.view.tables.table import Column, Table, count_column

_RESULTS = {
    Result.WON: N_("won"),
    Result.LOST: N_("lost"),
    Result.ABANDONED: N_("given up"),
    Result.UNFINISHED: N_("unfinished"),
}
_MARKS = {
    Mark.GOLD: N_("solved"),
    Mark.SOLVED: N_("solved"),
    Mark.BEGUN: N_("unfinished"),
    Mark.FAILED: N_("not solved"),
}
Task = Sequence[TaskItem]  # Empty for the whole of what the pupils have played.


def title(group: Class) -> str:
    return _("Class: {name}", name=files.shown(group.folder.absolute(), group.folder.absolute().parent))


def task_in(reading: Reading) -> Task:
    """Raises InputError for a grade, which is another puzzle for every pupil."""
    match reading.request:
        case ForTask(items):
            return items
        case ForDay(day):
            return [ForPuzzle(daily_puzzle(day).key)]
    raise InputError("a grade has no results, since each of its puzzles is new")


def size(group: Class, task: Task = ()) -> str:
    pupils = ngettext("{count} pupil", "{count} pupils", len(group.pupils))
    if task:
        finished = sum(_done(pupil, task) == len(task) for pupil in group.pupils)
        return clauses(pupils, ngettext("{count} has finished", "{count} have finished", finished))
    read = len({path for pupil in group.pupils for path in pupil.files})
    return listing(pupils, ngettext("{count} file", "{count} files", read))


def left_out(group: Class) -> list[str]:
    return [*files.not_read(group.unread, group.folder), *files.skipped(group.skipped, group.folder)]


def items_of(group: Class, task: Task) -> Sequence[TaskItem]:
    """Those of the table's last columns."""
    return task or [*group.items]


def table(group: Class, task: Task = ()) -> Table:
    marks = [_done_column(task), _task_skill_column(task)] if task else [_skill_column()]
    items = (_item_column(item, group.items.get(item)) for item in items_of(group, task))
    return Table([_pupil_column(group), *marks, *items], group.pupils)


def _pupil_column(group: Class) -> Column:
    bearers = Counter(name_key(name) for pupil in group.pupils for name in pupil.names)

    def file_names(pupil: Pupil) -> str:
        return listing(*(files.shown(path, group.folder) for path in pupil.files))

    def with_file(pattern: str, pupil: Pupil) -> str:
        """Unless it is just where Hand In put it. A learning platform has the real name in the path."""
        is_plain = pupil.files in ((group.folder / f"{file_stem(pupil.player)}.json",), (group.folder,))
        if is_plain and bearers[name_key(pupil.player)] == 1:
            return pupil.player
        return pattern.format(isolated(pupil.player), file_names(pupil))

    return Column(
        _("Pupil"),
        partial(with_file, "{} [{}]"),
        lambda pupil: with_file("{} {}", pupil).casefold(),
        holds_figures=False,
        holds_names=True,
        in_window=partial(with_file, "{}\n{}"),
        in_spreadsheet=[
            Column(_("Pupil"), lambda pupil: pupil.player, holds_figures=False),
            Column(_("File"), file_names, holds_figures=False),
        ],
    )


def _done(pupil: Pupil, task: Task) -> int:
    return sum(item in pupil.standings and pupil.standings[item].is_done for item in task)


def _done_column(task: Task) -> Column:
    # Translators: over the count of a task's items that a pupil has done.
    count = count_column(_("Done"), lambda pupil: _done(pupil, task))
    return count._replace(
        text=lambda pupil: _("{solved} of {all}", solved=_done(pupil, task), all=len(task)),
        in_spreadsheet=[count],
    )


def _task_skill_column(task: Task) -> Column:
    def mean(pupil: Pupil) -> float:
        """A round that was given up counts as 0, so that giving up never raises it."""
        tries = (
            pupil.standings[item] for item in task if isinstance(item, ForCode) and item in pupil.standings
        )
        skills = [
            0 if each.result is Result.ABANDONED else each.record.skill or 0 for each in tries if each.is_done
        ]
        return sum(skills) / len(skills) if skills else -1

    return Column(
        _("Task skill"),
        lambda pupil: figures.NOTHING if mean(pupil) < 0 else figures.skill(mean(pupil)),
        mean,
    )


def _skill_column() -> Column:
    def mean(pupil: Pupil) -> float:
        return sum(pupil.skills) / len(pupil.skills) if pupil.skills else -1

    def figure(pupil: Pupil) -> str:
        return figures.skill(mean(pupil)) if pupil.skills else figures.NOTHING

    return Column(
        f"{_('Mean skill')}\n({_('Rounds')})",
        lambda pupil: f"{figure(pupil)} ({len(pupil.skills)})",
        mean,
        in_spreadsheet=[
            Column(_("Mean skill"), figure),
            Column(_("Rounds"), lambda pupil: str(len(pupil.skills))),
        ],
    )


def _item_column(item: TaskItem, day: date | None) -> Column:
    is_puzzle = isinstance(item, ForPuzzle)
    if isinstance(item, ForCode):
        heading = f"{tasks.name_of(item)}\n{words_for(codes.decode(item.code)[0].level).title()}"
    elif day:
        heading = f"{figures.day(day)}\n{_('Daily puzzle')}"
    else:
        heading = results.title(item)

    def of_pupil(read: Callable[[Standing], str], untried: str, pupil: Pupil) -> str:
        return read(pupil.standings[item]) if item in pupil.standings else untried

    shown = (
        [parts.tries(), parts.slips()]
        if is_puzzle
        else [parts.skill()._replace(text=_skill), parts.attempts()]
    )
    return Column(
        heading,
        partial(of_pupil, _cell, figures.NOTHING),
        lambda pupil: parts.merit(pupil.standings.get(item)),
        holds_figures=False,
        in_window=partial(of_pupil, _brief_cell, figures.NOTHING),
        signs=lambda pupil: [parts.sign(pupil.standings[item])] if item in pupil.standings else [],
        in_spreadsheet=[
            Column(heading, partial(of_pupil, _outcome, _("not tried")), holds_figures=False),
            *(
                Column(listing(heading, part.heading), partial(of_pupil, part.text, figures.NOTHING))
                for part in shown
            ),
        ],
    )


def _outcome(done: Standing) -> str:
    return _(_MARKS[done.tries.mark] if done.tries else _RESULTS[done.result])


def _skill(done: Standing) -> str:
    return (
        figures.skill(done.record.skill or 0) if done.result in (Result.WON, Result.LOST) else figures.NOTHING
    )


def _cell(done: Standing) -> str:
    if done.tries:
        tries = ngettext("{count} try", "{count} tries", done.tries.number)
        return listing(_outcome(done), tries, _slips(done.tries.slips))
    return listing(
        _outcome(done),
        _skill_in_words(done),
        ngettext("{count} guess", "{count} guesses", done.record.round.position.attempts),
    )


def _brief_cell(done: Standing) -> str:
    """Beside a sign, which tells a win or a solve."""
    if done.tries:
        return _slips(done.tries.slips) if done.tries.solved else _outcome(done)
    # Translators: in a narrow column, after a star: won in so many guesses.
    return listing(
        _("in {count}", count=done.record.round.position.attempts)
        if done.result is Result.WON
        else _outcome(done),
        _skill_in_words(done),
    )


def _slips(count: int) -> str:
    return ngettext("{count} slip", "{count} slips", count) if count else _("no slip")


def _skill_in_words(done: Standing) -> str:
    return "" if _skill(done) == figures.NOTHING else _("skill {skill}", skill=_skill(done))
