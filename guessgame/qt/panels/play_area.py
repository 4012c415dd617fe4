"""The game in two columns, or stacked in a narrow window.

Its parts are sized by the layout and not by their content, so what they show cannot move the square.
"""

import math
from functools import cached_property

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from guessgame.qt.panels.attempts import AttemptsCounter, Stopwatch
from guessgame.qt.panels.feedback import Feedback
from guessgame.qt.panels.guesses import GuessList
from guessgame.qt.panels.guide import GuidePanel
from guessgame.qt.panels.keypad import Keypad
from guessgame.qt.panels.stage import Footer, StageRow
from guessgame.qt.panels.week import WeekStrip
from guessgame.qt.square.notepad import Notepad
from guessgame.qt.square.square import Square
from guessgame.qt.style import theme
from guessgame.qt.widgets.guess_box import GuessBox
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import ACROSS, DOWN, append, column, row, sized_by_layout
from guessgame.view import sentences
from guessgame.view.picture import Picture
from guessgame.view.play.board import Moment
from guessgame.view.play.events import ANSWERS
from guessgame.view.play.scene import Scene, Stage

# In font sizes.
_GAP = 0.55
_TWO_COLUMNS_FROM = 45
_SIDE_WIDTH = 27
_METER_HEIGHT = 1.8
_CAPTION_HEIGHT = 2.3  # Two lines of the smallest text, in a font whose lines are tall.
_CONTROLS_HEIGHT = 2.7
_RULE_TEXT_HEIGHT = 1.4
_WEEK_HEIGHT = 4.2
_NARROWEST_BOARD = 11.5
_PLAN_AND_LIST_FROM = 48

_CROWDED_FROM_LANES = 3

# In per cent.
_SQUARE_SHARE_WHEN_CROWDED = 84  # One row is left for the pencil's keys.
_USUAL_FOOTER_SHARE = 48
_LARGEST_FOOTER_SHARE = 60


