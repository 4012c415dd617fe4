"""The template and the translations, as files."""

import re
import runpy
import shutil
import sys
from gettext import translation
from string import Formatter

import pytest
from babel.messages.plurals import get_plural

from guessgame import languages
from guessgame.model.entry import parse_number
from guessgame.view import figures
from guessgame.view.language import isolated
from tests.support import ROOT, command

tool = runpy.run_path(str(ROOT / "resources/translations/catalogues.py"))
CATALOGUES = tool["catalogues"]()
STALE = "run 'python3 run.py translate'"
each_language = pytest.mark.parametrize("code", CATALOGUES)


def entries(catalogue):
    return {message.id: message for message in catalogue if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {(name, spec) for _text, name, spec, _conversion in Formatter().parse(text) if name is not None}


def test_the_template_and_the_desktops_files_are_fresh():
    assert entries(tool["read"](tool["TEMPLATE"])).keys() == entries(tool["extract"]()).keys(), STALE
    for path in (tool["DESKTOP"], tool["METAINFO"]):
        assert path.read_text("utf-8") == tool["translated"](path, CATALOGUES), STALE
    assert {*CATALOGUES, "en"} == set(languages.NAMES)


@each_language
def test_every_translation_keeps_its_fields_and_plurals(code):
    catalogue, faults = CATALOGUES[code], []
    assert catalogue.num_plurals == get_plural(code).num_plurals
    assert catalogue.fuzzy is False
    assert "odel-translated" in catalogue.header_comment or "ranslated by" in catalogue.header_comment
    for english, message in entries(catalogue).items():
        if not tool["is_translated"](message):
            continue
        source, translations = forms(english)[-1], forms(message.string)
        # One form may spell its count out, as in "one chance".
        optional = {("count", "")} if message.pluralizable and catalogue.num_plurals > 1 else set()
        checks = {
            "plurals": len(translations) == (catalogue.num_plurals if message.pluralizable else 1),
            "fields": all(
                fields(source) - optional <= fields(text) <= fields(source) | optional
                for text in translations
            ),
            "count": fields(source) <= fields(translations[-1]),
            "mnemonic": all(text.count("&") <= source.count("&") for text in translations),
            "prompt": all(text.endswith(" ") == source.endswith(" ") for text in translations),
            "flags": all(
                set(re.findall(r"--[a-z]+", source)) <= set(re.findall(r"--[a-z]+", text))
                for text in translations
            ),
        }
        faults += [(check, source) for check, holds in checks.items() if not holds]
    assert faults == []


@pytest.mark.parametrize("code", languages.NAMES)
def test_every_number_that_is_shown_can_be_typed(code):
    assert languages.use(code) == code
    for number in (7, -5, 1000, 10_000, -123_456, 10**9):
        assert (
            parse_number(figures.number(number)) == parse_number(isolated(figures.number(number))) == number
        )


def test_a_changed_sentence_keeps_its_translation_as_fuzzy_and_shows_in_english(tmp_path):
    for part in ("resources/translations", "resources/app", "guessgame"):
        shutil.copytree(ROOT / part, tmp_path / part, ignore=shutil.ignore_patterns("*.po", "locale"))
    japanese = shutil.copy(ROOT / "resources/translations/ja.po", tmp_path / "resources/translations")

    def translate():
        done = command(tmp_path / "resources/translations/catalogues.py", program=[sys.executable])
        return done.stdout, (tmp_path / japanese).read_bytes()

    assert translate()[1] == (ROOT / "resources/translations/ja.po").read_bytes(), STALE
    old, new = "Welcome to the Number Guessing Game!", "Welcome to our Number Guessing Game!"
    for path in (tmp_path / "guessgame").rglob("*.py"):
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    (tmp_path / "guessgame/more.py").write_text('ngettext("{count} zzz", "{count} zzzs", 2)')
    printed, changed = translate()
    assert re.fullmatch(r"ja: \d\d% translated \(\d+ of \d+\)\n", printed)
    assert translate()[1] == changed
    kept = tool["read"](tmp_path / japanese)[new]
    assert kept.fuzzy is True
    assert kept.string == CATALOGUES["ja"][old].string
    shown = translation("guessgame", tmp_path / "resources/app/locale", ["ja"])
    assert shown.gettext(new) == new
    assert shown.ngettext("{count} zzz", "{count} zzzs", 2) == "{count} zzzs"
