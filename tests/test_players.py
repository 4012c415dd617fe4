import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from guessgame import LEVELS
from guessgame.game.snapshot import Place
from guessgame.model.entry import parse_name
from guessgame.model.levels import Rules, custom_level
from guessgame.model.refusal import InputError
from guessgame.model.requests import ForDay, ForLevel, ForPuzzle
from guessgame.store.trouble import PlayerGoneError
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
    remove,
    rename,
    store_round,
    stored,
    switch,
)


def test_switching_sets_a_round_aside_with_its_clock_stopped(folder):
    clock = Clock()
    game = game_in(folder, Dice(42), clock, player="Ann")
    game.begin(ForDay(game.today))
    game.guess(str(game.snapshot().level.rules.low))
    clock.time += 5
    switch(game, "Bob")
    assert not game.under_way
    game.guess("50")
    clock.time += 100
    switch(game, "aNN")
    assert game.player.name == "Ann"
    assert game.millis == 5000
    assert game.snapshot().position.attempts == 1
    assert [(record.player, record.millis) for record in stored(folder)] == [("Ann", 5000), ("Bob", 100_000)]
    assert game_in(folder, player="BOB").player.name == "Bob"
    assert sorted(names_in(game)) == ["Ann", "Bob"]


def test_a_switch_in_one_window_does_not_take_the_other_windows_win(folder):
    first, second = store_round(folder, 50), game_in(folder)
    second.arrive(ForLevel())
    switch(second, "Bob")
    first.guess("42")
    assert [(record.player, guesses_of(record)) for record in stored(folder)] == [("Ann", [50, 42])]


def test_rename_takes_all_of_a_players_rounds_and_a_merge_makes_a_backup(folder):
    store_round(folder, 42, name="Bob")
    store_round(folder, 42, name="Ann")
    game = store_round(folder, 50, name="Ann")
    rename(game, "Anna")
    game.guess("42")
    before = stored(folder)
    assert [record.player for record in before] == ["Bob", "Anna", "Anna"]
    rename(game, "bob")
    assert {record.player for record in stored(folder)} == {"Bob"}
    assert names_in(game) == ["Bob"]
    next(folder.glob("*before-merge*")).replace(folder / "scores.sqlite3")
    assert stored(folder) == before


def test_the_one_level_of_an_older_release_goes_to_whoever_played_last(folder):
    folder.mkdir()
    (folder / "settings.json").write_text('{"name": "Mum", "level": "custom", "custom": [1, 500, 9]}')
    child = game_in(folder, player="Cy")
    assert child.places.usual_level.key == "easy"
    assert child.player.custom == ""
    child.begin(ForLevel(custom_level(Rules(1, 5, 5))))
    assert [game_in(folder, player=name).places.usual_level.rules.high for name in ("mum", "C\u200by")] == [
        500,
        5,
    ]


@pytest.mark.parametrize("next_step", [lambda game: game.guess("25"), lambda game: game.visit(Place.DAILY)])
def test_a_player_removed_elsewhere_does_not_come_back(folder, next_step):
    other = store_round(folder, 50, name="Ann")
    remove(folder, "Ann")
    game_in(folder, player="Ann")  # Somebody else.
    with pytest.raises(PlayerGoneError):
        next_step(other)
    other.save_time()
    assert stored(folder) == []
    assert names_in(other) == ["Ann"]


def test_the_terminal_of_a_removed_player_says_so_and_ends(folder):
    with Terminal("--name", "Ann", "--code", code_for("easy", 42)) as terminal:
        terminal.say(50)
        command("players", "--remove", "Ann")
        assert "Ann has been removed in another window" in terminal.say(25)
        assert terminal.process.wait() == 1
    assert command("players").stdout == ""


