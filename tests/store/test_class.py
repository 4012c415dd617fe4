"""Hand In, and a folder read as a class."""

import csv
import ctypes
import json
import re
import shutil
import sqlite3
import stat
import sys
from contextlib import closing
from datetime import date
from pathlib import Path, PureWindowsPath

import pytest

from guessgame.model.requests import ForCode, ForDay, ForPuzzle
from guessgame.store import files, folders
from guessgame.store.classes import hand_in as hand_in_file
from guessgame.store.classes import read_class
from guessgame.store.players import account_name
from guessgame.view.tables import classes
from tests.support import (
    AWKWARD_NAMES,
    Dice,
    code_for,
    command,
    contents,
    export_to,
    game_in,
    import_into,
    obey_permissions,
    remove,
    rename,
    store_round,
    stored,
)

CODE = code_for("easy", 42)


def pupil(home, name, *tasks):
    game = game_in(home, Dice(1), player=name)
    for task, *guesses in tasks:
        game.begin(ForCode(task) if task.isupper() else ForPuzzle(task, afresh=True))
        for guess in guesses:
            game.give_up() if guess == "give up" else game.guess(str(guess))
    return game


def hand_in(game, box):
    return hand_in_file(game.store, game.player, box).path


def rows(box):
    return classes.table(read_class(box)).rows


def test_each_pupil_has_a_row_and_a_cell_tells_how_it_went(tmp_path, box):
    for home, (name, *tasks) in enumerate(
        [
            ("Ann", (CODE, 50, 25, 37, 43, 40, 42), ("halves-1", 2, 1)),
            ("Bob", (CODE, *range(1, 11)), (CODE, 42), ("halves-1", 1, 2), ("halves-1", 2, 1)),
            ("Cy", (CODE, 50), ("halves-1", 1, 2), ("eggs-1", 3)),
            ("Di", (CODE, 50, "give up"), (CODE, 42)),
        ]
    ):
        hand_in(pupil(tmp_path / str(home), name, *tasks), box)
    table = classes.table(read_class(box))
    assert [column.one_line_heading for column in table.columns[2:]] == [f"{CODE} Easy", "Halves 1", "Eggs 1"]
    assert [row[1:] for row in table.rows] == [
        ["100 (1)", "won, skill 100, 6 guesses", "solved, 1 try, no slip", "–"],
        ["0 (1)", "lost, skill 0, 10 guesses", "solved, 2 tries, 1 slip", "–"],
        ["– (0)", "unfinished, 1 guess", "not solved, 1 try, 1 slip", "unfinished, 1 try, no slip"],
        ["– (0)", "given up, 1 guess", "–", "–"],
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
    assert rows(box) == [
        ["Ann / Bob [Ann (2).json, Ann.json, Bob.json, zz older.json]", "50 (1)", "won, skill 50, 2 guesses"]
    ]


def test_whatever_lies_in_the_folder_is_read_or_named_and_nothing_changes(folder, tmp_path, box):
    for at, place in enumerate(
        ["BOB.JSON", "Cy.json.txt", "a/b/c/Dee.json", "Eve.json", "a/b/c/d/Deep.json"]
    ):
        (box / place).parent.mkdir(parents=True, exist_ok=True)
        store_round(tmp_path / str(at), 42, name=f"Pupil {at}")
        export_to(tmp_path / str(at), box / place)
    store_round(box / "copied", 42, name="Pupil 5")
    remove(box / "copied")
    store_round(box / "copied", 42, name="Pupil 5")
    export_to(box / "copied", box / "Gus.csv", "csv")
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
    assert re.findall(r"Pupil (\d) \[(.*)]", done.stdout.replace("\\", "/")) == [
        *zip("0123", ["BOB.JSON", "Cy.json.txt", "a/b/c/Dee.json", "Eve.json"], strict=True),
        ("5", "copied/scores.sqlite3"),
    ]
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
    assert import_into(folder, box).added == 2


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
        ("Sam [Sam (3).json, Sam.json]", "won"),
    ]


