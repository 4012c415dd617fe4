import re

from PySide6.QtWidgets import QApplication

from tests.support import code_for, command, exported, stored


def test_one_lie_is_unmasked_only_at_the_end(launch):
    player = launch("one-lie")
    player.guess(50, 30, 30)
    assert player["attempts"].text() == "Attempts: 3 of 10"
    assert not player["hint"].isVisible()
    assert not any("(lie)" in row for row in player.rows())
    player.window.close()
    player = launch(secret=1)
    player.guess(42)
    assert player.rows()[1].startswith("Guess 2: 30, less (lie)")
    assert "I lied on turn 2" in player["review"].text()
    assert exported()[0]["lie_turn"] == 2


def test_you_think_i_guess_by_keyboard_while_the_round_waits(launch, folder):
    player = launch()
    player.guess(50)
    player.press("Ctrl+R", "H", *"LLLLL")
    assert "cannot all be true" in player["feedback"].text()
    assert [at for at, row in enumerate(player.rows(), 1) if "conflict" in row] == [1, 6]
    assert player.focus == "undo"
    assert player["newGame"].isEnabled()
    player.press("Return", "Ctrl+Z")
    assert player["feedback"].text() == "Is it 53?"
    player.click("correct")
    assert "Your number is 53" in player["feedback"].text()
    assert player.focus == "newGame"
    player.press("Return")
    assert "Is it 50?" in player["feedback"].text()
    player.press("Ctrl+R")
    player.guess(42)
    assert [record.round.position.attempts for record in stored(folder)] == [2]


def test_the_reverse_flag_opens_on_the_level_asked_for(launch):
    assert launch("thousand", reverse=True)["feedback"].text().endswith("Is it 500?")


def test_a_code_from_the_terminal_gives_the_same_round_in_the_window(launch):
    code = command("code", "--level", "quick").stdout.strip()
    command("cli", "--code", code, text="1\n2\n3\n")
    player = launch()
    player.press("Ctrl+K")
    player.type(code[:-1])
    assert player["status"].text().startswith("Type a code")
    player.press("Return")
    assert "character missing" in player["status"].text()
    player.guess(code[-1].lower())
    player.guess(exported()[0]["secret"])
    assert "Congratulations" in player["feedback"].text()
    assert not player["playerName"].isVisible()
    player.click("details")
    assert code in player["account"].text()


def test_a_teacher_makes_a_code_for_the_level_in_play(launch):
    player = launch("hard")
    player.choose("Codes and Tasks")
    player.click("addCode")
    player.click("copy")
    code = QApplication.clipboard().text()
    player.click("play")
    assert re.fullmatch(r"\[\w{4}-\w{4}\]", code)
    assert player.game.snapshot().code == code[1:-1]
    assert player["attempts"].text() == "Attempts: 0 of 3"


def test_restarting_with_the_same_code_gives_no_chance_back(launch):
    first = launch(code=code_for("hard", 9))
    first.guess(50)
    first.window.close()
    assert launch(code=code_for("hard", 9))["attempts"].text() == "Attempts: 1 of 3"
