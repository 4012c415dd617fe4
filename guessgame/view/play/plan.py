"""The whole plan in words."""

from guessgame.model.plan import Plan
from guessgame.view.language import _, listing, ngettext, paragraph


def title() -> str:
    return _("The whole plan")


def caption(plan: Plan) -> str:
    return paragraph(_cost(plan), _("Your own guesses are filled in."))


def sentences(plan: Plan) -> str:
    """All that the tree shows, for a screen reader."""
    told = [_("Start with tile {guess}.", guess=plan.guess)]
    for step in plan.subplans():
        if step.lower:
            told.append(_("Lower than {guess}: try {next}.", guess=step.guess, next=step.lower.guess))
        if step.higher:
            told.append(_("Higher than {guess}: try {next}.", guess=step.guess, next=step.higher.guess))
        if not step.branches:
            told.append(
                ngettext(
                    "At tile {guess} you have paid {count} coin.",
                    "At tile {guess} you have paid {count} coins.",
                    step.paid,
                    guess=step.guess,
                )
            )
    own_way = listing(*(str(step.guess) for step in plan.subplans() if step.is_own))
    return paragraph(*told, _cost(plan), _("Your own way was {tiles}.", tiles=own_way))


def _cost(plan: Plan) -> str:
    return ngettext(
        "Wherever I hide, this plan costs at most {count} coin.",
        "Wherever I hide, this plan costs at most {count} coins.",
        plan.most_paid,
    )