def test_the_command_asks_a_nameless_pupil_and_names_what_is_wrong(folder, box):
    assert "nothing to hand in" in command("hand-in", box).stderr
    store_round(folder, 42, name=None)
    assert "There is no folder" in command("hand-in", box / "absent", "--name", "Typo").stderr
    assert "Your name: Handed in 1 round" in command("hand-in", box, text="Zoë\n").stdout
    assert (rows(box)[0][0], command("players").stdout) == ("Zoë", f"{account_name()}\n")
    command("hand-in", box, "--name", "Cy")
    assert ([path.name for path in box.glob("Cy*")], stored(folder)[0].player) == (
        ["Cy.json"],
        account_name(),
    )
    rename(game_in(folder), "Ann")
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


def test_import_fails_for_a_folder_only_if_it_has_nothing_to_read_or_a_file_is_refused(tmp_path, box):
    (box / "Ann.csv").write_text("")
    assert command("import", box).returncode == 1
    hand_in(pupil(tmp_path / "home", "Bob", (CODE, 42)), box)
    game_in(box / "never played", player="Cy")
    assert command("import", box).returncode == 0


def test_a_task_marks_its_own_items_and_giving_up_counts_as_nothing(tmp_path, box):
    other = code_for("easy", 50)
    for name, *work in [
        ("Ann", (CODE, 1, 42), ("halves-1", 2, 1), (other, 50)),
        ("Bob", (other, 50)),
        ("Cy", (other, 50), (CODE, 50, "give up"), (CODE, 50, 42), ("halves-1", 1, 2)),
        ("Di", (code_for("hard", 50), 50), (CODE, 50)),
    ]:
        hand_in(pupil(tmp_path / name, name, *work), box)
    text = command("class", box, "--task", f"Halves 1, {other} and {CODE}", "--format", "csv").stdout
    headings, *pupils = csv.reader(text.splitlines(), quoting=csv.QUOTE_NONNUMERIC)
    assert [row[2:4] for row in (headings, *pupils)] == [
        ["Done", "Task skill"],
        [3, 75],
        [1, 100],
        [2, 50],
        [0, ""],
    ]
    assert [heading.split()[0] for heading in headings[4:]] == ["Halves"] * 3 + [other] * 3 + [CODE] * 3
    assert command("class", box, "--task", "grade-3").returncode == 2


def test_days_stand_in_the_order_of_their_dates(tmp_path, box):
    for name, days in (("Ann", (23, 25)), ("Bob", (24, 21, 22))):
        game = pupil(tmp_path / name, name)
        for day in days:
            game.begin(ForDay(date(2024, 12, day)))
            game.guess("1")
        hand_in(game, box)
    assert [day.day for day in read_class(box).items.values()] == [21, 22, 23, 24, 25]


def test_where_files_can_only_be_added_no_draft_stays_behind(tmp_path, box, monkeypatch):
    def refuse(*_paths, **_how):
        raise PermissionError

    game = pupil(tmp_path / "home", "Ann", (CODE, 42))
    for change in ("replace", "rename", "unlink"):
        monkeypatch.setattr(Path, change, refuse)
    for _ in range(4):
        hand_in(game, box)
    group = read_class(box)
    assert (len(list(box.iterdir())), len(group.pupils), group.unread) == (4, 1, [])


@pytest.mark.parametrize("action", ["class", "import"])
def test_a_wrong_folder_is_summed_up_or_refused_and_a_zip_is_to_be_unpacked(box, action, monkeypatch):
    for at in range(40):
        (box / f"{at}.docx").touch()
    few, every = (command(action, box, *flags).stderr for flags in ((), ["--all"]))
    assert (few.count(".docx"), "And 32 more" in few, every.count(".docx")) == (8, True, 40)
    (box / "work.zip").write_bytes(b"PK\x03\x04\xff")
    assert "Unpack it first" in command(action, box / "work.zip").stderr
    monkeypatch.setattr(folders, "MOST_FILES", 40)
    assert "more than 40 files" in str(read_class(box).unread[0][1])
