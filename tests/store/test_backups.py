"""Back Up, Import, Remove and Undo, among computers whose players have the same names."""

import os
import shutil
import stat
import sys
from datetime import datetime

import pytest

from guessgame import InputError
from guessgame.model.notes import Notes
from guessgame.model.requests import ForCode, ForLevel, ForPuzzle, ForTask
from guessgame.store import backups
from guessgame.store.database import Store
from guessgame.store.players import account_name
from guessgame.view import files
from tests.store.test_formats import possessions
from tests.support import (
    FIXTURES,
    Calendar,
    Dice,
    Ledger,
    code_for,
    command,
    contents,
    export_to,
    game_in,
    guesses_of,
    import_into,
    names_in,
    remove,
    rename,
    solve,
    solved_day,
    store_round,
    stored,
    tamper,
)

CODE = code_for("easy", 42)
PRICES = ForPuzzle("prices-9279332618")


def back_up(folder, path):
    backups.back_up(Store(folder), path)
    return path


def test_a_backup_brings_everything_into_an_empty_folder_and_leaves_no_stand_in(folder, tmp_path):
    for day in ("2026-12-22", "2026-12-23"):
        solved_day(folder, day, slips=1).set_preferences(picture="moon", stopwatch=False)
    game_in(folder, player="Cy", child=True)
    game = store_round(folder, 50, "hint")
    game.begin(ForTask((PRICES, ForCode(CODE))))
    game.guess("3")
    game.write_notes(Notes().toggled(game.snapshot().position, 9))
    game_in(new := tmp_path / "new").begin(PRICES)

    assert command("back-up", tmp_path / "stick").returncode == 0
    assert "New here: Ann, Cy." in command("import", tmp_path / "stick", "--data-dir", new).stdout

    assert possessions(new) == possessions(folder)
    (game := game_in(new)).arrive(ForLevel())
    assert game.player.name == "Ann"
    assert game.snapshot().notes.crossed(game.snapshot().position) == {9}
    assert game.under_way is True
    game.begin(ForLevel())
    game.guess("42")
    assert game.snapshot().position.found is True
    assert game.snapshot().position.hints == 1


@pytest.mark.parametrize(
    "target", ["backup", "essay", "export", "a folder", "a link", *("settings.json", "scores.sqlite3")]
)
def test_back_up_replaces_nothing_but_a_backup_that_it_outdoes(folder, tmp_path, target):
    store_round(old := tmp_path / "old", 50)
    store_round(folder, 42)
    path = folder / target if "." in target else tmp_path / target
    match target:
        case "backup":
            back_up(old, path)
        case "essay":
            path.write_text("My summer")
        case "export":
            export_to(folder, path)
        case "a folder":
            path.mkdir()
        case "a link":
            os.link(folder / "settings.json", path) if os.name == "nt" else path.symlink_to(
                folder / "settings.json"
            )
    before = {each: each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()}

    done = command("back-up", path)

    assert done.returncode == 1
    assert done.stdout == ""
    assert str(path) in done.stderr
    assert {each: each.read_bytes() for each in tmp_path.rglob("*") if each.is_file()} == before


def test_back_up_replaces_its_own_earlier_file_unless_that_has_gone_further(folder, tmp_path):
    game, path = store_round(folder, 50), tmp_path / "stick"
    behind = shutil.copytree(folder, tmp_path / "behind")
    back_up(folder, path)
    game.guess("25")
    back_up(folder, path)
    with pytest.raises(InputError, match="holds moves that are not here"):
        back_up(behind, path)
    with pytest.raises(InputError, match="belongs to the data folder"):
        back_up(folder, folder / "scores.sqlite3-journal")
    import_into(behind, path)
    assert guesses_of(stored(behind)[0]) == [50, 25]


@pytest.mark.skipif(os.name != "posix", reason="about modes")
@pytest.mark.parametrize(("mode", "expected"), [(0o600, 0o600), (0o440, 0o640), (0o664, 0o664)])
def test_a_backup_is_as_private_as_the_score_file(folder, tmp_path, mode, expected):
    store_round(folder, 42)
    (folder / "scores.sqlite3").chmod(mode)
    assert stat.S_IMODE(back_up(folder, tmp_path / "stick").stat().st_mode) == expected


