import csv
import io
import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from datetime import date, datetime, timedelta, timezone
from pathlib import Path
from types import SimpleNamespace

import pytest

import guessgame
from guessgame.cli import main
from tests.support import AWKWARD_NAMES, GAME, ROOT, code_for, command, exported, game_in, store_round

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="about X11 and freedesktop.org")
NO_SCREEN = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": "", "XDG_SESSION_TYPE": ""}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--level impossible", "not a level"),
        ("--range 1 9", "go together"),
        ("--range 9 1 --chances 3", "less than the highest"),
        ("--range 1 9.5 --chances 3", "not a whole number"),
        ("--range 1 9 --chances 0", "from 1 to 100 chances"),
        ("--level easy --range 1 9 --chances 3", "its own range"),
        ("--level custom", "needs --range"),
        ("--code ABCD-EFGH", "mistake"),
        ("--daily --level easy", "does not go with --level"),
        ("--daily --reverse", "not allowed with"),
        ("scores --reverse", '"--reverse" is not understood'),
        ("export --format xml", "invalid choice"),
        ("cli --name " + "x" * 41, "at most 40"),
        ("results", "is required"),
        ("scores --daily", "not understood"),
        ("results --daily --puzzles", "not allowed with"),
        ("import", "required: FILE"),
        ("scores extra", "not understood"),
        ("--puzzle eggs-1 --level easy", "does not go with --level"),
        ("fly", "not understood"),
    ],
)
def test_wrong_usage_is_a_short_message_and_status_2(arguments, cause, capsys, folder):
    with pytest.raises(SystemExit) as leaving:
        main(arguments.split())
    said = capsys.readouterr().err
    assert leaving.value.code == 2
    assert len(said.splitlines()) == 2
    assert not folder.exists()
    assert cause in said


def test_version_and_help():
    assert command("cli", "--version").stdout == f"guessgame {guessgame.__version__}\n"
    assert "--daily" in command("--help").stdout


def test_the_terminal_never_imports_qt():
    done = command("cli", text="1\n50\nhint\nquit\n", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "guessgame.terminal" in done.stderr
    assert "PySide6" not in done.stderr


def test_the_flag_beats_the_variable_and_looking_creates_nothing(folder, tmp_path):
    assert exported() == []
    assert "No scores yet" in command("scores").stdout
    command("--data-dir", tmp_path / "a b#&%", "cli", text="1\n50\n")
    assert len(exported("--data-dir", tmp_path / "a b#&%")) == 1
    assert not folder.exists()


@linux_only
def test_the_default_folder_is_the_users_data_folder(tmp_path):
    command("cli", text="1\n50\n", env={"GUESSGAME_DATA_DIR": ""})
    assert (tmp_path / "data-home/guessgame/scores.sqlite3").exists()


def test_a_range_is_typed_like_any_number():
    assert "from -1000 to -5" in command("cli", "--range", "-1,000", "-5", "--chances", "3").stdout


@linux_only
def test_an_export_to_a_full_disk_names_the_cause():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*GAME, "export"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "guessgame: the export could not be written: No space left on device.\n"


@linux_only
@pytest.mark.parametrize("arguments", ["scores", "puzzles", "code", "cli"])
def test_a_full_disk_is_no_bug_whatever_is_printed(folder, arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [*GAME, arguments], stdout=full, stderr=subprocess.PIPE, stdin=subprocess.DEVNULL, text=True
        )
    assert done.returncode == 1
    assert done.stderr == "guessgame: the output could not be written: No space left on device.\n"
    assert not (folder / "errors.log").exists()


@pytest.mark.parametrize("arguments", ["scores", "export", "cli"])
def test_a_reader_that_has_left_is_no_error(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*GAME, arguments], stdout=writer, stderr=subprocess.PIPE, stdin=subprocess.DEVNULL)
    os.close(writer)
    assert done.returncode == 0
    assert done.stderr == b""


def test_pipes_carry_utf_8_on_every_system(folder):
    store_round(folder, 42, name="李明")
    plain = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"}
    assert "李明".encode() in subprocess.check_output([*GAME, "scores"], env=plain)
    said = subprocess.check_output(
        [*GAME, "cli", "--code", code_for("easy", 42)], input="４２\n".encode(), env=plain
    )
    assert b"Congratulations" in said


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--levle", "--levle"),
        ("--level custom", "needs --range"),
        ("--version", "guessgame"),
        ("export", "needs a terminal"),
    ],
)
def test_a_windowed_program_with_no_streams_shows_a_native_message(monkeypatch, arguments, words):
    shown = []
    user32 = SimpleNamespace(MessageBoxW=lambda _owner, message, _title, _style: shown.append(message))
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(user32=user32), raising=False)
    with monkeypatch.context() as patch, suppress(SystemExit):
        for name, value in {"stdin": None, "stdout": None, "stderr": None, "platform": "win32"}.items():
            patch.setattr(sys, name, value)
        main(arguments.split())
    assert len(shown) == 1
    assert words in shown[0]


