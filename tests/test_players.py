import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from guessgame import LEVELS
from guessgame.model.levels import Place, Rules, custom_level
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForCode, ForDay, ForLevel, ForPuzzle
from guessgame.store import Cause, UnavailableError
from tests.support import (
    Clock,
    Dice,
    Ledger,
    Terminal,
    code_for,
    command,
    export_to,
    game_in,
    guesses_of,
    import_into,
    ledger_of,
    names_in,
    solved_day,
    store_round,
    stored,
)


def test_switching_sets_a_round_aside_with_its_clock_stopped(folder):
    clock = Clock()
    game = game_in(folder, Dice(42), clock, player="Ann")
    game.begin(ForDay(game.today))
    game.guess(str(game.snapshot().level.rules.low))
    clock.time += 5
    game.choose_player("Bob")
    assert not game.under_way
    game.guess("50")
    clock.time += 100
    game.choose_player("aNN")
    assert (game.player, game.millis, game.snapshot().position.attempts) == ("Ann", 5000, 1)
    assert [(record.player, record.millis) for record in stored(folder)] == [("Ann", 5000), ("Bob", 100_000)]
    assert (game_in(folder, player="BOB").player, sorted(names_in(game))) == ("Bob", ["Ann", "Bob"])


def test_a_switch_in_one_window_does_not_take_the_other_windows_win(folder):
    first, second = store_round(folder, 50), game_in(folder)
    second.open(ForLevel())
    second.choose_player("Bob")
    first.guess("42")
    assert [(record.player, guesses_of(record)) for record in stored(folder)] == [("Ann", [50, 42])]


def test_rename_takes_all_of_a_players_rounds_and_a_merge_makes_a_backup(folder):
    store_round(folder, 42, name="Bob")
    store_round(folder, 42, name="Ann")
    game = store_round(folder, 50, name="Ann")
    assert (game.would_merge_with("ANN"), game.rename("Anna")) == (None, None)
    game.guess("42")
    assert [record.player for record in stored(folder)] == ["Bob", "Anna", "Anna"]
    assert (game.would_merge_with("bob").name, callable(game.rename("bob"))) == ("Bob", True)
    assert ({record.player for record in stored(folder)}, names_in(game), game_in(folder).player) == (
        {"Bob"},
        ["Bob"],
        "Bob",
    )


def test_the_one_level_of_an_older_release_goes_to_whoever_played_last(folder):
    folder.mkdir()
    (folder / "settings.json").write_text('{"name": "Mum", "level": "custom", "custom": [1, 500, 9]}')
    child = game_in(folder, player="Cy")
    assert (child.own_level.key, child.settings.level_for(child.profile, "custom").rules.high) == (
        "easy",
        500,
    )
    child.begin(ForLevel(custom_level(Rules(1, 5, 5))))
    assert [game_in(folder, player=name).own_level.rules.high for name in ("mum", "C\u200by")] == [500, 5]


@pytest.mark.parametrize("next_step", [lambda game: game.guess("25"), lambda game: game.visit(Place.DAILY)])
def test_a_player_removed_elsewhere_does_not_come_back(folder, next_step):
    other, remover = store_round(folder, 50, name="Ann"), game_in(folder)
    remover.remove_player(remover.profile)
    next_step(other)
    assert (other.player_is_gone, other.close(), stored(folder), Ledger(folder).profiles()) == (
        True,
        True,
        [],
        [],
    )


def test_the_terminal_of_a_removed_player_says_so_and_ends(folder):
    with Terminal("--name", "Ann", "--code", code_for("easy", 42)) as terminal:
        terminal.say(50)
        command("players", "--remove", "Ann")
        assert "Ann has been removed in another window" in terminal.say(25)
        assert terminal.process.wait() == 0
    assert command("players").stdout == ""


@pytest.mark.parametrize(("name", "everyone"), [("Anna", ["Anna", "Bob"]), ("Bob", ["Bob"])])
def test_a_program_follows_a_rename_or_a_merge_made_elsewhere(folder, name, everyone):
    store_round(folder, 42, name="Bob")
    other = store_round(folder, 50, name="Ann")
    game_in(folder).rename(name)
    other.guess("42")
    other.begin(ForLevel(LEVELS["hard"]))
    other.guess("42")
    assert ([record.player for record in stored(folder)][1:], other.player) == ([name] * 2, name)
    assert (names_in(game_in(folder)), game_in(folder).own_level.key) == (everyone, "hard")


def test_twelve_terminals_at_once_give_twelve_players_with_twelve_pictures(folder):
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda number: command("cli", "--name", f"P{number}"), range(12)))
    profiles = Ledger(folder).profiles()
    assert (len(profiles), len({profile.picture for profile in profiles})) == (12, 12)


