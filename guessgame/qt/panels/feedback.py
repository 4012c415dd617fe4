"""The feedback: the fox, a number with its arrow, and the sentence that says the same."""

import math

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.style.fox import paint_fox
from guessgame.qt.widgets.controls import Field
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import ACROSS, DOWN, column, row, sized_by_layout
from guessgame.qt.widgets.motion import Animation
from guessgame.view.language import _
from guessgame.view.picture import Mood, Sign
from guessgame.view.play.messages import Message
from guessgame.view.play.scene import Scene

_DIRECTIONS = {
    Sign.UP: QPointF(0, -1),
    Sign.DOWN: QPointF(0, 1),
    Sign.FORWARD: QPointF(1, 0),
    Sign.BACKWARD: QPointF(-1, 0),
}
_STARS = (Sign.FOUND, Sign.GOLD_STAR, Sign.OUTLINED_STAR)
_LEAN = 0.035  # Of the head, in parts of its size.


class Feedback(theme.Themed, QWidget):
    """The card on which the fox answers: its face, an arrow or star with the number, and the words."""

    renamed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("answer")
        self._fox = FoxFace(self)
        self._arrow = AnswerArrow(self)
        self._message = self._fox.message
        self._headline = FitLabel(name="feedback", bold=True, wrap=True)
        self._detail = FitLabel(name="detail", tone="muted", wrap=True)
        self.name_field = Field("playerName", _("Name in the high scores"))
        self.name_field.setPlaceholderText(_("Your name"))
        self.name_field.editingFinished.connect(self._commit_name_if_meant)
        self._words = column(
            sized_by_layout(self._headline), sized_by_layout(self._detail), self.name_field, gap=2
        )
        self._body = column(sized_by_layout(self._arrow), self._words, gap=0)
        self._row = row(sized_by_layout(self._fox), self._body, on=self)

    def commit_name(self) -> None:
        """Hand over the name that the player has typed for the high scores, if they have typed one."""
        field = self.name_field
        field.finish_composing()
        if field.isModified() and field.text():
            field.setModified(False)
            self.renamed.emit(field.text())

    def _commit_name_if_meant(self) -> None:
        # Editing also "finishes" when another window comes to the front, with the name half typed.
        if self.isActiveWindow():
            self.commit_name()

    def show_preview(self, preview: str) -> None:
        """Show other words in place of the detail, or with an empty text show that again."""
        if (words := preview or self._message.detail) != self._detail.text():
            self._detail.setText(words)
            self.restyle()

    def show_scene(self, scene: Scene) -> None:
        self._message = message = scene.message
        self.name_field.setVisible(scene.asks_name)
        self.name_field.clear()
        self.name_field.setModified(False)
        self._headline.setText(message.headline)
        self._detail.setText(message.detail)
        theme.set_property(self._headline, "tone", "good" if message.has_big_headline else "")
        for part in (self._fox, self._arrow):
            part.show_message(message)
        self.restyle()

    def restyle(self) -> None:
        """Put the arrow above the words.

        On a wide, flat card it goes beside them, as does the star of a win.
        """
        if not self.isVisible():
            return
        pad, has_big_headline = theme.em(0.5), self._message.has_big_headline
        margin = max(min(self.height() // 16, pad * 2), (self.height() - theme.em(20)) // 2)
        height = self.height() - 2 * margin
        fox_width = round(min(height, self.width() * 0.29))
        width = self.width() - fox_width - 3 * pad
        asks_name = not self.name_field.isHidden()
        is_flat = self.width() > 4 * self.height()
        is_beside = is_flat or has_big_headline
        if is_beside:
            arrow_extent = width * (0.2 if has_big_headline else 0.27)
        else:
            left_by_words = max(0, height - self._least_height_of_words(width))
            arrow_extent = min(height * (0.3 if asks_name else 0.37), fox_width * 0.6, left_by_words)
        self._row.setContentsMargins(pad, margin, pad, margin)
        self._row.setSpacing(pad)
        self._row.setStretch(0, fox_width)
        self._row.setStretch(1, width)
        self._arrow.is_centred = is_beside
        self._arrow.setVisible(not (is_flat and asks_name))
        self._body.setDirection(ACROSS if is_beside else DOWN)
        self._body.setSpacing(pad if is_beside else 0)
        self._body.setStretch(0, round(arrow_extent))
        self._body.setStretch(1, round((width if is_beside else height) - arrow_extent))
        sized_by_layout(self.name_field, theme.em(2))
        self._size_labels(round(width - arrow_extent - pad) if is_beside else width)
        self.update()

    def _least_height_of_words(self, width: int) -> int:
        """The height that the headline and the detail need together, in their smallest text."""
        labels = [label for label in (self._headline, self._detail) if label.text()]
        return sum(label.least_height(width) + self._words.spacing() for label in labels)

    def _size_labels(self, width: int) -> None:
        """Share the height between the headline and the detail as they need it, and keep the two together."""
        grow = min(max(1, self.height() / theme.em(13)), 1.6)
        self._headline.scale = 2 if self._message.has_big_headline else 1.05 * grow
        self._detail.scale = 0.95 * grow
        has_detail = bool(self._detail.text()) and self.name_field.isHidden()
        self._detail.setVisible(has_detail)
        self._headline.setAlignment(painting.BOTTOM_START if has_detail else painting.START)
        self._detail.setAlignment(painting.TOP_START)
        for label in (self._headline, self._detail):
            self._words.setStretchFactor(label, label.least_height(width))
            label.restyle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def showEvent(self, event: QShowEvent) -> None:
        self.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        message = self._message
        hue = colours.bad if message.verdict is Sign.CROSS else painting.hue_of(message.sign)
        usual_edge = colours.border if colours.outlined else ""
        edge = colours.higher.solid if message.refused else usual_edge
        with painting.on(self) as painter:
            painting.rounded(painter, QRectF(self.rect()), hue.tint, theme.em(0.8), edge, 2)
            if message.verdict is Sign.TICK and not self._arrow.is_centred:
                arrow_box = QRectF(self._arrow.geometry())
                spot = QPointF(self.width() - theme.em(0.5) - arrow_box.height() / 2, arrow_box.center().y())
                painting.sign(
                    painter,
                    Sign.TICK,
                    painting.mirrored(self, painting.square_at(spot, arrow_box.height() * 0.6)),
                )


class _Part(QWidget):
    """A part of the card that is drawn from the message, and animated when a new answer arrives."""

    def __init__(self, parent: QWidget, name: str, milliseconds: int) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.message = Message(Sign.ASK, "", "", "", "")
        self._arrival = Animation(self, milliseconds)

    def show_message(self, message: Message) -> None:
        earlier = self.message
        self.message = message
        if (message.sign, message.figure, message.mood) != (earlier.sign, earlier.figure, earlier.mood):
            self._arrival.restart_if(message.sign in (*_DIRECTIONS, *_STARS))
            self.update()


class FoxFace(_Part):
    """The fox's face. At each answer its eyes and head turn the way to go, and a click makes it giggle."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "fox", 420)
        self.is_tickled = False
        self._giggle = Animation(self, 800)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.is_tickled = True
        self._giggle.restart_if(True)
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.is_tickled = False
        self.update()

    @property
    def gaze(self) -> QPointF:
        way = _DIRECTIONS.get(self.message.sign, QPointF()) * self._arrival.progress
        return QPointF(-way.x(), way.y()) if self.isRightToLeft() else way

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height()) * (1 - 2 * _LEAN)
        with painting.on(self) as painter:
            box = painting.square_at(QRectF(self.rect()).center() + self.gaze * side * _LEAN, side)
            giggle_remaining = 1 - self._giggle.progress
            box.translate(0, math.sin(math.sqrt(giggle_remaining) * 8 * math.pi) * side * _LEAN)
            paint_fox(
                painter,
                box,
                Mood.FOUND if self.is_tickled or giggle_remaining else self.message.mood,
                self.gaze,
            )


class AnswerArrow(_Part):
    """The guess with its arrow, which points away from it, as in "5 →".

    Pointing at it would say "press 5".
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "pointer", 320)
        self.is_centred = True

    def paintEvent(self, event: QPaintEvent) -> None:
        sign, figure = self.message.sign, self.message.figure
        area = QRectF(self.rect())
        side = min(area.height() * 0.8, area.width() * (0.4 if figure else 0.9))
        gap = side * 0.22 if figure else 0
        colour = painting.hue_of(sign).solid
        with painting.on(self) as painter:
            painter.setFont(painting.fitting_font(figure, area.width() - side - gap, side * 1.05, bold=True))
            # A figure that would be too small to read is left to the words, which have it too.
            figure = figure if painter.font().pixelSize() >= theme.em(0.8) else ""
            width = painter.fontMetrics().horizontalAdvance(figure)
            left = (area.width() - side - gap - width) / 2 if self.is_centred else 0
            is_after_number = sign in _DIRECTIONS and sign is not Sign.BACKWARD
            sign_offset = width + gap if is_after_number else 0
            rest = 1 - self._arrival.progress
            centre = QPointF(left + side / 2 + sign_offset, area.center().y())
            centre -= _DIRECTIONS.get(sign, QPointF()) * side * 0.12 * rest
            glyph = painting.square_at(centre, side * (1 - rest / 2 if sign in _STARS else 1))
            painting.sign(painter, sign, painting.mirrored(self, glyph), colour)
            box = QRectF(left if is_after_number else left + side + gap, 0, width, area.height())
            painting.text(painter, painting.mirrored(self, box), figure, colour)
