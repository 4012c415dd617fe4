#!/usr/bin/env python3
"""Sets up what is missing, then runs the game or a task.

python3 run.py [ARGUMENTS]   play; the arguments go to guessgame
python3 run.py test          run the tests; further arguments go to pytest
python3 run.py lint          run ruff, mypy and the import rules
python3 run.py translate     bring the catalogues in step with the source
python3 run.py build         make the executables, the wheel and the sdist in dist/
python3 run.py bench         measure speed, memory and size
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / ("python.exe" if os.name == "nt" else "python"))
STAMP = VENV / "installed.txt"
OLDEST_PYTHON = (3, 10)

# A task's extra in pyproject.toml, and its commands. The last one gets any further arguments.
TASKS = {
    "test": ("test", ["python -m pytest"]),
    "lint": ("lint", ["ruff check .", "ruff format --check .", "mypy --strict", "lint-imports"]),
    "translate": ("test", ["python resources/translations/catalogues.py"]),
    "build": ("build", ["python resources/packaging/build_all.py"]),
    "bench": ("build", ["python resources/packaging/build_all.py", "python -m tests.benchmarks"]),
}
WITHOUT_QT = {
    "cli",
    "scores",
    "stats",
    "export",
    "code",
    "menu-entry",
    "lint",
    "translate",
    "puzzles",
    "results",
    "players",
    "hand-in",
    "class",
    "import",
    "--help",
    "-h",
    "--version",
}
# Debian names a library's package after its file: libxcb-cursor.so.0 is in libxcb-cursor0.
QT_LIBRARIES = """EGL.1 GL.1 glib-2.0.0 dbus-1.3 fontconfig.1 freetype.6 X11.6 X11-xcb.1 xkbcommon.0
    xkbcommon-x11.0 xcb-cursor.0 xcb-icccm.4 xcb-image.0 xcb-keysyms.1 xcb-randr.0 xcb-render.0
    xcb-render-util.0 xcb-shape.0 xcb-shm.0 xcb-sync.1 xcb-util.1 xcb-xfixes.0 xcb-xkb.1
    wayland-client.0 wayland-cursor.0"""


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str) -> bool:
    """Setting up leaves standard input and output to the game, which may be in a pipe."""
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, cwd=ROOT) == 0


def missing_from_system(task: str | None, needs_qt: bool) -> dict[str, str]:
    """What is missing, and the Debian package that has it."""
    missing = {}
    if not find_spec("ensurepip"):
        missing["Python's venv module"] = "python3-venv"
    if task in ("build", "bench") and not shutil.which("objdump"):
        missing["objdump"] = "binutils"
    if task in ("build", "bench") and not shutil.which("icupkg", path=f"{os.environ.get('PATH')}:/usr/sbin"):
        missing["icupkg"] = "icu-devtools"
    if task == "bench" and not shutil.which("Xvfb"):
        missing["Xvfb"] = "xvfb"
    if task == "bench" and not shutil.which("xdotool"):
        missing["xdotool"] = "xdotool"
    if task == "bench" and not shutil.which("pulseaudio"):
        missing["pulseaudio"] = "pulseaudio"
    if needs_qt:
        for library in QT_LIBRARIES.split():
            name, version = library.rsplit(".", 1)
            try:
                ctypes.CDLL(f"lib{name}.so.{version}")
            except OSError:
                package = f"lib{name.lower()}{'-' * name[-1].isdigit()}{version}"
                missing[f"lib{name}.so.{version}"] = package.replace("glib-", "glib")
        if not shutil.which("fc-list") and not any(Path("/usr/share/fonts").rglob("*.[ot]t[fc]")):
            missing["a font"] = "fonts-dejavu-core"
    return missing


def install_from_system(missing: dict[str, str]) -> None:
    say(f"This computer lacks: {', '.join(missing)}.")
    if not (shutil.which("apt-get") and Path("/etc/debian_version").exists()):
        say("Please install them with your system's package manager.")
        return
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        say(f"To install them: sudo apt-get install {' '.join(missing.values())}")
        if not (sys.stdin.isatty() and shutil.which("sudo")):
            return
        say("Do that now? (y/n)")
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            return
        apt.insert(0, "sudo")
    succeeds(*apt, "update")
    if not succeeds(*apt, "install", "-y", "--no-install-recommends", *missing.values()):
        say("They could not be installed; see above.")


def set_up(extra: str) -> None:
    # An environment dies if the checkout moves, or if the Python that made it is upgraded or removed.
    origin = os.fsencode(f"{ROOT} {sys.base_prefix} {sys.version_info[:2]}")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + origin).hexdigest()
    done = STAMP.read_text().split() if STAMP.exists() and Path(PYTHON).exists() else []
    extras = done[1:] if done[:1] == [wanted] else None
    # Installing is also what compiles the translations.
    sources = ROOT.glob("resources/translations/*.po")
    compiled = done and all(source.stat().st_mtime <= STAMP.stat().st_mtime for source in sources)
    if compiled and extras is not None and (not extra or extra in extras):
        return
    say("Setting up in .venv. This is needed only once, and may take a minute.")
    remake = extras is None and Path(sys.prefix) != VENV  # Not from under the Python that is running.
    if remake and not succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit("The virtual environment could not be made; see above.")
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]" if extra else "."):
        sys.exit("The game's libraries could not be installed; see above.")
    STAMP.write_text(" ".join([wanted, *(extras or []), extra]))


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"guessgame needs Python 3.10 or newer, and this is {sys.version.split()[0]}.")
    task = arguments[0] if arguments and arguments[0] in TASKS else None
    if sys.platform == "linux":
        missing = missing_from_system(task, needs_qt=WITHOUT_QT.isdisjoint(arguments))
        if missing:
            install_from_system(missing)
    set_up(TASKS[task][0] if task else "")
    if task:
        commands = [[str(PROGRAMS / name), *rest] for name, *rest in map(str.split, TASKS[task][1])]
        commands[-1] += arguments[1:]
        return next(filter(None, (subprocess.call(command, cwd=ROOT) for command in commands)), 0)
    game = [PYTHON, "-m", "guessgame", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, game)  # So that signals reach the game itself.
    return subprocess.call(game)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
