"""Whatever a release stored must open whole in every later one."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from guessgame import LEVELS
from guessgame.model.daily import daily_puzzle
from guessgame.model.notes import Notes
from guessgame.model.requests import ForCode, ForDay, ForLevel, ForPuzzle, ForTask
from guessgame.store import options, tasks
from guessgame.store.players import account_name
from guessgame.store.puzzles import Mark
from guessgame.store.settings import Settings
from guessgame.store.trouble import UnavailableError
from tests.store.test_class import offered
from tests.support import (
    FIXTURES,
    FORMAT,
    Calendar,
    Clock,
    Dice,
    Ledger,
    code_for,
    contents,
    exported,
    game_in,
    guesses_of,
    import_into,
    ledger_of,
    store_round,
    stored,
    tamper,
    unfinished,
    without_owner,
)


def layout(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


@pytest.fixture
def format_1(folder):
    return shutil.copytree(FIXTURES / "format-1", folder)


@pytest.mark.parametrize("fixture", sorted(FIXTURES.iterdir()), ids=lambda path: path.name)
def test_every_fixture_opens_whole(fixture, folder):
    shutil.copytree(fixture, folder)
    expected = json.loads((fixture / "export.json").read_bytes())
    if fixture.name == "format-3-stars":  # Bob's solve by its key keeps the day that it was shown on.
        next(row for row in expected if row["player"] == "Bob")["day"] = "2026-12-23"
    assert [{key: row[key] for key in expected[0]} for row in exported()] == expected
    assert not list(folder.glob("*damaged*"))


def test_an_old_round_can_be_finished_and_old_settings_hold(format_1):
    game = game_in(format_1)
    assert game.player.name == "Zoë"
    assert game.settings[options.THEME] == "dark"
    assert game.player.level_called("custom").rules.chances == 100
    game = game_in(format_1, player="<b>x</b>")
    waiting = unfinished(game)
    game.resume(waiting)
    game.guess(str(waiting.round.secret))
    assert guesses_of(game.snapshot().ending.record) == [500, waiting.round.secret]


def test_a_migration_runs_after_a_backup(format_1):
    before = layout(format_1 / "scores.sqlite3")
    assert stored(format_1)
    assert layout(format_1 / "scores.sqlite3")[0] == FORMAT
    assert [layout(backup) for backup in format_1.glob("scores-before-upgrade-*")] == [before]


@pytest.mark.parametrize("first_bytes", [b"", b"\xa5" * 200])
def test_a_damaged_file_of_an_older_format_is_rescued(format_1, tmp_path, first_bytes):
    whole = stored(shutil.copytree(format_1, tmp_path / "whole"))
    tamper(format_1, f"UPDATE rounds SET started_at = x'ff', player = x'ff' WHERE uid = '{whole[0].uid}'")
    with (format_1 / "scores.sqlite3").open("r+b") as file:
        file.write(first_bytes)
    assert without_owner(stored(format_1)) == without_owner(whole[1:])


def test_a_failed_upgrade_changes_nothing(format_1, monkeypatch):
    before = contents(format_1)
    monkeypatch.setattr(
        "guessgame.store.upgrade._SET_PRACTICE_AND_PASSED_OVER", "SELECT nothing FROM nowhere"
    )
    with pytest.raises((sqlite3.OperationalError, UnavailableError)):
        stored(format_1)
    assert contents(format_1) == before | {"scores.sqlite3.lock": b""}


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff\xfe{",
        b"[1]",
        b"[" * 100_000,
        b'{"level": "custom", "custom": [9, 1, "x"], "theme": 4, "name": "\\u0007"}',
    ],
    ids=range(5),
)
def test_broken_settings_fall_back_to_defaults(folder, content):
    folder.mkdir()
    (folder / "settings.json").write_bytes(content)
    settings = Settings(folder)
    assert game_in(folder).places.usual_level == LEVELS["easy"]
    assert settings[options.THEME] == "system"
    assert game_in(folder).player.name == account_name()


def test_two_programs_keep_each_others_settings(folder):
    first, second = Settings(folder), Settings(folder)
    first[options.THEME] = "dark"
    second[options.LANGUAGE] = "de"
    assert Settings(folder)[options.THEME] == "dark"
    assert Settings(folder)[options.LANGUAGE] == "de"


def what_counts(folder):
    return [(row["practice"], row["passed_over"]) for row in exported("--data-dir", folder)]


def test_format_2_gets_its_facts_by_the_released_rule_however_it_arrives(folder, tmp_path):
    expected = [(False, False), (True, False), (False, True), *[(False, False)] * 10]
    damaged = shutil.copytree(FIXTURES / "format-2", tmp_path / "damaged")
    with (damaged / "scores.sqlite3").open("r+b") as file:
        file.write(b"\xa5" * 200)
    assert what_counts(shutil.copytree(FIXTURES / "format-2", folder)) == what_counts(damaged) == expected
    import_into(tmp_path / "from-file", FIXTURES / "format-2/scores.sqlite3")
    assert what_counts(tmp_path / "from-file") == expected
    import_into(tmp_path / "from-export", FIXTURES / "format-2/export.json")
    assert what_counts(tmp_path / "from-export")[:2] == expected[:2]


def test_format_1_goes_by_its_rows_and_not_by_its_clock(format_1):
    tamper(format_1, "UPDATE rounds SET started_at = '2001-01-01T00:00:00+00:00' WHERE result = 'unfinished'")
    tamper(format_1, "UPDATE rounds SET player = 'Ann', id = id + 100 * (result = 'unfinished')")
    game = game_in(format_1, player="Ann")
    game.arrive(ForLevel())
    assert game.snapshot().level.key == "thousand"
    assert game.under_way is True


def test_a_loss_that_format_2_had_cleared_does_not_come_back(folder):
    shutil.copytree(FIXTURES / "format-2", folder)
    tamper(folder, "INSERT INTO clearings SELECT 'backup', begun FROM rounds WHERE id = 3")
    tamper(folder, "DELETE FROM rounds WHERE result != 'unfinished'")
    game = store_round(folder, 42, level="hard", name="Zoë")
    assert ledger_of(game).statistics(LEVELS["hard"].ruleset, "Zoë")[:2] == (1, 1)
    assert len(stored(folder)) == 4


def test_format_3_keeps_its_players_their_choices_and_their_stars(folder):
    game = game_in(shutil.copytree(FIXTURES / "format-3", folder), player="<b>x</b>")
    game.arrive(ForLevel())
    assert game.places.usual_level.rules.low == -20
    assert game.snapshot().level.key == "liar-3"
    assert game.under_way is True
    assert ledger_of(game).profile("Never Played").picture == "rocket"
    tries = ledger_of(game).tries("李明", ["halves-1", "prices-9279332618"])
    assert [each.mark for each in tries.values()] == [Mark.GOLD, Mark.SOLVED]


def test_format_4_keeps_its_players_notes_task_and_stars(folder):
    game = game_in(shutil.copytree(FIXTURES / "format-4", folder))
    game.arrive(ForLevel())
    assert game.snapshot().notes == Notes().with_bracket(range(4, 6), "12").toggled(
        game.snapshot().position, 9
    )
    tries = ledger_of(game).tries("Zoë", [date(2026, 12, 23), date(2026, 12, 24)])
    assert [each.mark for each in tries.values()] == [Mark.GOLD, Mark.SOLVED]
    assert ledger_of(game).profile("李明").task == "W1N4-1HYG eggs-1"
    assert ledger_of(game).profile("<b>x</b>").child is True
    assert ledger_of(game).profile("Never Played").picture == "rocket"


def test_going_on_with_a_task_of_format_4_does_not_make_the_work_so_far_look_older_than_it(folder):
    game = game_in(shutil.copytree(FIXTURES / "format-4", folder), player="李明")
    task = tasks.entered_by(game.player).latest_list
    game.begin(ForTask(task))
    assert game.store.read(tasks.given_at, game.player, task) is None


def stars(scores, name):
    puzzles = ("halves-3", "eggs-1", "echo-1", date(2026, 12, 22), date(2026, 12, 23))
    return [(tries.how_many, tries.slips) for tries in scores.tries(name, puzzles).values() if tries.solved]


@pytest.mark.parametrize("way", ["upgrade", "import", "rescue"])
def test_format_3_keeps_every_star_and_picture_that_it_showed(folder, way):
    """With imported slips, a clock set back, a merge, a day solved by its key and an invisible name."""
    if way == "import":
        import_into(folder, FIXTURES / "format-3-stars/scores.sqlite3")
    else:
        shutil.copytree(FIXTURES / "format-3-stars", folder)
    if way == "rescue":
        tamper(folder, "DROP INDEX by_player")
    scores = Ledger(folder)
    assert stars(scores, "Ann") == [(1, 0), (2, 1), (2, 1), (2, 1), (1, 0)]
    assert scores.tries("Bob", [daily_puzzle(date(2026, 12, 23)).key]).popitem()[1].mark is Mark.GOLD
    assert stars(scores, "Bob") == [(1, 0)] or way == "rescue"
    assert [each.name for each in scores.profiles()] == ["\u3164", "Ann", "Bob", "Cy"]
    assert scores.profile("Bob")[2:4] == ("moon", "ten")
    assert scores.profile("Bob").stopwatch is False
    assert scores.profile("Cy").picture == "rabbit" or way == "import"


def test_an_export_of_format_3_gets_its_stars_within_that_file_alone(folder):
    halves = game_in(folder, player="Ann")
    halves.begin(ForPuzzle("eggs-1"))
    halves.guess("1")
    import_into(folder, FIXTURES / "format-3-stars/export.json")
    assert stars(Ledger(folder), "Ann (2)") == [(3, 2), (1, 0), (2, 1), (2, 1), (1, 0)]


def test_the_settings_lose_the_players_once_the_score_file_has_them(folder):
    shutil.copytree(FIXTURES / "format-3", folder)
    game_in(folder)
    (kept,) = folder.glob("settings-before-upgrade-*")
    assert kept.read_bytes() == (FIXTURES / "format-3/settings.json").read_bytes()
    assert json.loads((folder / "settings.json").read_bytes()).keys() == {"player"}


def test_players_of_format_3_who_never_had_a_score_file_are_kept(folder):
    shutil.copytree(FIXTURES / "format-3", folder, ignore=shutil.ignore_patterns("scores*"))
    assert len(Ledger(folder).profiles()) == 4
    store_round(folder, 42, name="New")
    assert len(Ledger(folder).profiles()) == 5
    assert Ledger(folder).profile("李明").level == "one-lie"


def possessions(folder):
    """All that each player has, by their name."""
    ledger = Ledger(folder, lambda: date(2026, 12, 24))
    notes = "SELECT puzzle, notes FROM notes WHERE player_uid = ?"
    return {
        player.name: (
            player[2:],
            [record._replace(player_uid="") for record in stored(folder) if record.player_uid == player.uid],
            ledger.dailies(player.name),
            ledger.store.read(lambda db, uid=player.uid: db.rows(notes, uid)),
        )
        for player in ledger.profiles()
    }


@pytest.mark.parametrize("fixture", sorted(FIXTURES.iterdir()), ids=lambda path: path.name)
def test_a_store_its_backup_and_its_export_all_give_what_the_store_opens_with(fixture, tmp_path):
    opened = possessions(shutil.copytree(fixture, tmp_path / "opened"))
    for source in fixture.glob("*.sqlite3"):
        before = contents(fixture)
        assert import_into(tmp_path / source.stem, source).refused == []
        imported = possessions(tmp_path / source.stem)
        if (
            source.name == "backup.sqlite3"
        ):  # It has no settings beside it, and so not the computer's custom level.
            imported = {name: (opened[name][0], *rest) for name, (_choices, *rest) in imported.items()}
        assert imported == opened
        assert contents(fixture) == before

    entries = json.loads((fixture / "export.json").read_bytes())
    report = import_into(tmp_path / "export", fixture / "export.json")
    untold = [each for each in entries if each["result"] == "unfinished" and "stand_in" not in each]
    assert report.refused == []
    assert report.added + len(report.skipped) == len(entries)
    assert len(report.skipped) <= len(untold)
    there = exported("--data-dir", tmp_path / "export")
    for entry in (each for each in entries if each not in untold):
        assert any(entry.items() <= (each | {"day": entry["day"]}).items() for each in there), entry
    for name, (_choices, _rounds, dailies, _notes) in possessions(tmp_path / "export").items():
        assert dailies == opened[name][2]
    assert import_into(tmp_path / "export", fixture / "export.json").added == 0


@pytest.mark.parametrize("way", ["upgrade", "backup"])
def test_what_format_4_had_under_way_goes_on_but_for_daily_number_and_what_was_passed_over(folder, way):
    fixture = FIXTURES / "format-4-under-way"
    shutil.copytree(fixture, folder) if way == "upgrade" else import_into(folder, fixture / "backup.sqlite3")

    def arriving(name, request):
        game = game_in(folder, now=Calendar("2026-12-24T12:00+01:00"), player=name)
        game.arrive(request)
        return game.snapshot()

    ann, cy = arriving("Ann", ForLevel()), arriving("Cy", ForLevel())
    assert ann.position.attempts == 1
    assert ann.notes.crossed(ann.position) == {9}
    assert (
        arriving("Ann", ForDay(date(2026, 12, 24))).dailies.streak.days == 3
    )  # The first is a Daily Number.
    assert unfinished(game_in(folder, player="Ann")).level.key == "prices-9279332618"
    assert cy.code == code_for("medium", 42)
    assert cy.position.attempts == 1
    assert len(cy.task.done) == 1
    assert len(arriving("Bob", ForLevel()).position.steps) == 2
    assert (
        arriving("Bob", ForLevel(Ledger(folder).profile("Bob").level_called("custom"))).position.attempts == 1
    )
    again = arriving("Bob", ForCode(code_for("easy", 42)))
    assert again.is_practice is True
    assert again.position.attempts == 0
    assert [record.level.key for record in Ledger(folder).history("daily")] == ["daily"]


@pytest.mark.parametrize("way", ["opened", "backup"])
def test_format_5_keeps_its_players_notes_clocks_task_and_open_rounds(folder, way):
    fixture = FIXTURES / "format-5"
    shutil.copytree(fixture, folder) if way == "opened" else import_into(folder, fixture / "backup.sqlite3")

    def arriving(name, request):
        game = game_in(folder, Dice(1), Clock(), now=Calendar("2026-12-24T18:00+01:00"), player=name)
        game.arrive(request)
        return game

    zoe, li, child = (arriving(name, ForLevel()).snapshot() for name in ("Zoë", "李明", "<b>x</b>"))
    assert zoe.notes == Notes().with_bracket(range(4, 6), "12").toggled(zoe.position, 9)
    assert arriving("Zoë", ForPuzzle("eggs-2")).millis == 90_000
    assert arriving("Zoë", ForDay(date(2026, 12, 24))).snapshot().dailies.streak.days == 2
    assert li.code == "W1HW-1FQP"
    assert li.position.attempts == 1
    assert len(li.task.done) == 2
    assert child.is_child is True
    assert child.level.key == "ten"
    assert child.position.attempts == 1
    assert {each.name: each.picture for each in Ledger(folder).profiles()} == {
        "<b>x</b>": "flower",
        "Never Played": "rocket",
        "Zoë": "moon",
        "Zoë (2)": "boat",
        "李明": "cat",
    }


def test_release_6_keeps_its_match_its_two_due_tasks_and_its_choice_of_sound(folder):
    shutil.copytree(FIXTURES / "format-5-match", folder)
    game = game_in(folder)
    assert offered(game) == ["halves-1 eggs-1", "W1N4-1HYG"]
    assert game.settings[options.SOUND] == "all"
    assert game.settings[options.VOICE] is False
    game.go_on_with_match()
    game.play_match(lambda match: match.pick(7))
    now = game.snapshot()
    assert [seat.name for seat in now.seats] == ["Zoë", "李明"]
    assert [level.key for level in now.match.levels] == ["easy", "ten"]
    assert now.match.star_takers == [[0]]
    assert now.match.position.found
    assert now.match.position.attempts == 2
