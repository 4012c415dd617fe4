"""Unexpected errors go to a small log, and the player gets plain words."""

from contextlib import closing
from pathlib import Path

from guessgame.model.refusal import InputError
from guessgame.store import files
from guessgame.store.trouble import UnavailableError
from guessgame.view import trouble
from guessgame.view.language import _, paragraph, refusal

MAX_BYTES = 128 * 1024


def explain(error: Exception, folder: Path) -> str:
    """What to tell the player about any error. One that nobody foresaw is logged too."""
    if isinstance(error, InputError):
        return refusal(error)
    if isinstance(error, UnavailableError):
        return trouble.unusable(error)
    return log_and_explain(error, folder)


def log_and_explain(error: BaseException, folder: Path) -> str:
    """Log the error, and return what to tell the player."""
    import logging.handlers  # Hardly any start needs it.

    path = folder / "errors.log"
    entry = logging.makeLogRecord({"exc_info": (type(error), error, error.__traceback__)})
    try:
        files.make_folder(folder)
        log = logging.handlers.RotatingFileHandler(
            path, maxBytes=MAX_BYTES, backupCount=1, encoding="utf-8", errors="backslashreplace"
        )
        with closing(log):
            log.setFormatter(logging.Formatter("--- %(asctime)s"))
            log.emit(entry)
        details = _("The details are in {path}", path=path)
    except OSError:
        details = _("The details could not be logged; it was a {kind}.", kind=type(error).__name__)
    return paragraph(_("Sorry, something went wrong inside the game. Your round is kept."), details)
