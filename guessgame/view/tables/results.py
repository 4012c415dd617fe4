"""How people did at codes and puzzles: the players of this folder in Results, and the pupils of a class.

Both tables are made of the same columns. A class's has several items, so there the columns of each item are
merged into one.
"""

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from guessgame.model import codes
from guessgame.model.daily import daily_puzzle
from guessgame.model.entry import name_key
from guessgame.model.families.puzzle import Puzzle
from guessgame.model.puzzles import CHAPTERS
from guessgame.model.requests import ForCode, ForDay, ForPuzzle, TaskItem
from guessgame.model.round import Result
from guessgame.model.verdict import FULL_SKILL
from guessgame.store.classes import ClassFolder, Lesson, file_stem, pupils_sharing_tries
from guessgame.store.puzzles import Mark
from guessgame.store.scores import BookProgress, Entrant, Standing
from guessgame.store.tasks import Task
from guessgame.view import figures, files
from guessgame.view.families import words_for
from guessgame.view.language import _, clauses, isolated, listing, ngettext, paragraph
from guessgame.view.picture import Sign
from guessgame.view.play import daily, puzzles, sharing, tasks
from guessgame.view.tables.scores import RESULTS
from guessgame.view.tables.table import Column, Table, count_column, name_column, name_order

_BEST_RESULT_FIRST = (Result.WON, Result.LOST, Result.ABANDONED, Result.UNFINISHED)
_SIGNS = {
    Result.WON: Sign.FOUND,
    Result.LOST: Sign.CROSS,
    Result.ABANDONED: Sign.CROSS,
    Result.UNFINISHED: Sign.DOTS,
}


# Results


def item_of(subject: ForCode | ForPuzzle | ForDay) -> TaskItem:
    """The item that a request is for. A day's puzzle is the same one when it is played by its key."""
    return ForPuzzle(daily_puzzle(subject.day).key) if isinstance(subject, ForDay) else subject


def title(subject: ForCode | ForPuzzle | ForDay) -> str:
    match subject:
        case ForCode(code):
            return paragraph(_("Code {code}.", code=code), words_for(codes.decode(code)[0].level).summary())
        case ForPuzzle():
            return tasks.name_of(subject)
    return daily.title(subject.day)


def listed_code(code: str, last_played: date | None) -> str:
    level = words_for(codes.decode(code)[0].level).title()
    return listing(code, level, figures.day(last_played) if last_played else "")


def nobody() -> str:
    return _("Nobody on this computer has played this yet.")


def of_players(item: TaskItem, entrants: list[Entrant]) -> Table:
    return Table(
        [name_column(_("Name"), sortable=True), *_columns(item, lambda each: each.record.skill)], entrants
    )


def solvers(found: list[BookProgress]) -> Table:
    def unsolved(solver: BookProgress) -> str:
        return " ".join(str(key) for key, tries in solver.book.items() if not tries.solved) or figures.NOTHING

    columns = [
        name_column(_("Name"), sortable=True),
        # Translators: over the count of solved puzzles.
        count_column(_("Solved"), lambda solver: solver.solved),
        *map(_chapter_column, CHAPTERS),
        Column(_("Tried, not solved"), unsolved, is_numeric=False),
    ]
    return Table(columns, found)


def _chapter_column(chapter: tuple[Puzzle, ...]) -> Column:
    """The column that says which puzzles of a chapter each player has solved."""

    def solved(solver: BookProgress) -> list[str]:
        return [
            str(each.serial) for each in chapter if each.key in solver.book and solver.book[each.key].solved
        ]

    def signs(solver: BookProgress) -> list[Sign | None]:
        return [
            puzzles.SIGNS[solver.book[each.key].mark] if each.key in solver.book else None for each in chapter
        ]

    def progress(puzzle: Puzzle, solver: BookProgress) -> str:
        return puzzles.progress(solver.book.get(puzzle.key)) or _("not tried")

    return Column(
        _(chapter[0].title),
        lambda solver: " ".join(solved(solver)) or figures.NOTHING,
        lambda solver: len(solved(solver)),
        is_numeric=False,
        signs=signs,
        in_spreadsheet=[
            Column(words_for(puzzle).title(), partial(progress, puzzle), is_numeric=False)
            for puzzle in chapter
        ],
    )


# A class


def class_title(school_class: ClassFolder) -> str:
    return _(
        "Class: {name}",
        name=files.display_path(school_class.folder.absolute(), school_class.folder.absolute().parent),
    )


def listed_lesson(lesson: Lesson) -> str:
    when = figures.day(lesson.day) if lesson.day else _("Files without a task")
    heading = listing(when, _pupils(lesson.pupils))
    return _("{title}: {value}", title=heading, value=tasks.compact_list(lesson.task))


def class_summary(pupils: Sequence[Entrant], task: Task) -> str:
    on_this_task = [pupil for pupil in pupils if not pupil.other_tasks]
    finished = sum(_done(pupil) == len(task) for pupil in on_this_task)
    on_other_tasks = len(pupils) - len(on_this_task)
    others = ngettext("{count} more with another task", "{count} more with other tasks", on_other_tasks)
    return clauses(
        _pupils(len(on_this_task)),
        ngettext("{count} has finished", "{count} have finished", finished),
        others if on_other_tasks else "",
    )


