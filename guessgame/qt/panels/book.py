"""The puzzle book's page: a card for each chapter, and on it a button for each puzzle."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.model.levels import Level
from guessgame.model.puzzles import CHAPTERS
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.controls import Button
from guessgame.qt.widgets.labels import Card, FitLabel, Label
from guessgame.qt.widgets.layouts import STRETCH, column, place, row
from guessgame.wording import puzzles
from guessgame.wording.families import puzzle_words_for
from guessgame.wording.language import _, paragraph
from guessgame.wording.picture import Sign

_ACROSS = len(CHAPTERS[0])


class Book(QWidget):
    chosen = Signal(str)
    round_wanted = Signal()
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("book")
        self._tally = Label(name="solved", bold=True)
        self._buttons = [_PuzzleButton(puzzle, self) for chapter in CHAPTERS for puzzle in chapter]
        cards = [
            _ChapterCard(chapter[0], self._buttons[at * _ACROSS : (at + 1) * _ACROSS])
            for at, chapter in enumerate(CHAPTERS)
        ]
        back = Button(_("Back to My Round"), "backToRound", self.round_wanted.emit)
        heading = row(Label(_("Puzzles"), scale=1.5, bold=True), STRETCH, self._tally)
        page = column(
            heading,
            Label(puzzles.no_luck(), tone="muted", wrap=True),
            *cards,
            row(back, STRETCH),
            on=self,
            gap=6,
        )
        for card in cards:
            page.setStretchFactor(card, 1)
        self.controls = (*self._buttons, back)

    def show_solved(self, solved: frozenset[str], current: str) -> tuple[str, QWidget]:
        """What to say, and the puzzle in play or else the first that is not solved."""
        self._tally.setText(puzzles.tally(solved))
        for button in self._buttons:
            button.show_solved(button.puzzle.key in solved)
        first = min(
            self._buttons, key=lambda button: (button.puzzle.key != current, button.puzzle.key in solved)
        )
        return paragraph(puzzles.no_luck(), self._tally.text()), first

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif isinstance(focused, _PuzzleButton) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            step = _ACROSS if event.key() == Qt.Key.Key_Down else -_ACROSS
            self._buttons[(self._buttons.index(focused) + step) % len(self._buttons)].setFocus()


class _PuzzleButton(Button):
    def __init__(self, puzzle: Level, book: Book) -> None:
        super().__init__("", puzzle.key, partial(book.chosen.emit, puzzle.key))
        self.puzzle = puzzle
        self._solved = False

    def show_solved(self, solved: bool) -> None:
        self._solved = solved
        self.setAccessibleName(puzzles.summary(self.puzzle, solved))
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        box = QRectF(self.rect())
        fill = colours.hover if self.underMouse() else colours.good.tint if self._solved else colours.card
        lines = puzzle_words_for(self.puzzle).particulars()
        small = min(theme.em(0.88), box.height() / (1.1 + 1.3 * len(lines)))
        room = box.width() - theme.em(0.5)
        top = box.center().y() - small * (0.3 + 0.65 * len(lines))
        with painting.on(self) as painter:
            painting.rounded(
                painter, box, fill, theme.em(0.65), colours.good.solid if self._solved else colours.border
            )
            for index, words in enumerate(lines):
                height = small * (1.3 if index else 1.9)
                painter.setFont(
                    painting.fitting(
                        words,
                        room - (0 if index else small * (2 if self._solved else 0.5)),
                        small * (1 if index else 1.5),
                        bold=not index,
                    )
                )
                painting.text(
                    painter,
                    QRectF(0, top, box.width(), height),
                    words,
                    colours.muted if index else colours.text,
                )
                top += height
            if self._solved:
                corner = QRectF(box.width() - small * 1.3, small * 0.25, small * 1.05, small * 1.05)
                painting.sign(painter, Sign.FOUND, painting.mirrored(self, corner), colours.good.solid)
            painting.focus_ring(painter, self, width=3)


class _ChapterCard(theme.Themed, Card):
    def __init__(self, first: Level, buttons: list[_PuzzleButton]) -> None:
        super().__init__()
        words = puzzle_words_for(first)
        self._sign = words.sign
        self._buttons = buttons
        self._badge = QRectF()
        self._title = FitLabel(_(first.title), scale=1.2, bold=True)
        self._motto = FitLabel(_(words.motto), tone="muted", scale=0.92, wrap=True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setAccessibleName(self._title.text())
        self.setAccessibleDescription(self._motto.text())
        for part in (self._title, self._motto, *buttons):
            part.setParent(self)

    def restyle(self) -> None:
        """The chapter's name goes before its puzzles, or above them if the card is narrow."""
        narrow = self.width() < theme.em(54) and self.height() > theme.em(5.5)
        pad = min(theme.em(0.45 if narrow else 0.8), self.height() / 9)
        area = QRectF(self.rect()).adjusted(pad, pad, -pad, -pad)
        if narrow:
            side: float = theme.em(1.7)
            self._badge = QRectF(pad, pad, side, side)
            name = QRectF(self._badge.right() + pad, pad, theme.em(6), side)
            motto = QRectF(name.right() + pad, pad, area.right() - name.right() - pad, side)
            area.setTop(name.bottom() + pad * 0.7)
        else:
            side = min(theme.em(4), area.height())
            half = min(theme.em(2.5), area.height() / 2)
            self._badge = QRectF(pad, area.center().y() - side / 2, side, side)
            name = QRectF(self._badge.right() + pad, area.center().y() - half, theme.em(12), half * 0.8)
            motto = QRectF(name.left(), name.bottom(), name.width(), half * 1.2)
            area.setLeft(name.right() + pad)
        place(self._title, name)
        place(self._motto, motto)
        gap = pad * 0.7
        pitch = (area.width() + gap) / len(self._buttons)
        for index, button in enumerate(self._buttons):
            place(button, QRectF(area.left() + index * pitch, area.top(), pitch - gap, area.height()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        hue = painting.hue_of(self._sign)
        badge = painting.mirrored(self, self._badge)
        with painting.on(self) as painter:
            painting.rounded(painter, badge, hue.tint, badge.width() / 5)
            painting.sign(
                painter, self._sign, painting.square_at(badge.center(), badge.width() * 0.66), hue.solid
            )
