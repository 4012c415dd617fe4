"""Long jobs on many rounds."""

import subprocess
import tempfile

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
