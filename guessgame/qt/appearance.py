"""Keeps the theme in step with the player's choices, the desktop's wishes and the window's size."""

from functools import cache
from typing import TypeVar

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QFont, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import theme
from guessgame.qt.style.colours import DARK, HIGH_CONTRAST_DARK, HIGH_CONTRAST_LIGHT, LIGHT, Colours
from guessgame.qt.widgets.motion import Animation
from guessgame.store import options
from guessgame.store.options import Option
from guessgame.store.settings import Settings

T = TypeVar("T")
_TEXT_STEPS = range(-2, 7)
_STEP = 1.1
_SMALLEST = QSize(480, 560)
# In font sizes: the window as it first opens, and the least that the parts need stacked or side by side.
_USUAL = (72, 46)
_LEAST = ((34.2, 40), (48, 33))


class Appearance(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self._desktop = desktop()
        self._applying = False
        room = theme.room_on_screen(window)
        window.setMinimumSize(_SMALLEST.boundedTo(room))
        if not window.restoreGeometry(
            QByteArray.fromBase64(settings[options.GEOMETRY].encode(errors="replace"))
        ):
            window.resize(QSize(*(ems * self._desktop.pixels for ems in _USUAL)).boundedTo(room))
        self._desktop.changed.connect(self.apply)
        self._desktop.changed.connect(self.changed)
        window.installEventFilter(self)
        self.apply()
        window.setFont(QFont())  # Or its children would inherit the system's font, which it was made with.

    def choose(self, option: Option[T], value: T) -> None:
        self._settings[option] = value
        self.apply()
        self.changed.emit()

    def step_text_size(self, direction: int) -> None:
        """To the nearest step that way at which the text really changes, if there is one."""
        now = self._text_step
        further = range(now, _TEXT_STEPS[-1 if direction > 0 else 0] + direction, direction)
        self.choose(
            options.TEXT_SIZE,
            next((step for step in further if self._pixels_at(step) != self._pixels_at(now)), now),
        )

    def toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def choose_contrast(self, high: bool) -> None:
        """Choosing what the desktop asks for is choosing to follow it again."""
        asked = self._desktop.wants_high_contrast
        self._settings[options.HIGH_CONTRAST] = high and not asked
        self.choose(options.USUAL_CONTRAST, asked and not high)

    def apply(self) -> None:
        settings = self._settings
        as_asked = self._desktop.wants_high_contrast and not settings[options.USUAL_CONTRAST]
        high_contrast = as_asked or settings[options.HIGH_CONTRAST]
        colours = self._desktop.colours(settings[options.THEME], high_contrast=high_contrast)
        Animation.enabled = settings[options.ANIMATIONS] and not self._desktop.wants_reduced_motion
        self._applying = True
        theme.apply(colours, self._pixels_at(self._text_step), _STEP**self._text_step)
        self._applying = False

    def remember_geometry(self) -> None:
        self._settings[options.GEOMETRY] = bytes(self._window.saveGeometry().toBase64().data()).decode()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind is QEvent.Type.Resize:
            self.apply()
        elif kind in (QEvent.Type.ThemeChange, QEvent.Type.ApplicationPaletteChange) and not self._applying:
            self._applying = True
            self._desktop.read_palette(afresh=kind is QEvent.Type.ThemeChange)
            self._applying = False
        return False

    @property
    def _text_step(self) -> int:
        return min(max(self._settings[options.TEXT_SIZE], _TEXT_STEPS[0]), _TEXT_STEPS[-1])

    def _pixels_at(self, step: int) -> int:
        width, height = self._window.width(), self._window.height()
        wanted = max(self._desktop.pixels, min(width / _USUAL[0], height / _USUAL[1])) * _STEP**step
        fitting = max(min(width / across, height / down) for across, down in _LEAST)
        return min(round(wanted), int(fitting))


class Desktop(QObject):
    """What the desktop asks for: dark or light, high contrast, less motion, and a size of text."""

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