def test_a_backup_of_a_damaged_file_can_still_be_imported(folder, tmp_path):
    for _ in range(3):
        store_round(folder, 42)
    tamper(folder, "UPDATE rounds SET secret = 0 WHERE id = 2")
    assert "was damaged" in command("back-up", tmp_path / "stick").stderr
    assert import_into(tmp_path / "new", tmp_path / "stick").added == 2


@pytest.mark.parametrize("carry", [back_up, lambda folder, path: export_to(folder, path) and path])
def test_two_children_with_one_name_stay_two_and_swapping_settles(tmp_path, carry):
    here, there = tmp_path / "here", tmp_path / "there"
    solved_day(here, "2026-12-22", name="Sam")
    solved_day(there, "2026-12-23", name="sam")
    own = possessions(here)["Sam"]

    (report,) = files.imported(import_into(here, carry(there, tmp_path / "1")))

    assert "rename sam (2) to sam" in report
    assert possessions(here)["Sam"] == own
    assert names_in(game_in(here)) == ["Sam", "sam (2)"]
    rename(game_in(here, player="sam (2)"), "Sam")
    for turn in range(3):
        import_into(there, carry(here, tmp_path / f"2-{turn}"))
        assert import_into(here, carry(there, tmp_path / f"3-{turn}")).arrived == []
    assert names_in(game_in(there)) == ["sam"]
    assert stored(there)[0].player == "sam"


def test_a_name_of_full_length_can_arrive_twice(folder, tmp_path):
    for home in ("data", "a", "b"):
        store_round(tmp_path / home, 42, name="x" * 40)
    assert import_into(folder, tmp_path / "a", tmp_path / "b").arrived == [
        "x" * 36 + f" ({n})" for n in (2, 3)
    ]


@pytest.mark.parametrize(
    ("here", "there", "kept", "is_fork"),
    [([], [25], [50, 25], False), ([25], [], [50, 25], False), ([25], [30, 42], [50, 25], True)],
)
def test_of_a_round_in_both_places_a_continuation_wins_and_a_fork_is_reported(
    folder, tmp_path, here, there, kept, is_fork
):
    store_round(folder, 50)
    for home, guesses in ((shutil.copytree(folder, tmp_path / "there"), there), (folder, here)):
        game = game_in(home)
        for guess in guesses:
            game.guess(str(guess))
    report = files.imported(import_into(folder, tmp_path / "there"))
    assert (
        report[1:] == ["Ann played differently here and in the file (Easy). What is here is kept."] * is_fork
    )
    game_in(folder).guess("42")
    assert [guesses_of(record) for record in stored(folder)] == [[*kept, 42]]


def test_an_open_round_from_an_export_goes_on_only_once_a_backup_tells_its_number(folder, tmp_path):
    store_round(there := tmp_path / "there", 50)
    export_to(there, tmp_path / "out.json")
    assert "cannot go on here" in files.imported(import_into(folder, tmp_path / "out.json"))[1]
    assert not game_in(folder).under_way
    import_into(folder, there / "scores.sqlite3", tmp_path / "out.json")
    (game := game_in(folder)).guess("42")
    assert game.snapshot().position.found is True
    assert len(stored(folder)) == 1


def test_undo_brings_back_that_player_alone_and_never_joins_them_to_another(folder):
    for name in ("Ann", "Bob", "Cy"):
        store_round(folder, 42, name=name)
    ann = possessions(folder)["Ann"]
    undo = remove(folder, "Ann")
    remove(folder, "Bob")
    rename(game_in(folder, player="Cy"), "Ann")
    import_into(folder, undo)
    assert [record.player for record in stored(folder)] == ["Ann (2)", "Ann"]
    assert possessions(folder)["Ann (2)"][0] == ann[0]


@pytest.mark.parametrize("who", ["Zebedee", None])
def test_what_was_removed_can_be_read_only_in_its_own_file(folder, who):
    store_round(folder, 42, name="Ann")
    for _ in range(40):
        game = store_round(folder, 77, 66, 55, name="Zebedee")
    rename(game, "ZEBEDEE")
    game.begin(PRICES)
    game.write_notes(Notes().with_bracket(range(1, 3), "QQQQQ"))
    kept_as = remove(folder, who)
    for trace in (b"zebedee", b"77 66", b"qqqqq"):
        assert [name for name, content in contents(folder).items() if trace in content.lower()] == [
            kept_as.name
        ]
    assert names_in(game_in(folder)) == ["Ann" if who else account_name()]


