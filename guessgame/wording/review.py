"""A round's figures."""

from collections.abc import Iterable

from guessgame.play import Ending
from guessgame.wording import figures
from guessgame.wording.families import words_for
from guessgame.wording.figures import Figure
from guessgame.wording.language import _, paragraph


def all_figures(ending: Ending) -> tuple[Figure, ...]:
    place = Figure(_("Place"), figures.ordinal(ending.place) if ending.place else figures.NOTHING)
    return *(figure for figure, _telling in _figures(ending)), place


def telling_figures(ending: Ending) -> tuple[Figure, ...]:
    """Those that have something to say."""
    return tuple(figure for figure, telling in _figures(ending) if telling)


def _figures(ending: Ending) -> list[tuple[Figure, bool]]:
    played, review = ending.record.round, ending.review
    if not played.level.offers_ranking:
        return []
    counted = any(verdict.skill is not None for verdict in review.verdicts)
    third = words_for(played.level).third_figure(ending)
    return [
        (Figure(_("Points"), str(played.points)), played.position.found),
        (Figure(_("Skill"), figures.skill(float(review.skill))), counted),
        *([third] if third else []),
    ]


def labelled(figure: Figure) -> str:
    return _("{title}: {value}", title=figure.title, value=figure.value)


def summary(shown: Iterable[Figure]) -> str:
    told = (figure for figure in shown if figure.value != figures.NOTHING)
    return paragraph(*(_("{title}: {value}.", title=title, value=value) for title, value in told))
