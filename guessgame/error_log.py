"""Unexpected errors go to a small log, and the player gets plain words."""

import traceback
from datetime import datetime
from pathlib import Path

from guessgame.view.language import _, paragraph

MAX_BYTES = 256 * 1024


def report(error: BaseException, folder: Path) -> str:
    """Log the error, and return what to tell the player."""
    path = folder / "errors.log"
    trace = "".join(traceback.format_exception(error))
    entry = f"--- {datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n{trace}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as log:
            log.write(entry.encode(errors="backslashreplace"))
        if path.stat().st_size > MAX_BYTES:
            path.write_bytes(path.read_bytes()[-MAX_BYTES:])
        details = _("The details are in {path}", path=path)
    except OSError:
        details = _("The details could not be logged; it was a {kind}.", kind=type(error).__name__)
    return paragraph(_("Sorry, something went wrong inside the game. Your round is kept."), details)
