"""A match of Hide and Seek, kept in the settings file."""

import json
import sys

import pytest

from guessgame import LEVELS
from guessgame.game.snapshot import Place
from guessgame.model.match import Match, Phase
from guessgame.store import options
from guessgame.store.matches import GUEST, Seating
from guessgame.store.players import STAND_IN
from guessgame.store.settings import Settings
from tests.support import Ledger, command, game_in, remove, rename

TEN = (LEVELS["ten"],) * 2


def begun(folder, *names):
    for name in names:
        game = game_in(folder, player=name)
    game.begin_match(Seating(tuple(map(Ledger(folder).uid, names)), TEN))
    game.play_match(lambda match: match.start_seeking("7"))
    return game


def seats_after_a_start(folder):
    game = game_in(folder)
    game.go_on_with_match()
    return [seat.name for seat in game.snapshot().seats]


KILLED_AFTER_ONE_MOVE = """
import os, sys
from pathlib import Path
from guessgame.game.game import Game
from tests.test_kept_match import next_move
game = Game(Path(sys.argv[1]))
game.go_on_with_match()
game.play_match(next_move)
os._exit(9)
"""


def next_move(match):
    """The first seat always needs one guess, and the second two."""
    if match.phase is Phase.HIDING:
        return match.start_seeking("7")
    if match.phase is Phase.SEEKING:
        return match.pick(5 if match.seeker and not match.position.steps else 7)
    return match.go_on()


def test_a_match_survives_a_kill_after_any_move(folder):
    match, phases = begun(folder, "Ann", "Kit").snapshot().match, set()
    while match.first_hider == 0:
        assert command(folder, program=[sys.executable, "-c", KILLED_AFTER_ONE_MOVE]).returncode == 9
        match = next_move(match)
        assert game_in(folder).matches.seated_match.match == match
        phases.add((match.phase, bool(match.winners)))
    assert phases == {*((phase, False) for phase in Phase), (Phase.TALLY, True)}


def test_neither_a_name_nor_a_hiding_place_that_is_not_ready_is_kept(folder):
    game = begun(folder, "Ann", "Kit")
    for move in (lambda match: match.pick(7), Match.go_on, lambda match: match.pick(3)):
        game.play_match(move)
    assert game_in(folder).matches.seated_match.match == game.snapshot().match._replace(hidden_at=None)
    assert not {"Ann", "Kit"} & set((folder / "settings.json").read_text().split('"'))


def test_the_stand_in_gets_a_uid_of_their_own_first(folder):
    game = game_in(folder)
    game.begin_match(Seating((STAND_IN, GUEST), TEN))
    assert game.player.uid != STAND_IN
    assert game_in(folder).matches.seated_match.uids == (game.player.uid, GUEST)


@pytest.mark.parametrize(("merged_into", "seats"), [("Bob", ["Ann", "Bob"]), ("Ann", ["Ann", ""])])
def test_the_seats_follow_a_merge(folder, merged_into, seats):
    game_in(folder, player="Bob")
    game = begun(folder, "Ann", "Kit")
    rename(game_in(folder, player="Kit"), merged_into)
    assert seats_after_a_start(folder) == seats
    game.choose_player(Ledger(folder).uid("Ann"))
    game.visit(Place.TOGETHER)
    game.go_on_with_match()
    assert [seat.name for seat in game.snapshot().seats] == seats


@pytest.mark.parametrize(("removed", "seats"), [("Ann", []), (None, []), ("Bob", ["Ann", "Kit"])])
def test_the_match_goes_when_a_seats_player_does(folder, removed, seats):
    game_in(folder, player="Bob")
    uid = begun(folder, "Ann", "Kit").matches.seated_match.uids[0]
    remove(folder, removed)
    assert (uid in (folder / "settings.json").read_text()) == bool(seats)
    assert seats_after_a_start(folder) == seats


def test_a_window_follows_the_moves_of_another(folder):
    first = begun(folder, "Ann", "Kit")
    second = game_in(folder)
    second.go_on_with_match()
    second.guess("5")
    first.refresh()
    first.guess("7")
    assert game_in(folder).matches.seated_match.match.position.attempts == 2


@pytest.mark.parametrize(
    "change",
    [
        {"seats": "x"},
        {"seats": ["a", "a"]},
        {"levels": ["hard", "ten"]},
        {"levels": [[], []]},
        {"first_hider": 2},
        {"phase": "tally"},
        {"phase": None},
        {"searches": 7},
        {"searches": [{"secret": 77, "guesses": []}]},
        {"searches": [{"secret": 7, "guesses": [7, 7]}]},
        {"searches": [{"secret": 7, "guesses": ["5"]}]},
        {"searches": [{"secret": 7, "guesses": []}] * 2},
    ],
    ids=json.dumps,
)
def test_a_match_that_was_garbled_is_no_match_and_a_new_one_takes_its_place(folder, change):
    begun(folder, "Ann", "Kit")
    settings = Settings(folder)
    settings[options.MATCH] = settings[options.MATCH] | change
    assert seats_after_a_start(folder) == []
    begun(folder, "Kit", "Ann")
    assert seats_after_a_start(folder) == ["Kit", "Ann"]
