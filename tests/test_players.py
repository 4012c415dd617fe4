from datetime import date

import pytest

from guessgame.model.daily import daily_number
from guessgame.model.levels import Rules, custom_level
from guessgame.model.requests import ForCode, ForDailyNumber, ForLevel
from guessgame.play import Game
from guessgame.store import Cause, RoundGoneError, Scores, UnavailableError
from tests.support import Calendar, Clock, Dice, code_for, command, guesses_of, store_round, stored


def test_switching_sets_a_round_aside_with_its_clock_stopped(folder):
    clock = Clock()
    game = Game(folder, Dice(42), clock, player="Ann")
    game.begin(ForDailyNumber())
    game.guess(str(game.snapshot().level.rules.low))
    clock.time += 5
    game.choose_player("Bob")
    assert not game.under_way
    game.guess("50")
    clock.time += 100
    game.choose_player("aNN")
    assert (game.player, game.millis, game.snapshot().position.attempts) == ("Ann", 5000, 1)
    assert [(record.player, record.millis) for record in stored(folder)] == [("Ann", 5000), ("Bob", 100_000)]
    assert (Game(folder, player="BOB").player, sorted(game.players())) == ("Bob", ["Ann", "Bob"])


def test_a_switch_in_one_window_does_not_take_the_other_windows_win(folder):
    first, second = store_round(folder, 50), Game(folder)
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
    assert (game.would_merge_with("bob"), callable(game.rename("bob"))) == ("Bob", True)
    assert ({record.player for record in stored(folder)}, game.players(), Game(folder).player) == (
        {"Bob"},
        ["Bob"],
        "Bob",
    )


@pytest.mark.parametrize(
    ("tries", "today", "streaks"),
    [
        ("24 won, 25 won, 26 won", 26, (3, 3)),
        ("24 won, 26 won", 26, (1, 1)),
        ("24 won, 25 left, 26 won", 26, (1, 1)),
        ("24 won, 25 won", 26, (2, 2)),
        ("24 won, 25 won, 26 left", 26, (2, 2)),
        ("24 won, 25 won", 27, (0, 2)),
        ("24 won, 25 lost, 25 won", 25, (0, 1)),
        ("24 won, 24 lost, 25 won", 25, (2, 2)),
    ],
)
def test_the_streak_is_calendar_days_won_at_the_first_try(folder, tries, today, streaks):
    for day, outcome in map(str.split, tries.split(", ")):
        game, puzzle = (
            Game(folder, now=Calendar(f"2026-12-{day}T10:00+00:00"), player="Ann"),
            daily_number(date(2026, 12, int(day))),
        )
        game.begin(ForDailyNumber(afresh=True))
        game.guess(str(puzzle.secret if outcome == "won" else puzzle.secret + 1))
        if outcome == "lost":
            game.give_up()
    scores = Scores(folder, lambda: date(2026, 12, today))
    assert scores.statistics("daily", "Ann")[2:4] == streaks


def test_the_one_level_of_an_older_release_goes_to_whoever_played_last(folder):
    folder.mkdir()
    (folder / "settings.json").write_text('{"name": "Mum", "level": "custom", "custom": [1, 500, 9]}')
    child = Game(folder, player="Cy")
    assert (child.own_level.key, child.profile.custom.rules.high) == ("easy", 500)
    child.begin(ForLevel(custom_level(Rules(1, 5, 5))))
    assert [Game(folder, player=name).own_level.rules.high for name in ("mum", "C\u200by")] == [500, 5]


def test_a_removed_players_round_does_not_come_back_from_another_window(folder):
    other = store_round(folder, 50, name="Ann")
    Game(folder).remove_player("Ann")
    with pytest.raises(RoundGoneError):
        other.guess("25")
    assert stored(folder) == []


def test_the_players_command_lists_and_removes(folder):
    store_round(folder, 42, name="bob")
    Game(folder, player="Ann")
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
    undo = game.remove_player("Ann")
    game.remove_player("Bob")
    undo()
    assert [record.player for record in stored(folder)] == ["Ann"]
