"""Two dialogs: the review of a stored round, and the details of any round that has ended."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from guessgame.game.game import Game
from guessgame.game.snapshot import Ending
from guessgame.qt.dialogs.base import Dialog, message
from guessgame.qt.dialogs.tables import TextTable
from guessgame.qt.panels.attempts import AttemptsCounter, Stopwatch
from guessgame.qt.panels.feedback import Feedback
from guessgame.qt.panels.play_area import PlayArea
from guessgame.qt.style import theme
from guessgame.qt.widgets.controls import Combo
from guessgame.qt.widgets.guess_box import GuessBox
from guessgame.qt.widgets.labels import Label
from guessgame.qt.widgets.layouts import row, sized_by_layout
from guessgame.store.trouble import UnavailableError
from guessgame.view import figures
from guessgame.view.families import words_for
from guessgame.view.language import _
from guessgame.view.play import scene, sharing
from guessgame.view.play.review import main_figures, summary
from guessgame.view.tables import scores

# In font sizes.
_DETAILS_WIDTH = 40
_BESIDE_TABLE = 3  # The dialog's margins, and a scroll bar.


def open_review(parent: QWidget, game: Game, *endings: Ending) -> None:
    """Open the review of a round, or of one player's several tries at a puzzle, unless it spoils a daily."""
    try:
        would_spoil = game.would_spoil_daily(endings[0].record)
    except UnavailableError:
        would_spoil = True
    if would_spoil:
        message(
            parent,
            _("Review"),
            _("That would give away today's or yesterday's puzzle. Solve it yourself first."),
        ).open()
    else:
        _review_sheet(parent, endings).open()


def _review_sheet(parent: QWidget, endings: Sequence[Ending]) -> Dialog:
    ending = endings[0]
    record = ending.record
    shown = scene.of_ending(ending)
    dialog = Dialog(parent, _("Review"), "reviewSheet")
    origin = _(
        "{level}. Played by {name} on {day}.",
        level=words_for(record.level).summary(),
        # The isolates keep a right-to-left name from pulling the date into itself.
        name=f"\u2068{record.player}\u2069",
        day=figures.day(record.started_at.date()),
    )
    area = PlayArea(shown, Feedback(), AttemptsCounter(), Stopwatch(), GuessBox())
    area.show_scene(shown)
    area.stopwatch.show_time(figures.clock(record.millis))
    area.guess_list.details_wanted.connect(lambda: details_sheet(dialog, ending).open())
    close = dialog.add_close()
    heading = row(Label(origin, tone="muted", wrap=True))
    if len(endings) > 1:
        tries = Combo("reviewTry", _("Tries"))
        tries.addItems([_name_of_try(number, each) for number, each in enumerate(endings, 1)])
        tries.currentIndexChanged.connect(lambda at: area.show_scene(scene.of_ending(endings[at])))
        heading.setStretch(0, 1)
        for part in (tries.caption, tries):
            heading.addWidget(part)
    dialog.lay_out(heading, sized_by_layout(area), width=64, height=43)
    dialog.column.setStretchFactor(area, 1)
    area.setMinimumSize(theme.em(30), theme.em(20))
    for earlier, later in pairwise((*area.controls, close)):
        dialog.setTabOrder(earlier, later)
    close.setFocus()
    return dialog


def _name_of_try(number: int, ending: Ending) -> str:
    return _("{title}: {value}", title=number, value=scores.outcome_of_try(ending.record))


def details_sheet(parent: QWidget, ending: Ending) -> Dialog:
    dialog = Dialog(parent, _("Details"), "detailsSheet")
    level = ending.record.level
    # On a level for beginners the ending shows no figures and no review, so they are given here.
    judged = (
        (summary(main_figures(ending)), words_for(level).summing_up(ending)) if level.is_for_beginners else ()
    )
    lines = (*judged, *words_for(level).details(ending), sharing.time_and_code(ending.record))
    words = Label("\n".join(filter(None, lines)), "account", wrap=True)
    words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    moves = scores.of_review(ending)
    table = TextTable("reviewTable", _("Review"))
    table.show_table(moves)
    close = dialog.add_close()
    width = max(_DETAILS_WIDTH, table.needed_width / theme.em(1) + _BESIDE_TABLE)
    dialog.lay_out(words, table, width=width, height=2.1 * len(moves.items) + 16 + 1.5 * len(judged))
    close.setFocus()
    return dialog