@pytest.mark.parametrize(("name", "everyone"), [("Anna", ["Anna", "Bob"]), ("Bob", ["Bob"])])
def test_a_program_follows_a_rename_or_a_merge_made_elsewhere(folder, name, everyone):
    store_round(folder, 42, name="Bob")
    other = store_round(folder, 50, name="Ann")
    rename(game_in(folder), name)
    other.guess("42")
    other.begin(ForLevel(LEVELS["hard"]))
    other.guess("42")
    assert [record.player for record in stored(folder)][1:] == [name] * 2
    assert other.player.name == name
    assert names_in(game_in(folder)) == everyone
    assert game_in(folder).places.usual_level.key == "hard"


def test_twelve_terminals_at_once_give_twelve_players_with_twelve_pictures(folder):
    with ThreadPoolExecutor(12) as pool:
        list(pool.map(lambda number: command("cli", "--name", f"P{number}"), range(12)))
    profiles = Ledger(folder).profiles()
    assert len(profiles) == 12
    assert len({profile.picture for profile in profiles}) == 12


KILLED_AFTER_ONE_COMMIT = """
import os, sys
from pathlib import Path
from guessgame.model.requests import ForLevel
from guessgame.game.game import Game
from guessgame.store.database import Store
game = Game(Path(sys.argv[1]))
game.arrive(ForLevel())
write = Store.write
Store.write = lambda *given: (write(*given), os._exit(9))
game.take_back() if sys.argv[2] == "back" else game.edit_player(game.player, "Anna", "boat", child=False)
"""


@pytest.mark.parametrize(("deed", "name", "guesses"), [("back", "Ann", [8]), ("rename", "Anna", [8, 1])])
def test_take_it_back_and_rename_are_whole_after_their_first_commit(folder, deed, name, guesses):
    game = game_in(folder, player="Ann")
    game.set_preferences(picture="boat")
    game.begin(ForPuzzle("halves-3"))
    game.guess("8")
    game.guess("1")
    assert command(folder, deed, program=[sys.executable, "-c", KILLED_AFTER_ONE_COMMIT]).returncode == 9
    game = game_in(folder)
    game.arrive(ForLevel())
    assert [(each.name, each.picture) for each in ledger_of(game).profiles()] == [(name, "boat")]
    assert [guess.number for guess in game.snapshot().position.guesses] == guesses


@pytest.mark.parametrize("name", ["\u3164", "\u2800", "\ufe0f", "\u115f \u1160", "\u0301", "\u200b"])
def test_a_name_must_have_a_visible_character(name):
    with pytest.raises(InputError, match="at least one character"):
        parse_name(name)


def test_players_who_arrive_without_a_picture_get_ones_that_nobody_has(folder, tmp_path):
    game_in(folder, player="Here")
    for name in ("ab", "ba"):
        store_round(tmp_path / "old", 42, name=name)
    export_to(tmp_path / "old", tmp_path / "out.json")
    import_into(folder, tmp_path / "out.json")
    assert len({profile.picture for profile in Ledger(folder).profiles()}) == 3


def test_the_players_command_lists_and_removes(folder):
    store_round(folder, 42, name="bob")
    game_in(folder, player="Ann")
    assert command("players").stdout == "Ann\nbob\n"
    done = command("players", "--remove", "Cy")
    assert done.returncode == 1
    assert '"Cy"' in done.stderr
    assert command("players", "--remove").returncode == 2
    assert command("players", "--remove", "BOB").returncode == 0
    assert command("players").stdout == "Ann\n"
    assert stored(folder) == []
    assert len(list(folder.glob("*removed*"))) == 1


def test_eight_terminals_at_once_under_one_name_are_one_player(folder):
    arguments = ("cli", "--name", "Sam", "--range", "1", "2", "--chances", "1")
    with ThreadPoolExecutor(8) as pool:
        done = list(pool.map(lambda _: command(*arguments, text="1\ny\n" * 3), range(8)))
    assert {each.returncode for each in done} == {0}
    assert names_in(game_in(folder)) == ["Sam"]
    assert len(stored(folder)) == 24


def test_the_terminal_says_who_is_playing_once_there_are_several(folder):
    assert "is playing" not in command("cli", "--name", "Ann").stdout
    game_in(folder, player="Bob")
    assert "Bob is playing." in command("cli").stdout
