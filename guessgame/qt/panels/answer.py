"""The answer card: the fox, a number with its arrow, and the sentence that says the same."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.answer import FoxFace, Pointer
from guessgame.qt.widgets.controls import Field
from guessgame.qt.widgets.labels import FitLabel
from guessgame.qt.widgets.layouts import put
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play.scene import Scene


class AnswerCard(theme.Themed, QWidget):
    renamed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("answer")
        self._fox = FoxFace(self)
        self._pointer = Pointer(self)
        self._message = self._fox.message
        self._headline = FitLabel(name="feedback", bold=True, wrap=True)
        self._detail = FitLabel(name="detail", tone="muted", wrap=True)
        self._tick = QRectF()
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
        if (words := preview or self._message.detail) != self._detail.text():
            self._detail.setText(words)
            self.restyle()

    def show_scene(self, scene: Scene) -> None:
        self._message = message = scene.message
        self.name_field.setVisible(scene.asks_name)
        self.name_field.clear()
        self.name_field.setModified(False)
        self._detail.setVisible(not scene.asks_name)
        self._headline.setText(message.headline)
        self._detail.setText(message.detail)
        theme.set_property(self._headline, "tone", "good" if message.cheers else "")
        for part in (self._fox, self._pointer):
            part.show_message(message)
        self.restyle()

    def restyle(self) -> None:
        """The fox stands before the rest. The arrow goes above the words, or before them on a low card."""
        if not self.isVisible():
            return
        pad = theme.em(0.5)
        margin = min(self.height() / 16, pad * 2)
        words = QRectF(self.rect()).adjusted(pad, margin, -pad, -margin)
        side = min(words.height(), words.width() * 0.3)
        put(self._fox, QRectF(pad, words.center().y() - side / 2, side, side))
        words.setLeft(pad * 2 + side)
        grow = min(max(1, self.height() / theme.em(13)), 1.6)
        figure = QRectF(words)
        is_low = self.width() > 4 * self.height() and not self._message.cheers
        asks_name = not self.name_field.isHidden()
        if is_low:
            figure.setWidth(0 if asks_name else words.width() * 0.27)
            words.setLeft(figure.right() + pad)
        else:
            figure.setHeight(min(words.height() * (0.3 if asks_name else 0.37), side * 0.6))
            words.setTop(figure.bottom())
        self._tick = (
            QRectF()
            if is_low
            else QRectF(figure.right() - figure.height(), figure.top(), figure.height(), figure.height())
        )
        labels = {self._headline: 1.05 * grow, self._detail: 0.95 * grow}
        if self._message.cheers:
            self._headline.scale = figure.height() * 0.7 / theme.em(1)
            put(self._headline, figure.adjusted(figure.height(), 0, 0, 0))
            self._headline.restyle()
            figure.setWidth(figure.height())
            del labels[self._headline]
        self._pointer.is_centred = is_low
        self._pointer.setVisible(figure.width() > 0)
        put(self._pointer, figure)
        if asks_name:
            del labels[self._detail]
            put(
                self.name_field,
                QRectF(words.left(), words.bottom() - theme.em(2), words.width(), theme.em(2)),
            )
            words.setBottom(words.bottom() - theme.em(2.4))
        _share(words, labels)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def showEvent(self, event: QShowEvent) -> None:
        self.restyle()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        message = self._message
        hue = colours.bad if message.verdict is Sign.CROSS else painting.hue_of(message.sign)
        edge = colours.higher.solid if message.refused else colours.border if colours.outlined else ""
        with painting.on(self) as painter:
            painting.rounded(painter, QRectF(self.rect()), hue.tint, theme.em(0.8), edge, 2)
            if message.verdict is Sign.TICK and self._tick.isValid():
                tick = painting.square_at(self._tick.center(), self._tick.height() * 0.6)
                painting.sign(painter, Sign.TICK, painting.mirrored(self, tick))


def _share(room: QRectF, scales: dict[FitLabel, float]) -> None:
    """The labels shrink in step until they fit one above the other, and then keep together."""
    width = int(room.width())
    for shrink in range(20, 13, -1):
        needs = [
            label.size_at(theme.em(scale * shrink / 20), width).height() if label.text() else 0
            for label, scale in scales.items()
        ]
        if sum(needs) <= room.height():
            break
    stretch = min(room.height() / max(1, sum(needs)), 1.15)
    top = room.top() + (room.height() - stretch * sum(needs)) / 2
    for (label, scale), need in zip(scales.items(), needs, strict=True):
        label.scale = scale * shrink / 20
        put(label, QRectF(room.left(), top, width, need * stretch))
        label.restyle()
        top += need * stretch
