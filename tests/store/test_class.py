"""Hand In, and a folder read as a class."""

import csv
import ctypes
import json
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, ForPuzzle
from guessgame.play import Game
from guessgame.store import Scores, files
from guessgame.store.exchange import Porter, read_class, sources
from guessgame.view.tables import classes
from tests.support import (
    AWKWARD_NAMES,
    Dice,
    code_for,
    command,
    contents,
    obey_permissions,
    store_round,
    stored,
)

CODE = code_for("easy", 42)


def pupil(home, name, *tasks):
    game = Game(home, Dice(1), player=name)
    for task, *guesses in tasks:
        game.begin(ForCode(task) if task == CODE else ForPuzzle(task, afresh=True))
        for guess in guesses:
            game.guess(str(guess))
    return game


def hand_in(game, box):
    return Porter(game.scores).hand_in(game.player, box).path


def rows(box):
    return classes.table(read_class(box)).rows


def test_each_pupil_has_a_row_and_a_cell_tells_how_it_went(tmp_path, box):
    for home, (name, *tasks) in enumerate(
        [
            ("Ann", (CODE, 50, 25, 37, 43, 40, 42), ("halves-1", 2, 1)),
            ("Bob", (CODE, *range(1, 11)), (CODE, 42), ("halves-1", 1, 2), ("halves-1", 2, 1)),
            ("Cy", (CODE, 50), ("halves-1", 1, 2), ("eggs-1", 3)),
            ("Di", (CODE, 50), (CODE, 42)),
        ]
    ):
        hand_in(pupil(tmp_path / str(home), name, *tasks), box)
    table = classes.table(read_class(box))
    assert [column.one_line_heading for column in table.columns[2:]] == [f"{CODE} Easy", "Halves 1", "Eggs 1"]
    assert [row[1:] for row in table.rows] == [
        ["100 (1)", "won, skill 100", "solved, 1 try", "–"],
        ["0 (1)", "lost, skill 0", "solved, 2 tries", "–"],
        ["– (0)", "unfinished", "not solved, 1 try", "unfinished, 1 try"],
        ["– (0)", "given up", "–", "–"],
    ]
    assert [row[0] for row in table.rows] == ["Ann", "Bob", "Cy", "Di"]
    assert table.spreadsheet()[2] == [
        "Bob",
        "Bob.json",
        0,
        1,
        "lost",
        0,
        10,
        "solved",
        2,
        1,
        "not tried",
        "",
        "",
    ]


def test_names_that_differ_only_in_case_are_told_apart_by_their_files(tmp_path, box):
    paths = {
        name: hand_in(pupil(tmp_path / home, name, (CODE, 42)), box)
        for home, name in (("a", "Cy"), ("b", "cy"))
    }
    assert {row[0] for row in rows(box)} == {f"{name} [{path.name}]" for name, path in paths.items()}


def test_files_that_share_a_round_are_one_pupil_and_no_figure_is_believed(tmp_path, box):
    game = pupil(tmp_path / "home", "Ann", (CODE, 1))
    shutil.copy(hand_in(game, box), box / "zz older.json")
    game.guess("42")
    forged = [
        facts | {"player": "Bob", "skill": 100} for facts in json.loads(hand_in(game, box).read_bytes())
    ]
    (box / "Bob.json").write_text(json.dumps(forged))
    assert rows(box) == [["Ann / Bob", "50 (1)", "won, skill 50"]]


def test_whatever_lies_in_the_folder_is_read_or_named_and_nothing_changes(folder, tmp_path, box):
    for at, place in enumerate(
        ["BOB.JSON", "Cy.json.txt", "a/b/c/Dee.json", "Eve.json", "a/b/c/d/Deep.json"]
    ):
        (box / place).parent.mkdir(parents=True, exist_ok=True)
        Porter(store_round(tmp_path / str(at), 42, name=f"Pupil {at}").scores).export_file(
            box / place, "json"
        )
    store_round(box / "copied", 42, name="Pupil 5").scores.clear()
    Porter(store_round(box / "copied", 42, name="Pupil 5").scores).export_file(box / "Gus.csv", "csv")
    (box / "Hal").mkdir()
    for name, content in {
        "._Ann.json": "x",
        "Ida.json": "[{",
        "Jo.json": "[]",
        "Kim.zip": "",
        "Lu.docx": "",
    }.items():
        (box / name).write_text(content)
    before = contents(box / "copied")
    done = command("class", box)
    assert [line.split()[-1] for line in done.stdout.splitlines()[2:]] == ["0", "1", "2", "3", "5"]
    assert [
        line.replace("\\", "/").split(" was not read. ")[0] for line in sorted(done.stderr.splitlines())
    ] == [*("Gus.csv", "Hal", "Ida.json", "Jo.json", "Kim.zip", "Lu.docx", "a/b/c/d")]
    assert (done.returncode, contents(box / "copied"), folder.exists()) == (0, before, False)
    imported = command("import", box)
    assert (len(stored(folder)), len(imported.stderr.splitlines())) == (5, 6)