class PlayArea(theme.Themed, QWidget):
    """Holds the parts of an ordinary round, passes each scene on to them, and lays them out."""

    def __init__(
        self,
        scene: Scene,
        feedback: Feedback,
        attempts: AttemptsCounter,
        stopwatch: Stopwatch,
        guess_box: GuessBox,
    ) -> None:
        super().__init__()
        self.feedback, self.attempts, self.stopwatch = feedback, attempts, stopwatch
        self.stage = StageRow(guess_box)
        self.square = Square()
        self.notepad = Notepad(self.square)
        self.week = WeekStrip()
        self.guess_list = GuessList()
        self.footer = Footer()
        self.wants_square = self.wants_stopwatch = True
        self._guide = GuidePanel()
        self._rule = FitLabel(name="rule", scale=1.1, bold=True, centred=True)
        self._tiles_caption = FitLabel(name="notesHelp", tone="muted", scale=0.88, wrap=True, centred=True)
        self._meter = QWidget()
        row((sized_by_layout(attempts), 1), stopwatch, on=self._meter)
        self._side_pages = QStackedWidget()  # How to Play stands where the guesses will be listed.
        for page in (self._guide, self.guess_list):
            self._side_pages.addWidget(sized_by_layout(page))
        self._scene = scene
        self._laid_out_for: object = None
        # In a narrow window the side is empty, and its parts join the main column.
        self._top, self._middle, self._bottom = (
            column(self.week, self._rule),
            column(self.square),
            column(self._tiles_caption),
        )
        self._controls_row, self._side = row(), column()
        self._main = column(self._top, (self._middle, 1), self._bottom, self._controls_row)
        self._columns = row((self._main, 1), self._side, on=self)
        self._lay_out_columns(has_square=True)
        self.guess_list.moment_chosen.connect(self._show_moment)

    @property
    def controls(self) -> list[QWidget]:
        return [
            *self.week.controls,
            self.square,
            self.square.plan_tree,
            self.feedback.name_field,
            *self.stage.controls,
            self._guide.rules,
            *self.guess_list.controls,
            *self.footer.buttons.values(),
        ]

    def show_scene(self, scene: Scene) -> None:
        if (scene.level, scene.position) != (self._scene.level, self._scene.position):
            self.notepad.cancel_editing()
        self.notepad.use_pencil(scene.snapshot.is_pencil_on)
        self._scene = scene
        if week := scene.snapshot.week:
            self.week.show_week(week, scene.snapshot)
        for part in (self.feedback, self.stopwatch, self.stage, self.guess_list):
            part.show_scene(scene)
        self._rule.setText(scene.rule)
        self.stopwatch.setVisible(self.wants_stopwatch and scene.has_clock)
        self.footer.show_actions(scene.actions)
        self._show_guide(whole=False)
        layout_conditions = (
            scene.level,
            scene.snapshot.place,
            bool(self.stage.shown),
            bool(scene.actions),
            self.wants_square,
            scene.picture.plan is None,
            self._has_crowded_brackets,
            scene.snapshot.is_pencil_on,
            self._footer_share,
        )
        if layout_conditions != self._laid_out_for:
            self._laid_out_for = layout_conditions
            self.restyle()

    def toggle_guide(self) -> str:
        """Show all the rules until the next move, or hide them.

        Returns their text, if they are now in sight.
        """
        self._show_guide(whole=not self._guide.shows_all_rules)
        self.restyle()
        return self._guide.rules.accessibleDescription() if self._guide.shows_all_rules else ""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def restyle(self) -> None:
        has_square = self.wants_square or self._scene.level.offers_prices  # Only the tiles tell the prices.
        self.square.setVisible(has_square)
        self.stage.setVisible(bool(self.stage.shown))
        self.footer.setVisible(bool(self._scene.actions))
        self.week.setVisible(bool(self._scene.snapshot.week))
        self._rule.setVisible(bool(self._scene.rule))
        for part, height in (
            (self.week, _WEEK_HEIGHT),
            (self._rule, _RULE_TEXT_HEIGHT),
            (self._tiles_caption, _CAPTION_HEIGHT),
            (self._meter, _METER_HEIGHT),
            (self.stage, _CONTROLS_HEIGHT),
            (self.footer, _CONTROLS_HEIGHT),
        ):
            sized_by_layout(part, theme.em(height))
        for layout in (self._top, self._middle, self._bottom, self._controls_row, self._main, self._side):
            layout.setSpacing(theme.em(_GAP))
        if self.width() >= theme.em(_TWO_COLUMNS_FROM):
            self._lay_out_columns(has_square=has_square)
        else:
            self._lay_out_stack()
        self._columns.activate()  # Or a frame would be drawn with the old places.

    def _show_moment(self, moment: Moment | None) -> None:
        """Show the tiles and the meter at a guess that is being reviewed, or with None as they are now.

        The guess list calls this after every scene, so it is also how the square is ordinarily updated.
        """
        scene = self._scene
        if moment:
            self.square.show_picture(moment.picture)
        else:
            is_answer = scene.event in ANSWERS
            self.square.show_picture(
                scene.picture, playable=scene.stage is Stage.GUESSING, is_answer=is_answer
            )
        self.attempts.show_meter(moment.meter if moment else scene.meter)

    def _show_guide(self, *, whole: bool) -> None:
        """Choose what the side shows: the pencil's keys, the rules, or the list of guesses."""
        scene = self._scene
        is_before_first_move = not (scene.position.steps or scene.remark.words or scene.stage is Stage.PAUSED)
        has_tiles = self.wants_square or scene.level.offers_prices
        short_rules = (
            rule for rule in scene.guide.short_rules if has_tiles or rule != sentences.how_to_guess()
        )
        self._guide.show_guide(scene.guide._replace(short_rules=tuple(short_rules)), whole=whole)
        if scene.snapshot.is_pencil_on and scene.stage is Stage.GUESSING and not whole:
            self._side_pages.setCurrentWidget(self._keypad)
        else:
            self._side_pages.setCurrentWidget(
                self._guide if whole or is_before_first_move else self.guess_list
            )
        self._tiles_caption.setText("" if whole else scene.tiles_caption)

    def _lay_out_columns(self, *, has_square: bool) -> None:
        gap = 2 * theme.em(_GAP)
        side = min(theme.em(_SIDE_WIDTH), self.width() * 0.44)
        main = min(self.width() - side - gap, max(self.height() * 1.3, theme.em(46)))
        feedback_height = min(theme.em(9.4), self.height() * 0.28) * (1.75 if self._is_fox_guessing else 1)
        if has_square:
            append(self._middle, (sized_by_layout(self.square), 1))
            append(self._side, sized_by_layout(self.feedback, feedback_height))
        else:
            append(self._middle, (sized_by_layout(self.feedback), 1))
        append(self._side, self._meter, self.stage, (sized_by_layout(self._side_pages), 1), self.footer)
        self._controls_row.setDirection(DOWN)  # An empty row would allow its column no width.
        self._share_width(round(main), round(side), gap)
        self._tiles_caption.setVisible(self._scene.level.offers_prices)
        self._side_pages.show()

    def _lay_out_stack(self) -> None:
        level = self._scene.level
        picture = Picture(level, level.start())
        feedback_height = min(max(theme.em(5.6), self.height() / 7), theme.em(8)) * (
            1.35 if self._is_fox_guessing else 1
        )
        is_one_row = picture.grid and picture.grid.rows == 1
        share = 42 if is_one_row and not picture.stack else 68
        if self._has_crowded_brackets:
            share = _SQUARE_SHARE_WHEN_CROWDED
        append(self._top, sized_by_layout(self.feedback, feedback_height))
        append(
            self._middle,
            (sized_by_layout(self.square), share),
            (sized_by_layout(self._side_pages), 100 - share),
        )
        append(self._bottom, self._meter)
        footer_share = self._footer_share
        append(self._controls_row, (self.stage, 100 - footer_share), (self.footer, footer_share))
        self._middle.setDirection(
            DOWN if is_one_row or self.height() > self.width() + theme.em(10) else ACROSS
        )
        self._controls_row.setDirection(ACROSS)
        self._side_pages.setMinimumWidth(theme.em(_NARROWEST_BOARD))
        self._share_width(self.width(), 0, 0)
        # The plan has the player's guesses too, so it takes the room of their list unless there is plenty.
        has_plan = self._scene.picture.plan is not None
        is_cramped = (
            has_plan and self.height() < theme.em(_PLAN_AND_LIST_FROM) and not self._guide.shows_all_rules
        )
        gives_way_to_brackets = self._has_crowded_brackets and not self._scene.snapshot.is_pencil_on
        self._side_pages.setVisible(not (is_cramped or gives_way_to_brackets))
        self._rule.setVisible(bool(self._scene.rule) and not has_plan)
        self._tiles_caption.setVisible(has_plan)  # How to Play has the help with notes too.

    def _share_width(self, main: int, side: int, gap: int) -> None:
        """Give the two columns those widths, and centre them."""
        spare = max(0, (self.width() - main - side - gap) // 2)
        self._columns.setContentsMargins(spare, 0, spare, 0)
        self._columns.setSpacing(gap)
        self._columns.setStretch(0, main)
        self._columns.setStretch(1, side)

    @property
    def _footer_share(self) -> int:
        """The footer's part of a narrow window's last row. It grows if its main button's words need that."""
        needed = math.ceil(100 * self.footer.width_for_main_words / max(1, self.width()))
        return min(max(needed, _USUAL_FOOTER_SHARE), _LARGEST_FOOTER_SHARE)

    @property
    def _has_crowded_brackets(self) -> bool:
        """Whether there are so many brackets that they should get the side pages' room in a narrow window."""
        scene = self._scene
        are_side_pages_needed = scene.remark.is_slip or self._guide.shows_all_rules
        return scene.picture.lane_count >= _CROWDED_FROM_LANES and not are_side_pages_needed

    @cached_property
    def _keypad(self) -> Keypad:
        """The pencil's keys, which are made when it is first switched on."""
        keypad = Keypad()
        self._side_pages.addWidget(sized_by_layout(keypad))
        keypad.digit_pressed.connect(self.notepad.field.insert)
        keypad.rub_out_wanted.connect(self.notepad.rub_out_bracket)
        keypad.finished.connect(self.notepad.finish_figure)
        self.notepad.editing_changed.connect(keypad.enable_keys)
        return keypad

    @property
    def _is_fox_guessing(self) -> bool:
        """Whether this is You Think, I Guess, where the fox's reasons need a taller card."""
        return self._scene.stage is Stage.ANSWERING
