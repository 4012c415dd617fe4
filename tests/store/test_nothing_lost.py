"""Ways in which rounds and settings could be lost, and are not."""

import errno
import json
import os
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest

from guessgame import Round
from guessgame.cli import main
from guessgame.store import Cause, RoundGoneError, Settings, options
from guessgame.store.exchange import Porter
from guessgame.store.file import salvage
from guessgame.store.queries import rankings
from guessgame.store.rows import from_row
from tests.desktop.screen import eventually
from tests.support import (
    FIXTURES,
    Ledger,
    Terminal,
    code_for,
    command,
    contents,
    export_to,
    exported,
    fill,
    game_in,
    guesses_of,
    ledger_of,
    obey_permissions,
    peak_bytes,
    store_round,
    stored,
    tamper,
)

posix_only = pytest.mark.skipif(os.name != "posix", reason="about links, modes and signals")
CODE = code_for("easy", 42)


@pytest.mark.parametrize("bug", [AttributeError, TypeError, ValueError, KeyError, IndexError])
def test_a_bug_in_the_rules_is_not_damage(folder, monkeypatch, capsys, bug):
    store_round(folder, 50, "hint", 42)
    before = contents(folder)

    def broken(_self):
        raise bug

    monkeypatch.setattr(Round, "hint", broken)
    assert main(["export"]) == 1
    assert "went wrong inside the game" in capsys.readouterr().err
    (folder / "errors.log").unlink()
    assert contents(folder) == before


@pytest.mark.parametrize("mistake", ["ORDER BY hnits", "ORDER BY (SELECT 1 FROM nowhere)", "ORDRE BY id"])
def test_a_mistyped_query_is_not_damage(folder, monkeypatch, capsys, mistake):
    store_round(folder, 50, "hint", 42)
    before = contents(folder)
    monkeypatch.setattr(rankings, "_BEST_FIRST", mistake)
    assert main(["scores"]) == 1
    assert "went wrong inside the game" in capsys.readouterr().err
    (folder / "errors.log").unlink()
    assert contents(folder) == before


@pytest.mark.parametrize("name", ["scores.sqlite3", "settings.json"])
def test_no_failed_stat_passes_for_an_absent_file(folder, monkeypatch, name):
    store_round(folder, 42)
    Settings(folder)[options.THEME] = "dark"
    true_stat, calls = os.stat, []

    def failing_stat(path, **named):
        if str(path).endswith(name):
            calls.append(path)
            if len(calls) == failing:
                raise OSError(errno.ESTALE, "Stale file handle")
        return true_stat(path, **named)

    monkeypatch.setattr(os, "stat", failing_stat)
    if sys.version_info < (3, 11):
        monkeypatch.setattr(Path, "stat", failing_stat)
    for failing in range(1, 25):
        calls.clear()
        assert store_round(folder, 42, name=f"P{failing}").close()
        assert calls
    failing = 0
    assert (len(stored(folder)), Settings(folder)[options.THEME]) == (25, "dark")


@posix_only
@pytest.mark.parametrize("mount_point_stays", [False, True])
def test_links_stay_links_even_while_they_lead_nowhere(folder, tmp_path, mount_point_stays):
    disk = tmp_path / "disk"
    store_round(disk, 42)
    folder.mkdir()
    links = [folder / "scores.sqlite3", folder / "settings.json"]
    for link in links:
        link.symlink_to(disk / link.name)
    disk.rename(tmp_path / "away")
    if mount_point_stays:
        disk.mkdir()
    game = store_round(folder, 50, 42, name="Bob")
    assert game.not_saving.cause is Cause.AWAY
    assert list(disk.glob("*")) == []
    (tmp_path / "away").replace(disk)
    assert game.close()
    game.choose_player("Cy")
    tamper(disk, "UPDATE rounds SET secret = 0 WHERE id = 1")
    assert [record.player for record in stored(folder)] == ["Bob"]
    assert (Settings(disk).name, [link.is_symlink() for link in links]) == ("Cy", [True, True])


@posix_only
def test_a_data_folder_that_is_away_is_not_an_empty_one(folder, tmp_path):
    folder.symlink_to(tmp_path / "away")
    done = command("export")
    assert (done.returncode, done.stdout, "not there" in done.stderr) == (1, "", True)


def modes(folder):
    return {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}


