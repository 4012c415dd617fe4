import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


def pytest_addoption(parser):
    parser.addoption(
        "--everything", action="store_true", help="also test dist/, and fail where a tool is missing"
    )


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The data folder. No test, and no process that it starts, can reach the user's own."""
    monkeypatch.setenv("GUESSGAME_DATA_DIR", str(tmp_path / "data"))
    for kind in ("DATA", "CONFIG"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind.lower()) + "-home")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "data"
