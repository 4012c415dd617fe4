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
from functools import partial
from pathlib import PureWindowsPath

import pytest

from guessgame.model.requests import ForCode, ForNextItem, ForPuzzle, ForTask
from guessgame.store import files, folders, tasks
from guessgame.store.classes import hand_in as hand_in_file
from guessgame.store.classes import read_class
from guessgame.store.export import save_xlsx
from guessgame.store.players import account_name
from guessgame.view.tables import results
from tests.support import (
    AWKWARD_NAMES,
    ROOT,
    Calendar,
    Dice,
    cells_in,
    code_for,
    command,
    contents,
    export_to,
    game_in,
    import_into,
    names_in,
    obey_permissions,
    remove,
    rename,
    solved_day,
    store_round,
    stored,
)

CODE, SECOND, THIRD = (code_for("easy", secret) for secret in (42, 50, 7))
PERFECT = (CODE, 50, 25, 37, 43, 40, 42)
MONDAY, NEXT_MONDAY = "2026-12-14T10:00+01:00", "2026-12-21T10:00+01:00"


def task_of(text):
    return ForTask(tuple(map(tasks.item_called, text.split())))


def pupil(home, name, *work, task=None, at=MONDAY):
    """They get the task, which is by default all that they play."""
    game = game_in(home, Dice(1), now=Calendar(at), player=name)
    if task != "":
        game.begin(task_of(task or " ".join(dict.fromkeys(word for word, *_moves in work))))
    for word, *moves in work:
        game.begin(ForCode(word) if word.isupper() else ForPuzzle(word, afresh=True))
        for move in moves:
            {"give up": game.give_up, "hint": game.hint}.get(move, partial(game.guess, str(move)))()
    return game


def offered(game):
    return [ForTask(task).text for task in game.store.read(tasks.tasks_to_hand_in, game.player)]


def hand_in(game, box, text=""):
    """That task, or else the only one that Hand In offers."""
    (chosen,) = [text] if text else offered(game)
    return hand_in_file(game.store, game.player, task_of(chosen).items, box, game.now()).path


def table(box, text=""):
    group = read_class(box)
    task = task_of(text).items or group.usual_lesson().task
    return results.of_pupils(group, task, group.pupils(task))


def rows(box, text=""):
    """Without the time of handing in."""
    return [[row[0], *row[2:]] for row in table(box, text).rows]


def test_each_pupil_has_a_row_a_cell_tells_how_it_went_and_stopping_never_pays(tmp_path, box):
    for name, *work in [
        ("Ann", PERFECT, (SECOND, 50), ("halves-1", 2, 1)),
        ("Bob", (CODE, *range(1, 11)), (CODE, 42), ("halves-1", 1, 2), ("halves-1", 2, 1)),
        ("Cy", PERFECT, (SECOND, 1), ("halves-1", 1, 2)),
        ("Di", PERFECT, (SECOND, 1, "give up"), (SECOND, 50), ("halves-1", 2)),
        ("Ed", PERFECT),
        ("Flo", (CODE, 50, "hint", "hint", "hint", 42)),
    ]:
        hand_in(pupil(tmp_path / name, name, *work, task=f"{CODE} {SECOND} halves-1"), box)
    assert [column.one_line_heading for column in table(box).columns] == [
        *(
            "Pupil",
            "Handed in",
            "Done",
            "Task skill",
            "Gold stars",
            f"{CODE} Easy",
            f"{SECOND} Easy",
            "Halves 1",
        )
    ]
    assert rows(box) == [
        ["Ann", "3 of 3", "100", "1", "in 6, skill 100", "in 1, skill 100", "no slip"],
        ["Bob", "2 of 3", "0", "0", "lost, skill 0", "–", "1 slip"],
        ["Cy", "1 of 3", "50", "0", "in 6, skill 100", "unfinished", "not solved"],
        ["Di", "2 of 3", "50", "0", "in 6, skill 100", "given up", "unfinished"],
        ["Ed", "1 of 3", "50", "0", "in 6, skill 100", "–", "–"],
        ["Flo", "1 of 3", "25", "0", "in 2, 3 hints, skill 50", "–", "–"],
    ]
    *_others, flo = csv.DictReader(command("class", box, "--format", "csv").stdout.splitlines())
    assert list(flo.items())[2:11] == [
        *(("Handed in", "2026-12-14 10:00:00"), ("Done", "1"), ("Task skill", "25"), ("Gold stars", "0")),
        *zip(
            (f"{CODE} Easy{part}" for part in ("", ", Attempts", ", Hints", ", Skill", ", Date")),
            ("Won", "2", "3", "50", ""),
            strict=True,
        ),
    ]
    assert command("class", box, "--task", "grade-3").returncode == 2


