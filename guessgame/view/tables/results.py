"""Results, which compares the players of one data folder."""

from datetime import date
from functools import partial

from guessgame.model import codes
from guessgame.model.daily import daily_puzzle
from guessgame.model.families.puzzle import Puzzle
from guessgame.model.puzzles import CHAPTERS
from guessgame.model.requests import ForCode, ForDay, ForPuzzle, TaskItem
from guessgame.model.round import Result
from guessgame.store.scores import Solver, Standing
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.language import _, listing, paragraph
from guessgame.view.picture import Sign
from guessgame.view.play import daily, puzzles, tasks
from guessgame.view.tables import standings as parts
from guessgame.view.tables.scores import RESULTS
from guessgame.view.tables.table import Column, Table, count_column, name_column


def item_of(subject: ForCode | ForPuzzle | ForDay) -> TaskItem:
    """A day's puzzle is the same one when it is played by its key."""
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


def standings(item: TaskItem, found: list[Standing]) -> Table:
    names = name_column(_("Name"), sortable=True)
    if isinstance(item, ForPuzzle):
        result = Column(
            _("Result"),
            lambda each: puzzles.progress(each.tries),
            parts.merit,
            holds_figures=False,
            signs=lambda each: [parts.sign(each)],
        )
        return Table([names, result, parts.tries(), parts.slips(), parts.time()], found)
    words = {result: _(words) for result, words in RESULTS.items()} | {Result.UNFINISHED: _("Unfinished")}
    result = Column(_("Result"), lambda each: words[each.result], parts.merit, holds_figures=False)
    return Table([names, result, parts.attempts(), parts.hints(), parts.skill(), parts.time()], found)


def solvers(found: list[Solver]) -> Table:
    def unsolved(solver: Solver) -> str:
        return " ".join(str(key) for key, tries in solver.book.items() if not tries.solved) or figures.NOTHING

    columns = [
        name_column(_("Name"), sortable=True),
        # Translators: over the count of solved puzzles.
        count_column(_("Solved"), lambda solver: solver.solved),
        *map(_chapter_column, CHAPTERS),
        Column(_("Tried, not solved"), unsolved, holds_figures=False),
    ]
    return Table(columns, found)


def _chapter_column(chapter: tuple[Puzzle, ...]) -> Column:
    """It has the serials of the puzzles that are solved."""

    def solved(solver: Solver) -> list[str]:
        return [
            str(each.serial) for each in chapter if each.key in solver.book and solver.book[each.key].solved
        ]

    def signs(solver: Solver) -> list[Sign | None]:
        return [
            puzzles.SIGNS[solver.book[each.key].mark] if each.key in solver.book else None for each in chapter
        ]

    def progress(puzzle: Puzzle, solver: Solver) -> str:
        return puzzles.progress(solver.book.get(puzzle.key)) or _("not tried")

    return Column(
        _(chapter[0].title),
        lambda solver: " ".join(solved(solver)) or figures.NOTHING,
        lambda solver: len(solved(solver)),
        holds_figures=False,
        signs=signs,
        in_spreadsheet=[
            Column(words_for(puzzle).title(), partial(progress, puzzle), holds_figures=False)
            for puzzle in chapter
        ],
    )