def test_export(folder):
    store_round(folder, 50, "hint", 42, seconds=2.5)
    store_round(folder, 1, abandon=True)
    store_round(folder, 7)
    won, abandoned, unfinished = exported()
    assert date.fromisoformat(won.pop("ended_on")) >= date.fromisoformat(won["started_at"][:10])
    assert datetime.fromisoformat(won.pop("started_at")).tzinfo
    assert len(won.pop("uid")) == 16
    assert 0 <= won.pop("microsecond") < 10**6
    assert won.pop("player_uid") == game_in(folder).player.uid
    assert won == {
        **{"player": "Ann", "level": "easy", "low": 1, "high": 100, "chances": 10, "result": "won"},
        **{"secret": 42, "guesses": [50, 42], "hints": 1, "seconds": 2.5, "points": 68, "skill": 100},
        **{"lie_turn": None, "code": None, "day": None, "moves": [50, "hint", 42], "drawn_lie": None},
        **{"practice": False, "passed_over": False, "stand_in": None, "stand_in_lie": None},
        **{"tries": None, "slips": None},
    }
    assert abandoned["result"] == "abandoned"
    assert unfinished["result"] == "unfinished"
    assert unfinished["secret"] is None
    rows = list(csv.DictReader(io.StringIO(command("export", "--format", "csv").stdout)))
    assert list(rows[0]) == list(abandoned)
    assert json.loads(rows[0]["guesses"]) == [50, 42]
    assert rows[2]["secret"] == ""


def test_names_stay_text_in_every_report_and_encoding(folder):
    for name in AWKWARD_NAMES:
        store_round(folder, 42, name=name)
    plain = {"PYTHONIOENCODING": "ascii"}
    assert [row["player"] for row in exported(env=plain)] == AWKWARD_NAMES
    sheet = csv.DictReader(io.StringIO(command("export", "--format", "csv", env=plain).stdout))
    assert [row["player"] for row in sheet] == [name.replace("=", "'=") for name in AWKWARD_NAMES]
    for report in ("scores", "stats"):
        text, narrow = command(report).stdout, command(report, env=plain)
        assert all(name in text for name in AWKWARD_NAMES)
        assert narrow.returncode == 0
        assert narrow.stderr == ""
        assert "1-100" in narrow.stdout


def test_reports_can_be_narrowed(folder):
    store_round(folder, 42, level="hard", name="Ann")
    store_round(folder, 1, 2, 3, level="hard", name="Ann")
    store_round(folder, 42, level="easy", name="Bob")
    assert re.findall("Ann|Bob", command("scores", "--level", "hard").stdout) == ["Ann"]
    stats = command("stats", "--name", "Ann").stdout
    assert (
        "Played: 2  Won: 1  Win rate: 50%  Perfect play: 7%  Mean skill: 50  Streak: 0  Best streak: 1"
        in stats
    )
    assert "Bob" not in stats


@pytest.mark.parametrize("encoding", ["utf-8", "ascii"])
def test_input_that_is_not_utf_8(encoding):
    done = command(
        "cli", "--code", code_for("easy", 42), text=b"4\xff2\n50\r\n42\n", env={"PYTHONIOENCODING": encoding}
    )
    assert done.returncode == 0
    assert done.stderr == ""
    assert "not a number" in done.stdout
    assert "in 2 attempts" in done.stdout


def test_a_fresh_code_is_alone_on_its_line_and_plays():
    line = command("code", "--level", "quick").stdout
    assert re.fullmatch(r"\w{4}-\w{4}\n", line)
    for _ in range(2):
        command("cli", "--code", line.lower(), text="1\n2\n3\n")
    first, second = exported()
    assert first["level"] == "quick"
    assert first["secret"] == second["secret"]
    assert first["code"] == line.strip()


@linux_only
@pytest.mark.parametrize("hours", [-12, 14])
def test_the_daily_puzzle_follows_the_local_date(hours):
    def today():
        return datetime.now(timezone(timedelta(hours=hours))).date().isoformat()

    before, text = today(), command("cli", "--daily", env={"TZ": f"XXX{-hours:+}"}).stdout
    assert re.search(r"day's puzzle, (\S+)\.", text)[1] in (before, today())


