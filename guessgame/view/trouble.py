"""What the player is told when the data folder misbehaves."""

from guessgame.model.refusal import N_
from guessgame.store.trouble import Cause, Notice, Rescue, UnavailableError
from guessgame.view.language import _, ngettext, paragraph

_CAUSES = {
    Cause.LOCKED: N_("another program has locked {path}"),
    Cause.NO_LOCKS: N_("{path} is on a drive that cannot lock files"),
    Cause.READ_ONLY: N_("the data folder or its score file is read-only: {path}"),
    Cause.DISK_FULL: N_("the disk is full: {path}"),
    Cause.UNREACHABLE: N_("{path} leads to a place that is not there"),
    Cause.NEWER: N_("a newer version of the game made {path}, so it is left untouched"),
    Cause.OTHER: N_("{path} cannot be used ({detail})"),
}
_REMEDIES = {
    Cause.NEWER: N_("Update the game to use it."),
    Cause.NO_LOCKS: N_("Start the game with --data-dir and a folder on another drive."),
}


def cause(problem: UnavailableError) -> str:
    return _(_CAUSES[problem.cause], path=problem.path, detail=problem.detail)


def unreadable(problem: UnavailableError) -> str:
    return _("The scores cannot be read: {cause}.", cause=cause(problem))


def unusable(problem: UnavailableError) -> str:
    return _("The scores cannot be used: {cause}.", cause=cause(problem))


def unchanged(problem: UnavailableError) -> str:
    return _("Nothing was changed: {cause}.", cause=cause(problem))


def move_not_saved(problem: UnavailableError) -> str:
    words = _("That cannot be saved, so it was not played: {cause}.", cause=cause(problem))
    return paragraph(words, _remedy(problem))


def saving_is_off(problem: UnavailableError) -> str:
    return paragraph(_("Scores are not being saved: {cause}.", cause=cause(problem)), _remedy(problem))


def _remedy(problem: UnavailableError) -> str:
    return _(_REMEDIES[problem.cause]) if problem.cause in _REMEDIES else ""


def round_continued_elsewhere() -> str:
    return _("That round was continued in another window or terminal, so your move was not played.")


def rebuilding(carried: int) -> str:
    return ngettext(
        "The scores are moving to a new file: {count} round so far.",
        "The scores are moving to a new file: {count} rounds so far.",
        carried,
    )


def player_gone(name: str) -> str:
    return _("The player {name} has been removed in another window or terminal.", name=name)


def notice(item: Notice) -> str:
    if isinstance(item, Rescue):
        return ngettext(
            "The score file was damaged. {count} round could be carried over. The old file is kept as {path}",
            "The score file was damaged. {count} rounds could be carried over. "
            "The old file is kept as {path}",
            item.rounds,
            path=item.kept_as,
        )
    return _(
        "The settings file could not be read, so a new one is begun. The old file is kept as {path}",
        path=item.kept_as,
    )
