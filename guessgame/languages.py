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
# Chinese goes by its script, which a locale's name may give only through its region. The script comes first.
_CHINESE = {"hans": "cn", "hant": "tw", "cht": "tw", "hk": "tw", "mo": "tw"}

_in_use = ENGLISH


def match(name: str) -> str | None:
    """Our language for a locale's name, such as de_AT.UTF-8 or zh-Hans-CN. An exact region wins."""
    first, *rest = re.split(r"[-_.@]", name.strip().lower())
    if first == "zh":
        rest = [_CHINESE.get(part, part) for part in rest]
    regions = {code.partition("_")[2].lower(): code for code in NAMES if code.partition("_")[0] == first}
    return next((regions[part] for part in (*rest, "", *regions) if part in regions), None)


def preferred(chosen: str, desktop: Iterable[str] = ()) -> str:
    """The player's choice, else the system's, else English."""
    return next(filter(None, map(match, (chosen, *(_of_environment() or desktop or _of_windows())))), ENGLISH)


def use(code: str) -> str:
    """Returns the language that is then in use: a broken catalogue gives English."""
    global _in_use
    catalogue = _catalogue(code)
    _in_use = code = code if catalogue else ENGLISH
    language.use(catalogue or NullTranslations(), right_to_left=code in _RIGHT_TO_LEFT)
    return code


def in_use() -> str:
    return _in_use


def read_task(text: str, today: date) -> Reading:
    """Raises InputError."""
    return tasks.read(text, today, vocabulary())


@cache
def vocabulary() -> Vocabulary:
    """Of every language, since a teacher and a pupil need not have chosen the same."""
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
    own = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [*filter(None, (*os.environ.get("LANGUAGE", "").split(":"), own))]


def _of_windows() -> list[str]:
    if sys.platform != "win32":
        return []
    return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
