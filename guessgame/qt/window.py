"""The main window: the frame around the page and its menus, which are made anew for another language."""

from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow
from shiboken6 import delete

from guessgame.assets import APP_NAME
from guessgame.game.game import Game
from guessgame.qt import locale
from guessgame.qt.appearance import Appearance
from guessgame.qt.controller import Controller
from guessgame.qt.menus import Menus
from guessgame.qt.page import Page
from guessgame.qt.style import theme
from guessgame.qt.style.desktop import desktop
from guessgame.store import options
from guessgame.store.options import Option
from guessgame.view.play.scene import Scene

T = TypeVar("T")
_SIGNS_OF_LIFE = (QEvent.Type.MouseMove, QEvent.Type.MouseButtonRelease, QEvent.Type.KeyRelease)


class MainWindow(QMainWindow):
    def __init__(self, controller: Controller, game: Game, language: str = "") -> None:
        super().__init__()
        self._is_built = False
        controller.setParent(self)
        self.controller = controller
        self._game = game
        self._settings = game.settings
        self.language = language or self._settings[options.LANGUAGE]
        self._appearance = Appearance(self, game.settings)
        self._build_page()
        self._is_built = True
        theme.apply_style_sheet()
        controller.changed.connect(self._show)
        desktop().changed.connect(self._update_menus)
        controller.leave_requested.connect(lambda leave: self.page.dialogs.confirm_leaving(leave))
        controller.name_wanted.connect(lambda then: self.page.dialogs.ask_who_first(then))
        controller.not_saved.connect(lambda problem, again: self.page.dialogs.saving.ask(problem, again))

    def set_option(self, option: Option[T], value: T) -> None:
        if option is options.HIGH_CONTRAST:
            self._appearance.choose_contrast(high=bool(value))
        else:
            self._settings[option] = value
        self._appearance.apply()
        self.page.follow_settings()
        self._update_menus()

    def set_switch(self, field: str, on: bool) -> None:
        """One of the player's own."""
        self.controller.choose(**{field: on})
        self._update_menus()  # If that was refused, the tick goes back.

    def step_text_size(self, steps: int) -> None:
        self.set_option(options.TEXT_SIZE, self._appearance.next_text_step(steps))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def choose_language(self, code: str) -> None:
        """An empty code is the system's."""
        self.language = code
        self._settings[options.LANGUAGE] = code
        QTimer.singleShot(0, self, self._rebuild_page)  # Once the menu that asked has finished.

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The one sign of being on another workspace, or of being minimised on Wayland.
        if event.type() is QEvent.Type.Expose:
            self.controller.hold("unseen", not self.windowHandle().isExposed())
        elif event.type() in _SIGNS_OF_LIFE:
            self.controller.follow_calendar()
        return False

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.WindowStateChange:
            self.controller.hold("minimised", self.isMinimized())
            if self._is_built:  # Restoring the window's geometry comes first.
                self.menus.show_full_screen(self.isFullScreen())
        elif event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.page.start_speaking()
            self.controller.catch_up()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.page.commit_name()
        self._appearance.remember_geometry()
        if self._game.has_unsaved_moves:
            event.ignore()
            self.page.dialogs.saving.offer_back_up()
        else:
            self.controller.close()

    def _build_page(self) -> None:
        why_english = locale.use(self.language)
        self.page = Page(self.controller, self._game)
        self.page.notice.tell(why_english)
        self.setCentralWidget(self.page)
        self.menus = Menus(self.page, self._game, self.language)
        self.setMenuWidget(self.menus)  # setMenuBar would first make another.
        self.menus.option_chosen.connect(self.set_option)
        self.menus.switch_chosen.connect(self.set_switch)
        self.menus.text_size_stepped.connect(self.step_text_size)
        self.menus.full_screen_toggled.connect(self.toggle_full_screen)
        self.menus.language_chosen.connect(self.choose_language)

    def _rebuild_page(self) -> None:
        notice = self.page.notice.text
        for part in (self.page, self.menus):
            delete(part)
        self._build_page()
        self.page.show()
        self.page.start_speaking()
        self.page.notice.add(notice)
        self.controller.show_again()

    def _update_menus(self) -> None:
        self.menus.show_scene(self.controller.scene)

    def _show(self, scene: Scene) -> None:
        self.setWindowTitle(f"{scene.heading} – {APP_NAME}" if scene.heading else APP_NAME)
        self._update_menus()
