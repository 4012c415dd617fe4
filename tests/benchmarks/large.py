"""Long jobs on many rounds."""

import subprocess
import tempfile
from pathlib import Path

from tests.benchmarks.common import interleaved, ratio, timed
from tests.support import GAME, fill


def run(*arguments, stdout=subprocess.DEVNULL):
    return timed(lambda: subprocess.run([*GAME, *arguments], check=True, stdout=stdout))


def measure(work):
    folder = work / "history"
    fill(folder, 10_000)

    def export():
        with (folder / "out.json").open("w") as file:
            return run("export", "--data-dir", folder, stdout=file)

    def merge():
        return run("import", folder / "out.json", "--data-dir", tempfile.mkdtemp(dir=work))

    export()
    took = interleaved({"export": export, "import": merge}, 3)
    yield ratio("importing 10,000 rounds, against exporting them", took["import"], took["export"], 3)
    yield from a_class(work)


def a_class(work):
    def handed_in(rounds):
        box = work / f"class of {rounds}"
        box.mkdir()
        for pupil in range(35):
            home = Path(tempfile.mkdtemp(dir=work))
            fill(home, rounds, name=f"Pupil {pupil}")
            run("hand-in", box, "--data-dir", home)
        return box

    usual, large = handed_in(200), handed_in(2000)
    trials = {
        "class": lambda: run("class", usual),
        "large": lambda: run("class", large),
        "import": lambda: run("import", usual, "--data-dir", tempfile.mkdtemp(dir=work)),
    }
    took = interleaved(trials, 3)
    yield ratio("a class of 35 files of 200 rounds, against importing them", took["class"], took["import"], 1)
    yield ratio("that class with ten times as many rounds", took["large"], took["class"], 12)