def test_hand_in_sends_the_task_and_nothing_else(folder, box):
    store_round(folder, 42)
    solved_day(folder, "2026-12-14")
    pupil(folder, "Bob", (CODE, 42))
    game = pupil(folder, "Ann", (SECOND, 50), ("halves-1", 2, 1), (CODE, 50), task=f"halves-1 {CODE} eggs-1")
    sent = json.loads(hand_in(game, box).read_bytes())
    assert [(each["player"], each["code"] or each["level"]) for each in sent.pop("rounds")] == [
        ("Ann", "halves-1"),
        ("Ann", CODE),
    ]
    moment = "2026-12-14T10:00:00+01:00"
    assert sent == {"task": ["halves-1", CODE, "eggs-1"], "given_at": moment, "handed_in_at": moment}


def test_a_list_and_a_lone_item_are_each_due_until_handed_in_and_again_after_a_move(folder, box):
    whole = f"halves-1 {CODE} {THIRD}"
    game = pupil(folder, "Ann", (CODE, 42), task=whole)
    assert offered(game) == [whole]
    hand_in(game, box)
    assert offered(game) == [whole]
    game = pupil(folder, "Ann", (SECOND, 50))
    assert offered(game) == [SECOND]
    game.begin(ForNextItem())
    game.guess("2")
    assert offered(game) == [whole, SECOND]
    for task, left in ((SECOND, whole), (whole, whole), (CODE, CODE)):
        hand_in(game, box, task)
        assert offered(game) == [left]
    game.begin(task_of(SECOND))
    game.guess("1")
    assert offered(game) == [SECOND]
    game.begin(task_of("eggs-1 eggs-2"))
    assert offered(game) == ["eggs-1 eggs-2"]


def test_what_is_due_comes_through_a_backup(folder, tmp_path):
    pupil(folder, "Ann", (CODE, 42), task=f"halves-1 {CODE}")
    pupil(folder, "Ann", (SECOND, 50))
    import_into(tmp_path / "new", folder)
    assert offered(game_in(tmp_path / "new")) == [f"halves-1 {CODE}", SECOND]


def test_with_two_tasks_due_the_terminal_names_both_and_sends_neither(folder, box):
    command("cli", "--name", "Ann", "--code", "Halves 1-2", text="2\n")
    command("cli", "--code", CODE, text="42\n")
    done = command("hand-in", box)
    assert done.returncode == 1
    assert f"[Halves 1-2] and [{CODE}]" in done.stderr
    assert contents(box) == {}
    assert command("hand-in", box, "--task", f"[{CODE}]").returncode == 0
    assert "2 items: Halves 1, Halves 2" in command("hand-in", box).stdout


def test_the_next_lesson_changes_nothing_in_the_last_whoever_sits_where(tmp_path, box):
    first, second = f"{CODE} {SECOND}", f"{CODE} {THIRD} halves-1"
    hand_in(pupil(tmp_path / "a", "Ann", PERFECT, (SECOND, 1), task=first), box)
    hand_in(pupil(tmp_path / "b", "Bob", (CODE, 50), task=first), box)
    before = table(box).spreadsheet()

    hand_in(pupil(tmp_path / "c", "Ann", (THIRD, 7), task=second, at=NEXT_MONDAY), box)
    assert table(box).spreadsheet() == before  # One pupil's task does not hide the class's.
    hand_in(pupil(tmp_path / "b", "Bob", (CODE, 42), (THIRD, 7), task=second, at=NEXT_MONDAY), box)

    assert table(box, first).spreadsheet() == before
    assert [row[:2] + row[4:5] for row in rows(box)] == [
        ["Ann", "1 of 3", "–"],
        ["Bob", "2 of 3", "in 2, skill 79, 2026-12-14"],
    ]
    assert [(lesson.task, lesson.day.day) for lesson in read_class(box).lessons()] == [
        (task_of(second).items, 21),
        (task_of(first).items, 14),
    ]


