"""Putting Qt in the game's language: its direction, its way of sorting, and the words of its own dialogs."""

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QFontMetrics, QGuiApplication

from guessgame import languages
from guessgame.view.language import runs_right_to_left

_installed: list[QTranslator] = []


def use(chosen: str) -> str:
    """Switch to the chosen language, or else the system's.

    If no font can draw that language, switch to English and return a notice that says so. Otherwise return
    "".
    """
    wanted = languages.preferred(chosen, QLocale.system().uiLanguages())
    has_font = can_draw(wanted)
    code = languages.use(wanted if has_font else languages.ENGLISH)
    QLocale.setDefault(QLocale(code))
    while _installed:
        QGuiApplication.removeTranslator(_installed.pop())
    if code != languages.ENGLISH:
        translator = QTranslator()
        _installed.append(translator)
        translator.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        QGuiApplication.installTranslator(translator)
    directions = Qt.LayoutDirection
    QGuiApplication.setLayoutDirection(
        directions.RightToLeft if runs_right_to_left() else directions.LeftToRight
    )
    if has_font:
        return ""
    return (
        f"No font on this computer can show {english_name(wanted)}, so the game is in English. "
        "Install one, such as Noto Sans, and start the game again."
    )


def can_draw(code: str) -> bool:
    """Whether there is a font for a language, judged by the letters of its name for itself."""
    letters = [letter for letter in languages.NAMES[code] if not letter.isascii()]
    return not letters or all(map(QFontMetrics(QGuiApplication.font()).inFontUcs4, map(ord, letters)))


def english_name(code: str) -> str:
    name = QLocale.languageToString(QLocale(code).language())
    return f"{name} ({code})" if "_" in code else name
