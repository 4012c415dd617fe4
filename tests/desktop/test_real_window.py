import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.desktop.screen import eventually, guess, window, xdotool
from tests.support import GAME, code_for, guesses_of, stored

SYSTEM_PYTHON = "/usr/bin/python3"


def moves(folder):
    return [guesses_of(record) for record in stored(folder)]


@pytest.mark.parametrize(
    ("ending", "status"), [("ctrl+q", 0), ("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)]
)
def test_a_round_goes_on_after_any_kind_of_exit(screen, folder, ending, status):
    with window(
        [*GAME, "--code", code_for("easy", 42)],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        guess(50)
        eventually(lambda: moves(folder) == [[50]])
        xdotool("key", ending) if status == 0 else game.send_signal(getattr(signal, ending))
        assert game.wait(30) == status
    with window(GAME):
        guess(42)
        eventually(lambda: moves(folder) == [[50, 42]])
    assert not (folder / "errors.log").exists()


def test_a_signal_just_before_the_event_loop_is_not_lost(screen):
    early = """if True:
        import signal, sys, guessgame.cli, guessgame.qt.window as w
        w.MainWindow.show = lambda self: signal.raise_signal(signal.SIGTERM)
        sys.exit(guessgame.cli.main())"""
    assert subprocess.run([sys.executable, "-c", early], timeout=60).returncode == 143


def test_a_really_held_enter_leaves_the_result_on_screen(screen, folder):
    with window([*GAME, "--code", code_for("easy", 42)]):
        xdotool("type", "42")
        xdotool("keydown", "Return", "sleep", 1.5, "keyup", "Return")
        # On the result these digits go nowhere and Enter starts a round. In a round they would be a guess.
        guess(11)
        guess(22)
        eventually(lambda: len(moves(folder)) == 2)
    assert moves(folder) == [[42], [22]]


def test_an_unexpected_error_is_logged_and_play_goes_on(screen, folder):
    sabotage = "import guessgame.cli as c, guessgame.play as g; g.Game.hint = lambda s: 1/0; c.main()"
    with window([sys.executable, "-c", sabotage, "--code", code_for("easy", 42)]):
        guess(50)
        xdotool("key", "ctrl+i")
        guess(42)
        eventually(lambda: moves(folder) == [[50, 42]])
    assert "ZeroDivisionError" in (folder / "errors.log").read_text()


def test_the_window_matches_the_menu_entry_and_fits_a_small_screen(screen, need):
    need("xprop")
    with window(GAME) as game:
        properties = subprocess.check_output(["xprop", "-id", game.window], text=True)
        size = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", game.window).split())
    assert 'WM_CLASS(STRING) = "guessgame", "guessgame"' in properties
    assert '_GTK_APPLICATION_ID(UTF8_STRING) = "guessgame"' in properties
    assert "Icon (" in properties
    assert int(size["HEIGHT"]) <= 700


def test_a_whole_round_read_only_through_at_spi(screen, need, pytestconfig, monkeypatch, tmp_path):
    need("dbus-run-session", SYSTEM_PYTHON)
    if subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"]).returncode and not pytestconfig.getoption(
        "everything"
    ):
        pytest.skip("needs python3-pyatspi")
    monkeypatch.setenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    reader = ["dbus-run-session", "--", SYSTEM_PYTHON, Path(__file__).with_name("reader.py")]
    with (tmp_path / "said").open("w") as output:  # Not a pipe, which the session's daemons would hold open.
        subprocess.run(
            [*reader, *GAME, "--code", code_for("thousand", 737)], stdout=output, check=True, timeout=180
        )
    seen = json.loads(
        next(line for line in (tmp_path / "said").read_text().splitlines() if line.startswith("{"))
    )
    heard = seen["heard"]
    assert any("1001 is outside the range" in words for words in heard)
    assert "Incorrect! The number is greater than 500; 500 numbers left, 501 to 1000; 9 chances." in heard
    assert any(words.startswith("Hint: warm") for words in heard)
    assert heard[-1].startswith("Congratulations!")
    assert "Skill: 100" in heard[-1]
    assert ["combo box", "Difficulty"] in seen["controls"]
    assert ["spin button", "Your guess"] in seen["controls"]
    assert [role for role, name in seen["controls"] if not name] == []
    assert "list item: Guess 1: 500, greater; 500 numbers left, 501 to 1000" in seen["playing"]
    assert any("Number line 125 numbers left, 626 to 750" in words for words in seen["playing"])
    assert not any("737" in words for stage in ("start", "playing", "paused") for words in seen[stage])
    assert not any("500" in words or "626" in words for words in seen["paused"])
    assert any("737, correct" in words for words in seen["end"])
