"""One star, wherever it is shown; and one streak, whatever the clock does."""

import tempfile
from datetime import date
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from guessgame.game.snapshot import Place
from guessgame.model.daily import daily_puzzle
from guessgame.model.requests import ForDay, ForPuzzle
from guessgame.store.classes import hand_in, read_class
from guessgame.store.puzzles import Mark, Streak
from tests.support import (
    Calendar,
    Ledger,
    command,
    exported,
    game_in,
    import_into,
    ledger_of,
    losing_guess,
    remove,
    rename,
    solve,
    solved_day,
)

MONDAY = date(2026, 3, 2)
KEY = daily_puzzle(MONDAY).key


def sit_down(folder, request, at="2026-03-02T10:00", name="Ann"):
    game = game_in(folder, Random(1), now=Calendar(f"{at}+00:00"), player=name)
    game.begin(request)
    return game


def slip(game):
    game.guess(str(losing_guess(game.snapshot())))
    game.take_back()
    return game


def first_safe_guess(game):
    now = game.snapshot()
    game.guess(str(now.level.sure_guesses(now.position)[0]))


def star_everywhere(game, key, scratch):
    """Its tries and slips for the player, in Results, in Class and after an import, as a set."""
    box, second = (Path(tempfile.mkdtemp(dir=scratch)) for _ in range(2))
    name = game.player.name
    import_into(second, hand_in(game.store, game.player, (ForPuzzle(key),), box, game.now()).path)
    (result,) = (each for each in ledger_of(game).standings(ForPuzzle(key)) if each.player == name)
    seen = [
        *(ledger.tries(name, [key])[key] for ledger in (ledger_of(game), Ledger(second))),
        result.tries,
        read_class(box).pupils((ForPuzzle(key),))[0].standings[ForPuzzle(key)].tries,
    ]
    return {tries[:3] for tries in seen}


def test_slips_that_were_imported_count(folder, tmp_path):
    slip(slip(sit_down(tmp_path / "school", ForPuzzle("halves-3"))))
    import_into(folder, tmp_path / "school")
    solve(game := sit_down(folder, ForPuzzle("halves-3")))
    assert star_everywhere(game, "halves-3", tmp_path) == {(Mark.SOLVED, 3, 2)}
    assert [(row["tries"], row["slips"]) for row in exported() if row["tries"]] == [(3, 2)]


def test_a_clock_set_back_hides_no_slip(folder, tmp_path):
    slip(sit_down(folder, ForPuzzle("halves-3"), "2026-03-02T10:05"))
    solve(game := sit_down(folder, ForPuzzle("halves-3")))
    assert star_everywhere(game, "halves-3", tmp_path) == {(Mark.SOLVED, 2, 1)}


@pytest.mark.parametrize("today", ["2026-03-02", "2026-03-05"])
def test_a_slip_by_its_key_counts_for_a_day_that_was_begun_before(folder, tmp_path, today):
    first_safe_guess(game := sit_down(folder, ForDay(MONDAY), f"{today}T10:00"))
    game.begin(ForPuzzle(KEY))
    slip(game).begin(ForDay(MONDAY))
    solve(game)
    assert {star[::2] for star in star_everywhere(game, KEY, tmp_path)} == {(Mark.SOLVED, 1)}
    assert game.snapshot().dailies[:2] == ({MONDAY}, set())


def test_todays_key_opens_todays_puzzle(folder):
    solve(game := sit_down(folder, ForPuzzle(KEY)))
    now = game.snapshot()
    assert now.day == MONDAY
    assert now.week.tries[MONDAY].mark == Mark.GOLD
    assert now.dailies.streak == Streak(1, True)


def test_a_day_solved_early_by_its_key_counts_once_opened_whatever_others_play(folder):
    solve(early := sit_down(folder, ForPuzzle(KEY), "2026-03-01T10:00"))
    solved_day(folder, "2026-03-02", name="Bob")
    assert ledger_of(early).tries("Ann", [MONDAY]) == {}
    now = sit_down(folder, ForDay(MONDAY)).snapshot()
    assert now.position.found is True
    assert now.dailies.streak.days == 1


