import signal
import subprocess
import sys
from functools import partial

import pytest

from tests.desktop.screen import eventually, guess, window, xdotool
from tests.support import GAME, code_for, guesses_of, stored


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
    with window([*GAME, "--name", "Ann", "--code", f"{code_for('easy', 42)} {code_for('easy', 43)}"]):
        xdotool("type", "42")
        xdotool("keydown", "Return", "sleep", 1.5, "keyup", "Return")
        # On the result these digits go nowhere and Enter starts a round. In a round they would be a guess.
        guess(11)
        guess(22)
        eventually(lambda: len(moves(folder)) == 2)
    assert moves(folder) == [[42], [22]]


def test_an_unexpected_error_is_logged_and_play_goes_on(screen, folder):
    sabotage = "import guessgame.cli as c, guessgame.game.game as g; g.Game.hint = lambda s: 1/0; c.main()"
    with window([sys.executable, "-c", sabotage, "--code", code_for("easy", 42)]):
        guess(50)
        xdotool("key", "ctrl+i")
        guess(42)
        eventually(lambda: moves(folder) == [[50, 42]])
    assert "ZeroDivisionError" in (folder / "errors.log").read_text()


def test_the_window_matches_the_menu_entry_and_fits_a_small_screen(screen, need):
    need("xprop")
    with window(GAME) as game:
        read = partial(subprocess.check_output, ["xprop", "-id", game.window], text=True)
        eventually(lambda: "Icon (" in read())
        properties = read()
        size = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", game.window).split())
    assert 'WM_CLASS(STRING) = "guessgame", "guessgame"' in properties
    assert '_GTK_APPLICATION_ID(UTF8_STRING) = "guessgame"' in properties
    assert int(size["HEIGHT"]) <= 700


def test_letter_shortcuts_work_with_only_a_russian_layout(screen, need, folder):
    need("setxkbmap")
    with window([*GAME, "--code", code_for("easy", 42)]):
        guess(50)
        eventually(lambda: moves(folder) == [[50]])
        subprocess.run(["setxkbmap", "ru"], check=True)
        control, letter_i = 37, 31
        xdotool("sleep", 0.5, "keydown", control, "key", letter_i, "keyup", control)
        eventually(lambda: stored(folder)[0].round.position.hints == 1)
