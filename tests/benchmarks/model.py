"""The cost of reviews."""

import subprocess
import sys
from functools import partial
from random import Random

from guessgame import LEVELS, Rules, review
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


def per_guess(states):
    return timed(lambda: [review(state) for state in states]) / sum(
        state.position.attempts for state in states
    )


def cold_review(seed):
    return float(subprocess.check_output([sys.executable, "-c", COLD_REVIEW, str(seed)]))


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

    trials = {seed: partial(cold_review, seed) for seed in range(10)}
    took = interleaved({**trials, "floor": partial(Watcher().until_mapped, [sys.executable, FLOOR])}, 5)
    yield ratio(
        "cold One Lie review, worst of 10 rounds", max(took[seed] for seed in trials), took["floor"], 0.33
    )
