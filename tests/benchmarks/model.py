"""The cost of reviews, and of the opponent's answers."""

import subprocess
import sys
from functools import partial
from random import Random

from guessgame import LEVELS, Rules, review
from guessgame.model.puzzles import PUZZLES
from tests.benchmarks.common import interleaved, ratio, timed
from tests.benchmarks.starts import FLOOR, Watcher
from tests.support import random_round

COLD_REVIEW = """
import sys, time
from random import Random
from guessgame import LEVELS, Round, review
dice = Random(sys.argv[1])
state = Round.draw(LEVELS["one-lie"].rules, dice)
while not state.over:
    state = state.guess(dice.choice(state.position.possible))
start = time.perf_counter()
review(state).skill
print(time.perf_counter() - start)
"""


COLD_PUZZLE = """
import sys, time
from random import Random
from guessgame import Round, review
from guessgame.model import opponent
from guessgame.model.puzzles import PUZZLES
rules, dice, worst = PUZZLES[sys.argv[1]].rules, Random(1), 0
state = Round.start(rules, rules.low)
while not state.over:
    start, possible = time.perf_counter(), state.position.possible
    state = opponent.answer(state, possible[len(possible) // 2], dice)
    state.over and review(state)
    worst = max(worst, time.perf_counter() - start)
print(worst)
"""


def per_guess(states):
    return timed(lambda: [review(state) for state in states]) / sum(
        state.position.attempts for state in states
    )


def cold(program, argument):
    return float(subprocess.check_output([sys.executable, "-c", program, str(argument)]))


def measure(_work):
    dice, sizes = Random(1), {"hundred": LEVELS["easy"].rules, "billion": Rules(1, 10**9, 30)}
    took = interleaved(
        {
            name: partial(per_guess, [random_round(rules, dice) for _ in range(50)])
            for name, rules in sizes.items()
        },
        15,
    )
    yield ratio("review per guess, a billion numbers against 100", took["billion"], took["hundred"], 3)

    trials = {seed: partial(cold, COLD_REVIEW, seed) for seed in range(10)}
    took = interleaved({**trials, "floor": partial(Watcher().until_mapped, [sys.executable, FLOOR])}, 5)
    yield ratio(
        "cold One Lie review, worst of 10 rounds", max(took[seed] for seed in trials), took["floor"], 0.33
    )

    trials = {key: partial(cold, COLD_PUZZLE, key) for key in PUZZLES}
    took = interleaved({**trials, "floor": partial(Watcher().until_mapped, [sys.executable, FLOOR])}, 5)
    yield ratio(
        "cold answer and review, worst of the 24 puzzles",
        max(took[key] for key in trials),
        took["floor"],
        0.33,
    )
