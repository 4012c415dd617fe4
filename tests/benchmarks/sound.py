"""Sound, from a real window to a sound server of the benchmark's own, which plays into nothing."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from statistics import median

from guessgame import assets
from tests.benchmarks.common import Figure
from tests.desktop.screen import eventually, running, window, xdotool
from tests.support import GAME, code_for

CHUNK_BYTES = 160  # Five milliseconds, as the listener records them.
FIRST_FRAME = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from guessgame.game.game import Game
from guessgame.model.requests import ForLevel
from guessgame.qt import app
application = QApplication([])
shown = app.build_window(Game(Path(sys.argv[1])), ForLevel())
shown.show()
application.processEvents()
print(len({"guessgame.speaker", "miniaudio"} & set(sys.modules)))
"""


@contextmanager
def sound_server(work):
    """Yields the environment variables that lead a program to it."""
    socket = work / "pulse.socket"
    reach = os.environ | {"PULSE_SERVER": f"unix:{socket}", "HOME": str(work), "XDG_RUNTIME_DIR": str(work)}
    modules = (
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        "module-null-sink sink_name=out",
    )
    server = [
        "pulseaudio",
        "-n",
        "--daemonize=no",
        "--exit-idle-time=-1",
        *(f"--load={each}" for each in modules),
    ]
    with running(server, env=reach, stderr=subprocess.DEVNULL):
        eventually(socket.exists)
        yield reach


def is_playing(reach):
    return bool(subprocess.check_output(["pactl", "list", "short", "sink-inputs"], env=reach))


def seconds_until_heard(listener, action):
    """From the action to the first sample that is not silent."""
    descriptor = listener.stdout.fileno()
    os.set_blocking(descriptor, False)
    while listener.stdout.read(1 << 20):
        pass
    os.set_blocking(descriptor, True)
    start = action()
    while not any(listener.stdout.read(CHUNK_BYTES)):
        assert time.perf_counter() - start < 10, "nothing was heard"
    return time.perf_counter() - start


def press_enter():
    """Returns when the key went down. xdotool ends at once after that."""
    xdotool("key", "--delay", "0", "Return")
    return time.perf_counter()


def measure(work):
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_FRAME, work / "silent"], text=True)
    yield Figure("modules of sound loaded by the first frame in Play", int(loaded), 0, "")
    game = [*GAME, "--child", "--code", code_for("easy", 100), "--data-dir", work / "sound"]
    record = [
        "parec",
        "-d",
        "out.monitor",
        "--format=s16le",
        "--rate=16000",
        "--channels=1",
        "--latency-msec=5",
    ]
    delays, holds = [], []
    with (
        sound_server(work) as reach,
        running(record, env=reach, stdout=subprocess.PIPE, bufsize=0) as listener,
        window(game, env=reach),
    ):
        eventually(lambda: is_playing(reach))
        for guess in range(1, 10):
            eventually(lambda: not is_playing(reach))
            xdotool("type", guess)
            time.sleep(0.2)
            delays.append(seconds_until_heard(listener, press_enter))
            last_sound = time.perf_counter()
            while time.perf_counter() - last_sound < 1:
                if any(listener.stdout.read(CHUNK_BYTES)):
                    last_sound = time.perf_counter()
            eventually(lambda: not is_playing(reach))
            holds.append(time.perf_counter() - last_sound)
    slowest = f"slowest {1000 * max(delays):.0f} ms"
    yield Figure(
        "Enter to the first sound, with the device closed", 1000 * median(delays), 100, " ms", slowest
    )
    yield Figure("silence until the device is let go", median(holds), 5, " s")
    size = sum(path.stat().st_size for path in assets.path_of("").rglob("*.ogg"))
    yield Figure("size, all recordings", size / 10**6, 2, " MB")
