import json
import shutil

import pytest

from guessgame import LEVELS, Result
from guessgame.model.requests import ForCode, ForLevel
from guessgame.store.importing import Decision
from guessgame.store.trouble import RoundMovedError
from guessgame.view import files
from guessgame.view.tables import scores as words
from tests.store.test_import import export_of, tables
from tests.support import (
    Calendar,
    Dice,
    Ledger,
    code_for,
    converse,
    exported,
    game_in,
    import_into,
    remove,
    rename,
    store_round,
    stored,
    unfinished,
)

EASY = LEVELS["easy"].ruleset
CODE = code_for("easy", 42)


def play(folder, request, *moves, at="2026-12-26T10:00+00:00", name="Ann"):
    game = game_in(folder, Dice(42), now=Calendar(at), player=name)
    game.begin(request)
    for move in moves:
        game.guess(str(move))
    return game


def resumed(folder):
    game = game_in(folder, player="Ann")
    game.arrive(ForLevel())
    return [guess.number for guess in game.snapshot().position.guesses]


def play_code(folder, *moves, name="Ann", **world):
    game = game_in(folder, **world, player=name)
    game.begin(ForCode(CODE))
    for move in moves:
        game.guess(str(move))
    return game


def tally(folder, player="Ann"):
    return Ledger(folder).statistics(EASY, player)[:3]


def test_only_the_first_try_at_a_code_counts_even_on_a_clock_that_stands_still(folder):
    now = Calendar("2026-12-25T10:00+00:00")
    first = play_code(folder, 1, 42, now=now)
    again = [play_code(folder, 42, now=now) for _ in range(6)]
    assert [game.snapshot().is_practice for game in (first, *again)] == [False] + [True] * 6
    assert Ledger(folder).skill_board(EASY) == []
    assert Ledger(folder).statistics(EASY, "Ann").wins_by_attempts == ((2, 1),)
    listed = words.history(Ledger(folder).history(EASY), EASY).rows
    assert [row[0] for row in listed] == ["Won (practice)"] * 6 + ["Won"]
    assert not play_code(folder, 42, name="Bob").snapshot().is_practice
    assert "this is practice" in converse(folder, code=CODE)


def test_a_code_left_open_while_another_try_learns_the_number_is_practice(folder):
    waiting = play_code(folder)
    waiting.start_clock()
    play_code(folder, 50, 42)
    waiting.guess("42")
    assert Ledger(folder).statistics(EASY, "Ann").wins_by_attempts == ((2, 1),)


def test_a_round_passed_over_is_given_up_for_as_long_as_it_is_unfinished(folder):
    store_round(folder, 42)
    left = store_round(folder, 50)
    store_round(folder, 50, level="hard")
    store_round(folder, 50, name="Bob")
    assert tally(folder) == (1, 1, 1)
    store_round(folder, 42)
    assert tally(folder) == (3, 2, 1)
    assert [row[0] for row in words.history(Ledger(folder).history(EASY), EASY).rows] == [
        "Won",
        "Given up",
        "Won",
    ]
    assert stored(folder)[1].round.result is Result.UNFINISHED
    left.guess("42")
    assert tally(folder) == (3, 3, 3)


def test_lists_are_in_the_order_in_which_rounds_were_begun(folder):
    for moment, moves in (("12:00+00:00", [1, 2, 42]), ("11:00+00:00", [42]), ("12:30+02:00", [1, 42])):
        play(folder, ForLevel(), *moves, at=f"2026-12-25T{moment}")
    assert [record.started_at.hour for record in stored(folder)] == [12, 11, 12]
    assert [record.round.position.attempts for record in Ledger(folder).history(EASY)] == [3, 1, 2]


def test_your_best_is_your_own(folder):
    store_round(folder, 42, name="Bob")
    assert store_round(folder).snapshot().best is None
    assert store_round(folder, 1, 2, 42).snapshot().best.round.position.attempts == 3


@pytest.mark.parametrize("imported", [False, True])
def test_a_round_dated_in_the_future_does_not_stop_the_next_from_resuming(folder, tmp_path, imported):
    play(tmp_path / "other" if imported else folder, ForLevel(), 42, at="2036-01-01T10:00+00:00")
    if imported:
        import_into(folder, tmp_path / "other")
    play(folder, ForLevel(), 50)
    assert resumed(folder) == [50]
    assert tally(folder) == (1, 1, 1)


def test_a_clock_set_back_does_not_turn_practice_into_the_first_try(folder):
    play(folder, ForCode(CODE), 50, at="2026-12-25T15:00+00:00").give_up()
    assert play(folder, ForCode(CODE), 42, at="2026-12-25T14:00+00:00").snapshot().is_practice
    assert tally(folder) == (1, 0, 0)


