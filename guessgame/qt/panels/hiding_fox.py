"""The fox while a child seeks it: only its ears and tail show, and it answers from a bubble."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QMouseEvent, QPainterPath, QPaintEvent, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QWidget

from guessgame.qt.panels.feedback import AnswerArrow
from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.motion import Animation
from guessgame.view.picture import Picture, Sign, sign_of
from guessgame.view.play.messages import Message

# The drawing, in its own units. The bush lies on a diagonal from the arrow, which points only along a row
# or a column, and so never at the fox.
_WHOLE = QRectF(0, 0, 2.2, 1.32)
_BUBBLE = QRectF(0.92, 0.02, 1.26, 0.72)
_BUBBLE_TIP = (QPointF(0.96, 0.5), QPointF(0.72, 0.76), QPointF(1.2, 0.7))
_ARROW_BOX = QRectF(1.0, 0.08, 1.1, 0.6)
_BUSH = QRectF(0, 0.36, 0.96, 0.96)
_EARS_FROM = 0.34  # Of the picture's height. Above that, it is empty.

_RUSTLE_MILLISECONDS = 900
_RUSTLES = 3
_RUSTLE_DEGREES = 6


class HidingFox(QWidget):
    """A bush with the fox's ears and tail, and a speech bubble with the last answer."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("hidingFox")
        self._message = Message(Sign.ASK, "", "", "", "")
        self.pointer = AnswerArrow(self)
        self._rustle = Animation(self, _RUSTLE_MILLISECONDS)

    @property
    def fox_in_sight(self) -> QRectF:
        """The part of this widget that has the bush, with the ears and the tail."""
        return self._placed(_BUSH.adjusted(0, _BUSH.height() * _EARS_FROM, 0, 0))

    def show_message(self, message: Message, picture: Picture) -> None:
        """Show an answer.

        The arrow points along the row if all the possible tiles lie there, else up or down.
        """
        if guesses := picture.position.guesses:
            message = message._replace(sign=picture.sign_for_tile(guesses[-1].number, sign_of(guesses[-1])))
        else:
            message = message._replace(figure="")
        self._message = message
        self.pointer.show_message(message)
        self.update()

    def rustle(self) -> None:
        self._rustle.restart_if(True)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.rustle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pointer.setGeometry(self._placed(_ARROW_BOX).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        bubble, tip = QPainterPath(), QPainterPath()
        box = self._placed(_BUBBLE)
        bubble.addRoundedRect(box, box.height() / 5, box.height() / 5)
        tip.addPolygon(QPolygonF([self._placed(QRectF(corner, corner)).center() for corner in _BUBBLE_TIP]))
        bubble |= tip
        bush = self._placed(_BUSH)
        picture = painting.picture(
            "fox/hiding", round(bush.width()), self.devicePixelRatioF(), "", self.isRightToLeft()
        )
        with painting.on(self) as painter:
            painter.fillPath(bubble, QColor(painting.hue_of(self._message.sign).tint))
            painter.strokePath(
                bubble, QPen(QColor(colours.border if colours.outlined else colours.hairline), 1.5)
            )
            painter.setRenderHint(painter.RenderHint.SmoothPixmapTransform)
            painter.translate(bush.center().x(), bush.bottom())
            painter.rotate(_RUSTLE_DEGREES * math.sin(self._rustle.progress * _RUSTLES * math.tau))
            painter.drawPixmap(QPointF(-bush.width() / 2, -bush.height()), picture)

    def _placed(self, part: QRectF) -> QRectF:
        """Where a part of the drawing lies in this widget."""
        unit = min(self.width() / _WHOLE.width(), self.height() / _WHOLE.height())
        corner = QRectF(self.rect()).center() - _WHOLE.center() * unit
        return painting.mirrored(self, QRectF(corner + part.topLeft() * unit, part.size() * unit))
