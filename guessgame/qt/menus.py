"""What is in the menus, which also own the keyboard shortcuts."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from guessgame import languages
from guessgame.game.game import Game
from guessgame.game.snapshot import Place
from guessgame.model.refusal import N_
from guessgame.qt import locale
from guessgame.qt.appearance import Appearance
from guessgame.qt.page import Page
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.keyboard import Keyboard
from guessgame.qt.widgets.layouts import row
from guessgame.store import options
from guessgame.view.language import _, isolated, runs_right_to_left, without_mnemonic
from guessgame.view.picture import Sign
from guessgame.view.play.actions import Command
from guessgame.view.play.scene import Stage

if TYPE_CHECKING:
    from guessgame.qt.dialogs.opener import Dialogs

Key = QKeySequence.StandardKey
_PLAYERS_SWITCHES = {"square": N_("&Number Square"), "stopwatch": N_("&Stopwatch")}


class Menus(QMenuBar):
    """The menu bar. It hides for a child, and leaves only a few of its shortcuts working for the adult."""

    chosen = Signal(object)  # What to call.
    language_chosen = Signal(str)
    sound_changed = Signal()

    def __init__(
        self, page: Page, game: Game, appearance: Appearance, dialogs: Callable[[], "Dialogs"], language: str
    ) -> None:
        super().__init__(page.window())
        self._page = page
        self._game = game
        self._appearance = appearance
        self._dialogs = dialogs
        self._settings = game.settings
        self._language = language
        self.entries: list[QAction] = []
        self._enabled_for_child: list[QAction] = []
        self._is_for_child = False
        # A system's own bar cannot be hidden from a child, has no corner, and misreads isolated shortcuts.
        self.setNativeMenuBar(False)
        self.setAccessibleName(_("Menu bar"))
        self._fill_game(self._add_menu(_("&Game")))
        self._fill_players(self._add_menu(_("&Players")))
        self._fill_view(self._add_menu(_("&View")))
        self._fill_help(self._add_menu(_("&Help")))
        self._add_other_keys()
        self.window().addActions(self._enabled_for_child)  # Their keys must work without the menu bar.
        self._fill_corner()

    def show_full_screen(self, is_full: bool) -> None:
        self._leave_full_screen.setVisible(is_full)
        self._corner.adjustSize()
        self.setCornerWidget(self._corner)

    def follow_game(self) -> None:
        """Enable and tick the entries to suit the scene and the settings."""
        scene = self._page.controller.scene
        child = scene.snapshot.is_child
        if child != self._is_for_child:
            self._is_for_child = child
            self.setVisible(not child)
            for action in self.entries:
                action.setEnabled(not child or action in self._enabled_for_child)
        if child:
            return
        stage = scene.stage
        self._hint.setEnabled(stage is Stage.GUESSING and scene.level.offers_hints)
        self._pause.setEnabled(stage in (Stage.GUESSING, Stage.PAUSED) and scene.has_clock)
        self._pause.setChecked(scene.stage is Stage.PAUSED)
        can_undo = scene.offers(Command.TAKE_BACK) or scene.offers(Command.TAKE_ANSWER_BACK)
        self._undo.setEnabled(can_undo or scene.snapshot.notes_before_last_change is not None)
        self._copy.setEnabled(scene.offers(Command.COPY))
        for action in (self._new_game, self._guide):
            action.setEnabled(stage not in (Stage.BOOK, Stage.LOBBY, Stage.MATCH))
        for field, action in self._switches.items():
            action.setChecked(getattr(self._game.player, field))
        self._animations.setChecked(self._settings[options.ANIMATIONS])
        self._contrast.setChecked(theme.colours().outlined)

    def _fill_game(self, menu: QMenu) -> None:
        page = self._page
        controller = page.controller
        add = partial(self._add, menu)
        self._new_game = add(_("&New Game"), controller.new_game, Key.New)
        self._hint = add(_("&Hint"), controller.hint, "Ctrl+I")
        self._pause = add(_("&Pause"), controller.pause, "Ctrl+P", "pause", checked=False)
        self._undo = add(_("&Take It Back"), controller.undo, Key.Undo)
        menu.addSeparator()
        add(_("&Codes and Tasks…"), lambda: self._dialogs().show_codes(), "Ctrl+K")
        self._copy = add(_("Copy &Result"), page.copy_result, "Ctrl+Shift+C")
        menu.addSeparator()
        # Windows has no standard key for Quit, nor has a bare X server.
        leave = add(_("&Quit"), self.window().close, "Ctrl+Q", Key.Close)
        leave.setMenuRole(QAction.MenuRole.QuitRole)
        self._enabled_for_child.append(leave)

    def _fill_players(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        self._enabled_for_child.append(
            add(_("&Who Is Playing…"), lambda: self._dialogs().players.ask_who(), "Ctrl+J")
        )
        add(_("High &Scores"), lambda: self._dialogs().show_scores(), "Ctrl+L")
        menu.addSeparator()
        add(_("&Hand In…"), lambda: self._dialogs().hand_in())
        add(_("&Open a Class…"), lambda: self._dialogs().choose_class())
        menu.addSeparator()
        # Translators: a verb: write a copy of all the scores.
        add(_("&Back Up…"), lambda: self._dialogs().jobs.back_up())
        add(_("&Import…"), lambda: self._dialogs().jobs.ask_what_to_import())
        add(_("&Clear…"), lambda: self._dialogs().players.clear())

    def _fill_view(self, menu: QMenu) -> None:
        appearance, add = self._appearance, partial(self._add, menu)
        self._switches = {
            field: add(_(words), partial(self._set_players_switch, field), checked=True)
            for field, words in _PLAYERS_SWITCHES.items()
        }
        self._animations = add(_("&Animations"), partial(appearance.choose, options.ANIMATIONS), checked=True)
        menu.addSeparator()
        add(_("La&rger Text"), partial(appearance.step_text_size, 1), "Ctrl++", "Ctrl+=")
        add(_("S&maller Text"), partial(appearance.step_text_size, -1), "Ctrl+-")
        self._enabled_for_child.append(
            add(_("&Full Screen"), appearance.toggle_full_screen, "F11", Key.FullScreen)
        )
        menu.addSeparator()
        self._fill_sound(menu.addMenu(_("S&ound")))
        self._fill_themes(menu.addMenu(_("&Theme")))
        self._languages = menu.addMenu(_("Lan&guage"))
        self._fill_languages(self._languages)
        menu.aboutToShow.connect(
            lambda: self._languages.setIcon(painting.sign_pixmap(Sign.GLOBE, 64, 1, theme.colours().text))
        )

    def _set_players_switch(self, field: str, on: bool) -> None:
        """Set one of the switches that each player has for themselves."""
        self._page.controller.set_preferences(**{field: on})
        self.follow_game()  # If that was refused, the tick goes back.

    def _fill_sound(self, menu: QMenu) -> None:
        group = QActionGroup(menu)
        # Translators: under "Sound": where the game plays it.
        places = (_("&Off"), _("For &Children and Matches"), _("&Everywhere"))
        for choice, words in zip(options.SOUND.choices, places, strict=True):
            choose = partial(self._choose_where_to_sound, choice)
            group.addAction(self._add(menu, words, choose, checked=self._settings[options.SOUND] == choice))
        menu.addSeparator()
        # Translators: under "Sound": whether the fox also speaks.
        self._add(menu, _("&Voice"), self._switch_voice, checked=self._settings[options.VOICE])

    def _choose_where_to_sound(self, choice: str, _checked: bool) -> None:
        self._settings[options.SOUND] = choice
        self.sound_changed.emit()

    def _switch_voice(self, on: bool) -> None:
        self._settings[options.VOICE] = on
        self.sound_changed.emit()

    def _fill_themes(self, menu: QMenu) -> None:
        """Add the three themes, and high contrast, which can be on with any of them."""
        group = QActionGroup(menu)
        # Translators: the themes. "System" is the one that the desktop asks for.
        for name, words in zip(options.THEME.choices, (_("&System"), _("&Light"), _("&Dark")), strict=True):
            choose = partial(lambda chosen, _checked: self._appearance.choose(options.THEME, chosen), name)
            group.addAction(self._add(menu, words, choose, checked=self._settings[options.THEME] == name))
        menu.addSeparator()
        self._contrast = self._add(menu, _("High &Contrast"), self._appearance.choose_contrast, checked=False)

    def _add_other_keys(self) -> None:
        """Add the shortcuts that are in no menu, but only in the list of shortcuts."""
        page, visit = self._page, self._page.controller.visit
        self._add(page, _("Repeat the Answer"), page.repeat_answer, "F2")
        self._add(page, _("Play"), partial(visit, Place.PLAY), "Ctrl+G")
        self._add(page, _("Puzzles"), partial(visit, Place.PUZZLES), "Ctrl+B")
        self._add(page, _("Daily"), partial(visit, Place.DAILY), "Ctrl+D")
        self._add(page, _("Together"), partial(visit, Place.TOGETHER), "Ctrl+T")
        self._add(
            page,
            _("&You Think, I Guess"),
            lambda: visit(Place.PLAY if page.controller.scene.snapshot.is_reverse else Place.REVERSE),
            "Ctrl+R",
        )

    def _fill_corner(self) -> None:
        """Add two buttons that need no reading: one to change the language back, and one to leave full
        screen.
        """

        def show_languages() -> None:
            self._languages.popup(globe.mapToGlobal(globe.rect().bottomLeft()))

        globe = Button(without_mnemonic(_("Lan&guage")), "language", show_languages, Look.FLAT, Sign.GLOBE)
        globe.set_words_visible(False)
        leave = Button(
            _("Leave Full Screen"),
            "leaveFullScreen",
            self._appearance.toggle_full_screen,
            Look.FLAT,
            Sign.SHRINK,
        )
        self._leave_full_screen = leave
        self._corner = QWidget(self)
        row(leave, globe, on=self._corner, gap=2)
        for button in (leave, globe):
            button.height_in_ems = 1.7
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        globe.setVisible(bool(self._language))
        self.show_full_screen(self.window().isFullScreen())

    def _fill_languages(self, menu: QMenu) -> None:
        group = QActionGroup(menu)
        current = languages.match(self._language) or ""
        for code, name in {"": _("&System Language"), **languages.NAMES}.items():
            choose = partial(lambda chosen, _checked: self.language_chosen.emit(chosen), code)
            action = self._add(menu, isolated(name), choose, checked=code == current)
            action.setData(code)
            group.addAction(action)
        menu.aboutToShow.connect(partial(_name_in_english_without_font, group))  # Looking for fonts is slow.

    def _fill_help(self, menu: QMenu) -> None:
        page = self._page
        self._guide = self._add(menu, _("&How to Play"), page.toggle_guide, "F1")
        self._add(
            menu,
            _("&Keyboard Shortcuts"),
            lambda: self._dialogs().show_shortcuts(self.entries),
            "Ctrl+/",
            "Ctrl+?",
        )
        self._add(menu, _("&About"), lambda: self._dialogs().show_about()).setMenuRole(
            QAction.MenuRole.AboutRole
        )

    def _add_menu(self, title: str) -> QMenu:
        menu = self.addMenu(title)
        menu.installEventFilter(Keyboard(menu))
        return menu

    def _add(
        self,
        menu: QWidget,
        words: str,
        respond: Callable[..., object],
        *keys: str | Key,
        checked: bool | None = None,
    ) -> QAction:
        """Add an entry with its shortcuts.

        If checked is given it is a switch, and respond gets its new state.
        """
        action = menu.addAction(words)
        action.setShortcuts(_distinct_shortcuts(keys))
        action.setIconText(without_mnemonic(words))
        if keys and runs_right_to_left():  # Qt would write Ctrl++ as ++Ctrl.
            action.setText(
                f"{words}\t{isolated(action.shortcut().toString(QKeySequence.SequenceFormat.NativeText))}"
            )
        action.setMenuRole(QAction.MenuRole.NoRole)  # Or macOS guesses one from the words.
        action.setAutoRepeat(False)
        action.setCheckable(checked is not None)
        action.setChecked(bool(checked))
        action.triggered.connect(
            lambda state: self.chosen.emit(respond if checked is None else partial(respond, state))
        )
        self.entries.append(action)
        return action


def _distinct_shortcuts(keys: tuple[str | Key, ...]) -> list[QKeySequence]:
    """The keys as shortcuts, without any that is empty on this system or that repeats another."""
    distinct: list[QKeySequence] = []
    for key in keys:
        shortcut = QKeySequence(key)
        if not shortcut.isEmpty() and shortcut not in distinct:
            distinct.append(shortcut)
    return distinct


def _name_in_english_without_font(group: QActionGroup) -> None:
    for action in group.actions():
        if (code := action.data()) and not locale.can_draw(code):
            action.setText(locale.english_name(code))