@pytest.mark.parametrize(
    ("solved_at", "days"),
    [("2026-03-03T00:01+00:00", 2), ("2026-03-01T20:00-10:00", 2), ("2026-03-04T00:01+00:00", 1)],
)
@pytest.mark.parametrize("slips", [False, True])
def test_a_day_begun_in_time_counts_until_the_end_of_the_next(folder, solved_at, days, slips):
    solved_day(folder, "2026-03-01")
    game = game_in(folder, now=(calendar := Calendar("2026-03-02T23:58+00:00")))
    game.begin(ForDay(MONDAY))
    first_safe_guess(game)
    calendar.moment = solved_at
    solve(slip(game) if slips else game)
    assert game.snapshot().dailies.streak.days == days


def test_a_repeat_under_a_clock_set_back_does_not_mend_a_late_day(folder):
    solved_day(folder, "2026-03-02", on="2026-03-09")
    solve(game := sit_down(folder, ForDay(MONDAY, afresh=True)))
    assert game.snapshot().dailies.streak.days == 0


def test_of_two_merged_solves_the_better_stands(folder, tmp_path):
    solve(slip(sit_down(folder, ForPuzzle("halves-2"))))
    solve(game := sit_down(folder, ForPuzzle("halves-2"), name="Annie"))
    rename(game, "Ann")
    assert star_everywhere(game, "halves-2", tmp_path) == {(Mark.GOLD, 1, 0)}


def test_stats_has_the_figures_of_someone_who_plays_only_the_daily(folder):
    for day in (2, 3, 4, 9, 10):
        solved_day(folder, f"2026-03-{day:02}", slips=day == 3)
    assert command("stats").stdout.splitlines()[1].split("  ") == [
        *(
            "Puzzles solved: 5",
            "Dailies solved: 5",
            "Gold stars: 4",
            "Days in a row: 0",
            "Most days in a row: 3",
        )
    ]


@settings(max_examples=12)
@given(st.integers(0, 2**32))
def test_every_view_shows_the_same_star_whatever_happens(tmp_path_factory, seed):
    dice, home, undos = Random(seed), tmp_path_factory.mktemp("stars"), []
    requests = [ForPuzzle("halves-2"), ForPuzzle(KEY), ForDay(MONDAY), ForDay(MONDAY, afresh=True)]
    for _ in range(12):
        at = f"2026-03-0{dice.randint(2, 4)}T10:{dice.randint(10, 59)}"
        game = sit_down(home / dice.choice("ab"), dice.choice(requests), at, dice.choice(["Ann", "Bob"]))
        key, before = game.snapshot().level.key, ledger_of(game).tries(game.player.name, ["halves-2", KEY])
        match dice.choice(["solve", "solve", "slip", "slip", "leave", "import", "merge", "clear", "undo"]):
            case "solve" if not game.snapshot().ending:
                game.begin(game.places.repeat_request())
                earlier = ledger_of(game).tries(game.player.name, [key]).get(key)
                solve(game)
                slips = earlier.slips if earlier else 0
                assert game.snapshot().ending.tries[:3:2] == (Mark.SOLVED if slips else Mark.GOLD, slips)
            case "slip" | "leave" as deed:
                game.begin(game.places.repeat_request())
                slip(game) if deed == "slip" else first_safe_guess(game)
            case "import":
                import_into(game.store.folder, home / "a", home / "b")
            case "merge":
                rename(game, "Bob")
            case "clear":
                undos.append(remove(game.store.folder))
                continue
            case "undo" if undos and (undo := undos.pop()):
                import_into(undo.parent, undo)
                continue
        for key, tries in ledger_of(game).tries(game.player.name, ["halves-2", KEY]).items():
            assert star_everywhere(game, key, home) == {tries[:3]}
            if key in before and before[key].solved:
                assert tries.solved is True
                assert tries.slips <= before[key].slips
            game.begin(ForDay(MONDAY) if key == KEY else ForPuzzle(key))
            game.visit(Place.DAILY if key == KEY else Place.PUZZLES)
            now = game.snapshot()
            assert (now.week.tries[MONDAY] if key == KEY else now.book[key])[:3] == tries[:3]
