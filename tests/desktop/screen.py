"""A real X server, and real keys pressed on it."""

import os
import subprocess
import time
from contextlib import contextmanager


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()


@contextmanager
def x_server(size="1366x768"):
    """Yields the environment variables that put a program on it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}


def xdotool(*arguments):
    return subprocess.check_output(["xdotool", *map(str, arguments)], text=True, timeout=60).strip()


def eventually(check, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


@contextmanager
def window(command, **options):
    """The program, with its window open and focused. There is no window manager to do that."""
    with running([os.fspath(part) for part in command], **options) as process:
        process.window = xdotool("search", "--sync", "--onlyvisible", "--class", "guessgame").split()[0]
        xdotool("windowfocus", "--sync", process.window)
        yield process


def guess(number):
    xdotool("type", "--", number)
    xdotool("key", "Return")
