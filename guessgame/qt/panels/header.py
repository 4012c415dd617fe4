"""The top bar: the four places, what is being played, the scores and the player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontMetrics, QPixmap, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.game.snapshot import Place
from guessgame.qt.panels.difficulty import DifficultyBox
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look, fit_all_or_none, fit_into
from guessgame.qt.widgets.controls import CONTROL_SIZE
from guessgame.qt.widgets.labels import Card, FitLabel
from guessgame.qt.widgets.layouts import STRETCH, row
from guessgame.store.players import PICTURES
from guessgame.view.language import _, isolated
from guessgame.view.picture import Sign
from guessgame.view.play import tasks
from guessgame.view.play.scene import Scene

_TAB_OF_PLACE = {Place.BOOK: Place.PUZZLES, Place.MATCH: Place.TOGETHER, Place.REVERSE: Place.TOGETHER}
_ROOM_FOR_LEVEL = 19  # In font sizes.
_LONGEST_NAME = 9  # In font sizes.


class Header(theme.Themed, QWidget):
    """The bar with a tab for each place, the level or heading, any task, High Scores and the player."""

    place_chosen = Signal(Place)
    task_wanted = Signal()
    leave_task_wanted = Signal()
    scores_wanted = Signal()
    players_wanted = Signal()

    def __init__(self, difficulty: DifficultyBox) -> None:
        super().__init__()
        self._places = {
            # Translators: the four places in the top bar. This one has the ordinary game.
            Place.PLAY: self._place_button(Place.PLAY, _("Play"), Sign.GRID),
            Place.PUZZLES: self._place_button(Place.PUZZLES, _("Puzzles"), Sign.JIGSAW),
            # Translators: the place with the daily puzzle. Keep it short.
            Place.DAILY: self._place_button(Place.DAILY, _("Daily"), Sign.CALENDAR),
            # Translators: the place with the games for two.
            Place.TOGETHER: self._place_button(Place.TOGETHER, _("Together"), Sign.TOGETHER),
        }
        self.level_box = difficulty
        self.player = PlayerButton(self.players_wanted.emit)
        to_book = partial(self.place_chosen.emit, Place.PUZZLES)
        self._to_book = Button(_("All Puzzles"), "leavePuzzle", to_book, Look.FLAT, Sign.BACKWARD)
        self._to_book.set_words_visible(False)
        self._heading = FitLabel(name="heading", scale=1.15, bold=True, wrap=True)
        self._scores = Button(_("High Scores"), "highScores", self.scores_wanted.emit, sign=Sign.TROPHY)
        self._task = Button("", "task", self.task_wanted.emit, Look.SUGGESTED)
        self._leave_task = Button(
            _("Leave the Task"), "leaveTask", self.leave_task_wanted.emit, Look.FLAT, Sign.CROSS
        )
        self._leave_task.set_words_visible(False)
        for button in (self._task, self._leave_task):
            button.hide()
        tabs = Card()
        row(*self._places.values(), on=tabs, margin=2, gap=0)
        row(
            tabs,
            self.level_box.caption,
            self.level_box,
            self._to_book,
            self._heading,
            STRETCH,
            self._task,
            self._leave_task,
            self._scores,
            self.player,
            on=self,
        )
        self.controls = (
            *self._places.values(),
            self.level_box,
            self._to_book,
            self._task,
            self._leave_task,
            self._scores,
            self.player,
        )
        # The level and the heading give way first, since they have a shorter form.
        for part in (tabs, self._to_book, self._task, self._leave_task, self._scores, self.player):
            part.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.level_box.caption.hide()
        self.level_box.leaves_digits_to_parent = True  # They are a guess.

    @property
    def is_changing_by_key(self) -> bool:
        """Whether someone is arrowing through the levels. They must keep the focus, to go on to the next."""
        return self.level_box.is_changing_by_key

    def show_scene(self, scene: Scene) -> None:
        place = scene.snapshot.place
        for own_place, button in self._places.items():
            button.setChecked(own_place is _TAB_OF_PLACE.get(place, place))
        has_level = place in (Place.PLAY, Place.REVERSE)
        if has_level:
            self.level_box.show_level(scene.level)
        self.level_box.setVisible(has_level)
        # During a task, the task's button takes this one's room.
        self._to_book.setVisible(place is Place.PUZZLES and not scene.snapshot.task)
        self._heading.setText(scene.heading)
        self._heading.setObjectName("solved" if place is Place.BOOK else "heading")
        self._heading.setVisible(not has_level)
        task = scene.snapshot.task
        if task:
            self._task.say(tasks.position_text(task))
            self._task.setAccessibleName(tasks.whereabouts(task))
        had_task = not self._task.isHidden()
        if bool(task) != had_task:
            for button in (self._task, self._leave_task):
                button.setVisible(bool(task))
            self.restyle()

    def show_player(self, name: str, picture: str) -> None:
        self.player.show_player(name, picture)
        self.restyle()

    def restyle(self) -> None:
        """Take the words off the buttons, as far as the width demands."""
        room = self.width() - theme.em(_ROOM_FOR_LEVEL)
        if not self._task.isHidden():
            room -= self._task.width_with_words + theme.em(CONTROL_SIZE)
        self._scores.setVisible(self._task.isHidden() or room > theme.em(12))  # The menu has it too.
        places = self._places.values()
        fit_all_or_none(room - 2 * theme.em(CONTROL_SIZE), places)
        fit_into(room - sum(button.sizeHint().width() for button in places), [self._scores, self.player])

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def _place_button(self, place: Place, words: str, sign: Sign) -> Button:
        button = Button(words, place.value, partial(self.place_chosen.emit, place), Look.FLAT, sign)
        button.setCheckable(True)
        return button


class PlayerButton(Button):
    """The player's portrait and name."""

    ICON_SIZE = 1.8
    _portrait = PICTURES[0]

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__("", "player", action)

    def show_player(self, name: str, picture: str) -> None:
        self._portrait = picture
        short = QFontMetrics(theme.font()).elidedText(
            name, Qt.TextElideMode.ElideRight, theme.em(_LONGEST_NAME)
        )
        self.words = isolated(short).replace("&", "&&")
        self.setAccessibleName(_("Player: {name}", name=name))
        self.restyle()

    def pixmap(self, side: int, ink: str) -> QPixmap:
        return painting.picture(f"portraits/{self._portrait}", side, self.devicePixelRatioF())
