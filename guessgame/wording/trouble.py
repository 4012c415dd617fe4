"""What the player is told when the data folder misbehaves."""

from guessgame.store.database import Database
from guessgame.store.scorebook import Scorebook
from guessgame.store.trouble import Cause, UnavailableError
from guessgame.wording import figures

CONTINUED_ELSEWHERE = "That round was continued in another window or terminal, so it cannot go on here."
_OVERTAKEN = "A round that could not be saved here went on in another window or terminal, whose moves count."
SAVING_AGAIN = "Scores are being saved again."


def cause(problem: UnavailableError) -> str:
    return {
        Cause.LOCKED: f"another program has locked {problem.path}",
        Cause.READ_ONLY: f"the data folder or its score file is read-only: {problem.path}",
        Cause.DISK_FULL: f"the disk is full: {problem.path}",
        Cause.NEWER: f"a newer version of the game made {problem.path}, so it is left untouched",
        Cause.OTHER: f"{problem.path} cannot be used ({problem.detail})",
    }[problem.cause]


def not_saving(problem: UnavailableError) -> str:
    remedy = "Update the game to use it." if problem.cause is Cause.NEWER else "Saving resumes when it can."
    return f"Scores are not being saved: {cause(problem)}. You can play on. {remedy}"


def unreadable(problem: UnavailableError) -> str:
    return f"The scores cannot be read: {cause(problem)}."


def take_news(scorebook: Scorebook) -> list[str]:
    """What has befallen the scores since the player was last told."""
    overtaken, scorebook.overtaken = scorebook.overtaken, False
    return take_rescues(scorebook.database) + [_OVERTAKEN] * overtaken


def take_rescues(database: Database) -> list[str]:
    """A sentence for each rescue that the player has not yet been told of."""
    told = []
    while database.rescues:
        rescue = database.rescues.pop(0)
        carried = figures.count(rescue.rounds, "round")
        told.append(
            f"The score file was damaged. {carried} could be carried over. "
            f"The old file is kept as {rescue.kept_as}"
        )
    return told
