"""Held keys that Qt has not marked as repeats, the keypad, and other alphabets."""

import sys
from itertools import count

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

Key = Qt.Key
MOMENTS = count(5000, 1000)


def send(player, kind, key, moment):
    event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier)
    event.setTimestamp(moment)
    QApplication.sendEvent(player.top.focusWidget(), event)
    player.settle()


def hold(player, key):
    start = next(MOMENTS)
    for moment in range(start, start + 200, 40):
        send(player, QEvent.Type.KeyPress, key, moment)
        send(player, QEvent.Type.KeyRelease, key, moment + 40)


def test_enter_leaves_the_result_until_it_is_pressed_anew(launch):
    player = launch()
    player.type("42")
    hold(player, Key.Key_Return)
    assert player["attempts"].text() == "Attempts: 1 of 10"
    hold(player, Key.Key_Return)
    assert player["attempts"].text() == "Attempts: 0 of 10"


@pytest.mark.parametrize("key", [Key.Key_L, Key.Key_Space, Key.Key_Return])
def test_a_held_key_gives_one_answer(launch, key):
    player = launch(reverse=True)
    player["lower"].setFocus()
    for question in ("Is it 25?", "Is it 12?"):
        hold(player, key)
        assert player["feedback"].text() == question


def test_another_key_at_the_instant_of_a_release_is_no_repeat(launch):
    player, moment = launch(reverse=True), next(MOMENTS)
    send(player, QEvent.Type.KeyRelease, Key.Key_H, moment)
    send(player, QEvent.Type.KeyPress, Key.Key_L, moment)
    assert player["feedback"].text() == "Is it 25?"


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no NumLock")
def test_the_keypad_types_digits_without_numlock(launch):
    player = launch()

    def keypad(*keys):
        for key in keys:
            player.qtbot.keyClick(player.top.focusWidget(), key, Qt.KeyboardModifier.KeypadModifier)

    keypad(Key.Key_Up, Key.Key_Right, Key.Key_Enter)
    assert player["feedback"].text() == "Incorrect! The number is less than 86."
    player.press("Ctrl+K")
    keypad(
        Key.Key_Insert,
        Key.Key_End,
        Key.Key_Down,
        Key.Key_PageDown,
        Key.Key_Left,
        Key.Key_Clear,
        Key.Key_Home,
        Key.Key_PageUp,
    )
    assert player["code"].text() == "01234579"