def test_only_this_releases_files_of_removals_and_merges_are_deleted_and_only_after_30_days(folder):
    game_in(folder)
    expiring = ["scores-removed-2027-01-01-100000.sqlite3", "scores-before-merge-2027-01-01-100000-2.sqlite3"]
    staying = [f"scores-{kind}-2027-01-01-100000.sqlite3" for kind in ("backup", "before-upgrade", "damaged")]
    staying += ["scores-removed-1970-01-01-000100.sqlite3", "scores-removed-2027-01-02-100000.sqlite3"]
    for name in (*expiring, *staying):
        (folder / name).touch()
    for today, left in (("2027-01-31", [*expiring, *staying]), ("2027-02-01", staying)):
        game_in(folder, now=Calendar(f"{today}T12:00+00:00"))
        assert {path.name for path in folder.glob("scores-*")} == set(left)


OLDER_COPIES = [
    "scores-backup-2026-01-01-100000.sqlite3",
    "scores-before-upgrade-2026-01-01-100000.sqlite3",
    "scores-damaged-2026-01-01-100000.sqlite3",
    "scores-damaged-2026-01-01-100000.sqlite3-journal",
    "scores-removed-1970-01-01-000100.sqlite3",
    "settings-before-upgrade-2026-01-01-100000-2.json",
    "settings-damaged-2026-01-01-100000.json",
]


@pytest.mark.parametrize("who", ["Ann", None])
def test_the_older_copies_that_a_removal_names_are_deleted_with_its_own(folder, who):
    store_round(folder, 42)
    spared = ["scores-mine.sqlite3", "scores-before-upgrade-2027-01-02-100000.sqlite3"]
    for name in (*OLDER_COPIES, spared[0]):
        (folder / name).touch()
    kept_as = remove(folder, who, datetime(2027, 1, 1))
    (folder / spared[1]).touch()
    if who:
        spared += [name for name in OLDER_COPIES if "before-upgrade" not in name]

    def left_on(day):
        game_in(folder, now=Calendar(f"{day}T12:00+00:00"))
        return {path.name for path in folder.glob("*-*")}

    assert left_on("2027-01-31") >= {*OLDER_COPIES, kept_as.name}
    assert left_on("2027-02-01") == set(spared)


def test_after_an_upgrade_and_clear_no_name_is_left_in_the_folder_after_30_days(folder):
    shutil.copytree(FIXTURES / "format-3", folder, ignore=shutil.ignore_patterns("export.json"))
    names = names_in(game_in(folder))
    remove(folder, now=datetime(2099, 1, 1))
    game_in(folder, now=Calendar("2099-02-01T12:00+00:00"))
    everything = b"".join(contents(folder).values())
    assert [name for name in names if name.encode() in everything] == []


def noted(folder, name, figure, run=range(1, 3)):
    """A game in which that player has written one more bracket."""
    game = game_in(folder, Dice(1), player=name)
    game.begin(PRICES)
    game.write_notes(game.snapshot().notes.with_bracket(run, figure))
    return game


def test_a_merge_puts_two_players_notes_together(folder):
    noted(folder, "Ann", "7")
    noted(folder, "Bob", "8")
    rename(noted(folder, "Bob", "9", range(4, 7)), "Ann")
    game = game_in(folder, player="Ann")
    game.begin(PRICES)
    assert game.snapshot().notes.brackets == ((range(1, 3), "7"), (range(4, 7), "9"))


def test_back_up_keeps_a_backup_that_has_only_notes_until_they_are_here_or_solved(folder, tmp_path):
    noted(tmp_path / "there", "Ann", "7")
    path = back_up(tmp_path / "there", tmp_path / "stick")
    noted(folder, "Bob", "7")
    with pytest.raises(InputError, match="holds notes that are not here"):
        back_up(folder, path)
    import_into(folder, path)
    game = noted(folder, "Ann", "9", range(4, 7))
    back_up(folder, path)
    solve(game)
    back_up(folder, path)
    assert import_into(tmp_path / "new", path).added == 1


