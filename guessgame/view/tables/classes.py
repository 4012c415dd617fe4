"""The table of a class."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

from guessgame.model.entry import name_key
from guessgame.model.refusal import N_
from guessgame.model.round import Result
from guessgame.store import Class, Mark, Pupil, Record, Task, Work
from guessgame.view import figures, files
from guessgame.view.families import words_for
from guessgame.view.language import _, isolated, listing, ngettext
from guessgame.view.picture import Sign
from guessgame.view.play import puzzles
from guessgame.view.tables import results
from guessgame.view.tables.table import Column, Table

# From the best down.
_RESULTS = {
    Result.WON: (N_("won"), Sign.FOUND),
    Result.LOST: (N_("lost"), Sign.CROSS),
    Result.ABANDONED: (N_("given up"), Sign.CROSS),
    Result.UNFINISHED: (N_("unfinished"), Sign.DOTS),
}
_MARKS = {
    Mark.GOLD: N_("solved"),
    Mark.SOLVED: N_("solved"),
    Mark.BEGUN: N_("unfinished"),
    Mark.FAILED: N_("not solved"),
}
COLUMNS_BEFORE_TASKS = 2


def title(group: Class) -> str:
    return _("Class: {name}", name=files.shown(group.folder.absolute(), group.folder.absolute().parent))


def size(group: Class) -> str:
    read = len({path for pupil in group.pupils for path in pupil.files})
    return listing(
        ngettext("{count} pupil", "{count} pupils", len(group.pupils)),
        ngettext("{count} file", "{count} files", read),
    )


def left_out(group: Class) -> list[str]:
    return [*files.not_read(group.unread, group.folder), *files.skipped(group.skipped, group.folder)]


def table(group: Class) -> Table:
    tasks = (_task_column(task, example) for task, example in group.tasks.items())
    return Table([_pupil_column(group), _skill_column(), *tasks], group.pupils)


def _pupil_column(group: Class) -> Column:
    bearers = Counter(name_key(name) for pupil in group.pupils for name in pupil.names)

    def names(pupil: Pupil) -> str:
        return " / ".join(pupil.names)

    def file_names(pupil: Pupil) -> str:
        return listing(*(files.shown(path, group.folder) for path in pupil.files))

    def told_apart(pupil: Pupil) -> str:
        shares_name = any(bearers[name_key(name)] > 1 for name in pupil.names)
        return f"{isolated(names(pupil))} [{file_names(pupil)}]" if shares_name else names(pupil)

    return Column(
        _("Pupil"),
        told_apart,
        lambda pupil: told_apart(pupil).casefold(),
        holds_figures=False,
        holds_names=True,
        in_spreadsheet=[
            Column(_("Pupil"), names, holds_figures=False),
            Column(_("File"), file_names, holds_figures=False),
        ],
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


def _task_column(task: Task, example: Record) -> Column:
    level = words_for(example.level).title()
    if task.code:
        heading = f"{isolated(task.code)}\n{level}"
    elif example.day:
        heading = f"{figures.day(example.day)}\n{_('Daily puzzle') if task.puzzle else level}"
    else:
        heading = results.puzzle_title(example.level.key)

    def of_pupil(read: Callable[[Work], str], untried: str, pupil: Pupil) -> str:
        return read(pupil.work[task]) if task in pupil.work else untried

    def part(title: str, read: Callable[[Work], str]) -> Column:
        return Column(listing(heading, title), partial(of_pupil, read, figures.NOTHING))

    outcome = Column(heading, partial(of_pupil, _outcome, _("not tried")), holds_figures=False)
    if task.puzzle:
        numbers = [
            part(_("Tries"), lambda work: str(work.tries and work.tries.number)),
            part(_("Slips"), lambda work: str(work.tries and work.tries.slips)),
        ]
    else:
        numbers = [part(_("Skill"), _skill), part(_("Attempts"), lambda work: str(work.attempts))]
    return Column(
        heading,
        partial(of_pupil, _cell, figures.NOTHING),
        lambda pupil: _rank(pupil.work.get(task)),
        holds_figures=False,
        signs=lambda pupil: [_sign(pupil.work[task])] if task in pupil.work else [],
        in_spreadsheet=[outcome, *numbers],
    )


def _outcome(work: Work) -> str:
    return _(_MARKS[work.tries.mark] if work.tries else _RESULTS[work.result][0])


def _skill(work: Work) -> str:
    is_decided = work.result in (Result.WON, Result.LOST)
    return figures.skill(work.skill or 0) if is_decided else figures.NOTHING


def _cell(work: Work) -> str:
    if work.tries:
        return listing(_outcome(work), ngettext("{count} try", "{count} tries", work.tries.number))
    return listing(
        _outcome(work), "" if _skill(work) == figures.NOTHING else _("skill {skill}", skill=_skill(work))
    )


def _sign(work: Work) -> Sign:
    return puzzles.SIGNS[work.tries.mark] if work.tries else _RESULTS[work.result][1]


def _rank(work: Work | None) -> float:
    """By the outcome, and within it by fewer tries or more skill."""
    if work is None:
        return math.inf
    if work.tries:
        return work.tries.mark.value - 1 / work.tries.number
    return list(_RESULTS).index(work.result) - (work.skill or 0) / 101
