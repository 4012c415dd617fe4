"""The main window: the frame around the page and its menus, which are made anew for another language."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QMainWindow, QMenuBar
from shiboken6 import delete

from guessgame.assets import APP_NAME
from guessgame.play import Game
from guessgame.qt import locale, looks, page
from guessgame.qt.controller import Controller
from guessgame.qt.dialogs.opener import Dialogs
from guessgame.qt.style import theme
from guessgame.wording.language import _
from guessgame.wording.scene import Scene

if TYPE_CHECKING:
    from guessgame.qt.menus import Menus


class MainWindow(QMainWindow):
    def __init__(self, controller: Controller, game: Game, language: str = "") -> None:
        super().__init__()
        controller.setParent(self)
        self.controller, self._game, self._settings = controller, game, game.settings
        self.language = language or self._settings.text("language")
        self.dialogs = Dialogs(self, controller, game, lambda: self.page.focus_on_play())
        self._looks = looks.Looks(self, game.settings)
        self._furnish()
        theme.dress()
        controller.changed.connect(self._show)
        controller.leave_requested.connect(self.dialogs.confirm_leaving)
        controller.merge_requested.connect(self.dialogs.confirm_merging)

    def set_option(self, key: str, value: object) -> None:
        if key == "how_to_play" and not self.page.has_room_for_guide:
            self.dialogs.how_to_play()
        else:
            self._settings.remember(**{key: value})
        self._looks.apply()
        self.page.follow_settings()
        self._update_menus()
        self.controller.tick()

    def step_text_size(self, steps: int) -> None:
        self.set_option("text_size", self._looks.next_text_step(steps))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def choose_language(self, code: str) -> None:
        """An empty code is the system's."""
        self.language = code
        self._settings.remember(language=code)
        QTimer.singleShot(0, self, self._refurnish)  # Once the menu that asked has finished.

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The one sign of being on another workspace, or of being minimised on Wayland.
        if event.type() is QEvent.Type.Expose:
            self.controller.hold("unseen", not self.windowHandle().isExposed())
            if not self._menus:
                QTimer.singleShot(0, self, self._fill_menus)
        return False

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.WindowStateChange:
            self.controller.hold("minimised", self.isMinimized())
        elif event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            self.page.find_voice()
            self.controller.follow_calendar()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.page.commit_name()
        self._looks.remember_geometry()
        self.controller.close()

    def _furnish(self) -> None:
        locale.use(self.language)
        self.page = page.Page(self.controller, self._game, self.dialogs)
        self.setCentralWidget(self.page)
        self.setMenuWidget(bar := QMenuBar(self))  # setMenuBar would first make another.
        bar.setAccessibleName(_("Menu bar"))
        self._titles = [bar.addMenu(title) for title in (_("&Game"), _("&View"), _("&Help"))]
        self._menus: Menus | None = None
        self.page.turned.connect(self._update_menus)

    def _fill_menus(self) -> None:
        """Once the window has been drawn, which needs only their titles."""
        from guessgame.qt.menus import Menus

        self._menus = self._menus or Menus(self, self._settings, self._titles)
        self._update_menus()

    def _refurnish(self) -> None:
        notice = self.page.notice.text
        for part in (self.page, self.menuBar()):
            delete(part)
        self._furnish()
        self._fill_menus()
        self.page.show()
        self.page.find_voice()
        self.page.notice.tell(notice)
        self.controller.hold("book", False)
        self.controller.show_again()

    def _update_menus(self) -> None:
        if self._menus:
            self._menus.show_scene(self.controller.scene)

    def _show(self, scene: Scene) -> None:
        self.setWindowTitle(f"{scene.mode} – {APP_NAME}" if scene.mode else APP_NAME)
        self._update_menus()
