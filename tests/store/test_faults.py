"""Real processes against a data folder that misbehaves."""

import errno
import os
import re
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from guessgame import error_log
from guessgame.store.database import Store
from guessgame.view import trouble
from tests.support import (
    Terminal,
    code_for,
    command,
    contents,
    exported,
    fill,
    game_in,
    guesses_of,
    names_in,
    obey_permissions,
    store_round,
    stored,
    tamper,
    unfinished,
)

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process controls")
CODE = code_for("easy", 42)
NOT_SAVING = "Scores are not being saved"
PAGE = 4096


@pytest.fixture(scope="module")
def sound_file(tmp_path_factory):
    """A database of 150 rounds, which spans several pages."""
    folder = tmp_path_factory.mktemp("sound")
    fill(folder, 150)
    return (folder / "scores.sqlite3").read_bytes()


@pytest.fixture
def path(folder, sound_file):
    folder.mkdir()
    (folder / "scores.sqlite3").write_bytes(sound_file)
    return folder / "scores.sqlite3"


def with_bad_leaf(content):
    last_leaf = max(at for at in range(PAGE, len(content), PAGE) if content[at] == 0x0D)
    return content[:last_leaf] + b"\xa5" * PAGE + content[last_leaf + PAGE :]


@linux_only
@pytest.mark.parametrize(
    ("ending", "status"), [("quit", 0), ("eof", 0), ("SIGINT", 130), ("SIGTERM", -15), ("SIGKILL", -9)]
)
def test_every_answered_move_outlives_the_process(ending, status):
    with Terminal("--code", CODE, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as first:
        first.say(50)
        first.say("hint")
        if ending == "quit":
            first.type("quit")
        elif ending == "eof":
            first.process.stdin.close()
        else:
            first.process.send_signal(getattr(signal, ending))
        assert "Traceback" not in first.read()
        assert first.process.wait() == status
    assert "in 2 attempts" in command("cli", text="resume\n42\nn\n").stdout
    assert [(row["guesses"], row["hints"], row["result"]) for row in exported()] == [([50, 42], 1, "won")]


def test_players_share_a_folder_from_the_first_start():
    def play(number):
        return command(
            "cli", "--range", "1", "2", "--chances", "1", "--name", f"P{number}", text="1\ny\n" * 5
        )

    with ThreadPoolExecutor(6) as pool:
        transcripts = [done.stdout for done in pool.map(play, range(6))]
    assert not any("damaged" in text or NOT_SAVING in text for text in transcripts)
    assert sorted(row["player"] for row in exported()) == sorted([f"P{number}" for number in range(6)] * 5)


@pytest.mark.parametrize("second_move", [30, 25])
def test_two_terminals_cannot_both_continue_one_round(second_move):
    with Terminal("--code", CODE) as first:
        first.say(50)
        with Terminal() as second:
            second.say("resume")
            assert "greater than 25" in first.say(25)
            told = second.say(second_move)
            assert second.process.wait() == 1
        assert "continued in another window or terminal" in told
        assert "Incorrect" not in told
    assert [row["guesses"] for row in exported()] == [[50, 25]]


@pytest.mark.parametrize(
    ("damage", "carried"),
    [
        pytest.param(lambda content: content[: len(content) // 4 * 3], range(30, 150), id="truncated"),
        pytest.param(lambda content: content[:-100], range(100, 151), id="last page cut"),
        pytest.param(lambda content: b"", [0], id="emptied"),
        pytest.param(lambda content: Random(1).randbytes(20_000), [0], id="garbage"),
        pytest.param(lambda content: b"\xa5" * 200 + content[200:], [150], id="header"),
        pytest.param(lambda content: content.replace(b"PRIMARY", b"PRIMARx"), [150], id="schema"),
        pytest.param(with_bad_leaf, range(100, 150), id="bad page"),
    ],
)
def test_a_damaged_file_is_kept_and_what_can_be_read_is_carried_over(path, damage, carried):
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    done = command("cli", "--code", CODE, text="42\nn\n")
    (kept,) = path.parent.glob("scores-damaged-20*.sqlite3")
    assert kept.read_bytes() == damaged
    assert str(kept) in done.stdout
    assert "Congratulations" in done.stdout
    assert len(exported()) - 1 in carried


@pytest.mark.parametrize(
    "change",
    [
        "secret = 500",
        "day = 'x'",
        "code = 5",
        "uid = x'00'",
        "lie_turn = 1.5",
        "moves = '50 x'",
        "chances = 0",
        "millis = -1",
        "started_at = 7",
        "level = 'hard'",
        "player_uid = CAST(x'ff' AS TEXT)",
    ],
)
def test_an_impossible_row_costs_only_itself(path, change):
    tamper(path.parent, f"UPDATE rounds SET {change} WHERE id = 70")
    damaged = path.read_bytes()
    done = command("export")
    assert "149 rounds could be carried over" in done.stderr
    assert [kept.read_bytes() for kept in path.parent.glob("*damaged*")] == [damaged]
    assert len(stored(path.parent)) == 149


@pytest.mark.parametrize(
    "change", ["attempts = attempts + 1", "hints = 3", "skill = 'high'", "result = 'odd'", "ruleset = 'x'"]
)
def test_a_derived_column_that_disagrees_costs_no_round(path, change):
    before, rows = exported(), Store(path.parent).read(lambda db: db.rows("SELECT * FROM rounds"))
    tamper(path.parent, f"UPDATE rounds SET {change}")
    assert exported() == before
    assert list(path.parent.glob("*damaged*")) == []
    assert Store(path.parent).read(lambda db: db.rows("SELECT * FROM rounds")) == rows


@pytest.mark.parametrize(
    "change", ["attempts = attempts + 1", "attempts = 50", "result = 'lost'", "skill = 'x'"]
)
def test_statistics_go_by_the_moves_too(path, change):
    before = command("stats").stdout
    tamper(path.parent, f"UPDATE rounds SET {change}")
    assert command("stats").stdout == before
    assert list(path.parent.glob("*damaged*")) == []


def test_a_small_file_cut_in_half_keeps_its_rounds(folder):
    for _ in range(3):
        store_round(folder, 50, 42)
    before, path = stored(folder), folder / "scores.sqlite3"
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert stored(folder) == before


def test_a_rescue_that_has_lost_the_players_keeps_their_rounds_apart(path):
    store_round(path.parent, 42, name="Bob")
    before = [(record.uid, record.player_uid) for record in stored(path.parent)]
    page = Store(path.parent).read(
        lambda db: db.value("SELECT rootpage FROM sqlite_master WHERE name = 'players'")
    )
    with path.open("r+b") as file:
        file.seek((page - 1) * PAGE)
        file.write(b"\xa5" * PAGE)
    assert [(record.uid, record.player_uid) for record in stored(path.parent)] == before
    assert names_in(game_in(path.parent)) == ["Player", "Player (2)"]


def test_a_rescue_crosses_a_gap_in_the_ids(path):
    tamper(path.parent, "UPDATE rounds SET id = id + 1000000 WHERE id > 20")
    tamper(path.parent, "UPDATE rounds SET secret = 0 WHERE id = 1")
    assert len(stored(path.parent)) == 149


def test_no_random_damage_stops_play_or_loses_the_file(tmp_path, sound_file):
    dice = Random(2)
    for trial in range(40):
        folder, content = tmp_path / str(trial), bytearray(sound_file)
        start = dice.randrange(100, len(content) if trial % 3 else PAGE)
        content[start : start + 40] = dice.randbytes(40)
        folder.mkdir()
        (folder / "scores.sqlite3").write_bytes(content)
        game = store_round(folder, 7, 42, name="New")
        assert game.store.save_error is None
        assert [guesses_of(record) for record in stored(folder) if record.player == "New"] == [[7, 42]]


def test_damage_in_the_middle_of_a_round_loses_no_move(path):
    with Terminal("--code", CODE) as game:
        game.say(50)
        path.write_bytes(b"garbage" * 1000)
        assert "was damaged" in game.say(25)
    assert [row["guesses"] for row in exported()] == [[50, 25]]


def test_a_lock_is_waited_for_and_then_the_move_is_refused_and_the_terminal_ends(path):
    with Terminal("--code", CODE) as game, closing(sqlite3.connect(path, isolation_level=None)) as other:
        game.say(50)
        other.execute("BEGIN EXCLUSIVE")
        game.type(25)
        time.sleep(0.5)
        other.execute("ROLLBACK")
        assert "greater than 25" in game.read()
        other.execute("BEGIN EXCLUSIVE")
        assert re.search("not played: .*locked", game.say(30))
        assert game.process.wait() == 1
    assert exported()[-1]["guesses"] == [50, 25]
    assert list(path.parent.glob("*damaged*")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX locks")
def test_a_drive_without_locks_is_named_at_the_start_and_its_scores_are_still_shown(path, monkeypatch):
    def refuse(*_arguments):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr("fcntl.lockf", refuse)
    with closing(sqlite3.connect(f"{path}.lock", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")  # To SQLite, the two are the same.
        game = game_in(path.parent, patience=0)
    assert re.search("cannot lock files.*--data-dir", trouble.saving_is_off(game.store.save_error))
    assert game.snapshot().best.player == "Ann"


def test_a_newer_database_is_left_untouched(path):
    tamper(path.parent, "PRAGMA user_version = 99")
    before = path.read_bytes()
    done = command("cli", "--code", CODE, text="50\n42\nn\n")
    assert done.stdout.count("newer version") == 1
    assert "Congratulations" in done.stdout
    assert "could not be saved is lost" in done.stdout
    refused = command("export")
    assert refused.returncode == 1
    assert refused.stdout == ""
    assert "newer version" in refused.stderr
    assert path.read_bytes() == before


def assert_warned_at_once_and_played_on_a_copy(cause, **options):
    done = command("cli", "--code", CODE, text="50\n42\ny\n7\n", **options)
    warning = re.search(f"{NOT_SAVING}.*", done.stdout.partition("Enter your guess")[0])[0]
    assert cause in warning or sys.version_info < (3, 11)  # That has no codes for SQLite's errors.
    assert done.returncode == 0
    assert done.stdout.count(NOT_SAVING) == 1
    assert "Congratulations" in done.stdout
    assert "could not be saved is lost" in done.stdout


@linux_only
@pytest.mark.parametrize("part", ["an unused folder", ".", "scores.sqlite3", "scores.sqlite3.lock"])
def test_a_start_finds_out_what_is_read_only(folder, part):
    folder.mkdir() if " " in part else store_round(folder, 42)
    before = contents(folder)
    (folder if " " in part else folder / part).chmod(0o555)
    assert_warned_at_once_and_played_on_a_copy("read-only", preexec_fn=obey_permissions)
    assert contents(folder) == before


@linux_only
def test_a_full_disk(folder):
    folder.mkdir()
    if (
        os.geteuid()
        or subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256k", "tmpfs", folder]).returncode
    ):
        pytest.skip("a small disk can be mounted only by root")
    try:
        store_round(folder, 42)
        with pytest.raises(OSError, match="No space"):
            (folder / "filler").write_bytes(bytes(300_000))
        assert_warned_at_once_and_played_on_a_copy("disk is full")
    finally:
        subprocess.run(["umount", folder], check=True)


def test_a_file_where_the_folder_should_be(folder):
    folder.write_text("mine")
    done = command("cli", "--code", CODE, text="42\nn\n")
    assert done.returncode == 0
    assert done.stdout.count(NOT_SAVING) == 1
    assert folder.read_text() == "mine"


def test_an_unexpected_error_is_logged_and_the_round_kept(folder):
    sabotage = (
        "import guessgame.cli as c, guessgame.game.game as g; g.Game.hint = lambda s: 1/0; exit(c.main())"
    )
    done = command("cli", "--code", CODE, text="50\nhint\n", program=[sys.executable, "-c", sabotage])
    assert done.returncode == 1
    assert "Your round is kept" in done.stderr
    assert "Traceback" not in done.stdout + done.stderr
    assert "ZeroDivisionError" in (folder / "errors.log").read_text()
    assert guesses_of(unfinished(game_in(folder))) == [50]


def test_the_log_keeps_its_newest_part_within_its_cap(folder):
    for number in range(8):
        error_log.log_and_explain(ValueError("x" * 100_000 + f" number {number}"), folder)
    assert [path.stat().st_size <= error_log.MAX_BYTES for path in folder.iterdir()] == [True, True]
    assert (folder / "errors.log").read_text().endswith("number 7\n")
