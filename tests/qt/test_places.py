"""The three places, and a screen that a child can use without reading."""

from datetime import date

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollBar

from guessgame import LEVELS, Result, Rules
from guessgame.model.levels import custom_level
from guessgame.qt.style import theme
from guessgame.qt.style.colours import DARK, HIGH_CONTRAST_DARK, LIGHT
from guessgame.view.picture import Picture, Sign
from tests.qt.fit import clipped, contrast
from tests.qt.test_square import picture, spots, surface
from tests.support import Calendar, Ledger, code_for, played, store_round, stored

NOW = Calendar("2026-03-04T10:00+00:00")
RELEASED_CODES = {"ten": "TVGG-C80R-14R8", "twenty": "TT9C-C00R-1HSC"}  # Made by 2.0.0, for the number 7.
WAYS = {
    "play": lambda player: player.click("play"),
    "puzzles": lambda player: player.click("puzzles"),
    "daily": lambda player: player.click("daily"),
    "reverse": lambda player: player.press("Ctrl+R"),
}


def test_going_between_the_places_never_asks_and_each_keeps_what_was_under_way(launch, folder):
    player, left = launch(now=NOW), {}
    for name, go in WAYS.items():
        go(player)
        if name == "puzzles":
            player.click("eggs-3")
        now = player.game.snapshot()
        player.press("H") if name == "reverse" else player.guess(now.level.best_guesses(now.position)[0])
        player.clock.time += 1 + len(left)
        player.window.controller.tick()
        left[name] = (player.rows(), player["stopwatch"].text())
        assert player.rows()
    for name, go in WAYS.items():
        go(player)
        assert player.top == player.window
        assert (player.rows(), player["stopwatch"].text()) == left[name]
        assert all(player[place].isVisible() for place in ("play", "puzzles", "daily"))
    assert {record.round.result for record in stored(folder)} == {Result.UNFINISHED}


def test_you_think_i_guess_shows_a_way_back(launch):
    player = launch()
    WAYS["reverse"](player)
    assert not player["play"].isChecked()
    player.click("backToRound")
    assert player["play"].isChecked()
    assert player.focus == "guess"


def test_the_first_screen_has_no_disabled_button_and_each_has_a_picture(launch):
    player = launch()
    buttons = [button for button in player.window.findChildren(QAbstractButton) if button.isVisible()]
    assert [
        button.objectName() for button in buttons if button.icon().isNull() or not button.isEnabled()
    ] == []
    assert [player["difficulty"].itemData(at) for at in range(5)] == [None, "ten", "twenty", None, "easy"]
    assert player["difficulty"].currentData() == "easy"


def test_no_widget_is_left_without_a_parent(launch):
    """The garbage collector could delete one while a change of theme goes through them all, and crash."""
    player = launch(day=date(2026, 3, 4))
    player.click("puzzles")
    assert [each for each in QApplication.topLevelWidgets() if not each.parent()] == [player.window]


@pytest.mark.parametrize("colours", [LIGHT, DARK, HIGH_CONTRAST_DARK], ids=["light", "dark", "high contrast"])
def test_possible_tiles_are_the_brightest_things(colours):
    hues = (colours.higher, colours.lower, colours.good, colours.plain)
    others = [colours.window, colours.card, *(colour for hue in hues for colour in (hue.tint, hue.solid))]
    assert contrast(colours.tile, "black") > max(contrast(other, "black") for other in others)


@pytest.mark.parametrize(
    ("state", "faces"),
    [
        (played("easy", 33, 31, 36), {31: Sign.FORWARD, 36: Sign.BACKWARD}),
        (played("easy", 33, 25, 36), {25: Sign.UP, 36: Sign.DOWN}),
        (played("easy", 33, 25, 30, 36), {25: Sign.UP, 30: Sign.UP, 36: Sign.BACKWARD}),
        (played("ten", 3, 5, 1), {5: Sign.BACKWARD, 1: Sign.FORWARD}),
    ],
)
def test_an_arrow_points_at_the_possible_tiles(state, faces):
    shown = Picture.of(state.level, state.position).faces(state.rules.numbers)
    assert {number: shown[number] for number in faces} == faces


def test_a_loss_does_not_look_like_a_win_nor_a_pause_like_a_new_round(launch):
    player = launch(puzzle="halves-1")
    player.choose("Animations")
    player.guess(1, 2)
    assert surface(picture(player, 2)) == theme.colours().higher.solid
    assert not spots(player.window.grab().toImage(), theme.colours().good.solid)
    try_again = player["newGame"].sign
    player.click("newGame")
    player.press("Ctrl+G", "Ctrl+P")
    assert not spots(player["numberLine"].grab().toImage(), theme.colours().tile)
    player.click("puzzles")
    player.guess(2, 1)
    assert player["newGame"].sign not in (try_again, None)


@pytest.mark.parametrize(
    ("level", "moves"),
    [
        ("easy", [1, "hint", 100, "hint", "hint", *range(2, 10)]),
        ("easy", [*range(1, 10), 42]),
        ("one-lie", [*range(1, 11)]),
    ],
)
@pytest.mark.parametrize("size", [(1080, 690), (1920, 1080)], ids=str)
def test_an_ending_of_ten_guesses_neither_scrolls_nor_is_cut(launch, level, moves, size):
    player = launch(level)
    player.resize(*size)
    for move in moves:
        player.click("hint") if move == "hint" else player.guess(move)
    bars = [bar for bar in player.window.findChildren(QScrollBar) if bar.isVisible()]
    assert player.game.snapshot().ending is not None
    assert bars == []
    assert clipped(player.window) == []
    assert player["review"].font().pixelSize() >= size[1] / 50


def test_larger_text_makes_the_tiles_digits_larger(launch):
    player = launch()
    player.resize(1920, 1080)

    def ink():
        return len(spots(picture(player, 88), theme.colours().on_tile))

    sizes = [ink()]
    for _ in range(3):
        player.choose("Larger Text")
        sizes.append(ink())
    assert sizes == sorted(set(sizes))


@pytest.mark.parametrize(("guesses", "suggested"), [([3], False), ([4], False), ([5], True)])
def test_a_hint_is_suggested_only_when_the_win_is_not_sure(launch, guesses, suggested):
    player = launch("quick", secret=1)
    player.guess(*guesses)
    assert ("hint" in player["detail"].text()) == suggested


@pytest.mark.parametrize(("key", "high"), [("ten", 10), ("twenty", 20)])
def test_rounds_and_codes_of_a_custom_level_like_a_new_one_stay_in_its_tables(folder, key, high):
    store_round(folder, 7, secret=7, level=custom_level(Rules(1, high, 10)))
    store_round(folder, 3, 7, secret=7, level=key)
    assert [record.level.key for record in Ledger(folder).high_scores(LEVELS[key].ruleset)] == ["custom", key]
    assert code_for(key, 7) == RELEASED_CODES[key]
