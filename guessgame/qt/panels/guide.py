"""How to Play. It stands where the guesses will be listed."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.labels import Card, FitLabel, ScrollingText
from guessgame.qt.widgets.layouts import column, given
from guessgame.view.language import _
from guessgame.view.picture import Sign
from guessgame.view.play.scene import Guide

_LOWEST_LEGEND = 4.2  # In font sizes.


class GuidePanel(theme.Themed, Card):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("howToPlay")
        self.setAccessibleName(_("How to Play"))
        self.rules = ScrollingText("rules", _("Rules"))
        self._guide = Guide()
        self.is_whole = False
        self._title = FitLabel(_("How to Play"), scale=1.15, bold=True)
        self._legend = _Legend()
        self._best = FitLabel(name="best", tone="muted", scale=0.92, wrap=True)
        self._column = column(self._title, self.rules, (given(self._legend), 1), self._best, on=self, gap=0)

    def show_guide(self, guide: Guide, *, whole: bool) -> None:
        if (guide, whole) != (self._guide, self.is_whole):
            self._guide, self.is_whole = guide, whole
            self.rules.say("\n".join(guide.rules if whole else guide.first_rules))
            self._legend.entries = guide.legend
            self._best.setText(guide.best)
            self.restyle()
            self._legend.update()

    def restyle(self) -> None:
        """The rules come first. The legend gets what they leave, if that is enough."""
        pad = theme.em(0.5 if self.height() < theme.em(12) or self.width() < theme.em(16) else 0.9)
        width = self.width() - 2 * pad
        top = pad + (theme.em(1.7) if self.height() > theme.em(6) else 0)
        best = self._best.size_at(theme.em(0.92), width).height() if self._guide.best else 0
        room = self.height() - pad - top - best
        self.rules.label.restyle()
        rules = self.rules.height_of(self.rules.label.text(), width)
        has_legend = bool(self._guide.legend) and room - rules >= theme.em(_LOWEST_LEGEND)
        self._column.setContentsMargins(*[pad - 1] * 4)
        given(self._title, max(1, top - pad)).setVisible(top > pad)
        given(self.rules, rules if has_legend else None)
        given(self._best, best).setVisible(bool(best))
        self._legend.setVisible(has_legend)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()


class _Legend(QWidget):
    entries: tuple[tuple[Sign, str], ...] = ()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        pitch = self.width() / max(1, len(self.entries))
        caption = theme.em(2.3)
        side = min(theme.em(2.2), pitch * 0.72, self.height() - caption)
        top = (self.height() - side - caption * 0.7) / 2
        words = [word for _sign, text in self.entries for word in text.split()]
        with painting.on(self) as painter:
            painter.setFont(painting.fitting(max(words, key=len, default=""), pitch - 2, theme.em(0.92)))
            for index, (sign, text) in enumerate(self.entries):
                tile = painting.mirrored(
                    self, painting.square_at(QPointF(pitch * (index + 0.5), top + side / 2), side)
                )
                painting.sign(painter, sign, tile)  # Bare, since anything with a surface asks to be pressed.
                painter.setPen(QColor(colours.text))
                box = QRectF(tile.center().x() - pitch / 2, tile.bottom() + 2, pitch, caption)
                painter.drawText(
                    box,
                    Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextWordWrap | Qt.TextFlag.TextDontClip,
                    text,
                )