def test_a_pupil_with_another_task_is_set_apart_and_a_pasted_task_takes_all_tries(tmp_path, box):
    for name, task in [("Zoe", "1 2"), ("Émile", "1 2"), ("Cy", "1 2 3"), ("Di", "3 4")]:
        keys = " ".join(f"halves-{serial}" for serial in task.split())
        hand_in(pupil(tmp_path / name, name, ("halves-1", 2, 1), ("halves-3", 8), task=keys), box)
    assert rows(box) == [
        ["Émile", "", "1 of 2", "1", "no slip", "–"],
        ["Zoe", "", "1 of 2", "1", "no slip", "–"],
        ["Cy", "Halves 1-3", "1 of 2", "1", "no slip", "–"],
    ]
    assert table(box).columns[2].heading == "Other task"
    assert "2 pupils; 0 have finished; 1 more with another task" in command("class", box).stdout
    assert [row[:2] for row in rows(box, "halves-3 eggs-1")] == [["Cy", "0 of 2"], ["Di", "0 of 2"]]


def test_of_one_days_tasks_the_one_that_most_pupils_hold_is_on_show(tmp_path, box):
    whole, last_two = f"{CODE} {SECOND} {THIRD}", f"{SECOND} {THIRD}"
    for seat in range(5):
        task, at = (whole, MONDAY) if seat < 3 else (last_two, "2026-12-14T11:00+01:00")
        hand_in(pupil(tmp_path / str(seat), f"P{seat}", (SECOND, 50), (THIRD, 7), task=task, at=at), box)
    assert [results.listed_lesson(lesson) for lesson in read_class(box).lessons()] == [
        f"2026-12-14, 3 pupils: {CODE}, {SECOND}, {THIRD}",
        f"2026-12-14, 2 pupils: {SECOND}, {THIRD}",
    ]
    assert [row[1:3] for row in rows(box)] == [["", "2 of 3"]] * 3 + [[f"{SECOND}, {THIRD}", "2 of 3"]] * 2


@pytest.mark.parametrize(
    ("home", "at", "listed"), [("Sam", MONDAY, 2), ("other Sam", MONDAY, 3), ("other Sam", NEXT_MONDAY, 2)]
)
def test_a_name_gets_a_second_row_only_for_another_player_on_one_of_the_tasks_days(
    tmp_path, box, home, at, listed
):
    for name in ("Ann", "Sam"):
        hand_in(pupil(tmp_path / name, name, (CODE, 42), (SECOND, 50)), box)
    hand_in(pupil(tmp_path / home, "Sam", (CODE, 42), (THIRD, 7), at=at), box)
    assert len(rows(box, f"{CODE} {SECOND}")) == listed


def test_a_row_that_is_set_apart_takes_later_work_at_its_task_and_none_from_other_lessons(tmp_path, box):
    for name, task in (("Ann", f"{CODE} {SECOND}"), ("Cy", f"{CODE} {SECOND} {THIRD}")):
        hand_in(pupil(tmp_path / name, name, (CODE, 42), task=task), box)
    hand_in(pupil(tmp_path / "Cy", "Cy", (SECOND, 50), task="", at="2026-12-15T10:00+01:00"), box)
    hand_in(pupil(tmp_path / "Cy", "Cy", (CODE, 42), ("eggs-1", 3), at=NEXT_MONDAY), box)
    assert [(row[0], row[2]) for row in rows(box, f"{CODE} {SECOND}")] == [
        ("Ann", "1 of 2"),
        ("Cy", "2 of 2"),
    ]


def test_items_that_were_handed_in_one_at_a_time_make_one_row(tmp_path, box):
    for name in ("Ann", "Bob"):
        hand_in(pupil(tmp_path / name, name, PERFECT, (SECOND, 50)), box)
    for work in (PERFECT, (SECOND, 50)):
        hand_in(pupil(tmp_path / "Cy", "Cy", work), box)
    name, other_task, *marks = rows(box)[-1]
    assert name == "Cy"
    assert sorted(other_task.split("; ")) == sorted([CODE, SECOND])
    assert marks[:2] == ["2 of 2", "100"]


def test_rows_that_share_a_try_and_empty_files_are_named(folder, box):
    task = "halves-1 halves-2"
    for name, work in (("Ann", ("halves-1", 2, 1)), ("Bob", ("halves-2", 4, 2, 1))):
        pupil(folder, account_name(), work, task=task)
        command("hand-in", box, "--name", name)
    (box / "Cy.json").touch()
    done = command("class", box)
    assert done.stdout.splitlines()[-1] == "The same try is in each of these rows: Ann, Bob."
    assert "Cy.json was not read. It is empty." in done.stderr


