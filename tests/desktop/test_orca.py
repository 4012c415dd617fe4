"""Rounds played by ear, through the real Orca."""

import os
import re
import subprocess
import time
from contextlib import ExitStack

import pytest

from guessgame.model.price_solver import PriceRow
from tests.desktop.screen import eventually, guess, running, window, xdotool
from tests.support import GAME, code_for

pytestmark = pytest.mark.xdist_group("orca")  # Only one can run at a time.

# Orca logs what it would say, even with no speech server, but buffers the log.
UNBUFFERED_ORCA = """
import runpy, sys, orca.debug
class Log:
    def __init__(self, path): self.file = open(path, "a", buffering=1)
    def writelines(self, lines): self.file.write("".join(lines))
    def __getattr__(self, name): return getattr(self.file, name)
orca.debug.debugLevel, orca.debug.debugFile = orca.debug.LEVEL_ALL, Log(sys.argv.pop())
runpy.run_path("/usr/bin/orca", run_name="__main__")
"""


class Ears:
    def __init__(self, log):
        self._log, self._done = log, 0

    def heard(self):
        text = self._log.read_text(errors="replace") if self._log.exists() else ""
        return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\[?\{", text, re.S)

    def hear(self, pattern):
        """All that is said since the last time, once it has these words and has fallen silent."""
        eventually(lambda: re.search(pattern, " ".join(self.heard()[self._done :])))
        time.sleep(0.7)
        said = self.heard()
        new, self._done = " ".join(said[self._done :]), len(said)
        assert len(re.findall(pattern, new)) == 1, new
        return new


@pytest.fixture
def ears(everything, screen, need, monkeypatch, tmp_path):
    need("orca", "dbus-daemon", "/usr/libexec/at-spi-bus-launcher")
    version = subprocess.check_output(["orca", "--version"], text=True)
    if not version.startswith("43."):
        pytest.skip(f"the log is read through the insides of Orca 43, and this is {version.strip()}")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    for name, value in {
        "HOME": tmp_path,
        "XDG_RUNTIME_DIR": tmp_path,
        "SPEECHD_CMD": "/bin/false",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": 1,
    }.items():
        monkeypatch.setenv(name, str(value))
    with ExitStack() as stack:
        bus = stack.enter_context(
            running(
                ["dbus-daemon", "--session", "--nofork", "--print-address"],
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
            )
        )
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        stack.enter_context(running(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"], **quiet))
        eventually(lambda: list(tmp_path.glob("at-spi/*")))
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        orca = stack.enter_context(
            running(
                ["/usr/bin/python3", "-c", UNBUFFERED_ORCA, tmp_path / "orca.log"], env=environment, **quiet
            )
        )
        stack.callback(orca.kill)
        listener = Ears(tmp_path / "orca.log")
        listener.hear("Screen reader on")
        yield listener


def test_a_round_is_won_by_ear_alone(ears):
    with window([*GAME, "--code", code_for("thousand", 737)]):
        said = ears.hear(r"picked a number from \d+ to \d+")
        assert not re.search(r"Your guess \W*\d", said)
        low, high = map(int, re.search(r"from (\d+) to (\d+)", said).groups())
        guess(high + 1)
        ears.hear("outside the range")
        guess((low + high) // 2)
        ears.hear("greater than 500")
        xdotool("key", "F2")
        ears.hear("greater than 500")
        xdotool("key", "Tab", "sleep", 0.5, "key", "shift+Tab")
        assert not re.search(r"\d", ears.hear("Your guess"))
        xdotool("key", "ctrl+n")
        ears.hear("Give up the round")
        xdotool("key", "Escape")
        xdotool("search", "--onlyvisible", "--class", "guessgame", "windowfocus")
        ears.hear("Your guess")
        xdotool("key", "ctrl+i")
        said = ears.hear("Hint: warm")
        while left := re.search(r"left, (\d+)(?: to (\d+))?", said):
            guess((int(left[1]) + int(left[2] or left[1])) // 2)
            said = ears.hear("Incorrect!|Congratulations!")
        assert "Congratulations!" in said
        assert "Skill: 100" in said


def test_a_prices_puzzle_is_solved_by_ear_alone(ears):
    with window([*GAME, "--puzzle", "prices-9279332618"]):
        said = ears.hear("10 costs 8")
        assert "".join(re.findall(r"costs (\d)", said)) == "9279332618"
        assert "19 coins" in said
        guess(3)
        assert "12 coins" in ears.hear("Safe! I am higher than tile 3")
        xdotool("key", "Up")
        ears.hear("tile 4 leaves 3 coins")
        guess(7)
        assert "both tile 4 and tile 5" in ears.hear("I can get away now")
        xdotool("key", "ctrl+z")
        said = ears.hear("taken back")
        assert "Slips from here: 7." in said
        xdotool("key", "shift+Tab")
        ears.hear("Number square")
        xdotool("key", "Home", "sleep", 0.5, "key", "shift+Right")
        ears.hear("A bracket under tiles 4 to 5")
        guess(12)
        ears.hear("Your note on tiles 4 to 5: 12")
        xdotool("key", "Tab")
        ears.hear("Your guess")
        while "Caught!" not in said:
            numbers, prices = zip(*re.findall(r"(\d+) costs (\d)", said), strict=True)
            row = PriceRow(tuple(map(int, prices)))
            guess(numbers[row.safe_guesses(row.whole, row.cost(row.whole))[0]])
            said = ears.hear("Safe!|Caught!")
        assert "with 1 slip" in said
        xdotool("key", "Tab")
        plan = ears.hear("You guessed 3")
        assert "Start with tile 3" in plan
        assert "Lower than 3: try" in plan


def test_the_childs_screen_is_played_by_ear_with_the_cursor(ears):
    with window([*GAME, "--child"]):
        ears.hear("picked a number from 1 to 10")
        xdotool("key", "Right")
        ears.hear(r"\b2\.")
        said = ""
        while "Congratulations!" not in said:
            xdotool("key", "Return")
            said = ears.hear("Go higher!|Congratulations!")
        assert "Skill" not in said


def test_a_match_is_played_by_ear_and_the_hiders_number_is_not_spoken(ears):
    with window(GAME):
        ears.hear("picked a number")
        xdotool("key", "ctrl+t")
        ears.hear("Take turns hiding the fox")
        xdotool("key", "Return")
        for secret, guesses in ((73, (50, 73)), (37, (37,))):
            ears.hear("close your eyes")
            guess(secret)
            assert not re.search("[37]", ears.hear("open your eyes"))
            for number in guesses:
                guess(number)
                ears.hear("found me in" if number == secret else "50. Go higher!")
            xdotool("key", "Return")
        assert "needed 2 guesses" in ears.hear("gets a star")
