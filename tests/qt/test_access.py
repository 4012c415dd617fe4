"""Sight, keyboard and screen reader."""

from itertools import product

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import (
    QApplication,
)

from guessgame.qt.appearance import desktop
from guessgame.qt.style import theme
from guessgame.qt.style.colours import DARK, HIGH_CONTRAST_DARK, HIGH_CONTRAST_LIGHT, LIGHT
from guessgame.qt.widgets.motion import Animation
from tests.qt.fit import contrast


@pytest.mark.parametrize(
    "c",
    [LIGHT, DARK, HIGH_CONTRAST_LIGHT, HIGH_CONTRAST_DARK],
    ids=["light", "dark", "high_contrast light", "high_contrast dark"],
)
def test_contrast(c):
    hues = c.higher, c.lower, c.good, c.plain, c.bad
    text = [
        (c.on_tile, c.tile),
        (c.on_tile, c.gold.solid),
        (c.muted, c.gold.tint),
        (c.accent, c.bad.tint),
        *product((c.text, c.muted, c.higher.ink, c.plain.ink, c.accent), (c.window, c.card, c.hover)),
        *product((c.on_solid,), (c.accent, c.accent_hover, c.text, *(hue.solid for hue in hues))),
        *((ink, hue.tint) for hue in hues for ink in (hue.ink, c.text, c.muted)),
    ]
    shapes = [
        *product((c.border,), (c.window, c.card)),
        *((hue.solid, under) for hue in hues for under in (hue.tint, c.card)),
    ]
    assert [pair for pair in text if contrast(*pair) < 4.5] == []
    assert [pair for pair in shapes if contrast(*pair) < 3] == []


def background(player):
    player.settle()
    return player.window.grab().toImage().pixelColor(3, player.window.height() - 3).name()


def test_high_contrast_follows_the_desktops_preference_and_the_switch_overrules_it_either_way(launch):
    player, access, usual = launch(), QGuiApplication.styleHints().accessibility(), desktop()._palette
    QApplication.setPalette(QPalette(QColor("#faf9f8"), QColor("#faf9f8")))  # GTK's ordinary theme.
    assert background(player) == LIGHT.window
    player.choose("High Contrast")
    assert background(player) == HIGH_CONTRAST_LIGHT.window
    player.choose("High Contrast")
    QApplication.setPalette(QPalette(QColor("black"), QColor("black")))
    player.settle()
    access.contrastPreferenceChanged.emit(Qt.ContrastPreference.HighContrast)
    assert background(player) == "#000000"
    assert theme.colours().accent == HIGH_CONTRAST_DARK.accent
    player.choose("High Contrast")
    assert background(player) == DARK.window
    player.choose("High Contrast")
    access.contrastPreferenceChanged.emit(Qt.ContrastPreference.NoPreference)
    QApplication.setPalette(usual)
    assert background(player) == LIGHT.window


def test_motion_stops_when_the_desktop_or_the_player_asks(launch):
    player, access = launch(), QGuiApplication.styleHints().accessibility()

    def moves(guess):
        player.type(str(guess))
        player.send_key(Qt.Key.Key_Return)
        return any(glide.progress < 1 for glide in player.window.findChildren(Animation))

    assert moves(50)
    access.motionPreferenceChanged.emit(Qt.MotionPreference.ReducedMotion)
    assert not moves(25)
    access.motionPreferenceChanged.emit(Qt.MotionPreference.NoPreference)
    assert moves(30)
    player.choose("Animations")
    assert not moves(42)


def test_themes_and_a_live_change_of_the_systems(launch):
    player = launch()

    for choice, system, expected in (
        ("System", Qt.ColorScheme.Dark, DARK),
        ("System", Qt.ColorScheme.Light, LIGHT),
        ("Dark", Qt.ColorScheme.Light, DARK),
        ("Light", Qt.ColorScheme.Dark, LIGHT),
    ):
        player.choose(choice)
        QGuiApplication.styleHints().colorSchemeChanged.emit(system)
        player.settle()
        assert background(player) == expected.window
        assert player["attempts"].palette().windowText().color().name() == expected.text
    QGuiApplication.styleHints().colorSchemeChanged.emit(Qt.ColorScheme.Light)  # For the tests that follow.


