"""Choosing a language, and loading its catalogue."""

import ctypes
import locale
import os
import re
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache
from gettext import GNUTranslations, NullTranslations

from guessgame import assets
from guessgame.model import tasks
from guessgame.model.puzzles import CHAPTERS
from guessgame.model.task_lists import AND_WORDS, Vocabulary
from guessgame.model.tasks import Reading
from guessgame.view import language

ENGLISH = "en"
# Each language's name for itself.
NAMES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pl": "Polski",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "ar": "العربية",
    "ja": "日本語",
    "zh_CN": "简体中文",
    "zh_TW": "繁體中文",
}
_RIGHT_TO_LEFT = ("ar",)
# The region of our Chinese catalogue, for each script or region that a locale's name may have instead.
_CHINESE_REGIONS = {"hans": "cn", "hant": "tw", "cht": "tw", "hk": "tw", "mo": "tw"}

_in_use = ENGLISH


def match(name: str) -> str | None:
    """Our language for a locale's name, such as de_AT.UTF-8 or zh-Hans-CN. An exact region wins."""
    language_code, *details = re.split(r"[-_.@]", name.strip().lower())
    if language_code == "zh":
        details = [_CHINESE_REGIONS.get(detail, detail) for detail in details]
    ours = [code for code in NAMES if code.partition("_")[0] == language_code]
    for detail in details:
        for code in ours:
            if code.partition("_")[2].lower() == detail:
                return code
    return ours[0] if ours else None


def preferred(chosen: str, desktop: Iterable[str] = ()) -> str:
    """The language to use: the player's choice, else the system's, else English."""
    of_system = _of_environment() or desktop or _of_windows()
    for name in (chosen, *of_system):
        if code := match(name):
            return code
    return ENGLISH


def use(code: str) -> str:
    """Switch to a language, and return the one that is then in use: a broken catalogue gives English."""
    global _in_use
    catalogue = _catalogue(code)
    _in_use = code if catalogue else ENGLISH
    language.use(catalogue or NullTranslations(), right_to_left=_in_use in _RIGHT_TO_LEFT)
    return _in_use


def in_use() -> str:
    return _in_use


def read_task(text: str, today: date) -> Reading:
    """Read the task, day or grade that a text asks to play, in any language. Raises InputError."""
    return tasks.read(text, today, vocabulary())


@cache
def vocabulary() -> Vocabulary:
    """The chapters' names and the words for "and" in every language. A teacher's need not be the pupil's."""
    catalogues = [NullTranslations(), *filter(None, map(_catalogue, NAMES))]
    chapters = {
        each.gettext(chapter[0].title): chapter[0].family for each in catalogues for chapter in CHAPTERS
    }
    return Vocabulary(chapters, ",".join(each.gettext(AND_WORDS) for each in catalogues))


def _catalogue(code: str) -> NullTranslations | None:
    if code != ENGLISH:
        with (
            suppress(OSError, ValueError, LookupError, struct.error),
            assets.path_of(f"locale/{code}/LC_MESSAGES/guessgame.mo").open("rb") as compiled,
        ):
            return GNUTranslations(compiled)
    return None


def _of_environment() -> list[str]:
    """The languages that the environment's variables ask for, the most wanted first."""
    locale_name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [*filter(None, (*os.environ.get("LANGUAGE", "").split(":"), locale_name))]


def _of_windows() -> list[str]:
    if sys.platform != "win32":
        return []
    return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
