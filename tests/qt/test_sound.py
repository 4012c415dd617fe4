"""What the window gives the speaker to play."""

import pytest

from guessgame.store import options
from guessgame.store.settings import Settings
from tests.qt.test_puzzles import solve
from tests.qt.test_together import win_a_match
from tests.support import store_round


@pytest.fixture
def heard(monkeypatch):
    """Each cue as the names of its files, with the voice's in capitals. An empty one only cuts off."""
    cues = []

    def play(_speaker, paths):
        assert all(path.is_file() for path in paths)
        cues.append(" ".join(path.stem.upper() if "voices" in path.parts else path.stem for path in paths))

    monkeypatch.setattr("guessgame.speaker.Speaker.play", play)
    return cues


def sounding(cues):
    return [cue for cue in cues if cue]


def test_a_childs_round_is_told_in_sounds_and_words(child, heard):
    player = child(secret=7)
    player.tap(1, 10, 10, 7)
    player.click("again")
    player.click("easy")
    player.tap(*range(100, 90, -1))
    assert heard[:5] == [
        "scamper HIDING",
        "tile-1 higher 1 GO-HIGHER",
        "tile-20 lower 10 GO-LOWER",
        "found 7 YOU-FOUND-ME",
        "scamper HIDING",
    ]
    assert heard[-1] == "missed HERE-I-WAS"


def test_the_english_voice_has_every_number(child, heard):
    player = child(secret=7)
    player.click("easy")
    for number in range(1, 101):
        player.window.controller.guess(str(number))
        player.game.give_up()
        player.window.controller.new_game()
    assert {cue.split()[-2] for cue in sounding(heard) if "HIDING" not in cue} == set(map(str, range(1, 101)))


@pytest.mark.parametrize(("language", "voice"), [("de", True), ("en", False)])
def test_another_language_or_voice_switched_off_has_the_sounds_alone(child, folder, heard, language, voice):
    Settings(folder)[options.VOICE] = voice
    child(language=language, secret=7).tap(1, 7)
    assert heard == ["scamper", "tile-1 higher", "found"]


def test_play_is_silent_until_someone_asks_and_then_has_no_words(launch, folder, heard):
    player = launch()
    player.guess(50)
    assert heard == []
    player.choose("Everywhere")
    player.guess(1)
    player.press("Ctrl+I")
    player.guess(42)
    assert heard == ["tile-1 higher", "", "found"]
    player.choose("Off")
    player.choose("Voice")
    assert Settings(folder).values.items() >= {("sound", "off"), ("voice", False)}


def test_with_sound_off_even_a_child_hears_nothing(child, folder, heard):
    Settings(folder)[options.SOUND] = "off"
    child(secret=7).tap(1, 7)
    assert heard == []


def test_a_puzzle_has_a_soft_slip_and_a_star(launch, folder, heard):
    Settings(folder)[options.SOUND] = "all"
    player = launch(puzzle="halves-2")
    player.guess(1)
    player.press("Ctrl+Z")
    assert heard[-2:] == ["slip", ""]
    solve(player)
    assert heard[-1] == "star"


def test_a_start_that_only_resumes_is_silent_and_so_is_a_change_of_theme(child, folder, heard):
    store_round(folder, 3, level="ten", secret=7, name="Mia")
    player = child(secret=7)
    assert sounding(heard) == []
    player.tap(5)
    player.window.appearance.choose(options.THEME, "dark")
    player.window.controller.refresh()
    assert heard[1:] == ["tile-9 higher 5 GO-HIGHER"]


def test_the_fox_calls_once_if_a_new_round_is_left_alone(child, heard, monkeypatch, qtbot):
    monkeypatch.setattr("guessgame.qt.controller.FOX_CALLS_AFTER_MILLISECONDS", 300)
    player = child(secret=7)
    qtbot.waitUntil(lambda: "peek HIDING" in heard)
    qtbot.wait(400)
    assert heard == ["scamper HIDING", "peek HIDING"]
    player.window.controller.new_game()
    player.window.controller.guess("1")
    qtbot.wait(400)
    assert heard[-1] == "tile-1 higher 1 GO-HIGHER"


def test_a_match_is_told_and_its_hiding_places_are_not(lobby, heard):
    player = lobby(child=True)
    player.click("hideAndSeek")
    player.tap(3, 20)
    assert heard == ["lullaby CLOSE-YOUR-EYES"]
    win_a_match(player)
    assert heard[1:8] == [
        "wake OPEN-YOUR-EYES",
        "found 20 YOU-FOUND-ME",
        "lullaby CLOSE-YOUR-EYES",
        "wake OPEN-YOUR-EYES",
        "tile-10 higher 50 GO-HIGHER",
        "found 77 YOU-FOUND-ME",
        "star",
    ]
    assert heard[-1] == "trophy"