def test_an_open_daily_number_in_a_backup_is_not_said_to_come_from_an_export(folder):
    report = files.imported(import_into(folder, FIXTURES / "format-4-under-way" / "backup.sqlite3"))
    assert report[1:] == ["1 unfinished Daily Number cannot go on, since that game is no longer played."]


KILLED_IN_A_DRAFT = """
import os, pathlib, sys
from guessgame.cli import main
pathlib.Path.replace = lambda *_: os._exit(9)
main(sys.argv[1:])
"""


def test_a_draft_that_a_kill_has_left_is_swept_away(folder, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    store_round(tmp_path / "played", 42)
    for arguments in (["cli"], ["back-up", stick / "scores", "--data-dir", tmp_path / "played"]):
        assert command(*arguments, program=[sys.executable, "-c", KILLED_IN_A_DRAFT]).returncode == 9
    drafts = [*tmp_path.rglob("*.tmp")]
    os.utime(*stick.iterdir(), (0, 0))  # Elsewhere, a fresh one might be another program's.
    game_in(folder)
    back_up(folder, stick / "scores")
    assert len(drafts) == 2
    assert [*tmp_path.rglob("*.tmp")] == []


def test_two_removals_in_one_second_each_keep_their_own_file(folder):
    store = store_round(folder, 42, name="Ann").store
    store_round(folder, 42, name="Bob")
    named = backups.removal_file(store, datetime.now())
    kept = [backups.remove(store, player, named, []) for player in Ledger(folder).profiles()]
    assert import_into(folder, *kept).arrived == ["Ann", "Bob"]


def test_a_folder_that_was_only_opened_makes_no_one_player_of_all_who_get_a_copy(folder, tmp_path):
    game_in(folder).add_player("Ann", "", child=False)
    assert import_into(tmp_path / "new", back_up(folder, tmp_path / "stick")).arrived == ["Ann"]
    for name in ("Bob", "Cat"):
        home = shutil.copytree(folder, tmp_path / name)
        rename(store_round(home, 42, name=account_name()), name)
        import_into(tmp_path / "new", home)
    assert [record.player for record in stored(tmp_path / "new")] == ["Bob", "Cat"]


def test_two_programs_that_start_on_an_empty_folder_are_one_player(folder):
    for game in [game_in(folder, Dice(42)) for _ in range(2)]:
        game.guess("42")
    assert [record.player for record in stored(folder)] == [account_name()] * 2


def test_a_code_that_was_open_in_an_export_goes_on(folder, tmp_path):
    command("cli", "--code", CODE, "--data-dir", tmp_path / "there", text="50\n")
    export_to(tmp_path / "there", tmp_path / "out.json")
    import_into(folder, tmp_path / "out.json")
    assert "in 2 attempts" in command("cli", "--code", CODE, text="42\n").stdout


def test_a_round_that_was_passed_over_elsewhere_counts_so_here_too(folder, tmp_path):
    for _ in range(2):
        store_round(tmp_path / "there", 50)
        import_into(folder, tmp_path / "there")
    assert stored(folder) == stored(tmp_path / "there")


@pytest.mark.parametrize("fixture", ["format-1", "format-3"])
@pytest.mark.parametrize("order", [("export.json", "scores.sqlite3"), ("scores.sqlite3", "export.json")])
def test_an_older_store_and_its_export_double_nothing(folder, tmp_path, fixture, order):
    for name in order * 2:
        import_into(folder, FIXTURES / fixture / name)
    opened = shutil.copytree(FIXTURES / fixture, tmp_path / "opened")
    assert names_in(game_in(folder)) == names_in(game_in(opened))
    assert len(stored(folder)) == len(stored(opened))


def test_a_merge_keeps_the_task_and_another_folders_score_file_is_no_backup(folder, tmp_path):
    store_round(folder, 42, name="Sam")
    (game := game_in(folder, player="Sam (2)")).begin(ForTask((PRICES, ForCode(CODE))))
    rename(game, "Sam")
    assert len(game.snapshot().task.items) == 2
    with pytest.raises(InputError, match="data folder"):
        back_up(folder, shutil.copytree(folder, tmp_path / "other") / "scores.sqlite3")
