"""The standard streams: their encoding, their faults, and what stands in where a program has none."""

import codecs
import ctypes
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO

from guessgame.assets import APP_NAME

INTERRUPTED = 130
_PLAIN_FORMS = str.maketrans("–█░·▁▂▃▄▅▆▇“”★☆✕…", '-#?._.,:-=+""*+x.')


class OutputError(Exception):
    """Standard output cannot be written, which is no fault of the game's."""

    def __init__(self, cause: OSError) -> None:
        super().__init__(cause.strerror)
        # Windows calls a closed pipe an invalid argument.
        self.reader_left = cause.errno == errno.EPIPE or (
            sys.platform == "win32" and cause.errno == errno.EINVAL
        )


def prepare() -> None:
    """Set the standard streams up so that no character makes them fail."""
    codecs.register_error("plain", _plain_form)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "plain"), (sys.stderr, "plain")):
        if isinstance(stream, io.TextIOWrapper):
            # On Windows a pipe would otherwise get the old code page, which lacks most names.
            needs_utf8 = (
                sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ and not stream.isatty()
            )
            stream.reconfigure(encoding="utf-8" if needs_utf8 else None, errors=errors)


def _plain_form(error: UnicodeError) -> tuple[str, int]:
    """Replace characters that a terminal lacks, so that a range still reads as one, and a bar as a bar."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_PLAIN_FORMS)
    return lacking.encode("ascii", "backslashreplace").decode(), error.end


@contextmanager
def writing() -> Iterator[None]:
    """Turn a failure to write into an OutputError."""
    try:
        yield
    except OSError as error:
        raise OutputError(error) from error


@contextmanager
def file_output() -> Iterator[TextIO]:
    """Standard output, for what is meant to become a file: UTF-8, with its own line endings."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    with writing():
        yield sys.stdout
        sys.stdout.flush()


def exit_status_after_output_error(error: OutputError, complaint: str) -> int:
    """Stop using standard output, complain unless its reader has only left, and give the status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or it would fail again at exit.
    if error.reader_left:  # As "head" does.
        return 0
    complain(complaint)
    return 1


def complain(message: str) -> None:
    """Write a line to standard error, or in a windowed program on Windows show it in a box."""
    if sys.stderr:
        print(message, file=sys.stderr, flush=True)
    elif sys.platform == "win32" and message:  # A windowed program has no streams, and may have no Qt.
        ctypes.windll.user32.MessageBoxW(None, message, APP_NAME, 0)


@contextmanager
def shown_even_without_streams() -> Iterator[None]:
    """Catch what is printed meanwhile in a program that has no streams, and show it in a box."""
    printed = io.StringIO()
    try:
        with redirect_stdout(sys.stdout or printed), redirect_stderr(sys.stderr or printed):
            yield
    finally:
        if printed.getvalue():
            complain(printed.getvalue())
