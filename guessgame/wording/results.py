"""Results, which compares players, and what an import did."""

from guessgame.model import codes
from guessgame.model.families.puzzle import Puzzle
from guessgame.model.levels import level_for
from guessgame.model.puzzles import CHAPTERS, PUZZLES
from guessgame.model.refusal import InputError
from guessgame.model.round import Result
from guessgame.store import Contest, Imported, PuzzleId, Solver, Standing, Tries
from guessgame.wording import daily, figures, puzzles
from guessgame.wording.families import words_for
from guessgame.wording.language import _, isolated, ngettext, paragraph, refusal
from guessgame.wording.scores import RESULTS
from guessgame.wording.table import Column, Table, name_column


def title(contest: Contest) -> str:
    if not isinstance(contest, str):
        return _("Daily Number for {day}.", day=figures.day(contest))
    return paragraph(
        _("Challenge {code}.", code=contest), words_for(level_for(codes.decode(contest)[0].rules)).summary()
    )


def nobody() -> str:
    return _("Nobody has played this yet. Results from other computers come in by Import.")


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
        Column(_("Time"), lambda row: figures.exact_clock(row.millis), lambda row: row.millis),
    ]
    return Table(columns, found)


def puzzle_title(puzzle: PuzzleId) -> str:
    if not isinstance(puzzle, str):
        return daily.title(puzzle)
    return words_for(PUZZLES[puzzle]).title() if puzzle in PUZZLES else isolated(puzzle)


def tries_at_puzzle(found: list[Tries]) -> Table:
    columns = [
        name_column(_("Name"), sortable=True),
        Column(_("Result"), puzzles.progress, lambda row: row.mark.value, holds_figures=False),
        # Translators: how many times a puzzle was begun. One try has several attempts.
        Column(_("Tries"), lambda row: str(row.number), lambda row: row.number),
        Column(_("Slips"), lambda row: str(row.slips), lambda row: row.slips),
        Column(_("Time"), lambda row: figures.exact_clock(row.millis), lambda row: row.millis),
    ]
    return Table(columns, found)


def solvers(found: list[Solver]) -> Table:
    solved = Column(_("Solved"), lambda row: str(row.solved), lambda row: row.solved, holds_figures=False)
    return Table([name_column(_("Name"), sortable=True), solved, *map(_chapter_column, CHAPTERS)], found)


def _chapter_column(chapter: tuple[Puzzle, ...]) -> Column:
    """It has the serials of the puzzles that are solved."""

    def serials(solver: Solver) -> list[str]:
        return [
            str(puzzle.serial)
            for puzzle in chapter
            if puzzle.key in solver.tries and solver.tries[puzzle.key].solved
        ]

    return Column(
        _(chapter[0].title),
        lambda row: " ".join(serials(row)) or figures.NOTHING,
        lambda row: len(serials(row)),
    )


def refused(path: object, cause: InputError) -> str:
    return paragraph(_("{path} was not imported.", path=path), refusal(cause))


def imported(outcome: Imported) -> str:
    added = ngettext("Added {count} round.", "Added {count} rounds.", outcome.added)
    present = ngettext(
        "Skipped {count} that was already here.", "Skipped {count} that were already here.", outcome.present
    )
    unfinished = ngettext(
        "Skipped {count} that is unfinished.", "Skipped {count} that are unfinished.", outcome.unfinished
    )
    unknown = ngettext(
        "Skipped {count} of a kind that needs a newer version of the game.",
        "Skipped {count} of kinds that need a newer version of the game.",
        outcome.of_unknown_kind,
    )
    renamed = (
        _("{name} shares rounds with {other}, so was taken to be {other}.", name=name, other=other)
        for name, other in outcome.renamed
    )
    return paragraph(
        added,
        present if outcome.present else "",
        unfinished if outcome.unfinished else "",
        unknown if outcome.of_unknown_kind else "",
        *renamed,
    )
