import time
from random import Random
from statistics import median
from typing import NamedTuple

from tests.support import ROOT

DIST = ROOT / "dist"
PAIRS = 41


class Figure(NamedTuple):
    measure: str
    value: float
    budget: float | None
    unit: str = "×"
    source: str = ""

    @property
    def missed(self):
        return self.budget is not None and self.value > self.budget

    @property
    def row(self):
        budget = "none" if self.budget is None else f"{self.budget:g}{self.unit}"
        value = f"{self.value}" if isinstance(self.value, int) else f"{self.value:.2f}"
        return f"| {self.measure} | {value}{self.unit}{' OVER' * self.missed} | {budget} | {self.source} |"


def _millis(seconds):
    return f"{seconds * 1000:.3g}" if seconds < 0.1 else f"{seconds * 1000:.0f}"


def ratio(measure, seconds, baseline, budget):
    return Figure(measure, seconds / baseline, budget, "×", f"{_millis(seconds)} / {_millis(baseline)} ms")


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def interleaved(trials, runs):
    """Each trial's median. They take turns, in a shuffled order, after one turn to warm the caches."""
    results, order, dice = {name: [] for name in trials}, list(trials), Random(0)
    for _ in range(runs + 1):
        dice.shuffle(order)
        for name in order:
            results[name].append(trials[name]())
    return {name: median(values[1:]) for name, values in results.items()}


def paired(measure, trial, baseline, budget):
    """The median ratio of runs made back to back, since a shared machine's speed drifts within seconds."""
    trial(), baseline()  # To warm the caches.
    pairs = [(trial(), baseline()) if turn % 2 else (baseline(), trial())[::-1] for turn in range(PAIRS)]
    seconds, base = sorted(pairs, key=lambda pair: pair[0] / pair[1])[PAIRS // 2]
    return ratio(measure, seconds, base, budget)