@linux_only
@pytest.mark.parametrize(
    ("screen", "cause"),
    [
        ({}, "there is no display"),
        ({"DISPLAY": ":4321"}, 'the display ":4321" does not answer'),
        ({"WAYLAND_DISPLAY": "/nowhere"}, 'the display "/nowhere" does not answer'),
        ({"QT_QPA_PLATFORM": "xcb"}, "there is no display"),
        ({"QT_QPA_PLATFORM": "wayland", "DISPLAY": ":4321"}, 'QT_QPA_PLATFORM is set to "wayland"'),
        ({"QT_QPA_PLATFORM": "xcb", "WAYLAND_DISPLAY": "/nowhere"}, 'QT_QPA_PLATFORM is set to "xcb"'),
        (
            {"QT_QPA_PLATFORM": "xcb", "DISPLAY": ":4321", "WAYLAND_DISPLAY": "/nowhere"},
            '":4321" does not answer, or refuses this user. No other was tried, since QT_QPA_PLATFORM',
        ),
        ({"QT_QPA_PLATFORM": "nonsense"}, '"nonsense"'),
    ],
)
def test_no_window_gives_the_true_cause_in_one_line(screen, cause, tmp_path):
    done = command(env=NO_SCREEN | {"XDG_RUNTIME_DIR": str(tmp_path)} | screen)
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1
    assert cause in done.stderr


@linux_only
@pytest.mark.parametrize("screen", [{}, {"DISPLAY": ":4321"}])
def test_no_window_plays_in_a_terminal(screen):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"42\nn\n")
    arguments = [*GAME, "--code", code_for("easy", 42)]
    done = subprocess.run(
        arguments, stdin=terminal, capture_output=True, env=os.environ | NO_SCREEN | screen, timeout=60
    )
    os.close(keyboard)
    os.close(terminal)
    assert done.returncode == 0
    assert b"Congratulations" in done.stdout


@linux_only
def test_the_menu_entry_comes_and_goes(tmp_path):
    home = tmp_path / "data-home"
    assert command("menu-entry").returncode == 0
    program = re.search(r'^Exec="([^"]+)"', (home / "applications/guessgame.desktop").read_text(), re.M)[1]
    assert os.access(program, os.X_OK)
    assert (home / "icons/hicolor/scalable/apps/guessgame.svg").exists()
    assert "Removed" in command("menu-entry", "--remove").stdout
    assert not [path for path in home.rglob("*") if path.is_file()]


def test_the_bot_in_the_manual_runs():
    manual = (ROOT / "docs/bots.md").read_text(encoding="utf-8")
    bot, output = re.search(r"```python\n(.*?)```.*?```text\n(.*?)```", manual, re.S).groups()
    assert command(program=[sys.executable, "-c", bot]).stdout == output


def test_the_public_names_stay():
    names = {"LEVELS", "Answer", "InputError", "Result", "Round", "Rules", "best_guesses", "review"}
    assert names <= set(guessgame.__all__) <= set(dir(guessgame))


RELEASED_BOT = """
from guessgame import LEVELS, Result, Round, best_guesses, review
for secret in range(1, 101):
    for lie_turn in range(1, 10):
        game = Round.start(LEVELS["one-lie"].rules, secret, lie_turn)
        while not game.over:
            best = [number for number in best_guesses(game.position) if number in game.position.possible]
            game = game.guess(best[len(best) // 2])
        print(game.result is Result.WON, review(game).skill)
"""


def test_a_bot_that_follows_the_best_guesses_never_loses_to_the_liar():
    assert command(program=[sys.executable, "-c", RELEASED_BOT]).stdout == "True 100\n" * 900


@pytest.mark.parametrize("name", ["x;=1+1;", "x; @SUM(1)", 'x;"=1+1"', "-1;+2,=3"])
def test_no_cell_is_a_formula_however_the_file_is_split(folder, name):
    store_round(folder, 42, name=name)
    text = command("export", "--format", "csv").stdout
    for cells in (*csv.reader(text.splitlines()), *(line.split(";") for line in text.splitlines())):
        assert not any(cell.lstrip(' "').startswith(tuple("=+-@")) for cell in cells)
    assert next(csv.DictReader(text.splitlines()))["player"].replace("'", "") == name


@pytest.mark.parametrize("arguments", ["back-up {}/x", "import {}", "class {}", "cli --data-dir {}"])
def test_no_escape_code_in_a_path_is_printed(folder, arguments):
    store_round(folder, 42)
    done = command(*arguments.format(folder / "scores.sqlite3" / "a\x1b[2Jb").split())
    assert "a?[2Jb" in done.stdout + done.stderr
    assert "\x1b" not in done.stdout + done.stderr
