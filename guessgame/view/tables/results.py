"""Results, which compares the players of one data folder."""

from datetime import date
from functools import partial

from guessgame.model import codes
from guessgame.model.daily import daily_puzzle
from guessgame.model.families.puzzle import Puzzle
from guessgame.model.puzzles import CHAPTERS, PUZZLES
from guessgame.model.requests import ForCode, ForDay, ForPuzzle
from guessgame.model.round import Result
from guessgame.store import Item, Participant, Tries, Work
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.language import _, clauses, listing, paragraph
from guessgame.view.play import daily, puzzles, tasks
from guessgame.view.tables import work
from guessgame.view.tables.scores import RESULTS
from guessgame.view.tables.table import Column, Table, name_column


def item_of(subject: ForCode | ForPuzzle | ForDay | date) -> Item:
    """A day's puzzle is the same one when it is played by its key."""
    return ForPuzzle(daily_puzzle(subject.day).key) if isinstance(subject, ForDay) else subject


def title(subject: ForCode | ForPuzzle | ForDay | date) -> str:
    match subject:
        case ForCode(code):
            return paragraph(_("Code {code}.", code=code), words_for(codes.decode(code)[0].level).summary())
        case ForPuzzle():
            return tasks.name_of(subject)
        case ForDay(day):
            return daily.title(day)
    return _("Daily Number for {day}.", day=figures.day(subject))


def listed_code(code: str, last_played: date | None) -> str:
    level = words_for(codes.decode(code)[0].level).title()
    return listing(code, level, figures.day(last_played) if last_played else "")


def nobody() -> str:
    return _("Nobody on this computer has played this yet.")


def standings(item: Item, found: list[Work]) -> Table:
    names = name_column(_("Name"), sortable=True)
    if isinstance(item, ForPuzzle):
        result = Column(
            _("Result"),
            lambda each: puzzles.progress(each.tries),
            work.merit,
            holds_figures=False,
            signs=lambda each: [work.sign(each)],
        )
        return Table([names, result, work.tries(), work.slips(), work.time()], found)
    words = {result: _(words) for result, words in RESULTS.items()} | {Result.UNFINISHED: _("Unfinished")}
    result = Column(_("Result"), lambda each: words[each.result], work.merit, holds_figures=False)
    return Table([names, result, work.attempts(), work.hints(), work.skill(), work.time()], found)


def solvers(found: list[Participant]) -> Table:
    solved = Column(
        # Translators: over the count of solved puzzles.
        _("Solved"),
        lambda row: _("{solved} of {all}", solved=row.solved, all=len(PUZZLES)),
        lambda row: row.solved,
        in_spreadsheet=[Column(_("Solved"), lambda row: str(row.solved))],
    )
    return Table([name_column(_("Name"), sortable=True), solved, *map(_chapter_column, CHAPTERS)], found)


def printed_solvers(found: list[Participant]) -> Table:
    """Scripts read these columns, so each chapter's keeps the serials of the puzzles that are solved."""

    def serials(chapter: tuple[Puzzle, ...], solver: Participant) -> str:
        solved = (puzzle for puzzle in chapter if (tries := _tries(solver, puzzle)) and tries.solved)
        return " ".join(str(puzzle.serial) for puzzle in solved) or figures.NOTHING

    def unsolved(solver: Participant) -> str:
        tried = (
            key for key, puzzle in PUZZLES.items() if (tries := _tries(solver, puzzle)) and not tries.solved
        )
        return " ".join(tried) or figures.NOTHING

    columns = [
        name_column(_("Name")),
        Column(_("Solved"), lambda row: str(row.solved)),
        *(Column(_(chapter[0].title), partial(serials, chapter)) for chapter in CHAPTERS),
        Column(_("Tried, not solved"), unsolved),
    ]
    return Table(columns, found)


def _tries(solver: Participant, puzzle: Puzzle) -> Tries | None:
    found = solver.work.get(ForPuzzle(puzzle.key))
    return found.tries if found else None


def _chapter_column(chapter: tuple[Puzzle, ...]) -> Column:
    def progress(puzzle: Puzzle, solver: Participant) -> str:
        return puzzles.progress(_tries(solver, puzzle)) or _("not tried")

    def in_words(solver: Participant) -> str:
        tried = [puzzle for puzzle in chapter if _tries(solver, puzzle)]
        parts = (_("{title}: {value}", title=each.serial, value=progress(each, solver)) for each in tried)
        return clauses(*parts) if tried else _("not tried")

    def tries(solver: Participant) -> list[Tries | None]:
        return [_tries(solver, puzzle) for puzzle in chapter]

    return Column(
        _(chapter[0].title),
        in_words,
        lambda row: sum(each.solved for each in tries(row) if each),
        holds_figures=False,
        signs=lambda row: [puzzles.SIGNS[each.mark] if each else None for each in tries(row)],
        in_spreadsheet=[
            Column(words_for(puzzle).title(), partial(progress, puzzle), holds_figures=False)
            for puzzle in chapter
        ],
    )