def test_a_solve_from_before_the_task_shows_its_date(folder, box):
    pupil(folder, "Ann", ("halves-1", 2, 1), task="", at="2026-11-20T17:00+01:00")
    hand_in(pupil(folder, "Ann", ("halves-2", 4, 2, 1), task="halves-1 halves-2"), box)
    assert rows(box) == [["Ann", "2 of 2", "2", "no slip, 2026-11-20", "no slip"]]


@pytest.mark.parametrize(
    "tested", [(THIRD, 7), ("halves-1", 2, 1)], ids=["another round", "an item of the task"]
)
@pytest.mark.parametrize("names", [("Ann", "Bob"), ("Sam", "Sam")])
def test_one_data_folder_on_every_computer_joins_no_pupils(tmp_path, box, tested, names):
    pupil(tmp_path / "image", "Test", tested, at="2026-09-01T10:00+01:00")
    for seat, (name, work) in enumerate(zip(names, (PERFECT, (CODE, 1)), strict=True)):
        rename(game_in(home := shutil.copytree(tmp_path / "image", tmp_path / str(seat))), name)
        hand_in(pupil(home, name, work, task=f"halves-1 {CODE}"), box)
    assert sorted(row[2] for row in rows(box)) == ["0", "100"]


def test_files_that_share_a_try_are_one_pupil_its_furthest_state_counts_and_no_figure_is_believed(
    tmp_path, box
):
    game = pupil(tmp_path / "home", "Ann", (CODE, 1))
    hand_in(game, box).rename(box / "zz older.json")
    game.guess("42")
    sent = hand_in(game, box).read_text()
    (box / "Bob.json").write_text(sent.replace('"Ann"', '"Bob"').replace('"skill": 50.0', '"skill": 100'))
    assert rows(box) == [["Ann / Bob [Ann.json, Bob.json, zz older.json]", "1 of 1", "50", "in 2, skill 50"]]


def test_namesakes_stand_together_and_are_told_apart_by_their_files(tmp_path, box):
    for home, name in enumerate(("Cy", "Dee", "cy")):
        hand_in(pupil(tmp_path / str(home), name, (CODE, 42)), box)
    assert [row[0].lower()[:6] for row in rows(box)] == ["cy [cy", "cy [cy", "dee"]


def test_files_of_release_5_bring_their_task_and_give_their_cells():
    assert rows(ROOT / "tests/released/handed-in-5.0.0") == [
        ["Zoë (2)", "1 of 3", "50", "0", "in 1, skill 100", "–", "–"],
        ["李明", "2 of 3", "50", "1", "in 2, 1 hint, skill 100", "no slip", "unfinished"],
    ]


def test_files_of_release_4_give_their_cells_and_can_be_imported_beside_new_ones(folder, tmp_path, box):
    shutil.copytree(ROOT / "tests/released/handed-in-4.0.0", box, dirs_exist_ok=True)
    cells = [["in 3, skill 98", "no slip"], ["in 2, 1 hint, skill 100", "not solved"]]
    assert [row[-2:] for row in rows(box)] == [row[-2:] for row in rows(box, f"{CODE} halves-1")] == cells
    hand_in(pupil(tmp_path / "home", "Cy", (SECOND, 50), (CODE, 42)), box)
    assert [row[0] for row in rows(box)] == ["Ann", "Bob", "Cy"]
    assert [row[-2:] for row in rows(box, f"{CODE} halves-1")][:2] == cells
    assert sorted(import_into(folder, box).arrived) == ["Ann", "Bob", "Cy"]


@pytest.mark.parametrize(
    "change",
    [
        {"task": []},
        {"task": ["easy"]},
        {"task": "x"},
        {"handed_in_at": 7},
        {"given_at": "today"},
        {"task": [CODE] * 51},
    ],
)
def test_a_file_whose_task_was_edited_is_named(tmp_path, box, change):
    path = hand_in(pupil(tmp_path / "home", "Ann", (CODE, 42)), box)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    group = read_class(box)
    assert group.papers == []
    assert [unread for unread, _cause in group.unread] == [path]


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's permissions")
def test_hand_in_only_adds_files_and_reads_none(folder, box):
    game = pupil(folder, "Sam", (CODE, 50))
    box.chmod(0o300)
    for guess in (25, 42):
        game.guess(str(guess))
        assert command("hand-in", box, preexec_fn=obey_permissions).returncode == 0
        for path in box.iterdir():
            path.chmod(0o400)
    box.chmod(0o700)
    assert sorted(contents(box)) == ["Sam (2).json", "Sam.json"]
    assert rows(box) == [["Sam", "1 of 1", "98", "in 3, skill 98"]]


