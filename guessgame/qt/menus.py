"""The menu bar, which also owns the keyboard shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from guessgame.qt.scene import Scene, Stage
from guessgame.store.settings import THEMES

if TYPE_CHECKING:
    from guessgame.qt.window import MainWindow

Key = QKeySequence.StandardKey
SWITCHES = {
    "how_to_play": ("&How to Play", "F1"),
    "number_line": ("&Number Line", ""),
    "stopwatch": ("&Stopwatch", ""),
    "animations": ("&Animations", ""),
}


class Menus:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self.actions: list[QAction] = []
        bar = window.menuBar()
        bar.setAccessibleName("Menu bar")
        self._fill_game(bar.addMenu("&Game"))
        self._fill_view(bar.addMenu("&View"))
        self._fill_help(bar.addMenu("&Help"))

    def show_scene(self, scene: Scene) -> None:
        stage = scene.stage
        self._hint.setEnabled(stage is Stage.GUESSING)
        self._pause.setEnabled(stage in (Stage.GUESSING, Stage.PAUSED))
        self._pause.setChecked(stage is Stage.PAUSED)
        self._reverse.setChecked(stage is Stage.ANSWERING)
        self._undo.setVisible(stage is Stage.ANSWERING)
        self._copy.setEnabled(stage is Stage.REVIEW)

    def _fill_game(self, menu: QMenu) -> None:
        window, add = self._window, partial(self._add, menu)
        controller, dialogs = window.controller, window.dialogs
        add("&New Game", controller.new_game, Key.New)
        self._hint = add("&Hint", controller.hint, "Ctrl+I")
        self._pause = add("&Pause", controller.pause, "Ctrl+P", "Pause", checked=False)
        self._undo = add("&Undo Answer", controller.undo, Key.Undo)
        menu.addSeparator()
        add("&Daily Puzzle", controller.play_daily, "Ctrl+D")
        add("Play a &Code…", dialogs.enter_code, "Ctrl+K")
        add("&Make a Code…", dialogs.make_code)
        self._reverse = add("&You Think, I Guess", controller.set_reverse, "Ctrl+R", checked=False)
        menu.addSeparator()
        self._copy = add("Copy &Result", window.copy_result, "Ctrl+Shift+C")
        add("High &Scores", dialogs.scores, "Ctrl+L")
        add("Player N&ame…", dialogs.player_name)
        menu.addSeparator()
        # Windows has no standard key for Quit, nor has a bare X server.
        add("&Quit", window.close, "Ctrl+Q", Key.Close).setMenuRole(QAction.MenuRole.QuitRole)

    def _fill_view(self, menu: QMenu) -> None:
        window, settings = self._window, self._window.controller.game.settings
        for switch, (words, key) in SWITCHES.items():
            self._add(menu, words, partial(window.set_option, switch), key, checked=window.is_on(switch))
        menu.addSeparator()
        group = QActionGroup(menu)
        for name, words in zip(THEMES, ("S&ystem Theme", "&Light Theme", "&Dark Theme"), strict=True):
            choose = partial(lambda chosen, _checked: window.set_option("theme", chosen), name)
            group.addAction(self._add(menu, words, choose, checked=settings.theme == name))

    def _fill_help(self, menu: QMenu) -> None:
        dialogs = self._window.dialogs
        self._add(menu, "&Keyboard Shortcuts", lambda: dialogs.shortcuts(self.actions), "Ctrl+/", "Ctrl+?")
        self._add(menu, "&About", dialogs.about).setMenuRole(QAction.MenuRole.AboutRole)

    def _add(
        self,
        menu: QMenu,
        words: str,
        respond: Callable[..., object],
        *keys: str | Key,
        checked: bool | None = None,
    ) -> QAction:
        """A checkable action passes its new state to respond."""
        action = menu.addAction(words)
        action.setShortcuts([QKeySequence(key) for key in keys if key])
        action.setAutoRepeat(False)
        action.triggered.connect(self._window.commit_name)  # A shortcut does not move the focus, which would.
        if checked is None:
            action.triggered.connect(lambda: respond())
        else:
            action.setCheckable(True)
            action.setChecked(checked)
            action.triggered.connect(lambda state: respond(state))
        self.actions.append(action)
        return action