def test_rounds_in_a_wal_companion_are_read(folder, tmp_path, box):
    store_round(tmp_path / "home", 42)
    with closing(sqlite3.connect(tmp_path / "home" / "scores.sqlite3")) as viewer:
        viewer.execute("PRAGMA journal_mode = WAL")
        viewer.execute("SELECT count(*) FROM rounds").fetchall()
        store_round(tmp_path / "home", 50, 42)
        for name in ("scores.sqlite3", "scores.sqlite3-wal"):
            shutil.copy(tmp_path / "home" / name, box)
    assert Porter(Scores(folder)).import_files([box]).added == 2


@pytest.mark.parametrize(
    "name",
    [
        *AWKWARD_NAMES,
        "settings",
        "../up",
        "a/b\\c",
        "CON",
        "nul.x",
        "..",
        ".hid",
        "end.",
        "a:b?",
        "007",
        "😀" * 40,
    ],
)
def test_a_name_stays_a_harmless_file_and_text_in_a_spreadsheet(tmp_path, box, name):
    path = hand_in(pupil(tmp_path / "home", name, (CODE, 42)), box)
    assert (list(box.iterdir()), rows(box)[0][0]) == ([path], name)
    assert PureWindowsPath(path.name).name == path.name
    assert path.name.split(".")[0].upper() not in ("CON", "NUL", "")
    assert set(path.name).isdisjoint('<>:"|?*')
    _headings, cells = csv.reader(command("class", box, "--format", "csv").stdout.splitlines())
    assert cells[0] == (f"'{name}" if name in ("=1+1", "007") else name)
    assert not cells[1].startswith("=")


def test_handing_in_again_replaces_only_ones_own_file(tmp_path, box):
    first, second = (pupil(tmp_path / home, "Sam", (CODE, 50)) for home in "ab")
    pupil(tmp_path / "b", "Eve", (CODE, 42))
    paths = [hand_in(game, box) for game in (first, second)]
    second.guess("42")
    theirs = paths[0].read_bytes()
    assert [path.name for path in (*paths, hand_in(second, box))] == [
        "Sam.json",
        "Sam (2).json",
        "Sam (2).json",
    ]
    assert (paths[0].read_bytes(), [row[2][:3] for row in rows(box)]) == (theirs, ["won", "unf"])


def test_a_draft_has_no_name_that_a_network_share_would_hide(box):
    with files.replacing(box / "Ann.json") as draft:
        assert not draft.name.startswith(".")


@pytest.mark.skipif(sys.platform != "win32", reason="uses Windows's mark for hidden files")
def test_the_hidden_mark_hides_litter_but_no_pupil(tmp_path, box):
    hand_in(pupil(tmp_path / "home", "Ann", (CODE, 42)), box)
    (box / "~$marks.xlsx").touch()
    for path in box.iterdir():
        assert ctypes.windll.kernel32.SetFileAttributesW(str(path), stat.FILE_ATTRIBUTE_HIDDEN)
    assert ([row[0] for row in rows(box)], read_class(box).unread) == (["Ann"], [])


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's permissions")
def test_hand_in_works_where_nothing_can_be_read(tmp_path, box):
    def drop(home):
        done = command("hand-in", box, "--data-dir", tmp_path / home, preexec_fn=obey_permissions)
        assert done.returncode == 0, done.stderr
        for path in box.iterdir():
            path.chmod(0o200)

    games = {home: pupil(tmp_path / home, "Sam", (CODE, 50)) for home in "ab"}
    box.chmod(0o300)
    drop("a")
    drop("b")
    games["a"].guess("42")
    drop("a")
    box.chmod(0o700)
    for path in box.iterdir():
        path.chmod(0o600)
    assert [(row[0], row[2][:3]) for row in rows(box)] == [
        ("Sam [Sam (2).json]", "unf"),
        ("Sam [Sam.json]", "won"),
    ]


