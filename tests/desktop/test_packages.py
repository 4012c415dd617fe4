"""What `run.py build` made, played from outside the checkout."""

import hashlib
import os
import re
import runpy
import shutil
import subprocess
import sys
import tarfile
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import qVersion
from PySide6.QtGui import QImageReader

from guessgame import __version__
from guessgame.cli import menu_entry
from tests.desktop.screen import eventually, guess, window
from tests.support import ROOT, command, exported

pytestmark = pytest.mark.xdist_group("packages")  # So that each is unpacked once.

DIST = ROOT / "dist"
RESOURCES = ROOT / "resources"


@pytest.fixture(scope="module", params=["single file", "folder", "wheel", "sdist"])
def program(everything, request, tmp_path_factory):
    place = tmp_path_factory.mktemp("else where")
    if request.param == "single file":
        return shutil.copy(DIST / "guessgame", place)
    if request.param == "folder":
        subprocess.run(["tar", "-xf", next(DIST.glob("*.tar.xz")), "-C", place], check=True)
        return place / "guessgame-folder/guessgame"
    package = next(DIST.glob("*.whl" if request.param == "wheel" else "*.tar.gz"))
    subprocess.run([sys.executable, "-m", "venv", place], check=True)
    subprocess.run([place / "bin/python", "-m", "pip", "install", "--quiet", package], check=True)
    return place / "bin/guessgame"


def test_a_round_in_the_terminal_and_the_window(program, screen, need, tmp_path, folder):
    need("xprop", "desktop-file-validate")
    outside = {"program": [program], "cwd": tmp_path}
    code = command("code", "--level", "hard").stdout.strip()
    terminal = command("cli", "--code", code, text="1\nhint\n2\n3\n", env={"LD_DEBUG": "files"}, **outside)
    assert "Enter your guess" in terminal.stdout
    assert "sqlite3" in terminal.stderr
    assert "libQt6" not in terminal.stderr
    secret = exported()[0]["secret"]
    with window([program, "--code", code], cwd=tmp_path) as game:
        assert "Icon (" in subprocess.check_output(["xprop", "-id", game.window], text=True)
        guess(secret)
        eventually(lambda: len(exported()) == 2)
    assert [row["result"] for row in exported(**outside)][1] == "won"
    assert "liar-6" in command("puzzles", **outside).stdout
    assert "Gespielt: 1" in command("stats", "--language", "de", **outside).stdout
    assert "Played: 1" in command("stats", **outside).stdout
    assert "bytes in a spreadsheet" in command("self-check", **outside).stdout
    assert not (folder / "errors.log").exists()

    command("menu-entry", **outside)
    entry = tmp_path / "data-home/applications/guessgame.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    assert f'Exec="{program}' in entry.read_text()


def test_checksums_and_notices(everything):
    sums = dict(reversed(line.split("  ")) for line in (DIST / "SHA256SUMS").read_text().splitlines())
    assert len(sums) == 4
    assert sums == {name: hashlib.sha256((DIST / name).read_bytes()).hexdigest() for name in sums}
    with tarfile.open(
        next(DIST.glob(f"guessgame-{__version__}-linux-{os.uname().machine}.tar.xz"))
    ) as archive:
        notices = archive.extractfile(
            "guessgame-folder/_internal/guessgame/resources/licences/4-bundled.txt"
        ).read()
        names = " ".join(archive.getnames())
    assert all(
        word in notices
        for word in (
            b"PYTHON SOFTWARE FOUNDATION",
            b"John McNamara",
            b"UNICODE",
            b"platformdirs",
            b"libxcb",
            b"apt-get source glib2.0=",
            b"HarfBuzz",
            qVersion().encode(),
        )
    )
    assert all(
        name in names
        for name in (
            "libqwayland",
            "libxdg-shell",
            "libibus",
            "libcompose",
            "libqsvgicon",
            "qtbase_ar.qm",
            "files.dir",
        )
    )


SORT_NAMES = """
from PySide6.QtCore import QCollator, QLocale
from functools import cmp_to_key
lists = {"de": "Zoe Émile adam Ärne", "pl": "Maja Łucja Lena", "es": "Oto Ñico Nuria", "zh": "张 李 王"}
for code, names in (*lists.items(), ("fi", "b A")):
    print(*sorted(names.split(), key=cmp_to_key(QCollator(QLocale(code)).compare)))
print(open("/proc/self/maps").read().count("guessgame-folder") > 0)
"""


def test_the_executables_icu_still_sorts(everything):
    folder = DIST / "guessgame-folder"
    trimmed = {"LD_PRELOAD": str(next(folder.rglob("libicudata*")))}
    said = command(program=[sys.executable, "-c", SORT_NAMES], env=trimmed).stdout
    assert said.splitlines() == [
        "adam Ärne Émile Zoe",
        "Lena Łucja Maja",
        "Nuria Ñico Oto",
        "李 王 张",
        "A b",
        "True",
    ]


LAUNCH = (
    "import sys; from gi.repository import Gio; Gio.DesktopAppInfo.new_from_filename(sys.argv[1]).launch()"
)


def test_the_menu_entry_starts_a_program_with_a_percent_sign_in_its_path(need, tmp_path, monkeypatch):
    need("orca")  # It brings GLib for the system's Python.
    program = tmp_path / "100% a=b $x" / "guessgame"
    program.parent.mkdir()
    program.write_text('#!/bin/sh\ntouch "$0.ran"\n')
    program.chmod(0o755)
    monkeypatch.setattr(menu_entry, "_command", lambda: [str(program)])
    menu_entry.add()
    subprocess.run(
        ["/usr/bin/python3", "-c", LAUNCH, tmp_path / "data-home/applications/guessgame.desktop"], check=True
    )
    eventually(program.with_suffix(".ran").exists)


def test_the_desktop_files_are_valid(need):
    need("desktop-file-validate", "appstreamcli")
    metainfo = next(RESOURCES.glob("app/*.metainfo.xml"))
    assert subprocess.check_output(["desktop-file-validate", RESOURCES / "app/guessgame.desktop"]) == b""
    checked = command("validate", "--no-net", metainfo, program=["appstreamcli"])
    # The project has no homepage, and from version 1.0 on that alone fails the validation.
    faults = re.findall(r"^[EW]: .*", checked.stdout, re.M)
    assert (checked.returncode == 0 or faults) and all("url-homepage-missing" in fault for fault in faults), (
        faults
    )
    assert ElementTree.parse(metainfo).find("releases/release").get("version") == __version__


@pytest.mark.parametrize(("kind", "largest"), [("ico", 256), ("icns", 1024)])
def test_the_other_systems_icons_can_be_read(qapp, tmp_path, kind, largest):
    draw = runpy.run_path(str(RESOURCES / "packaging/icons.py"))[kind]
    (tmp_path / f"icon.{kind}").write_bytes(draw(RESOURCES / "app/guessgame.svg"))
    reader = QImageReader(str(tmp_path / f"icon.{kind}"))
    images = [reader.jumpToImage(index) and reader.read() for index in range(reader.imageCount())]
    assert max(image.width() for image in images) == largest
    assert all(image.pixelColor(image.rect().center()).alpha() == 255 for image in images)
