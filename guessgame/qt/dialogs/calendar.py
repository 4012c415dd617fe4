"""A month of daily puzzles, with their stars and the streak's line. It asks the scores nothing."""

from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QDate, QLocale, QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QTextCharFormat
from PySide6.QtWidgets import QAbstractItemView, QCalendarWidget, QWidget

from guessgame.qt.panels.week import paint_streak_line
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button, Look
from guessgame.qt.widgets.labels import Card, FitLabel
from guessgame.qt.widgets.layouts import column, row
from guessgame.qt.widgets.speech import announce
from guessgame.store.puzzles import Dailies
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play import daily, puzzles


class Calendar(Card):
    def __init__(
        self, under: QWidget, dailies: Dailies, shown: date, today: date, choose: Callable[[date], None]
    ) -> None:
        super().__init__(under, Qt.WindowType.Popup)
        self.setObjectName("calendarSheet")
        self.setAccessibleName(_("Calendar"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMouseReplay)  # A click that closes it must play no tile.
        self._dailies = dailies
        self._choose = choose
        self._month = month = _Month(dailies, today)
        self._title = FitLabel(name="month", bold=True, centred=True)
        earlier = Button(
            _("A Month Earlier"), "earlierMonth", month.showPreviousMonth, Look.FLAT, Sign.BACKWARD
        )
        self._later = Button(_("A Month Later"), "laterMonth", month.showNextMonth, Look.FLAT, Sign.FORWARD)
        for button in (earlier, self._later):
            button.set_words_visible(False)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Page Up and Page Down do the same.
        heading = row(earlier, self._title, self._later)
        heading.setStretch(1, 1)
        column(heading, month, on=self, margin=theme.em(0.5), gap=0).setStretch(1, 1)
        month.setSelectedDate(_qt(shown))
        month.currentPageChanged.connect(self._follow_month)
        month.selectionChanged.connect(lambda: announce(self, self._selected_in_words))
        month.clicked.connect(self._open)
        month.activated.connect(self._open)
        self._follow_month()
        self._pop_up(under)
        announce(self, self._selected_in_words, month.findChild(QAbstractItemView))

    @property
    def _selected_in_words(self) -> str:
        day = _plain(self._month.selectedDate())
        return daily.in_words(day, daily.mark_of(day, self._dailies), self._dailies)

    def _pop_up(self, under: QWidget) -> None:
        window = under.window()
        self.setFixedSize(QSize(theme.em(26), theme.em(22)).boundedTo(window.size()))
        corner = under.mapTo(
            window, QPoint(0 if under.isRightToLeft() else under.width() - self.width(), under.height() + 4)
        )
        corner.setX(min(max(corner.x(), 0), window.width() - self.width()))
        corner.setY(min(corner.y(), window.height() - self.height()))
        self.move(window.mapToGlobal(corner))
        self.show()

    def _follow_month(self) -> None:
        year, month = self._month.yearShown(), self._month.monthShown()
        # Translators: over a calendar, as in "December 2026".
        self._title.setText(_("{month} {year}", month=QLocale().standaloneMonthName(month), year=year))
        self._later.setEnabled(QDate(year, month, 1).addMonths(1) <= self._month.maximumDate())

    def _open(self, day: QDate) -> None:
        if self.isVisible():
            self.close()
            self._choose(_plain(day))


class _Month(QCalendarWidget):
    def __init__(self, dailies: Dailies, today: date) -> None:
        super().__init__()
        self._dailies = dailies
        self._today = today
        self.setObjectName("days")
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        self.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())  # It goes by the country, not the language.
        self.setDateRange(QDate(1900, 1, 1), _qt(today))
        plain = QTextCharFormat()
        plain.setForeground(QColor(theme.colours().muted))
        plain.setBackground(QColor(theme.colours().card))
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, plain)
        self.setHeaderTextFormat(plain)

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        colours = theme.colours()
        box = QRectF(rect)
        painter.fillRect(rect, QColor(colours.card))
        if day.month() != self.monthShown():
            return
        plain = _plain(day)
        mark = daily.mark_of(plain, self._dailies)
        line = box.height() * 0.2
        face = box.adjusted(1, 0, -1, -line)
        shift = QPointF(face.width() * (-0.21 if self.isRightToLeft() else 0.21) if mark else 0, 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if day == self.selectedDate():
            painting.rounded(painter, face, colours.hover, theme.em(0.4), colours.accent, 2)
        painter.setFont(theme.font(0.95, bold=plain == self._today))
        painting.text(
            painter,
            face.translated(-shift),
            str(plain.day),
            colours.border if plain > self._today else colours.text,
        )
        if mark:
            painting.sign(
                painter,
                puzzles.SIGNS[mark],
                painting.square_at(face.center() + shift, min(theme.em(1.15), face.width() * 0.38)),
            )
        paint_streak_line(painter, QRectF(box.left(), face.bottom(), box.width(), line), plain, self._dailies)
        painter.restore()


def _qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def _plain(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