def everything_said_about(widget):
    def walk(node):
        yield from (
            node.text(kind)
            for kind in (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
        )
        for index in range(node.childCount()):
            yield from walk(node.child(index))

    return " | ".join(walk(QAccessible.queryAccessibleInterface(widget)))


def test_the_secret_is_nowhere_and_pause_hides_the_board(launch):
    player = launch("thousand", secret=737)
    player.guess(512)
    player.click("hint")
    assert "Guess 1: 512, greater" in everything_said_about(player.window)
    assert "737" not in everything_said_about(player.window)
    player.press("Ctrl+P")
    assert not any(number in everything_said_about(player.window) for number in ("512", "513", "756", "737"))


def test_everything_is_announced_with_what_remains(launch, spoken):
    player = launch()
    player.guess(50, 20, 35)
    assert "greater than 35. 14 numbers left, 36 to 49; 7 chances" in spoken[-1]
    player.guess("x")
    assert spoken[-1].endswith("not a number. Use digits only. 14 numbers left, 36 to 49; 7 chances.")
    player.press("F2")
    assert spoken[-1] == spoken[-3]
    player.click("hint")
    assert (
        spoken[-1]
        == "Hint: warm! The number is not far from 35: 40 to 42. 3 numbers left, 40 to 42; 7 chances."
    )
    player.guess(42)
    assert spoken[-1].startswith("Congratulations!")
    assert "Points: 53. Skill: 75." in spoken[-1]


def tab_stops(player):
    stops = []
    while (widget := player.top.focusWidget()) not in stops:
        stops.append(widget)
        assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name), widget
        focused = widget.grab().toImage()
        player.press("Tab")
        assert widget.grab().toImage() != focused, f"{widget} does not show the focus"
    return [stop.objectName() for stop in stops]


def test_tab_reaches_every_control_in_order_each_named_and_visibly_focused(launch, qtbot):
    player, top = (
        launch(),
        ["play", "puzzles", "daily", "together", "difficulty", "highScores", "player", "numberLine"],
    )
    player.guess(50)
    assert tab_stops(player) == ["guess", "submit", "board", "hint", "newGame", *top]
    player.guess(42)
    assert tab_stops(player) == [
        "newGame",
        *top,
        "playerName",
        "figures",
        "board",
        "reviewText",
        "details",
        "copyResult",
        "nextStep",
    ]
    player.press("Ctrl+R", "H")
    assert tab_stops(player) == [
        "correct",
        "higher",
        "board",
        "undo",
        "backToRound",
        *top,
        "lower",
    ]
    player.press("Ctrl+L")
    qtbot.waitUntil(lambda: "1 win" in player["histogram"].accessibleDescription())
    assert {"historyTable", "saveRounds", "statistics", "histogram", "trend"} <= set(tab_stops(player))
    player.press("Ctrl+Tab")
    assert {"highScoreTable", "review", "close", "scoresLevel"} <= set(tab_stops(player))


def test_the_stopwatch_can_be_hidden_and_still_counts(launch):
    player = launch()
    player.choose("Stopwatch")
    player.guess(50)
    player.clock.time += 3
    player.guess(42)
    assert not player["stopwatch"].isVisible()
    player.click("details")
    assert "3.0 seconds" in player["account"].text()


def test_what_was_said_is_not_left_on_the_widget_to_be_heard_again(launch, monkeypatch):
    monkeypatch.setattr("guessgame.qt.widgets.speech.BY_DESCRIPTION", True)
    player = launch()
    player.guess(50)
    first = player["guess"].accessibleDescription()
    player.press("F2")
    assert "less than 50" in first != player["guess"].accessibleDescription()
    player.press("Tab")
    assert player["guess"].accessibleDescription() == ""
