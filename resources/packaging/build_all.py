"""Fills dist/ with the executables, their archive, the wheel, the sdist and their checksums."""

import hashlib
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from guessgame import __version__

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"


def main() -> None:
    shutil.rmtree(DIST, ignore_errors=True)
    spec = HERE / "guessgame.spec"
    subprocess.run(
        [sys.executable, "-m", "PyInstaller", "--clean", "--log-level=WARN", spec], cwd=ROOT, check=True
    )
    subprocess.run([sys.executable, "-m", "build", "--quiet"], cwd=ROOT, check=True)

    system = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
    name = f"guessgame-{__version__}-{system}-{platform.machine().lower()}"
    content = "guessgame.app" if system == "macos" else "guessgame-folder"
    shutil.make_archive(str(DIST / name), "zip" if system == "windows" else "xztar", DIST, content)

    files = sorted(path for path in DIST.iterdir() if path.is_file())
    sums = "".join(f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in files)
    (DIST / "SHA256SUMS").write_bytes(sums.encode())
    for path in files:
        print(f"{path.stat().st_size / 2**20:6.1f} MiB  dist/{path.name}")


if __name__ == "__main__":
    main()
