"""The fox's faces. A watching one has no pupils in its picture, so that they can move."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from guessgame.qt.style import painting
from guessgame.view.picture import Mood

FUR_COLOUR = "#8a3d12"
PUPIL_COLOUR = "#33221c"
# In parts of the picture's side.
EARS_TOP = 0.05
CHIN_BOTTOM = 0.925
_EYES = (QPointF(0.33, 0.532), QPointF(0.67, 0.532))
_PUPIL_RADIUS = 0.048
_GLANCE = 0.036


def paint_fox(painter: QPainter, box: QRectF, mood: Mood, gaze: QPointF | None = None) -> None:
    """Draw the fox's face. The gaze moves its pupils, by -1 to 1 across and down."""
    side = round(box.width())
    corner = QPointF(round(box.left()), round(box.top()))
    painter.drawPixmap(
        corner, painting.picture(f"fox/{mood.value}", side, painter.device().devicePixelRatioF())
    )
    if mood is Mood.WATCHING:
        painter.setPen(Qt.PenStyle.NoPen)
        for eye in _EYES:
            centre = corner + (eye + (gaze or QPointF()) * _GLANCE) * side
            painter.setBrush(QColor(PUPIL_COLOUR))
            painter.drawEllipse(centre, side * _PUPIL_RADIUS, side * _PUPIL_RADIUS)
            painter.setBrush(QColor("white"))
            painter.drawEllipse(centre + QPointF(0.014, -0.018) * side, side * 0.014, side * 0.014)
