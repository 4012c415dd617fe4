import shutil
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from guessgame import LEVELS, InputError, Result
from guessgame.game.game import Game, waking_seconds
from guessgame.game.snapshot import Place, code_of
from guessgame.model.notes import Notes
from guessgame.model.requests import ForCode, ForDay, ForLevel, ForPuzzle
from guessgame.store import backups
from guessgame.store.trouble import RoundMovedError, UnavailableError
from tests.support import (
    Calendar,
    Clock,
    Dice,
    code_for,
    game_in,
    import_into,
    losing_guess,
    rename,
    request_for,
    solve,
    store_round,
    stored,
    switch,
    unfinished,
    unwritable,
)


def test_the_stopwatch_runs_only_during_play(folder):
    clock = Clock()
    game = game_in(folder, Dice(42), clock)
    for action, counted in (
        (lambda: None, 0),
        (game.start_clock, 1),
        (lambda: game.pause(True), 1),
        (lambda: game.set_interrupted("dialog", True), 1),
        (lambda: game.pause(False), 1),
        (lambda: game.set_interrupted("dialog", False), 2),
        (lambda: game.guess("42"), 2),
        (game.start_clock, 2),
    ):
        action()
        clock.time += 1
        assert game.millis == 1000 * counted


@pytest.mark.parametrize("move", [lambda game: game.guess("42"), Game.hint])
def test_no_move_is_played_while_paused(folder, move):
    game = store_round(folder, 50)
    game.pause(True)
    with pytest.raises(InputError, match="paused"):
        move(game)
    assert len(game.snapshot().position.steps) == len(stored(folder)[0].round.position.steps) == 1


def test_the_real_clock_counts_seconds():
    before, start = time.monotonic(), waking_seconds()
    time.sleep(0.1)
    assert 0.05 < waking_seconds() - start < time.monotonic() - before + 0.05


def test_a_round_without_a_guess_is_not_stored(folder):
    game = store_round(folder)
    with pytest.raises(InputError):
        game.guess("abc")
    game.give_up()
    game.save_time()
    assert stored(folder) == []


def test_a_players_own_round_resumes_and_only_if_it_is_what_was_asked(folder):
    store_round(folder, 50, name="Ann")

    def resumed(name, **request):
        game = game_in(folder, player=name)
        game.arrive(request_for(**request))
        return game.under_way

    assert resumed("Ann")
    assert resumed("Ann", level=LEVELS["easy"])
    assert not resumed("Bob")
    assert not resumed("Ann", level=LEVELS["hard"])
    assert not resumed("Ann", code=code_for("easy", 1))
    assert resumed("Ann", level=LEVELS["easy"])
    store_round(folder, 42, name="Ann")
    assert not resumed("Ann")


def test_a_finished_rounds_code_replays_it(folder):
    record = store_round(folder, 50, 30, 42, level="one-lie").snapshot().ending.record
    game = game_in(folder)
    game.begin(ForCode(code_of(record)))
    for guess in ("50", "30", "42"):
        game.guess(guess)
    replayed = game.snapshot().ending.record
    assert replayed.round == record.round
    assert code_of(replayed) == code_of(record)


@pytest.mark.parametrize(
    ("evening", "midnight"),
    [
        ("2027-03-28T23:45+02:00", "2027-03-29T00:00+02:00"),
        ("2027-10-31T00:00+02:00", "2027-11-01T00:00+01:00"),
    ],
)
def test_the_day_changes_at_local_midnight_but_never_under_a_begun_round(folder, evening, midnight):
    calendar = Calendar(evening)
    waiting, playing = game_in(folder / "a", now=calendar), game_in(folder / "b", now=calendar)
    waiting.begin(ForDay(calendar().date()))
    playing.begin(ForDay(calendar().date()))
    playing.guess(str(playing.snapshot().level.rules.low))
    assert not waiting.is_left_over_from_yesterday
    calendar.moment = midnight
    assert waiting.is_left_over_from_yesterday is True
    assert playing.is_left_over_from_yesterday is False


def test_a_day_of_25_hours_is_one_day(folder):
    calendar = Calendar("2027-10-31T00:00+02:00")
    game = game_in(folder, now=calendar)
    game.begin(ForDay(calendar().date()))
    calendar.moment = "2027-10-31T23:59+01:00"
    assert not game.is_left_over_from_yesterday


