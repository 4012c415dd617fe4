"""Killing the game at random, and crowding one folder: is any move lost whose answer was shown?"""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from tests.benchmarks.common import Figure
from tests.support import Terminal, guesses_of, stored

KILLS, PLAYERS, ROUNDS_EACH = 200, 8, 25
# So wide that low guesses never win, and every round is its chances long.
UNWINNABLE = ("--range", -(10**9), 10**9, "--chances")


def answered(transcript):
    return [int(number) for number in re.findall(r"The number is (?:greater|less) than (\d+)\.", transcript)]


def kills(folder):
    dice, shown, cut_short = Random(1), [], 0
    for turn in range(KILLS):
        with Terminal("--data-dir", folder, *UNWINNABLE, 100) as game:
            for move in range(90):
                game.type(turn * 100 + move)
            if turn % 5:
                game.read()  # Most kills land among the moves, and the rest in the start.
            time.sleep(dice.random() * 0.12)
            game.process.kill()
            while game.read():
                pass
        shown += answered(game.transcript)
        cut_short += 0 < len(answered(game.transcript)) < 90
    kept = {number for record in stored(folder) for number in guesses_of(record)}
    assert not list(folder.glob("*damaged*"))
    source = f"{len(shown):,} answered; {cut_short} kills among moves"
    return Figure(f"answered moves lost in {KILLS} kills", len(set(shown) - kept), 0, "", source)


def crowd(folder):
    def play(player):
        with Terminal("--data-dir", folder, "--name", f"P{player}", *UNWINNABLE, 4) as game:
            for turn in range(ROUNDS_EACH):
                for line in (*(player * 10_000 + turn * 10 + move for move in range(4)), "y"):
                    game.say(line)
        return answered(game.transcript)

    with ThreadPoolExecutor(PLAYERS) as pool:
        shown = [number for numbers in pool.map(play, range(PLAYERS)) for number in numbers]
    kept = [number for record in stored(folder) for number in guesses_of(record)]
    faults = len(set(shown) ^ set(kept)) + len(kept) - len(set(kept))
    return Figure(
        f"answered moves lost or doubled by {PLAYERS} players at once",
        faults,
        0,
        "",
        f"{len(shown)} answered",
    )


def measure(work):
    yield kills(work / "kills")
    yield crowd(work / "crowd")
