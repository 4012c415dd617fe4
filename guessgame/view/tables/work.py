"""The columns that tell how someone did at one code, day or puzzle, in Results and in Class."""

import math

from guessgame.model.round import Result
from guessgame.store import Work
from guessgame.view import figures
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play import puzzles
from guessgame.view.tables.table import Column, count_column

# From the best down.
_SIGNS = {
    Result.WON: Sign.FOUND,
    Result.LOST: Sign.CROSS,
    Result.ABANDONED: Sign.CROSS,
    Result.UNFINISHED: Sign.DOTS,
}


def sign(work: Work) -> Sign:
    return puzzles.SIGNS[work.tries.mark] if work.tries else _SIGNS[work.result]


def merit(work: Work | None) -> float:
    """For sorting, the best first: by the outcome, and within it by fewer slips or more skill."""
    if work is None:
        return math.inf
    if work.tries:
        return work.tries.mark.value - 1 / (work.tries.slips + 1)
    return list(_SIGNS).index(work.result) - (work.skill or 0) / 101


def attempts() -> Column:
    return count_column(_("Attempts"), lambda work: work.attempts)


def hints() -> Column:
    return count_column(_("Hints"), lambda work: work.hints)


def tries() -> Column:
    # Translators: how many times a puzzle was begun. One try has several attempts.
    return count_column(_("Tries"), lambda work: work.tries.number)


def slips() -> Column:
    return count_column(_("Slips"), lambda work: work.tries.slips)


def skill() -> Column:
    return Column(
        _("Skill"),
        lambda work: figures.NOTHING if work.skill is None else figures.skill(work.skill),
        lambda work: -1 if work.skill is None else work.skill,
    )


def time() -> Column:
    return Column(
        _("Time"),
        lambda work: figures.exact_clock(work.millis),
        lambda work: work.millis,
        in_spreadsheet=[count_column(_("Seconds"), lambda work: figures.whole(work.millis / 1000))],
    )
