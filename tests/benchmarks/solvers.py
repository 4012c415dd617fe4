"""The slowest answer that the solvers give, in a process that has worked nothing out yet."""

import subprocess
import sys
from datetime import date, timedelta
from functools import partial

from guessgame.model.daily import daily_puzzle
from guessgame.model.puzzles import CHAPTERS
from tests.benchmarks.common import interleaved, ratio, timed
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
    if state.level.prices:
        possible = [number for number in possible if state.level.cost(number) <= state.position.chances_left]
    state = state.play(possible[len(possible) // 2], dice)
    state.over and review(state)
    state.level.slip_in(state.position) is None or state.level.shortfall(state.position)
    worst = max(worst, time.perf_counter() - start)
print(worst)
"""


DEALING = """
import sys, time
from datetime import date
from guessgame.model.daily import daily_puzzle
start = time.perf_counter()
daily_puzzle(date.fromisoformat(sys.argv[1]))
print(time.perf_counter() - start)
"""


def cold(program, argument):
    return float(subprocess.check_output([sys.executable, "-c", program, str(argument)]))


def measure(_work):
    keys = ["one-lie", *(chapter[-1].key for chapter in CHAPTERS)]
    trials = {key: partial(cold, SLOWEST_MOVE, key) for key in keys}
    days = (date(2027, 1, 1) + timedelta(offset) for offset in range(3653))
    trials["dealing"] = partial(cold, DEALING, max(days, key=lambda day: timed(partial(daily_puzzle, day))))
    took = interleaved({**trials, "floor": partial(Watcher().until_painted, [sys.executable, FLOOR])}, 5)
    yield ratio(
        "slowest answer with its review, from cold", max(took[key] for key in keys), took["floor"], 0.33
    )
    yield ratio("dealing the slowest daily puzzle of ten years, from cold", took["dealing"], took["floor"], 1)
