"""Putting Qt in the game's language: its direction, its way of sorting, and the words of its own dialogs."""

from PySide6.QtCore import QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from guessgame import languages
from guessgame.wording.language import runs_right_to_left

_installed: list[QTranslator] = []


def use(chosen: str) -> None:
    """With nothing chosen, the system's language."""
    code = languages.use(languages.preferred(chosen, QLocale.system().uiLanguages()))
    QLocale.setDefault(QLocale(code))
    while _installed:
        QGuiApplication.removeTranslator(_installed.pop())
    if code != languages.ENGLISH:
        _installed.append(translator := QTranslator())
        translator.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        QGuiApplication.installTranslator(translator)
    directions = Qt.LayoutDirection
    QGuiApplication.setLayoutDirection(
        directions.RightToLeft if runs_right_to_left() else directions.LeftToRight
    )
