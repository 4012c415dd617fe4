import shutil

import pytest

from tests.desktop.screen import x_server


@pytest.fixture(scope="session")
def need(pytestconfig):
    def need(*programs):
        for program in programs:
            if not shutil.which(program):
                (pytest.fail if pytestconfig.getoption("everything") else pytest.skip)(f"needs {program}")

    return need


@pytest.fixture
def screen(need, monkeypatch):
    need("Xvfb", "xdotool")
    with x_server() as variables:
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        yield


@pytest.fixture(scope="session")
def everything(pytestconfig):
    if not pytestconfig.getoption("everything"):
        pytest.skip("needs 'run.py build', then --everything")
