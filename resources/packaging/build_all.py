"""Fills dist/ with the executables, their archive and installer, the wheel, the sdist and their checksums."""

import hashlib
import json
import os
import platform
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from guessgame import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"
FOLDER = DIST / "guessgame-folder"


def main() -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    spec = HERE / "guessgame.spec"
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--clean", "--log-level=WARN", spec], cwd=ROOT, check=True
    )
    for folder in (DIST, FOLDER):
        program = folder / ("guessgame-cli.exe" if sys.platform == "win32" else "guessgame")
        _play_a_round(program)
        _check_late_parts(program)
    _open_the_window(FOLDER / "guessgame")
    if sys.platform == "darwin":  # It is all that the Mac's archive holds.
        _play_a_round(program := DIST / "guessgame.app/Contents/MacOS/guessgame")
        _check_late_parts(program)
        _open_the_window(program)
    subprocess.run([sys.executable, "-m", "build", "--quiet"], cwd=ROOT, check=True)

    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    name = f"guessgame-{__version__}-{system}-{platform.machine().lower()}"
    content = "guessgame.app" if system == "macos" else "guessgame-folder"
    shutil.make_archive(str(DIST / name), "zip" if system == "windows" else "xztar", DIST, content)
    if system == "windows":
        _make_installer(DIST / f"{name}-setup.exe")

    files = sorted(path for path in DIST.iterdir() if path.is_file())
    sums = "".join(f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in files)
    (DIST / "SHA256SUMS").write_bytes(sums.encode())
    for path in files:
        print(f"{path.stat().st_size / 2**20:6.1f} MiB  dist/{path.name}")


def _play_a_round(program: Path) -> None:
    with TemporaryDirectory() as folder:

        def run(*arguments: str) -> bytes:
            return subprocess.check_output([program, *arguments, "--data-dir", folder], input=b"1\n2\n")

        said = run("cli", "--code", "T2CM-09SC", "--language", "de")
        if [row["guesses"] for row in json.loads(run("export"))] != [[1, 2]] or "größer".encode() not in said:
            sys.exit(f"{program} did not play and save a round. It said:\n{said.decode(errors='replace')}")


def _check_late_parts(program: Path) -> None:
    """Have the program try what it loads late, and compare its count of modules with the source's."""
    with TemporaryDirectory() as folder:
        check = subprocess.run([program, "self-check", "--data-dir", folder], capture_output=True, text=True)
        errors = _text_of(Path(folder, "errors.log"))
    package = ROOT / "guessgame"
    modules = [path for path in package.rglob("*.py") if path != package / "__init__.py"]
    if check.returncode or f"modules: {len(modules)}" not in check.stdout.splitlines():
        sys.exit(f"{program} is not whole. It said:\n{check.stdout}{check.stderr}{errors}")


def _open_the_window(program: Path) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        unseen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        with subprocess.Popen([program, "--puzzle", "eggs-1", "--data-dir", folder], env=unseen) as game:
            # It notes the puzzle once the window is built.
            deadline = time.monotonic() + 60
            scores = Path(folder, "scores.sqlite3")
            while game.poll() is None and time.monotonic() < deadline and "eggs-1" not in _text_of(scores):
                time.sleep(0.2)
            time.sleep(1)
            opened = game.poll() is None and "eggs-1" in _text_of(scores)
            game.kill()
        if (errors := _text_of(Path(folder, "errors.log"))) or not opened:
            sys.exit(f"{program} did not open its window.\n{errors}")


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""


def _make_installer(installer: Path) -> None:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    if not (makensis := shutil.which("makensis") or shutil.which("makensis", path=str(usual))):
        print("No installer is made, because NSIS (makensis) was not found.")
        return
    icon = ROOT / "build/guessgame/guessgame.ico"
    values = {"VERSION": __version__, "FOLDER": FOLDER, "ICON": icon, "OUTPUT": installer}
    defines = (f"-D{name}={value}" for name, value in values.items())
    subprocess.run([makensis, "-V2", *defines, HERE / "installer.nsi"], check=True)


if __name__ == "__main__":
    main()
