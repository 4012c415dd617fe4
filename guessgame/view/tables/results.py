"""Results, which compares the players of one data folder."""

from datetime import date
from functools import partial

from guessgame.model import codes
from guessgame.model.families.puzzle import Puzzle
from guessgame.model.levels import level_for
from guessgame.model.puzzles import CHAPTERS, PUZZLES
from guessgame.model.round import Result
from guessgame.store import Contest, PuzzleId, Solver, Standing, Tries
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.language import _, clauses, isolated, listing, paragraph
from guessgame.view.play import daily, puzzles
from guessgame.view.tables.scores import RESULTS
from guessgame.view.tables.table import Column, Table, name_column


def title(contest: Contest) -> str:
    if not isinstance(contest, str):
        return _("Daily Number for {day}.", day=figures.day(contest))
    return paragraph(
        _("Challenge {code}.", code=contest), words_for(level_for(codes.decode(contest)[0].rules)).summary()
    )


def listed_code(code: str, last_played: date | None) -> str:
    level = words_for(codes.decode(code)[0].level).title()
    return listing(code, level, figures.day(last_played) if last_played else "")


def nobody() -> str:
    return _("Nobody on this computer has played this yet.")


def standings(found: list[Standing]) -> Table:
    results = {result: _(words) for result, words in RESULTS.items()} | {Result.UNFINISHED: _("Unfinished")}
    order = [Result.WON, Result.LOST, Result.ABANDONED, Result.UNFINISHED]
    columns = [
        name_column(_("Name"), sortable=True),
        Column(
            _("Result"),
            lambda row: results[row.result],
            lambda row: order.index(row.result),
            holds_figures=False,
        ),
        Column(_("Attempts"), lambda row: str(row.attempts), lambda row: row.attempts),
        Column(_("Hints"), lambda row: str(row.hints), lambda row: row.hints),
        Column(
            _("Skill"),
            lambda row: figures.NOTHING if row.skill is None else figures.skill(row.skill),
            lambda row: -1 if row.skill is None else row.skill,
        ),
        _time_column(),
    ]
    return Table(columns, found)


def puzzle_title(puzzle: PuzzleId) -> str:
    if not isinstance(puzzle, str):
        return daily.title(puzzle)
    return words_for(PUZZLES[puzzle]).title() if puzzle in PUZZLES else isolated(puzzle)


def tries_at_puzzle(found: list[Tries]) -> Table:
    columns = [
        name_column(_("Name"), sortable=True),
        Column(
            _("Result"),
            puzzles.progress,
            lambda row: row.mark.value,
            holds_figures=False,
            signs=lambda row: [puzzles.SIGNS[row.mark]],
        ),
        # Translators: how many times a puzzle was begun. One try has several attempts.
        Column(_("Tries"), lambda row: str(row.number), lambda row: row.number),
        Column(_("Slips"), lambda row: str(row.slips), lambda row: row.slips),
        _time_column(),
    ]
    return Table(columns, found)


def solvers(found: list[Solver]) -> Table:
    solved = Column(
        # Translators: over the count of solved puzzles.
        _("Solved"),
        lambda row: _("{solved} of {all}", solved=row.solved, all=len(PUZZLES)),
        lambda row: row.solved,
        in_spreadsheet=[Column(_("Solved"), lambda row: str(row.solved))],
    )
    return Table([name_column(_("Name"), sortable=True), solved, *map(_chapter_column, CHAPTERS)], found)


def printed_solvers(found: list[Solver]) -> Table:
    """Scripts read these columns, so each chapter's keeps the serials of the puzzles that are solved."""

    def serials(chapter: tuple[Puzzle, ...], solver: Solver) -> str:
        solved = (
            puzzle for puzzle in chapter if puzzle.key in solver.tries and solver.tries[puzzle.key].solved
        )
        return " ".join(str(puzzle.serial) for puzzle in solved) or figures.NOTHING

    def unsolved(solver: Solver) -> str:
        return (
            " ".join(str(key) for key, tries in solver.tries.items() if not tries.solved) or figures.NOTHING
        )

    columns = [
        name_column(_("Name")),
        Column(_("Solved"), lambda row: str(row.solved)),
        *(Column(_(chapter[0].title), partial(serials, chapter)) for chapter in CHAPTERS),
        Column(_("Tried, not solved"), unsolved),
    ]
    return Table(columns, found)


def _chapter_column(chapter: tuple[Puzzle, ...]) -> Column:
    def progress(puzzle: Puzzle, solver: Solver) -> str:
        return puzzles.progress(solver.tries.get(puzzle.key)) or _("not tried")

    def in_words(solver: Solver) -> str:
        tried = (puzzle for puzzle in chapter if puzzle.key in solver.tries)
        parts = (_("{title}: {value}", title=each.serial, value=progress(each, solver)) for each in tried)
        return clauses(*parts) if any(each.key in solver.tries for each in chapter) else _("not tried")

    def tries(solver: Solver) -> list[Tries | None]:
        return [solver.tries.get(puzzle.key) for puzzle in chapter]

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


def _time_column() -> Column:
    seconds = Column(_("Seconds"), lambda row: str(figures.whole(row.millis / 1000)))
    return Column(
        _("Time"),
        lambda row: figures.exact_clock(row.millis),
        lambda row: row.millis,
        in_spreadsheet=[seconds],
    )
