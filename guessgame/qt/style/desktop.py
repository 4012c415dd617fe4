"""What the desktop asks for: dark or light, high contrast, less motion, and a size of text."""

from functools import cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFontInfo, QGuiApplication, QPalette

from guessgame.qt.style import theme
from guessgame.qt.style.colours import DARK, HIGH_CONTRAST_DARK, HIGH_CONTRAST_LIGHT, LIGHT, Colours


class Desktop(QObject):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        hints = QGuiApplication.styleHints()
        access = hints.accessibility()
        self.pixels = max(theme.USUAL_PIXELS, QFontInfo(QGuiApplication.font()).pixelSize())
        self._palette = QGuiApplication.palette()
        self._preferences: dict[type, object] = {}
        for preference, signal in (
            (hints.colorScheme(), hints.colorSchemeChanged),
            (access.contrastPreference(), access.contrastPreferenceChanged),
            (access.motionPreference(), access.motionPreferenceChanged),
        ):
            self._preferences[type(preference)] = preference
            signal.connect(self._remember_preference)

    @property
    def wants_reduced_motion(self) -> bool:
        return Qt.MotionPreference.ReducedMotion in self._preferences.values()

    @property
    def wants_high_contrast(self) -> bool:
        """The palette cannot tell: GTK's ordinary theme has almost the colours of its high-contrast one."""
        return Qt.ContrastPreference.HighContrast in self._preferences.values()

    def colours(self, choice: str, *, high_contrast: bool) -> Colours:
        """For the player's choice of "system", "light" or "dark"."""
        paper, ink = self._palette.window().color(), self._palette.windowText().color()
        asked = self.wants_high_contrast  # Windows then names no colour scheme, so its palette has to tell.
        dark = (
            paper.lightness() < ink.lightness()
            if asked
            else Qt.ColorScheme.Dark in self._preferences.values()
        )
        if choice != "system":
            dark = choice == "dark"
        if not high_contrast:
            return DARK if dark else LIGHT
        scheme = HIGH_CONTRAST_DARK if dark else HIGH_CONTRAST_LIGHT
        if asked and choice == "system":  # Someone who needs these colours may have chosen them with care.
            return scheme._replace(window=paper.name(), card=paper.name(), text=ink.name(), muted=ink.name())
        return scheme

    def read_palette(self, *, afresh: bool = False) -> None:
        """Our own palette hides the system's, so to read that afresh it has to be taken off."""
        if afresh:
            QGuiApplication.setPalette(QPalette())
        if not theme.has_palette_of(theme.colours()):
            self._palette = QGuiApplication.palette()
            self.changed.emit()

    def _remember_preference(self, preference: object) -> None:
        self._preferences[type(preference)] = preference
        self.changed.emit()


@cache
def desktop() -> Desktop:
    """The first call must come before the game's own font and palette are applied."""
    return Desktop()
