"""Long jobs on 100,000 rounds: their memory, and whether a player can go on meanwhile."""

import shutil
import subprocess
import tempfile
import time
from functools import partial

from tests.benchmarks.common import Figure, interleaved, ratio, timed
from tests.benchmarks.safety import UNWINNABLE
from tests.benchmarks.starts import status_mib
from tests.support import GAME, Terminal, fill, tamper


def beside_a_player(name, folder):
    with Terminal("--data-dir", folder, "--name", "Bob", *UNWINNABLE, 100) as game:
        game.read()
        start, peak, moves = time.perf_counter(), 0, 0
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([*GAME, "export", "--data-dir", folder], **quiet) as job:
            while job.poll() is None:
                peak = max(peak, status_mib(job.pid, "VmHWM"))
                moves += 1
                game.say("y" if game.transcript.endswith("(y/n): ") else moves)
                time.sleep(0.2)
        assert job.returncode == 0
    yield Figure(f"memory, {name}", peak, 80, " MiB", f"{time.perf_counter() - start:.0f} s")
    yield Figure(
        f"a player locked out by {name}", game.transcript.count("not being saved"), 0, "", f"{moves} moves"
    )


def imports(work):
    def run(*arguments, **options):
        return timed(lambda: subprocess.run([*GAME, *arguments], check=True, **options))

    def export(folder):
        with (folder / "out.json").open("w") as file:
            return run("export", "--data-dir", folder, stdout=file)

    def merge(folder):
        return run(
            "import", folder / "out.json", "--data-dir", tempfile.mkdtemp(dir=work), stdout=subprocess.DEVNULL
        )

    many, tenth = work / "many/guessgame", work / "tenth"
    fill(tenth, 10_000)
    export(tenth), export(many)
    took = interleaved(
        {"export": partial(export, many), "many": partial(merge, many), "tenth": partial(merge, tenth)}, 1
    )
    yield ratio("importing 100,000 rounds, against exporting them", took["many"], took["export"], 3)
    yield ratio("importing 100,000 rounds, against 10,000", took["many"], took["tenth"], 12)


def measure(work):
    yield from imports(work)
    folder = shutil.copytree(work / "many/guessgame", work / "large")
    yield from beside_a_player("exporting 100,000 rounds", folder)
    tamper(folder, "UPDATE rounds SET secret = 0 WHERE id = 1")
    yield from beside_a_player("rescuing and exporting them", folder)
    assert list(folder.glob("*damaged*"))
