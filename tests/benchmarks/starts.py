"""From the launch of a process until its first frame is on the screen, or until its first prompt."""

import ctypes
import re
import select
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from tests.benchmarks.common import DIST, Figure, interleaved, paired
from tests.desktop.screen import running

FLOOR = Path(__file__).with_name("floor.py")
_SUBSTRUCTURE_NOTIFY, _MAP_NOTIFY, _Z_PIXMAP = 1 << 19, 19, 2


class Watcher:
    def __init__(self):
        self._x = x = ctypes.CDLL("libX11.so.6")
        x.XOpenDisplay.restype = x.XDefaultRootWindow.restype = x.XGetImage.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(x.XOpenDisplay(None))
        x.XSelectInput(
            self._display, ctypes.c_void_p(x.XDefaultRootWindow(self._display)), _SUBSTRUCTURE_NOTIFY
        )

    def until_painted(self, command, then=None):
        self._x.XSync(self._display, True)
        event, start = (ctypes.c_int * 48)(), time.perf_counter()
        with running(command, stdin=subprocess.DEVNULL, cwd="/") as process:
            while event[0] != _MAP_NOTIFY:
                if not self._x.XPending(self._display):
                    assert select.select([self._x.XConnectionNumber(self._display)], [], [], 60)[0], command
                self._x.XNextEvent(self._display, event)
            window = ctypes.cast(event, ctypes.POINTER(ctypes.c_ulong))[5]  # XMapEvent.window
            while self._is_black(window):
                assert time.perf_counter() - start < 60, command
                time.sleep(0.001)
            return then(process) if then else time.perf_counter() - start

    def _is_black(self, window):
        """A window shows the bare screen until its program has painted it."""
        x, every_plane = self._x, ctypes.c_ulong(-1)
        image = ctypes.c_void_p(
            x.XGetImage(self._display, ctypes.c_ulong(window), 2, 2, 1, 1, every_plane, _Z_PIXMAP)
        )
        pixel = x.XGetPixel(image, 0, 0)
        x.XDestroyImage(image)
        return not pixel & 0xFFFFFF


def until_prompt(command):
    start, seen = time.perf_counter(), b""
    with running(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd="/") as process:
        while b"choice: " not in seen:
            seen += process.stdout.read1()
            assert process.poll() is None
        return time.perf_counter() - start


def status_mib(pid, field="VmRSS"):
    found = re.search(rf"{field}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(found[1]) / 1024 if found else 0  # A process that has just ended has none.


def settled_memory(process):
    time.sleep(1)
    return status_mib(process.pid)


def installed(package, environment):
    """The folder of its programs."""
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    subprocess.run([environment / "bin/pip", "install", package], check=True, capture_output=True)
    return environment / "bin"


def measure(work):
    programs = installed(next(DIST.glob("*.whl")), work / "venv")
    watcher, floor = Watcher(), ["env", programs / "python", FLOOR]

    def launch(home, *command):
        """With the default data folder, as people launch it; finding that folder takes time too."""
        return ["env", f"XDG_DATA_HOME={work / home}", *command]

    game = launch("few", programs / "guessgame")
    commands = {
        "floor": floor,
        "package": game,
        "many": launch("many", programs / "guessgame"),
        "folder": launch("few", DIST / "guessgame-folder/guessgame"),
        "single": launch("few", DIST / "guessgame"),
    }
    trials = {name: partial(watcher.until_painted, command) for name, command in commands.items()}
    trials["cli"] = partial(until_prompt, [*game, "cli"])
    for name, trial, baseline, budget in (
        ("start-up, installed package", "package", "floor", 2.5),
        ("start-up, folder build", "folder", "floor", 2.5),
        ("start-up, single file", "single", "floor", None),
        ("start-up with 100,000 rounds, against 100", "many", "package", 1.1),
        ("`guessgame cli` to its first prompt", "cli", "floor", 0.7),
    ):
        yield paired(name, trials[trial], trials[baseline], budget)

    mib = interleaved(
        {
            name: partial(watcher.until_painted, commands[name], settled_memory)
            for name in ("floor", "package")
        },
        3,
    )
    yield Figure(
        "resident memory",
        mib["package"] / mib["floor"],
        1.45,
        "×",
        f"{mib['package']:.0f} / {mib['floor']:.0f} MiB",
    )