KILLED_AFTER_ONE_COMMIT = """
import os, sys
from pathlib import Path
from guessgame.model.requests import ForLevel
from guessgame.play import Game
from guessgame.store.file.database import Database
game = Game(Path(sys.argv[1]))
game.open(ForLevel())
write = Database.write
Database.write = lambda *given: (write(*given), os._exit(9))
game.take_back() if sys.argv[2] == "back" else game.rename("Anna")
"""


@pytest.mark.parametrize(("deed", "name", "guesses"), [("back", "Ann", [8]), ("rename", "Anna", [8, 1])])
def test_take_it_back_and_rename_are_whole_after_their_first_commit(folder, deed, name, guesses):
    game = game_in(folder, player="Ann")
    game.choose(picture="boat")
    game.begin(ForPuzzle("halves-3"))
    game.guess("8")
    game.guess("1")
    assert command(folder, deed, program=[sys.executable, "-c", KILLED_AFTER_ONE_COMMIT]).returncode == 9
    game = game_in(folder)
    game.open(ForLevel())
    assert [(each.name, each.picture) for each in game.players()] == [(name, "boat")]
    assert [guess.number for guess in game.snapshot().position.guesses] == guesses


@pytest.mark.parametrize("name", ["\u3164", "\u2800", "\ufe0f", "\u115f \u1160", "\u0301", "\u200b"])
def test_a_name_must_have_a_visible_character(folder, name):
    with pytest.raises(InputError, match="at least one character"):
        game_in(folder).rename(name)


def test_a_backup_brings_everyone_to_another_computer(folder, tmp_path):
    for day in ("2026-03-02", "2026-03-03"):
        solved_day(folder, day, slips=1).choose(picture="moon", stopwatch=False)
    game_in(folder, player="Cy").begin(ForLevel(LEVELS["ten"]))
    assert command("back-up", tmp_path / "stick.sqlite3").returncode == 0
    game_in(tmp_path / "new", player="Cy")
    assert (
        "New here: Ann."
        in command("import", tmp_path / "stick.sqlite3", "--data-dir", tmp_path / "new").stdout
    )
    old, new = Ledger(folder), Ledger(tmp_path / "new")
    assert [each[1:] for each in new.profiles()] == [each[1:] for each in old.profiles()]
    assert (new.dailies("Ann"), new.dailies("Ann").longest_streak) == (old.dailies("Ann"), 2)
    done = command("back-up", folder / "scores.sqlite3")
    assert (done.returncode, "score file itself" in done.stderr) == (1, True)


def test_players_who_arrive_without_a_picture_get_ones_that_nobody_has(folder, tmp_path):
    game_in(folder, player="Here")
    for name in ("ab", "ba"):
        store_round(tmp_path / "old", 42, name=name)
    export_to(tmp_path / "old", tmp_path / "out.json")
    import_into(folder, tmp_path / "out.json")
    assert len({profile.picture for profile in Ledger(folder).profiles()}) == 3


def test_undoing_a_clear_follows_a_rename_made_since(folder):
    game = store_round(folder, 42, name="Ann")
    undo = game.clear_scores()
    game.rename("Anna")
    undo()
    assert ([record.player for record in stored(folder)], names_in(game)) == (["Anna"], ["Anna"])


def test_the_players_command_lists_and_removes(folder):
    store_round(folder, 42, name="bob")
    game_in(folder, player="Ann")
    assert command("players").stdout == "Ann\nbob\n"
    done = command("players", "--remove", "Cy")
    assert (done.returncode, '"Cy"' in done.stderr, command("players", "--remove").returncode) == (1, True, 2)
    assert command("players", "--remove", "BOB").returncode == 0
    assert (command("players").stdout, stored(folder), len(list(folder.glob("*backup*")))) == ("Ann\n", [], 1)


def test_clear_takes_as_many_rounds_as_it_says_and_undo_names_a_missing_backup(folder):
    game = store_round(folder, 42)
    for level in ("easy", "medium", "hard"):
        game.begin(ForCode(code_for(level, 42)))
        game.guess("50")
    at_stake, undo = game.count_at_stake(), game.clear_scores()
    assert (at_stake, len(stored(folder))) == (3, 1)
    (backup,) = folder.glob("*backup*")
    backup.unlink()
    with pytest.raises(UnavailableError) as raised:
        undo()
    assert raised.value.cause is Cause.AWAY


def test_undoing_a_removal_brings_back_that_player_alone(folder):
    store_round(folder, 42, name="Bob")
    game = store_round(folder, 42, name="Ann")
    undo = game.remove_player(game.profile)
    game.remove_player(ledger_of(game).profile("Bob"))
    undo()
    assert [record.player for record in stored(folder)] == ["Ann"]
