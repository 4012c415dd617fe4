"""Opening the window, or finding the true reason why none can open.

Qt is imported only inside the functions, so that the terminal needs none and a broken one can be explained.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from guessgame.assets import APP_NAME
from guessgame.game.game import Game
from guessgame.model.refusal import N_
from guessgame.model.requests import Request
from guessgame.view.language import _, paragraph

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication

Fallback = Callable[[str], int]
# Each of Qt's platforms, with the variable that names its display.
_DISPLAY_NAMES = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}
_NO_DISPLAY = N_("there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set).")


def open_window(make_game: Callable[..., Game], request: Request, language: str, fallback: Fallback) -> int:
    """Play in a window, or else pass the cause to fallback. Returns the exit status."""
    display_variables = (*_DISPLAY_NAMES.values(), "QT_QPA_PLATFORM")
    for name in display_variables:
        if os.environ.get(name) == "":
            del os.environ[name]  # Qt would take an empty name for a screen, and try it.
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, display_variables)):
        return fallback(_(_NO_DISPLAY))
    _reach_fcitx()
    try:
        application = _connect_to_screen(fallback)
    except ImportError as error:
        return fallback(_missing_library(str(error)) or _("Qt cannot be loaded ({cause}).", cause=error))
    from guessgame.qt.app import run

    return run(application, make_game, request, language)


def _reach_fcitx() -> None:
    """Have Qt use the input method fcitx through IBus, since Qt's wheels have no plugin for it."""
    module = os.environ.get("QT_IM_MODULE", "")
    by_xim = (
        not module and "fcitx" in os.environ.get("XMODIFIERS", "") and "WAYLAND_DISPLAY" not in os.environ
    )
    if module.startswith("fcitx") or by_xim:
        os.environ.update(QT_IM_MODULE="ibus", IBUS_USE_PORTAL="1")
        os.environ.pop("QT_IM_MODULES", None)


def _connect_to_screen(fallback: Fallback) -> "QApplication":
    """Make the application. If Qt cannot reach a screen, run the fallback and end the program."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    complaints: list[str] = []

    def listen(kind: QtMsgType, _context: object, message: str) -> None:
        complaints.append(message)
        if kind is QtMsgType.QtFatalMsg:
            # Qt aborts as soon as this returns, so the program has to end in here.
            status = 1
            try:
                status = fallback(_diagnose(complaints))
            finally:
                os._exit(status)

    qInstallMessageHandler(listen)
    application = QApplication([APP_NAME, "-style", "Fusion"])  # The style sheet is drawn over it.
    qInstallMessageHandler(None)
    return application


def _diagnose(complaints: list[str]) -> str:
    """Find the real cause among Qt's complaints, which blame the cursor library whatever went wrong."""
    said = " ".join(complaints)
    if "even though it was found" in said and sys.platform == "linux":
        from PySide6.QtCore import QLibraryInfo

        plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
        for platform in ("xcb", "wayland"):
            try:
                if f'plugin "{platform}"' in said:
                    ctypes.CDLL(f"{plugins}/platforms/libq{platform}.so")
            except OSError as error:
                return _missing_library(str(error)) or _(
                    "Qt cannot load its {name} plugin ({cause}).", name=platform, cause=error
                )
    if "could not connect to display" in said or "Failed to create wl_display" in said:
        return _why_no_display()
    return next(complaint for complaint in complaints if "xcb-cursor" not in complaint).splitlines()[0]


def _why_no_display() -> str:
    """Name the display that Qt tried, or the variable that kept it from the one that is there."""
    displays = {platform: os.environ[name] for platform, name in _DISPLAY_NAMES.items() if name in os.environ}
    if not displays:
        return _(_NO_DISPLAY)
    # The variable may list several platforms, each with options, as in "wayland-egl;xcb:nograb".
    forced = os.environ.get("QT_QPA_PLATFORM", "")
    tried = [display for platform, display in displays.items() if not forced or platform in forced.lower()]
    if not tried:
        return _(
            'QT_QPA_PLATFORM is set to "{name}", but there is no display of that kind. Unset it.', name=forced
        )
    no_answer = _('the display "{name}" does not answer, or refuses this user.', name=tried[0])
    if len(tried) < len(displays):
        return paragraph(no_answer, _('No other was tried, since QT_QPA_PLATFORM is "{name}".', name=forced))
    return no_answer


def _missing_library(error: str) -> str | None:
    library, found, _rest = error.partition(": cannot open shared object file")
    return _("the system library {name} is missing.", name=library) if found else None
