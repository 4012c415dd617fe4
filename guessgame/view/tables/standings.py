"""The columns that tell how someone did at one code or puzzle, in Results and in Class."""

import math

from guessgame.model.round import Result
from guessgame.store.scores import Standing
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


def sign(standing: Standing) -> Sign:
    return puzzles.SIGNS[standing.tries.mark] if standing.tries else _SIGNS[standing.result]


def merit(standing: Standing | None) -> float:
    """For sorting, the best first: by the outcome, and within it by fewer slips or more skill."""
    if standing is None:
        return math.inf
    if standing.tries:
        return standing.tries.mark.value - 1 / (standing.tries.slips + 1)
    return list(_SIGNS).index(standing.result) - (standing.record.skill or 0) / 101


def attempts() -> Column:
    return count_column(_("Attempts"), lambda standing: standing.record.round.position.attempts)


def hints() -> Column:
    return count_column(_("Hints"), lambda standing: standing.record.round.position.hints)


def tries() -> Column:
    # Translators: how many times a puzzle was begun. One try has several attempts.
    return count_column(_("Tries"), lambda standing: standing.tries.number)


def slips() -> Column:
    return count_column(_("Slips"), lambda standing: standing.tries.slips)


def skill() -> Column:
    return Column(
        _("Skill"),
        lambda standing: (
            figures.NOTHING if standing.record.skill is None else figures.skill(standing.record.skill)
        ),
        lambda standing: -1 if standing.record.skill is None else standing.record.skill,
    )


def time() -> Column:
    return Column(
        _("Time"),
        lambda standing: figures.exact_clock(standing.record.millis),
        lambda standing: standing.record.millis,
        in_spreadsheet=[
            count_column(_("Seconds"), lambda standing: figures.whole(standing.record.millis / 1000))
        ],
    )
