"""The template and the translations, as files."""

import re
import runpy
from string import Formatter

import pytest
from babel.messages.plurals import get_plural

from guessgame import languages
from guessgame.model.entry import parse_number
from guessgame.wording import figures
from guessgame.wording.language import isolated
from tests.support import ROOT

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
def test_every_entry_is_translated_with_its_fields_and_plurals(code):
    catalogue, faults = CATALOGUES[code], []
    assert entries(catalogue).keys() == entries(tool["read"](tool["TEMPLATE"])).keys(), STALE
    assert (catalogue.num_plurals, catalogue.fuzzy) == (get_plural(code).num_plurals, False)
    assert "odel-translated" in catalogue.header_comment or "ranslated by" in catalogue.header_comment
    for english, message in entries(catalogue).items():
        source, translations = forms(english)[-1], forms(message.string)
        # One form may spell its count out, as in "one chance".
        optional = {("count", "")} if message.pluralizable and catalogue.num_plurals > 1 else set()
        checks = {
            "missing": all(translations),
            "fuzzy": not message.fuzzy,
            "plurals": len(translations) == (catalogue.num_plurals if message.pluralizable else 1),
            "fields": all(
                fields(source) - optional <= fields(text) <= fields(source) | optional
                for text in translations
            ),
            "count": fields(source) <= fields(translations[-1]),
            "mnemonic": all(text.count("&") == source.count("&") for text in translations),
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
