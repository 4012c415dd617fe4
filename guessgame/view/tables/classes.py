"""The table of a class."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from guessgame.model.entry import name_key
from guessgame.model.refusal import N_
from guessgame.model.requests import ForCode, ForPuzzle
from guessgame.model.round import Result
from guessgame.store import Item, Mark, Participant, Record, Work
from guessgame.store.exchange import Class
from guessgame.view import figures, files
from guessgame.view.families import words_for
from guessgame.view.language import _, isolated, listing, ngettext
from guessgame.view.tables import results, work
from guessgame.view.tables.table import Column, Table

_RESULTS = {
    Result.WON: N_("won"),
    Result.LOST: N_("lost"),
    Result.ABANDONED: N_("given up"),
    Result.UNFINISHED: N_("unfinished"),
}
_MARKS = {
    Mark.GOLD: N_("solved"),
    Mark.SOLVED: N_("solved"),
    Mark.BEGUN: N_("unfinished"),
    Mark.FAILED: N_("not solved"),
}
COLUMNS_BEFORE_ITEMS = 2


def title(group: Class) -> str:
    return _("Class: {name}", name=files.shown(group.folder.absolute(), group.folder.absolute().parent))


def size(group: Class) -> str:
    read = len({path for pupil in group.pupils for path in pupil.files})
    return listing(
        ngettext("{count} pupil", "{count} pupils", len(group.pupils)),
        ngettext("{count} file", "{count} files", read),
    )


def left_out(group: Class) -> list[str]:
    return [*files.not_read(group.unread, group.folder), *files.skipped(group.skipped, group.folder)]


def table(group: Class) -> Table:
    items = (_item_column(item, example) for item, example in group.items.items())
    return Table([_pupil_column(group), _skill_column(), *items], group.pupils)


def _pupil_column(group: Class) -> Column:
    bearers = Counter(name_key(name) for pupil in group.pupils for name in pupil.names)

    def file_names(pupil: Participant) -> str:
        return listing(*(files.shown(path, group.folder) for path in pupil.files))

    def told_apart(pupil: Participant) -> str:
        shares_name = any(bearers[name_key(name)] > 1 for name in pupil.names)
        return f"{isolated(pupil.player)} [{file_names(pupil)}]" if shares_name else pupil.player

    return Column(
        _("Pupil"),
        told_apart,
        lambda pupil: told_apart(pupil).casefold(),
        holds_figures=False,
        holds_names=True,
        in_spreadsheet=[
            Column(_("Pupil"), lambda pupil: pupil.player, holds_figures=False),
            Column(_("File"), file_names, holds_figures=False),
        ],
    )


def _skill_column() -> Column:
    def mean(pupil: Participant) -> float:
        return sum(pupil.skills) / len(pupil.skills) if pupil.skills else -1

    def figure(pupil: Participant) -> str:
        return figures.skill(mean(pupil)) if pupil.skills else figures.NOTHING

    return Column(
        f"{_('Mean skill')}\n({_('Rounds')})",
        lambda pupil: f"{figure(pupil)} ({len(pupil.skills)})",
        mean,
        in_spreadsheet=[
            Column(_("Mean skill"), figure),
            Column(_("Rounds"), lambda pupil: str(len(pupil.skills))),
        ],
    )


def _item_column(item: Item, example: Record) -> Column:
    level = words_for(example.level).title()
    is_puzzle = isinstance(item, ForPuzzle)
    if isinstance(item, ForCode):
        heading = f"{isolated(item.code)}\n{level}"
    elif example.day:
        heading = f"{figures.day(example.day)}\n{_('Daily puzzle') if is_puzzle else level}"
    else:
        heading = results.title(item)

    def of_pupil(read: Callable[[Work], str], untried: str, pupil: Participant) -> str:
        return read(pupil.work[item]) if item in pupil.work else untried

    parts = (
        [work.tries(), work.slips()] if is_puzzle else [work.skill()._replace(text=_skill), work.attempts()]
    )
    return Column(
        heading,
        partial(of_pupil, _cell, figures.NOTHING),
        lambda pupil: work.merit(pupil.work.get(item)),
        holds_figures=False,
        signs=lambda pupil: [work.sign(pupil.work[item])] if item in pupil.work else [],
        in_spreadsheet=[
            Column(heading, partial(of_pupil, _outcome, _("not tried")), holds_figures=False),
            *(
                Column(listing(heading, part.heading), partial(of_pupil, part.text, figures.NOTHING))
                for part in parts
            ),
        ],
    )


def _outcome(done: Work) -> str:
    return _(_MARKS[done.tries.mark] if done.tries else _RESULTS[done.result])


def _skill(done: Work) -> str:
    return figures.skill(done.skill or 0) if done.result in (Result.WON, Result.LOST) else figures.NOTHING


def _cell(done: Work) -> str:
    if done.tries:
        return listing(_outcome(done), ngettext("{count} try", "{count} tries", done.tries.number))
    return listing(
        _outcome(done), "" if _skill(done) == figures.NOTHING else _("skill {skill}", skill=_skill(done))
    )
