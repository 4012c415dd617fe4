"""What goes into an executable."""

import re
import subprocess
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports  # type: ignore[import-untyped]

from guessgame.languages import NAMES

# PyInstaller's description of a file: where it goes, where it is, and its kind.
Entry = tuple[str, str, str]

# macOS shows a program, and its own dialogs in it, only the languages that the bundle declares.
APPLE_LANGUAGES = [
    {"zh_CN": "zh-Hans", "zh_TW": "zh-Hant"}.get(code, code.replace("_", "-")) for code in NAMES
]

# Only Qt's. Any of Python's own modules may be imported by a dependency, today or in its next version.
UNUSED_QT_MODULES = ["PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL"]
# Screens (X11, Wayland, Windows, macOS, tests), input methods and the SVG icon.
# Accessibility is part of Qt's own libraries.
_WANTED_PLUGINS = re.compile(
    r"""(?x) /platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\. | /wayland-decoration-client/
    | /wayland-shell-integration/libxdg-shell | /platforminputcontexts/lib(compose|ibus)
    | /iconengines/ | /imageformats/(lib)?qsvg\."""
)


def pruned(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Without unused plugins and translations, nor, except on macOS, any library that only those needed."""
    binaries = [entry for entry in binaries if _is_wanted(entry)]
    if sys.platform != "darwin":
        binaries = _reachable(binaries)
    names = {Path(target).name for target, _, _ in binaries}

    def is_stray_link(entry: Entry) -> bool:
        return sys.platform == "linux" and entry[2] == "SYMLINK" and Path(entry[0]).name not in names

    return binaries, [entry for entry in datas if _is_wanted(entry) and not is_stray_link(entry)]


def quick_scripts(scripts: list[Entry]) -> list[Entry]:
    """PyInstaller's start-up hook for PySide6 imports Qt before the game runs, even for the terminal.

    Qt finds its plugins without it. macOS keeps it, as that has not been tried.
    """
    return [entry for entry in scripts if sys.platform == "darwin" or entry[0] != "pyi_rth_pyside6"]


def _is_wanted(entry: Entry) -> bool:
    target = Path(entry[0]).as_posix()
    if "/plugins/" in target:
        return bool(_WANTED_PLUGINS.search(target))
    if "/translations/" in target:
        return Path(target).name in [f"qtbase_{code}.qm" for code in NAMES]
    # Every Windows that Qt runs on has the universal C runtime.
    return not re.search("opengl32sw|ucrtbase|api-ms-win-", target)


def _reachable(binaries: list[Entry]) -> list[Entry]:
    sources = {Path(target).name.lower(): source for target, source, kind in binaries if kind != "SYMLINK"}
    waiting = [
        Path(target).name
        for target, _, kind in binaries
        if kind == "EXTENSION"
        or "plugins" in Path(target).parts
        or target.startswith(("libpython", "python3"))
    ]
    kept = set()
    while waiting:
        name = waiting.pop().lower()
        if name in sources and name not in kept:
            kept.add(name)
            waiting += _needs(sources[name])
    return [entry for entry in binaries if Path(entry[0]).name.lower() in kept]


def _needs(library: str) -> list[str]:
    if sys.platform == "win32":
        return [name for name, _ in get_imports(library)]
    return re.findall(r"NEEDED\s+(\S+)", subprocess.check_output(["objdump", "-p", library], text=True))
