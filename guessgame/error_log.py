"""Unexpected errors go to a small log, and the player gets plain words."""

from pathlib import Path

MAX_BYTES = 256 * 1024


def report(error: BaseException, folder: Path) -> str:
    """Log the error, and return what to tell the player."""
    import traceback
    from datetime import datetime

    path = folder / "errors.log"
    trace = "".join(traceback.format_exception(error))
    entry = f"--- {datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n{trace}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        earlier = path.read_bytes() if path.exists() else b""
        path.write_bytes((earlier + entry.encode(errors="backslashreplace"))[-MAX_BYTES:])
        details = f"The details are in {path}"
    except OSError:
        details = f"The details could not be logged; it was a {type(error).__name__}."
    return f"Sorry, something went wrong inside the game. Your round is kept. {details}"
