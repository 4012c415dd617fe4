"""The answer: a large sign and number that need no reading, and the sentence that says the same."""

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.controls import Field
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import put
from guessgame.qt.widgets.motion import Animation
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play.messages import Message
from guessgame.view.play.scene import Scene

# Each of these comes in from that side, in parts of its size. A star only grows.
_ARRIVING = {
    Sign.UP: QPointF(0, 0.3),
    Sign.DOWN: QPointF(0, -0.3),
    Sign.FORWARD: QPointF(-0.3, 0),
    Sign.BACKWARD: QPointF(0.3, 0),
    **dict.fromkeys((Sign.FOUND, Sign.GOLD_STAR, Sign.OUTLINED_STAR), QPointF()),
}


class AnswerCard(theme.Themed, QWidget):
    renamed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._message = Message(Sign.ASK, "", "", "", "")
        self._tokens: tuple[Sign, ...] = ()
        self._headline = FitLabel(name="feedback", bold=True, wrap=True, centred=True)
        self._detail = FitLabel(name="detail", tone="muted", wrap=True, centred=True)
        self._picture = QRectF()
        self._sign_animation = Animation(self, 320)
        self.setObjectName("answer")
        self.name_field = Field("playerName", _("Name in the high scores"))
        self.name_field.setPlaceholderText(_("Your name, for the high scores"))
        # It also finishes when another window comes to the front, with the name half typed.
        self.name_field.editingFinished.connect(lambda: self.commit_name() if self.isActiveWindow() else None)
        for part in (self._headline, self._detail, self.name_field):
            part.setParent(self)

    def commit_name(self) -> None:
        field = self.name_field
        field.finish_composing()
        if field.isModified() and field.text():
            field.setModified(False)
            self.renamed.emit(field.text())

    def show_preview(self, preview: str) -> None:
        self._detail.setText(preview or self._message.detail)

    def show_scene(self, scene: Scene) -> None:
        message = scene.message
        self._tokens = scene.meter.tokens
        self.name_field.setVisible(scene.asks_name)
        self.name_field.clear()
        self.name_field.setModified(False)
        self._detail.setVisible(not scene.asks_name)
        earlier = self._message
        self._message = message
        self._headline.setText(message.headline)
        self._detail.setText(message.detail)
        if message[:2] != earlier[:2]:
            self._sign_animation.restart_if(message.sign in _ARRIVING)
        self.restyle()

    def restyle(self) -> None:
        """The picture goes above the words, or before them on a card that is wide and low."""
        if not self.isVisible():
            return
        pad = theme.em(0.55)
        grow = min(max(1, self.height() / theme.em(14)), 1.6)
        margin = self.height() / 14
        words = QRectF(self.rect()).adjusted(pad, margin, -pad, -margin)
        self._picture = QRectF(words)
        if self.width() > 3.6 * self.height():
            self._picture.setWidth(words.width() * (0.4 if self._tokens else 0.27))
            words.setLeft(self._picture.right() + pad)
        else:
            self._picture.setHeight(words.height() * (0.42 if self.name_field.isHidden() else 0.36))
            words.setTop(self._picture.bottom())
        self._headline.scale = 1.08 * grow
        self._detail.scale = 0.95 * grow
        labels = [self._headline, self._detail]
        if not self.name_field.isHidden():
            labels.pop()
            words.setBottom(words.bottom() - theme.em(2))
            put(
                self.name_field,
                QRectF(words.center().x() - theme.em(9), words.bottom(), theme.em(18), theme.em(2)),
            )
        # Both shrink in step until they fit, and then share what is spare.
        for shrink in range(20, 14, -1):
            needs = [
                label.size_at(theme.em(label.scale * shrink / 20), int(words.width())).height()
                if label.text()
                else 0
                for label in labels
            ]
            if sum(needs) <= words.height():
                break
        top = words.top()
        for label, need in zip(labels, needs, strict=True):
            label.scale *= shrink / 20
            height = words.height() * need / max(1, sum(needs))
            trim = (
                (words.width() - label.balanced_width(int(words.width()))) / 2
                if label is self._headline
                else 0
            )
            box = QRectF(words.left() + trim, top, words.width() - 2 * trim, height)
            put(label, box)
            label.restyle()
            top += height
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def showEvent(self, event: QShowEvent) -> None:
        self.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        message = self._message
        area = QRectF(self._picture)
        token = min(area.height() * 0.6, area.width() / 7)
        area.setWidth(area.width() - token * 0.85 * len(self._tokens))
        hue = painting.hue_of(message.sign)
        edge = colours.higher.solid if message.refused else colours.border if colours.outlined else ""
        side = min(area.height() * 0.86, area.width() * 0.36)
        gap = side * 0.12 if message.figure else 0
        with painting.on(self) as painter:
            painting.rounded(painter, QRectF(self.rect()), hue.tint, theme.em(0.8), edge, 2)
            for index, sign in enumerate(self._tokens):
                box = painting.square_at(
                    QPointF(area.right() + token * (0.85 * index + 0.5), area.center().y()), token
                )
                painting.sign(
                    painter,
                    sign,
                    painting.mirrored(self, box),
                    painting.hue_of(sign).solid,
                )
            painter.setFont(
                painting.fitting(message.figure, area.width() - side - gap, side * 0.98, bold=True)
            )
            # A figure that would be too small to read is left to the words, which have it too.
            figure = message.figure if painter.font().pixelSize() >= theme.em(0.8) else ""
            width = painter.fontMetrics().horizontalAdvance(figure)
            left = area.center().x() - (side + gap + width) / 2
            rest = 1 - self._sign_animation.progress
            lag = _ARRIVING.get(message.sign, QPointF()) * side * rest
            centre = QPointF(left + side / 2, area.center().y()) + lag
            glyph = painting.square_at(centre, side * (1 - rest / 2 if lag.isNull() else 1))
            painting.sign(painter, message.sign, painting.mirrored(self, glyph), hue.solid)
            box = QRectF(left + side + gap, area.top(), width, area.height())
            painting.text(painter, painting.mirrored(self, box), figure, hue.solid)
