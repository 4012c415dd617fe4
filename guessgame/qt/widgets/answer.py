"""The two halves of an answer that need no reading: the fox's face, and a number with its arrow."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.style.fox import paint_fox
from guessgame.qt.widgets.motion import Animation
from guessgame.view.picture import Sign
from guessgame.view.play.messages import Message

_WAYS = {
    Sign.UP: QPointF(0, -1),
    Sign.DOWN: QPointF(0, 1),
    Sign.FORWARD: QPointF(1, 0),
    Sign.BACKWARD: QPointF(-1, 0),
}
_STARS = (Sign.FOUND, Sign.GOLD_STAR, Sign.OUTLINED_STAR)
_LEAN = 0.035  # Of the head, in parts of its size.


class _Part(QWidget):
    def __init__(self, parent: QWidget, name: str, milliseconds: int) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self.message = Message(Sign.ASK, "", "", "", "")
        self._arrival = Animation(self, milliseconds)

    def show_message(self, message: Message) -> None:
        earlier = self.message
        self.message = message
        if (message.sign, message.figure, message.mood) != (earlier.sign, earlier.figure, earlier.mood):
            self._arrival.restart_if(message.sign in (*_WAYS, *_STARS))
            self.update()


class FoxFace(_Part):
    """At each answer its eyes, and a little of its head, go the way to go."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "fox", 420)

    @property
    def gaze(self) -> QPointF:
        way = _WAYS.get(self.message.sign, QPointF()) * self._arrival.progress
        return QPointF(-way.x(), way.y()) if self.isRightToLeft() else way

    def paintEvent(self, event: QPaintEvent) -> None:
        side = min(self.width(), self.height()) * (1 - 2 * _LEAN)
        with painting.on(self) as painter:
            box = painting.square_at(QRectF(self.rect()).center() + self.gaze * side * _LEAN, side)
            paint_fox(painter, box, self.message.mood, self.gaze)


class Pointer(_Part):
    """An arrow points away from its number, as in "5 →" and "← 5". The other way would say "press 5"."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "pointer", 320)
        self.is_centred = True

    def paintEvent(self, event: QPaintEvent) -> None:
        sign, figure = self.message[:2]
        area = QRectF(self.rect())
        side = min(area.height() * 0.8, area.width() * (0.4 if figure else 0.9))
        gap = side * 0.22 if figure else 0
        colour = painting.hue_of(sign).solid
        with painting.on(self) as painter:
            painter.setFont(painting.fitting(figure, area.width() - side - gap, side * 1.05, bold=True))
            # A figure that would be too small to read is left to the words, which have it too.
            figure = figure if painter.font().pixelSize() >= theme.em(0.8) else ""
            width = painter.fontMetrics().horizontalAdvance(figure)
            left = (area.width() - side - gap - width) / 2 if self.is_centred else 0
            follows = sign in _WAYS and sign is not Sign.BACKWARD
            rest = 1 - self._arrival.progress
            centre = QPointF(left + side / 2 + follows * (width + gap), area.center().y())
            centre -= _WAYS.get(sign, QPointF()) * side * 0.12 * rest
            glyph = painting.square_at(centre, side * (1 - rest / 2 if sign in _STARS else 1))
            painting.sign(painter, sign, painting.mirrored(self, glyph), colour)
            box = QRectF(left if follows else left + side + gap, 0, width, area.height())
            painting.text(painter, painting.mirrored(self, box), figure, colour)
