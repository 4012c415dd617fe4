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
_GROWTH_PER_STEP = 1.1
_SMALLEST_WINDOW = QSize(480, 560)
# Width and height, in font sizes.
_USUAL_WINDOW = (72, 46)
_LEAST_WHEN_STACKED = (34.2, 40)
_LEAST_SIDE_BY_SIDE = (48, 33)


class Appearance(QObject):
    """Applies the player's choices of theme, contrast, motion and text size to one window."""

    changed = Signal()

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window = window
        self._settings = settings
        self._desktop = desktop()
        self._applying = False
        room = theme.room_on_screen(window)
        window.setMinimumSize(_SMALLEST_WINDOW.boundedTo(room))
        if not window.restoreGeometry(
            QByteArray.fromBase64(settings[options.GEOMETRY].encode(errors="replace"))
        ):
            window.resize(QSize(*(ems * self._desktop.pixels for ems in _USUAL_WINDOW)).boundedTo(room))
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
        """Go up (1) or down (-1) to the nearest step at which the text really changes, if there is one."""
        current = self._text_step
        last = _TEXT_STEPS[-1] if direction > 0 else _TEXT_STEPS[0]
        steps = range(current, last + direction, direction)
        changing = (step for step in steps if self._pixels_at(step) != self._pixels_at(current))
        self.choose(options.TEXT_SIZE, next(changing, current))

    def toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def choose_contrast(self, high: bool) -> None:
        """Switch high contrast on or off. Choosing what the desktop wants is choosing to follow it again."""
        desktop_wants_it = self._desktop.wants_high_contrast
        self._settings[options.HIGH_CONTRAST] = high and not desktop_wants_it
        self.choose(options.USUAL_CONTRAST, desktop_wants_it and not high)

    def apply(self) -> None:
        settings = self._settings
        follows_desktop_to_high = self._desktop.wants_high_contrast and not settings[options.USUAL_CONTRAST]
        high_contrast = follows_desktop_to_high or settings[options.HIGH_CONTRAST]
        colours = self._desktop.colours(settings[options.THEME], high_contrast=high_contrast)
        Animation.enabled = settings[options.ANIMATIONS] and not self._desktop.wants_reduced_motion
        self._applying = True
        theme.apply(colours, self._pixels_at(self._text_step), _GROWTH_PER_STEP**self._text_step)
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
        """The font size at a step.

        It grows with a large window, and never beyond what the window can hold.
        """
        usual = max(self._desktop.pixels, self._pixels_to_fill(_USUAL_WINDOW))
        largest = max(self._pixels_to_fill(_LEAST_WHEN_STACKED), self._pixels_to_fill(_LEAST_SIDE_BY_SIDE))
        return min(round(usual * _GROWTH_PER_STEP**step), int(largest))

    def _pixels_to_fill(self, size_in_font_sizes: tuple[float, float]) -> float:
        """The font size at which a layout of that size just fits the window."""
        across, down = size_in_font_sizes
        return min(self._window.width() / across, self._window.height() / down)


class Desktop(QObject):
    """What the desktop asks for: dark or light, high contrast, less motion, and a size of text."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        hints = QGuiApplication.styleHints()
        access = hints.accessibility()
        self.pixels = max(theme.USUAL_PIXELS, QFontInfo(QGuiApplication.font()).pixelSize())  # Of its font.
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
        """Whether the desktop says so. Its palette cannot tell: GTK's ordinary one is nearly the same."""
        return Qt.ContrastPreference.HighContrast in self._preferences.values()

    def colours(self, choice: str, *, high_contrast: bool) -> Colours:
        """The scheme for the player's choice of "system", "light" or "dark"."""
        paper, ink = self._palette.window().color(), self._palette.windowText().color()
        if choice != "system":
            is_dark = choice == "dark"
        elif self.wants_high_contrast:  # Windows then names no colour scheme, so its palette has to tell.
            is_dark = paper.lightness() < ink.lightness()
        else:
            is_dark = Qt.ColorScheme.Dark in self._preferences.values()
        if not high_contrast:
            return DARK if is_dark else LIGHT
        scheme = HIGH_CONTRAST_DARK if is_dark else HIGH_CONTRAST_LIGHT
        if self.wants_high_contrast and choice == "system":
            # Someone who needs the desktop's colours may have chosen them with care.
            return scheme._replace(window=paper.name(), card=paper.name(), text=ink.name(), muted=ink.name())
        return scheme

    def read_palette(self, *, afresh: bool = False) -> None:
        """Remember the system's palette, if it is the one in use.

        Afresh, first take ours off, which hides it.
        """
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
    """The one Desktop. The first call must come before the game's own font and palette are applied."""
    return Desktop()
