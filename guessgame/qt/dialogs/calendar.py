"""A month of daily puzzles, with their stars and the streak's line. It is given all that it shows."""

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
    """The popup in which a past day is chosen. It opens under the anchor widget."""

    def __init__(
        self, anchor: QWidget, dailies: Dailies, shown: date, today: date, choose: Callable[[date], None]
    ) -> None:
        super().__init__(anchor, Qt.WindowType.Popup)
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
        month.setSelectedDate(_to_qdate(shown))
        month.currentPageChanged.connect(self._follow_month)
        month.selectionChanged.connect(lambda: announce(self, self._selected_in_words))
        month.clicked.connect(self._open)
        month.activated.connect(self._open)
        self._follow_month()
        self._pop_up(anchor)
        announce(self, self._selected_in_words, month.findChild(QAbstractItemView))

    @property
    def _selected_in_words(self) -> str:
        day = _to_date(self._month.selectedDate())
        return daily.in_words(day, daily.mark_of(day, self._dailies), self._dailies)

    def _pop_up(self, anchor: QWidget) -> None:
        window = anchor.window()
        self.setFixedSize(QSize(theme.em(26), theme.em(22)).boundedTo(window.size()))
        corner = anchor.mapTo(
            window,
            QPoint(0 if anchor.isRightToLeft() else anchor.width() - self.width(), anchor.height() + 4),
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
            self._choose(_to_date(day))


class _Month(QCalendarWidget):
    """Qt's month of days, with our own cells."""

    def __init__(self, dailies: Dailies, today: date) -> None:
        super().__init__()
        self._dailies = dailies
        self._today = today
        self.setObjectName("days")
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(self.VerticalHeaderFormat.NoVerticalHeader)
        self.setFirstDayOfWeek(QLocale.system().firstDayOfWeek())  # It goes by the country, not the language.
        self.setDateRange(QDate(1900, 1, 1), _to_qdate(today))
        muted_format = QTextCharFormat()
        muted_format.setForeground(QColor(theme.colours().muted))
        muted_format.setBackground(QColor(theme.colours().card))
        for weekday in Qt.DayOfWeek:
            self.setWeekdayTextFormat(weekday, muted_format)
        self.setHeaderTextFormat(muted_format)

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        colours = theme.colours()
        box = QRectF(rect)
        painter.fillRect(rect, QColor(colours.card))
        if day.month() != self.monthShown():
            return
        its_date = _to_date(day)
        mark = daily.mark_of(its_date, self._dailies)
        line_room = box.height() * 0.2
        face = box.adjusted(1, 0, -1, -line_room)
        shift = QPointF(face.width() * (-0.21 if self.isRightToLeft() else 0.21) if mark else 0, 0)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if day == self.selectedDate():
            painting.rounded(painter, face, colours.hover, theme.em(0.4), colours.accent, 2)
        painter.setFont(theme.font(0.95, bold=its_date == self._today))
        painting.text(
            painter,
            face.translated(-shift),
            str(its_date.day),
            colours.border if its_date > self._today else colours.text,
        )
        if mark:
            painting.sign(
                painter,
                puzzles.SIGNS[mark],
                painting.square_at(face.center() + shift, min(theme.em(1.15), face.width() * 0.38)),
            )
        paint_streak_line(
            painter, QRectF(box.left(), face.bottom(), box.width(), line_room), its_date, self._dailies
        )
        painter.restore()


def _to_qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def _to_date(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
