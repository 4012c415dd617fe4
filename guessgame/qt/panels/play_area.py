"""The game in two columns, or stacked in a narrow window.

The parts are placed by hand and ask for no room, so what they show cannot move the square or resize
the window.
"""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.qt.panels.answer import AnswerCard
from guessgame.qt.panels.board_panel import BoardPanel
from guessgame.qt.panels.footer import Footer
from guessgame.qt.panels.guide import GuidePanel
from guessgame.qt.panels.meter import Meter
from guessgame.qt.panels.stage import StageRow
from guessgame.qt.style import theme
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import put
from guessgame.qt.widgets.square import Square
from guessgame.view.picture import Picture
from guessgame.view.play import notes
from guessgame.view.play.scene import Scene, Stage

if TYPE_CHECKING:
    from guessgame.qt.panels.week import WeekStrip
    from guessgame.qt.widgets.notepad import Notepad

# In font sizes.
_GAP = 0.55
_TWO_COLUMNS_FROM = 45
_SIDE = 27
_METER = 1.8
_ROW = 2.7
_WEEK = 4.2
_NARROWEST_BOARD = 11.5


class PlayArea(theme.Themed, QWidget):
    requested = Signal(object)  # Request
    calendar_wanted = Signal(QWidget)
    notes_written = Signal(object)  # Notes
    controls_added = Signal()

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.square = Square()
        self.answer = AnswerCard()
        self.meter = Meter()
        self.stage = StageRow()
        self.board_panel = BoardPanel()
        self.footer = Footer()
        self.wants_square = self.wants_stopwatch = True
        self._guide = GuidePanel()
        self._rule = FitLabel(name="rule", scale=1.1, bold=True, centred=True)
        self._week: WeekStrip | None = None
        self._notepad: Notepad | None = None
        self._notes_help = FitLabel(name="notesHelp", tone="muted", scale=0.88, wrap=True, centred=True)
        self._scene = scene
        self._laid_out_for: object = None
        for part in (
            self.square,
            self.answer,
            self.meter,
            self.stage,
            self.board_panel,
            self._guide,
            self._rule,
            self._notes_help,
            self.footer,
        ):
            part.setParent(self)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.board_panel.moment_chosen.connect(
            lambda picture: self.square.show_picture(picture, playable=self._scene.stage is Stage.GUESSING)
        )

    @property
    def controls(self) -> list[QWidget]:
        return [
            *(self._week.controls if self._week else ()),
            self.square,
            self.answer.name_field,
            *self.stage.controls,
            self._guide.rules,
            *self.board_panel.controls,
            *self.footer.buttons.values(),
        ]

    def show_scene(self, scene: Scene) -> None:
        if self._notepad and (scene.level, scene.position) != (self._scene.level, self._scene.position):
            self._notepad.put_down()
        self._scene = scene
        if scene.picture.notes is not None:
            self._prepare_notepad()
        self._notes_help.setText("" if scene.picture.notes is None else notes.how_to())
        if week := scene.snapshot.week:
            self._week_strip().show_week(week, scene.snapshot)
        for part in (self.answer, self.meter, self.stage, self.board_panel):
            part.show_scene(scene)
        self._rule.setText(scene.rule)
        self.meter.stopwatch.setVisible(self.wants_stopwatch and scene.has_clock)
        self.footer.show_actions(scene.actions)
        self._show_guide(not (scene.position.steps or scene.note.words) and scene.stage is not Stage.PAUSED)
        needs = (
            scene.level,
            scene.snapshot.place,
            bool(self.stage.shown),
            bool(scene.actions),
            self.wants_square,
        )
        if needs != self._laid_out_for:
            self._laid_out_for = needs
            self.restyle()

    def toggle_guide(self) -> str:
        """It stays until the next move. Returns the rules, if they are now in sight."""
        shown = self._guide.isHidden() or not self._scene.position.steps
        self._show_guide(shown)
        return self._guide.rules.accessibleDescription() if shown else ""

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        has_square = self.wants_square or self._scene.level.offers_prices  # Only the tiles tell the prices.
        self.square.setVisible(has_square)
        self.stage.setVisible(bool(self.stage.shown))
        self.footer.setVisible(bool(self._scene.actions))
        if self._week:
            self._week.setVisible(bool(self._scene.snapshot.week))
        if self.width() >= theme.em(_TWO_COLUMNS_FROM):
            self._lay_out_columns(has_square=has_square)
        else:
            self._lay_out_stack(has_square=has_square)
        self._guide.setGeometry(self.board_panel.geometry())

    def _prepare_notepad(self) -> None:
        if not self._notepad:
            from guessgame.qt.widgets.notepad import Notepad

            self._notepad = Notepad(self.square)
            self._notepad.written.connect(self.notes_written)

    def _week_strip(self) -> "WeekStrip":
        """Made on first use, as the notepad is, since Play needs neither."""
        if not self._week:
            from guessgame.qt.panels.week import WeekStrip

            self._week = WeekStrip(self)
            self._week.requested.connect(self.requested)
            self._week.calendar_wanted.connect(self.calendar_wanted)
            self.controls_added.emit()
        return self._week

    def _show_guide(self, shown: bool) -> None:
        if shown:
            self._guide.show_guide(self._scene.guide)
        self._guide.setVisible(shown)
        self.board_panel.setVisible(not shown)

    def _lay_out_columns(self, *, has_square: bool) -> None:
        width, height = self.width(), self.height()
        gap = 2 * theme.em(_GAP)
        side = min(theme.em(_SIDE), width * 0.44)
        main = min(width - side - gap, max(height * 1.3, theme.em(46)))
        left = (width - main - gap - side) / 2
        first = QRectF(left, 0, main, height)
        second = QRectF(left + main + gap, 0, side, height)
        self._put_on_top(first)
        self._notes_help.setVisible(self._scene.level.offers_prices)
        if self._scene.level.offers_prices:
            put(self._notes_help, _cut_bottom(first, theme.em(_ROW)))
        put(self.square if has_square else self.answer, first)
        if has_square:
            _cut_top(
                second, self.answer, min(theme.em(9.4), height * 0.28) * (1.75 if self._is_reasoning else 1)
            )
        _cut_top(second, self.meter, theme.em(_METER))
        if self.stage.shown:
            _cut_top(second, self.stage, theme.em(_ROW))
        if self._scene.actions:
            put(self.footer, _cut_bottom(second, theme.em(_ROW)))
        put(self.board_panel, second)

    def _lay_out_stack(self, *, has_square: bool) -> None:
        rest = QRectF(self.rect())
        gap = theme.em(_GAP)
        self._put_on_top(rest)
        self._notes_help.hide()  # How to Play has it too.
        card = min(max(theme.em(5.6), self.height() / 7), theme.em(8))
        _cut_top(rest, self.answer, card * (1.35 if self._is_reasoning else 1))
        last_row = _cut_bottom(rest, theme.em(_ROW))
        share = 0.52 if self.stage.shown and self._scene.actions else 1
        put(self.stage, QRectF(0, last_row.top(), rest.width() * share, last_row.height()))
        put(self.footer, last_row.adjusted(self.stage.width() + gap if share < 1 else 0, 0, 0, 0))
        put(self.meter, _cut_bottom(rest, theme.em(_METER)))
        level = self._scene.level
        picture = Picture(level, level.start())
        grid = picture.grid
        beside = min(rest.height(), rest.width() - theme.em(_NARROWEST_BOARD) - gap)
        under = min(rest.width(), rest.height() - theme.em(9))
        if grid and grid.rows == 1 and has_square:
            _cut_top(rest, self.square, rest.height() * (0.68 if picture.stack else 0.42))
        elif under > beside and has_square:
            _cut_top(rest, self.square, under)
        elif has_square:
            put(self.square, QRectF(0, rest.top(), beside, rest.height()))
            rest.setLeft(beside + gap)
        put(self.board_panel, rest)

    @property
    def _is_reasoning(self) -> bool:
        """The fox explains its own guesses on the card, for a class to read."""
        return self._scene.stage is Stage.ANSWERING

    def _put_on_top(self, rest: QRectF) -> None:
        if self._week and self._scene.snapshot.week:
            _cut_top(rest, self._week, theme.em(_WEEK))
        self._rule.setVisible(bool(self._scene.rule))
        if self._scene.rule:
            _cut_top(rest, self._rule, theme.em(1.5))
            rest.setTop(rest.top() - theme.em(_GAP / 2))


def _cut_top(rest: QRectF, part: QWidget, height: float) -> None:
    """Give the part a strip from the top of what is left."""
    put(part, QRectF(rest.left(), rest.top(), rest.width(), round(height)))
    rest.setTop(rest.top() + round(height) + theme.em(_GAP))


def _cut_bottom(rest: QRectF, height: float) -> QRectF:
    strip = QRectF(rest.left(), rest.bottom() - height, rest.width(), height)
    rest.setBottom(strip.top() - theme.em(_GAP))
    return strip
