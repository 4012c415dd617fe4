"""What became of the files that were imported, read for a class or handed in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from guessgame.model.refusal import printable
from guessgame.store.classes import HandedIn
from guessgame.store.folders import Unread
from guessgame.store.importing import Imported, TwoNames
from guessgame.store.loading import Skipped
from guessgame.view.families import words_for
from guessgame.view.language import _, listing, ngettext, paragraph, refusal


def display_path(path: Path, folder: Path | None = None) -> str:
    """A path that is safe to print, made relative to the folder if it lies in that."""
    return printable(str(path.relative_to(folder) if folder and folder in path.parents else path))


def not_imported(unread: Iterable[Unread]) -> Iterator[str]:
    for path, cause in unread:
        yield paragraph(_("{path} was not imported.", path=display_path(path)), refusal(cause))


def not_read(unread: Iterable[Unread], folder: Path) -> Iterator[str]:
    for path, cause in unread:
        yield paragraph(_("{path} was not read.", path=display_path(path, folder)), refusal(cause))


def first_few(lines: Sequence[str], most: int) -> list[str]:
    """So many of the lines, and then one that counts the rest, unless that would hide only one."""
    if len(lines) <= most + 1:
        return [*lines]
    rest = ngettext("And {count} more like these.", "And {count} more like these.", len(lines) - most)
    return [*lines[:most], rest]


def skipped(rounds: Iterable[Skipped], folder: Path | None = None) -> Iterator[str]:
    """A line for the unfinished rounds that were skipped, by file, player and level."""
    for (path, player, level), count in Counter(rounds).items():
        yield ngettext(
            "Skipped {count} unfinished round of {name} ({level}) in {path}",
            "Skipped {count} unfinished rounds of {name} ({level}) in {path}",
            count,
            name=player,
            level=words_for(level).title(),
            path=display_path(path, folder),
        )


def imported(report: Imported) -> list[str]:
    """What an import did: a summary, and then a line for each thing to know."""
    added = ngettext("Added {count} round.", "Added {count} rounds.", report.added)
    already_here = ngettext(
        "Skipped {count} that was already here ({names}).",
        "Skipped {count} that were already here ({names}).",
        report.present.total(),
        names=listing(*report.present),
    )
    new_players = _("New here: {names}.", names=listing(*report.arrived)) if report.arrived else ""
    other_names = (
        _("{name} is called {other} here.", name=name, other=other)
        for name, other in dict.fromkeys(report.recognised)
    )
    differences = (
        _(
            "{name} played differently here and in the file ({level}). What is here is kept.",
            name=name,
            level=words_for(level).title(),
        )
        for name, level in dict.fromkeys(report.forks)
    )
    summary = paragraph(
        added, already_here if report.present else "", new_players, *namesakes(report), *other_names
    )
    return [summary, *differences, *_left_unfinished(report), *skipped(report.skipped)]


def _left_unfinished(report: Imported) -> Iterator[str]:
    for name, level in dict.fromkeys(report.continued_by_others):
        yield _(
            "In the file, somebody else went on with a round that {name} began ({level}). "
            "What is here is kept.",
            name=name,
            level=words_for(level).title(),
        )
    if report.open_in_exports:
        yield ngettext(
            "{count} unfinished round came from an export, so it cannot go on here.",
            "{count} unfinished rounds came from an export, so they cannot go on here.",
            report.open_in_exports,
        )
    if report.open_daily_numbers:
        yield ngettext(
            "{count} unfinished Daily Number cannot go on, since that game is no longer played.",
            "{count} unfinished Daily Numbers cannot go on, since that game is no longer played.",
            report.open_daily_numbers,
        )


def kept_apart(report: Imported) -> Iterator[str]:
    """A line for each pair of players who may be one person. The terminal says this where the window asks."""
    for names in report.kept_apart:
        yield _(
            "{name} in the file and {other} here began as one player, and are kept apart. "
            "If they are one person, rename one to the other, or next time add --same-person.",
            name=names.in_file,
            other=names.here,
        )


def one_person_question(names: TwoNames) -> str:
    return _(
        "{name} in the file and {other} here began as one player. Are they one person?\n\n"
        "If so, choose their name, and use it on the other computer too.",
        name=names.in_file,
        other=names.here,
    )


def namesakes(report: Imported) -> Iterator[str]:
    for name, other in report.namesakes:
        yield _(
            "There is another {name} here, so this one is {other}. "
            "If they are one person, rename {other} to {name}.",
            name=name,
            other=other,
        )


def handed_in(outcome: HandedIn) -> str:
    return ngettext(
        "Handed in {count} round as {path}",
        "Handed in {count} rounds as {path}",
        outcome.rounds,
        path=outcome.path,
    )


def backed_up(path: Path) -> str:
    return _("Every player and round is backed up in {path}", path=path)
