"""The week of the daily puzzle: a button for each day, and the streak."""

from datetime import date, timedelta

from PySide6.QtCore import QLocale, QPointF, QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from guessgame.play import Snapshot, Week
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import put
from guessgame.store import Tries
from guessgame.view.language import _, listing
from guessgame.view.picture import Sign
from guessgame.view.play import daily, puzzles

_DAYS = 7


class WeekStrip(theme.Themed, QWidget):
    day_chosen = Signal(object)  # date

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("week")
        self._shown = self._today = date.min
        self._earlier = Button(
            _("A Week Earlier"), "earlierWeek", lambda: self._step(-1), Look.FLAT, Sign.BACKWARD
        )
        self._later = Button(_("A Week Later"), "laterWeek", lambda: self._step(1), Look.FLAT, Sign.FORWARD)
        self._days = [_DayButton(self, weekday) for weekday in range(1, _DAYS + 1)]
        self._streak = FitLabel(name="streak", scale=1.3, bold=True, centred=True)
        self._caption = FitLabel(name="streakCaption", tone="muted", scale=0.85, wrap=True, centred=True)
        self.controls = (self._earlier, *self._days, self._later)
        for part in (*self.controls, self._streak, self._caption):
            part.setParent(self)
        for button in (self._earlier, self._later):
            button.show_words(False)

    def show_week(self, week: Week, snapshot: Snapshot) -> None:
        self._today = week.today
        self._shown = snapshot.day or week.today
        for button, day in zip(self._days, week.days, strict=True):
            button.show_day(day, week.tries.get(day), is_open=day == snapshot.day)
            button.setEnabled(day <= week.today)
        self._earlier.setVisible(week.days[0] > date.min)
        self._later.setVisible(week.days[-1] < week.today)
        caption, figure = daily.streak_figure(snapshot.dailies.streak)
        self._streak.setText(figure)
        self._caption.setText(caption)

    def restyle(self) -> None:
        height = self.height()
        arrow = theme.em(1.8)
        streak = min(theme.em(6), self.width() / 5.5)
        pitch = min(theme.em(5), (self.width() - 2 * arrow - streak) / _DAYS)
        left = (self.width() - 2 * arrow - streak - _DAYS * pitch) / 2
        gap = pitch / 14
        put(self._earlier, QRectF(left, 0, arrow, height))
        for index, button in enumerate(self._days):
            put(button, QRectF(left + arrow + index * pitch + gap / 2, 0, pitch - gap, height))
        left += arrow + _DAYS * pitch
        put(self._later, QRectF(left, 0, arrow, height))
        line = round(height * 0.42)
        put(self._streak, QRectF(left + arrow, 0, streak, line))
        put(self._caption, QRectF(left + arrow, line, streak, height - line))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def _step(self, weeks: int) -> None:
        self.day_chosen.emit(min(self._shown + timedelta(weeks=weeks), self._today))


class _DayButton(Button):
    def __init__(self, strip: WeekStrip, weekday: int) -> None:
        super().__init__("", f"weekday{weekday}", lambda: strip.day_chosen.emit(self._day))
        self.setCheckable(True)
        self._name = QLocale().standaloneDayName(weekday, QLocale.FormatType.ShortFormat)
        self._day = date.min
        self._tries: Tries | None = None

    def show_day(self, day: date, tries: Tries | None, *, is_open: bool) -> None:
        if (day, tries) != (self._day, self._tries):
            self._day = day
            self._tries = tries
            self.setAccessibleName(listing(daily.title(day), puzzles.progress(tries)))
            self.update()
        self.setChecked(is_open)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        tries = self._tries
        box = QRectF(self.rect())
        height = box.height()
        solved = bool(tries and tries.solved)
        fill = colours.hover if self.underMouse() else colours.good.tint if solved else colours.card
        edge = colours.accent if self.isChecked() else colours.border
        ink = colours.text
        if not self.isEnabled():
            fill, edge, ink = colours.window, colours.hairline, colours.plain.ink
        with painting.on(self) as painter:
            painting.rounded(painter, box, fill, theme.em(0.65), edge, 2.5 if self.isChecked() else 1)
            painter.setFont(painting.fitting(self._name, box.width() - 6, theme.em(0.85)))
            painting.text(painter, box.translated(0, -height * 0.24), self._name, ink)
            if tries and solved:
                spot = painting.square_at(box.center() + QPointF(0, height * 0.17), height * 0.42)
                painting.sign(painter, puzzles.own_sign(tries), spot)
            else:
                painter.setFont(theme.font(1.15, bold=self.isEnabled()))
                painting.text(painter, box.translated(0, height * 0.12), str(self._day.day), ink)
            if tries and not solved and not self.isChecked():
                spot = painting.square_at(QPointF(box.center().x(), height * 0.87), height * 0.28)
                painting.sign(painter, Sign.DOTS, spot)
            if self.hasFocus():
                painting.rounded(painter, box.adjusted(4, 4, -4, -4), "", theme.em(0.4), colours.accent, 1.5)
