import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible

from guessgame import Rules
from guessgame.model.levels import custom_level
from tests.support import ACCEPTED, REFUSED_ON_EASY, guesses_of, stored


@pytest.mark.parametrize("how", ["type", "paste"])
def test_accepted_spellings(launch, folder, how):
    player = launch(custom_level(Rules(-10, 2000, 1)), secret=7)
    for typed in ACCEPTED:
        getattr(player, how)(typed)
        player.press("Return", "Return")
    assert [guesses_of(record) for record in stored(folder)] == [[number] for number in ACCEPTED.values()]


@pytest.mark.parametrize("how", ["type", "paste"])
def test_refusals_name_their_cause_cost_nothing_and_stay_selected(launch, how):
    player = launch()
    player.guess(50)
    for typed, cause in REFUSED_ON_EASY.items():
        getattr(player, how)(typed if how == "paste" else typed[:100])
        player.press("Return")
        assert cause in player["feedback"].text()
        assert len(player["feedback"].text()) < 80
        assert player["guess"].lineEdit().selectedText()[:100] == typed[:100]
        assert player["attempts"].text() == "Attempts: 1 of 10"
        player.press("Backspace")


@pytest.mark.parametrize("typed", ["150", "5.5", "042", "abc", ""])
def test_leaving_the_box_neither_changes_nor_plays_its_text(launch, typed):
    player = launch()
    player.type(typed)
    player.press("Tab", "Ctrl+P", "Ctrl+P")
    assert player["guess"].text() == typed
    assert player["attempts"].text() == "Attempts: 0 of 10"


def test_the_button_takes_the_same_text_as_enter(launch):
    player = launch()
    player.type("150")
    player.click("submit")
    assert "150 is outside" in player["feedback"].text()
    assert player.focus == "guess"


@pytest.mark.parametrize(("guess", "answer"), [(50, "less than 50"), (42, "in 1 attempt.")])
def test_a_held_enter_counts_once_and_skips_no_result(launch, guess, answer):
    player = launch()
    player.guess(guess)
    for _ in range(25):
        player.send_key(Qt.Key.Key_Return, repeat=True)
    assert answer in player["feedback"].text()
    assert player["attempts"].text() == "Attempts: 1 of 10"


def test_arrows_step_from_the_ends_of_what_is_possible(launch):
    player = launch()
    player.guess(50, 20)
    for keys, text in ((["Up", "Up"], "22"), (["Del", "Down"], "49"), (["PgUp"] * 9, "100")):
        player.press(*keys)
        assert player["guess"].text() == text
    box = player["guess"]
    player.click("guess", pos=QPoint(box.width() - 8, box.height() - 8))
    assert box.text() == "99"


def test_the_box_starts_empty_on_every_level(launch):
    player = launch()
    assert player["guess"].text() == ""
    assert player.focus == "guess"
    player.type("77")
    player.window.controller.choose_level(custom_level(Rules(500, 600, 5)))
    assert player["guess"].text() == ""
    assert player.game.ticking is False


def test_assistive_technology_can_set_the_value(launch):
    player = launch()
    QAccessible.queryAccessibleInterface(player["guess"]).valueInterface().setCurrentValue(33)
    assert player["guess"].text() == "33"
