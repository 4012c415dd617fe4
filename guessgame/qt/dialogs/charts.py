"""The pictures in the statistics. Each takes the focus, so that a screen reader speaks its figures."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.labels import Card
from guessgame.store.puzzles import DayResult
from guessgame.store.scores import Statistics
from guessgame.view import figures
from guessgame.view.language import _
from guessgame.view.tables import dailies, scores

_MOST_BARS = 12
_BAR_SHARE = 0.72  # Of a weekday's width.


class Chart(Card):
    """A card with a title and a plot. With nothing to plot, it shows its description instead."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._stats = Statistics()
        self.setObjectName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(theme.em(13), theme.em(7.5))

    def show_statistics(self, stats: Statistics, title: str, in_words: str) -> None:
        self._stats = stats
        self.describe(title, in_words)

    def describe(self, title: str, in_words: str) -> None:
        self.setAccessibleName(title)
        self.setAccessibleDescription(in_words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        line = theme.em(1.3)
        inside = QRectF(self.rect()).adjusted(line * 0.8, line * 0.6, -line * 0.8, -line * 0.5)
        with painting.on(self) as painter:
            painting.focus_ring(painter, self)
            painter.setFont(
                painting.fitting_font(self.accessibleName(), inside.width(), theme.em(1), bold=True)
            )
            self._text(
                painter,
                QRectF(inside.left(), inside.top(), inside.width(), line),
                self.accessibleName(),
                theme.colours().text,
                painting.START,
            )
            painter.setFont(theme.font(0.85))
            plot = inside.adjusted(0, line * 2.4, 0, -line * 1.3)
            if not self.plot(painter, plot, QRectF(plot.left(), inside.bottom() - line, plot.width(), line)):
                self._text(painter, plot, self.accessibleDescription(), theme.colours().muted)

    def plot(self, painter: QPainter, area: QRectF, axis: QRectF) -> bool:
        """Draw the figures, or return False if there are none."""
        raise NotImplementedError

    def _rounded(self, painter: QPainter, box: QRectF, colour: str) -> None:
        painting.rounded(painter, painting.mirrored(self, box), colour)

    def _text(
        self,
        painter: QPainter,
        box: QRectF,
        words: str,
        colour: str,
        alignment: Qt.AlignmentFlag = painting.CENTRE,
    ) -> None:
        painting.text(painter, painting.mirrored(self, box), words, colour, alignment)


class Histogram(Chart):
    """A bar for each number of attempts, as tall as the count of wins that took so many."""

    chances: int | None = None

    def _attempts_of_bars(self, fewest: int, most: int) -> list[range]:
        """The attempts that each bar stands for: one each, or if that makes too many bars, several."""
        first = 1 if most <= _MOST_BARS else fewest
        last_chance_with_room = min(self.chances or 0, first + _MOST_BARS - 1)
        attempts = range(first, max(most, last_chance_with_room) + 1)
        stride = 1
        if len(attempts) > _MOST_BARS:
            stride = math.ceil(len(attempts) / (_MOST_BARS // 2))  # Their labels are twice as wide.
        return [attempts[start : start + stride] for start in range(0, len(attempts), stride)]

    def plot(self, painter: QPainter, area: QRectF, axis: QRectF) -> bool:
        wins = dict(self._stats.wins_by_attempts)
        colours = theme.colours()
        if not wins:
            return False
        groups = self._attempts_of_bars(fewest=min(wins), most=max(wins))
        totals = [sum(wins.get(each, 0) for each in group) for group in groups]
        pitch = area.width() / len(groups)
        for index, (group, total) in enumerate(zip(groups, totals, strict=True)):
            left = area.left() + index * pitch
            height = max(3, area.height() * total / max(totals))
            width = min(pitch * 0.7, axis.height() * 2.5)
            bar = QRectF(left + (pitch - width) / 2, area.bottom() - height, width, height)
            self._rounded(painter, bar, colours.accent if total else colours.hairline)
            self._text(
                painter,
                QRectF(left, axis.top(), pitch, axis.height()),
                figures.span(group[0], group[-1]),
                colours.muted,
            )
            if total:
                label = figures.number(total)
                self._text(
                    painter,
                    QRectF(left - pitch, bar.top() - axis.height(), 3 * pitch, axis.height()),
                    label,
                    colours.text,
                )
        return True


class Trend(Chart):
    """A line of the player's skill, from their first rounds to their latest."""

    def plot(self, painter: QPainter, area: QRectF, axis: QRectF) -> bool:
        values = self._stats.skill_trend
        colours = theme.colours()
        if not values:
            return False
        margin = painter.fontMetrics().horizontalAdvance("1000")
        line = axis.height()
        area = area.adjusted(margin, 0, -4, 0)
        axis = axis.adjusted(margin, 0, 0, 0)
        for skill in (0, 50, 100):
            y = round(area.bottom() - area.height() * skill / 100)
            self._rounded(painter, QRectF(area.left(), y, area.width(), 1), colours.hairline)
            self._text(
                painter,
                QRectF(area.left() - margin - 6, y - line / 2, margin, line),
                str(skill),
                colours.muted,
                painting.END,
            )
        if len(values) > 1:
            # Translators: under the left end of a chart: the player's first rounds.
            self._text(painter, axis, _("first"), colours.muted, painting.START)
            self._text(painter, axis, scores.trend_interval_text(self._stats), colours.muted)
            # Translators: under the right end of a chart: the player's latest rounds.
            self._text(painter, axis, _("latest"), colours.muted, painting.END)
        shares = [index / (len(values) - 1) for index in range(len(values))] if len(values) > 1 else [0.5]
        points = [
            painting.mirrored(
                self,
                QRectF(area.left() + area.width() * share, area.bottom() - area.height() * value / 100, 0, 0),
            ).center()
            for share, value in zip(shares, values, strict=True)
        ]
        painter.setPen(QPen(QColor(colours.accent), 2))
        painter.drawPolyline(points)
        painter.setBrush(QColor(colours.accent))
        for point in points:
            painter.drawEllipse(point, line / 8, line / 8)
        return True


class WeekdayChart(Chart):
    """A bar for each weekday, filled with its share of gold stars. Its usual time is written under it."""

    def __init__(self) -> None:
        super().__init__("weekdays")
        self._weekdays: list[dailies.Weekday] = []

    def show_days(self, days: Sequence[DayResult]) -> None:
        self._weekdays = dailies.weekdays(days)
        self.describe(dailies.weekdays_title(len(days)), dailies.weekdays_in_words(self._weekdays))

    def plot(self, painter: QPainter, area: QRectF, axis: QRectF) -> bool:
        colours = theme.colours()
        line = axis.height()
        pitch = area.width() / len(dailies.WEEKDAYS)
        for index, weekday in enumerate(self._weekdays):
            left = area.left() + index * pitch
            whole = QRectF(
                left + pitch * (1 - _BAR_SHARE) / 2, area.top(), pitch * _BAR_SHARE, area.height() - line
            )
            self._rounded(painter, whole, colours.plain.tint)
            if weekday.gold:
                unfilled = whole.height() * (1 - weekday.gold / weekday.tried)
                bar = painting.mirrored(self, whole.adjusted(0, unfilled, 0, 0))
                painting.rounded(painter, bar, colours.gold.solid, edge=colours.gold.ink)
            share = figures.percentage(weekday.gold, weekday.tried) if weekday.tried else ""
            name = QLocale().standaloneDayName(weekday.number, QLocale.FormatType.ShortFormat)
            for words, top, ink in (
                (share, whole.top() - line, colours.text),
                (name, whole.bottom() + 2, colours.text),
                (weekday.usual_time, axis.top(), colours.muted),
            ):
                painter.setFont(painting.fitting_font(words, pitch - 2, theme.em(0.85)))
                self._text(painter, QRectF(left, top, pitch, line), words, ink)
        return bool(self._weekdays)
