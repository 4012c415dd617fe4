"""Ways in which rounds and settings could be lost, and are not."""

import errno
import gc
import json
import os
import shutil
import sqlite3
import stat
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from guessgame import Round
from guessgame.cli import main
from guessgame.store import options, scores
from guessgame.store.database import Store
from guessgame.store.export import every_round
from guessgame.store.schema import Connection
from guessgame.store.settings import Settings
from guessgame.store.trouble import Cause, PlayerGoneError, RoundMovedError, UnavailableError
from tests.support import (
    FIXTURES,
    Ledger,
    code_for,
    command,
    contents,
    export_to,
    exported,
    fill,
    game_in,
    import_into,
    obey_permissions,
    peak_bytes,
    remove,
    store_round,
    stored,
    tamper,
    without_owner,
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
    monkeypatch.setattr(scores, "_BEST_FIRST", mistake)
    assert main(["scores"]) == 1
    # Python 3.10 cannot tell it from a fault of the disk.
    assert "went wrong inside the game" in capsys.readouterr().err or sys.version_info < (3, 11)
    (folder / "errors.log").unlink(missing_ok=True)
    assert contents(folder) == before


@pytest.mark.parametrize("name", ["scores.sqlite3", "settings.json"])
def test_no_failed_stat_passes_for_an_absent_file(folder, monkeypatch, name):
    store_round(folder, 42)
    Settings(folder)[options.THEME] = "dark"
    true_stat, calls, saved = os.stat, [], 1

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
        with suppress(UnavailableError):
            saved += not store_round(folder, 42, name=f"P{failing}").store.save_error
        assert calls
    failing = 0
    assert len(stored(folder)) == saved
    assert Settings(folder)[options.THEME] == "dark"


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
    assert game.store.save_error.cause is Cause.UNREACHABLE
    assert list(disk.glob("*")) == []
    (tmp_path / "away").replace(disk)
    store_round(folder, 42, name="Bob")
    tamper(disk, "UPDATE rounds SET secret = 0 WHERE id = 1")
    assert [record.player for record in stored(folder)] == ["Bob"]
    assert game_in(disk).player.name == "Bob"
    assert [link.is_symlink() for link in links] == [True, True]


@posix_only
def test_a_data_folder_that_is_away_is_not_an_empty_one(folder, tmp_path):
    folder.symlink_to(tmp_path / "away")
    done = command("export")
    assert done.returncode == 1
    assert done.stdout == ""
    assert "not there" in done.stderr


@pytest.mark.parametrize("windows_code", [15, 53, 67])
def test_an_unreachable_share_is_not_an_empty_folder(folder, tmp_path, monkeypatch, capsys, windows_code):
    store_round(folder, 42)
    true_stat = Path.stat

    def stat_of_share(path, **named):
        if folder in (path, *path.parents):
            error = FileNotFoundError(errno.ENOENT, "The network path was not found")
            error.winerror = windows_code
            raise error
        return true_stat(path, **named)

    monkeypatch.setattr(Path, "stat", stat_of_share)
    for arguments in (["back-up", str(tmp_path / "stick")], ["export"]):
        assert main(arguments) == 1
        assert "not there" in capsys.readouterr().err
    assert not (tmp_path / "stick").exists()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has drives")
def test_a_drive_that_is_not_there_is_not_an_empty_folder():
    letter = next(letter for letter in "QRSTUV" if not Path(f"{letter}:/").exists())
    done = command("export", "--data-dir", f"{letter}:/guessgame")
    assert done.returncode == 1
    assert "not there" in done.stderr


def test_a_folder_with_no_scores_gives_no_backup(tmp_path):
    done = command("back-up", tmp_path / "stick")
    assert done.returncode == 1
    assert "nothing to back up" in done.stderr
    assert not (tmp_path / "stick").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere XDG_DATA_HOME may not move the default folder")
@pytest.mark.parametrize(("kind", "mode"), [("default", 0o700), ("existing", 0o755), ("chosen", 0o755)])
def test_only_a_new_default_folder_is_made_private_and_so_are_its_backups(folder, tmp_path, kind, mode):
    home = folder if kind == "chosen" else tmp_path / "data-home" / "guessgame"
    if kind == "existing":
        home.mkdir(parents=True)
        home.chmod(0o755)
    account = {"umask": 0o022, "env": {} if kind == "chosen" else {"GUESSGAME_DATA_DIR": ""}}
    command("cli", "--code", CODE, text="50\n", **account)
    command("back-up", tmp_path / "stick", **account)
    assert stat.S_IMODE(home.stat().st_mode) == mode
    assert stat.S_IMODE((tmp_path / "stick").stat().st_mode) == mode & 0o666


@posix_only
def test_a_backup_is_private_if_a_folder_further_up_keeps_the_scores_private(tmp_path):
    (tmp_path / "home").mkdir(mode=0o700)
    data = ("--data-dir", tmp_path / "home" / "data")
    command("cli", "--code", CODE, *data, text="50\n", umask=0o022)
    command("back-up", tmp_path / "stick", *data, umask=0o022)
    assert modes(tmp_path / "home" / "data") == {0o644}
    assert stat.S_IMODE((tmp_path / "stick").stat().st_mode) == 0o600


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
    remove(folder)
    assert len(list(folder.iterdir())) == 6
    assert modes(folder) == {0o660}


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
    assert kept.read_bytes() == broken
    assert said.count(str(kept)) == 1
    assert game_in(folder).places.usual_level.key == "medium"


@pytest.mark.parametrize("text", ["{}", "{,}"])
def test_read_only_settings_leave_nothing_behind_at_a_change(folder, monkeypatch, text):
    game = store_round(folder)
    game.settings.path.write_text(text)
    game.settings.path.chmod(0o444)
    monkeypatch.setattr(os, "access", lambda path, _mode: path.stat().st_mode & 0o200)  # Even for root.
    before = contents(folder)
    for theme in ("dark", "light"):
        game.settings[options.THEME] = theme
    assert contents(folder) == before


def test_settings_that_break_while_the_game_is_open_are_kept_too(folder):
    game = store_round(folder)
    (folder / "settings.json").write_text("{,}")
    game.settings[options.THEME] = "dark"
    assert [notice.kept_as.read_text() for notice in game.take_notices()] == ["{,}"]
    assert Settings(folder)[options.PLAYER] == game.player.uid
    assert Settings(folder)[options.THEME] == "dark"


@pytest.mark.parametrize("error", [PlayerGoneError, RoundMovedError])
def test_a_cleared_round_does_not_return_even_if_its_player_does(folder, tmp_path, error):
    game_in(folder, player="Ann")
    command("back-up", tmp_path / "earlier.sqlite3")
    game = store_round(folder, 50)
    remove(folder)
    if error is RoundMovedError:
        import_into(folder, tmp_path / "earlier.sqlite3")
    with pytest.raises(error):
        game.guess("42")
    game.save_time()
    assert stored(folder) == []


KILLED_IN_A_COMMIT = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1])
connection.execute("PRAGMA cache_size = 1")
connection.execute("UPDATE rounds SET millis = 1")
os._exit(9)
"""


def test_the_documented_way_to_restore_a_backup_outlasts_a_journal(folder, tmp_path):
    fill(folder, 300)
    before, backup = stored(folder), remove(folder)
    fill(folder, 400)
    command(folder / "scores.sqlite3", program=[sys.executable, "-c", KILLED_IN_A_COMMIT])
    assert (folder / "scores.sqlite3-journal").stat().st_size
    for name in ("scores.sqlite3", "scores.sqlite3-journal"):
        (folder / name).rename(tmp_path / name)
    shutil.copy(backup, folder / "scores.sqlite3")
    assert stored(folder) == before
    assert list(folder.glob("*damaged*")) == []


def test_every_commit_is_fully_synced(folder, monkeypatch):
    settings = set()

    def close(self):
        if self.total_changes and self.execute("PRAGMA database_list").fetchone()["file"].endswith("sqlite3"):
            settings.add((self.value("PRAGMA synchronous"), self.value("PRAGMA fullfsync")))
        sqlite3.Connection.close(self)

    monkeypatch.setattr(Connection, "close", close, raising=False)
    store_round(folder, 50, 42)
    remove(folder)
    assert settings == {(3, 1)}


@pytest.mark.parametrize("damaged", [False, True])
def test_export_and_rescue_hold_only_a_few_rounds_at_a_time(tmp_path, monkeypatch, damaged):
    monkeypatch.setattr("guessgame.store.rounds._PAGE", 50)
    monkeypatch.setattr("shutil.COPY_BUFSIZE", 4096)  # On Windows it would hold these small files whole.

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

    # A full collection empties Python's lists of spare objects, and their refilling would count as growth.
    gc.disable()
    try:
        export(801)  # Those lists and the caches fill once, whichever test comes first.
        growth = export(800) - export(200)
    finally:
        gc.enable()
    assert growth < 600 * 300  # Less for each round than its row, or its line of JSON.


def test_others_play_during_an_export(folder):
    fill(folder, 600)
    rounds = every_round(Store(folder))
    next(rounds)
    assert store_round(folder, 42).store.save_error is None
    assert len(list(rounds)) == 600


def test_a_rescue_tells_its_progress_and_keeps_the_players_choices(folder, monkeypatch):
    fill(folder, 251)
    game_in(folder, player="Cy").set_preferences(picture="boat", level="ten")
    before, told = Ledger(folder).profiles(), []
    tamper(folder, "UPDATE rounds SET secret = 0 WHERE id = 1")
    assert len(list(every_round(Store(folder, on_rebuild=told.append)))) == 250
    assert told == [0, 200, None]
    assert Ledger(folder).profiles() == before


def test_a_rescue_that_format_3_left_half_done_is_finished(folder, tmp_path):
    whole = stored(shutil.copytree(FIXTURES / "format-3", tmp_path / "whole"))
    shutil.copytree(FIXTURES / "format-3", folder)
    shutil.copy(folder / "scores.sqlite3", folder / "scores-damaged-then.sqlite3")
    tamper(folder, "DELETE FROM rounds WHERE id BETWEEN 3 AND 6")
    tamper(folder, "INSERT INTO rescue VALUES ('scores-damaged-then.sqlite3', 3, 11)")
    assert without_owner(stored(folder)) == without_owner(whole)
    assert Ledger(folder).profile("Never Played").picture == "rocket"


def test_a_move_that_met_a_bug_is_not_saved_later(folder, monkeypatch):
    game = store_round(folder)
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("guessgame.store.rounds.add", lambda *_given: 1 / 0)
        game.guess("50")
    game.save_time()
    assert game.under_way is False
    assert stored(folder) == []
    assert list(folder.glob("*damaged*")) == []
