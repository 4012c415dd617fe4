"""The players' pictures, and what is said before and after something is taken away."""

from guessgame.model.refusal import N_
from guessgame.view.language import _, ngettext, paragraph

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
        "This clears every player's scores, stars and streaks: {count} round.",
        "This clears every player's scores, stars and streaks: {count} rounds.",
        rounds,
    )


def removed(name: str) -> str:
    return _("The player {name} has been removed.", name=name)


def merged(name: str, other: str) -> str:
    return _("The rounds of {name} now belong to {other}.", name=name, other=other)
