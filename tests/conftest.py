import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from guessgame import languages

MACHINE = Path(__file__).parent / "machine"
# The tests, and all that they start, have their own screen, font and locale.
for name in list(os.environ):
    if name.startswith(
        ("QT_", "LC_", "LANGUAGE", "XDG_CURRENT_DESKTOP", "DESKTOP_SESSION", "WAYLAND_DISPLAY")
    ):
        del os.environ[name]
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each of hundreds of starts would compile the whole game.
os.environ.update(
    QT_QPA_PLATFORM="offscreen",
    QT_QPA_FONTDIR=str(MACHINE / "fonts"),
    FONTCONFIG_FILE=str(MACHINE / "fonts.conf"),
    LC_ALL="C.UTF-8",
    LANG="C.UTF-8",
    # A game that a test starts finds no sound device.
    PULSE_SERVER="unix:/nowhere",
    ALSA_CONFIG_PATH=os.devnull,
)
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--everything", action="store_true", help="also test dist/ and Orca, and fail without a tool"
    )


@pytest.fixture(scope="session")
def qapp_args():
    # Relative, because Qt would split a Windows path at its colon.
    return ["guessgame", "-platform", f"offscreen:configfile={os.path.relpath(MACHINE / 'screen.json')}"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The data folder. No test, and no process that it starts, can reach the user's own."""
    monkeypatch.setenv("GUESSGAME_DATA_DIR", str(tmp_path / "data"))
    for kind in ("DATA", "CONFIG", "CACHE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind.lower()) + "-home")
    monkeypatch.delenv("NO_COLOR", raising=False)
    languages.use(languages.ENGLISH)
    return tmp_path / "data"


@pytest.fixture
def box(tmp_path):
    """A class's folder."""
    (tmp_path / "5B").mkdir()
    return tmp_path / "5B"


class FakeDevice:
    """Stands in for the sound device. It takes its samples only when a test asks."""

    def __init__(self, stream):
        self.stream, self.is_open = stream, True

    def close(self):
        self.is_open = False


@pytest.fixture(autouse=True)
def devices(monkeypatch):
    """Each sound device that has been opened. None is real, so no test makes a noise."""
    opened = []

    def open_device(stream):
        opened.append(FakeDevice(stream))
        return opened[-1]

    monkeypatch.setattr("guessgame.speaker.open_device", open_device)
    return opened
