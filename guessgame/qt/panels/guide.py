"""The How to Play panel."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from guessgame.qt.style import painting, theme
from guessgame.qt.widgets.labels import Card, FitLabel, Label, ScrollingText
from guessgame.qt.widgets.layouts import column
from guessgame.wording.language import _
from guessgame.wording.picture import Sign
from guessgame.wording.scene import Guide

_LEGEND_PITCH = 2.5


class GuidePanel(Card):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("howToPlay")
        self.setAccessibleName(_("How to Play"))
        self.rules = ScrollingText("rules", _("Rules"))
        self._legend = _Legend()
        self._best_title = Label(tone="muted", scale=0.88, wrap=True)
        self._best = Label(name="best", bold=True, wrap=True)
        title = FitLabel(_("How to Play"), scale=1.15, bold=True)
        best = column(self._best_title, self._best, gap=0)
        column(title, self.rules, self._legend, best, on=self, margin=11).setStretch(1, 1)

    def show_guide(self, guide: Guide) -> None:
        self.rules.say("\n\n".join(guide.rules))
        self._legend.show_entries(guide.legend)
        for label, words in zip((self._best_title, self._best), guide.best, strict=True):
            label.setText(words)
            label.setVisible(bool(words))


class _Legend(theme.Themed, QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._entries: tuple[tuple[Sign, str], ...] = ()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_entries(self, entries: tuple[tuple[Sign, str], ...]) -> None:
        if entries != self._entries:
            self._entries = entries
            self.restyle()

    def restyle(self) -> None:
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, theme.em(_LEGEND_PITCH) * len(self._entries))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        side = theme.em(2)
        with painting.on(self) as painter:
            for index, (sign, words) in enumerate(self._entries):
                tile = QRectF(2, index * theme.em(_LEGEND_PITCH), side, side)
                box = QRectF(side * 1.35, tile.top(), self.width() - side * 1.35, side)
                tile = painting.mirrored(self, tile)
                painting.rounded(painter, tile, painting.hue_of(sign).solid, side * 0.2)
                painting.sign(painter, sign, painting.square_at(tile.center(), side * 0.62), colours.on_solid)
                painter.setFont(painting.fitting(words, box.width(), theme.em(0.95)))
                painting.text(painter, painting.mirrored(self, box), words, colours.text, painting.START)
