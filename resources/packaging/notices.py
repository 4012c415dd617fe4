"""The notices of all that an executable holds."""

import json
import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from bundle import Entry
from PySide6.QtCore import qVersion

HERE = Path(__file__).resolve().parent


def text(root: Path, binaries: list[Entry]) -> str:
    files = {"guessgame": root / "LICENSE", f"Python {sys.version.split()[0]}": _of_python()}
    for package in ("platformdirs", "XlsxWriter", "miniaudio", "cffi", "pyinstaller"):
        named = (path for path in distribution(package).files or () if ".dist-info" in str(path))
        files |= {
            f"{package}: {path.name}": Path(str(path.locate()))
            for path in named
            if path.stem in ("LICENSE", "COPYING")
        }
    files[f"Other people's work inside Qt {qVersion()}"] = HERE / "qt-notices.txt"
    sources = [source for _, source, _ in binaries]
    if any(Path(source).name.startswith("libicu") for source in sources):
        files["ICU, with its data cut down to what the game uses"] = HERE / "icu-licence.txt"
    if sys.platform == "win32":
        files["Microsoft Visual C++ runtime"] = HERE / "msvc-notice.txt"
    files |= _of_debian(sources) | _of_conda(sources)
    return "".join(
        f"\n{'=' * 72}\n{title}\n{'=' * 72}\n{path.read_text(encoding='utf-8', errors='replace')}"
        for title, path in files.items()
    )


def _of_python() -> Path:
    folders = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    for path in (path for folder in folders for path in sorted(folder.glob("LICENSE*.txt"))):
        return path
    sys.exit(
        f"Python's licence is in neither {folders[0]} nor {folders[1]}, and must go with the executable."
    )


def _of_debian(sources: list[str]) -> dict[str, Path]:
    names = [f"*/{Path(source).name}" for source in sources if source.startswith(("/lib", "/usr/lib"))]
    if not names or not shutil.which("dpkg-query"):
        return {}
    owners = subprocess.run(["dpkg-query", "--search", *names], capture_output=True, text=True).stdout
    packages = sorted({line.split(":")[0] for line in owners.splitlines()})
    system = platform.freedesktop_os_release().get("NAME", "Debian")
    files = {
        f"{package}\nIts source, on {system}: apt-get source {_source_of(package)}": Path(
            "/usr/share/doc", package, "copyright"
        )
        for package in packages
    }
    files["GNU Lesser General Public License 2.1"] = Path("/usr/share/common-licenses/LGPL-2.1")
    return {title: path for title, path in files.items() if path.exists()}


def _source_of(package: str) -> str:
    """The LGPL asks for a way to the source of the very version that is bundled."""
    query = ["dpkg-query", "--show", "--showformat=${source:Package}=${source:Version}\n", package]
    return subprocess.check_output(query, text=True).splitlines()[0]


def _of_conda(sources: list[str]) -> dict[str, Path]:
    """There, unlike in python.org's, Python's own licence file does not cover its libraries."""
    bundled = {Path(source).name for source in sources}
    files = dict[str, Path]()
    for record in sorted(Path(sys.base_prefix).glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        if package["name"] != "python" and not bundled.isdisjoint(
            Path(file).name for file in package["files"]
        ):
            licences = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            about = json.loads(Path(package["extracted_package_dir"], "info/about.json").read_bytes())
            source = about.get("dev_url") or about.get("home")
            files |= {
                f"{package['name']} {package['version']}: {path.name}\nIts source: {source}": path
                for path in licences
                if path.is_file() and path.suffix.lower() != ".rtf"
            }
    return files
