"""What goes into an executable, and the notices that must go with it."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

# PyInstaller's description of a file: where it goes, where it is, and its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "PySide6.QtOpenGL"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "readline", "pyexpat", "xml"),
    *("asyncio", "multiprocessing", "email", "http", "unittest", "pydoc", "tkinter", "setuptools"),
]
# Screens (X11, Wayland, Windows, macOS, tests), input methods, the desktop's theme, and the SVG icon.
# Accessibility is part of Qt's own libraries.
_WANTED_PLUGINS = re.compile(
    r"""(?x) /platforms/(lib)?q(xcb|wayland|windows|cocoa|offscreen)\. | /wayland-decoration-client/
    | /wayland-shell-integration/libxdg-shell | /platforminputcontexts/lib(compose|ibus)
    | /platformthemes/libqxdgdesktopportal | /iconengines/ | /imageformats/(lib)?qsvg\."""
)


def pruned(binaries: list[Entry], datas: list[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Without unused plugins, Qt's translations, and on Linux any library that only those needed."""
    binaries = [entry for entry in binaries if _is_wanted(entry)]
    if sys.platform == "linux":
        binaries = _reachable(binaries)
    names = {Path(target).name for target, _, _ in binaries}

    def is_stray_link(entry: Entry) -> bool:
        return sys.platform == "linux" and entry[2] == "SYMLINK" and Path(entry[0]).name not in names

    return binaries, [entry for entry in datas if _is_wanted(entry) and not is_stray_link(entry)]


def quick_scripts(scripts: list[Entry]) -> list[Entry]:
    """PyInstaller's start-up hook for PySide6 imports Qt before the game runs, even for the terminal.

    On Linux Qt finds its plugins without it. Other systems keep it, as they have not been tried.
    """
    return [entry for entry in scripts if sys.platform != "linux" or entry[0] != "pyi_rth_pyside6"]


def stripped(binaries: list[Entry], workshop: Path) -> list[Entry]:
    """Python built from source keeps its debugging symbols. Qt's wheels are already bare."""
    if sys.platform != "linux":
        return binaries
    result = []
    for target, source, kind in binaries:
        if kind != "SYMLINK" and ("lib-dynload" in source or Path(target).name.startswith("libpython")):
            copy = workshop / Path(target).name
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            source = str(copy)
        result.append((target, source, kind))
    return result


def notices(root: Path, binaries: list[Entry]) -> str:
    python = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), Path(sys.base_prefix, "LICENSE.txt"))
    files = {"guessgame": root / "LICENSE", "Python": next(path for path in python if path.exists())}
    for path in distribution("platformdirs").files or ():
        if path.name == "LICENSE":
            files["platformdirs"] = Path(str(path.locate()))
    if any(Path(target).name.startswith("libicu") for target, _, _ in binaries):
        files["ICU"] = Path(__file__).with_name("icu-licence.txt")
    files |= _system_notices(binaries)
    return "".join(
        f"\n{'=' * 72}\n{title}\n{'=' * 72}\n{path.read_text(encoding='utf-8', errors='replace')}"
        for title, path in files.items()
    )


def _is_wanted(entry: Entry) -> bool:
    target = Path(entry[0]).as_posix()
    if "/plugins/" in target:
        return bool(_WANTED_PLUGINS.search(target))
    return "/translations/" not in target and "opengl32sw" not in target


def _reachable(binaries: list[Entry]) -> list[Entry]:
    sources = {Path(target).name: source for target, source, kind in binaries if kind != "SYMLINK"}
    waiting = [
        Path(target).name
        for target, _, kind in binaries
        if kind == "EXTENSION" or "/plugins/" in target or target.startswith("libpython")
    ]
    kept = set()
    while waiting:
        name = waiting.pop()
        if name in sources and name not in kept:
            kept.add(name)
            headers = subprocess.check_output(["objdump", "-p", sources[name]], text=True)
            waiting += re.findall(r"NEEDED\s+(\S+)", headers)
    return [entry for entry in binaries if Path(entry[0]).name in kept]


def _system_notices(binaries: list[Entry]) -> dict[str, Path]:
    """The copyright files of the Debian packages whose libraries are bundled."""
    names = [f"*/{Path(source).name}" for _, source, _ in binaries if source.startswith(("/lib", "/usr/lib"))]
    if not names or not shutil.which("dpkg-query"):
        return {}
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True).stdout
    packages = sorted({line.split(":")[0] for line in owners.splitlines()})
    files = {package: Path("/usr/share/doc", package, "copyright") for package in packages}
    files["GNU Lesser General Public License 2.1"] = Path("/usr/share/common-licenses/LGPL-2.1")
    return {title: path for title, path in files.items() if path.exists()}
