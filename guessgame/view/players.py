"""The players' pictures, and what is said before and after something is taken away."""

from collections.abc import Sequence
from pathlib import Path

from guessgame.model.refusal import N_
from guessgame.store.copies import DAYS_KEPT
from guessgame.view.files import display_path, first_few
from guessgame.view.language import _, listing, ngettext, paragraph

_COPIES_NAMED = 3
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


def removal_copy_notice(kept_as: Path, deleted_too: Sequence[Path], old_copies: Sequence[Path]) -> str:
    """Say where a removal's copy is kept, which old copies are deleted with it, and whether any stay."""
    words = [
        ngettext(
            "A copy is kept for {count} day in {path}, and then deleted. Import it to get everything back.",
            "A copy is kept for {count} days in {path}, and then deleted. Import it to get everything back.",
            DAYS_KEPT,
            path=kept_as,
        )
    ]
    if deleted_too:
        names = first_few([display_path(path, kept_as.parent) for path in deleted_too], _COPIES_NAMED)
        words.append(_("These older copies are deleted with it: {names}", names=listing(*names)))
    if set(old_copies) - set(deleted_too):
        words.append(_("That folder has other old copies, which stay until you delete them."))
    return "\n".join(words)


def merge_copy_notice(kept_as: Path) -> str:
    return ngettext(
        "A merge has no Undo. A backup is kept for {count} day in {path}, and then deleted.",
        "A merge has no Undo. A backup is kept for {count} days in {path}, and then deleted.",
        DAYS_KEPT,
        path=kept_as,
    )


def combined_notes_notice(kept_player: str) -> str:
    return _(
        "Their notes are put together. If both wrote under the same tiles, what {name} wrote is kept.",
        name=kept_player,
    )


def removed(name: str) -> str:
    return _("The player {name} has been removed.", name=name)


def merged(name: str, other: str) -> str:
    return _("The rounds of {name} now belong to {other}.", name=name, other=other)
