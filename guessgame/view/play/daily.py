"""The daily puzzle's name, and the streak."""

from datetime import date

from guessgame.model.refusal import N_
from guessgame.store import Streak
from guessgame.view import figures
from guessgame.view.figures import Figure
from guessgame.view.language import _, listing, ngettext

_TITLES = (
    N_("Monday's puzzle"),
    N_("Tuesday's puzzle"),
    N_("Wednesday's puzzle"),
    N_("Thursday's puzzle"),
    N_("Friday's puzzle"),
    N_("Saturday's puzzle"),
    N_("Sunday's puzzle"),
)


def title(day: date, *, dated: bool = True) -> str:
    return listing(_(_TITLES[day.weekday()]), figures.day(day) if dated else "")


def streak(run: Streak) -> str:
    if not run.days:
        return ""
    if run.alive:
        return ngettext("Your streak: {count} day.", "Your streak: {count} days in a row.", run.days)
    return ngettext(
        "Your last streak was {count} day long.", "Your last streak was {count} days long.", run.days
    )


def streak_figure(run: Streak) -> Figure:
    if run.days and not run.alive:
        # Translators: small print under the length of a run of days that has ended.
        return Figure(_("last streak"), figures.number(run.days))
    # Translators: small print under the number of days in a row, which is not in this text.
    return Figure(ngettext("day in a row", "days in a row", run.days), figures.number(run.days))
