"""The daily puzzle's name, and the streak."""

from datetime import date

from guessgame.model.refusal import N_
from guessgame.store.puzzles import Dailies, Mark, Streak
from guessgame.view import figures
from guessgame.view.figures import Figure
from guessgame.view.language import _, listing, ngettext
from guessgame.view.play import puzzles

_TITLES = (
    N_("Monday's puzzle"),
    N_("Tuesday's puzzle"),
    N_("Wednesday's puzzle"),
    N_("Thursday's puzzle"),
    N_("Friday's puzzle"),
    N_("Saturday's puzzle"),
    N_("Sunday's puzzle"),
)


_WEEKDAYS = (
    N_("Monday"),
    N_("Tuesday"),
    N_("Wednesday"),
    N_("Thursday"),
    N_("Friday"),
    N_("Saturday"),
    N_("Sunday"),
)
# The seven grades feel like three bands of difficulty, with Sunday above them all.
_HEADINGS = (
    N_("Monday, easy"),
    N_("Tuesday, easy"),
    N_("Wednesday, medium"),
    N_("Thursday, medium"),
    N_("Friday, hard"),
    N_("Saturday, hard"),
    N_("Sunday, the hardest"),
)


def extra_title(grade: int | None) -> str:
    """The title of an extra puzzle, which is as hard as the weekday that has its grade."""
    if grade in (None, 1, 2):
        return _("Extra puzzle, easy")
    if grade in (3, 4):
        return _("Extra puzzle, medium")
    if grade in (5, 6):
        return _("Extra puzzle, hard")
    return _("Extra puzzle, the hardest")


def weekday_name(number: int) -> str:
    """The name of a weekday, which is counted from 1 for Monday."""
    return _(_WEEKDAYS[number - 1])


def title(day: date) -> str:
    return listing(_(_TITLES[day.weekday()]), figures.day(day))


def heading(day: date, *, dated: bool) -> str:
    return listing(_(_HEADINGS[day.weekday()]), figures.day(day) if dated else "")


def mark_of(day: date, dailies: Dailies) -> Mark | None:
    if day in dailies.gold:
        return Mark.GOLD
    return Mark.SOLVED if day in dailies.solved else None


def in_words(day: date, mark: Mark | None, dailies: Dailies) -> str:
    about_streak = _("counts for the streak") if day in dailies.streak_days else ""
    return listing(title(day), about_streak, puzzles.mark_in_words(mark))


def totals(dailies: Dailies) -> tuple[Figure, ...]:
    return (
        Figure(_("Solved"), figures.number(len(dailies.solved))),
        # Translators: under the number of gold stars.
        Figure(_("Gold"), figures.number(len(dailies.gold))),
        Figure(_("Most in a row"), figures.number(dailies.longest_streak)),
    )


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
