import io
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

from tests.support import ROOT


@pytest.fixture
def run(tmp_path, monkeypatch):
    """A copy of run.py in an empty checkout. It lists the commands that it would run."""
    (tmp_path / "run.py").write_bytes((ROOT / "run.py").read_bytes())
    (tmp_path / "pyproject.toml").write_text("first")
    spec = spec_from_file_location("run", tmp_path / "run.py")
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    module.commands = []

    def succeeds(*command):
        module.commands.append(command)
        module.PROGRAMS.mkdir(parents=True, exist_ok=True)
        Path(module.PYTHON).touch()
        return True

    monkeypatch.setattr(module, "succeeds", succeeds)
    return module


def test_it_installs_only_what_is_new(run, tmp_path):
    for extra in ("", "", "test", "test", ""):
        run.set_up(extra)
    (tmp_path / "pyproject.toml").write_text("second")
    run.set_up("")
    assert [command[-1] for command in run.commands if "pip" in command] == [".", ".[test]", "."]


def test_missing_libraries_get_their_debian_names(run, monkeypatch):
    def absent(name):
        raise OSError(name)

    monkeypatch.setattr(run.ctypes, "CDLL", absent)
    packages = set(run.missing_from_system(None, needs_qt=True).values())
    assert {
        "libegl1",
        "libglib2.0-0",
        "libdbus-1-3",
        "libx11-6",
        "libxkbcommon-x11-0",
        "libxcb-cursor0",
    } <= packages


@pytest.mark.skipif(sys.platform != "linux" or not Path("/etc/debian_version").exists(), reason="about apt")
@pytest.mark.parametrize(
    ("user", "reply", "first_word"), [(0, "", "env"), (1000, "y\n", "sudo"), (1000, "\n", None)]
)
def test_only_root_installs_without_asking(run, monkeypatch, capsys, user, reply, first_word):
    keyboard = io.StringIO(reply)
    keyboard.isatty = lambda: True
    monkeypatch.setattr(sys, "stdin", keyboard)
    monkeypatch.setattr(run.os, "geteuid", lambda: user)
    monkeypatch.setattr(run.shutil, "which", lambda name: name)
    run.install_from_system({"libEGL.so.1": "libegl1"})
    assert [command[0] for command in run.commands if "libegl1" in command] == (
        [first_word] if first_word else []
    )
    assert "libEGL.so.1" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "value"), [("version_info", (3, 99, 0)), ("base_prefix", "elsewhere")])
def test_another_python_gets_a_new_environment(run, monkeypatch, name, value):
    run.set_up("")
    with monkeypatch.context() as patch:
        patch.setattr(run.sys, name, value)
        run.set_up("")
    assert sum("--clear" in command for command in run.commands) == 2
