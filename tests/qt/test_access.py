"""Sight, keyboard and screen reader."""

from itertools import product

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible, QColor, QGuiApplication
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QLabel,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from guessgame import Rules
from guessgame.model.levels import custom_level
from guessgame.qt.style import theme
from guessgame.qt.style.colours import DARK, LIGHT
from tests.support import store_round


def contrast(*colours):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("c", [LIGHT, DARK], ids=["light", "dark"])
def test_text_contrast(c):
    pairs = [
        *product((c.text, c.muted, c.good, c.warning, c.accent), (c.window, c.card, c.hover)),
        *product((c.on_accent,), (c.accent, c.accent_hover)),
        (c.text, c.track),
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    assert contrast(c.accent, c.track) >= 3


def test_themes_and_a_live_change_of_the_systems(launch):
    player = launch()

    def background():
        return player.window.grab().toImage().pixelColor(3, player.window.height() - 3).name()

    for choice, system, expected in (
        ("System Theme", Qt.ColorScheme.Dark, DARK),
        ("System Theme", Qt.ColorScheme.Light, LIGHT),
        ("Dark Theme", Qt.ColorScheme.Light, DARK),
        ("Light Theme", Qt.ColorScheme.Dark, LIGHT),
    ):
        player.choose(choice)
        QGuiApplication.styleHints().colorSchemeChanged.emit(system)
        player.settle()
        assert background() == expected.window
        assert player["attempts"].palette().windowText().color().name() == expected.text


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
    assert "greater than 35; 14 numbers left, 36 to 49; 7 chances" in spoken[-1]
    player.guess("x")
    assert spoken[-1].endswith("not a number. Use digits only. 14 numbers left, 36 to 49; 7 chances.")
    player.click("hint")
    assert spoken[-1] == "Hint: warm! The number is 5 to 7 away from 35; 3 numbers left, 40 to 42; 7 chances."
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
    player = launch()
    player.guess(50)
    assert tab_stops(player) == ["guess", "submit", "hint", "board", "highScores", "difficulty"]
    player.guess(42)
    assert tab_stops(player) == ["newGame", "difficulty", "board", "highScores", "copyResult", "playerName"]
    player.press("Ctrl+R", "H")
    assert tab_stops(player) == ["correct", "higher", "undo", "board", "highScores", "difficulty", "lower"]
    player.press("Ctrl+L")
    assert {"highScoreTable", "export", "clear", "review", "close", "scoresLevel"} <= set(tab_stops(player))
    player.press("Ctrl+Tab", "Ctrl+Tab")
    qtbot.waitUntil(lambda: "1 win" in player["histogram"].accessibleDescription())
    assert {"statisticsPlayer", "histogram", "trend"} <= set(tab_stops(player))


def clipped(top):
    faults = []
    for widget in top.findChildren(QWidget):
        if not (
            widget.isVisible()
            and widget.window() is top
            and isinstance(widget, QLabel | QPushButton | QComboBox)
        ):
            continue
        if isinstance(widget, QLabel) and widget.wordWrap():
            room = QRect(0, 0, widget.width(), 9999)
            needed = widget.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, widget.text()).size()
        else:
            needed = widget.sizeHint()
        fits = needed.width() <= widget.width() and needed.height() <= widget.height()
        if isinstance(widget, QComboBox):
            option = QStyleOptionComboBox()
            widget.initStyleOption(option)
            part = QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, widget
            room, text = (
                widget.style().subControlRect(*part),
                widget.fontMetrics().size(0, widget.currentText()),
            )
            fits = fits and text.width() <= room.width() and text.height() <= room.height()
        parent = widget.parentWidget()
        while parent is not top and not isinstance(parent.parentWidget(), QScrollArea):
            fits = fits and parent.rect().contains(QRect(widget.mapTo(parent, QPoint()), widget.size()))
            parent = parent.parentWidget()
        if not fits:
            faults.append((widget.objectName(), getattr(widget, "text", str)()))
    return faults


@pytest.fixture(params=[1, 2], ids=["usual font", "doubled font"])
def font_scale(request):
    usual = QApplication.font()
    theme.use_font(theme.font(request.param))
    yield request.param
    theme.use_font(usual)


@pytest.mark.parametrize(
    ("level", "moves"),
    [
        ("easy", ["x" * 30, 10, 10, "hint", "hint", 95, 42]),
        ("hard", [50, 60, 70]),
        ("one-lie", [1, 50, 30, 42]),
        (custom_level(Rules(-(10**9), 10**9, 3)), [-999_999_999, "hint", "hint", 10**10, 999_999_999, -5]),
    ],
    ids=["easy", "hard", "one lie", "widest"],
)
def test_nothing_is_clipped_in_the_smallest_window(launch, font_scale, level, moves):
    player = launch(level)
    for move in (None, *moves, "Ctrl+R", "H"):
        if move in ("Ctrl+R", "H", "hint"):
            player.press(move.replace("hint", "Ctrl+I"))
        elif move:
            player.guess(move)
        player.settle()
        assert clipped(player.window) == []
        player.window.resize(1, 1)
        player.settle()
        assert clipped(player.window) == []
        if font_scale == 1:
            assert player.window.width() <= 1366
            assert player.window.height() <= 700


def test_nothing_is_clipped_in_a_dialog(launch, folder, font_scale):
    store_round(folder, 10, "hint", 42, name="W" * 40)
    player = launch()
    player.guess(50)
    for entry in ("New Game", "Play a Code", "Make a Code", "Player Name", "About", "Keyboard Shortcuts"):
        player.choose(entry)
        assert clipped(player.top) == []
        player.press("Esc")
    player.choose("High Scores")
    for key in (*["Ctrl+Tab"] * 4, "Alt+R"):
        player.click("review") if key == "Alt+R" else player.press(key)
        player.top.resize(1, 1)
        player.settle()
        assert clipped(player.top) == []


def test_the_stopwatch_can_be_hidden_and_still_counts(launch):
    player = launch()
    player.choose("Stopwatch")
    player.guess(50)
    player.clock.time += 3
    player.guess(42)
    assert not player["stopwatch"].isVisible()
    assert "3.0 seconds" in player["detail"].text()
