"""The main window: it lays the parts out, wires them to the controller and keeps the focus in place."""

from itertools import pairwise

from PySide6.QtCore import QByteArray, QEvent, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from guessgame.assets import APP_NAME
from guessgame.model.refusal import InputError
from guessgame.play import Game
from guessgame.qt.controller import Controller
from guessgame.qt.dialogs.opener import Dialogs
from guessgame.qt.menus import Menus
from guessgame.qt.panels.banner import Banner
from guessgame.qt.panels.footer import Footer
from guessgame.qt.panels.guide import Guide
from guessgame.qt.panels.stage import StageArea
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.board import Board
from guessgame.qt.widgets.controls import STRETCH, Headline, Label, announce, column, row
from guessgame.qt.widgets.held_keys import ShortcutGuard
from guessgame.qt.widgets.level_box import LevelBox
from guessgame.wording import sharing
from guessgame.wording.language import _, paragraph, refusal
from guessgame.wording.scene import Scene, Stage

_USUAL_LINES = (56, 40)


class MainWindow(QMainWindow):
    def __init__(self, controller: Controller, game: Game) -> None:
        super().__init__()
        controller.setParent(self)
        self.controller = controller
        self.dialogs = Dialogs(self, controller, game, self._focus_on_play)
        self._game, self._settings = game, game.settings
        self._scene = controller.scene
        self._unspoken: list[str] | None = []
        # A large font or scale on a small screen: How to Play starts hidden.
        self._cramped = theme.bounded(self, *_USUAL_LINES).width() < theme.lines(47)
        self._apply_theme()
        self._build()
        self._menus = Menus(self, game.settings)
        self.installEventFilter(ShortcutGuard(self))
        self._wire()
        self._apply_switches()
        if not self.restoreGeometry(
            QByteArray.fromBase64(self._settings.text("geometry").encode(errors="replace"))
        ):
            self.resize(theme.bounded(self, *_USUAL_LINES))

    def notify(self, words: str) -> None:
        self._notice.add(words)
        self._fit()
        self._speak(words)

    def is_on(self, switch: str) -> bool:
        return self._settings.is_on(switch, default=not (self._cramped and switch == "how_to_play"))

    def set_option(self, key: str, value: object) -> None:
        self._settings.remember(**{key: value})
        self._apply_theme()
        self._apply_switches()
        self._show(self._scene)
        self.controller.tick()

    def commit_name(self) -> None:
        self._footer.commit_name()

    def copy_result(self) -> None:
        if self._scene.ending:
            QGuiApplication.clipboard().setText(sharing.result(self._scene.ending))
            self._footer.copy.setText(_("Copied"))
            self._speak(_("Result copied."))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.WindowStateChange:
            self.controller.hold("minimised", self.isMinimized())
        elif event.type() is QEvent.Type.ActivationChange and self.isActiveWindow():
            waiting, self._unspoken = self._unspoken, None
            if waiting:
                self._speak(" ".join(waiting))
            self.controller.follow_calendar()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.commit_name()
        self._settings.remember(geometry=bytes(self.saveGeometry().toBase64().data()).decode())
        self.controller.close()

    def _build(self) -> None:
        self._guide, self._level = Guide(), LevelBox()
        self._stage, self._board, self._footer = StageArea(), Board(), Footer()
        self._attempts = Label(name="attempts")
        self._stopwatch = Label(name="stopwatch", scale=1.3, bold=True)
        self._stopwatch.setAccessibleDescription(_("Stopwatch"))
        self._stopwatch.setAlignment(painting.RIGHT)
        self._stopwatch.setMinimumWidth(self._stopwatch.fontMetrics().horizontalAdvance("000:00"))
        self._feedback = Headline("feedback", 1.4)
        self._detail = Label(name="detail", tone="muted", wrap=True, centred=True)
        message = QWidget()
        if theme.bounded(self, *_USUAL_LINES).height() > theme.lines(34):
            # Room for the longest ordinary message and review, so that the board does not move.
            message.setMinimumHeight(2 * self._feedback.label.fontMetrics().height() + theme.lines(1.8))
            self._stage.setMinimumHeight(theme.lines(7.6))
        column(STRETCH, self._feedback, self._detail, STRETCH, on=message, gap=3)
        header = row(self._level.caption, self._level, STRETCH, self._attempts, self._stopwatch)
        game = column(header, message, self._stage, self._board, self._footer, gap=8)
        game.setStretchFactor(self._board, 1)
        self._central = QWidget()
        self.setCentralWidget(self._central)
        self._warning, self._notice = Banner("warning"), Banner("notice")
        self._page = column(self._warning, self._notice, row(self._guide, game, gap=14), on=self._central)
        self._page.setContentsMargins(14, 6, 14, 14)
        self._level.caption.hide()
        for earlier, later in pairwise(
            (self._level, *self._stage.controls, self._board, *self._footer.controls)
        ):
            self.setTabOrder(earlier, later)

    def _wire(self) -> None:
        controller, stage, footer = self.controller, self._stage, self._footer
        for signal, slot in (
            (self._level.chosen, controller.choose_level),
            (self._level.custom_wanted, self.dialogs.custom_level),
            (stage.guess_box.submitted, controller.guess),
            (stage.touched, controller.touch),
            (stage.hint_wanted, controller.hint),
            (stage.resume_wanted, lambda: controller.pause(False)),
            (stage.answered, controller.answer),
            (stage.undo_wanted, controller.undo),
            (footer.scores_wanted, self.dialogs.scores),
            (footer.copy_wanted, self.copy_result),
            (footer.new_game_wanted, controller.new_game),
            (footer.renamed, self._rename),
            (controller.changed, self._show),
            (controller.spoke, self._speak),
            (controller.began, self._begin),
            (controller.accepted, lambda: stage.guess_box.enter("")),
            (controller.refused, self._focus_on_play),
            (controller.ticked, self._stopwatch.setText),
            (controller.noticed, self.notify),
            (controller.warned, self._warn),
            (controller.leave_requested, self.dialogs.confirm_leaving),
            (QGuiApplication.styleHints().colorSchemeChanged, self._follow_system),
        ):
            signal.connect(slot)

    def _show(self, scene: Scene) -> None:
        earlier, focused, self._scene = self._scene, self.focusWidget(), scene
        self.setWindowTitle(f"{scene.mode} – {APP_NAME}" if scene.mode else APP_NAME)
        self._level.show_level(scene.level)
        self._attempts.setText(scene.attempts)
        self._stopwatch.setVisible(self._settings.is_on("stopwatch") and scene.stage is not Stage.ANSWERING)
        self._feedback.say(scene.headline, scene.tone)
        self._detail.setText(scene.detail)
        self._board.show_rows(scene.rows, scene.level.rules)
        for part in (self._guide, self._stage, self._footer, self._menus):
            part.show_scene(scene)
        self._fit()
        moved_on = (scene.stage, scene.over) != (earlier.stage, earlier.over)
        guessed = scene.stage is Stage.GUESSING and scene.position != earlier.position
        if moved_on or guessed or not (focused and focused.isEnabled() and focused.isVisibleTo(self)):
            self._focus_on_play()

    def _focus_on_play(self) -> None:
        # Someone arrowing through the levels must be able to go on to the next.
        if not self._level.stepping:
            (self._footer.new_game if self._scene.over else self._stage.first_control(self._scene)).setFocus()
            self._stage.guess_box.selectAll()  # New digits must not join what was left there.

    def _begin(self) -> None:
        self._stage.guess_box.enter("")
        self._focus_on_play()

    def _rename(self, typed: str) -> None:
        try:
            self.controller.rename(typed, claim=True)
        except InputError as error:
            words = paragraph(_("The name was not changed."), refusal(error))
            self._show(self._scene._replace(detail=words))
            self._speak(words)
        else:
            self._speak(_("Saved as {name}.", name=self._game.player))

    def _speak(self, words: str) -> None:
        """A screen reader ignores a window that has not been active yet, so its first words wait."""
        if self._unspoken is None:
            announce(self._feedback.label, words)
        else:
            self._unspoken.append(words)

    def _warn(self, words: str) -> None:
        self._warning.tell(words)
        self._fit()

    def _fit(self) -> None:
        """QMainWindow's minimum size ignores that wrapped text grows taller as it gets narrower."""
        self._central.setMinimumHeight(self._page.minimumHeightForWidth(self.width()))

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        theme.apply(self._settings.theme, scheme)

    def _apply_theme(self) -> None:
        self._follow_system(QGuiApplication.styleHints().colorScheme())

    def _apply_switches(self) -> None:
        is_on = self.is_on
        self._guide.setHidden(not is_on("how_to_play"))
        self._stage.wants_number_line = is_on("number_line")
        self._stage.number_line.glide.enabled = self._board.glide.enabled = is_on("animations")
