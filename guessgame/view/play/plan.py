"""The whole plan in words."""

from guessgame.model.plan import Plan
from guessgame.view.language import _, listing, ngettext, paragraph


def title() -> str:
    return _("The whole plan")


def caption(plan: Plan) -> str:
    return paragraph(_cost(plan), _("Your own guesses are coloured in."))


def sentences(plan: Plan) -> str:
    """All that the tree shows, for a screen reader."""
    told = [_("Start with tile {guess}.", guess=plan.guess)]
    for node in plan.subplans():
        if node.lower:
            told.append(_("Lower than {guess}: try {next}.", guess=node.guess, next=node.lower.guess))
        if node.higher:
            told.append(_("Higher than {guess}: try {next}.", guess=node.guess, next=node.higher.guess))
        if not node.branches:
            told.append(
                ngettext(
                    "At tile {guess} you have paid {count} coin.",
                    "At tile {guess} you have paid {count} coins.",
                    node.paid,
                    guess=node.guess,
                )
            )
    own_way = listing(*(str(node.guess) for node in plan.subplans() if node.is_own))
    return paragraph(*told, _cost(plan), _("You guessed {tiles}.", tiles=own_way))


def _cost(plan: Plan) -> str:
    return ngettext(
        "Wherever I hide, this plan never costs more than {count} coin.",
        "Wherever I hide, this plan never costs more than {count} coins.",
        plan.most_paid,
    )