@pytest.mark.parametrize("way", ["import", "merge into her", "merge her into another"])
def test_a_later_round_from_elsewhere_leaves_the_one_under_way_alone(folder, tmp_path, way):
    play(folder, ForLevel(), 42, at="2026-12-25T09:00+00:00")
    other = shutil.copytree(folder, tmp_path / "other")
    play(folder, ForLevel(), 50, at="2026-12-25T10:00+00:00")
    if way == "import":
        play(other, ForLevel(), 42, at="2026-12-25T11:00+00:00")
        import_into(folder, tmp_path / "other")
    else:
        bob = play(folder, ForLevel(), 42, at="2026-12-25T11:00+00:00", name="Bob")
        if way == "merge her into another":
            rename(game_in(folder, player="Ann"), "Bob")
        rename(bob, "Ann")
    assert resumed(folder) == [50]
    assert tally(folder) == (2, 2, 2)


@pytest.mark.parametrize("carry", [export_of, lambda folder: folder])
def test_a_player_renamed_on_one_of_two_computers_stays_one_player_if_they_say_so(folder, tmp_path, carry):
    store_round(folder, 42)
    other = shutil.copytree(folder, tmp_path / "other")
    rename(store_round(other, 50, 42), "Anna")
    (report,) = files.imported(
        import_into(folder, carry(other), decide=lambda _: Decision.ONE_PERSON_NAMED_AS_HERE)
    )
    assert [record.player for record in stored(folder)] == ["Ann", "Ann"]
    assert "Anna is called Ann here." in report


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_nothing_is_left_after_clear_and_its_backup_brings_every_figure_back(folder, level):
    play_code(folder, 50)
    for _ in range(4):
        store_round(folder, 42, level=level)
    before = tables(folder)
    backup = remove(folder)
    assert stored(folder) == []
    copy = shutil.copytree(folder, folder.with_name("copy"))
    assert not play_code(copy, 42).snapshot().is_practice
    assert tally(copy) == (1, 1, 1)
    import_into(folder, backup)
    assert tables(folder) == before


@pytest.mark.parametrize("level", ["easy", "one-lie"])
def test_a_loss_by_passing_over_travels_in_an_export_that_does_not_tell_its_number(folder, tmp_path, level):
    left = store_round(tmp_path / "other", 50, 30, 70, level=level).snapshot()
    store_round(tmp_path / "other", 42, level=level)
    path = export_of(tmp_path / "other")
    entry = json.loads(path.read_bytes())[0]
    assert entry["passed_over"] is True
    assert 42 not in entry.values()
    import_into(folder, path)
    assert Ledger(folder).statistics(left.level.ruleset, "Ann")[:2] == (2, 1)
    assert stored(folder)[0].round.position == left.position
    assert unfinished(game_in(folder, player="Ann")) is None


def test_two_first_tries_of_merged_players_both_show(folder):
    play_code(folder, 50, 42, name="Sam")
    rename(play_code(folder, 1, 2, 42, name="Sammy"), "Sam")
    standings = Ledger(folder).standings(ForCode(CODE))
    assert [(each.player, each.record.round.position.attempts) for each in standings] == [
        ("Sam", 2),
        ("Sam", 3),
    ]


def test_a_code_that_is_given_again_in_a_terminal_goes_on(folder):
    converse(folder, 50, 25, code=CODE)
    assert "in 3 attempts" in converse(folder, 42, code=CODE)
    assert [(row["result"], row["practice"]) for row in exported()] == [("won", False)]


@pytest.mark.parametrize("afresh", [False, True])
def test_a_code_and_a_free_round_on_its_level_pass_nothing_over(folder, afresh):
    play(folder, ForLevel(), 10)
    play_code(folder, 50)
    play(folder, ForCode(code_for("easy", 7)), 50)
    assert play(folder, ForLevel()).snapshot().position.attempts == 1
    play(folder, ForLevel(afresh=afresh), 20)
    assert [record.passed_over for record in stored(folder)] == [afresh, False, False] + [False] * afresh
    assert play_code(folder, 42).snapshot().position.attempts == 2


def test_a_second_try_at_a_code_cannot_begin_beside_the_first(folder):
    first, second = play_code(folder), play_code(folder)
    first.guess("50")
    with pytest.raises(RoundMovedError):
        second.guess("42")
    second.refresh()
    assert second.snapshot().position == first.snapshot().position
    assert len(stored(folder)) == 1
