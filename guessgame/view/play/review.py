"""A round's figures."""

from collections.abc import Iterable

from guessgame.game.snapshot import Ending
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.figures import Figure
from guessgame.view.language import _, paragraph


def main_figures(ending: Ending) -> tuple[Figure, ...]:
    """A round's points, skill and luck. Empty for a puzzle, which is only solved or not."""
    played = ending.record.round
    if not played.level.offers_ranking:
        return ()
    return (
        Figure(_("Points"), str(played.points)),
        Figure(_("Skill"), figures.skill(float(ending.review.skill))),
        *words_for(played.level).own_figures(ending),
    )


def all_figures(ending: Ending) -> tuple[Figure, ...]:
    # Translators: in a ranking: 1st, 2nd and so on.
    rank = Figure(_("Place"), figures.ordinal(ending.rank) if ending.rank else figures.NOTHING)
    return *main_figures(ending), rank


def labelled(figure: Figure) -> str:
    return _("{title}: {value}", title=figure.title, value=figure.value)


def summary(shown: Iterable[Figure]) -> str:
    told = (figure for figure in shown if figure.value != figures.NOTHING)
    return paragraph(*(_("{title}: {value}.", title=title, value=value) for title, value in told))
