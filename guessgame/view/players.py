"""The players' pictures, and what is said before and after something is taken away."""

from collections.abc import Sequence
from pathlib import Path

from guessgame.model.refusal import N_
from guessgame.store.files import DAYS_KEPT
from guessgame.view.files import first_few, shown
from guessgame.view.language import _, listing, ngettext, paragraph

PICTURE_NAMES = {
    "cat": N_("Cat"),
    "flower": N_("Flower"),
    "fish": N_("Fish"),
    "rocket": N_("Rocket"),
    "rabbit": N_("Rabbit"),
    "sun": N_("Sun"),
    "tree": N_("Tree"),
    "heart": N_("Heart"),
    "bear": N_("Bear"),
    "boat": N_("Boat"),
    "moon": N_("Moon"),
    "butterfly": N_("Butterfly"),
}


def before_removing(name: str, rounds: int) -> str:
    return ngettext(
        "This removes the player {name}, with {count} round.",
        "This removes the player {name}, with {count} rounds.",
        rounds,
        name=name,
    )


def before_merging(name: str, other: str, rounds: int) -> str:
    what_goes = ngettext(
        "Merging removes the player {name}, and gives {count} round to {other}.",
        "Merging removes the player {name}, and gives {count} rounds to {other}.",
        rounds,
        name=name,
        other=other,
    )
    return paragraph(_("{other} is already a player.", other=other), what_goes)


def before_clearing(rounds: int) -> str:
    return ngettext(
        "This removes every player, with their stars, their streaks and {count} round.",
        "This removes every player, with their stars, their streaks and {count} rounds.",
        rounds,
    )


def removal_file(kept_as: Path, older: Sequence[Path]) -> str:
    words = _(
        "A copy is kept for {days} days in {path}, and then deleted. Import it to get everything back.",
        days=DAYS_KEPT,
        path=kept_as,
    )
    return paragraph(words, _older_copies(kept_as, older))


def merge_file(kept_as: Path, older: Sequence[Path]) -> str:
    words = _(
        "A merge has no Undo. A backup is kept for {days} days in {path}, and then deleted.",
        days=DAYS_KEPT,
        path=kept_as,
    )
    return paragraph(words, _older_copies(kept_as, older))


def _older_copies(newest: Path, copies: Sequence[Path]) -> str:
    names = first_few([shown(path, newest.parent) for path in copies if path != newest], 3)
    return (
        _("Older backups in that folder may hold copies too: {names}", names=listing(*names)) if names else ""
    )


def removed(name: str) -> str:
    return _("The player {name} has been removed.", name=name)


def merged(name: str, other: str) -> str:
    return _("The rounds of {name} now belong to {other}.", name=name, other=other)