def test_the_command_signs_for_the_account_renames_nobody_and_names_what_is_wrong(folder, box):
    assert "no task" in command("hand-in", box).stderr
    store_round(folder, 42, name=None)
    assert "has not tried this task" in command("hand-in", box, "--task", "Eggs 1", "--name", "Zoë").stderr
    command("cli", "--code", CODE, text="42\n")
    assert "There is no folder" in command("hand-in", box / "absent", "--name", "Typo").stderr
    assert f"Your name: 1 item: {CODE}\nHanded in 1 round" in command("hand-in", box, text="Zoë\n").stdout
    command("hand-in", box, "--name", "Cy")
    assert sorted(contents(box)) == ["Cy.json", "Zoë.json"]
    assert names_in(game_in(folder)) == [account_name()]
    rename(game_in(folder), "Ann")
    assert 'no player called "Bob"' in command("hand-in", box, "--name", "Bob").stderr
    assert command("class", box / "absent").returncode == 1


def test_a_mistyped_name_never_hands_in_the_tries_of_the_accounts_player(folder, box):
    pupil(folder, "Ann", (CODE, 42))
    pupil(folder, account_name(), (CODE, 1))
    done = command("hand-in", box, "--name", "Anne")
    assert done.returncode == 1
    assert 'no player called "Anne"' in done.stderr
    assert contents(box) == {}
    command("hand-in", box, text="Bob\n")
    assert [row[0] for row in rows(box)] == ["Bob"]


def test_without_a_task_days_stand_in_the_order_of_their_dates(box):
    for name, days in (("Ann", (23, 25)), ("Bob", (24, 21, 22))):
        for day in days:
            solved_day(box / name, f"2024-12-{day}", name=name)
    assert [column.heading[8:10] for column in table(box).columns[4:]] == ["21", "22", "23", "24", "25"]


def test_rounds_in_a_wal_companion_are_read(folder, tmp_path, box):
    store_round(tmp_path / "home", 42)
    with closing(sqlite3.connect(tmp_path / "home" / "scores.sqlite3")) as viewer:
        viewer.execute("PRAGMA journal_mode = WAL")
        viewer.execute("SELECT count(*) FROM rounds").fetchall()
        store_round(tmp_path / "home", 50, 42)
        for name in ("scores.sqlite3", "scores.sqlite3-wal"):
            shutil.copy(tmp_path / "home" / name, box)
    assert import_into(folder, box).added == 2


def test_a_draft_has_no_name_that_a_network_share_would_hide(box):
    with files.replacing(box / "Ann.json") as draft:
        assert not draft.name.startswith(".")


@pytest.mark.skipif(sys.platform != "win32", reason="uses Windows's mark for hidden files")
def test_the_hidden_mark_hides_litter_but_no_pupil(tmp_path, box):
    hand_in(pupil(tmp_path / "home", "Ann", (CODE, 42)), box)
    (box / "~$marks.xlsx").touch()
    for path in box.iterdir():
        assert ctypes.windll.kernel32.SetFileAttributesW(str(path), stat.FILE_ATTRIBUTE_HIDDEN)
    assert [row[0] for row in rows(box)] == ["Ann"]
    assert read_class(box).unread == []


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
    assert done.returncode == 2
    assert "from 1 to 100" in done.stderr


def test_import_fails_for_a_folder_only_if_it_has_nothing_to_read_or_a_file_is_refused(tmp_path, box):
    (box / "Ann.csv").write_text("")
    assert command("import", box).returncode == 1
    hand_in(pupil(tmp_path / "home", "Bob", (CODE, 42)), box)
    game_in(box / "never played", player="Cy")
    assert command("import", box).returncode == 0