class RestartsChangeNothing(RuleBasedStateMachine):
    """Two games get the same moves. One of them is also quit, or killed, and started again."""

    def __init__(self):
        super().__init__()
        self.root, self.clock = Path(tempfile.mkdtemp()), Clock()
        self.steady, self.restarted = self.launch("steady"), self.launch("restarted")

    def teardown(self):
        shutil.rmtree(self.root)

    def launch(self, name):
        game = game_in(self.root / name, Dice(7), self.clock, Calendar("2026-12-25T10:00+00:00"))
        game.arrive(ForLevel())
        return game

    def both(self, action):
        for game in (self.steady, self.restarted):
            with suppress(InputError):
                action(game)

    @rule(number=st.integers(0, 12) | st.integers(1, 101), seconds=st.integers(0, 9), kill=st.booleans())
    def guess(self, number, seconds, kill):
        self.clock.time += seconds
        before = self.steady.snapshot().position
        self.both(lambda game: game.guess(str(number)))
        if kill and self.steady.under_way and self.steady.snapshot().position != before:
            self.restarted = self.launch("restarted")

    @rule()
    def hint(self):
        self.both(Game.hint)

    @rule(paused=st.booleans())
    def pause(self, paused):
        self.both(lambda game: game.pause(paused))

    @rule(key=st.sampled_from(list(LEVELS)), gives_up=st.booleans())
    def change_level(self, key, gives_up):
        if gives_up:
            self.both(Game.give_up)
        self.both(lambda game: game.begin(ForLevel(LEVELS[key])))

    @rule(seconds=st.integers(0, 9))
    def quit_and_restart(self, seconds):
        self.clock.time += seconds
        if self.steady.snapshot().ending:
            self.both(lambda game: game.begin(game.places.next_request()))
        paused = self.steady.snapshot().is_paused
        self.both(Game.save_time)
        self.restarted = self.launch("restarted")
        self.restarted.pause(paused)

    @invariant()
    def agree(self):
        def facts(game):
            now = game.snapshot()
            history = [record._replace(uid="", player_uid="") for record in stored(game.store.folder)]
            return now.level, now.position, now.is_paused, game.millis, history

        assert facts(self.restarted) == facts(self.steady)


TestRestartsChangeNothing = RestartsChangeNothing.TestCase
TestRestartsChangeNothing.settings = settings(max_examples=20, stateful_step_count=30)


@pytest.mark.parametrize("last_guess", [3, 42])
def test_the_next_player_does_not_inherit_an_ended_round(folder, last_guess):
    switch(store_round(folder, 1, 2, last_guess, level="hard", name="Ann"), "Bob")
    assert [record.player for record in stored(folder)] == ["Ann"]


def test_a_stale_program_gives_back_no_time_or_name(folder):
    stale, clock = store_round(folder, 50), Clock()
    other = game_in(folder, clock=clock)
    other.resume(unfinished(other))
    clock.time += 100
    rename(other, "Bob")
    other.save_time()
    stale.save_time()
    assert [(record.player, record.millis) for record in stored(folder)] == [("Bob", 101_000)]


def test_the_waiting_rounds_clock_stands_still_during_a_puzzle(folder):
    clock = Clock()
    game = game_in(folder, Dice(42), clock)
    game.guess("50")
    clock.time += 2
    game.begin(ForPuzzle("eggs-4"))
    game.guess("14")
    clock.time += 60
    game.visit(Place.PLAY)
    game.guess("42")
    assert [record.millis for record in stored(folder)] == [2000, 60_000]


@pytest.mark.parametrize("way", ["quit", "elsewhere", "backup"])
@pytest.mark.parametrize("slips", [0, 1])
def test_a_puzzle_keeps_its_time_with_no_try_open_and_loses_it_when_solved(folder, tmp_path, way, slips):
    clock, puzzle = Clock(), ForPuzzle("prices-9279332618")
    game = game_in(folder, Dice(1), clock)
    game.begin(puzzle)
    for _ in range(slips):
        game.guess(str(losing_guess(game.snapshot())))
        game.take_back()
    clock.time += 300
    if way == "elsewhere":
        game.begin(ForPuzzle("eggs-1"))
        clock.time += 50
    else:
        game.save_time()
        if way == "backup":
            backups.back_up(game.store, tmp_path / "stick")
            import_into(folder := tmp_path / "other", tmp_path / "stick")
        game = game_in(folder, Dice(1), clock)
    game.begin(puzzle)
    clock.time += 7
    solve(game)
    assert stored(folder)[-1].millis == 307_000
    game.begin(puzzle)
    assert game.millis == 0


