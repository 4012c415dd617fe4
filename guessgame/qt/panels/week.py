"""The week of the daily puzzle: a button for each day, a line under those that count, and the streak."""

from datetime import date, timedelta

from PySide6.QtCore import QLocale, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from guessgame.game.snapshot import Snapshot, Week
from guessgame.model.requests import ForDay, ForPuzzle
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import STRETCH, column, row, sized_by_layout
from guessgame.store.puzzles import Dailies, Mark
from guessgame.view.language import _, listing, runs_right_to_left
from guessgame.view.picture import Sign
from guessgame.view.play import daily, puzzles

_DAYS = 7
_STREAK_LINE_ROOM = 0.55  # The room under the buttons, in font sizes.


class WeekStrip(theme.Themed, QWidget):
    """The seven days, the button for an unsolved extra, and the streak, which opens the calendar."""

    requested = Signal(object)  # Request
    calendar_wanted = Signal(QWidget)  # Under that widget.

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("week")
        self._shown: tuple[Week, date | None, str] | None = None
        self._dailies = Dailies()
        self._days = [DayButton(self, weekday) for weekday in range(1, _DAYS + 1)]
        self._extra = Button(_("Your extra puzzle"), "another", self._return_to_extra, sign=Sign.JIGSAW)
        self._extra.setCheckable(True)
        self._extra.set_words_visible(False)
        self._calendar = Button("", "calendar", lambda: self.calendar_wanted.emit(self._calendar))
        self._streak = FitLabel(name="streak", scale=1.3, bold=True, centred=True)
        self._caption = FitLabel(name="streakCaption", tone="muted", scale=0.85, wrap=True, centred=True)
        self.controls = (*self._days, self._extra, self._calendar)
        column(
            (sized_by_layout(self._streak), 4),
            (sized_by_layout(self._caption), 5),
            on=self._calendar,
            margin=3,
            gap=0,
        )
        days = ((sized_by_layout(button), 10) for button in self._days)
        self._row = row(
            (STRETCH, 0),
            *days,
            (sized_by_layout(self._extra), 7),
            (sized_by_layout(self._calendar), 22),
            (STRETCH, 0),
            on=self,
        )

    def show_week(self, week: Week, snapshot: Snapshot) -> None:
        shown = week, snapshot.day, snapshot.level.key
        if shown == self._shown and snapshot.dailies is self._dailies:
            return
        self._shown = shown
        self._dailies = snapshot.dailies
        for button, day in zip(self._days, week.days, strict=True):
            button.show_day(day, week.tries[day].mark if day in week.tries else None, snapshot.dailies)
            button.setChecked(day == snapshot.day)
            button.setEnabled(day <= week.today)
        self._extra.setVisible(bool(week.extra_key))
        self._extra.setChecked(week.extra_key == snapshot.level.key)
        caption, figure = daily.streak_figure(snapshot.dailies.streak)
        self._streak.setText(figure)
        self._caption.setText(caption)
        self._calendar.setAccessibleName(listing(_("Calendar"), daily.streak(snapshot.dailies.streak)))
        self.restyle()

    def restyle(self) -> None:
        self._row.setContentsMargins(0, 0, 0, theme.em(_STREAK_LINE_ROOM))
        self._row.setSpacing(theme.em(0.3))
        for button in self._days:
            button.setMaximumWidth(theme.em(5))
        self._extra.setMaximumWidth(theme.em(2.6))
        self._calendar.setMaximumWidth(theme.em(7))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.on(self) as painter:
            for button in self._days:
                box = QRectF(button.geometry())
                gap = self._row.spacing() + 1
                box = QRectF(
                    box.left() - gap / 2, box.bottom(), box.width() + gap, theme.em(_STREAK_LINE_ROOM)
                )
                paint_streak_line(painter, box, button.day, self._dailies)

    def _return_to_extra(self) -> None:
        if self._shown:
            self.requested.emit(ForPuzzle(self._shown[0].extra_key))


def paint_streak_line(painter: QPainter, box: QRectF, day: date, dailies: Dailies) -> None:
    """Draw the line under a day that counts. It reaches the box's edge only towards another that does."""
    if day not in dailies.streak_days:
        return
    joins_day_before = day > date.min and day - timedelta(days=1) in dailies.streak_days
    joins_day_after = day + timedelta(days=1) in dailies.streak_days
    left = 0 if joins_day_before else box.width() / 6
    right = 0 if joins_day_after else box.width() / 6
    if runs_right_to_left():
        left, right = right, left
    thickness = max(3, theme.em(0.27))
    line = QRectF(box.left() + left, box.center().y() - thickness / 2, box.width() - left - right, thickness)
    colours = theme.colours()
    painter.fillRect(line.toRect(), QColor(colours.higher.solid if colours.outlined else colours.gold.solid))


class DayButton(Button):
    """One day of the week: its name over its date, or over a star once it is solved."""

    def __init__(self, strip: WeekStrip, weekday: int) -> None:
        super().__init__("", f"weekday{weekday}", lambda: strip.requested.emit(ForDay(self.day)))
        self.setCheckable(True)
        self._name = QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat)
        self.day = date.min
        self._mark: Mark | None = None

    def show_day(self, day: date, mark: Mark | None, dailies: Dailies) -> None:
        self.day = day
        self._mark = mark
        self.setAccessibleName(daily.in_words(day, mark, dailies))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        box = QRectF(self.rect())
        height = box.height()
        solved = self._mark in (Mark.GOLD, Mark.SOLVED)
        ink = colours.text if self.isEnabled() else colours.plain.ink
        super().paintEvent(event)
        with painting.on(self) as painter:
            painter.setFont(painting.fitting_font(self._name, box.width() - 6, theme.em(0.85)))
            painting.text(painter, box.translated(0, -height * 0.24), self._name, ink)
            if self._mark and solved:
                spot = painting.square_at(box.center() + QPointF(0, height * 0.17), height * 0.42)
                painting.sign(painter, puzzles.SIGNS[self._mark], spot)
            else:
                painter.setFont(theme.font(1.15, bold=self.isEnabled()))
                painting.text(painter, box.translated(0, height * 0.12), str(self.day.day), ink)
            if self._mark and not solved and not self.isChecked():
                spot = painting.square_at(QPointF(box.center().x(), height * 0.87), height * 0.28)
                painting.sign(painter, Sign.DOTS, spot)
