"""The answer: a large sign and number that need no reading, and the sentence that says the same."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import place
from guessgame.qt.widgets.motion import Animation
from guessgame.wording.picture import Sign
from guessgame.wording.scene import Message


class AnswerCard(theme.Themed, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._message = Message(Sign.ASK, "", "", "", "")
        self._tokens: tuple[Sign, ...] = ()
        self._headline = FitLabel(name="feedback", bold=True, wrap=True, centred=True)
        self._detail = FitLabel(name="detail", tone="muted", wrap=True, centred=True)
        self._picture = QRectF()
        self._sign_animation = Animation(self, 320)
        self.setObjectName("answer")
        for label in (self._headline, self._detail):
            label.setParent(self)

    def show_message(self, message: Message, tokens: tuple[Sign, ...]) -> None:
        self._tokens = tokens
        earlier = self._message
        self._message = message
        self._headline.setText(message.headline)
        self._detail.setText(message.detail)
        if message[:2] != earlier[:2]:
            self._sign_animation.restart_if(message.sign in (Sign.UP, Sign.DOWN, Sign.FOUND))
        self.restyle()

    def restyle(self) -> None:
        """The picture goes above the words, or before them on a card that is wide and low."""
        if not self.isVisible():
            return
        pad = theme.em(0.55)
        grow = min(max(1, self.height() / theme.em(14)), 1.6)
        words = QRectF(self.rect()).adjusted(pad, pad * 0.7, -pad, -pad * 0.7)
        self._picture = QRectF(words)
        if self.width() > 3 * self.height():
            self._picture.setWidth(words.width() * (0.44 if self._tokens else 0.32))
            words.setLeft(self._picture.right() + pad)
        else:
            self._picture.setHeight(words.height() * 0.42)
            words.setTop(self._picture.bottom())
        self._headline.scale = 1.08 * grow
        self._detail.scale = 0.92 * grow
        labels = self._headline, self._detail
        # Both shrink in step until they fit, and then share what is spare.
        for shrink in range(20, 10, -1):
            needs = [
                label.size_at(theme.em(label.scale * shrink / 20), int(words.width())).height()
                for label in labels
            ]
            if sum(needs) <= words.height():
                break
        top = words.top()
        for label, need in zip(labels, needs, strict=True):
            label.scale *= shrink / 20
            height = words.height() * need / max(1, sum(needs))
            trim = (words.width() - label.balanced_width(int(words.width()))) / 2
            box = QRectF(words.left() + trim, top, words.width() - 2 * trim, height)
            place(label, box)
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
            width = painter.fontMetrics().horizontalAdvance(message.figure)
            left = area.center().x() - (side + gap + width) / 2
            # The arrow arrives the way that it points, and the star grows.
            rest = 1 - self._sign_animation.progress
            lag = {Sign.UP: 0.3, Sign.DOWN: -0.3}.get(message.sign, 0) * side * rest
            glyph = painting.square_at(
                QPointF(left + side / 2, area.center().y() + lag), side * (1 if lag else 1 - rest / 2)
            )
            painting.sign(painter, message.sign, painting.mirrored(self, glyph), hue.solid)
            box = QRectF(left + side + gap, area.top(), width, area.height())
            painting.text(painter, painting.mirrored(self, box), message.figure, hue.solid)
