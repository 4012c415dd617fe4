"""The command line: its grammar, its commands and the entry point."""

import gc


def main(argv: list[str] | None = None) -> int:
    # Importing makes many objects and no garbage, so looking for it less often saves a tenth of the start.
    gc.set_threshold(50_000)
    from guessgame.cli import entry

    return entry.run(argv)