@pytest.mark.parametrize("action", ["class", "import"])
def test_a_wrong_folder_is_summed_up_or_refused_and_a_zip_is_to_be_unpacked(box, action, monkeypatch):
    for at in range(40):
        (box / f"{at}.docx").touch()
    few, every = (command(action, box, *flags).stderr for flags in ((), ["--all"]))
    assert few.count(".docx") == 8
    assert "And 32 more" in few
    assert every.count(".docx") == 40
    (box / "work.zip").write_bytes(b"PK\x03\x04\xff")
    assert "Unpack it first" in command(action, box / "work.zip").stderr
    monkeypatch.setattr(folders, "MOST_FILES", 40)
    assert "more than 40 files" in str(read_class(box).unread[0][1])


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
        "<r>&</r>",
        "{=A1}",
        "😀" * 40,
    ],
)
def test_a_name_stays_a_harmless_file_and_text_in_a_spreadsheet(tmp_path, box, name):
    path = hand_in(pupil(tmp_path / "home", name, (CODE, 42)), box)
    assert list(box.iterdir()) == [path]
    assert rows(box)[0][0] == name
    assert PureWindowsPath(path.name).name == path.name
    assert path.name.split(".")[0].upper() not in ("CON", "NUL", "")
    assert set(path.name).isdisjoint('<>:"|?*')
    _headings, cells = csv.reader(command("class", box, "--format", "csv").stdout.splitlines())
    assert cells[0] == (f"'{name}" if name in ("=1+1", "007") else name)
    assert not cells[1].startswith("=")
    save_xlsx(table(box).spreadsheet(), tmp_path / "marks.xlsx")
    assert cells_in(tmp_path / "marks.xlsx")[1][:5] == [
        name,
        path.name,
        pytest.approx(46370 + 10 / 24),
        1,
        100,
    ]


def test_whatever_lies_in_the_folder_is_read_or_named_and_nothing_changes(folder, tmp_path, box):
    for at, place in enumerate(
        ["BOB.JSON", "Cy.json.txt", "a/b/c/Dee.json", "Eve.json", "a/b/c/d/Deep.json"]
    ):
        (box / place).parent.mkdir(parents=True, exist_ok=True)
        pupil(tmp_path / str(at), f"Pupil {at}", (CODE, 42))
        export_to(tmp_path / str(at), box / place)
    pupil(box / "copied", "Pupil 5", (CODE, 42))
    remove(box / "copied")
    pupil(box / "copied", "Pupil 5", (CODE, 42))
    (box / "Gus.csv").write_text(command("export", "--format", "csv", "--data-dir", box / "copied").stdout)
    (box / "Hal").mkdir()
    for name, content in {
        "._Ann.json": "x",
        "Ida.json": "[{",
        "Jo.json": "[]",
        "Kim.zip": "PK",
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
        line.replace("\\", "/").split(" was not read. ")[0] for line in sorted(done.stderr.splitlines()[:-1])
    ] == [*("Gus.csv", "Hal", "Ida.json", "Jo.json", "Kim.zip", "Lu.docx", "a/b/c/d")]
    assert done.returncode == 0
    assert contents(box / "copied") == before
    assert not folder.exists()
    imported = command("import", box)
    assert len(stored(folder)) == 5
    assert len(imported.stderr.splitlines()) == 6


def test_a_pupil_who_adds_nothing_to_an_images_tries_gets_no_others_mark(tmp_path, box):
    pupil(tmp_path / "image", "Test", (CODE, 42), task=f"{CODE} {SECOND}")
    for name, *work in [("Ann", (SECOND, 50)), ("Bob",)]:
        rename(game_in(home := shutil.copytree(tmp_path / "image", tmp_path / name)), name)
        hand_in(pupil(home, name, *work, task=f"{CODE} {SECOND}"), box)
    assert [row[:3] for row in rows(box)] == [["Ann", "2 of 2", "100"], ["Bob", "1 of 2", "50"]]


@pytest.mark.parametrize("second", [SECOND, f"{CODE} {SECOND} {THIRD}"], ids=["a part", "more"])
def test_a_lesson_that_is_part_of_another_keeps_to_itself(tmp_path, box, second):
    for name in ("Ann", "Bob", "Absent"):
        hand_in(pupil(tmp_path / name, name, (CODE, 42), (SECOND, 50)), box)
    before = rows(box)
    for name in ("Ann", "Bob"):
        hand_in(pupil(tmp_path / "seats" / name, name, (SECOND, 1), task=second, at=NEXT_MONDAY), box)
    assert rows(box, f"{CODE} {SECOND}") == before
    assert [row[:2] for row in rows(box)] == [["Ann", ""], ["Bob", ""], ["Absent", f"{CODE}, {SECOND}"]]


def test_an_item_that_is_caught_up_with_alone_stays_in_its_task_and_an_old_slip_has_its_date(folder, box):
    pupil(folder, "Ann", ("halves-1", 1, 2), task="", at="2026-11-01T17:00+01:00")
    hand_in(pupil(folder, "Ann", ("halves-1", 2, 1), task=f"halves-1 {CODE}"), box)
    hand_in(pupil(folder, "Ann", (CODE, 42), at=NEXT_MONDAY), box, f"halves-1 {CODE}")
    assert rows(box) == [["Ann", "2 of 2", "100", "0", "1 slip, 2026-11-01", "in 1, skill 100"]]