def test_the_command_asks_a_nameless_pupil_and_names_what_is_wrong(folder, box):
    assert "nothing to hand in" in command("hand-in", box).stderr
    store_round(folder, 42, name=None)
    assert "There is no folder" in command("hand-in", box / "absent", "--name", "Typo").stderr
    assert "Your name: Saved as Zoë.\nHanded in 1 round" in command("hand-in", box, text="Zoë\n").stdout
    assert (rows(box)[0][0], command("players").stdout) == ("Zoë", "Zoë\n")
    assert 'no player called "Bob"' in command("hand-in", box, "--name", "Bob").stderr
    assert command("class", box / "absent").returncode == 1


def test_results_for_a_spreadsheet_and_a_code_for_a_chosen_number(folder):
    code = command("code", "--level", "hard", "--secret", "73").stdout.strip()
    command("cli", "--name", "=A1", "--code", code, text="73\n")
    pupil(folder, "=A1", ("halves-2", 4, 2, 1), ("eggs-1", 6, 5))

    def sheet(*subject):
        lines = command("results", *subject, "--format", "csv").stdout.splitlines()
        return next(csv.DictReader(lines, quoting=csv.QUOTE_NONNUMERIC))

    assert {key: sheet("--code", code)[key] for key in ("Name", "Result", "Attempts")} == {
        "Name": "'=A1",
        "Result": "Won",
        "Attempts": 1,
    }
    assert [sheet("--puzzles")[key] for key in ("Solved", "Halves 1", "Halves 2", "Eggs 1")] == [
        *(1, "not tried", "solved without a slip", "tried, not solved")
    ]
    assert "eggs-1" in command("results", "--puzzles").stdout
    done = command("code", "--secret", "101")
    assert (done.returncode, "from 1 to 100" in done.stderr) == (2, True)


@pytest.mark.parametrize("readable", [True, False])
def test_after_clear_hand_in_leaves_the_earlier_rounds_with_the_teacher(tmp_path, box, monkeypatch, readable):
    def refuse(_path):
        raise InputError("It cannot be read.")

    if not readable:
        monkeypatch.setattr(sources, "read", refuse)
    game = pupil(tmp_path / "home", "Ann", (CODE, 42))
    before = hand_in(game, box).read_bytes()
    game.clear_scores()
    for guess in (50, 42):
        assert hand_in(pupil(tmp_path / "home", "Ann", (CODE, guess)), box).name == "Ann (2).json"
    assert (box / "Ann.json").read_bytes() == before


def test_an_older_copy_of_a_round_does_not_replace_its_ending(tmp_path, box):
    game = pupil(tmp_path / "school", "Ann", (CODE, 50))
    shutil.copytree(tmp_path / "school", tmp_path / "home")
    game.guess("42")
    assert hand_in(game, box) != hand_in(Game(tmp_path / "home"), box)


def test_import_fails_for_a_folder_only_if_it_has_nothing_to_read_or_a_file_is_refused(tmp_path, box):
    (box / "Ann.csv").write_text("")
    assert command("import", box).returncode == 1
    hand_in(pupil(tmp_path / "home", "Bob", (CODE, 42)), box)
    Game(box / "never played", player="Cy")
    assert command("import", box).returncode == 0


def test_a_file_that_shares_only_some_rounds_is_not_replaced(tmp_path, box):
    pupil(tmp_path / "school", "Ann", (CODE, 42))
    shutil.copytree(tmp_path / "school", tmp_path / "home")
    first = hand_in(pupil(tmp_path / "school", "Ann", ("halves-1", 2, 1)), box)
    before = first.read_bytes()
    second = hand_in(pupil(tmp_path / "home", "Ann", ("halves-2", 4)), box)
    assert (second.name, first.read_bytes()) == ("Ann (2).json", before)
