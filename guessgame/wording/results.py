"""Results, which compares players, and what an import did."""

from functools import cache

from guessgame.model import codes
from guessgame.model.levels import level_for
from guessgame.model.puzzles import CHAPTERS
from guessgame.model.refusal import InputError
from guessgame.model.round import Result
from guessgame.store import Contest, Imported, Solver, Standing
from guessgame.wording import figures
from guessgame.wording.families import words_for
from guessgame.wording.language import _, ngettext, paragraph, refusal
from guessgame.wording.scores import RESULTS, Table


def title(contest: Contest) -> str:
    if not isinstance(contest, str):
        return _("Daily puzzle for {day}.", day=figures.day(contest))
    return paragraph(
        _("Challenge {code}.", code=contest), words_for(level_for(codes.decode(contest)[0].rules)).summary()
    )


def nobody() -> str:
    return _("Nobody has played this yet. Results from other computers come in by Import.")


def standings(found: list[Standing]) -> Table:
    results = {result: _(words) for result, words in RESULTS.items()} | {Result.UNFINISHED: _("Unfinished")}
    order = [Result.WON, Result.LOST, Result.ABANDONED, Result.UNFINISHED]
    return Table(
        (_("Name"), _("Result"), _("Attempts"), _("Hints"), _("Skill"), _("Time")),
        [
            (
                row.player,
                results[row.result],
                str(row.attempts),
                str(row.hints),
                figures.NOTHING if row.skill is None else figures.skill(row.skill),
                figures.exact_clock(row.millis),
            )
            for row in found
        ],
        0,
        [
            (
                0,
                order.index(row.result),
                row.attempts,
                row.hints,
                -1 if row.skill is None else row.skill,
                row.millis,
            )
            for row in found
        ],
    )


def solvers(found: list[Solver]) -> Table:
    """Each chapter's column has the serials of the puzzles that are solved."""
    serials = [
        [(str(serial), puzzle.key) for serial, puzzle in enumerate(chapter, 1)] for chapter in CHAPTERS
    ]

    @cache  # Puzzles are mostly solved in order, so many players have solved the same ones.
    def summary(solved: frozenset[str]) -> tuple[tuple[str, ...], tuple[float, ...]]:
        chapters = [[serial for serial, key in chapter if key in solved] for chapter in serials]
        cells = (str(len(solved)), *(" ".join(done) or figures.NOTHING for done in chapters))
        return cells, (0, len(solved), *map(len, chapters))

    rows = [(player, *summary(solved)[0]) for player, solved in found]
    keys = [summary(solved)[1] for _player, solved in found]
    return Table((_("Name"), _("Solved"), *(_(chapter[0].title) for chapter in CHAPTERS)), rows, 0, keys)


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
        _("The backup is {path}", path=outcome.backup) if outcome.backup else "",
    )
