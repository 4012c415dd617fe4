"""What became of the files that were imported, read for a class or handed in."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from guessgame.model.refusal import printable, quote
from guessgame.store.exchange import HandedIn, Imported, Skipped, Unread
from guessgame.view.families import words_for
from guessgame.view.language import _, listing, ngettext, paragraph, refusal


def shown(path: Path, folder: Path | None = None) -> str:
    return printable(str(path.relative_to(folder) if folder and folder in path.parents else path))


def not_imported(unread: Iterable[Unread]) -> Iterator[str]:
    for path, cause in unread:
        yield paragraph(_("{path} was not imported.", path=shown(path)), refusal(cause))


def not_read(unread: Iterable[Unread], folder: Path) -> Iterator[str]:
    for path, cause in unread:
        yield paragraph(_("{path} was not read.", path=shown(path, folder)), refusal(cause))


def first_few(lines: Sequence[str], most: int) -> list[str]:
    """The rest are counted, unless that would hide only one."""
    if len(lines) <= most + 1:
        return [*lines]
    rest = ngettext("And {count} more like these.", "And {count} more like these.", len(lines) - most)
    return [*lines[:most], rest]


def skipped(rounds: Iterable[Skipped], folder: Path | None = None) -> Iterator[str]:
    for (path, player, level), count in Counter(rounds).items():
        values = {"path": shown(path, folder), "name": player if level else quote(player)}
        if level:
            yield ngettext(
                "Skipped {count} unfinished round of {name} ({level}) in {path}",
                "Skipped {count} unfinished rounds of {name} ({level}) in {path}",
                count,
                level=words_for(level).title(),
                **values,
            )
        else:
            yield ngettext(
                "Skipped {count} round of {name} that needs a newer version of the game, in {path}",
                "Skipped {count} rounds of {name} that need a newer version of the game, in {path}",
                count,
                **values,
            )


def imported(outcome: Imported) -> list[str]:
    added = ngettext("Added {count} round.", "Added {count} rounds.", outcome.added)
    present = ngettext(
        "Skipped {count} that was already here ({names}).",
        "Skipped {count} that were already here ({names}).",
        outcome.present.total(),
        names=listing(*outcome.present),
    )
    renamed = (
        _("{name} shares rounds with {other}, so was taken to be {other}.", name=name, other=other)
        for name, other in outcome.renamed
    )
    arrived = _("New here: {names}.", names=listing(*outcome.arrived)) if outcome.arrived else ""
    return [
        paragraph(added, present if outcome.present else "", arrived, *renamed),
        *skipped(outcome.skipped),
    ]


def handed_in(outcome: HandedIn) -> str:
    return ngettext(
        "Handed in {count} round as {path}",
        "Handed in {count} rounds as {path}",
        outcome.rounds,
        path=outcome.path,
    )


def backed_up(path: Path) -> str:
    return _("Every player and round is backed up in {path}", path=path)


def not_written(path: Path, error: OSError) -> str:
    return _("{path} cannot be written ({cause}).", path=path, cause=error.strerror)
