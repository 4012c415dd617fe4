"""The slowest answer that the solvers give, in a process that has worked nothing out yet."""

import subprocess
import sys
from functools import partial

from guessgame.model.puzzles import CHAPTERS
from tests.benchmarks.common import interleaved, ratio
from tests.benchmarks.starts import FLOOR, Watcher

SLOWEST_MOVE = """
import sys, time
from random import Random
from guessgame import Round, review
from guessgame.model.levels import family_of
dice, worst = Random(1), 0
state = Round.deal(family_of(sys.argv[1]).from_key(sys.argv[1]), dice)
while not state.over:
    start, possible = time.perf_counter(), state.position.possible
    state = state.play(possible[len(possible) // 2], dice)
    state.over and review(state)
    worst = max(worst, time.perf_counter() - start)
print(worst)
"""


def cold(program, argument):
    return float(subprocess.check_output([sys.executable, "-c", program, str(argument)]))


def measure(_work):
    keys = ["one-lie", *(chapter[-1].key for chapter in CHAPTERS)]
    trials = {key: partial(cold, SLOWEST_MOVE, key) for key in keys}
    took = interleaved({**trials, "floor": partial(Watcher().until_painted, [sys.executable, FLOOR])}, 5)
    yield ratio(
        "slowest answer with its review, from cold", max(took[key] for key in keys), took["floor"], 0.33
    )
