"""Long jobs on many rounds."""

import shutil
import subprocess
import tempfile

from guessgame import LEVELS
from guessgame.game.game import fresh_codes
from guessgame.model.requests import ForCode, ForTask
from guessgame.model.reverse import next_guess
from guessgame.store.classes import hand_in
from tests.benchmarks.common import interleaved, ratio, timed
from tests.support import GAME, fill, game_in


def run(*arguments, stdout=subprocess.DEVNULL):
    return timed(
        lambda: subprocess.run([*GAME, *arguments], check=True, stdout=stdout, stderr=subprocess.DEVNULL)
    )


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
    """35 pupils, with a task of 20 codes in each lesson."""
    usual, large = work / "one lesson", work / "ten lessons"
    large.mkdir()
    games = [game_in(work / f"seat {seat}", player=f"Pupil {seat}") for seat in range(35)]
    for lesson in range(10):
        task = ForTask(tuple(map(ForCode, fresh_codes(LEVELS["easy"], 20))))
        for game in games:
            for _item in task.items:
                game.begin(task)
                while not (now := game.snapshot()).ending:
                    game.guess(str(next_guess(now.position)))
            hand_in(game.store, game.player, task.items, large, game.now())
        if not lesson:
            shutil.copytree(large, usual)
    trials = {
        "class": lambda: run("class", usual),
        "large": lambda: run("class", large),
        "import": lambda: run("import", usual, "--data-dir", tempfile.mkdtemp(dir=work)),
    }
    took = interleaved(trials, 3)
    yield ratio("a class of 35 files of 20 rounds, against importing them", took["class"], took["import"], 2)
    yield ratio("that class after ten lessons", took["large"], took["class"], 12)
