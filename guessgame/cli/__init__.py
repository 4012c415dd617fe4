"""The command line: its grammar, its commands and the entry point."""

from guessgame.cli.entry import main

__all__ = ["main"]
