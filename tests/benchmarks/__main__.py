"""Measures everything side by side in one run. Name some of PARTS to run only those."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import large, safety, solvers, sound, starts, window
from tests.benchmarks.common import DIST, Figure
from tests.desktop.screen import x_server
from tests.support import fill


def sizes(_work):
    files = (
        path for path in (DIST / "guessgame-folder").rglob("*") if path.is_file() and not path.is_symlink()
    )
    yield Figure("size, single file", (DIST / "guessgame").stat().st_size / 2**20, 42, " MiB")
    yield Figure("size, folder", sum(path.stat().st_size for path in files) / 2**20, 105, " MiB")


PARTS = {
    "starts": starts.measure,
    "window": window.measure,
    "sound": sound.measure,
    "sizes": sizes,
    "solvers": solvers.measure,
    "large": large.measure,
    "safety": safety.measure,
}


def main(wanted):
    if sys.platform != "linux" or not set(wanted) <= set(PARTS):
        sys.exit(f"The benchmark runs on Linux, and its parts are: {', '.join(PARTS)}.")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}\n")
    print("| measure | result | budget | from |\n| --- | --- | --- | --- |")
    misses = 0
    # Beside dist/ and not in /tmp, which may be in memory and so make every commit free.
    with tempfile.TemporaryDirectory(dir=DIST) as name, x_server("1920x1080") as screen:
        work = Path(name)
        os.environ.update(screen, GUESSGAME_DATA_DIR="", XDG_DATA_HOME=name)
        for home, count in (("few", 100), ("many", 100_000)):
            fill(work / home / "guessgame", count)
        for part in wanted or PARTS:
            for figure in PARTS[part](work):
                misses += figure.missed
                print(figure.row, flush=True)
    return f"\n{misses} over budget." if misses else 0


sys.exit(main(sys.argv[1:]))
