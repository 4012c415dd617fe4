import os
import subprocess
import sys

import pytest

from guessgame import assets, languages
from guessgame.store import options
from guessgame.store.settings import Settings
from guessgame.view import replies, sentences
from guessgame.view.language import _
from guessgame.view.play.reverse import ANSWER_WORDS
from tests.support import GAME, code_for, command, exported

GERMAN = {"LANGUAGE": "de", "LANG": "de_DE.UTF-8", "LC_ALL": "de_DE.UTF-8"}
PLAY = ("cli", "--code", code_for("easy", 42))


@pytest.mark.parametrize(
    ("chosen", "environment", "code"),
    [
        ("fr", {"LANGUAGE": "de"}, "fr"),
        ("", {"LANGUAGE": "xx:pl:de", "LANG": "ru_RU.UTF-8"}, "pl"),
        ("", {"LANGUAGE": "en_GB:de"}, "en"),
        ("", {"LANG": "de_AT.UTF-8@euro"}, "de"),
        ("", {"LC_MESSAGES": "ja_JP", "LANG": "de_DE"}, "ja"),
        ("nonsense", {"LANG": "pt_PT"}, "pt_BR"),
        ("", {"LANG": "zh_SG"}, "zh_CN"),
        ("", {"LANG": "zh_TW"}, "zh_TW"),
        ("", {"LANG": "zh_HK.UTF-8"}, "zh_TW"),
        ("zh-Hant-CN", {}, "zh_TW"),
        ("zh-Hans-HK", {}, "zh_CN"),
        ("zh", {}, "zh_CN"),
        ("", {"LANG": "fi_FI"}, "en"),
    ],
)
def test_which_language_is_preferred(monkeypatch, chosen, environment, code):
    monkeypatch.setattr(os, "environ", environment)
    assert languages.preferred(chosen) == code


def test_an_added_regional_language_wins_for_its_own_region(monkeypatch):
    monkeypatch.setitem(languages.NAMES, "pt_PT", "Português")
    assert [*map(languages.match, ("pt_PT", "pt-Latn-PT", "pt_BR", "pt"))] == [
        "pt_PT",
        "pt_PT",
        "pt_BR",
        "pt_BR",
    ]


@pytest.mark.parametrize(
    ("code", "hint", "yes", "no"),
    [("de", "Hinweis", "ja", "nein"), ("ja", "ヒント", "はい", "いいえ"), ("ar", "تلميح", "نعم", "لا")],
)
def test_a_players_own_words_are_taken(code, hint, yes, no):
    typed = f"50\n{hint}\n42\n{yes}\n" + "".join(f"{number}\n" for number in range(1, 11))
    done = command(*PLAY, "--language", code, text=typed + f"{no}\n" + "y\n1\n")
    assert done.returncode == 0
    assert exported()[0]["moves"] == [50, "hint", 42]
    assert len(exported()) == 2


@pytest.mark.parametrize("code", languages.NAMES)
def test_no_typed_word_has_two_meanings(code):
    languages.use(code)
    for english in replies._WORDS:
        spellings = f"{english},{_(english)}".split(",")
        assert {replies.meaning(spelling) for spelling in spellings} == {english.split(",")[0]}
    assert all(replies.meaning(_(word)) == replies.tidy(_(word)) for word in ANSWER_WORDS.values())


def test_a_script_hears_english_under_any_locale_unless_it_asks(folder):
    Settings(folder)[options.LANGUAGE] = "fr"
    said = command(*PLAY, text="50\n42\nn\n", env=GERMAN).stdout
    assert "Enter your guess: Incorrect! The number is less than 50." in said
    assert "kleiner als 50" in command(*PLAY, "--language", "DE", text="50\n").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_person_at_a_terminal_hears_the_systems_language():
    screen, terminal = os.openpty()
    subprocess.run([*GAME, *PLAY], input=b"50\n", stdout=terminal, env=os.environ | GERMAN, timeout=60)
    assert b"kleiner als 50" in os.read(screen, 10_000)
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize("code", languages.NAMES)
def test_english_replies_work_and_the_export_is_the_same_in_every_language(code):
    done = command(*PLAY, "--language", code, text="50\nhint\n42\ny\n1000\nquit\n")
    reverse = command("cli", "--reverse", "--language", code, text="1\nhigher\nl\ncorrect\nn\n")
    assert done.returncode == 0
    assert "1000" in done.stdout
    assert reverse.stdout.count("62") >= 3
    assert [(row["moves"], row["result"]) for row in exported("--language", code)] == [
        ([50, "hint", 42], "won")
    ]


def test_an_unknown_language_is_wrong_usage_that_lists_the_known_ones():
    done = command("--language", "klingon")
    assert done.returncode == 2
    assert all(code in done.stderr for code in languages.NAMES)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda mo: b"",
        lambda mo: mo[:500],
        lambda mo: mo.replace(b"UTF-8", b"UTF-9").replace(b"utf-8", b"utf-9"),
        lambda mo: mo[:-900] + b"\xff" * 900,
    ],
)
def test_a_broken_catalogue_gives_english(tmp_path, monkeypatch, spoil):
    (tmp_path / "mo").write_bytes(spoil(assets.path_of("locale/de/LC_MESSAGES/guessgame.mo").read_bytes()))
    monkeypatch.setattr(assets, "path_of", lambda _name: tmp_path / "mo")
    assert languages.use("de") == "en"
    assert sentences.welcome() == "Welcome to the Number Guessing Game!"