def _pupils(count: int) -> str:
    return ngettext("{count} pupil", "{count} pupils", count)


def shared_try_warnings(pupils: Sequence[Entrant]) -> list[str]:
    """A line for each group of rows that have a try in common."""
    return [
        _(
            "The same try is in each of these rows: {names}.",
            names=listing(*(pupil.player for pupil in sharers)),
        )
        for sharers in pupils_sharing_tries(pupils)
    ]


def left_out(school_class: ClassFolder) -> list[str]:
    return [
        *files.not_read(school_class.unread, school_class.folder),
        *files.skipped(school_class.skipped, school_class.folder),
    ]


def of_pupils(school_class: ClassFolder, task: Task, pupils: Sequence[Entrant]) -> Table:
    """A class's table for one task: a row for each pupil, and in its last columns the task's items."""
    task_codes = [item for item in task if isinstance(item, ForCode)]
    has_puzzles = len(task_codes) < len(task)
    main_row_count = sum(not pupil.other_tasks for pupil in pupils)
    columns = [_pupil_column(school_class, pupils), _handed_in_column()]
    if main_row_count < len(pupils):
        columns.append(_other_task_column())
    columns.append(_done_column(task))
    if task_codes:
        columns.append(_task_skill_column(task_codes))
    if has_puzzles:
        columns.append(count_column(_("Gold stars"), _gold_stars))
    columns += (_item_column(item, pupils) for item in task)
    return Table(columns, pupils, main_row_count)


def _done_column(task: Task) -> Column:
    # Translators: over the count of a task's items that a pupil has done. It is also a button.
    bare_count = count_column(_("Done"), _done)
    return bare_count._replace(
        text=lambda pupil: _("{solved} of {all}", solved=_done(pupil), all=len(task)),
        in_spreadsheet=[bare_count],
    )


def _pupil_column(school_class: ClassFolder, pupils: Sequence[Entrant]) -> Column:
    name_counts = Counter(name_key(name) for pupil in pupils for name in pupil.names)

    def file_names(pupil: Entrant) -> str:
        return listing(*(files.display_path(path, school_class.folder) for path in pupil.files))

    def with_file(pattern: str, pupil: Entrant) -> str:
        """The pupil's name, with their files' paths if the name is shared or a file has been moved or
        renamed.

        A learning platform puts the pupil's real name into the path.
        """
        usual = re.compile(rf"{re.escape(file_stem(pupil.player))}( \(\d+\))?\.json")
        is_plain = all(
            school_class.folder in (path, path.parent) and usual.fullmatch(path.name) for path in pupil.files
        )
        if is_plain and name_counts[name_key(pupil.player)] == 1:
            return pupil.player
        return pattern.format(isolated(pupil.player), file_names(pupil))

    return Column(
        _("Pupil"),
        partial(with_file, "{} [{}]"),
        lambda pupil: name_order(with_file("{} {}", pupil)),
        is_numeric=False,
        holds_names=True,
        in_window=partial(with_file, "{}\n{}"),
        in_spreadsheet=[
            Column(_("Pupil"), lambda pupil: pupil.player, is_numeric=False),
            Column(_("File"), file_names, is_numeric=False),
        ],
    )


def _handed_in_column() -> Column:
    """When each pupil handed in, by their own computer's clock."""

    def text(pupil: Entrant) -> str:
        when = pupil.handed_in_at
        return isolated(f"{figures.day(when.date())} {when:%H:%M}") if when else figures.NOTHING

    return Column(
        _("Handed in"),
        text,
        lambda pupil: pupil.handed_in_at.timestamp() if pupil.handed_in_at else 0,
        is_numeric=False,
        spreadsheet_date=lambda pupil: (
            pupil.handed_in_at and pupil.handed_in_at.replace(microsecond=0, tzinfo=None)
        ),
    )


def _other_task_column() -> Column:
    def text(pupil: Entrant) -> str:
        return clauses(*map(tasks.compact_list, pupil.other_tasks)) if pupil.other_tasks else ""

    return Column(_("Other task"), text, text, is_numeric=False)


def _done(pupil: Entrant) -> int:
    return sum(standing.is_done for standing in pupil.standings.values())


def _gold_stars(pupil: Entrant) -> int:
    return sum(bool(each.tries and each.tries.mark is Mark.GOLD) for each in pupil.standings.values())


def _task_skill_column(task_codes: Sequence[ForCode]) -> Column:
    def mean(pupil: Entrant) -> float:
        """The mean skill at the task's codes.

        One that was not played to its end counts 0, so stopping never pays.
        """
        tried = (pupil.standings[item] for item in task_codes if item in pupil.standings)
        return sum(_earned_skill(standing) or 0 for standing in tried) / len(task_codes)

    return Column(_("Task skill"), lambda pupil: figures.skill(mean(pupil)), mean)


def _earned_skill(standing: Standing) -> float | None:
    return standing.record.skill if standing.result in (Result.WON, Result.LOST) else None