@posix_only
def test_files_follow_the_umask_and_keep_their_mode(folder):
    command("cli", "--code", CODE, "--name", "Ann", text="42\nn\n", umask=0o002)
    assert modes(folder) == {0o664}
    for path in folder.iterdir():
        path.chmod(0o660)
    store_round(folder, 42, name="Bob")
    tamper(folder, "UPDATE rounds SET secret = 0 WHERE id = 1")
    assert len(stored(folder)) == 1
    Ledger(folder).clear()
    assert (len(list(folder.iterdir())), modes(folder)) == (5, {0o660})


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process controls")
def test_no_lock_means_no_write(folder):
    store_round(folder, 42)
    (folder / "scores.sqlite3.lock").chmod(0o444)
    done = command("cli", "--code", CODE, text="50\n", preexec_fn=obey_permissions)
    assert ("Scores are not being saved" in done.stdout, len(stored(folder))) == (True, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's process controls")
def test_an_older_format_can_be_read_where_it_cannot_be_upgraded(folder):
    shutil.copytree(FIXTURES / "format-1", folder)
    before = contents(folder)
    folder.chmod(0o555)
    assert len(exported(preexec_fn=obey_permissions)) == len(json.loads(before["export.json"]))
    assert contents(folder) == before


def test_broken_settings_are_kept_and_the_player_is_told(folder):
    folder.mkdir()
    broken = b'{"name": "Ann", "theme": "dark",}'
    (folder / "settings.json").write_bytes(broken)
    said = command("cli", text="2\n").stdout
    (kept,) = folder.glob("settings-damaged-*.json")
    assert (kept.read_bytes(), said.count(str(kept)), game_in(folder).own_level.key) == (broken, 1, "medium")


def test_settings_that_break_while_the_game_is_open_are_kept_too(folder):
    game = store_round(folder)
    (folder / "settings.json").write_text("{,}")
    game.settings[options.THEME] = "dark"
    assert [notice.kept_as.read_text() for notice in game.take_notices()] == ["{,}"]
    assert (Settings(folder).name, Settings(folder)[options.THEME]) == ("Ann", "dark")


def test_waiting_moves_are_saved_without_another_move(folder):
    with Terminal("--code", CODE) as game:
        game.say(50)
        with closing(sqlite3.connect(folder / "scores.sqlite3", isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            assert "not being saved" in game.say(25)
        eventually(lambda: guesses_of(stored(folder)[0]) == [50, 25])
        game.process.kill()
    assert exported()[0]["guesses"] == [50, 25]


def test_a_cleared_round_does_not_return(folder):
    first, second = store_round(folder, 50), game_in(folder)
    second.resume(second.unfinished())
    second.give_up()
    ledger_of(second).clear()
    with pytest.raises(RoundGoneError) as error:
        first.guess("42")
    first.close()
    assert (error.value.ended, stored(folder), first.snapshot().position.attempts) == (True, [], 0)


KILLED_IN_A_COMMIT = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1])
connection.execute("PRAGMA cache_size = 1")
connection.execute("UPDATE rounds SET millis = 1")
os._exit(9)
"""


def test_the_documented_way_to_restore_a_backup_outlasts_a_journal(folder, tmp_path):
    fill(folder, 300)
    before, backup = stored(folder), Ledger(folder).clear()
    fill(folder, 400)
    command(folder / "scores.sqlite3", program=[sys.executable, "-c", KILLED_IN_A_COMMIT])
    assert (folder / "scores.sqlite3-journal").stat().st_size
    for name in ("scores.sqlite3", "scores.sqlite3-journal"):
        (folder / name).rename(tmp_path / name)
    shutil.copy(backup, folder / "scores.sqlite3")
    assert (stored(folder), list(folder.glob("*damaged*"))) == (before, [])


def test_every_commit_is_fully_synced(folder, monkeypatch):
    settings, connect = set(), sqlite3.connect

    class Watched(sqlite3.Connection):
        def close(self):
            if self.total_changes:
                settings.add(
                    tuple(
                        self.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")
                    )
                )
            super().close()

    monkeypatch.setattr(sqlite3, "connect", lambda *given, **named: connect(*given, factory=Watched, **named))
    store_round(folder, 50, 42).scores.clear()
    assert settings == {(3, 1)}


@pytest.mark.parametrize("damaged", [False, True])
def test_export_and_rescue_hold_only_a_few_rounds_at_a_time(tmp_path, monkeypatch, damaged):
    monkeypatch.setattr(salvage, "_BATCH", 100)
    monkeypatch.setattr("guessgame.store.queries.rounds._PAGE", 50)

    def export(count):
        folder, counted = tmp_path / str(count), []
        fill(folder, count)
        if damaged:
            tamper(folder, "UPDATE rounds SET secret = 0 WHERE id = 70")
        peak = peak_bytes(lambda: counted.append(export_to(folder, tmp_path / "out")))
        assert (
            counted
            == [count - damaged]
            == [len({json.dumps(row) for row in json.loads((tmp_path / "out").read_bytes())})]
        )
        return peak

    # Less for each round than its row, or its line of JSON.
    assert export(1500) - export(300) < 1200 * (800 if damaged else 300)


def test_others_play_during_an_export(folder):
    fill(folder, 600)
    rounds = Porter(Ledger(folder)).everything(from_row)
    next(rounds)
    assert store_round(folder, 42).not_saving is None
    assert len(list(rounds)) == 600


def test_a_rescue_tells_its_progress_and_keeps_the_players_choices(folder, monkeypatch):
    monkeypatch.setattr(salvage, "_BATCH", 100)
    fill(folder, 251)
    game_in(folder, player="Cy").choose(picture="boat", level="ten")
    before, told = Ledger(folder).profiles(), []
    tamper(folder, "UPDATE rounds SET secret = 0 WHERE id = 1")
    scores = Ledger(folder, on_rescue=told.append)
    assert len(list(Porter(scores).everything(from_row))) == 250
    assert (told, scores.profiles()) == ([100, 200, 250, None], before)


def test_a_rescue_that_format_3_left_half_done_is_finished(folder, tmp_path):
    whole = stored(shutil.copytree(FIXTURES / "format-3", tmp_path / "whole"))
    shutil.copytree(FIXTURES / "format-3", folder)
    shutil.copy(folder / "scores.sqlite3", folder / "scores-damaged-then.sqlite3")
    tamper(folder, "DELETE FROM rounds WHERE id BETWEEN 3 AND 6")
    tamper(folder, "INSERT INTO rescue VALUES ('scores-damaged-then.sqlite3', 3, 11)")
    assert "damaged or cut short" in command("import", folder, "--data-dir", tmp_path / "other").stderr
    assert (stored(folder), Ledger(folder).profile("Never Played").picture) == (whole, "rocket")


def test_a_move_that_met_a_bug_is_not_saved_later(folder, monkeypatch):
    game = store_round(folder)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("guessgame.store.queries.rounds._add", lambda *_given: 1 / 0)
        game.guess("50")
    assert (game.close(), stored(folder), list(folder.glob("*damaged*"))) == (True, [], [])
