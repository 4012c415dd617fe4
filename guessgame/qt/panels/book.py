"""The puzzle book's page: a card for each chapter, and on it a button for each puzzle."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from guessgame.model.levels import Level
from guessgame.model.puzzles import CHAPTERS
from guessgame.qt.square.thumbnail import paint_thumbnail
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.buttons import Button
from guessgame.qt.widgets.labels import Card, FitLabel
from guessgame.qt.widgets.layouts import ACROSS, DOWN, column, row, sized_by_layout
from guessgame.store.puzzles import PuzzleId, Tries
from guessgame.view import figures
from guessgame.view.families import puzzle_words_for
from guessgame.view.language import _, listing
from guessgame.view.picture import Sign
from guessgame.view.play import puzzles


class Book(QWidget):
    """The page on which a puzzle of the book is chosen."""

    chosen = Signal(str)
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("book")
        self._chapters = [[PuzzleButton(puzzle, self) for puzzle in chapter] for chapter in CHAPTERS]
        self.controls = [button for buttons in self._chapters for button in buttons]
        self._cards = cards = [_ChapterCard(buttons[0].puzzle, buttons) for buttons in self._chapters]
        column(*((sized_by_layout(card), 1) for card in cards), on=self, gap=6)

    def show_tries(self, tries: Mapping[PuzzleId, Tries]) -> None:
        for button in self.controls:
            button.show_tries(tries.get(button.puzzle.key))
        for card in self._cards:
            card.show_progress()
        self.show()

    def button_of(self, puzzle: Level) -> QWidget:
        return next(button for button in self.controls if button.puzzle == puzzle)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        elif isinstance(focused, PuzzleButton) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._focus_neighbour(focused, chapters_on=1 if event.key() == Qt.Key.Key_Down else -1)

    def _focus_neighbour(self, button: "PuzzleButton", chapters_on: int) -> None:
        """Move the focus to the same position in another chapter."""
        chapter = next(buttons for buttons in self._chapters if button in buttons)
        target = self._chapters[(self._chapters.index(chapter) + chapters_on) % len(self._chapters)]
        target[min(chapter.index(button), len(target) - 1)].setFocus()


class PuzzleButton(Button):
    """One puzzle: its thumbnail, its range, and a badge for how it has gone."""

    def __init__(self, puzzle: Level, book: Book) -> None:
        super().__init__("", puzzle.key, partial(book.chosen.emit, puzzle.key))
        self.puzzle = puzzle
        self._tries: Tries | None = None

    @property
    def is_solved(self) -> bool:
        return bool(self._tries and self._tries.solved)

    def show_tries(self, tries: Tries | None) -> None:
        self._tries = tries
        self.setAccessibleName(puzzles.summary(self.puzzle, tries))
        theme.set_property(self, "state", "solved" if self.is_solved else "")
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours = theme.colours()
        box = QRectF(self.rect())
        pad = min(theme.em(0.7), box.height() / 10)
        caption_height = min(theme.em(1.4), box.height() / 3)
        badge_side = min(theme.em(1.5), box.height() / 3)
        span = figures.span(self.puzzle.rules.low, self.puzzle.rules.high)
        with painting.on(self) as painter:
            thumbnail = box.adjusted(badge_side * 0.8, pad, -badge_side * 0.8, -caption_height - pad)
            paint_thumbnail(
                painter, thumbnail, self.puzzle, painting.hue_of(puzzle_words_for(self.puzzle).sign).solid
            )
            painter.setFont(
                painting.fitting_font(
                    span, box.width() - pad, min(theme.em(0.95), caption_height * 0.8), bold=True
                )
            )
            painting.text(
                painter,
                QRectF(0, box.bottom() - caption_height - pad / 2, box.width(), caption_height),
                span,
                colours.text,
            )
            if self._tries:
                corner = QRectF(box.width() - badge_side - pad / 2, pad / 2, badge_side, badge_side)
                painting.sign(painter, puzzles.sign_for_player(self._tries), painting.mirrored(self, corner))


class _ChapterCard(theme.Themed, Card):
    """One chapter: its badge, title and motto, and its puzzles' buttons."""

    def __init__(self, first: Level, buttons: list[PuzzleButton]) -> None:
        super().__init__()
        words = puzzle_words_for(first)
        self._sign = words.sign
        self._buttons = buttons
        self._badge = _Badge()
        self._title = FitLabel(_(first.title), scale=1.2, bold=True)
        self._motto = FitLabel(_(words.motto), tone="muted", scale=0.92, wrap=True)
        self.setAccessibleDescription(self._motto.text())
        self._names = column(sized_by_layout(self._title), sized_by_layout(self._motto), gap=0)
        self._puzzles = row(*((sized_by_layout(button), 1) for button in buttons))
        self._whole = row(row(self._badge, (self._names, 1)), self._puzzles, on=self)

    @property
    def is_finished(self) -> bool:
        return all(button.is_solved for button in self._buttons)

    def show_progress(self) -> None:
        # Translators: said of a chapter whose puzzles are all solved.
        self.setAccessibleName(listing(self._title.text(), _("finished") if self.is_finished else ""))
        self._badge.sign = Sign.TROPHY if self.is_finished else self._sign
        self._badge.update()

    def restyle(self) -> None:
        """Put the chapter's name beside its puzzles, or above them if the book is narrow."""
        book = self.parentWidget() or self  # The book is measured, so that all its cards choose alike.
        is_narrow = book.width() < theme.em(54) and book.height() > theme.em(30)
        pad = min(theme.em(0.35 if is_narrow else 0.7), self.height() // 9)
        badge_side = theme.em(1.4) if is_narrow else min(theme.em(4), self.height() - 2 * pad)
        heading_extent = badge_side if is_narrow else badge_side + theme.em(12)
        self._badge.setFixedSize(badge_side, badge_side)
        self._whole.setDirection(DOWN if is_narrow else ACROSS)
        self._whole.setContentsMargins(*[pad - 1] * 4)
        self._whole.setStretch(0, heading_extent)
        self._whole.setStretch(1, (self.height() if is_narrow else self.width()) - heading_extent - 3 * pad)
        self._names.setDirection(ACROSS if is_narrow else DOWN)
        self._names.setStretch(0, 1 if is_narrow else 2)
        self._names.setStretch(1, 3)
        for layout in (self._whole, self._puzzles):
            layout.setSpacing(round(pad * 0.7))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()


class _Badge(QWidget):
    """A chapter's sign, or a trophy once it is finished."""

    sign = Sign.TROPHY

    def paintEvent(self, event: QPaintEvent) -> None:
        hue = theme.colours().good if self.sign is Sign.TROPHY else painting.hue_of(self.sign)
        box = QRectF(self.rect())
        with painting.on(self) as painter:
            painting.rounded(painter, box, hue.tint, box.width() / 5)
            painting.sign(painter, self.sign, painting.square_at(box.center(), box.width() * 0.66), hue.solid)