def _item_column(item: TaskItem, pupils: Sequence[Entrant]) -> Column:
    """One item's result for each pupil. In a spreadsheet it becomes a column for each value."""
    days = (pupil.standings[item].record.day for pupil in pupils if item in pupil.standings)
    if isinstance(item, ForCode):
        heading = f"{tasks.name_of(item)}\n{words_for(codes.decode(item.code)[0].level).title()}"
    elif day := next(filter(None, days), None):
        heading = f"{figures.day(day)}\n{_('Daily puzzle')}"
    else:
        heading = tasks.name_of(item)

    def earlier_day(pupil: Entrant) -> date | None:
        """The day of the pupil's first try, if they made that before they got the task."""
        if not ((standing := pupil.standings.get(item)) and pupil.given_at):
            return None
        first = min(each.started_at for each in (standing.record, *standing.slipped))
        return first.date() if first < pupil.given_at else None

    def cell(join: Callable[..., str], pupil: Entrant) -> str:
        words = _in_brief(pupil.standings[item]) if item in pupil.standings else figures.NOTHING
        earlier = earlier_day(pupil)
        return join(words, figures.day(earlier)) if earlier else words

    result, *counts, _time = _columns(item, _earned_skill)
    parts = [*counts, Column(_("Date"), lambda _pupil: "", spreadsheet_date=earlier_day)]
    return result._replace(
        heading=heading,
        text=partial(cell, listing),
        in_window=partial(cell, "{}\n{}".format),
        in_spreadsheet=[
            result._replace(heading=heading),
            *(part._replace(heading=listing(heading, part.heading)) for part in parts),
        ],
    )


def _in_brief(standing: Standing) -> str:
    if tries := standing.tries:
        if not tries.solved:
            return _("unfinished") if tries.mark is Mark.BEGUN else _("not solved")
        return ngettext("{count} slip", "{count} slips", tries.slips) if tries.slips else _("no slip")
    position, skill = standing.record.round.position, _earned_skill(standing)
    outcome = {
        # Translators: in a narrow column, after a star: won in so many guesses.
        Result.WON: _("in {count}", count=position.attempts),
        Result.LOST: _("lost"),
        Result.ABANDONED: _("given up"),
        Result.UNFINISHED: _("unfinished"),
    }[standing.result]
    hints = figures.hints(position.hints) if position.hints else ""
    return listing(outcome, hints, "" if skill is None else _("skill {skill}", skill=figures.skill(skill)))


# The columns of one item


def _columns(item: TaskItem, skill: Callable[[Standing], float | None]) -> list[Column]:
    """The columns of one item: its result, then some counts, and last its time."""

    def column(
        heading: str, value: Callable[[Standing], float | None], write: Callable[[float], str] = str
    ) -> Column:
        def of(entrant: Entrant) -> float | None:
            return value(entrant.standings[item]) if item in entrant.standings else None

        return Column(
            heading,
            lambda entrant: figures.NOTHING if (found := of(entrant)) is None else write(found),
            lambda entrant: -1 if (found := of(entrant)) is None else found,
        )

    result = Column(
        _("Result"),
        lambda entrant: _outcome(entrant.standings[item]) if item in entrant.standings else _("not tried"),
        lambda entrant: _sort_rank(entrant.standings[item]) if item in entrant.standings else math.inf,
        is_numeric=False,
        signs=lambda entrant: [_sign(entrant.standings[item])] if item in entrant.standings else [],
    )
    if isinstance(item, ForPuzzle):
        counts = [
            # Translators: how many times a puzzle was begun. One try has several attempts.
            column(_("Tries"), lambda each: each.tries.how_many if each.tries else None),
            column(_("Slips"), lambda each: each.tries.slips if each.tries else None),
        ]
    else:
        counts = [
            column(_("Attempts"), lambda each: each.record.round.position.attempts),
            column(_("Hints"), lambda each: each.record.round.position.hints),
            column(_("Skill"), skill, figures.skill),
        ]
    seconds = column(_("Seconds"), lambda each: figures.rounded(each.record.millis / 1000))
    time = column(_("Time"), lambda each: each.record.millis, lambda millis: figures.exact_clock(int(millis)))
    return [result, *counts, time._replace(in_spreadsheet=[seconds])]


def _outcome(standing: Standing) -> str:
    if standing.tries:
        progress = puzzles.progress(standing.tries)
        return sharing.late(progress) if standing.is_late else progress
    return _("Unfinished") if standing.result is Result.UNFINISHED else _(RESULTS[standing.result])


def _sign(standing: Standing) -> Sign:
    return puzzles.SIGNS[standing.tries.mark] if standing.tries else _SIGNS[standing.result]


def _sort_rank(standing: Standing) -> float:
    """A number that sorts the best first.

    Its whole part is the outcome, and a fraction below 1 breaks ties.
    """
    if standing.tries:
        bonus_for_few_slips = 1 / (standing.tries.slips + 1)
        return standing.tries.mark.value - bonus_for_few_slips
    bonus_for_skill = (standing.record.skill or 0) / (float(FULL_SKILL) + 1)
    return _BEST_RESULT_FIRST.index(standing.result) - bonus_for_skill
