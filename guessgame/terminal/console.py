"""Lines in and out of a terminal or a pipe, whatever its encoding."""

import io
import os
import sys
from collections.abc import Iterable
from typing import TextIO

from guessgame.terminal.streams import writing

GOOD = "1;32"
BAD = "1;33"
STRONG = "1"
_LONGEST_LINE = 1000


class QuitError(Exception):
    """The player chose to leave."""


class Console:
    """Prints lines, in colour where that works, and asks for them."""

    def __init__(self, source: TextIO, sink: TextIO) -> None:
        self._source = source
        self._sink = sink
        # The classic Windows console would print the escapes; Windows Terminal sets WT_SESSION.
        capable = os.environ.get("TERM") != "dumb" and (os.name != "nt" or "WT_SESSION" in os.environ)
        self._colour = sink.isatty() and capable and not os.environ.get("NO_COLOR")

    @staticmethod
    def standard() -> "Console":
        return Console(sys.stdin or io.StringIO(), sys.stdout or io.StringIO())

    def say(self, text: str = "", style: str = "") -> None:
        self._write(f"\x1b[{style}m{text}\x1b[0m\n" if style and self._colour else f"{text}\n")

    def say_indented(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.say(f"  {line}")

    def ask(self, prompt: str) -> str:
        """The next line, without its ending. Raises EOFError when there is none."""
        self._write(prompt)
        line = self._source.readline(_LONGEST_LINE)
        if not line:
            raise EOFError
        if _is_cut_off(line):
            while _is_cut_off(self._source.readline(_LONGEST_LINE)):
                pass  # The rest of the line is thrown away.
            return f"{line}…"  # So that its beginning cannot pass for a reply.
        return line.rstrip("\r\n")

    def _write(self, text: str) -> None:
        with writing():
            self._sink.write(text)
            self._sink.flush()


def _is_cut_off(piece: str) -> bool:
    return len(piece) == _LONGEST_LINE and not piece.endswith("\n")