def think_about(puzzle, game, clock, seconds):
    game.begin(puzzle)
    clock.time += seconds
    game.begin(ForLevel())


@pytest.mark.parametrize("way", ["import", "merge"])
@pytest.mark.parametrize("here, there", [(5, 600), (600, 5)])
def test_of_two_times_at_a_puzzle_the_longer_stands(folder, tmp_path, way, here, there):
    clock, puzzle = Clock(), ForPuzzle("halves-1")
    game = game_in(folder, Dice(1), clock, player="Ann")
    if way == "import":
        backups.back_up(game.store, tmp_path / "stick")
        import_into(tmp_path / "other", tmp_path / "stick")
        other = game_in(tmp_path / "other", Dice(1), clock, player="Ann")
    else:
        other = game_in(folder, Dice(1), clock, player="Anne")
    think_about(puzzle, game, clock, here)
    think_about(puzzle, other, clock, there)
    if way == "import":
        backups.back_up(other.store, tmp_path / "second stick")
        import_into(folder, tmp_path / "second stick")
    else:
        rename(other, "Ann")
    game.begin(puzzle)
    assert game.millis == 600_000


def test_an_old_backup_puts_no_time_back_on_a_solved_puzzle(folder, tmp_path):
    clock, puzzle = Clock(), ForPuzzle("halves-1")
    game = game_in(folder, Dice(1), clock, player="Ann")
    think_about(puzzle, game, clock, 600)
    backups.back_up(game.store, tmp_path / "stick")
    game.begin(puzzle)
    solve(game)
    import_into(folder, tmp_path / "stick")
    game.begin(puzzle)
    assert game.millis == 0


@pytest.mark.parametrize("last_act", ["quit", "take back"])
def test_a_start_goes_on_with_a_puzzle_of_the_book_and_its_time(folder, last_act):
    clock = Clock()
    game = game_in(folder, Dice(1), clock)
    game.begin(ForPuzzle("prices-3"))
    clock.time += 300
    if last_act == "quit":
        game.save_time()
    else:
        game.guess(str(losing_guess(game.snapshot())))
        game.take_back()
    game = game_in(folder, Dice(1), clock)
    game.arrive(ForLevel())
    assert game.snapshot().level.key == "prices-3"
    assert game.millis == 300_000


def test_a_round_begins_at_its_first_guess(folder):
    calendar = Calendar("2026-12-25T10:00:00+00:00")
    game = game_in(folder, Dice(42), now=calendar)
    calendar.moment = first_guess = "2026-12-25T11:00:00+00:00"
    game.guess("50")
    calendar.moment = "2026-12-25T12:00:00+00:00"
    game.guess("42")
    assert stored(folder)[0].started_at.isoformat() == first_guess


def test_a_round_given_up_in_another_window_cannot_be_won(folder):
    first, second = store_round(folder, 50), game_in(folder)
    second.resume(unfinished(second))
    second.give_up()
    with pytest.raises(RoundMovedError):
        first.guess("42")
    assert [record.round.result for record in stored(folder)] == [Result.ABANDONED]


MOVES = [
    lambda game: game.guess("4"),
    Game.take_back,
    Game.give_up,
    lambda game: game.write_notes(Notes().toggled(game.snapshot().position, 9)),
    lambda game: game.begin(ForLevel()),
    lambda game: game.add_player("Bob", "", child=False),
]


@pytest.mark.parametrize("move", MOVES)
def test_what_cannot_be_saved_is_refused_and_costs_nothing(folder, move):
    game = game_in(folder, Dice(1), Clock())
    game.begin(ForPuzzle("prices-9279332618"))
    game.guess("3")
    game.guess("7")
    before = game.snapshot(), game.player, stored(folder)
    with unwritable(folder), pytest.raises(UnavailableError):
        move(game)
    game.save_time()
    assert (game.snapshot(), game.player, stored(folder)) == before
